#include "graph/passes.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/depth_first_search.hpp>
#include <boost/range/iterator_range_core.hpp>

#include <algorithm>
#include <numeric>
#include <queue>

namespace sandtable::graph {
namespace {

/// Each edge carries its position in the caller's list.
using Digraph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, std::size_t>;

Digraph toDigraph(std::size_t count, std::span<const Edge> edges)
{
    std::vector<std::pair<std::size_t, std::size_t>> ends;
    for (const Edge& edge : edges)
        ends.emplace_back(toIndex(edge.from), toIndex(edge.to));
    std::vector<std::size_t> positions(edges.size());
    std::iota(positions.begin(), positions.end(), 0);
    return {boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), positions.begin(), count};
}

struct Cycles {
    std::vector<bool> backEdges;
    std::vector<NodeId> first;
};

struct CycleFinder : boost::default_dfs_visitor {
    Cycles& cycles;
    std::vector<NodeId>& path;

    // NOLINTBEGIN(readability-identifier-naming): Boost.Graph chooses these names.
    void discover_vertex(std::size_t vertex, const Digraph&) { path.push_back(NodeId(vertex)); }
    void finish_vertex(std::size_t, const Digraph&) { path.pop_back(); }
    void back_edge(Digraph::edge_descriptor edge, const Digraph& graph)
    {
        cycles.backEdges[graph[edge]] = true;
        if (cycles.first.empty())
            cycles.first.assign(std::ranges::find(path, NodeId(target(edge, graph))), path.end());
    }
    // NOLINTEND(readability-identifier-naming)
};

Cycles searchForCycles(const Digraph& graph)
{
    std::vector<bool> hasParent(num_vertices(graph));
    for (const auto edge : boost::make_iterator_range(boost::edges(graph)))
        hasParent[target(edge, graph)] = true;

    Cycles cycles{std::vector<bool>(num_edges(graph))};
    std::vector<NodeId> path;
    std::vector colours(num_vertices(graph), boost::white_color);
    // Roots go first, so that a cycle is entered where an execution would enter it.
    for (const bool rootsOnly : {true, false}) {
        for (std::size_t vertex = 0; vertex < colours.size(); ++vertex) {
            if (colours[vertex] == boost::white_color && !(rootsOnly && hasParent[vertex]))
                boost::depth_first_visit(graph, vertex, CycleFinder{{}, cycles, path}, colours.data());
        }
    }
    return cycles;
}

Digraph withoutBackEdges(std::size_t count, std::span<const Edge> edges)
{
    const std::vector<bool> back = findBackEdges(count, edges);
    std::vector<Edge> forward;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        if (!back[i])
            forward.push_back(edges[i]);
    }
    return toDigraph(count, forward);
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
    return searchForCycles(toDigraph(count, edges)).backEdges;
}

std::vector<NodeId> findCycle(std::size_t count, std::span<const Edge> edges)
{
    return searchForCycles(toDigraph(count, edges)).first;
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
