#include "language/translation.h"
#include "world/builtins/families.h"
#include "world/builtins/goal.h"
#include "world/paths/pathfinder.h"

namespace sandtable::world {
namespace {

using behaviour::FailureKind;

/// How long a search takes in the simulation. That cannot depend on its outcome, or the clock would have to
/// wait for this when the search starts.
constexpr double secondsForASearch = 0.3;
constexpr double secondsForAMetre = 0.0002;

struct NavigateTo {
    static constexpr auto childName = "find-path";

    Goal goal;
    /// Where the search starts.
    Position from;
    /// The tick on which the search ends, or 0 while it waits for a thread.
    Tick due = 0;

    NavigateTo(Actor& actor, const Call& call) : goal(actor, call), from(actor.body().position) {}

    PathRequest request(const Turn& turn) const { return {from, goal.position, turn.build().steepestGrade}; }

    Step step(const Turn& turn)
    {
        const Body& body = turn.body();
        const bool hasArrived = turn.isMoving();
        if (!turn.isFirst() && !hasArrived && !turn.build().flightHeight && body.position == from) {
            Path path = turn.rules().pathfinder().find(request(turn));
            return path.failure == FailureKind::None ? turn.travelAlong(std::move(path.corners))
                                                     : turn.fail(path.failure);
        }

        if (!goal.update(turn.world()))
            return turn.fail(FailureKind::NoEntity);
        if (turn.build().flightHeight)
            return goal.isEntity ? turn.pursue({goal.position}) : turn.travel({goal.position});
        // An entity that keeps moving could never be met exactly, so a second's travel is near enough.
        if (distance(body.position, goal.position) <= (hasArrived && goal.isEntity ? body.speed : 0))
            return Step::finish();
        turn.halt();
        from = body.position;
        due = 0;
        return Turn::awaitChild();
    }

    Step childStep(const Turn& turn)
    {
        if (due != 0)
            return Step::finish();
        turn.rules().pathfinder().prepare(request(turn));
        due = turn.tick() +
              turn.rules().ticksFor(secondsForASearch + secondsForAMetre * distance(from, goal.position));
        return Turn::sleepUntil(due);
    }

    TaskReport report(const TaskContext& context) const
    {
        if (!context.motion)
            return whereIs(context) == goal.position ? TaskReport()
                                                     : TaskReport{language::tr("finding a path")};
        const Course& course = context.motion->course;
        if (!course.isPlanned())
            return reportDistance(distance(from, goal.position), context.motion->remaining);
        const Shape& path = routeOf(context.rules, context.world, course);
        return reportDistance(distance(from, path.corners()[0]) + path.length(),
                              context.motion->remaining + path.length() - path.distanceTo(course.corner));
    }

    TaskReport childReport(const TaskContext&) const
    {
        return {language::tr("to {:.0f} {:.0f}", goal.position.x, goal.position.y),
                {},
                due == 0 ? std::nullopt : std::optional(due)};
    }
};

} // namespace

void addNavigation(Primitives& table)
{
    table.task<NavigateTo>({"navigate-to",
                            {language::parameters::one("POSITION", language::Kind::Position, "0 0")},
                            "Finds a way round steep ground, water and obstacles, and takes it.",
                            "paths"},
                           "legs");
}

} // namespace sandtable::world
