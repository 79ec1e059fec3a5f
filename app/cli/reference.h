#pragma once

#include "language/vocabulary.h"

namespace sandtable::cli {

/// Prints every form as a page of Markdown.
void printReference(const language::Vocabulary& vocabulary);

} // namespace sandtable::cli
