#pragma once

#include "terrain/raster.h"
#include "terrain/source.h"

#include <atomic>
#include <mutex>
#include <vector>

namespace sandtable::terrain {

/// Heights from an elevation file, of which each call reads only the part that it needs. Any number of
/// threads may call it at once.
class FileSource final : public Source
{
public:
    /// A page that is more cells across than this keeps only every second, or third, and so on.
    static constexpr double mostCellsAcross = 512;

    /// The floats of a Patch. If the cells could not be read, they have no data and `problem` says why.
    struct Cut {
        std::vector<float> floats;
        std::optional<std::string> problem;
    };

    struct Relief {
        float lowest = 0;
        float highest = 0;
        /// Rise over run, from west to east.
        float meanGrade = 0;
    };

    explicit FileSource(std::shared_ptr<const Raster> raster) : m_raster(std::move(raster)) {}

    /// For pictures: a grid that is coarser than the file passes over some of its cells.
    void sample(const Grid& grid, std::span<float> heights) const override;
    double spacing() const override { return facts().cellSize; }
    const FileSource* file() const override { return this; }

    const Raster& raster() const { return *m_raster; }
    const RasterFacts& facts() const { return m_raster->facts(); }

    /// The square page with this south-west corner.
    Cut page(Position origin, double side) const;

    /// Roughly how low, high and steep the ground is. The first call reads a few spots of the file.
    Relief relief() const;
    /// A position near the middle that has a height, if one of those spots does.
    std::optional<Position> findGround() const;
    /// Whether any read has failed so far.
    bool hasFailed() const { return m_hasFailed; }

private:
    Cut cut(Position low, Position high, int stride) const;
    void sampleInParts(const Grid& grid, float* heights, int rowLength, int splitsLeft) const;
    /// Calls `visit(grid, heights)` for small grids all over the file, from the middle out, until it is true.
    template <class Visit>
    void visitSpots(Visit visit) const;

    std::shared_ptr<const Raster> m_raster;
    mutable std::once_flag m_reliefFound;
    mutable Relief m_relief;
    mutable std::atomic<bool> m_hasFailed = false;
};

} // namespace sandtable::terrain
