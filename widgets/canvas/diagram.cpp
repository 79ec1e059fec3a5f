#include "widgets/canvas/diagram.h"

#include <QPainterPath>

#include <deque>

namespace sandtable::ui {
namespace {

constexpr qreal cornerRadius = 7;
constexpr qreal arrowLength = 6;

QRectF grown(const QRectF& box, qreal margin)
{
    return box.adjusted(-margin, -margin, margin, margin);
}

QPointF unit(QPointF from, QPointF to)
{
    const qreal length = QLineF(from, to).length();
    return length > 0 ? (to - from) / length : QPointF();
}

bool passesNear(const QPolygonF& route, QPointF point)
{
    const auto isNear = [point](QPointF from, QPointF to) {
        return grown(QRectF(from, to).normalized(), 4).contains(point);
    };
    return std::ranges::adjacent_find(route, isNear) != route.end();
}

/// The least and the greatest that a box reaches in a direction.
std::pair<qreal, qreal> reach(const QRectF& box, QPointF direction)
{
    return std::minmax(
        {QPointF::dotProduct(box.topLeft(), direction), QPointF::dotProduct(box.bottomRight(), direction)});
}

} // namespace

std::optional<ItemIndex> Diagram::itemAt(QPointF point) const
{
    for (ItemIndex index = m_items.size(); index-- > 0;) {
        const Item& item = m_items[index];
        if (item.shape != Shape::Arrow && (item.box.contains(point) || item.hasPortAt(point)))
            return index;
    }
    const auto link = std::ranges::find_if(
        m_links, [&](const Link& one) { return one.arrow && passesNear(one.route, point); });
    return link == m_links.end() ? std::nullopt : link->arrow;
}

std::optional<ItemIndex> Diagram::neighbour(ItemIndex item, QPointF direction) const
{
    std::vector<bool> isLinked(m_items.size());
    for (const Link& link : m_links) {
        const qreal agreement = QPointF::dotProduct(unit(link.route[0], link.route[1]), direction);
        if (link.from == item && agreement > 0)
            isLinked[link.to] = true;
        else if (link.to == owner(item) && agreement < 0)
            isLinked[link.from] = true;
    }
    const QRectF here = m_items[item].face();
    const QPointF sideways = direction.transposed();
    std::optional<ItemIndex> best;
    std::pair<bool, qreal> lowest;
    for (ItemIndex other = 0; other < m_items.size(); ++other) {
        const QRectF there = m_items[other].face();
        const qreal ahead = reach(there, direction).first - reach(here, direction).second;
        if (ahead < -1 || other == item || m_items[other].shape == Shape::Arrow)
            continue;
        const auto [near, far] = reach(there, sideways);
        const auto [ownNear, ownFar] = reach(here, sideways);
        const qreal aside = std::max({0.0, near - ownFar + 1, ownNear - far + 1});
        const std::pair cost(!isLinked[other],
                             ahead + 20 * aside + std::abs(near + far - ownNear - ownFar) / 100);
        if (!best || cost < lowest) {
            best = other;
            lowest = cost;
        }
    }
    return best;
}

std::vector<ItemIndex> Diagram::path(ItemIndex from, ItemIndex to) const
{
    std::vector<std::vector<ItemIndex>> sources(m_items.size());
    for (const Link& link : m_links)
        sources[link.to].push_back(owner(link.from));
    std::vector<std::optional<ItemIndex>> onward(m_items.size());
    onward[to] = to;
    for (std::deque queue{to}; !queue.empty(); queue.pop_front()) {
        for (const ItemIndex source : sources[queue.front()]) {
            if (!onward[source]) {
                onward[source] = queue.front();
                queue.push_back(source);
            }
        }
    }
    if (!onward[from])
        return {};
    std::vector<ItemIndex> found{from};
    while (found.back() != to)
        found.push_back(*onward[found.back()]);
    return found;
}

void Diagram::paint(QPainter& painter, const QRectF& area, Fidelity fidelity) const
{
    const QRectF wider = grown(area, 12);
    std::vector<ItemIndex> inSight;
    for (ItemIndex item = 0; item < m_items.size(); ++item) {
        if (m_items[item].shape != Shape::Arrow && m_items[item].box.intersects(wider))
            inSight.push_back(item);
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, fidelity != Fidelity::Blocks);
    if (fidelity == Fidelity::Blocks) {
        paintBlocks(painter, wider);
    } else {
        for (const ItemIndex item : inSight)
            paintItem(painter, item, fidelity);
        paintLinks(painter, wider);
    }
    for (const ItemIndex item : inSight)
        paintTint(painter, item);
    if (fidelity == Fidelity::Full)
        paintPins(painter, inSight);
    painter.restore();
}

void Diagram::paintPins(QPainter& painter, const std::vector<ItemIndex>& items) const
{
    std::vector<bool> isLinked(m_items.size());
    for (const Link& link : m_links)
        isLinked[link.from] = true;
    for (const ItemIndex item : items) {
        if (const auto& port = m_items[item].port) {
            const bool isLit = isLinked[item] && colour(item) == Colour::Running;
            const qreal radius = isLinked[item] ? 4 : 3;
            paint::rounded(
                painter, grown({*port, *port}, radius), radius,
                theme::colour(isLit ? Colour::Running : Colour::Card),
                theme::tint(isLit ? Colour::Running : Colour::Faint, isLinked[item] ? 1 : 0.5, Colour::Card));
        }
        QRectF place = m_items[item].pin();
        for (const Badge& mark : marks(item)) {
            paint::rounded(painter, place, 8, theme::colour(Colour::Canvas));
            paint::icon(painter, place, mark.icon, mark.colour, 14);
            place.translate(0, place.height());
        }
    }
}

void Diagram::paintBlocks(QPainter& painter, const QRectF& area) const
{
    // In the device's pixels, so that what falls on the same ones as its neighbour can be left out.
    const QTransform toDevice = painter.worldTransform();
    painter.setWorldTransform({});
    const auto fill = [&](const QRectF& box, const QColor& ink, QRect& previous) {
        if (!grown(box, 1).intersects(area))
            return;
        const QRectF mapped = toDevice.mapRect(grown(box, 0.01) & area);
        const QRect pixels(mapped.topLeft().toPoint(), mapped.size().toSize().expandedTo({1, 1}));
        if (!previous.contains(pixels))
            painter.fillRect(previous = pixels, ink);
    };
    const QColor plain = theme::tint(Colour::Faint, 0.45, Colour::Canvas);
    const QColor faint = theme::tint(Colour::Faint, 0.25, Colour::Canvas);
    std::array<QRect, 3> stretches;
    for (const Link& link : m_links) {
        for (qsizetype corner = 1; corner < link.route.size(); ++corner)
            fill(QRectF(link.route[corner - 1], link.route[corner]).normalized(), faint,
                 stretches[static_cast<std::size_t>(corner) % stretches.size()]);
    }
    QRect previous;
    std::vector<std::pair<ItemIndex, Colour>> coloured;
    for (ItemIndex item = 0; item < m_items.size(); ++item) {
        const Shape shape = m_items[item].shape;
        if (shape == Shape::Arrow || !m_items[item].box.intersects(area))
            continue;
        if (shape != Shape::Row)
            fill(m_items[item].box, shape == Shape::Group ? faint : plain, previous);
        if (shape == Shape::Group)
            fill(m_items[item].face(), plain, previous = {});
        if (const Colour own = colour(item); own != Colour::Border)
            coloured.emplace_back(item, own);
    }
    for (const auto& [item, own] : coloured)
        fill(m_items[item].face(), theme::tint(own, 0.65, Colour::Canvas), previous = {});
    painter.setWorldTransform(toDevice);
}

void Diagram::paintLinks(QPainter& painter, const QRectF& area) const
{
    // Links share stretches, so those that matter go on top.
    std::vector<std::pair<const Link*, LinkLook>> later;
    for (const Link& link : m_links) {
        if (!grown(link.route.boundingRect(), 1).intersects(area))
            continue;
        const LinkLook own = look(link);
        if (own.strong)
            later.emplace_back(&link, own);
        else
            paintRoute(painter, link.route, own);
    }
    for (const auto& [link, own] : later)
        paintRoute(painter, link->route, own);
}

void paintRoute(QPainter& painter, const QPolygonF& route, LinkLook look)
{
    const QPointF nudge = look.strong ? QPointF() : QPointF(0.5, 0.5);
    const QPointF heading = unit(route[route.size() - 2], route.back());
    const QPointF tip = route.back() + nudge;
    const QPointF base = tip - heading * arrowLength;
    QPainterPath path(route.front() + nudge);
    for (qsizetype index = 1; index + 1 < route.size(); ++index) {
        const QPointF corner = route[index];
        const qreal radius = std::min({cornerRadius, QLineF(route[index - 1], corner).length() / 2,
                                       QLineF(corner, route[index + 1]).length() / 2});
        path.lineTo(corner + nudge + unit(corner, route[index - 1]) * radius);
        path.quadTo(corner + nudge, corner + nudge + unit(corner, route[index + 1]) * radius);
    }
    path.lineTo(base);

    const QColor ink = theme::colour(look.colour);
    QPen pen(ink, look.strong ? 2 : 1, Qt::SolidLine, Qt::FlatCap);
    if (look.dashed)
        pen.setDashPattern(look.strong ? QList<qreal>{2, 1.5} : QList<qreal>{3, 3});
    painter.strokePath(path, pen);
    const QPointF wing = QPointF(-heading.y(), heading.x()) * (look.strong ? 4 : 3.2);
    QPainterPath head;
    head.addPolygon(QList{tip, base + wing, base - wing});
    painter.fillPath(head, ink);
}

} // namespace sandtable::ui
