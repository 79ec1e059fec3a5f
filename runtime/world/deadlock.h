#pragma once

#include "world/effects.h"
#include "world/rules.h"

namespace sandtable::world {

/// If the holder of this lock waits, through others, for this very lock: an error that gives the cycle.
std::optional<Message> findDeadlock(const Rules& rules, const World& world, std::uint32_t lock);

} // namespace sandtable::world
