#pragma once

#include "graph/status.h"

#include <span>
#include <vector>

// Questions about the shape of a graph of `count` nodes. They are pure functions, for any thread, and all
// accept cycles.
namespace sandtable::graph {

struct Edge {
    NodeId from;
    NodeId to;
    bool piped = false; ///< See Graph::pipe().
};

/// For each edge, whether it closes a cycle, on a search that starts from the nodes without parents.
std::vector<bool> findBackEdges(std::size_t count, std::span<const Edge> edges);

/// The nodes of one cycle, each a parent of the next and the last a parent of the first, or none.
std::vector<NodeId> findCycle(std::size_t count, std::span<const Edge> edges);

/// Every node, after its parents but for back edges. Of the nodes that could come next, the lowest does.
std::vector<NodeId> topologicalOrder(std::size_t count, std::span<const Edge> edges);

/// The path with the greatest sum of costs, from its first node to its last. No cost may be negative.
std::vector<NodeId> criticalPath(std::span<const double> costs, std::span<const Edge> edges);

} // namespace sandtable::graph
