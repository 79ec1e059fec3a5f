#pragma once

#include "language/form.h"
#include "language/scenario.h"

#include <span>

/// What someone who does not know the language types into a field, and what may be offered to them.
namespace sandtable::language {

namespace xml {
struct NodeModel;
}

/// A name that may be written for some kind of parameter. One of the pointers is set, unless it is a
/// plain word such as a side.
struct Choice {
    std::string name;
    const Definition* definition = nullptr;
    const Signature* signature = nullptr;
    std::shared_ptr<const xml::NodeModel> node;

    /// What a call to it takes.
    std::vector<Parameter> parameters() const;
};

/// The scenario's own names first. `owner` is the name of the Shady tree or graph whose nodes or steps count.
std::vector<Choice> choicesFor(const Scenario& scenario, Kind kind, std::string_view owner = {});

/// Scenario text, or a sentence on why there is none.
struct Expansion {
    std::string text;
    std::string problem;

    explicit operator bool() const { return problem.empty(); }
};

/// Turns typing into the values of these parameters. The language's own spelling is kept as it is, and
///     fuel < 10 and not low fuel   becomes   (and (< (fuel) 10) (not (low-fuel)))
///     move to depot                          (move-to depot), for a statement
///     all is well                            "all is well", where a text may stand
/// Required values that are left out get defaults. Numbers are held to their ranges.
Expansion expandShorthand(const Scenario& scenario, std::span<const Parameter> parameters,
                          std::string_view typed, std::string_view owner = {});

/// A whole form with default values: "(move-to depot)". A trigger gets :resume.
std::string newForm(const Scenario& scenario, const Choice& choice);

/// A value as a field shows it, such that expandShorthand() gives it back: `(fuel)` is "fuel".
std::string shorthandOf(const Scenario& scenario, const Argument& argument);

/// Why text should not be pasted as statements: the first call in it that means nothing. Else empty.
std::string unknownStatement(const Scenario& scenario, std::string_view text);

/// What follows "a number": "from 0 to 90", "of at least 1", or empty.
std::string describeRange(const Parameter& parameter);

} // namespace sandtable::language
