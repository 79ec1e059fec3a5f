#pragma once

#include "graph/walk.h"

// A traversal decides which tasks are offered to the visit strategy, and when:
//
//     template <class Scheduler> static Status execute(const Walk&);
namespace sandtable::graph {

/// Offers each task when its last parent arrives. Tasks that are passed by, and joins, never reach the
/// scheduler. `Rules` says whether a task that has settled arrives at its children, and whether the
/// counters re-arm themselves.
template <class Scheduler, class Rules, class Walk>
class Flow
{
public:
    explicit Flow(const Walk& walk) : m_walk(walk), m_concurrent(!Scheduler::staysOnCaller(walk.frame())) {}

    /// Offers a task that waits for no parent, before finish().
    void start(TaskId task)
    {
        TaskSet ready = m_walk.graph().ready(m_walk.frame().state);
        const auto schedule = [&](TaskId next) { ready.insert(next); };
        if (offer(task, schedule))
            arrive(task, schedule);
    }

    /// Runs until nothing is ready, and returns the statuses of the tasks that were offered, combined.
    Status finish()
    {
        Scheduler::run(m_walk.frame(), [this](TaskId task, const auto& schedule) {
            m_walk.run(task);
            arrive(task, schedule);
        });
        return Status(m_status.load(std::memory_order_relaxed));
    }

private:
    /// Returns whether the task has settled on the spot.
    bool offer(TaskId id, const auto& schedule)
    {
        if (m_walk.tryPass(id, m_walk.upstream(id)))
            return true;
        const Task& task = m_walk.task(id);
        if (task.definition || task.nested) {
            schedule(id);
            return false;
        }
        m_walk.run(id);
        return true;
    }

    void arrive(TaskId settled, const auto& schedule)
    {
        auto stack = m_walk.stack();
        for (TaskId task = settled;; task = stack.pop()) {
            const NodeData& data = m_walk.data(task);
            include(data.state == NodeState::Cached ? Status::Skip : data.status);
            if (Rules::arrives(m_walk, task, m_concurrent)) {
                for (const TaskId child : m_walk.graph().children(task)) {
                    if (isLastArrival(child) && offer(child, schedule))
                        stack.push(child);
                }
            }
            if (stack.empty())
                return;
        }
    }

    bool isLastArrival(TaskId child) const
    {
        const std::size_t parents = m_walk.graph().parents(child).size();
        std::uint32_t& arrived = m_walk.data(child).arrived;
        const std::uint32_t count = m_concurrent && parents > 1
                                        ? std::atomic_ref(arrived).fetch_add(1, std::memory_order_acq_rel) + 1
                                        : ++arrived;
        if (Rules::rearms && count == parents)
            arrived = 0;
        return count == parents;
    }

    // Reading first keeps the line shared between cores, as the flags seldom change.
    void include(Status status)
    {
        const auto bits = std::uint8_t(status);
        const std::uint8_t known = m_status.load(std::memory_order_relaxed);
        if (!m_concurrent)
            m_status.store(known | bits, std::memory_order_relaxed);
        else if ((known & bits) != bits)
            m_status.fetch_or(bits, std::memory_order_relaxed);
    }

    const Walk& m_walk;
    const bool m_concurrent;
    std::atomic<std::uint8_t> m_status = 0;
};

/// Offers every task on every execution. On one thread that is a loop over a flat array.
struct FullTraversal {
    static constexpr bool rearms = true;
    static bool arrives(const auto&, TaskId, bool) { return true; }

    template <class Scheduler, class Walk>
    static Status execute(const Walk& walk)
    {
        if (!Scheduler::staysOnCaller(walk.frame()))
            return executeConcurrently<Scheduler>(walk);

        Status all = Status::Unknown;
        for (const TaskId task : walk.graph().order()) {
            // Until something has failed or been deferred, no parent can hold a task back.
            const bool troubled = has(all, Status::Failure | Status::Deferred);
            if (walk.tryPass(task, troubled ? walk.upstream(task) : Status::Unknown)) [[unlikely]]
                all |= walk.data(task).state == NodeState::Cached ? Status::Skip : walk.data(task).status;
            else
                all |= walk.run(task);
        }
        return all;
    }

private:
    template <class Scheduler, class Walk>
    [[gnu::noinline]] static Status executeConcurrently(Walk walk)
    {
        Flow<Scheduler, FullTraversal, Walk> flow(walk);
        for (const TaskId root : walk.graph().roots())
            flow.start(root);
        return flow.finish();
    }
};

/// Offers only the tasks that are new, deferred or requested, and their descendants, so the cost follows the
/// dirty part. A task's count of arrivals lasts from one execution to the next.
struct DirtyTraversal {
    static constexpr bool rearms = false;

    static bool arrives(const auto& walk, TaskId task, bool concurrent)
    {
        const NodeData& data = walk.data(task);
        if (data.state == NodeState::Failed)
            std::atomic_ref(walk.graphData().failures).fetch_add(1, std::memory_order_relaxed);
        if (!has(data.status, Status::Deferred))
            return true;
        TaskSet pending = walk.graph().pending(walk.frame().state);
        concurrent ? pending.insertConcurrently(task) : pending.insert(task);
        return false;
    }

    template <class Scheduler, class Walk>
    static Status execute(const Walk& walk)
    {
        GraphData& graph = walk.graphData();
        TaskSet pending = walk.graph().pending(walk.frame().state);
        if (graph.round == 0) {
            for (const TaskId root : walk.graph().roots())
                pending.insert(root);
        }

        bool requested = false;
        pending.forEach([&](TaskId task) {
            const NodeData& data = walk.data(task);
            if (data.dirty || (data.dirtyInside && data.state != NodeState::Deferred)) {
                requested = true;
                reopen(walk, task);
            }
        });
        if (requested || !has(graph.status, Status::Deferred))
            graph.round = std::max(graph.round + 1, 1u);

        // Those that now wait for a parent are offered when it arrives. They must go before anything does.
        pending.forEach([&](TaskId task) {
            if (walk.data(task).arrived != walk.graph().parents(task).size())
                pending.erase(task);
        });
        Flow<Scheduler, DirtyTraversal, Walk> flow(walk);
        pending.forEach([&](TaskId task) {
            pending.erase(task);
            flow.start(task);
        });
        const Status status = flow.finish();
        return graph.failures > 0 ? status | Status::Failure : status;
    }

private:
    /// Puts a task and its descendants back to waiting, and takes back their arrivals.
    static void reopen(const auto& walk, TaskId first)
    {
        auto stack = walk.stack();
        const auto reopenOne = [&](TaskId task) {
            walk.abandon(task);
            NodeState& state = walk.data(task).state;
            if (state == NodeState::Waiting)
                return;
            if (state == NodeState::Failed)
                --walk.graphData().failures;
            state = NodeState::Waiting;
            stack.push(task);
        };
        reopenOne(first);
        while (!stack.empty()) {
            for (const TaskId child : walk.graph().children(stack.pop())) {
                --walk.data(child).arrived;
                reopenOne(child);
            }
        }
    }
};

} // namespace sandtable::graph
