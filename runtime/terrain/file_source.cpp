#include "terrain/file_source.h"

#include "terrain/patch.h"

#include <algorithm>

namespace sandtable::terrain {
namespace {

/// The cells along one axis that interpolation between these anchors can touch, with at most a thin border
/// beyond the file's `count`. Gives the first, and how many.
std::pair<int, int> cellsAround(const std::array<Position, 9>& anchors, double Position::* axis, int count)
{
    const auto [least, most] = std::ranges::minmax(anchors, {}, axis);
    // A curved side can bulge past its anchors.
    const double margin = 1 + (most.*axis - least.*axis) / 64;
    const auto within = [count](double cell) {
        return std::isnan(cell) ? 0 : static_cast<int>(std::clamp(cell, -1.0, static_cast<double>(count)));
    };
    const int first = within(std::floor(least.*axis - margin));
    return {first, std::max(within(std::ceil(most.*axis + margin)) - first + 1, 0)};
}

} // namespace

FileSource::Cut FileSource::page(Position origin, double side) const
{
    const double stride = std::min(std::ceil(side / spacing() / mostCellsAcross), 1e9);
    return cut(origin, origin + Position{side, side}, static_cast<int>(stride));
}

FileSource::Cut FileSource::cut(Position low, Position high, int stride) const
{
    const RasterFacts& file = facts();
    stride = std::clamp(stride, 1, std::min(file.columns, file.rows));
    // Far beyond the file, a projection may mean nothing.
    const auto nearFile = [&](Position at, double margin) {
        return Position{std::clamp(at.x, -margin, file.size.x + margin),
                        std::clamp(at.y, -margin, file.size.y + margin)};
    };
    Patch::Frame frame{.low = nearFile(low, file.cellSize)};
    frame.size = nearFile(high, 2 * file.cellSize) - frame.low;
    if (frame.size.x <= 0 || frame.size.y <= 0)
        return {Patch::blank(frame)};

    auto* anchor = frame.anchors.begin();
    for (const double north : {0.0, 0.5, 1.0}) {
        for (const double east : {0.0, 0.5, 1.0})
            *anchor++ =
                m_raster->toCells(frame.low + Position{east * frame.size.x, north * frame.size.y}) / stride -
                Position{0.5, 0.5};
    }
    const auto [column, columns] = cellsAround(frame.anchors, &Position::x, file.columns / stride);
    const auto [row, rows] = cellsAround(frame.anchors, &Position::y, file.rows / stride);
    for (Position& each : frame.anchors)
        each = each - Position{static_cast<double>(column), static_cast<double>(row)};
    frame.columns = columns;
    frame.rows = rows;

    Cut made{Patch::blank(frame)};
    Window window{.column = std::max(column, 0), .row = std::max(row, 0), .stride = stride};
    window.columns = std::min(column + columns, file.columns / stride) - window.column;
    window.rows = std::min(row + rows, file.rows / stride) - window.row;
    if (window.columns <= 0 || window.rows <= 0)
        return made;
    std::vector<float> heights(static_cast<std::size_t>(window.columns * window.rows));
    made.problem = m_raster->read(window, heights);
    if (made.problem) {
        m_hasFailed = true;
        return made;
    }
    float* first = Patch::cellsIn(made.floats).data() + (window.row - row) * columns + window.column - column;
    for (std::ptrdiff_t line = 0; line < window.rows; ++line)
        std::copy_n(heights.data() + line * window.columns, window.columns, first + line * columns);
    return made;
}

void FileSource::sample(const Grid& grid, std::span<float> heights) const
{
    sampleInParts(grid, heights.data(), grid.columns, 3);
}

/// Where a read fails it tries each quarter, so that a picture shows what is left of a damaged file.
void FileSource::sampleInParts(const Grid& grid, float* heights, int rowLength, int splitsLeft) const
{
    const Cut part = cut(grid.at(0, 0), grid.at(grid.columns, grid.rows),
                         static_cast<int>(std::min(grid.spacing / spacing(), 1e9)));
    if (part.problem && splitsLeft > 0 && grid.columns > 1 && grid.rows > 1) {
        for (const int row : {0, grid.rows / 2}) {
            for (const int column : {0, grid.columns / 2})
                sampleInParts({grid.firstColumn + column, grid.firstRow + row,
                               column > 0 ? grid.columns - column : grid.columns / 2,
                               row > 0 ? grid.rows - row : grid.rows / 2, grid.spacing},
                              heights + row * rowLength + column, rowLength, splitsLeft - 1);
        }
        return;
    }
    const Patch patch(part.floats.data());
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column)
            heights[row * rowLength + column] = static_cast<float>(patch.height(grid.at(column, row)));
    }
}

template <class Visit>
void FileSource::visitSpots(Visit visit) const
{
    constexpr int across = 9;
    constexpr int side = 32;
    const Position size = facts().size;
    std::vector<Position> spots;
    for (int row = 0; row < across; ++row) {
        for (int column = 0; column < across; ++column)
            spots.push_back(Position{(column + 0.5) * size.x, (row + 0.5) * size.y} / across);
    }
    std::ranges::stable_sort(spots, {}, [&](Position spot) { return distance(spot, size / 2); });
    std::vector<float> heights(std::size_t{side} * side);
    for (const Position spot : spots) {
        const Grid grid{std::llround(spot.x / spacing()) - side / 2,
                        std::llround(spot.y / spacing()) - side / 2, side, side, spacing()};
        sampleInParts(grid, heights.data(), side, 0);
        if (visit(grid, heights))
            return;
    }
}

FileSource::Relief FileSource::relief() const
{
    std::call_once(m_reliefFound, [this] {
        Relief found{NAN, NAN};
        double rises = 0;
        double runs = 0;
        visitSpots([&](const Grid& grid, const std::vector<float>& heights) {
            for (std::size_t index = 0; index < heights.size(); ++index) {
                found = {std::fmin(found.lowest, heights[index]), std::fmax(found.highest, heights[index])};
                const bool startsRow = index % static_cast<std::size_t>(grid.columns) == 0;
                if (!startsRow && !std::isnan(heights[index] - heights[index - 1])) {
                    rises += std::abs(heights[index] - heights[index - 1]);
                    runs += grid.spacing;
                }
            }
            return false;
        });
        if (runs > 0)
            m_relief = {found.lowest, found.highest, static_cast<float>(rises / runs)};
    });
    return m_relief;
}

std::optional<Position> FileSource::findGround() const
{
    std::optional<Position> found;
    visitSpots([&](const Grid& grid, const std::vector<float>& heights) {
        const Position middle = facts().size / 2;
        for (int index = 0; index < std::ssize(heights); ++index) {
            // Its neighbours must have data too, since a sample may lie on the very edge of a cell.
            const Position at = grid.at(index % grid.columns, index / grid.columns);
            const auto hasData = [&](int offset) {
                const int other = index + offset;
                return other >= 0 && other < std::ssize(heights) &&
                       !std::isnan(heights[static_cast<std::size_t>(other)]);
            };
            if (std::ranges::all_of(std::array{0, -1, 1, -grid.columns, grid.columns}, hasData) &&
                (!found || distance(at, middle) < distance(*found, middle)))
                found = at;
        }
        return found.has_value();
    });
    return found;
}

} // namespace sandtable::terrain
