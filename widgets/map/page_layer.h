#pragma once

#include "widgets/map/map_scene.h"
#include "widgets/map/sprites.h"
#include "widgets/theme/painting.h"

namespace sandtable::ui {

/// The icon, word and colour of a page's state.
Badge lookOf(debug::PageState state);

/// "8, 3"
QString pageName(debug::PageIndex page);

/// One page as a tint with a pattern of its own, for the map and its legend.
void paintPageTint(QPainter& painter, const QRectF& box, debug::PageState state, double strength = 1);

/// The frame's pages; and, on a map of pages, their numbers and the requests that are queued on them.
void paintPages(QPainter& painter, const Viewport& viewport, const MapScene& scene, MapLabels& labels);

} // namespace sandtable::ui
