#pragma once

// The part of Core that runs task mutexes.

#include "scheduler/core.h"

#include <utility>

namespace sandtable::scheduler {

template <class Host, class Clock, class Lock>
bool Core<Host, Clock, Lock>::lock(TaskId id, TaskRecord& record, MutexId mutex)
{
    MutexState& state = m_host.mutex(mutex);
    if (state.owner == id) {
        fault(id, "the task asked for a mutex that it owns");
        return true;
    }
    const Handler here = record.current;
    record.current = Handler::idle();
    if (!state.owner && state.waiters.empty()) {
        grant(id, record, mutex);
        return goOn(id, record, here);
    }
    record.status = Status::Locking;
    record.awaited = static_cast<std::uint32_t>(mutex);
    state.waiters.push({id, record.serial}, 0);
    return false;
}

template <class Host, class Clock, class Lock>
void Core<Host, Clock, Lock>::grant(TaskId id, TaskRecord& record, MutexId mutex)
{
    MutexState& state = m_host.mutex(mutex);
    state.owner = id;
    state.heldBefore = record.heldMutex;
    record.heldMutex = mutex;
    record.awaited = 0;
}

template <class Host, class Clock, class Lock>
bool Core<Host, Clock, Lock>::unlock(TaskId id, MutexId mutex)
{
    MutexState& state = m_host.mutex(mutex);
    if (!id || state.owner != id)
        return false;
    MutexId* held = &get(id).heldMutex;
    while (*held != mutex)
        held = &m_host.mutex(*held).heldBefore;
    *held = state.heldBefore;
    state.owner = {};
    state.heldBefore = MutexId::None;
    handOver(mutex);
    return true;
}

/// The outermost call runs the immediate waiters, since a long line of them would overflow the stack.
template <class Host, class Clock, class Lock>
void Core<Host, Clock, Lock>::handOver(MutexId mutex)
{
    const bool nested = std::exchange(m_host.mutex(mutex).handingOver, true);
    while (!m_host.mutex(mutex).owner && !m_host.mutex(mutex).waiters.empty()) {
        TaskQueue& waiters = m_host.mutex(mutex).waiters;
        const TaskId id = waiters.front().ticket.task;
        if (nested && get(id).nextHandler().isImmediate())
            return;
        waiters.pop(isLive());
        grant(id, get(id), mutex);
        if (dispatch(id, get(id)))
            driveAside(id);
    }
    m_host.mutex(mutex).handingOver = nested;
}

} // namespace sandtable::scheduler
