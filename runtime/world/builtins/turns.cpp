#include "language/translation.h"
#include "world/builtins/families.h"
#include "world/population.h"

namespace sandtable::world {
namespace {

/// The shorter way round, in degrees from -180 to 180. Clockwise is positive.
double turnBetween(double from, double to)
{
    return 180 - normalHeading(180 - (to - from));
}

/// A turn at a steady rate.
struct Swing {
    double degreesATick;

    Swing(Actor& actor, double degreesASecond) : degreesATick(degreesASecond / actor.rules().program.tickRate)
    {
        actor.body();
        if (degreesASecond <= 0)
            actor.raise("this rate would never turn; expected more than 0");
    }

    /// Rounding never costs a tick.
    bool covers(double degrees) const { return std::abs(degrees) <= degreesATick + 1e-9; }
    double towards(double degrees) const { return std::copysign(degreesATick, degrees); }
};

TaskReport reportAngle(double left)
{
    return {language::tr("{:.0f} degrees to go", std::abs(left))};
}

struct TurnTo {
    double heading;
    Swing swing;

    TurnTo(Actor& actor, const Call& call)
        : heading(normalHeading(call.number(0))), swing(actor, call.number(1))
    {
    }

    Step step(const Turn& turn) const
    {
        double& now = turn.body().heading;
        const double left = turnBetween(now, heading);
        now = swing.covers(left) ? heading : normalHeading(now + swing.towards(left));
        return swing.covers(left) ? Step::finish() : Step::yield();
    }

    TaskReport report(const TaskContext& context) const
    {
        return reportAngle(turnBetween(context.world.body(context.entity).heading, heading));
    }
};

struct TurnHead {
    double angle;
    Swing swing;

    TurnHead(Actor& actor, const Call& call)
        : angle(turnBetween(0, call.number(0))), swing(actor, call.number(1))
    {
    }

    Step step(const Turn& turn) const
    {
        const double now = turn.head().value_or(0);
        const bool arrives = swing.covers(angle - now);
        turn.head() = arrives ? angle : now + swing.towards(angle - now);
        return arrives ? Step::finish() : Step::yield();
    }

    TaskReport report(const TaskContext& context) const
    {
        return reportAngle(angle - context.world.head(context.entity).value_or(0));
    }
};

struct Scan {
    double halfArc;
    Swing swing;
    /// To the left, to the right, and back to the front.
    std::uint64_t sweep = 0;

    Scan(Actor& actor, const Call& call)
        : halfArc(std::clamp(call.number(0), 0.0, 360.0) / 2), swing(actor, call.number(1))
    {
    }

    Step step(const Turn& turn)
    {
        const std::array ends{-halfArc, halfArc, 0.0};
        const double now = turn.head().value_or(0);
        const double left = ends[sweep] - now;
        turn.head() = swing.covers(left) ? ends[sweep++] : now + swing.towards(left);
        return sweep == ends.size() ? Step::finish() : Step::yield();
    }

    TaskReport report(const TaskContext& context) const
    {
        const double angle = context.world.head(context.entity).value_or(0);
        return {angle < 0 ? language::tr("looks {:.0f} degrees left", -angle)
                          : language::tr("looks {:.0f} degrees right", std::abs(angle))};
    }
};

} // namespace

void addTurns(Primitives& table)
{
    using namespace language::parameters;
    using language::Unit;
    const language::Parameter rate = optional(number("DEGREES-A-SECOND", Unit::None, "90", 0));

    table.task<TurnTo>({"turn-to",
                        {number("HEADING", Unit::Degrees, "0"), rate},
                        "Turns on the spot to a heading, the shorter way round."},
                       "legs");
    table.task<TurnHead>({"turn-head",
                          {number("ANGLE", Unit::Degrees, "0"), rate},
                          "Turns the head to an angle from the heading. Right is positive."},
                         "head");
    table.task<Scan>({"scan",
                      {optional(number("ARC", Unit::Degrees, "120", 0, 360)), rate},
                      "Sweeps the head once over an arc: left, right, and back to the front."},
                     "head");
}

} // namespace sandtable::world
