#pragma once

#include "language/compiler/compilation.h"

namespace sandtable::language::compiler {

/// Reads the top-level forms: defines every name, and takes in all that needs no code.
void declare(Compilation& compilation);

/// Reads `settings` and `terrain`. Each may stand in several forms, but each option once.
void readSettings(Compilation& compilation, const std::vector<Node>& forms);
void readTerrain(Compilation& compilation, const std::vector<Node>& forms);

/// Whether the form's shape is in doubt after a syntax error, so that checking it would only add noise.
bool isGarbled(Node form);

} // namespace sandtable::language::compiler
