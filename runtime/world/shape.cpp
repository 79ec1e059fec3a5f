#include "world/shape.h"

#include <algorithm>

namespace sandtable::world {

using terrain::Position;

Shape::Shape(std::vector<Position> corners)
    : m_corners(std::move(corners)), m_low(m_corners.front()), m_high(m_low)
{
    Position previous = m_corners.front();
    double total = 0;
    for (const Position corner : m_corners) {
        m_distances.push_back(total += distance(previous, corner));
        m_low = {std::min(m_low.x, corner.x), std::min(m_low.y, corner.y)};
        m_high = {std::max(m_high.x, corner.x), std::max(m_high.y, corner.y)};
        previous = corner;
    }
}

std::size_t Shape::nearestCorner(Position to) const
{
    const auto nearest = std::ranges::min_element(
        m_corners, {}, [&](Position corner) { return dot(corner - to, corner - to); });
    return static_cast<std::size_t>(nearest - m_corners.begin());
}

bool Shape::contains(Position at) const
{
    if (at.x < m_low.x || at.x > m_high.x || at.y < m_low.y || at.y > m_high.y)
        return false;
    bool inside = false;
    Position from = m_corners.back();
    for (const Position to : m_corners) {
        const double side = cross(to - from, at - from);
        if (side == 0 && dot(at - from, at - to) <= 0)
            return true;
        if ((from.y > at.y) != (to.y > at.y) && (side > 0) == (to.y > from.y))
            inside = !inside;
        from = to;
    }
    return inside;
}

} // namespace sandtable::world
