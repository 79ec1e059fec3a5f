#pragma once

#include "language/scenario.h"

namespace sandtable::language {

/// Null if the scenario has no param of that name.
const Definition* findParam(const Scenario& scenario, std::string_view name);

/// Why a param cannot be given this value from outside, as typed. Empty if it can.
std::string refusalToOverride(const Scenario& scenario, std::string_view name, std::string_view value);

/// The same, for the first of the scenario's own overrides. The compiler passes over one that names no
/// param, since in an editor a param comes and goes as it is typed.
std::string refusalOfOverrides(const Scenario& scenario);

/// The value as `say` would print it: 1.50 is 1.5. Empty if the param cannot take it.
std::optional<std::string> paramValue(const Definition& param, std::string_view typed);

/// Splits NAME=VALUE at the first `=`. Empty if there is none, or no name before it.
std::optional<std::pair<std::string, std::string>> splitAssignment(std::string_view text);

} // namespace sandtable::language
