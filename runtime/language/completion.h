#pragma once

#include "language/scenario.h"

namespace sandtable::language {

/// What a name means.
struct Help {
    /// "(move-along ROUTE [:nearest])", or the start of a definition.
    std::string usage;
    std::string text;
};

/// Something that may stand at a place in the text.
struct Completion {
    std::string name;
    /// What to write: the name, with the parentheses and the space that it needs there.
    std::string text;
    /// Where in `text` typing goes on.
    std::size_t caret = 0;
    Help help;
    /// One of these is set, but for a keyword or a label.
    const Signature* signature = nullptr;
    std::optional<DefinitionKind> kind;
};

struct Completions {
    /// The word at the offset, which a choice replaces. Empty between words.
    Span replaced;
    /// Those that match what has been typed of the word, the best first: a few hundred at most.
    std::vector<Completion> choices;
};

// In these, `file` may be newer than `scenario`, and unfinished.

Completions complete(const SourceFile& file, std::uint32_t offset, const Scenario& scenario);

/// About the word that holds the byte at `offset`: a form, a definition, or the parameter that it fills.
std::optional<Help> helpAt(const SourceFile& file, std::uint32_t offset, const Scenario& scenario);

/// The definition that the word at `offset` names, or null.
const Definition* definitionAt(const SourceFile& file, std::uint32_t offset, const Scenario& scenario);

/// The innermost list that a caret at `offset` is in, or a null node. An unclosed one reaches to the next
/// form.
Node enclosingList(const SourceFile& file, std::uint32_t offset);

/// Whether this is a list that has its closing parenthesis.
bool isClosed(Node list);

/// Whether a caret at `offset` is outside comments and strings.
bool isInCode(const SourceFile& file, std::uint32_t offset);

} // namespace sandtable::language
