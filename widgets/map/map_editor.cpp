#include "widgets/map/map_editor.h"

#include "widgets/map/place_layer.h"
#include "widgets/theme/painting.h"

#include <QActionGroup>
#include <QKeyEvent>

#include <span>
#include <tuple>
#include <utility>

namespace sandtable::ui {

using language::Definition;
using language::DefinitionKind;

namespace {

constexpr double handleReach = 7;
/// A shorter leg has no room for a handle in its middle.
constexpr double shortestSplitLeg = 32;

bool isNear(QPointF a, QPointF b)
{
    return QLineF(a, b).length() <= handleReach;
}

bool isNear(QPointF point, const QLineF& leg)
{
    const QPointF along = leg.p2() - leg.p1();
    const double share =
        QPointF::dotProduct(point - leg.p1(), along) / std::max(1e-9, QPointF::dotProduct(along, along));
    return isNear(point, leg.pointAt(std::clamp(share, 0.0, 1.0)));
}

/// Without the rounding noise that would show in the text.
Position shifted(Position at, Position by)
{
    const auto shift = [](double value, double step) {
        return std::abs(step) < 1e-7 ? value : std::round((value + step) * 1e6) / 1e6 + 0.0;
    };
    return {shift(at.x, by.x), shift(at.y, by.y)};
}

} // namespace

MapEditor::MapEditor(Session& session, MapView& view)
    : QObject(&view), m_session(session), m_view(view), m_tools(new QActionGroup(this))
{
    addTools();
    view.setTool(this);
    connect(&session, &Session::cursorChanged, this, &MapEditor::followCursor);
    connect(&session, &Session::frameChanged, this, &MapEditor::selectNewEntity);
    connect(&session, &Session::selectionChanged, this, [this] {
        if (m_session.selectedEntity() != EntityId::None && m_chosen != selectedEntityKey())
            m_chosen.reset();
    });
    m_tools->setEnabled(session.document().isOpen());
    connect(&session.document(), &Document::changed, this, [this](const Change& change) {
        m_drag.reset();
        if (change.cause != Change::Cause::Edit)
            m_chosenCorner.reset();
        if (change.cause == Change::Cause::Opened) {
            m_tools->setEnabled(m_session.document().isOpen());
            m_chosen.reset();
            m_newEntity.clear();
            useSelectTool();
        }
    });
}

void MapEditor::addTools()
{
    const auto addTool = [this](const char* icon, const QString& text, Qt::Key key,
                                std::optional<DefinitionKind> kind) {
        QAction* action = m_tools->addAction(theme::icon(QLatin1String(icon)), text);
        action->setCheckable(true);
        action->setShortcut(key);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setToolTip(tr("%1 (%2)").arg(text, action->shortcut().toString(QKeySequence::NativeText)));
        m_view.addAction(action);
        connect(action, &QAction::toggled, this, [this, kind](bool checked) {
            if (!checked)
                return;
            m_placing = kind;
            m_draft.clear();
            m_view.update();
        });
        connect(action, &QAction::triggered, this, [this] {
            m_session.showPanel(QStringLiteral("map"));
            m_view.setFocus();
        });
    };
    addTool("pointer", tr("Select and Drag"), Qt::Key_V, std::nullopt);
    addTool("entity", tr("Place Entities"), Qt::Key_E, DefinitionKind::Entity);
    addTool("point", tr("Place Points"), Qt::Key_P, DefinitionKind::Point);
    addTool("route", tr("Draw a Route"), Qt::Key_R, DefinitionKind::Route);
    addTool("area", tr("Draw an Area"), Qt::Key_A, DefinitionKind::Area);
    useSelectTool();
}

QList<QAction*> MapEditor::toolActions() const
{
    return m_tools->actions();
}

void MapEditor::useSelectTool()
{
    m_tools->actions().first()->setChecked(true);
}

const Definition* MapEditor::find(const DefinitionKey& key) const
{
    return map_edits::find(scenario(), key.kind, key.name);
}

const MapPlace* MapEditor::chosenPlace() const
{
    const MapScene& scene = m_view.scene();
    const auto found =
        std::ranges::find_if(scene.places, [this](const MapPlace& place) { return isChosen(place); });
    return found == scene.places.end() || !scene.layers.testFlag(MapLayer::Places) ? nullptr : &*found;
}

std::optional<DefinitionKey> MapEditor::selectedEntityKey() const
{
    const auto& frame = m_session.frame();
    if (const debug::EntityMark* entity = frame ? frame->find(m_session.selectedEntity()) : nullptr)
        return DefinitionKey{DefinitionKind::Entity, (*frame->species)[entity->species].name};
    return m_chosen && m_chosen->kind == DefinitionKind::Entity ? m_chosen : std::nullopt;
}

Position MapEditor::positionAt(QPointF point) const
{
    return m_view.scene().layout.clamp(m_view.viewport().toRoundedWorld(point));
}

std::optional<MapEditor::Hit> MapEditor::hitAt(QPointF point) const
{
    using enum Hit::Part;
    const MapScene& scene = m_view.scene();
    const MapPlace* place = nullptr;
    Hit::Part part = Whole;
    std::size_t corner = 0;
    int best = 0;
    const auto offer = [&](int rank, const MapPlace& candidate, Hit::Part candidatePart, qsizetype index) {
        if (rank > best)
            std::tie(best, place, part, corner) =
                std::tuple(rank, &candidate, candidatePart, static_cast<std::size_t>(index));
    };
    constexpr int entityRank = 6;
    for (const MapPlace& each :
         scene.layers.testFlag(MapLayer::Places) ? std::span(scene.places) : std::span<const MapPlace>()) {
        const QPolygonF outline = each.outline(m_view.viewport());
        const bool chosen = isChosen(each);
        if (each.isClosed() && outline.containsPoint(point, Qt::OddEvenFill))
            offer(chosen ? 2 : 1, each, Inside, 0);
        for (qsizetype i = 0; i < outline.size(); ++i) {
            if (isNear(point, outline[i]))
                offer((each.hasEdges() ? 4 : 5) + (chosen ? entityRank : 0), each,
                      each.hasEdges() ? Corner : Whole, i);
            if (i == 0)
                continue;
            const QLineF leg(outline[i - 1], outline[i]);
            if (chosen && leg.length() >= shortestSplitLeg && isNear(point, leg.center()))
                offer(entityRank + 1, each, Midpoint, i - 1);
            if (isNear(point, leg))
                offer(3, each, Whole, 0);
        }
    }
    if (const debug::EntityMark* entity =
            best < entityRank ? scene.entityAt(m_view.viewport(), point) : nullptr)
        return Hit{
            {DefinitionKind::Entity, (*scene.frame->species)[entity->species].name, {positionOf(*entity)}},
            Whole,
            0,
            entity->id};
    return place ? std::optional(Hit{*place, part, corner}) : std::nullopt;
}

bool MapEditor::isDraggable(const Hit& hit) const
{
    // Once it has run, an entity is no longer where the text puts it.
    if (hit.entity != EntityId::None)
        return m_view.scene().frame->tick == 0 && m_session.status() != RunStatus::Running;
    // A whole shape moves only once chosen, since a drag across it is far more often meant as a pan.
    return !hit.place.hasEdges() || hit.part == Hit::Part::Corner || isChosen(hit.place);
}

void MapEditor::choose(const Hit& hit)
{
    if (hit.entity != EntityId::None)
        m_session.selectEntity(hit.entity);
    m_chosen = hit.key();
    m_chosenCorner = hit.part == Hit::Part::Corner ? std::optional(hit.corner) : std::nullopt;
    // A click on a running entity is a question about it, and should not take the editor away.
    const bool isEditing = hit.entity == EntityId::None || isDraggable(hit);
    if (const Definition* definition = find(hit.key());
        definition && isEditing && m_session.document().isCompiled())
        m_session.setCursor(definition->nameNode.span(), this);
    m_view.update();
}

void MapEditor::followCursor(const QObject* origin)
{
    if (origin == this || !m_session.document().isCompiled())
        return;
    std::optional<DefinitionKey> chosen;
    for (const Definition& definition : scenario().definitions) {
        if (!definition.points.empty() && definition.form.span().contains(m_session.cursor()))
            chosen = {definition.kind, definition.name};
    }
    if (std::exchange(m_chosen, chosen) != chosen) {
        m_chosenCorner.reset();
        m_view.update();
    }
}

bool MapEditor::click(QPointF point)
{
    if (!m_placing) {
        const std::optional<Hit> hit = hitAt(point);
        if (hit)
            choose(*hit);
        else
            m_chosen.reset();
        return hit.has_value();
    }
    m_view.holdStill();
    const Viewport& viewport = m_view.viewport();
    if (map_edits::leastCorners(*m_placing) == 1)
        add({*m_placing, {}, {positionAt(point)}});
    else if (!m_draft.empty() &&
             (isNear(point, viewport.toScreen(m_draft.back())) ||
              (m_placing == DefinitionKind::Area && isNear(point, viewport.toScreen(m_draft.front())))))
        finishDraft();
    else
        m_draft.push_back(positionAt(point));
    return true;
}

bool MapEditor::doubleClick(QPointF point)
{
    if (m_placing) {
        finishDraft();
        return true;
    }
    const std::optional<Hit> hit = hitAt(point);
    if (!hit || hit->part == Hit::Part::Inside)
        return false;
    m_session.openDefinition(hit->key());
    return true;
}

bool MapEditor::grab(QPointF point)
{
    std::optional<Hit> hit = m_placing ? std::nullopt : hitAt(point);
    const Definition* definition = hit && isDraggable(*hit) ? find(hit->key()) : nullptr;
    if (!definition)
        return false;
    if (hit->place.kind == DefinitionKind::Entity) {
        if (const std::string refusal = map_edits::refusalToDrag(*definition); !refusal.empty()) {
            m_session.showMessage(toQString(refusal));
            return false;
        }
    }
    m_view.holdStill();
    choose(*hit);
    m_drag = Drag{*hit, m_view.viewport().toRoundedWorld(point), hit->place};
    if (hit->part == Hit::Part::Midpoint)
        m_drag->moved.corners.insert(
            m_drag->moved.corners.begin() + static_cast<std::ptrdiff_t>(hit->corner) + 1, positionAt(point));
    return true;
}

void MapEditor::drag(QPointF point)
{
    if (!m_drag)
        return;
    const Hit& hit = m_drag->hit;
    std::vector<Position>& corners = m_drag->moved.corners;
    if (!hit.place.hasEdges() || hit.part == Hit::Part::Corner || hit.part == Hit::Part::Midpoint) {
        corners[hit.corner + (hit.part == Hit::Part::Midpoint ? 1 : 0)] = positionAt(point);
        return;
    }
    // The shape stops as a whole at the terrain's edge.
    Position by = m_view.viewport().toRoundedWorld(point) - m_drag->from;
    for (const Position& corner : hit.place.corners)
        by = m_view.scene().layout.clamp(corner + by) - corner;
    std::ranges::transform(hit.place.corners, corners.begin(),
                           [by](Position corner) { return shifted(corner, by); });
}

void MapEditor::drop()
{
    const std::optional<Drag> done = std::exchange(m_drag, std::nullopt);
    if (!done)
        return;
    const Hit& hit = done->hit;
    const bool adds = hit.part == Hit::Part::Midpoint;
    const QString label = adds || hit.part == Hit::Part::Corner ? tr("Reshape %1") : tr("Move %1");
    change(hit.key(), label.arg(toQString(hit.place.name)), [&](const Definition& definition) {
        return adds ? map_edits::insertCorner(definition, hit.corner, done->moved.corners[hit.corner + 1])
                    : map_edits::moveTo(*m_session.document().scenario(), definition, done->moved.corners);
    });
}

bool MapEditor::key(const QKeyEvent& event)
{
    const bool deletes = event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace;
    const bool enters = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    const int arrow = event.modifiers().testFlag(Qt::ControlModifier) ? event.key() - Qt::Key_Left : -1;
    if (event.key() == Qt::Key_Escape && (m_drag || m_placing || chosenPlace())) {
        if (m_drag)
            m_drag.reset();
        else if (m_placing)
            useSelectTool();
        else
            m_chosen.reset();
    } else if (m_placing && (deletes || enters)) {
        if (enters)
            finishDraft();
        else if (!m_draft.empty())
            m_draft.pop_back();
    } else if (const auto target = chosenPlace() ? m_chosen : selectedEntityKey();
               target && (deletes || enters)) {
        if (enters)
            m_session.openDefinition(*target);
        else
            remove(*target, chosenPlace() ? m_chosenCorner : std::nullopt);
    } else if (event.key() == Qt::Key_M) {
        chooseNext(event.modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    } else if (arrow >= 0 && arrow < 4) {
        static constexpr std::array<QPointF, 4> steps{{{-8, 0}, {0, -8}, {8, 0}, {0, 8}}};
        nudge(steps[static_cast<std::size_t>(arrow)]);
    } else {
        return false;
    }
    return true;
}

void MapEditor::chooseNext(int direction)
{
    const std::vector<MapPlace>& places = m_view.scene().places;
    if (places.empty())
        return;
    const MapPlace* chosen = chosenPlace();
    const std::ptrdiff_t next = chosen ? chosen - places.data() + direction : std::min(direction, 0);
    choose({places[static_cast<std::size_t>(next + std::ssize(places)) % places.size()]});
}

void MapEditor::nudge(QPointF pixels)
{
    const MapPlace* place = chosenPlace();
    const debug::EntityMark* entity = m_view.scene().selectedMark();
    if (!place && !entity)
        return;
    Hit hit = place ? Hit{*place}
                    : Hit{{DefinitionKind::Entity, selectedEntityKey()->name, {positionOf(*entity)}},
                          Hit::Part::Whole,
                          0,
                          entity->id};
    if (place && m_chosenCorner && *m_chosenCorner < place->corners.size())
        hit = {*place, Hit::Part::Corner, *m_chosenCorner};
    if (!isDraggable(hit))
        return;
    const QPointF from = m_view.viewport().toScreen(hit.place.corners[hit.corner]);
    m_drag = Drag{hit, m_view.viewport().toRoundedWorld(from), hit.place};
    drag(from + pixels);
    drop();
}

Qt::CursorShape MapEditor::cursorAt(QPointF point) const
{
    if (m_placing || m_drag)
        return Qt::CrossCursor;
    const std::optional<Hit> hit = hitAt(point);
    if (!hit)
        return Qt::ArrowCursor;
    return isDraggable(*hit)                ? Qt::SizeAllCursor
           : hit->part == Hit::Part::Inside ? Qt::ArrowCursor
                                            : Qt::PointingHandCursor;
}

QString MapEditor::hint() const
{
    if (!m_placing)
        return {};
    if (m_placing == DefinitionKind::Entity)
        return tr("Click to place: %1. Right-click for another kind. Esc ends.").arg(toQString(m_entityName));
    if (m_placing == DefinitionKind::Point)
        return tr("Click to place a point. Esc ends.");
    return m_draft.size() < map_edits::leastCorners(*m_placing)
               ? tr("Click each corner. Esc cancels.")
               : tr("Double-click or press Enter to finish. Backspace takes a corner back.");
}

void MapEditor::paint(QPainter& painter) const
{
    const Viewport& viewport = m_view.viewport();
    MapPlace shown;
    if (m_placing) {
        shown = {*m_placing, {}, m_draft};
        if (m_view.pointer())
            shown.corners.push_back(positionAt(*m_view.pointer()));
    } else if (const MapPlace* place = m_drag ? &m_drag->moved : chosenPlace()) {
        shown = *place;
    }
    const QPolygonF outline = shown.outline(viewport);
    if (outline.isEmpty())
        return;
    if (m_placing || m_drag)
        paintPlace(painter, viewport, shown);

    const QPen accent(theme::colour(Colour::Accent), 1.5);
    if (!shown.hasEdges()) {
        painter.setPen(accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(outline.first(), 10, 10);
        return;
    }
    paintRimmedLine(painter, outline, Colour::Accent);
    painter.setPen(accent);
    for (qsizetype i = 0; i < outline.size(); ++i) {
        painter.setBrush(theme::colour(Colour::Canvas));
        if (i > 0 && !m_placing && !m_drag && QLineF(outline[i - 1], outline[i]).length() >= shortestSplitLeg)
            painter.drawEllipse((outline[i - 1] + outline[i]) / 2, 3, 3);
        if (!m_placing && m_chosenCorner == static_cast<std::size_t>(i))
            painter.setBrush(accent.color());
        if (i < std::ssize(shown.corners) && viewport.rect().contains(outline[i]))
            painter.drawRect(QRectF(outline[i] - QPointF(3.5, 3.5), QSizeF(7, 7)));
    }
}

} // namespace sandtable::ui
