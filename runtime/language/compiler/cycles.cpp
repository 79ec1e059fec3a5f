#include "language/compiler/cycles.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/depth_first_search.hpp>

namespace sandtable::language::compiler {
namespace {

using Digraph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                   boost::no_property, std::uint32_t>;

// NOLINTBEGIN(readability-identifier-naming): Boost names these.
struct CycleVisitor : boost::default_dfs_visitor {
    static constexpr std::size_t mostCycles = 16;
    CycleSearch& search;
    std::vector<std::uint32_t>& path;

    void discover_vertex(std::uint32_t vertex, const Digraph&) { path.push_back(vertex); }
    void finish_vertex(std::uint32_t vertex, const Digraph&)
    {
        path.pop_back();
        search.order.push_back(vertex);
    }
    void back_edge(Digraph::edge_descriptor edge, const Digraph& graph)
    {
        if (search.cycles.size() < mostCycles)
            search.cycles.emplace_back(std::ranges::find(path, boost::target(edge, graph)), path.end());
    }
};
// NOLINTEND(readability-identifier-naming)

} // namespace

CycleSearch findCycles(std::size_t vertexCount,
                       const std::vector<std::pair<std::uint32_t, std::uint32_t>>& edges)
{
    CycleSearch search;
    std::vector<std::uint32_t> path;
    const Digraph graph(boost::edges_are_unsorted_multi_pass, edges.begin(), edges.end(),
                        static_cast<std::uint32_t>(vertexCount));
    std::vector<boost::default_color_type> colours(vertexCount);
    boost::depth_first_search(graph, CycleVisitor{{}, search, path}, colours.data());
    return search;
}

} // namespace sandtable::language::compiler
