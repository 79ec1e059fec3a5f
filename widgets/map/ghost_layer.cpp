#include "widgets/map/ghost_layer.h"

#include "widgets/theme/painting.h"

namespace sandtable::ui {

void paintGhosts(QPainter& painter, const Viewport& viewport, const MapScene& scene,
                 const std::vector<debug::Ghost>& ghosts)
{
    const std::string selected = scene.selectedMark() ? scene.frame->name(*scene.selectedMark()) : "";
    painter.save();
    for (const debug::Ghost& ghost : ghosts) {
        QPolygonF line;
        for (const debug::Ghost::Point& point : ghost.path) {
            const QPointF at = viewport.toScreen(positionOf(point.position));
            if (line.isEmpty() || (at - line.last()).manhattanLength() >= 3)
                line.append(at);
        }
        const bool isSelected = ghost.name == selected;
        // A thin line that is not smoothed is many times quicker, and there may be hundreds.
        painter.setRenderHint(QPainter::Antialiasing, isSelected);
        painter.setPen(QPen(theme::translucent(Colour::Held, isSelected ? 1 : 0.7), isSelected ? 2 : 1));
        painter.drawPolyline(line);

        const auto next =
            std::ranges::lower_bound(ghost.path, scene.frame->tick, {}, &debug::Ghost::Point::tick);
        if (next == ghost.path.begin() || next == ghost.path.end())
            continue;
        const auto& last = next[-1];
        const double part =
            static_cast<double>(scene.frame->tick - last.tick) / static_cast<double>(next->tick - last.tick);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme::colour(Colour::Held), 1.5));
        painter.setBrush(theme::translucent(Colour::Held, 0.3));
        painter.drawEllipse(viewport.toScreen(positionOf(last.position)) * (1 - part) +
                                viewport.toScreen(positionOf(next->position)) * part,
                            5, 5);
    }
    painter.restore();
}

} // namespace sandtable::ui
