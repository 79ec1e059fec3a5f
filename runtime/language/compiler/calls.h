#pragma once

#include "language/compiler/expressions.h"

namespace sandtable::language::compiler {

/// What the head of a list names. Both are empty after a mistake.
struct Callee {
    DefinitionId definition = DefinitionId::None;
    const Signature* signature = nullptr;
};

/// Looks a name up among the scenario's definitions, then the built-ins, then under each `use` prefix.
/// `wanted` is Condition for an expression, else Statement or TreeNode.
Callee findCallee(const Compilation& compilation, std::string_view name, Kind wanted);

/// Like findCallee(), for a name that must be there: it records the use, or reports the mistake.
Callee resolveCallee(Writer& writer, Node head, Kind wanted);

/// Values that have been put side by side in temporaries.
struct Arguments {
    Operand first;
    std::vector<Value> values;
};

/// Compiles the arguments for a definition, and checks their number.
std::vector<Value> compileArguments(Writer& writer, Node call, Node first, DefinitionId callee);

/// Puts values side by side, in new temporaries unless they already stand so.
Arguments gather(Writer& writer, Node call, std::vector<Value> values);

/// Gives its index in Program::primitiveCalls.
std::uint32_t addPrimitiveCall(Compilation& compilation, Node call, const Signature& signature,
                               const std::vector<Value>& arguments);

/// Compiles the arguments of a primitive, and gives its index in Program::primitiveCalls and where they are.
std::pair<std::uint32_t, Operand> compilePrimitiveCall(Writer& writer, FormReader form);

/// The behaviour for these arguments, as an index in Program::routineCalls. It is compiled later.
std::uint32_t callBehaviour(Compilation& compilation, Node call, DefinitionId id,
                            const std::vector<Value>& arguments);

/// The store that is named next in the form.
std::optional<std::uint32_t> takeStore(Writer& writer, FormReader& form);

/// The label that is named next in the form. Its parameter's name says which kind it is.
std::uint32_t takeLabel(Writer& writer, FormReader& form);

} // namespace sandtable::language::compiler
