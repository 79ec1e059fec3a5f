#pragma once

#include "debug/compare.h"
#include "widgets/map/entity_layer.h"

#include <QCoreApplication>

namespace sandtable::ui {

/// What the map says beside the selected entity.
struct MapCaption {
    QString name;
    QString doing;
    /// A second line: what it waits for, or why it failed.
    QString reason;
    /// Whether it is held or has failed.
    std::optional<Colour> alarm;
};

/// Draws a scene over the ground, on the screen or into an export.
class MapPainter
{
    Q_DECLARE_TR_FUNCTIONS(MapPainter)

public:
    /// Labels keep out of `covered`.
    void paint(QPainter& painter, const Viewport& viewport, const MapScene& scene,
               const QList<QRectF>& covered = {});

    /// Where entities went in the run that this one is compared with. May be null.
    std::shared_ptr<const std::vector<debug::Ghost>> ghosts;

    static void paintGrid(QPainter& painter, const Viewport& viewport, const terrain::Layout& layout);
    static MapCaption captionOf(const MapScene& scene, const debug::EntityMark& entity);
    /// "250 m", "2 km"
    static QString lengthText(double metres);

private:
    static void paintCourse(QPainter& painter, const Viewport& viewport, const MapScene& scene);
    static QRectF captionBox(const MapCaption& caption, QPointF entity, const QRectF& view);
    static void paintCaption(QPainter& painter, const QRectF& box, const MapCaption& caption);
    static QRectF paintScaleBar(QPainter& painter, const Viewport& viewport);
    QRectF paintLegend(QPainter& painter, const debug::Frame& frame) const;

    EntityLayer m_entities;
};

/// The backing of a note that lies on the map.
void paintNoteBox(QPainter& painter, const QRectF& box, Colour outline = Colour::Border);

} // namespace sandtable::ui
