#pragma once

#include "world/point_grid.h"
#include "world/world.h"

#include <atomic>
#include <mutex>

namespace sandtable::world {

/// Finds the members of a group by position, as of the last Commit. It is derived from the world and kept
/// outside it. Any number of threads may ask during Decide.
class Neighbours
{
public:
    explicit Neighbours(std::size_t groupCount) : m_indexes(groupCount) {}

    /// Call this whenever entities may have moved, come or gone.
    void invalidate() { ++m_version; }

    /// Built by the first who asks, so a group that nobody looks for costs nothing.
    const PointGrid& of(const World& world, std::uint32_t group)
    {
        Index& index = m_indexes[group];
        if (index.version.load(std::memory_order_acquire) != m_version) [[unlikely]]
            rebuild(index, world, group);
        return index.grid;
    }

private:
    struct Index {
        std::atomic<std::uint64_t> version{0};
        std::mutex building;
        std::vector<PointGrid::Point> members;
        PointGrid grid;
    };

    void rebuild(Index& index, const World& world, std::uint32_t group) const;

    std::vector<Index> m_indexes;
    std::uint64_t m_version = 1;
};

} // namespace sandtable::world
