#pragma once

#include "graph/compiled_graph.h"

namespace sandtable::graph {

/// The members that a step runs for. Steps with the same `group` must have the same `count`.
struct Each {
    std::uint32_t group = 0;
    std::uint32_t count = 0;
};

/// A step of a task graph. Its NodeId is its position in the list of steps.
struct Step {
    std::string name;
    std::vector<NodeId> after;
    /// Item i waits for item i of the steps in `after` that have the same group, and for the whole of the
    /// others.
    std::optional<Each> each;
};

/// Does the work of a task graph's steps, on the thread that executes it. A step without `each` has item 0.
/// Its functions may read the state, but not execute, halt or dirty it.
class TaskGraphHost
{
public:
    /// Returns Success, Failure, or Deferred to be asked again, with `starting` false, on each later
    /// execution.
    virtual Status run(NodeId step, std::uint32_t item, bool starting) = 0;
    /// Deferred work was dirtied or abandoned, and will not be asked again.
    virtual void halt(NodeId step, std::uint32_t item) = 0;

protected:
    ~TaskGraphHost() = default;
};

/// A graph whose steps each run once, over as many executions as they take, and again when dirtied: the
/// caching and pipeline strategies with a host for all nodes. It is immutable, so threads may share it, and
/// it runs on the caller without allocating. All run state is in stateSize() bytes, as for Context::state.
class TaskGraph
{
public:
    explicit TaskGraph(std::span<const Step> steps);

    /// The steps of a cycle, each before the next, or none. The edge that closes a cycle is not waited for.
    std::vector<NodeId> cycle() const;

    std::size_t stateSize() const { return m_graph->stateSize(); }

    /// Asks the deferred steps again and starts those whose parents have succeeded, always taking the one
    /// written first, until none is left. The result has Deferred until the graph has ended, and Failure
    /// while a step has failed, so see outcome(). With nothing to do it is Skip, unless a failure stands.
    Status execute(std::span<std::byte> state, TaskGraphHost& host) const;
    /// Halts every deferred step and item. To run the graph from the start, zero the state afterwards.
    void halt(std::span<std::byte> state, TaskGraphHost& host) const;
    /// The next execution halts whatever is deferred in this step and its descendants, and runs them again.
    void markDirty(std::span<std::byte> state, NodeId step) const { m_graph->request(state, step); }

    /// Whether the last execution left nothing deferred.
    static bool ended(std::span<const std::byte> state);
    static bool failed(std::span<const std::byte> state);
    /// Done turns to Cached once the graph is dirtied elsewhere, or is executed again after it has ended.
    NodeState state(std::span<const std::byte> state, NodeId step) const
    {
        return m_graph->state(state, step);
    }
    NodeState state(std::span<const std::byte> state, NodeId step, std::uint32_t item) const;

    /// For the names, edges and item counts.
    const CompiledGraph& graph() const { return *m_graph; }

private:
    std::shared_ptr<const CompiledGraph> m_graph;
};

} // namespace sandtable::graph
