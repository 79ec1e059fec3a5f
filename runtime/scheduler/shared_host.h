#pragma once

#include "scheduler/core.h"
#include "scheduler/scheduler.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace sandtable::scheduler {

/// A mutex that a single-threaded scheduler turns off.
class OptionalMutex
{
public:
    explicit OptionalMutex(bool enabled) : m_enabled(enabled) {}

    bool isEnabled() const { return m_enabled; }

    void lock()
    {
        if (m_enabled)
            m_mutex.lock();
    }

    void unlock()
    {
        if (m_enabled)
            m_mutex.unlock();
    }

private:
    const bool m_enabled;
    std::mutex m_mutex;
};

/// The host behind Scheduler, shared by its tasks and handles so that any of them may be the last to go.
/// Internal. One lock guards it all, and no code of the user's, destructors included, runs under that lock.
class SharedHost : public HostDefaults, public std::enable_shared_from_this<SharedHost>
{
public:
    explicit SharedHost(bool locks);

    // These take the lock.

    void startThreads(unsigned count);
    void shutDown();
    Handler addEngine();
    Handler addQueue(QueueOptions options);
    MutexId addMutex();
    void removeMutex(MutexId id);

    void run(std::shared_ptr<Task> task, Handler handler, Callback callback, const Task* parent = nullptr,
             ChildOptions options = {});
    void runAgain(Task& task);
    void signal(Task& task, Signals mask);
    bool abort(Task& task, std::string reason);
    bool finish(Task& task);
    void setTarget(Task& task, Handler target);
    bool unlock(Task& task, MutexId id);
    Status status(const Task& task);
    std::string reason(const Task& task);
    Status join(const Task& task);

    bool mainloop(std::uint32_t index);
    void waitForWork(std::uint32_t index);
    void wakeUp(std::uint32_t index);
    void setBudget(std::uint32_t index, Duration budget);
    void flush(std::uint32_t index);
    bool runPoolTurn();
    std::uint32_t overflow(std::uint32_t index);

private:
    using SharedCore = Core<SharedHost, RealClock, OptionalMutex&>;
    using LoneCore = Core<SharedHost, RealClock, NoLock>; ///< For the hottest calls of a single thread.
    friend SharedCore;
    friend LoneCore;

    /// A condition variable that costs nothing to notify while nobody waits. Use it under the lock.
    class Sleepers
    {
    public:
        void wait(OptionalMutex& mutex, Tick deadline = Timers::never);
        void wakeOne();
        void wakeAll();

    private:
        std::condition_variable_any m_condition;
        unsigned m_count = 0;
    };

    struct Slot {
        std::shared_ptr<Task> task;
        std::uint32_t generation = 0;
    };

    struct EngineSlot : EngineState {
        Sleepers sleepers;
        bool wokenUp = false;
    };

    struct QueueSlot : PoolState {
        int priority = 0;
    };

    class Call;

    SharedCore core() { return {*this, m_clock, m_mutex}; }
    [[gnu::noinline]] void signalUnderLock(Task& task, Signals mask);
    [[gnu::noinline]] bool mainloopUnderLock(std::uint32_t index);
    void bind(Task& task);
    void start(Task& task, Handler handler, Parent parent);
    void work();
    bool takePoolTurn();
    bool isStopping() const { return m_stopping.load(std::memory_order_relaxed); }

    // What Core asks of its host.

    static constexpr bool recordsMove = false;
    static constexpr bool listsTurns = false;
    TaskRecord* find(TaskId id);
    TaskId idAt(std::uint32_t index) const { return {index, m_slots[index].generation}; }
    EngineSlot& engine(std::uint32_t index) { return *m_engines[index]; }
    QueueSlot& pool(std::uint32_t index) { return *m_queues[index]; }
    MutexState& mutex(MutexId id) { return m_mutexes[static_cast<std::uint32_t>(id)]; }
    Timers& timers() { return m_timers; }
    Handler highestQueue() const { return m_highestQueue; }
    void initialise(TaskId, TaskRecord& record);
    Step step(TaskId, TaskRecord& record);
    void onAbort(TaskId, TaskRecord& record);
    void onFinish(TaskId, TaskRecord& record);
    void callback(TaskId, TaskRecord& record, Outcome outcome);
    void onFault(TaskId id, const char* reason);
    [[gnu::always_inline]] inline void onQueued(Handler handler);
    void onSleep(Tick tick);
    void onRetired(TaskId id);
    static Task& taskOf(TaskRecord& record) { return static_cast<Task::Record&>(record).task; }

    OptionalMutex m_mutex;
    RealClock m_clock;
    std::atomic<bool> m_stopping = false; ///< Written under the lock, and also read round task code.

    std::vector<Slot> m_slots;
    std::vector<std::uint32_t> m_freeSlots;
    std::size_t m_ownedTasks = 0; ///< Counts a retired task until the host has let go of it.
    Sleepers m_joiners;

    std::vector<std::unique_ptr<EngineSlot>> m_engines;
    std::vector<MutexState> m_mutexes;
    std::vector<MutexId> m_freeMutexes;

    std::vector<std::unique_ptr<QueueSlot>> m_queues;
    std::vector<std::uint32_t> m_queueOrder; ///< By falling priority, then by how long ago each was served.
    Handler m_highestQueue = Handler::pool(0);
    Timers m_timers;
    std::vector<std::thread> m_threads;
    Sleepers m_idleThreads;
};

} // namespace sandtable::scheduler
