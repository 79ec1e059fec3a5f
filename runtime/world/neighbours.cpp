#include "world/neighbours.h"

namespace sandtable::world {
namespace {

constexpr std::size_t pointsInLeaf = 8;

double squared(Position offset)
{
    return dot(offset, offset);
}

} // namespace

struct Neighbours::Search {
    const Index& index;
    Position from;
    EntityId except;
    double limit = std::numeric_limits<double>::infinity();
    EntityId found = EntityId::None;

    double nearestSquared(std::size_t branch) const
    {
        const Branch& box = index.branches[branch];
        return squared(
            Position{std::clamp(from.x, box.low.x, box.high.x), std::clamp(from.y, box.low.y, box.high.y)} -
            from);
    }

    bool improves(double distance, EntityId entity) const
    {
        return distance < limit || (distance == limit && entity < found);
    }

    void nearest(std::size_t branch, std::span<const Point> points)
    {
        if (points.size() <= pointsInLeaf) {
            for (const Point& point : points) {
                const double distance = squared(point.position - from);
                if (point.entity != except && improves(distance, point.entity))
                    std::tie(limit, found) = std::pair(distance, point.entity);
            }
            return;
        }
        const std::size_t half = points.size() / 2;
        const double distances[] = {nearestSquared(2 * branch + 1), nearestSquared(2 * branch + 2)};
        const std::size_t first = distances[1] < distances[0];
        for (const std::size_t side : {first, 1 - first}) {
            if (improves(distances[side], index.branches[2 * branch + 1 + side].oldest))
                nearest(2 * branch + 1 + side, side == 0 ? points.first(half) : points.subspan(half));
        }
    }

    /// Counts `except` too.
    std::size_t count(std::size_t branch, std::span<const Point> points) const
    {
        const Branch& box = index.branches[branch];
        if (nearestSquared(branch) > limit)
            return 0;
        if (squared({std::max(from.x - box.low.x, box.high.x - from.x),
                     std::max(from.y - box.low.y, box.high.y - from.y)}) <= limit)
            return points.size();
        if (points.size() <= pointsInLeaf)
            return static_cast<std::size_t>(std::ranges::count_if(
                points, [&](const Point& point) { return squared(point.position - from) <= limit; }));
        return count(2 * branch + 1, points.first(points.size() / 2)) +
               count(2 * branch + 2, points.subspan(points.size() / 2));
    }
};

void Neighbours::build(Index& index, std::size_t branch, std::span<Point> points)
{
    Branch box{points[0].position, points[0].position, EntityId::None};
    for (const Point& point : points) {
        box.low = {std::min(box.low.x, point.position.x), std::min(box.low.y, point.position.y)};
        box.high = {std::max(box.high.x, point.position.x), std::max(box.high.y, point.position.y)};
        box.oldest = std::min(box.oldest, point.entity);
    }
    index.branches.resize(std::max(index.branches.size(), branch + 1));
    index.branches[branch] = box;
    if (points.size() <= pointsInLeaf)
        return;
    const auto axis = box.high.x - box.low.x > box.high.y - box.low.y ? &Position::x : &Position::y;
    const std::size_t half = points.size() / 2;
    std::ranges::nth_element(points, points.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [&](const Point& point) { return point.position.*axis; });
    build(index, 2 * branch + 1, points.first(half));
    build(index, 2 * branch + 2, points.subspan(half));
}

const Neighbours::Index& Neighbours::indexOf(const World& world, std::uint32_t group)
{
    Index& index = m_indexes[group];
    if (index.version.load(std::memory_order_acquire) == m_version)
        return index;
    const std::scoped_lock lock(index.building);
    if (index.version.load(std::memory_order_relaxed) != m_version) {
        index.points.clear();
        for (const EntityId member : world.groups[group].members)
            index.points.push_back({world.body(member).position, member});
        if (!index.points.empty())
            build(index, 0, index.points);
        index.version.store(m_version, std::memory_order_release);
    }
    return index;
}

EntityId Neighbours::nearest(const World& world, std::uint32_t group, Position from, EntityId except)
{
    Search search{indexOf(world, group), from, except};
    search.nearest(0, search.index.points);
    return search.found;
}

std::uint32_t Neighbours::countWithin(const World& world, std::uint32_t group, Position from, double metres,
                                      EntityId except)
{
    const Search search{indexOf(world, group), from, except, metres * metres};
    if (search.index.points.empty() || metres < 0)
        return 0;
    const bool countsItself = std::ranges::binary_search(world.groups[group].members, except) &&
                              squared(world.body(except).position - from) <= search.limit;
    return static_cast<std::uint32_t>(search.count(0, search.index.points) - countsItself);
}

} // namespace sandtable::world
