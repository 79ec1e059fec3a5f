#include "terrain/trigonometry.h"
#include "world/builtins/families.h"

#include <fmt/core.h>

namespace sandtable::world {
namespace {

using behaviour::FailureKind;

/// A position argument, which may be an entity that moves.
struct Goal {
    Position position;
    Cell entity = language::noEntity;
    std::uint64_t isEntity;

    Goal(Actor& actor, const Call& call) : isEntity(call.kind(0) == language::Kind::Entity)
    {
        if (isEntity)
            entity = call.number(0);
        if (!isEntity || actor.exists(entity))
            position = actor.position(call, 0);
    }

    /// Returns false if the entity is gone.
    bool update(const World& world)
    {
        const bool exists = !isEntity || world.isAlive(behaviour::toEntity(entity));
        if (isEntity && exists)
            position = world.body(behaviour::toEntity(entity)).position;
        return exists;
    }
};

TaskReport reportDistance(double total, double left)
{
    total = std::max(total, left);
    return {fmt::format("{:.0f} of {:.0f} m", total - left, total), total > 0 ? 1 - left / total : 1};
}

Position whereIs(const TaskContext& context)
{
    return context.world.body(context.entity).position;
}

struct MoveTo {
    Goal goal;
    double total;

    MoveTo(Actor& actor, const Call& call)
        : goal(actor, call), total(distance(actor.body().position, goal.position))
    {
    }

    Step step(const Turn& turn)
    {
        if (!goal.update(turn.world()))
            return turn.fail(FailureKind::NoEntity);
        return goal.isEntity ? turn.pursue({goal.position}) : turn.travel({goal.position});
    }

    TaskReport report(const TaskContext& context) const
    {
        return reportDistance(total, distance(whereIs(context), goal.position));
    }
};

struct MoveAlong {
    std::uint32_t route;
    /// The one that it is making for.
    std::uint32_t corner = 0;
    double total;

    MoveAlong(Actor& actor, const Call& call) : route(call.index(0))
    {
        const Shape& shape = actor.rules().shape(route);
        if (call.number(1) != 0)
            corner = static_cast<std::uint32_t>(shape.nearestCorner(actor.body().position));
        total = left(shape, actor.body().position, corner);
    }

    static double left(const Shape& shape, Position from, std::uint32_t next)
    {
        return distance(from, shape.corners()[next]) + shape.length() - shape.distanceTo(next);
    }

    Step step(const Turn& turn) const
    {
        return turn.travel({turn.rules().shape(route).corners()[corner], route, corner});
    }

    void suspend(const Turn& turn)
    {
        if (turn.motion().route == route)
            corner = turn.motion().corner;
    }

    TaskReport report(const TaskContext& context) const
    {
        return reportDistance(total, left(context.rules.shape(route), whereIs(context),
                                          context.motion ? context.motion->corner : corner));
    }
};

struct Wander {
    Position target;
    double total;

    Wander(Actor& actor, const Call& call)
    {
        const Position from = actor.body().position;
        const Position direction = terrain::directionOf(actor.random() * 360);
        target = actor.world().pager.layout().clamp(from +
                                                    direction * (std::sqrt(actor.random()) * call.number(0)));
        total = distance(from, target);
    }

    Step step(const Turn& turn) const { return turn.travel({target}); }
    TaskReport report(const TaskContext& context) const
    {
        return reportDistance(total, distance(whereIs(context), target));
    }
};

struct FleeFrom {
    Goal threat;
    double safe;

    FleeFrom(Actor& actor, const Call& call) : threat(actor, call), safe(call.number(1)) {}

    Step step(const Turn& turn)
    {
        const Body& body = turn.body();
        const double gap = threat.update(turn.world()) ? distance(body.position, threat.position) : safe;
        if (gap >= safe)
            return Step::finish();
        const Position away =
            gap > 0 ? (body.position - threat.position) / gap : terrain::directionOf(body.heading);
        const Position target =
            turn.world().pager.layout().clamp(body.position + away * std::max(safe, body.speed));
        return turn.pursue({.target = target, .endsOnArrival = false});
    }

    TaskReport report(const TaskContext& context) const
    {
        return reportDistance(safe, std::max(0.0, safe - distance(whereIs(context), threat.position)));
    }
};

} // namespace

void addMoves(Primitives& table)
{
    using namespace language::parameters;
    using language::Kind;
    using language::Unit;
    const language::Parameter position = one("POSITION", Kind::Position, "0 0");

    table.task<MoveTo>({"move-to", {position}, "Goes straight to a position, or after an entity."}, "legs");
    table.task<MoveAlong>({"move-along",
                           {one("ROUTE", Kind::Route), flag(":nearest")},
                           "Goes to the route's first point, or its nearest, and along it to the end."},
                          "legs");
    table.task<Wander>({"wander",
                        {optional(number("RANGE", Unit::Metres, "20", 0))},
                        "Goes to a random position within range."},
                       "legs");
    table.task<FleeFrom>({"flee-from",
                          {position, optional(number("DISTANCE", Unit::Metres, "50", 0))},
                          "Goes straight away from a position or an entity, until that is so far off."},
                         "legs");
}

} // namespace sandtable::world
