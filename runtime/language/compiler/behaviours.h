#pragma once

#include "language/compiler/statements.h"

namespace sandtable::language::compiler {

// Each compiles one instance into its routine.
void compileShady(Compilation& compilation, const Instance& instance);
void compileShadyNode(Compilation& compilation, const Instance& instance);
void compileTree(Compilation& compilation, const Instance& instance);
void compileGraph(Compilation& compilation, const Instance& instance);

/// The Shady node for these arguments, as an index in Program::shadyNodes. It is compiled later.
std::uint32_t instantiateNode(Compilation& compilation, DefinitionId id, const std::vector<Value>& arguments);

/// Once every node is compiled: refuses cycles, and numbers the paths.
void numberShadyPaths(Compilation& compilation);

/// Reports "a -> b -> a" at the first of these definitions.
void reportCycle(Compilation& compilation, const std::vector<DefinitionId>& cycle, std::string_view what);

} // namespace sandtable::language::compiler
