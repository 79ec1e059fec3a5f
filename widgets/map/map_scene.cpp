#include "widgets/map/map_scene.h"

#include <unordered_map>

namespace sandtable::ui {

using language::DefinitionKind;

namespace {

MapPlace placeOf(const language::Definition& definition)
{
    MapPlace place{definition.kind, definition.name, {}, definition.isObstacle};
    for (const language::Coordinates& corner : definition.points)
        place.corners.push_back(positionOf(corner));
    return place;
}

} // namespace

QPolygonF MapPlace::outline(const Viewport& viewport) const
{
    QPolygonF points;
    for (const Position& corner : corners)
        points.append(viewport.toScreen(corner));
    if (isClosed() && !points.isEmpty())
        points.append(points.first());
    return points;
}

const debug::EntityView* MapScene::selectedView() const
{
    return frame && frame->selected && frame->selected->id == selected ? &*frame->selected : nullptr;
}

Extent MapScene::extentOf(debug::PageIndex page) const
{
    const Position origin = layout.originOf({page.column, page.row});
    return {origin, layout.clamp(origin + Position{layout.pageSize, layout.pageSize})};
}

Extent MapScene::contents() const
{
    Extent extent;
    if (subject == MapSubject::Pages && frame) {
        for (const debug::PageView& page : frame->terrain.pages) {
            extent.include(extentOf(page.page).low);
            extent.include(extentOf(page.page).high);
        }
        if (!extent.isEmpty())
            return extent;
    }
    if (const debug::EntityView* entity = selectedView()) {
        for (const language::Coordinates& corner : entity->path)
            extent.include(positionOf(corner));
    }
    for (const MapPlace& place : places) {
        for (const Position& corner : place.corners)
            extent.include(corner);
    }
    if (frame) {
        for (const debug::EntityMark& entity : frame->entities) {
            if (entity.hasPlace)
                extent.include(positionOf(entity));
        }
    }
    return extent;
}

const debug::EntityMark* MapScene::entityAt(const Viewport& viewport, QPointF point) const
{
    if (!frame)
        return nullptr;
    const Position wanted = viewport.toWorld(point);
    const double reach = 12 * viewport.metresPerPixel;
    double nearest = reach * reach;
    const debug::EntityMark* found = nullptr;
    for (const debug::EntityMark& entity : frame->entities) {
        const Position offset = positionOf(entity) - wanted;
        if (dot(offset, offset) < nearest && entity.hasPlace) {
            nearest = dot(offset, offset);
            found = &entity;
        }
    }
    return found;
}

std::vector<MapPlace> placesOf(const language::Scenario& text, const language::Scenario* world)
{
    std::unordered_map<std::string_view, const language::Definition*> running;
    if (world) {
        for (const language::Definition& definition : world->definitions) {
            if (definition.kind == DefinitionKind::Entity)
                running.emplace(definition.name, &definition);
        }
    }
    std::vector<MapPlace> places;
    for (const language::Definition& definition : text.definitions) {
        if (definition.points.empty())
            continue;
        MapPlace place = placeOf(definition);
        const auto same = running.find(definition.name);
        if (same == running.end() || placeOf(*same->second) != place)
            places.push_back(std::move(place));
    }
    return places;
}

} // namespace sandtable::ui
