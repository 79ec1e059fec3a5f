#pragma once

#include "world/stage.h"

namespace sandtable::world {

/// Takes in what entities did to themselves in Decide: changes to their bodies, and set-locations.
void applyOwnChanges(World& world, std::span<Effects> jobs);

/// Carries out the queued set-locations whose page is there.
void serveRelocations(const Stage& stage);

} // namespace sandtable::world
