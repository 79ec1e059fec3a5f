#include "graph/task_graph.h"

#include <algorithm>

namespace sandtable::graph {

TaskGraph::TaskGraph(std::span<const Step> steps)
{
    const auto askHost = std::make_shared<Definition>(
        Definition{[](const Call& call) {
                       return call.host<TaskGraphHost>().run(call.node(), call.item(), call.starting());
                   },
                   [](const Call& call) { call.host<TaskGraphHost>().halt(call.node(), call.item()); }});

    std::vector<Edge> edges;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        for (const NodeId parent : steps[step].after) {
            const auto &own = steps[step].each, &upstream = steps[toIndex(parent)].each;
            edges.push_back({parent, NodeId(step), own && upstream && own->group == upstream->group});
            assert(!edges.back().piped || own->count == upstream->count);
        }
    }
    // A step takes its items from its pipes if it has any, and a back edge is no pipe.
    const std::vector<bool> back = findBackEdges(steps.size(), edges);
    std::vector<bool> fed(steps.size());
    for (std::size_t i = 0; i < edges.size(); ++i) {
        if (edges[i].piped && !back[i])
            fed[toIndex(edges[i].to)] = true;
    }

    Graph graph(cachingPipelineExecutor());
    for (std::size_t step = 0; step < steps.size(); ++step) {
        Node node{steps[step].name, askHost};
        if (const auto& each = steps[step].each)
            node.items = fed[step] ? Items{.during = 1} : Items{.before = each->count};
        graph.add(std::move(node));
    }
    for (const Edge& edge : edges)
        edge.piped ? graph.pipe(edge.from, edge.to) : graph.connect(edge.from, edge.to);
    m_graph = graph.compile();
}

std::vector<NodeId> TaskGraph::cycle() const
{
    return findCycle(m_graph->nodes().size(), m_graph->edges());
}

Status TaskGraph::execute(std::span<std::byte> state, TaskGraphHost& host) const
{
    return m_graph->execute({state, &host});
}

void TaskGraph::halt(std::span<std::byte> state, TaskGraphHost& host) const
{
    m_graph->halt({state, &host});
}

bool TaskGraph::ended(std::span<const std::byte> state)
{
    const Status status = CompiledGraph::status(state);
    return has(status, Status::Success | Status::Failure | Status::Skip) && !has(status, Status::Deferred);
}

bool TaskGraph::failed(std::span<const std::byte> state)
{
    return has(CompiledGraph::status(state), Status::Failure);
}

NodeState TaskGraph::state(std::span<const std::byte> state, NodeId step, std::uint32_t item) const
{
    return m_graph->state(state, m_graph->itemSlot(step, item));
}

} // namespace sandtable::graph
