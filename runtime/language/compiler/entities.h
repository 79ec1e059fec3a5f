#pragma once

#include "language/compiler/statements.h"

namespace sandtable::language::compiler {

/// Compiles the options of a declared entity.
void compileEntity(Compilation& compilation, DefinitionId id);

void compileCreate(Writer& writer, FormReader& form);

/// Gives a world plan its stand-in among the entities. Call it once all of those have been declared.
void declareWorldPlan(Compilation& compilation, DefinitionId id);
/// Has that stand-in run the plan, if this is a world plan.
void startWorldPlan(Compilation& compilation, DefinitionId id);

} // namespace sandtable::language::compiler
