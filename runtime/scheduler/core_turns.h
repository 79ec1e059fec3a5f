#pragma once

// The part of Core that starts tasks, takes their steps, and parks and wakes them.

#include "scheduler/core.h"

#include <exception>

namespace sandtable::scheduler {

template <class Host, class Clock, class Lock>
inline void Core<Host, Clock, Lock>::run(TaskId id, Handler handler, const Parent& parent)
{
    TaskRecord& record = get(id);
    assert(!record.isActive());
    record.awaited = 0;
    record.kept = 0;
    record.target = Handler::idle();
    record.defaultHandler = handler.isIdle() ? Handler::immediate() : handler;
    record.outcome = Outcome::None;
    record.started = 0;
    if (findActive(parent.task))
        link(id, record, parent);
    if (record.inCallback)
        record.status = Status::Running;
    else if (dispatch(id, record))
        drive(id, record);
}

template <class Host, class Clock, class Lock>
inline void Core<Host, Clock, Lock>::signal(TaskId id, Signals mask)
{
    TaskRecord* record = findActive(id);
    if (record && deliver(id, *record, mask))
        drive(id, *record);
}

template <class Host, class Clock, class Lock>
void Core<Host, Clock, Lock>::setTarget(TaskId id, Handler target)
{
    TaskRecord* record = findActive(id);
    if (!record)
        return;
    record->target = target;
    if (record->status != Status::Queued || record->nextHandler() == record->current)
        return;
    withdraw(*record);
    if (dispatch(id, *record))
        drive(id, *record);
}

/// Runs a claimed task until its turn is over, and sees to its end if it comes to that.
template <class Host, class Clock, class Lock>
inline void Core<Host, Clock, Lock>::drive(TaskId id, TaskRecord& record)
{
    if (takeSteps(id, &record))
        end(id);
}

/// Returns true if the task has an outcome, and false if it has queued or parked.
template <class Host, class Clock, class Lock>
inline bool Core<Host, Clock, Lock>::takeSteps(TaskId id, TaskRecord* record)
{
    while (record->outcome == Outcome::None) {
        const Step step = takeStep(id, *record);
        record = &findAgain(id, *record);
        if (record->outcome == Outcome::None && !follow(id, *record, step))
            return false;
    }
    return true;
}

template <class Host, class Clock, class Lock>
inline Step Core<Host, Clock, Lock>::takeStep(TaskId id, TaskRecord& record)
{
    try {
        if (!record.started) [[unlikely]] {
            record.started = 1;
            const Unlocked unlocked(m_lock);
            m_host.initialise(id, record);
            return Step::next();
        }
        const Unlocked unlocked(m_lock);
        return m_host.step(id, record);
    } catch (const std::exception& error) {
        fault(id, error.what());
    } catch (...) {
        fault(id, "unknown exception");
    }
    return Step::abort();
}

template <class Host, class Clock, class Lock>
void Core<Host, Clock, Lock>::fault(TaskId id, const char* reason)
{
    if (TaskRecord& record = get(id); record.outcome == Outcome::None) {
        record.outcome = Outcome::Aborted;
        m_host.onFault(id, reason);
    }
}

/// Does what a step asked for.
template <class Host, class Clock, class Lock>
inline bool Core<Host, Clock, Lock>::follow(TaskId id, TaskRecord& record, Step step)
{
    if (step.setsTarget) [[unlikely]]
        record.target = step.target;
    using Kind = Step::Kind;
    if (step.kind == Kind::Yield) {
        const Handler handler = record.nextHandler();
        enqueue(id, record, handler.isImmediate() ? m_host.highestQueue() : handler);
        return false;
    }
    if (step.kind == Kind::Wait || step.kind == Kind::Sleep)
        return park(id, record, step);
    if (step.kind == Kind::Finish || step.kind == Kind::Abort) {
        record.outcome = step.kind == Kind::Finish ? Outcome::Finished : Outcome::Aborted;
        return true;
    }
    if (step.kind == Kind::Next)
        return goOn(id, record, record.current);
    if (step.kind == Kind::Lock)
        return lock(id, record, static_cast<MutexId>(step.argument));
    return delay(id, record, step);
}

/// Keeps the turn that the task has on `here`, unless it now belongs in another queue.
template <class Host, class Clock, class Lock>
inline bool Core<Host, Clock, Lock>::goOn(TaskId id, TaskRecord& record, Handler here)
{
    if (record.nextHandler() != here) [[unlikely]]
        return dispatch(id, record);
    record.current = here;
    return true;
}

template <class Host, class Clock, class Lock>
inline bool Core<Host, Clock, Lock>::park(TaskId id, TaskRecord& record, Step step)
{
    const Handler here = record.current;
    record.current = Handler::idle();
    if (const Signals early = record.kept & step.mask) {
        record.kept ^= early;
        record.awaited = early;
        return goOn(id, record, here);
    }
    record.awaited = step.mask;
    record.status = Status::Waiting;
    if (step.kind == Step::Kind::Sleep) {
        record.status = Status::Sleeping;
        m_host.onSleep(step.argument);
        m_host.timers().add({id, record.serial}, step.argument);
    }
    return false;
}

template <class Host, class Clock, class Lock>
bool Core<Host, Clock, Lock>::delay(TaskId id, TaskRecord& record, Step step)
{
    const Handler handler = record.nextHandler();
    if (handler.kind() != Handler::Kind::Engine || !m_host.engine(handler.index()).hasBudget()) {
        fault(id, "yieldFrames and yieldFor need an engine with a budget");
        return true;
    }
    EngineState& engine = m_host.engine(handler.index());
    record.current = handler;
    if (step.kind == Step::Kind::YieldFrames) {
        record.status = Status::Skipping;
        engine.skipping.add({id, record.serial}, engine.passes + step.argument);
    } else {
        record.status = Status::Pausing;
        engine.pausing.add({id, record.serial}, tickAfter(m_clock, Duration(step.argument)));
    }
    m_host.onQueued(handler);
    return false;
}

/// Sends a task that is in no queue to its next handler.
template <class Host, class Clock, class Lock>
inline bool Core<Host, Clock, Lock>::dispatch(TaskId id, TaskRecord& record)
{
    const Handler handler = record.nextHandler();
    if (!handler.isImmediate()) {
        enqueue(id, record, handler);
        return false;
    }
    record.current = handler;
    record.status = Status::Running;
    return true;
}

template <class Host, class Clock, class Lock>
inline bool Core<Host, Clock, Lock>::deliver(TaskId id, TaskRecord& record, Signals mask)
{
    const Signals waking = mask & record.waitMask();
    record.kept |= static_cast<Signals>(mask ^ waking);
    if (!waking)
        return false;
    if (record.status == Status::Sleeping)
        withdraw(record);
    record.awaited = waking;
    return dispatch(id, record);
}

template <class Host, class Clock, class Lock>
inline void Core<Host, Clock, Lock>::enqueue(TaskId id, TaskRecord& record, Handler handler)
{
    record.current = handler;
    record.status = Status::Queued;
    Lane& lane = laneOf(handler);
    lane.queue.push({id, record.serial}, static_cast<std::uint32_t>(lane.passes));
    m_host.onQueued(handler);
}

/// Takes a task out of whichever queue or timer holds it.
template <class Host, class Clock, class Lock>
void Core<Host, Clock, Lock>::withdraw(TaskRecord& record)
{
    ++record.serial;
    switch (record.status) {
    case Status::Queued: laneOf(record.current).queue.cancel(isLive()); break;
    case Status::Sleeping: m_host.timers().cancel(isLive()); break;
    case Status::Locking: m_host.mutex(record.awaitedMutex()).waiters.cancel(isLive()); break;
    case Status::Skipping: m_host.engine(record.current.index()).skipping.cancel(isLive()); break;
    case Status::Pausing: m_host.engine(record.current.index()).pausing.cancel(isLive()); break;
    default: break;
    }
}

} // namespace sandtable::scheduler
