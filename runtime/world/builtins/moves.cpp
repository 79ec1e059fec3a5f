#include "language/translation.h"
#include "terrain/trigonometry.h"
#include "world/builtins/families.h"
#include "world/builtins/goal.h"

namespace sandtable::world {
namespace {

using behaviour::FailureKind;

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
    /// The metres that were left when it last stopped. The entity may have gone elsewhere since.
    double rest;

    MoveAlong(Actor& actor, const Call& call) : route(call.index(0))
    {
        const Shape& shape = actor.rules().shape(route);
        if (call.number(1) != 0)
            corner = static_cast<std::uint32_t>(shape.nearestCorner(actor.body().position));
        rest = total = left(shape, actor.body().position, corner);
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
        if (turn.isMoving())
            corner = turn.motion().course.corner;
        rest = left(turn.rules().shape(route), turn.body().position, corner);
    }

    TaskReport report(const TaskContext& context) const
    {
        return reportDistance(total, context.motion ? left(context.rules.shape(route), whereIs(context),
                                                           context.motion->course.corner)
                                                    : rest);
    }
};

struct Patrol {
    std::uint32_t route;
    /// The one that it is making for.
    std::uint32_t corner;
    std::uint64_t backwards = 0;

    Patrol(Actor& actor, const Call& call)
        : route(call.index(0)),
          corner(static_cast<std::uint32_t>(actor.rules().shape(route).nearestCorner(actor.body().position)))
    {
    }

    Step step(const Turn& turn) const
    {
        return turn.travel(
            {turn.rules().shape(route).corners()[corner], route, corner, Ending::Repeats, backwards != 0});
    }

    void suspend(const Turn& turn)
    {
        if (!turn.isMoving())
            return;
        corner = turn.motion().course.corner;
        backwards = turn.motion().course.backwards;
    }

    TaskReport report(const TaskContext& context) const
    {
        return {language::tr("to point {} of {}",
                             (context.motion ? context.motion->course.corner : corner) + 1,
                             context.rules.shape(route).corners().size())};
    }
};

struct Follow {
    Goal leader;
    double gap;

    Follow(Actor& actor, const Call& call) : leader(actor, call), gap(std::max(0.0, call.number(1)))
    {
        actor.body();
    }

    Step step(const Turn& turn)
    {
        if (!leader.update(turn.world()))
            return turn.fail(FailureKind::NoEntity);
        const Position behind = turn.body().position - leader.position;
        if (length(behind) <= gap + 1e-6) {
            turn.halt();
            return Step::yield();
        }
        const Position target = leader.position + behind * (gap / length(behind));
        return turn.pursue({.target = turn.world().pager.layout().clamp(target), .ending = Ending::Holds});
    }

    TaskReport report(const TaskContext& context) const
    {
        return {language::tr("{:.0f} m from {}", distance(whereIs(context), leader.position),
                             context.rules.nameOf(context.world, leader.entity))};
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

    FleeFrom(Actor& actor, const Call& call) : threat(actor, call), safe(call.number(1)) { actor.body(); }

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
        return turn.pursue({.target = target, .ending = Ending::Holds});
    }

    TaskReport report(const TaskContext& context) const
    {
        return reportDistance(safe, std::max(0.0, safe - distance(whereIs(context), threat.position)));
    }
};

} // namespace

TaskReport reportDistance(double total, double left)
{
    total = std::max(total, left);
    return {language::tr("{:.0f} of {:.0f} m", total - left, total), total > 0 ? 1 - left / total : 1};
}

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
    table.task<Patrol>({"patrol",
                        {one("ROUTE", Kind::Route)},
                        "Goes up and down a route for ever, or round one that ends where it starts."},
                       "legs");
    table.task<Follow>({"follow",
                        {one("ENTITY", Kind::Entity), optional(number("DISTANCE", Unit::Metres, "5", 0))},
                        "Stays within a distance of an entity, for as long as that exists."},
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
