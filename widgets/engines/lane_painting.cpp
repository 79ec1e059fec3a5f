#include "widgets/engines/lane_painting.h"

#include "widgets/inspector/row_view.h"

namespace sandtable::ui {
namespace {

constexpr int laneLineHeight = 16;

QRect upperLine(const QRect& box)
{
    return {box.left(), box.center().y() + 1 - laneLineHeight, box.width(), laneLineHeight};
}

QRect lowerLine(const QRect& box)
{
    return upperLine(box).translated(0, laneLineHeight);
}

} // namespace

LaneColumns::LaneColumns(const QRect& row)
{
    const auto column = [&](int left, int width) {
        return QRect(left, row.top(), std::max(width, 0), row.height());
    };
    const int depthWidth = row.width() > 1100 ? 190 : row.width() > 640 ? 130 : 0;
    handler = column(row.left() + theme::padding, 112);
    usage = column(handler.right() + theme::gap, 124);
    depth = column(row.right() - theme::padding - depthWidth, depthWidth);
    tasks = column(usage.right() + 2 * theme::gap, depth.left() - usage.right() - 3 * theme::gap);
}

void paint::handlerName(QPainter& painter, const QRect& box, const debug::HandlerView& lane)
{
    RowLine line(painter, box);
    line.icon(lane.isPool ? "pool" : "engine", Colour::Muted);
    text(painter, upperLine(line.rest().toRect()), toQString(lane.name), Colour::Text, Font::Strong);
    text(painter, lowerLine(line.rest().toRect()), LanesModel::kind(lane), Colour::Faint, Font::Caption);
}

void paint::handlerUsage(QPainter& painter, const QRect& box, const debug::HandlerView& lane)
{
    const double limit = lane.isPool ? lane.capacity : lane.budget;
    const double used = lane.isPool ? lane.taskCount : lane.used;
    const bool isSpent = limit > 0 && used >= limit;
    text(painter, upperLine(box), LanesModel::usage(lane), isSpent ? Colour::Trigger : Colour::Muted,
         Font::Secondary);
    const QRect bar = lowerLine(box);
    if (limit <= 0) {
        for (int x = bar.left(); x < bar.right(); x += 3)
            painter.fillRect(x, bar.center().y(), 1, 1, theme::colour(Colour::Faint));
        return;
    }
    // A task that has started is not cut short, so the bar has room beyond the budget.
    const double scale = lane.isPool ? limit : std::max(limit * 1.125, used);
    progress(painter, bar, used / scale, isSpent ? Colour::Trigger : Colour::Accent);
    if (!lane.isPool)
        painter.fillRect(bar.left() + qRound(bar.width() * limit / scale) - 1, bar.center().y() - 5, 2, 12,
                         theme::colour(Colour::Text));
}

void paint::handlerDepth(QPainter& painter, const QRect& box, const debug::HandlerView& lane)
{
    if (box.isEmpty())
        return;
    RowLine line(painter, box.adjusted(0, 11, 0, -11));
    const QString count = QString::number(lane.taskCount);
    text(painter, line.take(std::max(26.0, 9.0 * static_cast<double>(count.size())), Qt::AlignRight), count,
         Colour::Text, Font::Strong, Qt::AlignRight);
    if (lane.depths.size() < 2)
        return;
    const QRectF plot = line.rest();
    const double highest = std::max(std::ranges::max(lane.depths), 1U);
    const double stride = plot.width() / static_cast<double>(lane.depths.size() - 1);
    QPolygonF curve;
    for (const std::uint32_t depth : lane.depths)
        curve.append({plot.left() + stride * static_cast<double>(curve.size()),
                      plot.bottom() - plot.height() * depth / highest});

    const Colour colour = lane.putOffCount > 0 ? Colour::Trigger : Colour::Accent;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::translucent(colour, 0.16));
    painter.drawPolygon(QPolygonF(curve) << plot.bottomRight() << plot.bottomLeft());
    painter.setBrush(theme::colour(colour));
    painter.drawEllipse(curve.last(), 2.5, 2.5);
    painter.setPen(QPen(theme::colour(colour), 1));
    painter.drawPolyline(curve);
    painter.restore();
}

void paint::taskChip(QPainter& painter, const QRect& box, const debug::TaskView& task, const QString& summary,
                     bool isSelected)
{
    const Badge state = LanesModel::look(task);
    const bool isHeldUp = state.colour == Colour::Trigger;
    rounded(painter, box, theme::controlRadius, theme::tint(state.colour, isHeldUp ? 0.1 : 0, Colour::Card),
            theme::colour(isHeldUp ? state.colour : Colour::Border), 1,
            isHeldUp ? Qt::DashLine : Qt::SolidLine);
    if (isSelected)
        rounded(painter, box.adjusted(-3, -3, 3, 3), theme::cardRadius, Qt::transparent,
                theme::colour(Colour::Accent), 2);
    const QRect inside = box.adjusted(7, 0, -4, 0);
    RowLine line(painter, upperLine(inside));
    icon(painter, line.take(10), state.icon, state.colour, 13);
    line.text(toQString(task.entityName), Colour::Text, Font::Secondary);
    text(painter, lowerLine(inside).translated(0, -1), summary, isHeldUp ? state.colour : Colour::Muted,
         Font::Caption);
}

} // namespace sandtable::ui
