#pragma once

#include "widgets/map/map_scene.h"
#include "widgets/map/sprites.h"

namespace sandtable::ui {

/// A line with a rim, so that it shows on any ground.
void paintRimmedLine(QPainter& painter, const QPolygonF& points, Colour colour,
                     Qt::PenStyle style = Qt::SolidLine);

void paintPlace(QPainter& painter, const Viewport& viewport, const MapPlace& place);
void labelPlace(MapLabels& labels, const Viewport& viewport, const MapPlace& place);

} // namespace sandtable::ui
