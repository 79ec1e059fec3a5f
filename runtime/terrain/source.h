#pragma once

#include "terrain/geometry.h"

#include <cstdint>
#include <limits>
#include <memory>
#include <span>

namespace sandtable::terrain {

class FileSource;

/// A rectangle of the lattice that has a point at the origin and one every `spacing` metres. Whole-number
/// indices give a point the same coordinates, to the bit, in every grid that holds it.
struct Grid {
    std::int64_t firstColumn = 0;
    std::int64_t firstRow = 0;
    int columns = 1;
    int rows = 1;
    double spacing = 1;

    Position at(int column, int row) const
    {
        return {static_cast<double>(firstColumn + column) * spacing,
                static_cast<double>(firstRow + row) * spacing};
    }
    std::size_t size() const { return static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows); }
};

/// Where heights come from: a pure function of position, which any number of threads may call at once.
class Source
{
public:
    virtual ~Source() = default;

    /// Writes the height in metres of each point, row by row from the south-west. A point with no data gets
    /// NaN. It may be slow, and must not throw.
    virtual void sample(const Grid& grid, std::span<float> heights) const = 0;

    /// The distance between samples, in metres, that keeps the source's detail.
    virtual double spacing() const = 0;

    /// Ground below this height lies under water.
    virtual double waterLevel() const { return -std::numeric_limits<double>::infinity(); }

    /// Whether every height is 0, so that none needs storing.
    virtual bool isFlat() const { return false; }

    /// Not null for an elevation file, whose pages hold its own cells in place of samples.
    virtual const FileSource* file() const { return nullptr; }
};

std::shared_ptr<const Source> flatSource();

/// Rolling lowlands with rivers and lakes, between ranges of ridges. A seed gives the same land everywhere.
std::shared_ptr<const Source> generatedSource(std::uint64_t seed);

} // namespace sandtable::terrain
