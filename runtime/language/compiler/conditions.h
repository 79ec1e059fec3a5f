#pragma once

#include "language/compiler/expressions.h"

namespace sandtable::language::compiler {

/// Compiles a condition as jumps, which are taken if its truth is `when`.
void compileJump(Writer& writer, Node node, bool when, PendingJumps& jumps);

/// Compiles a routine that exits true or false.
RoutineId compileCondition(Writer routine, Node node);

/// A comparison, `and`, `or` or `not`, as 1 or 0.
Value compileTruth(Writer& writer, FormReader& form);

/// `of`
Value compileOf(Writer& writer, FormReader& form);

/// `any`, `all` and `count-of`
Value compileOverGroup(Writer& writer, FormReader& form);

} // namespace sandtable::language::compiler
