#pragma once

#include "debug/compare.h"
#include "widgets/map/map_scene.h"

class QPainter;

namespace sandtable::ui {

/// The paths of the other run, and where each entity was in it on the frame's tick. There must be a frame.
void paintGhosts(QPainter& painter, const Viewport& viewport, const MapScene& scene,
                 const std::vector<debug::Ghost>& ghosts);

} // namespace sandtable::ui
