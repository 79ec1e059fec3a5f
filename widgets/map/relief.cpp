#include "widgets/map/relief.h"

#include "terrain/file_source.h"

#include <QVector3D>

#include <algorithm>

namespace sandtable::ui {
namespace {

QVector3D channelsOf(const QColor& colour)
{
    return QVector3D(colour.redF(), colour.greenF(), colour.blueF()) * 255;
}

QVector3D blend(QVector3D from, QVector3D to, float share)
{
    return from + (to - from) * std::clamp(share, 0.0F, 1.0F);
}

QRgb rgbOf(QVector3D colour)
{
    const auto channel = [&](int i) { return static_cast<int>(std::clamp(colour[i], 0.0F, 255.0F)); };
    return qRgb(channel(0), channel(1), channel(2));
}

/// The rise across a pixel, from whichever of its two neighbours have data.
float riseAt(const float* height, int step)
{
    const float before = *height - height[-step];
    const float after = height[step] - *height;
    return !std::isnan(before + after) ? (before + after) / 2
           : !std::isnan(before)       ? before
           : !std::isnan(after)        ? after
                                       : 0;
}

/// Colours the ground of one level.
class Shader
{
public:
    Shader(const terrain::Source& source, int level, const ReliefStyle& style)
        : m_water(channelsOf(style.water)), m_waterLevel(static_cast<float>(source.waterLevel())),
          m_lowest(std::max(m_waterLevel, 0.0F)),
          m_interval(style.contours ? static_cast<float>(roundStep(std::ldexp(1.3, level))) : 0),
          // Slopes are exaggerated most from close by, where a view holds little relief.
          m_exaggeration(std::ldexp(std::clamp(5 - 0.45F * static_cast<float>(level), 3.0F, 5.0F), -level)),
          // Pale ground has less room for light and shade.
          m_highlight(1.15F - 1.2F * std::min(style.land[0].lightnessF(), 0.8F))
    {
        std::ranges::transform(style.land, m_land.begin(), channelsOf);
        const QVector3D blank = channelsOf(style.noData);
        m_noData = {rgbOf(blend(blank, QVector3D(128, 128, 128), 0.3F)), rgbOf(blank)};
        if (!source.file())
            return;
        // Real ground may be a plain or an alp, so its colours and shading are fitted to it.
        const terrain::FileSource::Relief relief = source.file()->relief();
        const float span = std::max(relief.highest - relief.lowest, 1.0F);
        m_lowest = relief.lowest;
        m_stops = {0, 0.3F * span, 0.65F * span, 1.05F * span};
        m_exaggeration =
            std::ldexp(std::clamp(0.4F / std::max(relief.meanGrade, 1e-3F), 1.0F, 40.0F), -level);
    }

    /// Hatching, which runs on from tile to tile.
    QRgb noData(int x, int y) const { return m_noData[(x + y) % 8 != 0]; }

    /// `east` and `north` are the metres of rise across the pixel.
    QRgb operator()(float height, float east, float north) const
    {
        const float rise = std::max(std::sqrt(east * east + north * north), 1e-4F);
        const float steepness = rise * m_exaggeration;
        const float light =
            (1 + 0.75F * (east - north) * m_exaggeration) / std::sqrt(1 + steepness * steepness);
        QVector3D colour =
            landAt(height) * (1 + (light - 1) * (light > 1 ? m_highlight : 0.6F * m_highlight + 0.1F));

        if (m_interval > 0) {
            const float pixelsFromLine =
                std::abs(height - std::floor(height / m_interval + 0.5F) * m_interval) / rise;
            const float roomBetweenLines = std::clamp(m_interval / rise / 4 - 0.7F, 0.0F, 1.0F);
            colour *= 1 - 0.14F * roomBetweenLines * std::max(0.0F, 1 - pixelsFromLine);
        }
        if (const float depth = m_waterLevel - height; depth > -rise)
            colour = blend(colour, m_water * (1 - std::clamp(depth / 120, 0.0F, 0.12F)), 0.5F + depth / rise);
        return rgbOf(colour);
    }

private:
    QVector3D landAt(float height) const
    {
        const float above = height - m_lowest;
        const std::size_t band = above < m_stops[1] ? 0 : above < m_stops[2] ? 1 : 2;
        return blend(m_land[band], m_land[band + 1],
                     (above - m_stops[band]) / (m_stops[band + 1] - m_stops[band]));
    }

    std::array<QVector3D, 4> m_land;
    std::array<float, 4> m_stops{0, 110, 550, 1400};
    std::array<QRgb, 2> m_noData{};
    QVector3D m_water;
    float m_waterLevel;
    float m_lowest;
    float m_interval;
    float m_exaggeration;
    float m_highlight;
};

} // namespace

Extent TileKey::extent() const
{
    // A pixel is centred on its sample.
    const Position low{static_cast<double>(column * pixels) - 0.5, static_cast<double>(row * pixels) - 0.5};
    return {low * metresPerPixel(), (low + Position{pixels, pixels}) * metresPerPixel()};
}

QImage renderRelief(const terrain::Source& source, TileKey key, const ReliefStyle& style)
{
    constexpr int pixels = TileKey::pixels;
    constexpr int stride = pixels + 2;
    const terrain::Grid grid{key.column * pixels - 1, key.row * pixels - 1, stride, stride,
                             key.metresPerPixel()};
    std::vector<float> heights(grid.size());
    source.sample(grid, heights);

    const Shader shade(source, key.level, style);
    QImage image(pixels, pixels, QImage::Format_RGB32);
    for (int y = 0; y < pixels; ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        const float* height = heights.data() + (pixels - y) * stride + 1;
        for (int x = 0; x < pixels; ++x, ++height)
            line[x] = std::isnan(*height) ? shade.noData(x, y)
                                          : shade(*height, riseAt(height, 1), riseAt(height, stride));
    }
    return image;
}

} // namespace sandtable::ui
