#pragma once

#include <cstdint>
#include <vector>

namespace sandtable::language::compiler {

struct CycleSearch {
    /// Each vertex after all that it leads to, cycles aside.
    std::vector<std::uint32_t> order;
    /// The first few that were found. In each, a vertex leads to the next, and the last to the first.
    std::vector<std::vector<std::uint32_t>> cycles;
};

CycleSearch findCycles(std::size_t vertexCount,
                       const std::vector<std::pair<std::uint32_t, std::uint32_t>>& edges);

} // namespace sandtable::language::compiler
