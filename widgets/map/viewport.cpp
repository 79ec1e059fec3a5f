#include "widgets/map/viewport.h"

#include <algorithm>

namespace sandtable::ui {
namespace {

constexpr double finestScale = 0.005;
constexpr double coarsestScale = 1e5;
constexpr double farthestCentre = 1e12;

double powerOfTenBelow(double limit)
{
    return std::pow(10, std::floor(std::log10(limit)));
}

} // namespace

Position Viewport::toRoundedWorld(QPointF point) const
{
    // Dividing by a power of ten gives the double that prints shortest, and multiplying by 0.1 would not.
    const double perMetre = std::round(1 / std::min(1.0, powerOfTenBelow(metresPerPixel * 2)));
    const Position at = toWorld(point) * perMetre;
    return Position{std::round(at.x) + 0.0, std::round(at.y) + 0.0} / perMetre;
}

void Viewport::centreOn(Position at)
{
    centre = {std::clamp(at.x, -farthestCentre, farthestCentre),
              std::clamp(at.y, -farthestCentre, farthestCentre)};
}

void Viewport::panBy(QPointF pixels)
{
    centreOn(centre + Position{-pixels.x(), pixels.y()} * metresPerPixel);
}

void Viewport::zoomBy(double factor, QPointF anchor)
{
    const Position fixed = toWorld(anchor);
    metresPerPixel = std::clamp(metresPerPixel / factor, finestScale, coarsestScale);
    centreOn(centre + (fixed - toWorld(anchor)));
}

void Viewport::fit(const Extent& extent, double leastMetres)
{
    const auto scaleFor = [leastMetres](double metres, int pixels) {
        return std::max(metres, leastMetres) / std::max(1.0, pixels - std::min(pixels * 0.3, 110.0));
    };
    const Position span = extent.high - extent.low;
    centreOn(extent.centre());
    metresPerPixel = std::clamp(std::max(scaleFor(span.x, size.width()), scaleFor(span.y, size.height())),
                                finestScale, coarsestScale);
}

double roundStep(double limit)
{
    const double power = powerOfTenBelow(limit);
    return power * (limit >= 5 * power ? 5 : limit >= 2 * power ? 2 : 1);
}

} // namespace sandtable::ui
