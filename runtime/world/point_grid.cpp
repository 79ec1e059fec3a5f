#include "world/point_grid.h"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

namespace sandtable::world {
namespace {

using terrain::Position;

constexpr double pointsInCell = 2;
/// Up to so many points, trying each is quicker than narrowing them down.
constexpr std::uint32_t fewPoints = 48;
constexpr std::uint32_t fewRows = 8;
constexpr std::uint32_t pointsInLeaf = 12;

double squared(Position offset)
{
    return dot(offset, offset);
}

} // namespace

struct PointGrid::Nearest {
    Position from;
    EntityId except;
    double squaredGap = std::numeric_limits<double>::infinity();
    EntityId found = EntityId::None;

    void consider(const Point& point)
    {
        const double gap = squared(point.position - from);
        if (gap == squaredGap || point.entity == except) [[unlikely]] {
            found = point.entity == except ? found : std::min(found, point.entity);
            return;
        }
        // Whether a point is nearer cannot be predicted, so this has no branch.
        const std::uint32_t isNearer = -static_cast<std::uint32_t>(gap < squaredGap);
        found = EntityId{(static_cast<std::uint32_t>(point.entity) & isNearer) |
                         (static_cast<std::uint32_t>(found) & ~isNearer)};
        squaredGap = std::min(squaredGap, gap);
    }
};

void PointGrid::Axis::divide(double size, double most)
{
    const double extent = high - low;
    const bool divisible = extent > 1e-100 && extent < 1e150;
    count = divisible ? static_cast<std::uint32_t>(std::clamp(extent / size, 1.0, most)) : 1;
    cellsAMetre = divisible ? count / extent : 0;
}

inline std::uint32_t PointGrid::Axis::cellOf(double coordinate) const
{
    // The order of the arguments turns NaN, from an infinite reach, into 0.
    return static_cast<std::uint32_t>(std::min(count - 1.0, std::max(0.0, (coordinate - low) * cellsAMetre)));
}

inline PointGrid::Span PointGrid::Axis::around(double coordinate, double reach) const
{
    reach *= 1 + 1e-14; // More than the square root may have lost.
    return {cellOf(coordinate - reach), cellOf(coordinate + reach) + 1};
}

inline double PointGrid::Branch::nearestSquared(Position from) const
{
    return squared(
        Position{std::min(std::max(from.x, low.x), high.x), std::min(std::max(from.y, low.y), high.y)} -
        from);
}

void PointGrid::build(std::span<const Point> points)
{
    Position low = points.empty() ? Position() : points[0].position;
    Position high = low;
    for (const Point& point : points) {
        low = {std::min(low.x, point.position.x), std::min(low.y, point.position.y)};
        high = {std::max(high.x, point.position.x), std::max(high.y, point.position.y)};
    }
    m_x = {low.x, high.x};
    m_y = {low.y, high.y};
    const double cells =
        points.size() <= 2 * pointsInLeaf ? 1 : static_cast<double>(points.size()) / pointsInCell;
    const double size = std::sqrt((high.x - low.x) / cells) * std::sqrt(high.y - low.y);
    const double safeSize = std::isfinite(size) ? size : 0;
    m_x.divide(safeSize, cells);
    m_y.divide(safeSize, std::max(1.0, cells / m_x.count));
    sortIntoCells(points);
    m_branches.clear();
    m_finerCount = 0;
    addBranch({{0, m_x.count}, {0, m_y.count}});
}

void PointGrid::sortIntoCells(std::span<const Point> points)
{
    // Each count stands two places on, so that summing and then filling leave the starts behind.
    m_starts.assign(std::size_t{m_x.count} * m_y.count + 2, 0);
    m_cellOfPoint.resize(points.size());
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Position at = points[index].position;
        ++m_starts[(m_cellOfPoint[index] = m_y.cellOf(at.y) * m_x.count + m_x.cellOf(at.x)) + 2];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_points.resize(points.size());
    for (std::size_t index = 0; index < points.size(); ++index)
        m_points[m_starts[m_cellOfPoint[index] + 1]++] = points[index];
    m_starts.pop_back();

    const std::size_t across = m_x.count + 1;
    m_sums.assign(across * (m_y.count + 1), 0);
    for (std::size_t row = 0; row < m_y.count; ++row) {
        const std::uint32_t* starts = &m_starts[row * m_x.count];
        for (std::size_t column = 0; column < across; ++column)
            m_sums[(row + 1) * across + column] = m_sums[row * across + column] + starts[column] - starts[0];
    }
}

inline std::uint32_t PointGrid::countOf(Cells cells) const
{
    const std::uint32_t* south = &m_sums[std::size_t{cells.rows.first} * (m_x.count + 1)];
    const std::uint32_t* north = &m_sums[std::size_t{cells.rows.end} * (m_x.count + 1)];
    return north[cells.columns.end] - north[cells.columns.first] - south[cells.columns.end] +
           south[cells.columns.first];
}

inline std::span<const PointGrid::Point> PointGrid::pointsOf(Span columns, std::uint32_t row) const
{
    const std::uint32_t* starts = &m_starts[std::size_t{row} * m_x.count];
    return {m_points.data() + starts[columns.first], m_points.data() + starts[columns.end]};
}

template <class Visit>
inline void PointGrid::forEachPoint(Cells cells, Visit visit) const
{
    for (std::uint32_t row = cells.rows.first; row < cells.rows.end; ++row) {
        for (const Point& point : pointsOf(cells.columns, row))
            visit(point);
    }
}

inline bool PointGrid::holdsFew(Cells cells) const
{
    return cells.rows.size() <= fewRows && countOf(cells) <= fewPoints;
}

void PointGrid::addBranch(Cells cells)
{
    constexpr double far = std::numeric_limits<double>::infinity();
    const std::uint32_t count = countOf(cells);
    const std::size_t index = m_branches.size();
    const auto include = [&](Position low, Position high) {
        Branch& branch = m_branches[index];
        branch.low = {std::min(branch.low.x, low.x), std::min(branch.low.y, low.y)};
        branch.high = {std::max(branch.high.x, high.x), std::max(branch.high.y, high.y)};
    };
    m_branches.push_back({{far, far}, {-far, -far}, cells, count});

    while (cells.rows.size() > 2 || (count > pointsInLeaf && cells.rows.size() * cells.columns.size() > 1)) {
        const auto longer = cells.columns.size() > cells.rows.size() ? &Cells::columns : &Cells::rows;
        Cells first = cells;
        (first.*longer).end = (cells.*longer).first += (cells.*longer).size() / 2;
        if (const std::uint32_t inFirst = countOf(first); inFirst == 0 || inFirst == count) {
            cells = inFirst == 0 ? cells : first;
            continue;
        }
        addBranch(first);
        m_branches[index].second = static_cast<std::uint32_t>(m_branches.size());
        addBranch(cells);
        for (const std::size_t half : {index + 1, std::size_t{m_branches[index].second}})
            include(m_branches[half].low, m_branches[half].high);
        return;
    }

    m_branches[index].cells = cells;
    forEachPoint(cells, [&](const Point& point) { include(point.position, point.position); });
    if (count > fewPoints && count < m_points.size()) {
        m_branches[index].finer = ++m_finerCount;
        m_finer.resize(std::max<std::size_t>(m_finer.size(), m_finerCount));
        m_finer[m_finerCount - 1].build(pointsOf(cells.columns, cells.rows.first));
    }
}

EntityId PointGrid::nearest(Position from, EntityId except) const
{
    Nearest nearest{from, except};
    const auto beside = [](const Axis& axis, double coordinate) {
        const std::uint32_t cell = axis.cellOf(coordinate);
        return Span{cell - (cell > 0), std::min(cell + 2, axis.count)};
    };
    if (const Cells close{beside(m_x, from.x), beside(m_y, from.y)}; holdsFew(close)) {
        forEachPoint(close, [&](const Point& point) { nearest.consider(point); });
        const double reach = std::sqrt(nearest.squaredGap);
        if (close.columns.holds(m_x.around(from.x, reach)) && close.rows.holds(m_y.around(from.y, reach)))
            return nearest.found;
    }
    search(nearest, 0);
    return nearest.found;
}

void PointGrid::search(Nearest& nearest, std::uint32_t index) const
{
    while (m_branches[index].second != Branch::none) {
        const std::array halves{index + 1, m_branches[index].second};
        const std::array gaps{m_branches[halves[0]].nearestSquared(nearest.from),
                              m_branches[halves[1]].nearestSquared(nearest.from)};
        const std::size_t nearer = gaps[1] < gaps[0];
        if (gaps[nearer] <= nearest.squaredGap)
            search(nearest, halves[nearer]);
        if (gaps[1 - nearer] > nearest.squaredGap)
            return;
        index = halves[1 - nearer];
    }
    const Branch& leaf = m_branches[index];
    if (leaf.finer != Branch::none) {
        m_finer[leaf.finer - 1].search(nearest, 0);
    } else if (leaf.count > 2 && isOneSpot()) {
        // Only the oldest can win, or the next if that is the one who asks.
        nearest.consider(m_points[0]);
        nearest.consider(m_points[1]);
    } else {
        forEachPoint(leaf.cells, [&](const Point& point) { nearest.consider(point); });
    }
}

std::uint32_t PointGrid::countWithin(Position from, double metres) const
{
    if (metres < 0)
        return 0;
    const double squaredRange = metres * metres;
    const double reach = std::isfinite(squaredRange) ? metres : squaredRange;
    const Cells inReach{m_x.around(from.x, reach), m_y.around(from.y, reach)};
    return holdsFew(inReach) ? count(from, squaredRange, inReach) : count(from, squaredRange, 0);
}

std::uint32_t PointGrid::count(Position from, double squaredRange, std::uint32_t index) const
{
    const Branch& branch = m_branches[index];
    if (branch.nearestSquared(from) > squaredRange)
        return 0;
    if (squared({std::max(from.x - branch.low.x, branch.high.x - from.x),
                 std::max(from.y - branch.low.y, branch.high.y - from.y)}) <= squaredRange)
        return branch.count;
    if (branch.second != Branch::none)
        return count(from, squaredRange, index + 1) + count(from, squaredRange, branch.second);
    return branch.finer != Branch::none ? m_finer[branch.finer - 1].count(from, squaredRange, 0)
                                        : count(from, squaredRange, branch.cells);
}

inline std::uint32_t PointGrid::count(Position from, double squaredRange, Cells cells) const
{
    std::uint32_t within = 0;
    forEachPoint(cells,
                 [&](const Point& point) { within += squared(point.position - from) <= squaredRange; });
    return within;
}

} // namespace sandtable::world
