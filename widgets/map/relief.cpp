#include "widgets/map/relief.h"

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
    }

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

        const auto channel = [&](int i) { return static_cast<int>(std::clamp(colour[i], 0.0F, 255.0F)); };
        return qRgb(channel(0), channel(1), channel(2));
    }

private:
    QVector3D landAt(float height) const
    {
        static constexpr std::array<float, 4> stops{0, 110, 550, 1400};
        const float above = height - m_lowest;
        const std::size_t band = above < stops[1] ? 0 : above < stops[2] ? 1 : 2;
        return blend(m_land[band], m_land[band + 1], (above - stops[band]) / (stops[band + 1] - stops[band]));
    }

    std::array<QVector3D, 4> m_land;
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
        for (int x = 0; x < pixels; ++x, ++height) {
            const float east = (height[1] - height[-1]) / 2;
            const float north = (height[stride] - height[-stride]) / 2;
            line[x] = std::isnan(*height + east + north) ? style.noData.rgb() : shade(*height, east, north);
        }
    }
    return image;
}

} // namespace sandtable::ui
