#pragma once

// The part of Core that runs engines, pool queues and timers.

#include "scheduler/core.h"

namespace sandtable::scheduler {

template <class Host, class Clock, class Lock>
inline bool Core<Host, Clock, Lock>::runEngine(std::uint32_t index)
{
    EngineState& engine = m_host.engine(index);
    const auto requeue = [&](TaskId id) { enqueue(id, get(id), Handler::engine(index)); };
    if (!engine.skipping.empty())
        engine.skipping.expire(engine.passes + 1, isLive(), requeue);
    if (!engine.pausing.empty())
        engine.pausing.expire(m_clock.now().count(), isLive(), requeue);
    beginPass(engine);
    engine.used = {};

    // A budget may be set in mid-pass. On a real clock it then counts from that moment.
    bool timed = false;
    Duration start{};
    do {
        if (!timed && (Clock::isFreeToRead || engine.hasBudget())) {
            timed = true;
            start = m_clock.now();
        }
        if (!runTurnOfPass(engine))
            break;
        if (timed)
            engine.used = m_clock.now() - start;
    } while (engine.used < engine.budget);
    return engine.hasWork();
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
            kill(engine.queue.front(isLive()).ticket.task);
    }
}

template <class Host, class Clock, class Lock>
bool Core<Host, Clock, Lock>::runPoolTurn(std::uint32_t index)
{
    PoolState& pool = m_host.pool(index);
    if (!pool.canStartTurn())
        return false;
    ++pool.running;
    drive(claimFirst(pool.queue));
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
            drive(id);
    });
}

template <class Host, class Clock, class Lock>
inline void Core<Host, Clock, Lock>::beginPass(Lane& lane)
{
    ++lane.passes;
    lane.ran.clear();
}

/// Returns false when no task is left from before this pass began.
template <class Host, class Clock, class Lock>
inline bool Core<Host, Clock, Lock>::runTurnOfPass(Lane& lane)
{
    if (lane.queue.empty() || lane.passesPutOff(lane.queue.front(isLive())) == 0)
        return false;
    const TaskId id = claimFirst(lane.queue);
    lane.ran.push_back(id);
    drive(id);
    return true;
}

template <class Host, class Clock, class Lock>
inline TaskId Core<Host, Clock, Lock>::claimFirst(TaskQueue& queue)
{
    const TaskId id = queue.front(isLive()).ticket.task;
    queue.pop();
    get(id).status = Status::Running;
    return id;
}

} // namespace sandtable::scheduler
