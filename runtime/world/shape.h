#pragma once

#include "terrain/geometry.h"

#include <vector>

namespace sandtable::world {

/// A route, or the outline of an area. Immutable.
class Shape
{
public:
    explicit Shape(std::vector<terrain::Position> corners);

    const std::vector<terrain::Position>& corners() const { return m_corners; }
    /// The metres from the first corner to this one.
    double distanceTo(std::size_t corner) const { return m_distances[corner]; }
    double length() const { return m_distances.back(); }
    std::size_t nearestCorner(terrain::Position to) const;

    /// The outline itself counts as inside.
    bool contains(terrain::Position at) const;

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

private:
    std::vector<terrain::Position> m_corners;
    std::vector<double> m_distances;
    terrain::Position m_low;
    terrain::Position m_high;
};

} // namespace sandtable::world
