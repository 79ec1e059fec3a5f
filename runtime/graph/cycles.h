#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace sandtable::graph {

/// What a depth-first search has found. Plain data.
struct CycleSearch {
    /// Each vertex after all that it leads to, cycles aside.
    std::vector<std::uint32_t> order;
    /// The first few that were found. In each, a vertex leads to the next, and the last to the first.
    std::vector<std::vector<std::uint32_t>> cycles;
    /// For each edge, whether it closes a cycle.
    std::vector<bool> backEdges;
};

/// Where a search starts, which decides where it enters a cycle.
enum class SearchFrom : std::uint8_t { LowestVertex, Roots };

/// Each edge leads from its first vertex to its second. Any thread may call it.
CycleSearch findCycles(std::size_t vertexCount,
                       std::span<const std::pair<std::uint32_t, std::uint32_t>> edges,
                       SearchFrom from = SearchFrom::LowestVertex);

} // namespace sandtable::graph
