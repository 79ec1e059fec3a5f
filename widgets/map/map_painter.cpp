#include "widgets/map/map_painter.h"

#include "widgets/map/ghost_layer.h"
#include "widgets/map/page_layer.h"
#include "widgets/map/place_layer.h"
#include "widgets/stack/stack_cards.h"
#include "widgets/theme/looks.h"
#include "widgets/theme/waits.h"

namespace sandtable::ui {
namespace {

constexpr double ringRadius = 15;
constexpr double notePadding = 8;
constexpr double noteLine = 18;
constexpr std::size_t crowdThatHidesPages = 1000;
constexpr qsizetype longestStatement = 40;

double widthIn(Font font, const QString& text)
{
    return std::ceil(QFontMetricsF(theme::font(font)).horizontalAdvance(text)) + 1;
}

/// The entry that says most about what an entity is doing: the innermost live one of its first busy
/// behaviour.
const debug::StackEntry* tellingEntry(const debug::EntityView& entity)
{
    using debug::RunState;
    const auto rank = [](const debug::StackEntry& entry) {
        const bool live = entry.state == RunState::Running || entry.state == RunState::Waiting;
        if (entry.state == RunState::Failed || (live && entry.wait.kind == debug::WaitKind::Page))
            return 3;
        if (!live ||
            (entry.kind != debug::StackEntryKind::Statement && entry.wait.kind == debug::WaitKind::Nothing))
            return 0;
        return entry.wait.kind == debug::WaitKind::Time || entry.wait.kind == debug::WaitKind::Steps ? 1 : 2;
    };
    const auto best = std::ranges::max_element(entity.stack, {}, rank);
    return best != entity.stack.end() && rank(*best) > 0 ? &*best : nullptr;
}

/// The caption's box, or the same on the entity's other side if that hides fewer of a small company.
QRectF clearOfOthers(const QRectF& box, QPointF entity, const MapScene& scene, const Viewport& viewport)
{
    constexpr std::size_t mostAvoided = 200;
    const QRectF opposite = box.translated(0, std::round(2 * (entity.y() - box.center().y())));
    if (scene.frame->entities.size() > mostAvoided || !viewport.rect().contains(opposite))
        return box;
    const auto hiddenBy = [&](const QRectF& cover) {
        return std::ranges::count_if(scene.frame->entities, [&](const debug::EntityMark& other) {
            return cover.adjusted(-4, -4, 4, 4).contains(viewport.toScreen(positionOf(other)));
        });
    };
    return hiddenBy(opposite) < hiddenBy(box) ? opposite : box;
}

} // namespace

void paintNoteBox(QPainter& painter, const QRectF& box, Colour outline)
{
    paint::rounded(painter, box.toRect(), theme::cardRadius, theme::translucent(Colour::Panel, 0.92),
                   theme::colour(outline));
}

void MapPainter::paint(QPainter& painter, const Viewport& viewport, const MapScene& scene,
                       const QList<QRectF>& covered)
{
    painter.setRenderHint(QPainter::Antialiasing);
    MapLabels labels(viewport.rect());
    for (const QRectF& box : covered)
        labels.reserve(box);

    const debug::EntityMark* selected = scene.selectedMark();
    const QPointF selectedAt = selected ? viewport.toScreen(positionOf(*selected)) : QPointF();
    const bool ringed = selected && viewport.rect().contains(selectedAt);
    const MapCaption caption = ringed ? captionOf(scene, *selected) : MapCaption();
    const QRectF captionAt =
        ringed ? clearOfOthers(captionBox(caption, selectedAt, viewport.rect()), selectedAt, scene, viewport)
               : QRectF();
    if (ringed) {
        labels.reserve(captionAt);
        labels.reserve({selectedAt - QPointF(ringRadius, ringRadius), QSizeF(ringRadius, ringRadius) * 2});
    }

    const bool paged = scene.frame && scene.layers.testFlag(MapLayer::Pages);
    const bool pagesOnTop =
        paged && scene.subject == MapSubject::Pages && scene.frame->entities.size() > crowdThatHidesPages;
    if (paged && !pagesOnTop)
        paintPages(painter, viewport, scene, labels);
    if (scene.layers.testFlag(MapLayer::Places)) {
        for (const bool areas : {true, false}) {
            for (const MapPlace& place : scene.places) {
                if (place.isClosed() == areas)
                    paintPlace(painter, viewport, place);
            }
        }
    }
    if (scene.frame && ghosts && scene.subject == MapSubject::Entities)
        paintGhosts(painter, viewport, scene, *ghosts);
    if (selected)
        paintCourse(painter, viewport, scene);
    const bool peopled = scene.frame && !scene.frame->entities.empty();
    if (peopled) {
        m_entities.paint(painter, viewport, *scene.frame);
        if (scene.subject == MapSubject::Entities)
            labels.reserve(paintLegend(painter, *scene.frame));
    }
    if (pagesOnTop)
        paintPages(painter, viewport, scene, labels);
    labels.reserve(paintScaleBar(painter, viewport));

    if (scene.layers.testFlag(MapLayer::Labels)) {
        for (const MapPlace& place : scene.places) {
            if (!place.hasEdges())
                labels.notePoint(viewport.toScreen(place.corners.front()));
        }
        for (const MapPlace& place : scene.places) {
            if (scene.layers.testFlag(MapLayer::Places) && !labels.isFull())
                labelPlace(labels, viewport, place);
        }
        if (peopled)
            m_entities.addLabels(labels, *scene.frame, scene.selected);
        labels.paint(painter);
    }
    if (ringed) {
        painter.setPen(QPen(theme::colour(Colour::Text), 2));
        painter.setBrush(theme::colour(Colour::Canvas));
        painter.drawEllipse(selectedAt, ringRadius, ringRadius);
        const SpeciesLook& look = m_entities.lookOf(selected->species);
        paintGlyph(painter, selectedAt, look.glyph, look.colour, selected->heading, true);
        paintState(painter, selectedAt + QPointF(12, -12), *selected);
        paintCaption(painter, captionAt, caption);
    }
}

void MapPainter::paintGrid(QPainter& painter, const Viewport& viewport, const terrain::Layout& layout)
{
    const double step = roundStep(190 * viewport.metresPerPixel);
    const Position low = layout.clamp(viewport.visible().low);
    const Position high = layout.clamp(viewport.visible().high);
    const QRectF box = viewport.toScreen(Extent{low, high});
    const QColor colour = theme::translucent(Colour::Text, 0.09);
    for (double i = std::ceil(low.x / step); i * step < high.x; ++i)
        painter.fillRect(
            QRectF(std::floor(viewport.toScreen(Position{i * step, 0}).x()), box.top(), 1, box.height()),
            colour);
    for (double i = std::ceil(low.y / step); i * step < high.y; ++i)
        painter.fillRect(
            QRectF(box.left(), std::floor(viewport.toScreen(Position{0, i * step}).y()), box.width(), 1),
            colour);
}

MapCaption MapPainter::captionOf(const MapScene& scene, const debug::EntityMark& entity)
{
    const Badge activity = looks::of(entity.activity);
    MapCaption caption{toQString(scene.frame->name(entity)).simplified(), activity.word};
    if (entity.activity == debug::Activity::Held || entity.activity == debug::Activity::Failed)
        caption.alarm = activity.colour;
    const debug::StackEntry* entry = scene.selectedView() ? tellingEntry(*scene.selectedView()) : nullptr;
    if (!entry)
        return caption;
    if (isYetToStart(*entry))
        return {caption.name};
    QString what = toQString(looks::headline(*scene.frame->scenario, entry->span)).simplified();
    const QString detail = toQString(entry->detail).simplified();
    // Beside its progress, a formula would only hide more of the map.
    const bool isBrief = what.size() <= longestStatement && (detail.isEmpty() || what.count(u'(') == 1);
    if (entry->state == debug::RunState::Failed)
        return {caption.name, what.size() <= longestStatement ? what : activity.word, detail, Colour::Error};
    what = what.startsWith(u'(') && isBrief ? what.sliced(1).chopped(1) : toQString(entry->name);
    // A map of pages has little room, and the list beside it says what holds an entity.
    if (scene.subject == MapSubject::Pages)
        return {.name = caption.name, .alarm = caption.alarm};
    // Where the statement itself says what is awaited, a second line would only hide more of the map.
    using enum debug::WaitKind;
    const debug::WaitKind wait = entry->wait.kind;
    if (wait != Time && wait != Condition && wait != Signal && wait != Message && wait != Item)
        caption.reason = looks::describe(entry->wait, *scene.frame);
    if (wait != Steps)
        caption.doing = detail.isEmpty() || !caption.reason.isEmpty() ? what : tr("%1, %2").arg(what, detail);
    return caption;
}

QString MapPainter::lengthText(double metres)
{
    return metres >= 1000 ? tr("%L1 km").arg(metres / 1000) : tr("%L1 m").arg(metres);
}

void MapPainter::paintCourse(QPainter& painter, const Viewport& viewport, const MapScene& scene)
{
    if (scene.layers.testFlag(MapLayer::Trail)) {
        // Dots, since nothing is known of where it went between two frames.
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::translucent(Colour::Accent, 0.8));
        QPointF last(-100, -100);
        for (const Position& at : scene.trail) {
            const QPointF point = viewport.toScreen(at);
            if ((point - last).manhattanLength() >= 6 && viewport.rect().contains(point))
                painter.drawEllipse(last = point, 1.4, 1.4);
        }
    }
    const debug::EntityView* entity = scene.selectedView();
    if (!entity || entity->path.empty())
        return;
    // From the target backwards, so that the dashes stand still.
    QPolygonF course{viewport.toScreen(positionOf(entity->position))};
    for (const language::Coordinates& corner : entity->path)
        course.prepend(viewport.toScreen(positionOf(corner)));
    paintRimmedLine(painter, course, Colour::Running, Qt::DashLine);
    painter.setPen(QPen(theme::colour(Colour::Running), 1.7));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(course.first(), 5, 5);
}

QRectF MapPainter::captionBox(const MapCaption& caption, QPointF entity, const QRectF& view)
{
    const double width =
        std::max(widthIn(Font::Strong, caption.name) +
                     (caption.doing.isEmpty() ? 0 : 6 + widthIn(Font::Secondary, caption.doing)),
                 widthIn(Font::Secondary, caption.reason));
    const QRectF room = view.adjusted(4, 4, -44, -26);
    QRectF box(0, 0, std::min({width + 2 * notePadding, room.width(), 420.0}),
               (caption.reason.isEmpty() ? 1 : 2) * noteLine + 6);
    box.moveTopLeft(
        {std::max(room.left(), std::min(entity.x() - box.width() / 2, room.right() - box.width())),
         entity.y() + ringRadius + 6});
    if (box.bottom() > room.bottom()) {
        // Towards the edge if it fits there, since what matters is mostly in the middle.
        const double offset = ringRadius + 6 + box.width() / 2;
        QRectF beside = box;
        beside.moveCenter(entity + QPointF(entity.x() < view.center().x() ? -offset : offset, 0));
        box.moveBottom(entity.y() - ringRadius - 6);
        box = room.contains(beside) ? beside : box;
    }
    return box.toRect();
}

void MapPainter::paintCaption(QPainter& painter, const QRectF& box, const MapCaption& caption)
{
    paintNoteBox(painter, box, caption.alarm.value_or(Colour::Border));
    const QRectF line(box.left() + notePadding, box.top() + 3, box.width() - 2 * notePadding, noteLine);
    const double nameWidth = paint::text(painter, line, caption.name, Colour::Text, Font::Strong);
    paint::text(painter, line.adjusted(nameWidth + 6, 0, 0, 0), caption.doing, Colour::Muted,
                Font::Secondary);
    paint::text(painter, line.translated(0, noteLine), caption.reason, caption.alarm.value_or(Colour::Muted),
                Font::Secondary);
}

QRectF MapPainter::paintScaleBar(QPainter& painter, const Viewport& viewport)
{
    const double metres =
        roundStep(std::min(110.0, viewport.size.width() / 4.0 + 1) * viewport.metresPerPixel);
    const double left = 12.5;
    const double right = left + std::round(metres / viewport.metresPerPixel);
    const double y = viewport.size.height() - 11.5;
    const QPolygonF bar({{left, y - 5}, {left, y}, {right, y}, {right, y - 5}});
    for (const QPen& pen :
         {QPen(theme::translucent(Colour::Canvas, 0.6), 3), QPen(theme::colour(Colour::Text), 1)}) {
        painter.setPen(pen);
        painter.drawPolyline(bar);
    }
    const QString text = lengthText(metres);
    MapLabels::paintOne(painter, {right + 4, y - 11}, text);
    return {left, y - 11, right - left + 4 + MapLabels::sizeOf(text).width(), 18};
}

QRectF MapPainter::paintLegend(QPainter& painter, const debug::Frame& frame) const
{
    // Only dots need explaining.
    const std::vector<std::uint32_t>& dotted = m_entities.dotted();
    if (dotted.empty() || dotted.size() > 6)
        return {};
    const auto nameOf = [&](std::uint32_t species) { return toQString((*frame.species)[species].name); };
    double width = 0;
    for (const std::uint32_t species : dotted)
        width = std::max(width, std::min(140.0, widthIn(Font::Caption, nameOf(species))));
    const QRectF box(8, 8, width + 28, static_cast<double>(dotted.size()) * noteLine + 4);
    paintNoteBox(painter, box);
    QRectF line(box.left() + 20, box.top() + 2, width, noteLine);
    for (const std::uint32_t species : dotted) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::colour(m_entities.lookOf(species).colour));
        painter.drawEllipse(QPointF(box.left() + 11, line.center().y()), 3, 3);
        paint::text(painter, line, nameOf(species), Colour::Muted, Font::Caption);
        line.translate(0, noteLine);
    }
    return box;
}

} // namespace sandtable::ui
