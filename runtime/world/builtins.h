#pragma once

#include "language/vocabulary.h"

namespace sandtable::language {
struct Scenario;
}

namespace sandtable::world {

class Primitives;

/// Adds the built-in primitives to a table, to which a host may add its own.
void addBuiltIns(Primitives& primitives);

/// A table of just the built-in primitives.
const Primitives& builtInPrimitives();

/// The table that a scenario was compiled with: that one, or one with a host's primitives too.
const Primitives& primitivesOf(const language::Scenario& scenario);

/// The language's forms and the built-in primitives. Pass it to language::compile().
const language::Vocabulary& builtInVocabulary();

} // namespace sandtable::world
