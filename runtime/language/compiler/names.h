#pragma once

#include "language/compiler/writer.h"

namespace sandtable::language::compiler {

/// Compiles a name as a value: `none`, a place, an entity or a group.
Value compileName(Writer& writer, Node name, Kind wanted);

/// What `*N*` stands for. Null, with an error, where there are no arguments.
const Value* findArgument(Writer& writer, Node argument);

/// Whether `*N*` was given a name that is no value, or a quoted one.
bool holdsName(const Writer& writer, Node argument);

/// Whether `*N*` was given the name of a variable or sense, so that `(*N*)` reads that.
bool holdsReading(const Writer& writer, Node argument);

} // namespace sandtable::language::compiler
