#pragma once

#include "terrain/geometry.h"

#include <QRectF>

#include <limits>

namespace sandtable::ui {

using terrain::Position;

/// A rectangle of the world, which is empty until it includes a position.
struct Extent {
    Position low{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    Position high = low * -1;

    bool isEmpty() const { return low.x > high.x || low.y > high.y; }
    Position centre() const { return low / 2 + high / 2; }
    void include(Position at)
    {
        low = {std::min(low.x, at.x), std::min(low.y, at.y)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y)};
    }
};

/// Which part of the world a map shows, with north up. Sizes on screen are in device-independent pixels.
struct Viewport {
    Position centre;
    double metresPerPixel = 1;
    QSize size;

    friend bool operator==(const Viewport&, const Viewport&) = default;

    QRectF rect() const { return {QPointF(), size}; }
    QPointF toScreen(Position at) const
    {
        return {size.width() / 2.0 + (at.x - centre.x) / metresPerPixel,
                size.height() / 2.0 - (at.y - centre.y) / metresPerPixel};
    }
    QRectF toScreen(const Extent& extent) const
    {
        return {toScreen(Position{extent.low.x, extent.high.y}),
                toScreen(Position{extent.high.x, extent.low.y})};
    }
    Position toWorld(QPointF point) const
    {
        return centre +
               Position{point.x() - size.width() / 2.0, size.height() / 2.0 - point.y()} * metresPerPixel;
    }
    Extent visible() const { return {toWorld(rect().bottomLeft()), toWorld(rect().topRight())}; }

    /// The position under a point, rounded to what a pixel can tell apart, so that it is short when written.
    Position toRoundedWorld(QPointF point) const;

    /// These keep the view within the range in which doubles can still tell pixels apart.
    void centreOn(Position at);
    void panBy(QPointF pixels);
    /// Magnifies, leaving what is under `anchor` where it is.
    void zoomBy(double factor, QPointF anchor);
    /// Shows all of an extent with a margin, and at least `leastMetres` across.
    void fit(const Extent& extent, double leastMetres);
};

/// The largest of 1, 2 and 5 times a power of ten that is at most `limit`.
double roundStep(double limit);

} // namespace sandtable::ui
