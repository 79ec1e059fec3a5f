#pragma once

#include "debug/why.h"
#include "world/simulation.h"

namespace sandtable::debug {

/// Runs a probe beside the entity, as it is at this instant, and takes the expression apart.
Evaluation evaluateProbe(world::Simulation& simulation, EntityId entity, const language::Probe& probe,
                         const language::Cell* arguments);

/// For a condition that is written as a number, and so has no probe.
Evaluation literalCondition(language::Node condition);

} // namespace sandtable::debug
