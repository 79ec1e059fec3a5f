#pragma once

#include "language/sources.h"

namespace sandtable::debug {

/// Names a form without its place in a file, so that it can be found again in edited text.
struct Anchor {
    /// The top-level form that holds it: "plan deliver".
    std::string definition;
    /// The form, without layout or comments.
    std::string text;
    /// Its place among the forms of that definition that start with the same word.
    std::uint32_t ordinal = 0;

    bool operator==(const Anchor&) const = default;
};

/// The innermost list that holds the whole span. Null if there is none.
language::Node formAt(const language::SourceSet& sources, language::Span span);

language::Node topLevelOf(language::Node node);

/// The form on one line, without comments.
std::string plainText(language::Node form);

Anchor anchorOf(language::Node form);

/// The nearest form with the same text, or else the one in the same place. Null if it is gone.
language::Node resolve(const language::SourceSet& sources, const Anchor& anchor);

/// Where the form at `span` of one version of the text is in another. Null if it is gone.
language::Node followEdit(const language::SourceSet& from, language::Span span,
                          const language::SourceSet& to);

} // namespace sandtable::debug
