#pragma once

#include "world/simulation.h"

namespace sandtable::world {

/// What a `measure` came to.
struct Measurement {
    /// As `say` prints it.
    std::string value;
    /// In place of a value: its run-time error.
    std::string problem;
};

/// One for each of Program::measures. Call it between ticks. It changes nothing.
std::vector<Measurement> takeMeasures(Simulation& simulation);

} // namespace sandtable::world
