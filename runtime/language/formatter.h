#pragma once

#include "language/syntax.h"

namespace sandtable::language {

/// The splices that give a .sand or .sde file its canonical layout. There are none if it has that already,
/// or has a syntax error. Only blanks and the place of closing parentheses change:
/// - A block is all on one line of up to 120 columns, or has each item on its own, two spaces in.
/// - Closing parentheses end the line before. There is no more than one blank line in a row.
/// - One space separates words, but columns are kept in connections, steps and one-line definitions, as are
///   the alignment of comments and of an expression's later lines.
/// - The byte-order mark stays, and every line ends as the first does.
std::vector<Splice> formattingSplices(const SourceFile& file);

/// The file's text after those splices.
std::string formatted(const SourceFile& file);

/// The text after splices that are in order and do not overlap. Those for other files are passed over.
std::string applySplices(const SourceFile& file, const std::vector<Splice>& splices);

class Draft;

/// Gives a draft the canonical spaces and closing parentheses, which leaves its indentation to do.
void tidyBlanks(Draft& draft);

} // namespace sandtable::language
