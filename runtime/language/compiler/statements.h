#pragma once

#include "language/compiler/calls.h"

namespace sandtable::language::compiler {

void compileStatement(Writer& writer, Node node);

/// Calls a behaviour with the arguments from `firstArgument` on.
void compilePlanCall(Writer& writer, Node call, Node firstArgument, DefinitionId id, bool keepsTriggers);

/// Runs or starts the PrimitiveCall `call`. What it gives is in the instruction's `c`.
void emitPrimitive(Writer& writer, Node node, const Signature& signature, std::uint32_t call,
                   Operand arguments);

/// Compiles statements as a routine that ends as a plan does.
RoutineId compileBody(Writer routine, Node form, NodeRange statements);

/// Whether the statement always runs to its end at once, and leaves nothing behind.
bool isInstant(const Compilation& compilation, Node statement);

/// Compiles a call that someone will run later, with arguments that are evaluated now: a `run` or an order.
/// Gives its index in Program::routineCalls and where the arguments are.
std::optional<std::pair<std::uint32_t, Operand>> compileDeferredCall(Writer& writer, Node call, Node name);

/// The variable or global that is named next in the form, which is about to be written.
std::optional<VariableCode> takeVariable(Writer& writer, FormReader& form);

} // namespace sandtable::language::compiler
