#pragma once

#include "language/compiler/statements.h"

namespace sandtable::language {

/// Compiles the options of a declared entity.
void compileEntity(Compilation& compilation, DefinitionId id);

void compileCreate(Writer& writer, Form& form);

} // namespace sandtable::language
