#pragma once

#include "language/syntax.h"

/// What keys do to a scenario's text, worked out from its syntax tree.
namespace sandtable::ui::typing {

/// Replaces a selection, and the blanks around it, with a line break and the next line's indentation.
language::Splice newLine(const language::SourceFile& file, language::Span selection);

/// Comments out the lines of a selection, or brings them back if all are comments.
std::vector<language::Splice> toggleComment(const language::SourceFile& file, language::Span selection);

/// The offsets of the parenthesis beside the caret and of its partner, if it has one.
std::optional<std::pair<std::uint32_t, std::uint32_t>> parenthesesAt(const language::SourceFile& file,
                                                                     std::uint32_t caret);

/// Whether a "(" typed here should bring its ")" along.
bool wantsClosing(const language::SourceFile& file, std::uint32_t caret);

/// Whether a ")" typed here should step over the one that is there.
bool stepsOverClosing(const language::SourceFile& file, std::uint32_t caret);

} // namespace sandtable::ui::typing
