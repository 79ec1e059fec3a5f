#pragma once

#include "terrain/geometry.h"

#include <algorithm>
#include <vector>

namespace sandtable::world {

/// A route, a path, or the outline of an area. Immutable.
class Shape
{
public:
    Shape() = default;
    /// It needs one corner at least.
    explicit Shape(std::vector<terrain::Position> corners);

    const std::vector<terrain::Position>& corners() const { return m_corners; }
    /// The metres from the first corner to this one.
    double distanceTo(std::size_t corner) const { return m_distances[corner]; }
    double length() const { return m_distances.back(); }
    std::size_t nearestCorner(terrain::Position to) const;

    // As a line.

    bool endsAtItsStart() const { return m_corners.front() == m_corners.back(); }
    /// Whether a position is on the left of the nearest leg, looking along it. On the line is not left.
    bool hasOnLeft(terrain::Position at) const;
    /// Whether a straight step changes sides somewhere between the line's ends.
    bool isCrossedBy(terrain::Position from, terrain::Position to) const;

    // As an area. The outline itself counts as inside.

    bool contains(terrain::Position at) const;
    /// Whether a straight step touches the outline.
    bool meets(terrain::Position from, terrain::Position to) const;
    /// False if the area is certainly clear of the box with these opposite corners.
    bool mayMeet(terrain::Position a, terrain::Position b) const
    {
        return std::max(a.x, b.x) >= m_low.x && std::min(a.x, b.x) <= m_high.x &&
               std::max(a.y, b.y) >= m_low.y && std::min(a.y, b.y) <= m_high.y;
    }
    /// The corners, each moved outwards by so many metres.
    std::vector<terrain::Position> cornersOutside(double metres) const;

    /// A position in the area, each as likely as any other. `random()` gives numbers in [0, 1).
    template <class Random>
    terrain::Position randomInside(Random random) const
    {
        constexpr int attempts = 1000;
        for (int attempt = 0; attempt < attempts; ++attempt) {
            const double x = m_low.x + random() * (m_high.x - m_low.x);
            const terrain::Position at{x, m_low.y + random() * (m_high.y - m_low.y)};
            if (contains(at))
                return at;
        }
        // The area is a sliver, and so hardly more than its outline.
        const auto corner = static_cast<std::size_t>(random() * static_cast<double>(m_corners.size() - 1));
        return m_corners[corner] + (m_corners[corner + 1] - m_corners[corner]) * random();
    }

    template <class Archive>
    void transfer(Archive& archive)
    {
        archive(m_corners, m_distances, m_low, m_high);
    }

private:
    std::vector<terrain::Position> m_corners;
    std::vector<double> m_distances;
    terrain::Position m_low;
    terrain::Position m_high;
};

} // namespace sandtable::world
