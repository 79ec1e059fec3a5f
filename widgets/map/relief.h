#pragma once

#include "terrain/source.h"
#include "widgets/map/viewport.h"

#include <QColor>
#include <QImage>

#include <array>

namespace sandtable::ui {

/// How ground is coloured.
struct ReliefStyle {
    std::array<QColor, 4> land; ///< From the lowest to the highest.
    QColor water;
    QColor noData;
    bool contours = true;

    friend bool operator==(const ReliefStyle&, const ReliefStyle&) = default;
};

/// A square of the map whose pixels are 2^level metres wide.
struct TileKey {
    static constexpr int pixels = 256;

    int level = 0;
    qint64 column = 0;
    qint64 row = 0;

    friend bool operator==(const TileKey&, const TileKey&) = default;
    friend size_t qHash(const TileKey& key, size_t seed = 0)
    {
        return qHashMulti(seed, key.level, key.column, key.row);
    }

    double metresPerPixel() const { return std::ldexp(1.0, level); }
    TileKey parent() const { return {level + 1, column >> 1, row >> 1}; }
    Extent extent() const;
};

/// Draws shaded relief, lit from the north-west. It reads only the source, so any thread may call it.
QImage renderRelief(const terrain::Source& source, TileKey key, const ReliefStyle& style);

} // namespace sandtable::ui
