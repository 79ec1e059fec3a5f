#pragma once

#include "language/vocabulary.h"

namespace sandtable::world {

/// The language's forms and the built-in primitives. Pass it to language::compile().
const language::Vocabulary& builtInVocabulary();

} // namespace sandtable::world
