#pragma once

// The part of Core that ends tasks, and ties children to their parents.

#include "scheduler/core.h"

namespace sandtable::scheduler {

template <class Host, class Clock, class Lock>
bool Core<Host, Clock, Lock>::requestEnd(TaskId id, Outcome outcome)
{
    TaskRecord* record = findActive(id);
    if (!record || record->outcome != Outcome::None)
        return false;
    if (decide(*record, outcome))
        end(id);
    return true;
}

/// Sets an active task's outcome, if it has none. Whoever has claimed the task will act on that.
template <class Host, class Clock, class Lock>
bool Core<Host, Clock, Lock>::decide(TaskRecord& record, Outcome outcome)
{
    if (record.outcome == Outcome::None)
        record.outcome = outcome;
    if (record.status == Status::Running)
        return false;
    withdraw(record);
    record.status = Status::Running;
    return true;
}

/// Ends a claimed task that has an outcome, then drives whichever task that has claimed, and so on.
template <class Host, class Clock, class Lock>
void Core<Host, Clock, Lock>::end(TaskId id)
{
    do {
        if (const TaskRecord& record = get(id);
            record.firstChild != noIndex && record.outcome == Outcome::Aborted)
            abortChildren(id);
        id = conclude(id);
    } while (id && takeSteps(id, &get(id)));
}

/// Runs the hooks and the callback. Returns a task that this has claimed, if any, so that neither a task that
/// is run again nor a long line of ancestors deepens the stack.
template <class Host, class Clock, class Lock>
inline TaskId Core<Host, Clock, Lock>::conclude(TaskId id)
{
    const auto call = [&](auto taskCode) noexcept {
        TaskRecord& record = get(id);
        const Unlocked unlocked(m_lock);
        taskCode(record);
    };
    const Outcome outcome = get(id).outcome;
    if (outcome == Outcome::Aborted)
        call([&](TaskRecord& record) { m_host.onAbort(id, record); });
    call([&](TaskRecord& record) { m_host.onFinish(id, record); });

    TaskRecord* record = &get(id);
    if (record->heldMutex != MutexId::None || record->firstChild != noIndex) {
        dropTies(id);
        record = &get(id);
    }
    const TaskId parent = record->parent == noIndex ? TaskId{} : tellParent(*record);
    record->status = outcome == Outcome::Finished ? Status::Finished : Status::Aborted;
    record->current = Handler::idle();
    record->inCallback = 1;
    call([&](TaskRecord& ended) { m_host.callback(id, ended, outcome); });

    record = m_host.find(id);
    if (!record)
        return parent;
    record->inCallback = 0;
    if (!record->isActive()) {
        m_host.onRetired(id);
        return parent;
    }
    if (record->outcome == Outcome::None && !dispatch(id, *record))
        return parent;
    if (parent)
        driveAside(parent);
    return id;
}

/// Aborts the descendants of a claimed task, each before its parent.
template <class Host, class Clock, class Lock>
void Core<Host, Clock, Lock>::abortChildren(TaskId root)
{
    for (TaskId id = root;;) {
        const TaskRecord& record = get(id);
        if (record.firstChild != noIndex) {
            const TaskId child = m_host.idAt(record.firstChild);
            if (decide(get(child), Outcome::Aborted))
                id = child;
            else
                unlink(get(child));
        } else if (id == root) {
            return;
        } else {
            const TaskId parent = parentOf(record);
            if (const TaskId again = conclude(id))
                driveAside(again);
            id = parent;
        }
    }
}

template <class Host, class Clock, class Lock>
void Core<Host, Clock, Lock>::kill(TaskId id)
{
    TaskRecord* record = findActive(id);
    if (!record || !decide(*record, Outcome::Aborted))
        return;
    dropTies(id);
    record = &get(id);
    if (record->parent != noIndex)
        unlink(*record);
    record->status = Status::Killed;
    record->current = Handler::idle();
    m_host.onRetired(id);
}

/// Releases a claimed task's mutexes and children.
template <class Host, class Clock, class Lock>
void Core<Host, Clock, Lock>::dropTies(TaskId id)
{
    while (get(id).heldMutex != MutexId::None)
        unlock(id, get(id).heldMutex);
    for (const TaskRecord& record = get(id); record.firstChild != noIndex;)
        unlink(at(record.firstChild));
}

/// Returns the parent if this has claimed it.
template <class Host, class Clock, class Lock>
TaskId Core<Host, Clock, Lock>::tellParent(TaskRecord& record)
{
    const TaskId id = parentOf(record);
    unlink(record);
    bool claimed = false;
    if (record.outcome == Outcome::Finished || record.onAbort == OnChildAbort::SignalParent)
        claimed = deliver(id, get(id), record.parentSignals);
    else if (record.onAbort == OnChildAbort::AbortParent)
        claimed = decide(get(id), Outcome::Aborted);
    return claimed ? id : TaskId{};
}

template <class Host, class Clock, class Lock>
void Core<Host, Clock, Lock>::link(TaskId id, TaskRecord& record, Parent parent)
{
    TaskRecord& above = get(parent.task);
    record.parent = parent.task.index;
    record.parentSignals = parent.mask;
    record.onAbort = parent.onAbort;
    record.nextSibling = above.firstChild;
    if (above.firstChild != noIndex)
        at(above.firstChild).previousSibling = id.index;
    above.firstChild = id.index;
}

template <class Host, class Clock, class Lock>
void Core<Host, Clock, Lock>::unlink(TaskRecord& record)
{
    if (record.previousSibling == noIndex)
        at(record.parent).firstChild = record.nextSibling;
    else
        at(record.previousSibling).nextSibling = record.nextSibling;
    if (record.nextSibling != noIndex)
        at(record.nextSibling).previousSibling = record.previousSibling;
    record.parent = record.nextSibling = record.previousSibling = noIndex;
}

} // namespace sandtable::scheduler
