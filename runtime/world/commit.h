#pragma once

#include "world/population.h"

namespace sandtable::world {

/// Applies what one job's entities did to others, in the order in which they did it.
void commit(const Stage& stage, Population& population, Effects& job, std::size_t& deliveries);

} // namespace sandtable::world
