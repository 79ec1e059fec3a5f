#pragma once

#include "language/compiler/statements.h"

namespace sandtable::language {

/// Compiles a statement that holds other statements: `if`, `while`, `when`, `try`, `on` and the like.
void compileBlockForm(Writer& writer, Form& form);

} // namespace sandtable::language
