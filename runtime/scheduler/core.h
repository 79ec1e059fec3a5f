#pragma once

#include "scheduler/host.h"

namespace sandtable::scheduler {

/// The scheduler's rules, as transitions on records that a host owns (see HostDefaults). It has no state of
/// its own, so make one wherever it is needed: `Core(host, clock).signal(id, 1)`.
///
/// `Lock` is NoLock, or a reference to the one lock that guards all the host's state. The caller holds that
/// lock, and the core releases it round task code. A stale id, or one of a task that has ended, is ignored.
template <class Host, class Clock = SimulatedClock, class Lock = NoLock>
class Core
{
public:
    Core(Host& host, const Clock& clock, Lock lock = {}) : m_host(host), m_clock(clock), m_lock(lock) {}

    /// Starts a task that is not active, with no target and no kept signal. An immediate task runs inside
    /// this call. From the task's own callback, it starts once that has returned.
    [[gnu::always_inline]] inline void run(TaskId id, Handler handler, const Parent& parent = {});

    /// Wakes the task if it waits for any of these signals, and keeps the others.
    [[gnu::always_inline]] inline void signal(TaskId id, Signals mask);

    /// End a task. Its hooks and callback run inside this call, unless it is in a step: then they run when
    /// that returns. The first request decides the outcome, and only it returns true.
    /// An abort first aborts the task's children; a finish lets them run on with no parent.
    bool finish(TaskId id) { return requestEnd(id, Outcome::Finished); }
    bool abort(TaskId id) { return requestEnd(id, Outcome::Aborted); }

    /// Removes a task with no hook, callback or word to its parent, and releases its mutexes.
    /// A running task is left alone.
    void kill(TaskId id);

    /// Sets the target from outside a step. A queued task moves there now.
    void setTarget(TaskId id, Handler target);

    /// Releases a mutex, if this task owns it, to the first waiter. Ending releases all that a task owns.
    bool unlock(TaskId id, MutexId mutex);

    /// Gives a turn to each task that is queued now, in order, until the budget is spent, and to at least
    /// one. Returns whether work remains.
    [[gnu::always_inline]] inline bool runEngine(std::uint32_t index);

    /// Kills every task of an engine.
    void flush(std::uint32_t index);

    /// For a real thread: gives a turn to the first task of a pool queue. Returns false if none can start.
    bool runPoolTurn(std::uint32_t index);

    /// For simulated threads: gives a turn to as many of the tasks queued now as there are threads and
    /// places. Returns whether work remains.
    bool runPoolPass(std::uint32_t index, std::uint32_t threads);

    /// Wakes each task that sleeps until `now` or before. Those whose handler is immediate run inside this
    /// call.
    void wakeSleepers(Tick now);

    /// Calls `visit(const QueueEntry&)` for each task of an engine's, a pool's or a mutex's queue, in order.
    template <class Visit>
    void forEachQueued(const TaskQueue& queue, Visit visit) const
    {
        for (const QueueEntry& entry : queue.entries()) {
            if (isLive()(entry.ticket))
                visit(entry);
        }
    }

    /// Calls `visit(const Timer&)` for each task, in the order in which they will wake. It sorts a copy.
    template <class Visit>
    void forEachTimer(const Timers& timers, Visit visit) const
    {
        for (const Timer& timer : timers.sorted()) {
            if (isLive()(timer.ticket))
                visit(timer);
        }
    }

    /// Calls `visit(TaskId)` for each active child, newest first.
    template <class Visit>
    void forEachChild(const TaskRecord& record, Visit visit) const
    {
        for (std::uint32_t child = record.firstChild; child != noIndex; child = at(child).nextSibling)
            visit(m_host.idAt(child));
    }

    TaskId parentOf(const TaskRecord& record) const
    {
        return record.parent == noIndex ? TaskId{} : m_host.idAt(record.parent);
    }

private:
    // A caller "claims" a task by making it Running. It must then drive it, and nobody else may.
    // The functions that return bool below say whether the caller now has, or still has, such a claim.
    // Left to itself, the compiler makes a call of each part of a turn, which doubles its cost.

    [[gnu::always_inline]] inline void drive(TaskId id, TaskRecord& record);
    [[gnu::noinline]] void driveAside(TaskId id) { drive(id, get(id)); }
    [[gnu::always_inline]] inline bool takeSteps(TaskId id, TaskRecord* record);
    [[gnu::always_inline]] inline Step takeStep(TaskId id, TaskRecord& record);
    void fault(TaskId id, const char* reason);
    [[gnu::always_inline]] inline bool follow(TaskId id, TaskRecord& record, Step step);
    [[gnu::always_inline]] inline bool goOn(TaskId id, TaskRecord& record, Handler here);
    [[gnu::always_inline]] inline bool park(TaskId id, TaskRecord& record, Step step);
    bool delay(TaskId id, TaskRecord& record, Step step);
    [[gnu::always_inline]] inline bool dispatch(TaskId id, TaskRecord& record);
    [[gnu::always_inline]] inline bool deliver(TaskId id, TaskRecord& record, Signals mask);
    [[gnu::always_inline]] inline void enqueue(TaskId id, TaskRecord& record, Handler handler);
    void withdraw(TaskRecord& record);

    bool requestEnd(TaskId id, Outcome outcome);
    bool decide(TaskRecord& record, Outcome outcome);
    void end(TaskId id);
    [[gnu::always_inline]] inline TaskId conclude(TaskId id);
    void abortChildren(TaskId root);
    void dropTies(TaskId id);
    TaskId tellParent(TaskRecord& record);
    void link(TaskId id, TaskRecord& record, Parent parent);
    void unlink(TaskRecord& record);

    bool lock(TaskId id, TaskRecord& record, MutexId mutex);
    void grant(TaskId id, TaskRecord& record, MutexId mutex);
    void handOver(MutexId mutex);

    [[gnu::always_inline]] inline void beginPass(Lane& lane);
    [[gnu::always_inline]] inline bool runTurnOfPass(Lane& lane);
    [[gnu::always_inline]] inline void runFirst(TaskQueue& queue, TaskId id);
    [[gnu::noinline]] void spendBudget(EngineState& engine);
    [[gnu::noinline]] void requeueDelayed(EngineState& engine);

    TaskRecord& get(TaskId id) const
    {
        TaskRecord* record = m_host.find(id);
        assert(record && "the host freed an active task");
        return *record;
    }

    /// The record after task code has run.
    TaskRecord& findAgain(TaskId id, TaskRecord& before) const
    {
        return Host::recordsMove ? get(id) : before;
    }

    TaskRecord& at(std::uint32_t index) const { return get(m_host.idAt(index)); }

    TaskRecord* findActive(TaskId id) const
    {
        TaskRecord* record = id ? m_host.find(id) : nullptr;
        return record && record->isActive() ? record : nullptr;
    }

    [[gnu::always_inline]] Lane& laneOf(Handler handler) const
    {
        if (handler.kind() == Handler::Kind::Engine)
            return m_host.engine(handler.index());
        return m_host.pool(handler.index());
    }

    auto isLive() const
    {
        return [&host = m_host](Ticket ticket) {
            const TaskRecord* record = host.find(ticket.task);
            return record && record->serial == ticket.serial;
        };
    }

    Host& m_host;
    const Clock& m_clock;
    [[no_unique_address]] Lock m_lock;
};

} // namespace sandtable::scheduler

#include "scheduler/core_endings.h"
#include "scheduler/core_handlers.h"
#include "scheduler/core_mutex.h"
#include "scheduler/core_turns.h"
