#pragma once

#include "language/compiler/form_reader.h"
#include "language/compiler/writer.h"

namespace sandtable::language::compiler {

/// Whether a value of this kind may stand where `wanted` is.
bool accepts(Kind wanted, Kind kind);

/// Compiles an expression that must give `wanted`; a null node gives a value of unknown kind. An entity
/// is accepted as a position, and is left an entity. The result is put in `into` where that saves a move.
Value compileValue(Writer& writer, Node node, Kind wanted, std::optional<Operand> into = {});

/// Compiles an expression, and leaves its value in `into`.
void compileInto(Writer& writer, Node node, Kind kind, Operand into);

/// Compiles a routine that leaves a value in its first temporaries.
std::pair<RoutineId, Kind> compileResult(Writer routine, Node node, Kind wanted);

/// Takes a position from the form: one argument, or two numbers. An entity is left an entity.
Value takePosition(Writer& writer, FormReader& form);

/// Turns an entity into where it is.
Value asPosition(Writer& writer, Node from, Value value);

/// The name that stands here, looking through `*0*`. Null, with an error, if there is none.
Node resolveName(Writer& writer, Node node, Kind wanted);

/// The variable or global with this name, compiling its initial value first if need be.
const VariableCode* variableOf(Compilation& compilation, DefinitionId id, Node use);

/// The sense for these arguments, compiled at once.
const Instance& instantiateSense(Compilation& compilation, DefinitionId id,
                                 const std::vector<Value>& arguments, Node use);

/// The sense's expression if it is small enough to be written out where it is used. Else null.
Node inlinedSense(const Writer& writer, DefinitionId id, const Instance& sense);

} // namespace sandtable::language::compiler
