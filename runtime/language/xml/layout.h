#pragma once

#include "language/xml/element.h"

/// How the elements of a file are set out on its lines, which edits follow.
namespace sandtable::language::xml {

/// The blanks that begin the line which holds `offset`.
std::string indentAt(const SourceFile& file, std::uint32_t offset);
/// How much further in than its parent a child stands: near this element, or else anywhere in its file.
std::string indentStep(Node element);
/// Empty for `<a/>`, and for `<root>`.
Span endTag(Node element);

/// The comments that belong to an element: those on the lines directly above it, and one that ends the line
/// of its start tag. Rules of dashes, and elements that were commented out, belong to none.
std::vector<Span> commentsOf(Node element);
/// Their words, a line for each.
std::string commentWords(Node element);
/// The element with those comments.
Span wholeOf(Node element);
/// What must go so that `span` leaves no empty line behind.
Span withItsLines(const SourceFile& file, Span span);

/// Where each line but the first starts, unless it is blank or carries on a value.
std::vector<std::uint32_t> indentedLines(std::string_view text);
/// Moves those lines from one indentation to another, and ends every line with `lineEnd`.
std::string reindent(std::string_view text, std::string_view from, std::string_view to,
                     std::string_view lineEnd);

} // namespace sandtable::language::xml
