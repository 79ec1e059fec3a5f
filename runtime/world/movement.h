#pragma once

#include "world/effects.h"
#include "world/rules.h"

namespace sandtable::world {

/// Where a task sends its entity.
struct Course {
    Position target;
    /// The route that goes on from there, and which of its corners the target is.
    std::uint32_t route = noRoute;
    std::uint32_t corner = 0;
    bool endsOnArrival = true;
};

/// Starts or redirects an entity's movement. Returns false if the target is off the terrain.
bool setCourse(World& world, EntityId entity, scheduler::TaskId task, const Course& course);

/// Stops the entity, if it is this task that moves it.
void stopMoving(World& world, EntityId entity, scheduler::TaskId task);

/// Puts the entity somewhere else on a resident page. A move goes on from there.
void teleport(World& world, EntityId entity, Position position);

/// Moves a block's movers by one tick. Blocks may be moved in parallel.
void moveBlock(const Rules& rules, World& world, std::uint32_t index, Effects& effects);

/// Whether the page there is resident but has no height for an entity to stand on. One that flies needs none.
inline bool lacksGround(const World& world, const Build& build, Position at)
{
    return world.pager.terrain().isFromFile() && !build.flightHeight &&
           world.pager.height(at).availability == terrain::Availability::NoData;
}

} // namespace sandtable::world
