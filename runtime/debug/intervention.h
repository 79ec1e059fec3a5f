#pragma once

#include "debug/input.h"
#include "world/simulation.h"

namespace sandtable::debug {

/// Any input but an edit, between ticks. The last snippet of `rules` is the input's statement, if it has one.
/// After a refusal the world must be restored.
std::optional<Refusal> carryOut(const Input& input, const world::Rules& rules, world::Simulation& simulation);

} // namespace sandtable::debug
