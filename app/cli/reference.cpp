#include "app/cli/reference.h"

#include "language/lexer.h"

#include <fmt/core.h>

#include <cmath>

namespace sandtable::cli {
namespace {

using language::Role;
using language::Signature;

/// Units, ranges and defaults, which the usage line has no room for.
std::string parameterNotes(const Signature& form)
{
    std::string notes;
    for (const language::Parameter& parameter : form.parameters) {
        std::string note(symbol(parameter.unit));
        const auto add = [&](std::string_view words, const std::string& number) {
            note += fmt::format("{}{} {}", note.empty() ? "" : ", ", words, number);
        };
        if (std::isfinite(parameter.minimum))
            add("at least", language::spellNumber(parameter.minimum));
        if (std::isfinite(parameter.maximum))
            add("at most", language::spellNumber(parameter.maximum));
        if (parameter.presence == language::Presence::Optional && !parameter.initial.empty())
            add("by default", parameter.initial);
        if (!note.empty())
            notes += fmt::format(" {}: {}.", parameter.name, note);
    }
    return form.resource.empty() ? notes : fmt::format("{} Claims `{}`.", notes, form.resource);
}

void printSection(const language::Vocabulary& vocabulary, std::string_view title, Role role,
                  std::string_view owner = {})
{
    fmt::print("\n## {}\n\n| Form | Meaning |\n|---|---|\n", title);
    for (const Signature& form : vocabulary.signatures()) {
        if (form.role == role && form.owner == owner)
            fmt::print("| `{}` | {}{} |\n", form.usage(), form.help, parameterNotes(form));
    }
}

} // namespace

void printReference(const language::Vocabulary& vocabulary)
{
    fmt::print("# Reference\n\nEvery form of [the language](language.md), as `sandtable-cli reference` "
               "prints it.\n");
    printSection(vocabulary, "Top-level forms", Role::Definition);
    std::vector<std::string_view> owners;
    for (const Signature& form : vocabulary.signatures()) {
        if (form.role == Role::Option && std::ranges::find(owners, form.owner) == owners.end())
            printSection(vocabulary, fmt::format("Inside `{}`", owners.emplace_back(form.owner)),
                         Role::Option, form.owner);
    }
    printSection(vocabulary, "Flow", Role::Flow);
    printSection(vocabulary, "Triggers", Role::Trigger);
    printSection(vocabulary, "Tasks", Role::Task);
    printSection(vocabulary, "Actions, which take no time", Role::Action);
    printSection(vocabulary, "Senses", Role::Sense);
    printSection(vocabulary, "Operators", Role::Operator);
    printSection(vocabulary, "Nodes of a behaviour tree", Role::Composite);
}

} // namespace sandtable::cli
