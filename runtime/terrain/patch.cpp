#include "terrain/patch.h"

#include <cstring>
#include <limits>

namespace sandtable::terrain {
namespace {

constexpr float noHeight = std::numeric_limits<float>::quiet_NaN();

/// The weights of three values, at 0, 1/2 and 1, in the parabola through them.
std::array<double, 3> parabolaAt(double t)
{
    return {(2 * t - 1) * (t - 1), 4 * t * (1 - t), t * (2 * t - 1)};
}

std::array<double, 3> parabolaSlopeAt(double t)
{
    return {4 * t - 3, 4 - 8 * t, 4 * t - 1};
}

} // namespace

std::vector<float> Patch::blank(const Frame& frame)
{
    std::vector<float> floats(frameFloats + static_cast<std::size_t>(frame.columns * frame.rows), noHeight);
    std::memcpy(floats.data(), &frame, sizeof frame);
    return floats;
}

Patch::Patch(const float* floats) : m_cells(floats + frameFloats)
{
    std::memcpy(static_cast<void*>(&m_frame), floats, sizeof m_frame);
}

double Patch::height(Position at) const
{
    return std::round(surfaceAt(shareOf(at)).height * 1000) / 1000;
}

Position Patch::gradient(Position at) const
{
    const Position share = shareOf(at);
    const Position rise = surfaceAt(share).risePerCell;
    return {dot(rise, blend(parabolaSlopeAt(share.x), parabolaAt(share.y))) / m_frame.size.x,
            dot(rise, blend(parabolaAt(share.x), parabolaSlopeAt(share.y))) / m_frame.size.y};
}

Position Patch::blend(const std::array<double, 3>& east, const std::array<double, 3>& north) const
{
    Position sum;
    for (std::size_t row = 0; row < 3; ++row) {
        const Position* anchors = &m_frame.anchors[3 * row];
        sum = sum + (anchors[0] * east[0] + anchors[1] * east[1] + anchors[2] * east[2]) * north[row];
    }
    return sum;
}

Position Patch::shareOf(Position at) const
{
    return {(at.x - m_frame.low.x) / m_frame.size.x, (at.y - m_frame.low.y) / m_frame.size.y};
}

Patch::Surface Patch::surfaceAt(Position share) const
{
    // So that the very edge of the data still has a height, whichever way it was rounded.
    constexpr double halfCell = 0.5 - 1e-6;
    const Position at = blend(parabolaAt(share.x), parabolaAt(share.y));
    if (!(at.x >= 0 && at.y >= 0 && at.x < m_frame.columns - 1 && at.y < m_frame.rows - 1))
        return {noHeight, {}};
    const int column = static_cast<int>(at.x);
    const int row = static_cast<int>(at.y);

    bool hasData = false;
    double weights = 0;
    double heights = 0;
    Position weightsSlope;
    Position heightsSlope;
    for (const int down : {0, 1}) {
        for (const int across : {0, 1}) {
            const double height = m_cells[(row + down) * m_frame.columns + column + across];
            if (std::isnan(height))
                continue;
            const Position nearness{1 - std::abs(at.x - (column + across)),
                                    1 - std::abs(at.y - (row + down))};
            const Position slope{across ? nearness.y : -nearness.y, down ? nearness.x : -nearness.x};
            hasData = hasData || (nearness.x >= halfCell && nearness.y >= halfCell);
            weights += nearness.x * nearness.y;
            heights += nearness.x * nearness.y * height;
            weightsSlope = weightsSlope + slope;
            heightsSlope = heightsSlope + slope * height;
        }
    }
    if (!hasData)
        return {noHeight, {}};
    const double height = heights / weights;
    return {height, (heightsSlope - weightsSlope * height) / weights};
}

} // namespace sandtable::terrain
