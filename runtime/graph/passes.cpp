#include "graph/passes.h"

#include "graph/cycles.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/range/iterator_range_core.hpp>

#include <algorithm>
#include <queue>

namespace sandtable::graph {
namespace {

using Digraph = boost::compressed_sparse_row_graph<>;

std::vector<std::pair<std::uint32_t, std::uint32_t>> endsOf(std::span<const Edge> edges)
{
    std::vector<std::pair<std::uint32_t, std::uint32_t>> ends;
    for (const Edge& edge : edges)
        ends.emplace_back(toIndex(edge.from), toIndex(edge.to));
    return ends;
}

/// Roots go first, so that a cycle is entered where an execution would enter it.
CycleSearch searchForCycles(std::size_t count, std::span<const Edge> edges)
{
    return findCycles(count, endsOf(edges), SearchFrom::Roots);
}

Digraph withoutBackEdges(std::size_t count, std::span<const Edge> edges)
{
    const std::vector<bool> back = findBackEdges(count, edges);
    std::vector<Edge> forward;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        if (!back[i])
            forward.push_back(edges[i]);
    }
    const auto ends = endsOf(forward);
    return {boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), count};
}

// boost::topological_sort cannot be told how to break ties.
std::vector<NodeId> lowestFirstOrder(const Digraph& acyclic)
{
    std::vector<std::size_t> waiting(num_vertices(acyclic));
    for (const auto edge : boost::make_iterator_range(boost::edges(acyclic)))
        ++waiting[target(edge, acyclic)];
    std::priority_queue<std::size_t, std::vector<std::size_t>, std::greater<>> ready;
    for (std::size_t vertex = 0; vertex < waiting.size(); ++vertex) {
        if (waiting[vertex] == 0)
            ready.push(vertex);
    }
    std::vector<NodeId> order;
    while (!ready.empty()) {
        const std::size_t vertex = ready.top();
        ready.pop();
        order.push_back(NodeId(vertex));
        for (const std::size_t child : boost::make_iterator_range(adjacent_vertices(vertex, acyclic))) {
            if (--waiting[child] == 0)
                ready.push(child);
        }
    }
    return order;
}

} // namespace

std::vector<bool> findBackEdges(std::size_t count, std::span<const Edge> edges)
{
    return searchForCycles(count, edges).backEdges;
}

std::vector<NodeId> findCycle(std::size_t count, std::span<const Edge> edges)
{
    std::vector<NodeId> nodes;
    if (const CycleSearch search = searchForCycles(count, edges); !search.cycles.empty()) {
        for (const std::uint32_t vertex : search.cycles.front())
            nodes.push_back(NodeId(vertex));
    }
    return nodes;
}

std::vector<NodeId> topologicalOrder(std::size_t count, std::span<const Edge> edges)
{
    return lowestFirstOrder(withoutBackEdges(count, edges));
}

std::vector<NodeId> criticalPath(std::span<const double> costs, std::span<const Edge> edges)
{
    const std::size_t none = costs.size();
    const Digraph acyclic = withoutBackEdges(costs.size(), edges);
    std::vector<double> total(costs.begin(), costs.end());
    std::vector<std::size_t> previous(costs.size(), none);
    std::size_t last = none;
    for (const NodeId node : lowestFirstOrder(acyclic)) {
        const std::size_t vertex = toIndex(node);
        if (last == none || total[vertex] >= total[last])
            last = vertex;
        for (const std::size_t child : boost::make_iterator_range(adjacent_vertices(vertex, acyclic))) {
            if (previous[child] == none || total[vertex] + costs[child] > total[child]) {
                total[child] = total[vertex] + costs[child];
                previous[child] = vertex;
            }
        }
    }
    std::vector<NodeId> path;
    for (; last != none; last = previous[last])
        path.push_back(NodeId(last));
    std::ranges::reverse(path);
    return path;
}

} // namespace sandtable::graph
