#pragma once

#include "graph/walk.h"

#include <algorithm>

// A visit strategy decides what becomes of a task whose parents have all ended without failing:
//
//     static bool tryPass(const Walk&, TaskId);    // Calls Walk::pass() and returns true, if it is not to
//     run. static Status run(const Walk&, TaskId, Work); // Calls work(), with whatever belongs around that.
namespace sandtable::graph {

/// Runs every task that it is offered.
struct DefaultVisit {
    static bool tryPass(const auto&, TaskId) { return false; }
    static Status run(const auto&, TaskId, auto work) { return work(); }
};

/// Runs a task only if it has no result of its own yet, was requested, or has a parent that computed.
struct CachingVisit {
    static bool tryPass(const auto& walk, TaskId task)
    {
        const NodeData& data = walk.data(task);
        const Status last = data.status;
        const bool blocked = has(last, Status::Failure) && has(last, Status::Skip);
        const bool ended = has(last, Status::Success | Status::Failure | Status::Skip);
        if (data.dirty || data.dirtyInside || !ended || blocked)
            return false;
        walk.pass(task, last, has(last, Status::Success) ? NodeState::Cached : stateAfter(last));
        return true;
    }

    static Status run(const auto& walk, TaskId id, auto work)
    {
        NodeData& data = walk.data(id);
        if (const Task& task = walk.task(id); data.dirty) {
            walk.abandon(id);
            if (task.nested)
                task.nested->requestAll(walk.frame().state + task.stateOffset);
        }
        // Work that was deferred may have computed on an earlier execution.
        const bool resumed = data.state == NodeState::Deferred;
        data.dirty = data.dirtyInside = false;
        data.round = walk.graphData().round;
        const Status status = work();
        if (has(status, Status::Success) || (resumed && has(status, Status::Skip))) {
            for (const TaskId child : walk.graph().children(id))
                std::atomic_ref(walk.data(child).dirty).store(true, std::memory_order_relaxed);
        }
        return status;
    }
};

/// The per-node data of PipelineVisit.
struct PipelineData : NodeData {
    std::uint32_t generated; ///< What a call of `generate` returned. For an item, 1 if it exists.
};

/// Calls the stages' `generate`, passes by the items that were not generated, and leaves the rest to `Inner`.
template <class Inner>
struct PipelineVisit {
    static bool tryPass(const auto& walk, TaskId id)
    {
        const Task& task = walk.task(id);
        const auto generatedIt = [&](TaskId source) { return walk.data(source).generated > task.ordinal; };
        if (task.sources == 0 ||
            std::ranges::any_of(walk.graph().parents(id).first(task.sources), generatedIt))
            return Inner::tryPass(walk, id);
        walk.data(id).generated = 0;
        walk.pass(id, Status::Skip, NodeState::Skipped);
        return true;
    }

    static Status run(const auto& walk, TaskId id, auto work)
    {
        return Inner::run(walk, id, [&] {
            const Task& task = walk.task(id);
            walk.data(id).generated =
                task.phase ? task.definition->generate(Call(walk.frame(), task, true), *task.phase) : 1;
            return work();
        });
    }
};

} // namespace sandtable::graph
