#include "world/paths/search_grid.h"

namespace sandtable::world {
namespace {

using terrain::Position;

constexpr double latticePoints = 128 * 128;
/// Metres by which a path stays off the corner of an obstacle.
constexpr double cornerClearance = 0.5;

/// To the eight points around, and a knight's move, with which a path can slant up a slope.
constexpr std::array<std::array<int, 2>, 8> latticeMoves{
    {{1, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 1}, {-1, 2}, {-1, 1}, {-2, 1}}};

} // namespace

template <class Visit>
void SearchGrid::forEachPointNear(Position at, int cells, Visit visit) const
{
    const int column = static_cast<int>((at.x - m_low.x) / m_cell.x);
    const int row = static_cast<int>((at.y - m_low.y) / m_cell.y);
    for (int y = std::max(row + 1 - cells, 0); y <= std::min(row + cells, m_rows - 1); ++y) {
        for (int x = std::max(column + 1 - cells, 0); x <= std::min(column + cells, m_columns - 1); ++x)
            visit(static_cast<Vertex>(y * m_columns + x));
    }
}

SearchGrid::SearchGrid(Going& going, int widening) : m_going(going)
{
    const terrain::Terrain& terrain = going.terrain();
    const Position from = going.request().from;
    const Position to = going.request().to;
    const double spacing = terrain.source().isFlat() ? 1 : terrain.layout().pageSize / terrain.cellsPerPage();
    const double margin = std::ldexp(std::max(distance(from, to) / 2, 16 * spacing), 2 * widening);
    m_low = terrain.layout().clamp({std::min(from.x, to.x) - margin, std::min(from.y, to.y) - margin});
    m_high = terrain.layout().clamp({std::max(from.x, to.x) + margin, std::max(from.y, to.y) + margin});

    const Position size = m_high - m_low;
    const double cell = std::max(std::sqrt(size.x / latticePoints) * std::sqrt(size.y), spacing / 2);
    const auto pointsAlong = [&](double metres) {
        return static_cast<int>(std::clamp(std::ceil(metres / cell), 1.0, latticePoints)) + 1;
    };
    m_columns = pointsAlong(size.x);
    m_rows = pointsAlong(size.y);
    m_cell = {size.x / (m_columns - 1), size.y / (m_rows - 1)};

    m_spots = {{from, {goal(), goal()}}, {to, {start(), start()}}};
    for (const Shape* obstacle : going.obstacles()) {
        if (obstacle->mayMeet(m_low, m_high))
            addCorners(*obstacle);
    }
    m_hasLinks.resize(start());
    for (Vertex spot = start(); spot < this->size(); ++spot) {
        if (!holds(positionOf(spot)))
            continue;
        forEachPointNear(positionOf(spot), 2, [&](Vertex point) {
            m_links.emplace_back(point, spot);
            m_hasLinks[point] = true;
        });
    }
    std::ranges::sort(m_links);
}

void SearchGrid::addCorners(const Shape& obstacle)
{
    const std::vector<Position> corners = obstacle.cornersOutside(cornerClearance);
    const Vertex first = size();
    const auto count = static_cast<Vertex>(corners.size());
    for (Vertex corner = 0; corner < count; ++corner)
        m_spots.push_back(
            {corners[corner], {first + (corner + 1) % count, first + (corner + count - 1) % count}});
}

bool SearchGrid::holds(Position at) const
{
    return at.x >= m_low.x && at.y >= m_low.y && at.x <= m_high.x && at.y <= m_high.y;
}

Position SearchGrid::positionOf(Vertex vertex) const
{
    if (vertex >= start())
        return m_spots[vertex - start()].position;
    const auto [row, column] = std::div(static_cast<int>(vertex), m_columns);
    return {std::min(m_low.x + column * m_cell.x, m_high.x), std::min(m_low.y + row * m_cell.y, m_high.y)};
}

bool SearchGrid::isOnRim(Vertex vertex) const
{
    const terrain::Layout& layout = m_going.terrain().layout();
    const Position at = positionOf(vertex);
    return std::ranges::any_of(
        std::array<Position, 4>{{{m_cell.x, 0}, {-m_cell.x, 0}, {0, m_cell.y}, {0, -m_cell.y}}},
        [&](Position step) { return !holds(layout.clamp(at + step * 2)); });
}

void SearchGrid::addSpotsAt(Vertex point)
{
    if (!m_hasLinks[point])
        return;
    for (const auto& link : std::ranges::equal_range(m_links, point, {}, &std::pair<Vertex, Vertex>::first))
        m_neighbours.push_back(link.second);
}

std::span<const SearchGrid::Vertex> SearchGrid::leave(Vertex vertex)
{
    m_from = positionOf(vertex);
    m_neighbours.clear();
    double reach = 4 * std::max(m_cell.x, m_cell.y);
    if (vertex < start()) {
        const auto [row, column] = std::div(static_cast<int>(vertex), m_columns);
        for (const int sign : {1, -1}) {
            for (const auto [east, north] : latticeMoves) {
                const int x = column + sign * east;
                const int y = row + sign * north;
                if (x >= 0 && y >= 0 && x < m_columns && y < m_rows)
                    m_neighbours.push_back(static_cast<Vertex>(y * m_columns + x));
            }
        }
        addSpotsAt(vertex);
    } else {
        forEachPointNear(m_from, 2, [&](Vertex point) { m_neighbours.push_back(point); });
        forEachPointNear(m_from, 1, [&](Vertex point) { addSpotsAt(point); });
        for (const Vertex other : m_spots[vertex - start()].along) {
            if (holds(positionOf(other))) {
                m_neighbours.push_back(other);
                reach = std::max(reach, distance(m_from, positionOf(other)));
            }
        }
    }
    m_going.findObstacles(m_from, reach, m_near);
    return m_neighbours;
}

double SearchGrid::costTo(Vertex neighbour)
{
    return m_going.cost(m_from, positionOf(neighbour), m_near);
}

} // namespace sandtable::world
