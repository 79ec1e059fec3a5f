#pragma once

#include "terrain/geometry.h"

#include <array>
#include <span>
#include <vector>

namespace sandtable::terrain {

/// The cells of a file that lie under a rectangle of the terrain, and where they lie. They are not resampled,
/// so the centre of a cell has just the file's height. This is a view of floats that start with a Frame.
class Patch
{
public:
    struct Frame {
        Position low;
        Position size;
        /// Where the rectangle's corners, the middles of its sides and its centre lie among the cells, row by
        /// row from the south-west. Centres of cells are at whole numbers. Neighbours share the three of
        /// their common side, and so agree along it.
        std::array<Position, 9> anchors;
        int columns = 0;
        int rows = 0;
    };

    /// The floats of a patch whose cells all have no data.
    static std::vector<float> blank(const Frame& frame);
    static std::span<float> cellsIn(std::span<float> floats) { return floats.subspan(frameFloats); }

    explicit Patch(const float* floats);

    /// Interpolates between the cells that have data, to a millimetre. NaN within a cell that has none.
    double height(Position at) const;
    /// Metres of rise for a metre east and for a metre north, where there is a height.
    Position gradient(Position at) const;

private:
    static constexpr std::size_t frameFloats = sizeof(Frame) / sizeof(float);

    struct Surface {
        double height;
        Position risePerCell;
    };

    Position blend(const std::array<double, 3>& east, const std::array<double, 3>& north) const;
    Position shareOf(Position at) const;
    Surface surfaceAt(Position share) const;

    Frame m_frame;
    const float* m_cells;
};

} // namespace sandtable::terrain
