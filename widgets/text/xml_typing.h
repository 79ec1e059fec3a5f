#pragma once

#include "language/syntax.h"

/// What keys do to XML.
namespace sandtable::ui::typing {

/// A splice, and where in its text the caret goes.
struct Typed {
    language::Splice splice;
    std::size_t caret = 0;
};

/// Return indents the next line, ">" brings the end tag, and a quote its partner. Nothing for other keys.
std::optional<Typed> typeXml(const language::SourceFile& file, language::Span selection, char key);

/// Makes a comment of each of the lines, or brings them back if all are comments.
std::vector<language::Splice> toggleXmlComment(const language::SourceFile& file,
                                               const std::vector<language::Span>& lines);

} // namespace sandtable::ui::typing
