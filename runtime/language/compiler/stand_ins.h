#pragma once

#include "language/compiler/writer.h"

/// A stand-in for a sense is compiled as any sense is. One for a task is written out where it is called, so
/// the stack, breakpoints and failures show that call, as they will for the host's own task.
namespace sandtable::language::compiler {

/// The primitive that a host has registered under this name, or null.
const Signature* replacementOf(const Vocabulary& vocabulary, std::string_view name);

bool isStandInTask(const Compilation& compilation, DefinitionId id);

/// Starts the task. The arguments have been evaluated.
void compileStandInCall(Writer& writer, Node call, DefinitionId id, std::vector<Value> arguments);

/// The same in a routine of its own, for a `run` or an order. Gives its index in Program::routineCalls.
std::uint32_t callStandInLater(Compilation& compilation, Node call, DefinitionId id,
                               const std::vector<Value>& arguments);

/// Reports the mistakes in one that nothing calls.
void checkStandInTask(Compilation& compilation, DefinitionId id, const std::vector<Value>& arguments);

/// Reports where a stand-in disagrees with the primitive that has replaced it.
void checkReplacement(Compilation& compilation, DefinitionId id);

} // namespace sandtable::language::compiler
