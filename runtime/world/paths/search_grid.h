#pragma once

#include "world/paths/going.h"

#include <array>

namespace sandtable::world {

/// The graph that one search runs on: a lattice over a window round the start and the goal, in which each
/// point has 16 neighbours. The start, the goal and the corners of obstacles are further vertices, so that a
/// gap which is narrower than the lattice is still found.
class SearchGrid
{
public:
    using Vertex = std::uint32_t;

    /// Each `widening` reaches four times as far beyond the start and the goal, with a coarser lattice.
    SearchGrid(Going& going, int widening);

    Vertex size() const { return start() + static_cast<Vertex>(m_spots.size()); }
    Vertex start() const { return static_cast<Vertex>(m_columns * m_rows); }
    Vertex goal() const { return start() + 1; }
    terrain::Position positionOf(Vertex vertex) const;
    /// Whether the terrain goes on beyond the window here.
    bool isOnRim(Vertex vertex) const;

    /// The vertices that this one is joined to, whether or not they can be reached. The list lasts until the
    /// next call, and costTo() is for the same vertex.
    std::span<const Vertex> leave(Vertex vertex);
    double costTo(Vertex neighbour);

private:
    /// A vertex off the lattice, and the two that it is joined to however far off they are.
    struct Spot {
        terrain::Position position;
        std::array<Vertex, 2> along;
    };

    bool holds(terrain::Position at) const;
    void addCorners(const Shape& obstacle);
    void addSpotsAt(Vertex point);
    /// Calls `visit(Vertex)` for the lattice points within so many cells.
    template <class Visit>
    void forEachPointNear(terrain::Position at, int cells, Visit visit) const;

    Going& m_going;
    terrain::Position m_low;
    terrain::Position m_high;
    terrain::Position m_cell;
    int m_columns = 0;
    int m_rows = 0;
    std::vector<Spot> m_spots;
    /// Sorted pairs of a lattice point and a spot that is near it.
    std::vector<std::pair<Vertex, Vertex>> m_links;
    std::vector<bool> m_hasLinks;

    terrain::Position m_from;
    std::vector<Vertex> m_neighbours;
    std::vector<const Shape*> m_near;
};

} // namespace sandtable::world
