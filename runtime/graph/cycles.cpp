#include "graph/cycles.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/depth_first_search.hpp>

#include <algorithm>
#include <numeric>

namespace sandtable::graph {
namespace {

/// Each edge carries its position in the caller's list.
using NumberedEdges = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, std::size_t,
                                                         boost::no_property, std::uint32_t>;

// NOLINTBEGIN(readability-identifier-naming): Boost names these.
struct CycleVisitor : boost::default_dfs_visitor {
    static constexpr std::size_t mostCycles = 16;
    CycleSearch& search;
    std::vector<std::uint32_t>& path;

    void discover_vertex(std::uint32_t vertex, const NumberedEdges&) { path.push_back(vertex); }
    void finish_vertex(std::uint32_t vertex, const NumberedEdges&)
    {
        path.pop_back();
        search.order.push_back(vertex);
    }
    void back_edge(NumberedEdges::edge_descriptor edge, const NumberedEdges& graph)
    {
        search.backEdges[graph[edge]] = true;
        if (search.cycles.size() < mostCycles)
            search.cycles.emplace_back(std::ranges::find(path, boost::target(edge, graph)), path.end());
    }
};
// NOLINTEND(readability-identifier-naming)

} // namespace

CycleSearch findCycles(std::size_t vertexCount,
                       std::span<const std::pair<std::uint32_t, std::uint32_t>> edges, SearchFrom from)
{
    std::vector<std::size_t> positions(edges.size());
    std::iota(positions.begin(), positions.end(), 0);
    const NumberedEdges graph(boost::edges_are_unsorted_multi_pass, edges.begin(), edges.end(),
                              positions.begin(), static_cast<std::uint32_t>(vertexCount));
    std::vector<bool> goesLater(vertexCount);
    for (const auto& edge : edges)
        goesLater[edge.second] = from == SearchFrom::Roots;

    CycleSearch search{.backEdges = std::vector<bool>(edges.size())};
    std::vector<std::uint32_t> path;
    std::vector colours(vertexCount, boost::white_color);
    for (const bool isLater : {false, true}) {
        for (std::uint32_t vertex = 0; vertex < vertexCount; ++vertex) {
            if (colours[vertex] == boost::white_color && goesLater[vertex] == isLater)
                boost::depth_first_visit(graph, vertex, CycleVisitor{{}, search, path}, colours.data());
        }
    }
    return search;
}

} // namespace sandtable::graph
