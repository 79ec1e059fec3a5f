#pragma once

#include "graph/graph.h"
#include "graph/task_set.h"

#include <cassert>
#include <type_traits>

namespace sandtable::graph {

/// One thing to run. A node without items is one task. A node with items is a task for each item and for
/// each call of its `generate`, and a last one that joins them.
struct Task {
    const Definition* definition = nullptr; ///< Null for a join or a nested graph.
    const CompiledGraph* nested = nullptr;
    std::size_t stateOffset = 0;
    NodeId node{};
    std::uint32_t item = 0;
    std::uint32_t slot = 0;     ///< Within its own graph. A nested graph's slots follow its holder's.
    std::uint32_t sources = 0;  ///< How many of its first parents decide whether it is generated.
    std::uint32_t ordinal = 0;  ///< It is generated if one of those generated more than this many.
    std::optional<Phase> phase; ///< Set for a call of `generate`.
    Scheduling scheduling = Scheduling::Inline;
};

/// A node as it was compiled.
struct CompiledNode {
    std::string name;
    std::shared_ptr<const Definition> definition;
    std::shared_ptr<const CompiledGraph> nested;
    std::uint32_t index = 0;
    std::optional<std::uint32_t> itemCount;
    TaskId firstTask = 0; ///< Its items come first.
    TaskId lastTask = 0;  ///< The task that stands for the whole node.
};

/// What a slot stands for, for drawing.
struct SlotInfo {
    std::string name;
    NodeId node{};                     ///< Within the graph that it belongs to.
    std::optional<std::uint32_t> item; ///< Set for an item, and for the `generate` call on an upstream item.
    std::optional<Phase> phase;        ///< Set for a call of `generate`.
    std::optional<Slot> holder;        ///< The node whose nested graph it belongs to.
    bool holdsGraph = false;
    std::vector<Slot> parents; ///< Without back edges.
};

/// A graph ready to run, from Graph::compile(). It is immutable: any number of threads may use it at once,
/// each with a context of its own.
class CompiledGraph
{
public:
    CompiledGraph(const Executor& executor, std::span<const Node> nodes,
                  std::span<const std::shared_ptr<const CompiledGraph>> nested, std::span<const Edge> edges);

    /// The size of Context::state: a multiple of 8.
    std::size_t stateSize() const { return m_stateSize; }

    /// Runs the graph once, and returns its nodes' statuses combined: Deferred while any has not ended,
    /// Failure if any has failed. An exception from a node comes out here; zero the state after one.
    Status execute(const Context& context) const;
    /// Halts whatever is deferred, once each. A later execution starts those nodes anew.
    void halt(const Context& context) const;

    /// Between executions, asks a caching graph to run a node (all its items) again, or whatever is in a
    /// slot. A deferred node is then halted and starts anew. The nodes that hold it run too.
    void request(std::span<std::byte> state, NodeId node) const;
    void request(std::span<std::byte> state, Slot slot) const;

    /// What the last execution returned, or Unknown before the first.
    static Status status(std::span<const std::byte> state);
    /// How things stand between executions. A node with items is deferred while any of them is.
    NodeState state(std::span<const std::byte> state, NodeId node) const;
    NodeState state(std::span<const std::byte> state, Slot slot) const;

    std::span<const CompiledNode> nodes() const { return m_nodes; }
    std::span<const Edge> edges() const { return m_edges; }
    std::uint32_t slotCount() const { return m_slotCount; }
    /// The slot of the last node of a path, on which each node before it holds the graph of the next.
    Slot slot(std::initializer_list<NodeId> path) const;
    Slot itemSlot(NodeId node, std::uint32_t item) const;
    /// Every slot, in order. A holder comes just before the nodes that it holds.
    std::vector<SlotInfo> outline() const;

    // The rest is for executors.

    const Executor& executor() const { return m_executor; }
    std::span<const Task> tasks() const { return m_tasks; }
    /// Every task after its parents, and otherwise in the order of adding.
    std::span<const TaskId> order() const { return m_order; }
    std::span<const TaskId> roots() const { return m_roots; }
    std::span<const TaskId> parents(TaskId task) const { return m_parents.of(task); }
    std::span<const TaskId> children(TaskId task) const { return m_children.of(task); }
    /// Whether no two tasks can ever be ready together.
    bool isChain() const { return m_isChain; }

    static GraphData& graphData(std::byte* state) { return *reinterpret_cast<GraphData*>(state); }
    NodeData& data(std::byte* state, TaskId task) const
    {
        return *reinterpret_cast<NodeData*>(state + dataOffset(task));
    }
    /// The tasks that are deferred or requested.
    TaskSet pending(std::byte* state) const { return {state + m_pendingOffset, m_tasks.size()}; }
    /// The tasks that wait for the scheduler. It is empty between executions.
    TaskSet ready(std::byte* state) const { return {state + m_readyOffset, m_tasks.size()}; }
    /// Halts the task if it is deferred, which leaves it waiting.
    void abandon(const Frame& frame, TaskId task) const;
    /// Requests every task, at any depth.
    void requestAll(std::byte* state) const;

private:
    /// A list of tasks for each task, end to end.
    struct Adjacency {
        std::vector<std::uint32_t> starts;
        std::vector<TaskId> tasks;

        Adjacency() = default;
        Adjacency(std::size_t count, std::span<const Edge> edges, NodeId Edge::* owner,
                  NodeId Edge::* member);
        std::span<const TaskId> of(TaskId task) const
        {
            return {tasks.data() + starts[task], tasks.data() + starts[task + 1]};
        }
    };

    std::size_t dataOffset(TaskId task) const { return sizeof(GraphData) + task * m_dataSize; }
    void layOut();
    TaskId taskAt(Slot slot) const;
    void requestTask(std::byte* state, TaskId task) const;
    NodeState taskState(std::span<const std::byte> state, TaskId task) const;
    void appendOutline(std::vector<SlotInfo>& outline, std::optional<Slot> holder) const;

    const Executor& m_executor;
    std::vector<Task> m_tasks;
    std::vector<TaskId> m_order;
    std::vector<TaskId> m_roots;
    Adjacency m_parents;
    Adjacency m_children;
    std::vector<CompiledNode> m_nodes;
    std::vector<Edge> m_edges;
    std::size_t m_dataSize;
    std::size_t m_pendingOffset = 0;
    std::size_t m_readyOffset = 0;
    std::size_t m_stateSize = 0;
    std::uint32_t m_slotCount = 0;
    bool m_isChain = true;
    bool m_hasSerial = false; ///< At any depth, as is the next.
    bool m_hasIsolated = false;
};

/// What a node's function is told. It is valid during the call, on the thread that makes it.
class Call
{
public:
    Call(const Frame& frame, const Task& task, bool starting)
        : m_frame(frame), m_task(task), m_starting(starting)
    {
    }

    /// Context::host, which must point to exactly this type.
    template <class Host>
    Host& host() const
    {
        return *static_cast<Host*>(m_frame.context.host);
    }

    NodeId node() const { return m_task.node; }
    std::uint32_t index() const { return m_frame.graph.nodes()[toIndex(m_task.node)].index; }
    std::uint32_t item() const { return m_task.item; }
    Slot slot() const { return Slot(m_frame.firstSlot + m_task.slot); }
    /// False when the node was deferred and is being asked again.
    bool starting() const { return m_starting; }
    /// Below Threads::count(), and 0 for the caller. Functions that run at once never share a number.
    unsigned thread() const;

    /// Definition::stateSize bytes that belong to this path and item in this context, aligned to 8.
    std::span<std::byte> state() const
    {
        return {m_frame.state + m_task.stateOffset, m_task.phase ? 0 : m_task.definition->stateSize};
    }

    template <class State>
    State& state() const
    {
        static_assert(std::is_trivially_copyable_v<State> && alignof(State) <= 8);
        assert(sizeof(State) <= state().size());
        return *reinterpret_cast<State*>(state().data());
    }

private:
    const Frame& m_frame;
    const Task& m_task;
    bool m_starting;
};

/// The frame of the graph that a task holds.
inline Frame nestedFrame(const Frame& frame, const Task& holder)
{
    return {frame.context, *holder.nested, frame.state + holder.stateOffset,
            frame.firstSlot + holder.slot + 1, frame.gate};
}

} // namespace sandtable::graph
