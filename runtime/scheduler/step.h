#pragma once

#include "scheduler/clock.h"
#include "scheduler/task_record.h"

namespace sandtable::scheduler {

/// What a step returns: what its task does next. A plain value.
struct [[nodiscard]] Step {
    enum class Kind : std::uint8_t { Next, Yield, YieldFrames, YieldFor, Wait, Sleep, Lock, Finish, Abort };

    Kind kind = Kind::Next;
    bool setsTarget = false;
    Handler target{};
    Signals mask = 0;
    std::int64_t argument = 0;

    /// Takes the next step at once.
    static constexpr Step next() { return {}; }
    /// Ends the turn, and queues for another.
    static constexpr Step yield() { return {.kind = Kind::Yield}; }
    static constexpr Step yield(Handler handler) { return yield().on(handler); }
    /// Goes on in the engine's `frames`th pass from now. The engine must have a budget.
    static constexpr Step yieldFrames(std::uint32_t frames)
    {
        return {.kind = Kind::YieldFrames, .argument = frames};
    }
    /// Goes on in the engine's first pass after `time` has gone by. The engine must have a budget.
    static constexpr Step yieldFor(Duration time)
    {
        return {.kind = Kind::YieldFor, .argument = time.count()};
    }
    /// Parks until any signal of `mask` comes. One that came early is consumed at once.
    static constexpr Step wait(Signals mask) { return {.kind = Kind::Wait, .mask = mask}; }
    /// Parks until Core::wakeSleepers reaches `tick`, or until any signal of `mask` comes.
    /// A tick that has been reached already counts as the next one.
    static constexpr Step sleepUntil(Tick tick, Signals mask = 0)
    {
        return {.kind = Kind::Sleep, .mask = mask, .argument = tick};
    }
    /// The next step owns the mutex. It follows at once if that is free; else the task parks in line.
    /// A task that asks for a mutex which it owns is aborted.
    static constexpr Step lock(MutexId mutex)
    {
        return {.kind = Kind::Lock, .argument = static_cast<std::uint32_t>(mutex)};
    }
    static constexpr Step finish() { return {.kind = Kind::Finish}; }
    static constexpr Step abort() { return {.kind = Kind::Abort}; }

    /// The same, after setting the task's target. Handler::idle() clears the target.
    constexpr Step on(Handler handler) const { return {kind, true, handler, mask, argument}; }
};

} // namespace sandtable::scheduler
