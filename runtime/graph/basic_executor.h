#pragma once

#include "graph/schedulers.h"
#include "graph/traversals.h"
#include "graph/visits.h"

namespace sandtable::graph {

/// An executor made of four parts, each of which can be replaced. Their contracts are in visits.h,
/// node_data.h, schedulers.h and traversals.h.
template <class Visit = DefaultVisit, class Data = NodeData, class Scheduler = ParallelScheduler,
          class Traversal = FullTraversal>
class BasicExecutor final : public Executor
{
    static_assert(std::is_base_of_v<NodeData, Data> && std::is_trivially_copyable_v<Data> &&
                  alignof(Data) <= 8);

public:
    std::size_t dataSize() const override { return sizeof(Data); }

    Status execute(const Frame& frame) const override
    {
        Status status = frame.context.observer || frame.gate
                            ? executeAttended(frame)
                            : Traversal::template execute<Scheduler>(Walk<Visit, Data, false>(frame));
        if (!has(status, Status::Success | Status::Failure | Status::Deferred))
            status = frame.graph.tasks().empty() ? Status::Success : Status::Skip;
        return CompiledGraph::graphData(frame.state).status = status;
    }

private:
    [[gnu::noinline]] static Status executeAttended(const Frame& frame)
    {
        return Traversal::template execute<Scheduler>(Walk<Visit, Data, true>(frame));
    }
};

} // namespace sandtable::graph
