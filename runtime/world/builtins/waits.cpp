#include "language/translation.h"
#include "world/builtins/families.h"

namespace sandtable::world {
namespace {

struct Wait {
    Tick ticks;
    /// Acts that it still has to see, as of the last time that it was not asleep.
    Tick remaining;
    /// While it sleeps, the last of those. Else 0.
    Tick endsOn = 0;

    Wait(Actor& actor, const Call& call) : ticks(actor.ticksFor(call.number(0))), remaining(ticks) {}

    Step step(const Turn& turn)
    {
        if (turn.isFirst())
            endsOn = turn.tick() + remaining - 1;
        return endsOn <= turn.tick() ? Step::finish() : Turn::sleepUntil(endsOn);
    }

    void suspend(const Turn& turn) { remaining = std::exchange(endsOn, 0) - turn.tick() + 1; }

    TaskReport report(const TaskContext& context) const
    {
        const Tick left = endsOn == 0 ? remaining : endsOn - context.world.tick;
        const auto seconds = [&](Tick count) {
            return static_cast<double>(count) / context.rules.program.tickRate;
        };
        return {language::tr("{:.6g} of {:.6g} s", seconds(ticks - left), seconds(ticks)),
                seconds(ticks - left) / seconds(ticks), context.world.tick + left + 1};
    }
};

/// Takes SECONDS and SUCCEEDS.
struct StandIn {
    Wait wait;
    std::uint64_t succeeds;

    StandIn(Actor& actor, const Call& call) : wait(actor, call), succeeds(call.number(1) != 0) {}

    Step step(const Turn& turn)
    {
        const Step next = wait.step(turn);
        return succeeds || wait.endsOn > turn.tick() ? next
                                                     : turn.fail(behaviour::FailureKind::StandInFailed);
    }

    void suspend(const Turn& turn) { wait.suspend(turn); }

    TaskReport report(const TaskContext& context) const
    {
        TaskReport report = wait.report(context);
        report.detail =
            language::tr("stand-in, {}{}", report.detail, succeeds ? "" : language::tr(", then fails"));
        return report;
    }
};

struct Work {
    double milliseconds;
    double turns;
    double taken = 0;

    Work(Actor&, const Call& call)
        : milliseconds(call.number(0)), turns(std::max(1.0, std::ceil(call.number(1))))
    {
    }

    Step step(const Turn& turn)
    {
        turn.spend(milliseconds);
        return ++taken < turns ? Step::yield() : Step::finish();
    }

    TaskReport report(const TaskContext&) const
    {
        return {turns == 1 ? language::tr("{:.6g} ms", milliseconds)
                           : language::tr("{:.6g} ms, {} of {} turns", milliseconds, taken, turns),
                taken / turns};
    }
};

} // namespace

void addWaits(Primitives& table)
{
    using namespace language::parameters;
    using language::Unit;
    table.task<Wait>(
        {"wait", {number("SECONDS", Unit::Seconds, "1", 0)}, "Lets time pass: at least one tick."});
    table.task<Work>(
        {"work",
         {number("MS", Unit::Milliseconds, "1", 0), optional(number("TURNS", Unit::None, "1", 1))},
         "Stands for computation: it costs its engine MS on each of its turns."});
    table.task<StandIn>({.name = "stand-in", .isInternal = true});
}

} // namespace sandtable::world
