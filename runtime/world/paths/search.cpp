#include "world/paths/search.h"

#include "world/paths/search_grid.h"

#include <boost/graph/astar_search.hpp>
#include <boost/property_map/function_property_map.hpp>

namespace sandtable::world {
namespace {

using behaviour::FailureKind;
using terrain::Position;
using Vertex = SearchGrid::Vertex;

struct GridEdge {
    Vertex from = 0;
    Vertex to = 0;
    double cost = 0;

    bool operator==(const GridEdge&) const = default;
};

/// A grid as Boost.Graph sees it. An edge is measured only when the search comes to it.
struct LazyGraph {
    // NOLINTBEGIN(readability-identifier-naming): Boost.Graph chooses these names.
    using vertex_descriptor = Vertex;
    using edge_descriptor = GridEdge;
    using out_edge_iterator = std::vector<GridEdge>::const_iterator;
    using degree_size_type = std::size_t;
    using directed_category = boost::directed_tag;
    using edge_parallel_category = boost::allow_parallel_edge_tag;
    using traversal_category = boost::incidence_graph_tag;

    friend Vertex source(const GridEdge& edge, const LazyGraph&) { return edge.from; }
    friend Vertex target(const GridEdge& edge, const LazyGraph&) { return edge.to; }
    [[maybe_unused]] friend std::size_t out_degree(Vertex from, const LazyGraph& graph)
    {
        return graph.edgesFrom(from).size();
    }
    friend auto out_edges(Vertex from, const LazyGraph& graph)
    {
        const std::vector<GridEdge>& found = graph.edgesFrom(from);
        return std::pair(found.begin(), found.end());
    }
    // NOLINTEND(readability-identifier-naming)

    /// Leaves out those that are too long to be an improvement on any ground.
    const std::vector<GridEdge>& edgesFrom(Vertex from) const
    {
        constexpr double worthwhile = 1 + 1e-9;
        const Position at = grid.positionOf(from);
        edges.clear();
        for (const Vertex to : grid.leave(from)) {
            if ((costs[from] + distance(at, grid.positionOf(to))) * worthwhile >= costs[to])
                continue;
            if (const double cost = grid.costTo(to); cost != Going::impassable)
                edges.push_back({from, to, cost});
        }
        return edges;
    }

    SearchGrid& grid;
    /// From the start to each vertex, by the best way so far.
    std::vector<double> costs = std::vector(grid.size(), Going::impassable);
    mutable std::vector<GridEdge> edges;
};

/// Boost.Graph ends a search early only by an exception.
struct GoalReached {
};

struct GoalWatcher : boost::default_astar_visitor {
    // NOLINTNEXTLINE(readability-identifier-naming)
    static void examine_vertex(Vertex vertex, const LazyGraph& graph)
    {
        if (vertex == graph.grid.goal())
            throw GoalReached();
    }
};

struct Waypoint {
    Position position;
    double costFromStart;
};

/// From the start to the goal, or empty.
std::vector<Waypoint> searchGrid(SearchGrid& grid)
{
    LazyGraph graph{grid};
    std::vector<Vertex> previous(grid.size());
    std::vector<double> estimates(grid.size(), Going::impassable);
    std::vector<boost::default_color_type> colours(grid.size(), boost::white_color);
    const auto costLeft = [&, goal = grid.positionOf(grid.goal())](Vertex vertex) {
        return distance(grid.positionOf(vertex), goal);
    };
    graph.costs[grid.start()] = 0;
    estimates[grid.start()] = costLeft(grid.start());
    try {
        boost::astar_search_no_init(
            graph, grid.start(), costLeft, GoalWatcher(), previous.data(), estimates.data(),
            graph.costs.data(),
            boost::make_function_property_map<GridEdge>([](const GridEdge& edge) { return edge.cost; }),
            colours.data(), boost::typed_identity_property_map<Vertex>(), std::less(), std::plus(),
            Going::impassable, 0.0);
    } catch (const GoalReached&) {
        std::vector<Waypoint> way;
        for (Vertex vertex = grid.goal();; vertex = previous[vertex]) {
            way.push_back({grid.positionOf(vertex), graph.costs[vertex]});
            if (vertex == grid.start())
                return {way.rbegin(), way.rend()};
        }
    }
    return {};
}

/// Whether a wider window could offer this vertex a way that this one does not.
bool reachesRim(SearchGrid& grid, Vertex from)
{
    std::vector<bool> seen(grid.size());
    for (std::vector<Vertex> open{from}; !open.empty();) {
        const Vertex vertex = open.back();
        open.pop_back();
        if (grid.isOnRim(vertex))
            return true;
        for (const Vertex next : grid.leave(vertex)) {
            if (!seen[next] && grid.costTo(next) != Going::impassable) {
                seen[next] = true;
                open.push_back(next);
            }
        }
    }
    return false;
}

/// Cuts each corner that can be cut at next to no cost.
std::vector<Position> straighten(Going& going, std::span<const Waypoint> way)
{
    constexpr double tolerance = 1.01;
    // A line that is barred may be open again a little further on.
    constexpr std::size_t lookAhead = 8;
    std::vector<Position> corners;
    for (std::size_t from = 0; from + 1 < way.size();) {
        std::size_t best = from + 1;
        for (std::size_t to = best + 1; to < way.size() && to <= best + lookAhead; ++to) {
            if (going.cost(way[from].position, way[to].position, going.obstacles()) <=
                (way[to].costFromStart - way[from].costFromStart) * tolerance)
                best = to;
        }
        corners.push_back(way[from = best].position);
    }
    return corners;
}

} // namespace

Path findPath(const terrain::Terrain& terrain, Obstacles obstacles, const PathRequest& request)
{
    Going going(terrain, obstacles, request);
    if (const FailureKind refusal = going.refusalOf(request.to); refusal != FailureKind::None)
        return {.failure = refusal};
    const double length = distance(request.from, request.to);
    if (going.cost(request.from, request.to, obstacles) <= length && std::isfinite(length))
        return {{request.to}};
    // Farther out, neighbouring points of a lattice could not be told apart.
    constexpr double farthest = 1e12;
    constexpr int mostWidenings = 20;
    const bool isTooFar = std::max(terrain::length(request.from), terrain::length(request.to)) > farthest;

    for (int widening = 0; widening < mostWidenings && !isTooFar && !going.isExhausted(); ++widening) {
        SearchGrid grid(going, widening);
        if (const std::vector<Waypoint> way = searchGrid(grid); !way.empty())
            return {straighten(going, way)};
        if (!(reachesRim(grid, grid.goal()) && reachesRim(grid, grid.start())) && !going.isExhausted())
            return {.failure = FailureKind::NoPath};
    }
    return {.failure = FailureKind::SearchLimit};
}

} // namespace sandtable::world
