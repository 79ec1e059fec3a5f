#pragma once

#include "scheduler/timers.h"

namespace sandtable::scheduler {

/// What an engine and a pool queue have in common. Plain data that the host owns and only Core changes.
struct Lane {
    TaskQueue queue;
    std::vector<TaskId> ran; ///< The tasks that had a turn in the last pass, in order. Some have ended.
    std::int64_t passes = 0; ///< How many have begun.

    /// How many passes have left this entry of the queue without a turn.
    std::uint32_t passesPutOff(const QueueEntry& entry) const
    {
        return static_cast<std::uint32_t>(passes) - entry.since;
    }

    template <class Archive>
    void transfer(Archive& archive)
    {
        archive(queue, ran, passes);
    }
};

/// An engine. The host may change `budget` at any time.
struct EngineState : Lane {
    static constexpr Duration noBudget = Duration::max();

    Duration budget = noBudget;
    Duration used{0}; ///< In the last pass. A real clock is read only when there is a budget.
    Timers skipping;  ///< By pass.
    Timers pausing;   ///< By the clock.

    bool hasBudget() const { return budget != noBudget; }
    bool hasDelayed() const { return (skipping.size() | pausing.size()) != 0; }
    bool hasWork() const { return !queue.empty() || hasDelayed(); }

    template <class Archive>
    void transfer(Archive& archive)
    {
        Lane::transfer(archive);
        archive(budget, used, skipping, pausing);
    }
};

/// A pool queue, with `capacity` places (at least one). A task keeps its place until its turn is over. Those
/// that find no place are the overflow: they stand at the back of `queue`, and move up in order.
struct PoolState : Lane {
    std::uint32_t capacity = UINT32_MAX;
    std::uint32_t running = 0;

    bool canStartTurn() const { return !queue.empty() && running < capacity; }
    std::uint32_t overflow() const { return std::max(queue.size() + running, capacity) - capacity; }

    template <class Archive>
    void transfer(Archive& archive)
    {
        Lane::transfer(archive);
        archive(capacity, running);
    }
};

/// A task mutex. Plain data that the host owns and only Core changes.
struct MutexState {
    TaskId owner;
    TaskQueue waiters;
    MutexId heldBefore = MutexId::None; ///< The next in the list of its owner's mutexes.
    bool handingOver = false;           ///< Only ever set inside a call to Core.

    template <class Archive>
    void transfer(Archive& archive)
    {
        archive(owner, waiters, heldBefore);
    }
};

} // namespace sandtable::scheduler
