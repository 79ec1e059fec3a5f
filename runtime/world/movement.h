#pragma once

#include "world/effects.h"
#include "world/rules.h"

namespace sandtable::world {

/// Starts or redirects an entity's movement. Returns false if the target is off the terrain.
bool setCourse(World& world, EntityId entity, scheduler::TaskId task, const Course& course);

/// A course along corners that the world keeps for as long as an entity is on it. Its task gets a turn at
/// the end, or when the entity is put somewhere else.
Course courseAlong(World& world, std::vector<Position> corners);

/// Stops the entity, if it is this task that moves it.
void stopMoving(World& world, EntityId entity, scheduler::TaskId task);

/// Puts the entity somewhere else on a resident page. A move goes on from there.
void teleport(World& world, EntityId entity, Position position);

/// Moves a block's movers by one tick. Blocks may be moved in parallel.
void moveBlock(const Rules& rules, World& world, std::uint32_t index, Effects& effects);

/// The route or path of a course that has one.
const Shape& routeOf(const Rules& rules, const World& world, const Course& course);

/// The target of a course, and the corners after it. A patrol is followed to its next turning point.
std::vector<Position> cornersAhead(const Rules& rules, const World& world, const Course& course);

/// Whether the page there is resident but has no height for an entity to stand on. One that flies needs none.
inline bool lacksGround(const World& world, const Build& build, Position at)
{
    return world.pager.terrain().isFromFile() && !build.flightHeight &&
           world.pager.height(at).availability == terrain::Availability::NoData;
}

} // namespace sandtable::world
