#include "widgets/map/place_layer.h"

#include "widgets/theme/painting.h"

#include <utility>

namespace sandtable::ui {
namespace {

using language::DefinitionKind;

/// An arrowhead in the middle of each leg that is long enough, to show which way a route runs.
void paintDirections(QPainter& painter, const QPolygonF& points, const QRectF& view)
{
    for (qsizetype i = 1; i < points.size(); ++i) {
        const QLineF leg(points[i - 1], points[i]);
        if (leg.length() < 56 || !view.contains(leg.center()))
            continue;
        const QPointF along = QPointF(leg.dx(), leg.dy()) / leg.length();
        const QPointF across(-along.y(), along.x());
        painter.drawPolygon(QPolygonF({leg.center() + along * 5, leg.center() - along * 4 + across * 4,
                                       leg.center() - along * 4 - across * 4}));
    }
}

} // namespace

void paintRimmedLine(QPainter& painter, const QPolygonF& points, Colour colour, Qt::PenStyle style)
{
    // Leg by leg, since the time to fill one stroked outline grows much faster than its length.
    for (const QPen& pen :
         {QPen(theme::translucent(Colour::Canvas, 0.5), 4, Qt::SolidLine, Qt::FlatCap),
          QPen(theme::colour(colour), 1.7, style, style == Qt::SolidLine ? Qt::RoundCap : Qt::FlatCap)}) {
        painter.setPen(pen);
        qsizetype from = 0;
        for (qsizetype to = 1; to < points.size(); ++to) {
            if ((points[to] - points[from]).manhattanLength() >= 2 || to == points.size() - 1)
                painter.drawLine(points[std::exchange(from, to)], points[to]);
        }
    }
}

void paintPlace(QPainter& painter, const Viewport& viewport, const MapPlace& place)
{
    const QPolygonF points = place.outline(viewport);
    if (points.isEmpty() || !points.boundingRect().adjusted(-12, -12, 12, 12).intersects(viewport.rect()))
        return;
    const QPointF first = points.first();
    const QPen rim(theme::colour(Colour::Canvas), 1.2);
    switch (place.kind) {
    case DefinitionKind::Area:
        painter.setPen(Qt::NoPen);
        painter.setBrush(place.isObstacle ? theme::translucent(Colour::Muted, 0.45)
                                          : theme::translucent(Colour::Running, 0.18));
        painter.drawPolygon(points);
        paintRimmedLine(painter, points, place.isObstacle ? Colour::Muted : Colour::Running,
                        place.isObstacle ? Qt::SolidLine : Qt::DashLine);
        break;
    case DefinitionKind::Route:
        paintRimmedLine(painter, points, Colour::Text);
        painter.setPen(rim);
        painter.setBrush(theme::colour(Colour::Text));
        paintDirections(painter, points, viewport.rect());
        painter.drawEllipse(first, 3.8, 3.8);
        break;
    case DefinitionKind::Entity:
        painter.setPen(QPen(theme::colour(Colour::Accent), 1.5, Qt::DotLine));
        painter.setBrush(theme::translucent(Colour::Canvas, 0.7));
        painter.drawEllipse(first, 8, 8);
        paint::icon(painter, {first - QPointF(8, 8), QSizeF(16, 16)}, QStringLiteral("plus"), Colour::Accent,
                    10);
        break;
    default:
        painter.setPen(rim);
        painter.setBrush(theme::colour(Colour::Text));
        painter.drawPolygon(QPolygonF({{0, -6}, {6, 0}, {0, 6}, {-6, 0}}).translated(first));
    }
}

void labelPlace(MapLabels& labels, const Viewport& viewport, const MapPlace& place)
{
    const QPolygonF points = place.outline(viewport);
    if (points.isEmpty())
        return;
    const QString name = toQString(place.name);
    if (place.isClosed()) {
        const QRectF box = points.boundingRect() & viewport.rect();
        if (!box.isEmpty())
            labels.add(name, box.center(),
                       box.width() > MapLabels::sizeOf(name).width() ? 0 : box.width() / 2 + 2);
    } else if (place.hasEdges()) {
        int refusals = 0;
        for (qsizetype i = 1; i < points.size(); ++i) {
            const QLineF leg(points[i - 1], points[i]);
            // Beside the leg, on its lower side, and clear of the arrowhead.
            const QLineF normal = leg.normalVector().unitVector();
            const QPointF side = QPointF(normal.dx(), normal.dy()) * (normal.dy() < 0 ? -1 : 1);
            const double away = 14 + std::abs(side.x()) * (MapLabels::sizeOf(name).width() / 2 - 4);
            const QPointF anchor = leg.center() + side * away;
            if (leg.length() > 0 && viewport.rect().contains(anchor) &&
                (labels.add(name, anchor, 0) || ++refusals == 4))
                return;
        }
    } else {
        labels.addToPoint(name, points.first(), place.kind == DefinitionKind::Entity ? 10 : 7);
    }
}

} // namespace sandtable::ui
