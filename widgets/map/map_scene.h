#pragma once

#include "debug/frame.h"
#include "terrain/layout.h"
#include "widgets/map/viewport.h"

#include <QPolygonF>

namespace sandtable::ui {

enum class MapLayer : std::uint8_t {
    Relief = 1,
    Contours = 2,
    Grid = 4,
    Pages = 8,
    Places = 16,
    Labels = 32,
    Trail = 64
};
Q_DECLARE_FLAGS(MapLayers, MapLayer)
Q_DECLARE_OPERATORS_FOR_FLAGS(MapLayers)

/// What a map is about: it fits that, and draws it most strongly.
enum class MapSubject : std::uint8_t { Entities, Pages };

/// A point, route or area of the text, or where an entity is declared to start.
struct MapPlace {
    language::DefinitionKind kind = language::DefinitionKind::Point;
    std::string name;
    std::vector<Position> corners;
    bool isObstacle = false;

    bool operator==(const MapPlace&) const = default;
    bool hasEdges() const { return kind == language::DefinitionKind::Route || isClosed(); }
    bool isClosed() const { return kind == language::DefinitionKind::Area; }
    /// An area's outline ends where it began.
    QPolygonF outline(const Viewport& viewport) const;
};

/// Everything that a map draws over the ground.
struct MapScene {
    MapSubject subject = MapSubject::Entities;
    MapLayers layers = MapLayers::fromInt(0x7f);
    terrain::Layout layout;
    std::vector<MapPlace> places;
    /// Null while there is no world.
    std::shared_ptr<const debug::Frame> frame;
    EntityId selected = EntityId::None;
    /// Where the selected entity was in earlier frames.
    QList<Position> trail;
    std::optional<debug::PageIndex> markedPage;

    const debug::EntityMark* selectedMark() const
    {
        const debug::EntityMark* mark = frame ? frame->find(selected) : nullptr;
        return mark && mark->hasPlace ? mark : nullptr;
    }
    const debug::EntityView* selectedView() const;
    Extent extentOf(debug::PageIndex page) const;
    /// What "zoom to fit" shows.
    Extent contents() const;
    /// The nearest entity within reach of the pointer, or null.
    const debug::EntityMark* entityAt(const Viewport& viewport, QPointF point) const;
};

inline Position positionOf(language::Coordinates at)
{
    return {at.x, at.y};
}

inline Position positionOf(const debug::EntityMark& entity)
{
    return {entity.x, entity.y};
}

/// The places of a text. An entity's start is among them only if the world that is shown, if any, was not
/// made with it, so that an edit during a run can be seen.
std::vector<MapPlace> placesOf(const language::Scenario& text, const language::Scenario* world);

} // namespace sandtable::ui
