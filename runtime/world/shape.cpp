#include "world/shape.h"

#include <limits>
#include <utility>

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

bool Shape::hasOnLeft(Position at) const
{
    double nearest = std::numeric_limits<double>::infinity();
    double left = 0;
    for (std::size_t leg = 1; leg < m_corners.size(); ++leg) {
        const Position from = m_corners[leg - 1];
        const Position along = m_corners[leg] - from;
        if (along == Position())
            continue;
        const double share = dot(at - from, along) / dot(along, along);
        const Position foot = share <= 0 ? from : share >= 1 ? m_corners[leg] : from + along * share;
        const double gap = dot(at - foot, at - foot);
        const double beside = cross(along, at - from) / terrain::length(along);
        // Beyond a sharp corner its two legs disagree, and the one that faces the position is right.
        if (gap < nearest || (gap == nearest && std::abs(beside) > std::abs(left))) {
            nearest = gap;
            left = beside;
        }
    }
    return left > 0;
}

bool Shape::isCrossedBy(Position from, Position to) const
{
    if (!mayMeet(from, to))
        return false;
    const auto separates = [](Position start, Position end, Position a, Position b) {
        return (cross(end - start, a - start) > 0) != (cross(end - start, b - start) > 0);
    };
    bool crossed = false;
    for (std::size_t leg = 1; leg < m_corners.size(); ++leg)
        crossed ^= separates(m_corners[leg - 1], m_corners[leg], from, to) &&
                   separates(from, to, m_corners[leg - 1], m_corners[leg]);
    return crossed;
}

bool Shape::meets(Position from, Position to) const
{
    if (!mayMeet(from, to))
        return false;
    Position a = m_corners.back();
    for (const Position b : m_corners) {
        const double sideOfA = cross(to - from, a - from);
        const double sideOfB = cross(to - from, b - from);
        if (sideOfA == 0 && from != to && dot(a - from, a - to) <= 0)
            return true;
        if (sideOfA * sideOfB < 0 && cross(b - a, from - a) * cross(b - a, to - a) <= 0)
            return true;
        a = b;
    }
    return false;
}

std::vector<Position> Shape::cornersOutside(double metres) const
{
    std::vector<Position> corners;
    double area = 0;
    Position previous = m_corners.back();
    for (const Position corner : m_corners) {
        if (corner != previous)
            corners.push_back(corner);
        area += cross(std::exchange(previous, corner) - m_low, corner - m_low);
    }
    const auto unit = [](Position vector) { return vector / terrain::length(vector); };
    std::vector<Position> moved;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Position in = unit(corners[index] - corners[(index + corners.size() - 1) % corners.size()]);
        const Position along = in + unit(corners[(index + 1) % corners.size()] - corners[index]);
        const Position outwards = Position{along.y, -along.x} * (area > 0 ? 1 : -1);
        const bool turnsRightBack = terrain::length(along) < 1e-9;
        if (!turnsRightBack) {
            moved.push_back(corners[index] + unit(outwards) * metres);
            continue;
        }
        // A wall with no thickness gets a corner on either side of its end.
        for (const double side : {1, -1})
            moved.push_back(corners[index] +
                            unit(in + Position{in.y, -in.x} * (area > 0 ? side : -side)) * metres);
    }
    return moved;
}

} // namespace sandtable::world
