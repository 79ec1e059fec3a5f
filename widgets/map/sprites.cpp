#include "widgets/map/sprites.h"

#include "widgets/theme/painting.h"

#include <QFile>
#include <QPaintEngine>
#include <QPainterPath>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <cmath>

namespace sandtable::ui {
namespace {

constexpr int headingStep = 5;
constexpr double haloWidth = 2;

/// Draws within `box`. On a screen the result is kept under `key`; an export gets the shapes themselves.
void stamp(QPainter& painter, const QRectF& box, const QString& key,
           const std::function<void(QPainter&)>& draw)
{
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        painter.save();
        painter.translate(box.topLeft());
        draw(painter);
        painter.restore();
        return;
    }
    const double ratio = painter.device()->devicePixelRatio();
    const QString fullKey =
        QStringLiteral("map %1 %2 ").arg(qRound(ratio * 100)).arg(theme::colour(Colour::Canvas).rgb()) + key;
    QPixmap sprite;
    if (!QPixmapCache::find(fullKey, &sprite)) {
        sprite = QPixmap((box.size() * ratio).toSize());
        sprite.setDevicePixelRatio(ratio);
        sprite.fill(Qt::transparent);
        QPainter spritePainter(&sprite);
        spritePainter.setRenderHint(QPainter::Antialiasing);
        draw(spritePainter);
        spritePainter.end();
        QPixmapCache::insert(fullKey, sprite);
    }
    painter.drawPixmap(QPointF((box.topLeft() * ratio).toPoint()) / ratio, sprite);
}

/// A glyph's file is black, with no stroke. It is drawn twice: stroked for the rim, then as it is.
void renderGlyph(QPainter& painter, const QString& name, const QColor& colour)
{
    QFile file(QStringLiteral(":/icons/glyphs/%1.svg").arg(name));
    if (!file.open(QIODevice::ReadOnly))
        return renderGlyph(painter, QStringLiteral("entity"), colour);
    const QByteArray body = file.readAll().replace("black", colour.name().toLatin1());
    const QByteArray rim = R"(stroke-width="2.6" stroke-linejoin="round" stroke=")" +
                           theme::colour(Colour::Canvas).name().toLatin1() + '"';
    const QRectF box(-12, -12, 24, 24);
    QSvgRenderer(QByteArray(body).replace(R"(stroke="none")", rim)).render(&painter, box);
    QSvgRenderer(body).render(&painter, box);
}

double gapBetween(const QRectF& box, QPointF point)
{
    return std::hypot(point.x() - std::clamp(point.x(), box.left(), box.right()),
                      point.y() - std::clamp(point.y(), box.top(), box.bottom()));
}

QFont labelFont()
{
    QFont font = theme::font(Font::Caption);
    font.setWeight(QFont::DemiBold);
    return font;
}

} // namespace

void paintGlyph(QPainter& painter, QPointF centre, const QString& name, Colour colour, double heading,
                bool pointed)
{
    const bool upright = name == u"rabbit" || name == u"fox" || name == u"robot" || name == u"person";
    const int angle = upright && !pointed ? 0 : qRound(heading / headingStep) * headingStep;
    const QString key =
        QStringLiteral("glyph %1 %2 %3 ").arg(static_cast<int>(colour)).arg(angle).arg(pointed) + name;
    stamp(painter, {centre - QPointF(16, 16), QSizeF(32, 32)}, key, [&](QPainter& target) {
        target.translate(16, 16);
        if (upright)
            renderGlyph(target, name, theme::colour(colour));
        target.rotate(angle);
        if (!upright) {
            renderGlyph(target, name, theme::colour(colour));
        } else if (pointed) {
            target.setPen(QPen(theme::colour(Colour::Canvas), 0.8));
            target.setBrush(theme::colour(colour));
            target.drawPolygon(QPolygonF({{0, -15}, {3, -10.5}, {-3, -10.5}}));
        }
    });
}

void paintStateDisc(QPainter& painter, QPointF centre, const QString& icon, Colour colour)
{
    const QString key = QStringLiteral("disc %1 ").arg(static_cast<int>(colour)) + icon;
    stamp(painter, {centre - QPointF(8, 8), QSizeF(16, 16)}, key, [&](QPainter& target) {
        target.setPen(theme::colour(colour));
        target.setBrush(theme::colour(Colour::Canvas));
        target.drawEllipse(QPointF(8, 8), 6.5, 6.5);
        paint::icon(target, {0, 0, 16, 16}, icon, colour, 10);
    });
}

bool MapLabels::add(const QString& text, QPointF anchor, double distance, Colour colour)
{
    return place(text, anchor, distance, colour, [](const QRectF&) { return true; });
}

void MapLabels::notePoint(QPointF point)
{
    if (m_view.contains(point))
        m_points.append(point);
}

void MapLabels::addToPoint(const QString& text, QPointF point, double distance)
{
    // A side that is as near to another point will do only if there is no better.
    for (const double lead : {0.5, -0.5}) {
        const auto isOwn = [&](const QRectF& box) {
            return std::ranges::none_of(m_points, [&](QPointF other) {
                return other != point && gapBetween(box, other) < distance + lead;
            });
        };
        if (place(text, point, distance, Colour::Text, isOwn))
            return;
    }
}

bool MapLabels::place(const QString& text, QPointF anchor, double distance, Colour colour,
                      const std::function<bool(const QRectF&)>& suits)
{
    if (isFull() || !m_view.contains(anchor))
        return false;
    ++m_attempts;
    const QString shown = QFontMetricsF(labelFont()).elidedText(text.simplified(), Qt::ElideRight, 180);
    const QSizeF size = sizeOf(shown);
    const double across = distance + size.width() / 2;
    const double down = distance + size.height() / 2;
    for (const QPointF offset :
         {QPointF(distance > 0 ? across : 0, 0), QPointF(0, down), QPointF(0, -down), QPointF(-across, 0)}) {
        QRectF box(QPointF(), size);
        box.moveCenter(anchor + offset);
        if (m_view.contains(box) &&
            std::ranges::none_of(m_taken, [&](const QRectF& other) { return other.intersects(box); }) &&
            suits(box)) {
            reserve(box);
            m_entries.append({shown, box.topLeft(), colour});
            return true;
        }
    }
    return false;
}

void MapLabels::paint(QPainter& painter) const
{
    for (const Entry& entry : m_entries)
        paintOne(painter, entry.topLeft, entry.text, entry.colour);
}

QSizeF MapLabels::sizeOf(const QString& text)
{
    const QFontMetricsF metrics(labelFont());
    return {std::ceil(metrics.horizontalAdvance(text)) + 2 * haloWidth,
            std::ceil(metrics.height()) + haloWidth};
}

void MapLabels::paintOne(QPainter& painter, QPointF topLeft, const QString& text, Colour colour)
{
    const QString key = QStringLiteral("label %1 ").arg(static_cast<int>(colour)) + text;
    stamp(painter, {topLeft, sizeOf(text)}, key, [&](QPainter& target) {
        const QFont font = labelFont();
        const QPointF baseline(haloWidth, std::round(haloWidth / 2 + QFontMetricsF(font).ascent()));
        QPainterPath halo;
        halo.addText(baseline, font, text);
        target.strokePath(halo, QPen(theme::translucent(Colour::Canvas, 0.85), 3, Qt::SolidLine, Qt::RoundCap,
                                     Qt::RoundJoin));
        target.setFont(font);
        target.setPen(theme::colour(colour));
        target.drawText(baseline, text);
    });
}

} // namespace sandtable::ui
