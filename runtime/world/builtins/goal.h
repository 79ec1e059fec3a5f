#pragma once

#include "world/primitives.h"

namespace sandtable::world {

/// A task's first argument: a position, or an entity that may move. Plain data without padding.
struct Goal {
    Position position;
    EntityId entity = EntityId::None;
    std::uint32_t isEntity;

    Goal(Actor& actor, const Call& call) : isEntity(call.kind(0) == language::Kind::Entity)
    {
        if (isEntity)
            entity = call.entity(0);
        if (!isEntity || actor.world().isAlive(entity))
            position = actor.position(call, 0);
    }

    /// Returns false if the entity is gone.
    bool update(const World& world)
    {
        const bool exists = !isEntity || world.isAlive(entity);
        if (isEntity && exists)
            position = world.body(entity).position;
        return exists;
    }
};

/// "840 of 1354 m"
TaskReport reportDistance(double total, double left);

inline Position whereIs(const TaskContext& context)
{
    return context.world.body(context.entity).position;
}

} // namespace sandtable::world
