#pragma once

#include "language/compiler/statements.h"

namespace sandtable::language::compiler {

/// Compiles the options of a declared entity.
void compileEntity(Compilation& compilation, DefinitionId id);

void compileCreate(Writer& writer, FormReader& form);

} // namespace sandtable::language::compiler
