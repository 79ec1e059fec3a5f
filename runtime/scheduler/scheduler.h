#pragma once

#include "scheduler/task.h"

#include <optional>

namespace sandtable::scheduler {

/// A queue of tasks that a loop of yours runs. A handle: copies name the same engine. Any thread.
class Engine
{
public:
    operator Handler() const { return m_handler; }

    /// Gives one turn to each task that is queued now, in order, until the budget is spent, and to at least
    /// one. It never blocks. Returns whether work remains. Call it from one thread at a time.
    bool mainloop() const;
    /// Sleeps until `mainloop` has something to do, `wakeUp` is called, or the scheduler shuts down.
    void waitForWork() const;
    /// Ends the current `waitForWork`, or else the next.
    void wakeUp() const;
    /// Sets the time after which `mainloop` starts no further task, or removes that limit.
    void setBudget(std::optional<Duration> budget) const;
    /// Kills the engine's tasks, with no hook or callback.
    void flush() const;

private:
    friend class Scheduler;
    Engine(std::shared_ptr<SharedHost> host, Handler handler) : m_host(std::move(host)), m_handler(handler) {}

    std::shared_ptr<SharedHost> m_host;
    Handler m_handler;
};

struct QueueOptions {
    int priority = 0; ///< A free thread serves the highest queue that can start a turn. Equals take turns.
    std::uint32_t capacity = UINT32_MAX; ///< Places for tasks that are queued or in their turn. At least one.
};

/// A queue of tasks that the pool's threads run. A handle: copies name the same queue. Any thread.
class PoolQueue
{
public:
    operator Handler() const { return m_handler; }

    /// How many tasks wait for a place. None is dropped, so a producer that must slow down watches this.
    std::uint32_t overflow() const;

private:
    friend class Scheduler;
    PoolQueue(std::shared_ptr<SharedHost> host, Handler handler) : m_host(std::move(host)), m_handler(handler)
    {
    }

    std::shared_ptr<SharedHost> m_host;
    Handler m_handler;
};

/// Asks for a scheduler that takes no lock. One thread must make every call to it and to its tasks.
struct SingleThreaded {
};

/// Runs tasks: at once, on engines, or on a pool of threads. Any thread, unless it is SingleThreaded.
class Scheduler
{
public:
    /// With a pool thread for each processor.
    Scheduler();
    /// With no pool thread, call `runPoolTurn` yourself.
    explicit Scheduler(unsigned poolThreads);
    explicit Scheduler(SingleThreaded);
    ~Scheduler();
    Scheduler(const Scheduler&) = delete;
    Scheduler& operator=(const Scheduler&) = delete;

    /// Engines and queues last as long as the scheduler. Beyond Handler::limit, these throw
    /// std::length_error.
    Engine addEngine(std::optional<Duration> budget = {});
    PoolQueue addQueue(QueueOptions options);
    /// The pool's first queue, which has priority 0 and no bound.
    PoolQueue pool() const { return {m_host, Handler::pool(0)}; }

    /// Starts a task, with `handler` as its default. An immediate task runs inside this call until it yields,
    /// waits or ends. Throws std::logic_error if the task is null, is active, or has run on another
    /// scheduler.
    void run(std::shared_ptr<Task> task, Handler handler = Handler::immediate(), Callback callback = {});

    /// Does what a pool thread does, once: wakes the sleepers that are due and gives one task a turn.
    /// Returns false if no queued task could start.
    bool runPoolTurn();

    /// Waits for the steps under way, kills every task, and stops the pool. Later tasks are killed as they
    /// are run. The destructor calls it. Not for task code.
    void shutDown();

private:
    friend class TaskMutex;
    explicit Scheduler(std::shared_ptr<SharedHost> host) : m_host(std::move(host)) {}

    std::shared_ptr<SharedHost> m_host;
};

/// A lock for the tasks of one scheduler, which parks a task and never blocks a thread. Take it with
/// `return Step::lock(mutex)`. Task::unlock or the end of the task releases it to the first in line. Any
/// thread.
class TaskMutex
{
public:
    explicit TaskMutex(Scheduler& scheduler);
    ~TaskMutex();
    TaskMutex(const TaskMutex&) = delete;
    TaskMutex& operator=(const TaskMutex&) = delete;

    operator MutexId() const { return m_id; }

private:
    std::shared_ptr<SharedHost> m_host;
    MutexId m_id;
};

} // namespace sandtable::scheduler
