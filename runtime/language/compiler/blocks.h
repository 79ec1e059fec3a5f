#pragma once

#include "language/compiler/statements.h"

namespace sandtable::language::compiler {

/// Compiles a statement that holds other statements: `if`, `while`, `when`, `try`, `on` and the like.
void compileBlockForm(Writer& writer, FormReader& form);

} // namespace sandtable::language::compiler
