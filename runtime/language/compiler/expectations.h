#pragma once

#include "language/compiler/compilation.h"

namespace sandtable::language::compiler {

/// Defines the name of each `expect`. Call it once all else is defined.
void declareExpectations(Compilation& compilation);

/// Checks each one, and if they are `wanted` adds them to the program. Their code comes after the scenario's
/// own, so that no text or table entry moves.
void compileExpectations(Compilation& compilation, bool wanted);

} // namespace sandtable::language::compiler
