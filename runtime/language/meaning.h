#pragma once

#include "language/scenario.h"

namespace sandtable::language {

/// Warnings about what is valid, but cannot be what the author meant. The scenario must have no errors.
std::vector<Diagnostic> checkMeaning(const Scenario& scenario);

} // namespace sandtable::language
