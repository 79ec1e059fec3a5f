#pragma once

#include "terrain/file_source.h"
#include "widgets/theme/painting.h"

#include <QCoreApplication>

namespace sandtable::ui {

/// What a map says of the elevation file that it shows. Empty for any other ground.
class GroundLegend
{
    Q_DECLARE_TR_FUNCTIONS(GroundLegend)

public:
    GroundLegend() = default;
    GroundLegend(const terrain::FileSource& source, const std::filesystem::path& path);

    /// Only what was assumed or is wrong, for a small map.
    GroundLegend warnings() const;

    QStringList lines() const;
    /// Where it goes in a view. Null if there is nothing to say.
    QRectF box(const QRectF& view) const;
    void paint(QPainter& painter, const QRectF& view) const;

    /// "71.30330° W  44.27060° N", with as many decimals as a pixel of that size can tell apart.
    static QString placeText(terrain::LonLat place, double metresPerPixel);

private:
    /// A line with no icon is the key to no data.
    QList<Badge> m_lines;
};

} // namespace sandtable::ui
