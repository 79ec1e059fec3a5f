#pragma once

#include "language/scenario.h"

namespace sandtable::language {

/// The definition that this name refers to, or null for a built-in or for what is no name.
const Definition* referent(const Scenario& scenario, Node name);

/// The head of a form, unless the scenario has given that name a meaning of its own.
std::string_view builtInHead(const Scenario& scenario, Node form);

/// The value of an expression that is made of numbers and operators alone.
std::optional<double> constantValue(const Scenario& scenario, Node expression);

/// For the name that heads a form: the definition that it refers to, or null.
using Referents = std::function<const Definition*(Node name)>;

/// The same, where params count as numbers too. It serves before the scenario's references are known.
std::optional<double> valueWithParams(const Referents& referents, Node expression);

} // namespace sandtable::language
