#pragma once

#include "behaviour/handles.h"
#include "terrain/geometry.h"

#include <span>
#include <vector>

namespace sandtable::world {

/// Entities sorted into the cells of a grid over their bounds, in linear time. Most queries read a few cells.
/// The others go down a tree of boxes over the cells, and a crowded cell holds a finer grid, so no layout
/// makes them slow. Once it is built, any number of threads may ask.
class PointGrid
{
public:
    struct Point {
        terrain::Position position;
        EntityId entity = EntityId::None;
    };

    /// The points are in order of entity.
    void build(std::span<const Point> points);

    /// The oldest wins a tie. None if there is no other.
    EntityId nearest(terrain::Position from, EntityId except) const;
    /// The edge counts as within.
    std::uint32_t countWithin(terrain::Position from, double metres) const;

private:
    /// Columns or rows, from `first` up to but not including `end`.
    struct Span {
        std::uint32_t first = 0;
        std::uint32_t end = 0;

        std::uint32_t size() const { return end - first; }
        bool holds(Span other) const { return other.first >= first && other.end <= end; }
    };
    struct Cells {
        Span columns;
        Span rows;
    };
    struct Axis {
        double low = 0;
        double high = 0;
        std::uint32_t count = 1;
        double cellsAMetre = 0;

        void divide(double size, double most);
        std::uint32_t cellOf(double coordinate) const;
        Span around(double coordinate, double reach) const;
    };
    /// The points of a rectangle of cells. Unless it is a leaf, the next branch and `second` divide them.
    struct Branch {
        static constexpr std::uint32_t none = 0;

        terrain::Position low;
        terrain::Position high;
        Cells cells;
        std::uint32_t count = 0;
        std::uint32_t second = none;
        /// For a crowded cell: one more than its place among the finer grids.
        std::uint32_t finer = none;

        double nearestSquared(terrain::Position from) const;
    };
    struct Nearest;

    void sortIntoCells(std::span<const Point> points);
    void addBranch(Cells cells);
    bool isOneSpot() const { return m_x.low == m_x.high && m_y.low == m_y.high; }
    std::uint32_t countOf(Cells cells) const;
    bool holdsFew(Cells cells) const;
    std::span<const Point> pointsOf(Span columns, std::uint32_t row) const;
    template <class Visit>
    void forEachPoint(Cells cells, Visit visit) const;

    void search(Nearest& nearest, std::uint32_t index) const;
    std::uint32_t count(terrain::Position from, double squaredRange, std::uint32_t index) const;
    std::uint32_t count(terrain::Position from, double squaredRange, Cells cells) const;

    Axis m_x;
    Axis m_y;
    /// Row by row, and within a cell in order of entity.
    std::vector<Point> m_points;
    /// Where each cell starts among the points, and where the last one ends.
    std::vector<std::uint32_t> m_starts;
    /// For each corner between cells, how many points lie south-west of it.
    std::vector<std::uint32_t> m_sums;
    /// In preorder.
    std::vector<Branch> m_branches;
    /// The first `m_finerCount` are in use. The others keep their memory for the next build.
    std::vector<PointGrid> m_finer;
    std::uint32_t m_finerCount = 0;
    std::vector<std::uint32_t> m_cellOfPoint;
};

} // namespace sandtable::world
