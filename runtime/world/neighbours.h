#pragma once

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

    /// The oldest wins a tie. None if the group has no other member.
    EntityId nearest(const World& world, std::uint32_t group, Position from, EntityId except);
    std::uint32_t countWithin(const World& world, std::uint32_t group, Position from, double metres,
                              EntityId except);

private:
    struct Point {
        Position position;
        EntityId entity;
    };
    /// The points of a range, within their bounds.
    struct Branch {
        Position low;
        Position high;
        EntityId oldest;
    };
    /// A k-d tree. Branch n has the children 2n + 1 and 2n + 2, which halve its range of points.
    struct Index {
        std::atomic<std::uint64_t> version{0};
        std::mutex building;
        std::vector<Point> points;
        std::vector<Branch> branches;
    };
    struct Search;

    const Index& indexOf(const World& world, std::uint32_t group);
    static void build(Index& index, std::size_t branch, std::span<Point> points);

    std::vector<Index> m_indexes;
    std::uint64_t m_version = 1;
};

} // namespace sandtable::world
