#pragma once

// The part of Core that runs engines, pool queues and timers.

#include "scheduler/core.h"

namespace sandtable::scheduler {

template <class Host, class Clock, class Lock>
inline bool Core<Host, Clock, Lock>::runEngine(std::uint32_t index)
{
    EngineState& engine = m_host.engine(index);
    if (engine.hasDelayed()) [[unlikely]]
        requeueDelayed(engine);
    beginPass(engine);
    engine.used = {};

    if (Clock::isFreeToRead || engine.hasBudget()) {
        spendBudget(engine);
    } else {
        // A real clock costs more to read than a turn does. A budget set in mid-pass may be spent already.
        while (runTurnOfPass(engine) && !engine.hasBudget()) {
        }
    }
    return engine.hasWork();
}

template <class Host, class Clock, class Lock>
void Core<Host, Clock, Lock>::spendBudget(EngineState& engine)
{
    const Duration start = m_clock.now();
    while (runTurnOfPass(engine)) {
        engine.used = m_clock.now() - start;
        if (engine.used >= engine.budget)
            break;
    }
}

template <class Host, class Clock, class Lock>
void Core<Host, Clock, Lock>::requeueDelayed(EngineState& engine)
{
    const auto requeue = [&](TaskId id) { enqueue(id, get(id), get(id).current); };
    engine.skipping.expire(engine.passes + 1, isLive(), requeue);
    engine.pausing.expire(m_clock.now().count(), isLive(), requeue);
}

template <class Host, class Clock, class Lock>
void Core<Host, Clock, Lock>::flush(std::uint32_t index)
{
    EngineState& engine = m_host.engine(index);
    // Killing the owner of a mutex can bring the next owner here.
    while (engine.hasWork()) {
        for (const Timers* timers : {&engine.skipping, &engine.pausing})
            forEachTimer(*timers, [&](const Timer& timer) { kill(timer.ticket.task); });
        while (!engine.queue.empty())
            kill(engine.queue.front().ticket.task);
    }
}

template <class Host, class Clock, class Lock>
bool Core<Host, Clock, Lock>::runPoolTurn(std::uint32_t index)
{
    PoolState& pool = m_host.pool(index);
    if (!pool.canStartTurn())
        return false;
    ++pool.running;
    runFirst(pool.queue, pool.queue.front().ticket.task);
    --pool.running;
    return true;
}

template <class Host, class Clock, class Lock>
bool Core<Host, Clock, Lock>::runPoolPass(std::uint32_t index, std::uint32_t threads)
{
    PoolState& pool = m_host.pool(index);
    beginPass(pool);
    // The turns of a pass count as simultaneous, so each keeps its place to the end.
    while (pool.running < threads && pool.canStartTurn() && runTurnOfPass(pool))
        ++pool.running;
    pool.running = 0;
    return !pool.queue.empty();
}

template <class Host, class Clock, class Lock>
inline void Core<Host, Clock, Lock>::wakeSleepers(Tick now)
{
    m_host.timers().expire(now, isLive(), [&](TaskId id) {
        TaskRecord& record = get(id);
        record.awaited = 0;
        if (dispatch(id, record))
            drive(id, record);
    });
}

template <class Host, class Clock, class Lock>
inline void Core<Host, Clock, Lock>::beginPass(Lane& lane)
{
    ++lane.passes;
    if (Host::listsTurns)
        lane.ran.clear();
}

/// Returns false when no task is left from before this pass began.
template <class Host, class Clock, class Lock>
inline bool Core<Host, Clock, Lock>::runTurnOfPass(Lane& lane)
{
    if (lane.queue.empty())
        return false;
    const QueueEntry& first = lane.queue.front();
    if (lane.passesPutOff(first) == 0)
        return false;
    const TaskId id = first.ticket.task;
    if (Host::listsTurns)
        lane.ran.emplace_back() = id;
    runFirst(lane.queue, id);
    return true;
}

template <class Host, class Clock, class Lock>
inline void Core<Host, Clock, Lock>::runFirst(TaskQueue& queue, TaskId id)
{
    queue.pop(isLive());
    TaskRecord& record = get(id);
    record.status = Status::Running;
    drive(id, record);
}

} // namespace sandtable::scheduler
