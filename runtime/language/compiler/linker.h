#pragma once

#include "language/compiler/compilation.h"

namespace sandtable::language::compiler {

/// Gives each routine the effects of all that it calls, and checks the cleanups against those.
void spreadEffects(Compilation& compilation);

/// Joins the routines into the program's code.
void link(Compilation& compilation);

} // namespace sandtable::language::compiler
