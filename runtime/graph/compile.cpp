#include "graph/compiled_graph.h"

#include <algorithm>
#include <numeric>

namespace sandtable::graph {
namespace {

constexpr std::size_t alignedTo8(std::size_t size)
{
    return (size + 7) / 8 * 8;
}

/// Turns nodes into tasks, and the edges between nodes into edges between tasks.
class Expansion
{
public:
    Expansion(std::span<const Node> nodes, std::span<const Edge> edges, std::span<CompiledNode> compiled)
        : m_nodes(nodes), m_compiled(compiled), m_inputs(nodes.size())
    {
        const std::vector<bool> back = findBackEdges(nodes.size(), edges);
        for (std::size_t i = 0; i < edges.size(); ++i) {
            if (back[i])
                continue;
            const Edge& edge = edges[i];
            assert(!edge.piped || (nodes[toIndex(edge.from)].items && nodes[toIndex(edge.to)].items));
            Inputs& inputs = m_inputs[toIndex(edge.to)];
            (edge.piped ? inputs.piped : inputs.whole).push_back(&compiled[toIndex(edge.from)]);
        }
        for (const NodeId node : topologicalOrder(nodes.size(), edges))
            countItems(toIndex(node));
        numberTasks();
        for (std::uint32_t node = 0; node < nodes.size(); ++node)
            expand(node);
    }

    std::vector<Task> tasks;
    std::vector<Edge> taskEdges; ///< A task's sources come before its other parents.

private:
    struct Inputs {
        std::vector<const CompiledNode*> whole;
        std::vector<const CompiledNode*> piped;
        std::uint32_t items = 0;
    };

    bool generates(std::size_t node) const
    {
        return m_nodes[node].items && m_nodes[node].definition && m_nodes[node].definition->generate;
    }

    void countItems(std::size_t node)
    {
        Inputs& inputs = m_inputs[node];
        for (const CompiledNode* parent : inputs.piped)
            inputs.items = std::max(inputs.items, *parent->itemCount);
        if (const auto& items = m_nodes[node].items)
            m_compiled[node].itemCount = inputs.items * items->during + items->before + items->after;
    }

    void numberTasks()
    {
        TaskId next = 0;
        for (std::size_t node = 0; node < m_nodes.size(); ++node) {
            m_compiled[node].firstTask = next;
            next += m_compiled[node].itemCount.value_or(0) + (generates(node) ? m_inputs[node].items + 2 : 0);
            m_compiled[node].lastTask = next++;
        }
        tasks.resize(next);
    }

    void link(TaskId from, TaskId to) { taskEdges.push_back({NodeId(from), NodeId(to)}); }

    void linkWhole(std::span<const CompiledNode* const> parents, TaskId to)
    {
        for (const CompiledNode* parent : parents)
            link(parent->lastTask, to);
    }

    void linkSource(TaskId from, TaskId to)
    {
        link(from, to);
        ++tasks[to].sources;
    }

    /// Makes a task wait for its phase: for one upstream item, for them all, or only for the node's start.
    void linkPhase(const Inputs& inputs, Phase phase, std::uint32_t upstreamItem, TaskId to)
    {
        if (phase == Phase::During) {
            for (const CompiledNode* parent : inputs.piped) {
                if (upstreamItem < *parent->itemCount)
                    linkSource(parent->firstTask + upstreamItem, to);
            }
        } else if (phase == Phase::After) {
            linkWhole(inputs.piped, to);
        }
        linkWhole(inputs.whole, to);
    }

    void setWork(TaskId id, std::uint32_t node, std::uint32_t item)
    {
        Task& task = tasks[id];
        task.definition = m_compiled[node].definition.get();
        task.nested = m_compiled[node].nested.get();
        task.item = item;
        if (task.definition || task.nested)
            task.scheduling = m_nodes[node].scheduling;
    }

    void expand(std::uint32_t node)
    {
        const CompiledNode& compiled = m_compiled[node];
        const Inputs& inputs = m_inputs[node];
        for (TaskId task = compiled.firstTask; task <= compiled.lastTask; ++task)
            tasks[task].node = NodeId(node);
        linkPhase(inputs, Phase::After, 0, compiled.lastTask);
        if (!compiled.itemCount) {
            setWork(compiled.lastTask, node, 0);
            return;
        }

        // After the items come the calls of `generate`: one for each upstream item, then before, then after.
        const TaskId firstCall = compiled.firstTask + *compiled.itemCount;
        const TaskId beforeCall = firstCall + inputs.items;
        const TaskId afterCall = beforeCall + 1;
        TaskId item = compiled.firstTask;
        const auto addItems = [&](Phase phase, std::uint32_t upstreamItem, TaskId call, std::uint32_t count) {
            if (generates(node)) {
                setWork(call, node, upstreamItem);
                tasks[call].phase = phase;
                linkPhase(inputs, phase, upstreamItem, call);
                if (phase != Phase::Before)
                    link(beforeCall, call);
                link(call, phase == Phase::During ? afterCall : compiled.lastTask);
            }
            for (std::uint32_t ordinal = 0; ordinal < count; ++ordinal, ++item) {
                setWork(item, node, item - compiled.firstTask);
                if (generates(node)) {
                    tasks[item].ordinal = ordinal;
                    linkSource(call, item);
                } else {
                    linkPhase(inputs, phase, upstreamItem, item);
                }
                link(item, compiled.lastTask);
            }
        };
        const Items& items = *m_nodes[node].items;
        for (std::uint32_t upstream = 0; upstream < inputs.items; ++upstream)
            addItems(Phase::During, upstream, firstCall + upstream, items.during);
        addItems(Phase::Before, 0, beforeCall, items.before);
        addItems(Phase::After, 0, afterCall, items.after);
    }

    std::span<const Node> m_nodes;
    std::span<CompiledNode> m_compiled;
    std::vector<Inputs> m_inputs;
};

} // namespace

CompiledGraph::Adjacency::Adjacency(std::size_t count, std::span<const Edge> edges, NodeId Edge::* owner,
                                    NodeId Edge::* member)
    : starts(count + 1), tasks(edges.size())
{
    for (const Edge& edge : edges)
        ++starts[toIndex(edge.*owner) + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<std::uint32_t> next = starts;
    for (const Edge& edge : edges)
        tasks[next[toIndex(edge.*owner)]++] = toIndex(edge.*member);
}

CompiledGraph::CompiledGraph(const Executor& executor, std::span<const Node> nodes,
                             std::span<const std::shared_ptr<const CompiledGraph>> nested,
                             std::span<const Edge> edges)
    : m_executor(executor), m_edges(edges.begin(), edges.end()), m_dataSize(executor.dataSize())
{
    for (std::size_t i = 0; i < nodes.size(); ++i)
        m_nodes.push_back({nodes[i].name, nodes[i].definition, nested[i], nodes[i].index});

    Expansion expansion(nodes, edges, m_nodes);
    m_tasks = std::move(expansion.tasks);
    m_parents = {m_tasks.size(), expansion.taskEdges, &Edge::to, &Edge::from};
    m_children = {m_tasks.size(), expansion.taskEdges, &Edge::from, &Edge::to};
    for (const NodeId id : topologicalOrder(m_tasks.size(), expansion.taskEdges)) {
        const TaskId task = toIndex(id);
        if (!m_order.empty() && std::ranges::count(parents(task), m_order.back()) == 0)
            m_isChain = false;
        if (parents(task).empty())
            m_roots.push_back(task);
        m_order.push_back(task);
    }
    layOut();
}

void CompiledGraph::layOut()
{
    m_pendingOffset = alignedTo8(dataOffset(TaskId(m_tasks.size())));
    m_readyOffset = m_pendingOffset + TaskSet::byteSize(m_tasks.size());
    m_stateSize = m_readyOffset + TaskSet::byteSize(m_tasks.size());
    for (Task& task : m_tasks) {
        task.slot = m_slotCount++;
        task.stateOffset = m_stateSize;
        m_hasSerial |= task.scheduling == Scheduling::Serial;
        m_hasIsolated |= task.scheduling == Scheduling::Isolated;
        if (task.nested) {
            m_slotCount += task.nested->m_slotCount;
            m_stateSize += task.nested->m_stateSize;
            m_hasSerial |= task.nested->m_hasSerial;
            m_hasIsolated |= task.nested->m_hasIsolated;
        } else if (task.definition && !task.phase) {
            m_stateSize += alignedTo8(task.definition->stateSize);
        }
    }
}

} // namespace sandtable::graph
