#include "graph/compiled_graph.h"

#include "graph/gate.h"
#include "graph/threads.h"

#include <algorithm>

namespace sandtable::graph {
namespace {

/// The slot of a nested graph that a slot of the outer graph stands for.
Slot slotWithin(const Task& holder, Slot slot)
{
    return Slot(toIndex(slot) - holder.slot - 1);
}

} // namespace

unsigned Call::thread() const
{
    return m_frame.context.threads ? m_frame.context.threads->currentIndex() : 0;
}

Status CompiledGraph::execute(const Context& context) const
{
    assert(context.state.size() >= m_stateSize && std::uintptr_t(context.state.data()) % 8 == 0);
    if (!context.threads || !(m_hasSerial || m_hasIsolated))
        return m_executor.execute({context, *this, context.state.data()});

    const auto locks = std::make_unique<GateLocks>();
    const Gate gate{&locks->serial, m_hasIsolated ? &locks->isolation : nullptr};
    return m_executor.execute({context, *this, context.state.data(), 0, &gate});
}

void CompiledGraph::halt(const Context& context) const
{
    const Frame frame{context, *this, context.state.data()};
    for (TaskId task = 0; task < m_tasks.size(); ++task)
        abandon(frame, task);
}

void CompiledGraph::abandon(const Frame& frame, TaskId id) const
{
    NodeState& state = data(frame.state, id).state;
    if (state != NodeState::Deferred)
        return;
    state = NodeState::Waiting;
    const Task& task = m_tasks[id];
    if (task.nested) {
        const Frame inner = nestedFrame(frame, task);
        for (TaskId innerTask = 0; innerTask < task.nested->m_tasks.size(); ++innerTask)
            task.nested->abandon(inner, innerTask);
    } else if (task.definition->halt) {
        task.definition->halt(Call(frame, task, false));
    }
}

void CompiledGraph::requestTask(std::byte* state, TaskId task) const
{
    data(state, task).dirty = true;
    pending(state).insert(task);
}

void CompiledGraph::requestAll(std::byte* state) const
{
    for (TaskId task = 0; task < m_tasks.size(); ++task) {
        requestTask(state, task);
        if (m_tasks[task].nested)
            m_tasks[task].nested->requestAll(state + m_tasks[task].stateOffset);
    }
}

void CompiledGraph::request(std::span<std::byte> state, NodeId id) const
{
    const CompiledNode& node = m_nodes[toIndex(id)];
    for (TaskId task = node.firstTask; task <= node.lastTask; ++task)
        requestTask(state.data(), task);
}

void CompiledGraph::request(std::span<std::byte> state, Slot slot) const
{
    const TaskId id = taskAt(slot);
    const Task& task = m_tasks[id];
    if (task.slot != toIndex(slot)) {
        data(state.data(), id).dirtyInside = true;
        pending(state.data()).insert(id);
        task.nested->request(state.subspan(task.stateOffset), slotWithin(task, slot));
    } else if (id == m_nodes[toIndex(task.node)].lastTask) {
        request(state, task.node);
    } else {
        requestTask(state.data(), id);
    }
}

Status CompiledGraph::status(std::span<const std::byte> state)
{
    return reinterpret_cast<const GraphData*>(state.data())->status;
}

NodeState CompiledGraph::taskState(std::span<const std::byte> state, TaskId task) const
{
    const auto& graph = *reinterpret_cast<const GraphData*>(state.data());
    const auto& node = *reinterpret_cast<const NodeData*>(state.data() + dataOffset(task));
    return node.state == NodeState::Done && node.round != graph.round ? NodeState::Cached : node.state;
}

NodeState CompiledGraph::state(std::span<const std::byte> state, NodeId id) const
{
    const CompiledNode& node = m_nodes[toIndex(id)];
    NodeState whole = taskState(state, node.lastTask);
    for (TaskId task = node.firstTask; task < node.lastTask; ++task) {
        const NodeState item = taskState(state, task);
        if (item == NodeState::Deferred)
            return item;
        if (item == NodeState::Failed)
            whole = item;
    }
    return whole;
}

NodeState CompiledGraph::state(std::span<const std::byte> bytes, Slot slot) const
{
    const TaskId id = taskAt(slot);
    const Task& task = m_tasks[id];
    const NodeState own =
        id == m_nodes[toIndex(task.node)].lastTask ? state(bytes, task.node) : taskState(bytes, id);
    if (task.slot == toIndex(slot))
        return own;

    // A graph that was not entered still holds the states of its last execution.
    if (own == NodeState::Waiting)
        return own;
    const NodeState inner = task.nested->state(bytes.subspan(task.stateOffset), slotWithin(task, slot));
    if (has(reinterpret_cast<const NodeData*>(bytes.data() + dataOffset(id))->status, Status::Failure) &&
        own == NodeState::Skipped)
        return own;
    return own == NodeState::Cached && inner == NodeState::Done ? own : inner;
}

TaskId CompiledGraph::taskAt(Slot slot) const
{
    assert(toIndex(slot) < m_slotCount);
    return TaskId(std::ranges::upper_bound(m_tasks, toIndex(slot), {}, &Task::slot) - m_tasks.begin() - 1);
}

Slot CompiledGraph::slot(std::initializer_list<NodeId> path) const
{
    assert(path.size() > 0);
    const CompiledGraph* graph = this;
    std::uint32_t next = 0;
    for (const NodeId node : path) {
        assert(graph && toIndex(node) < graph->m_nodes.size());
        const Task& task = graph->m_tasks[graph->m_nodes[toIndex(node)].lastTask];
        next += task.slot + 1;
        graph = task.nested;
    }
    return Slot(next - 1);
}

Slot CompiledGraph::itemSlot(NodeId id, std::uint32_t item) const
{
    const CompiledNode& node = m_nodes[toIndex(id)];
    assert(item < node.itemCount.value_or(1));
    return Slot(m_tasks[node.firstTask + item].slot);
}

std::vector<SlotInfo> CompiledGraph::outline() const
{
    std::vector<SlotInfo> outline;
    appendOutline(outline, std::nullopt);
    return outline;
}

void CompiledGraph::appendOutline(std::vector<SlotInfo>& outline, std::optional<Slot> holder) const
{
    const std::size_t first = outline.size();
    for (TaskId id = 0; id < m_tasks.size(); ++id) {
        const Task& task = m_tasks[id];
        const CompiledNode& node = m_nodes[toIndex(task.node)];
        SlotInfo info{node.name, task.node, std::nullopt, task.phase, holder, task.nested != nullptr};
        if (id != node.lastTask && task.phase.value_or(Phase::During) == Phase::During)
            info.item = task.item;
        for (const TaskId parent : parents(id))
            info.parents.push_back(Slot(first + m_tasks[parent].slot));
        outline.push_back(std::move(info));
        if (task.nested)
            task.nested->appendOutline(outline, Slot(first + task.slot));
    }
}

} // namespace sandtable::graph
