#pragma once

#include "scheduler/states.h"
#include "scheduler/step.h"

namespace sandtable::scheduler {

/// The base of a Core's host. A host must add these:
///
///     TaskRecord* find(TaskId);                // null when the id is stale
///     TaskId idAt(std::uint32_t index);        // the id of the task that is in this slot now
///     EngineState& engine(std::uint32_t index);
///     PoolState& pool(std::uint32_t index);
///     MutexState& mutex(MutexId);
///     Timers& timers();                        // for Step::sleepUntil
///     Handler highestQueue();                  // where an immediate task goes when it yields
///     Step step(TaskId, TaskRecord&);          // task code
///     void callback(TaskId, TaskRecord&, Outcome); // task code; may free the record or run it again
///
/// and may hide any member below. Task code runs with the lock released, and may call Core for any task.
/// Only `step` and `initialise` may throw. Records and mutexes may move whenever task code runs; engines,
/// pools and timers must not. A record may be freed only while it is not active.
struct HostDefaults {
    /// False promises that records stay where they are, which saves a look-up after each step.
    static constexpr bool recordsMove = true;
    /// Whether to fill Lane::ran.
    static constexpr bool listsTurns = true;

    // Task code. The hooks run also for a task that ends before it has started.
    void initialise(TaskId, TaskRecord&) {}
    void onAbort(TaskId, TaskRecord&) {}
    void onFinish(TaskId, TaskRecord&) {}

    /// The core is aborting the task for this reason, such as an exception's message. Under the lock.
    void onFault(TaskId, const char* /*reason*/) {}
    /// This engine or pool queue has gained work. Under the lock.
    void onQueued(Handler) {}
    /// A task is about to sleep until this tick. Under the lock.
    void onSleep(Tick) {}
    /// The task was killed, or its callback neither freed it nor ran it again. Under the lock, which the host
    /// may release for a while. It may free the record.
    void onRetired(TaskId) {}
};

/// The locking of a Core that one thread uses.
struct NoLock {
    void lock() {}
    void unlock() {}
};

/// Releases a lock for its own lifetime.
template <class Lock>
class Unlocked
{
public:
    explicit Unlocked(Lock& lock) : m_lock(lock) { m_lock.unlock(); }
    ~Unlocked() { m_lock.lock(); }
    Unlocked(const Unlocked&) = delete;
    Unlocked& operator=(const Unlocked&) = delete;

private:
    Lock& m_lock;
};

} // namespace sandtable::scheduler
