#pragma once

#include "language/compiler/form_reader.h"

namespace sandtable::language::compiler {

/// Gives a param its value: the override if there is one, and else its default.
void declareParam(Compilation& compilation, DefinitionId id, FormReader& form);

/// A use of a param.
Value compileParam(Compilation& compilation, Node call, DefinitionId id);

/// The value of a number, or of arithmetic on numbers and params. Every name must have been defined.
std::optional<double> constantNumber(Compilation& compilation, Node node);

/// Reports that this is not such a number. `expected` says what could have stood here.
void reportNotConstant(Compilation& compilation, Node node, std::string_view expected);

/// The first call in the expression that reads a variable of whoever evaluates it, itself or through senses.
Node readOfOwnVariable(const Compilation& compilation, Node expression);

/// After all that runs, so that measures change nothing of a run.
void compileMeasures(Compilation& compilation);

} // namespace sandtable::language::compiler
