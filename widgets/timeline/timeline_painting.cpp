#include "widgets/timeline/timeline_painting.h"

#include "widgets/theme/words.h"
#include "widgets/why/why_words.h"

#include <span>

namespace sandtable::ui {

using debug::MarkKind;
using debug::SpanState;

namespace {

struct TimelineWords {
    Q_DECLARE_TR_FUNCTIONS(Timeline)
};

constexpr int markSize = 16;

Colour colourOf(const debug::TaskSpan& task)
{
    return task.state == SpanState::Held      ? Colour::Page
           : task.triggered                   ? Colour::Running
           : task.state == SpanState::Waiting ? Colour::Faint
                                              : Colour::Accent;
}

/// Calls `draw` with the left and right of each bar in sight, passing over those that would add no pixel.
template <class Draw>
void forEachBarInSight(const std::vector<TaskBar>& bars, const TimeAxis& axis, Draw draw)
{
    const double end = axis.left + axis.width;
    auto bar = bars.begin();
    for (double reached = axis.left;; ++bar) {
        bar = std::partition_point(
            bar, bars.end(), [&](const TaskBar& each) { return axis.x(each.task.last + 1) < reached + 1; });
        if (bar == bars.end() || axis.x(bar->task.first) > end)
            return;
        const double left = std::max(axis.x(bar->task.first), reached);
        reached = std::min(axis.x(bar->task.last + 1), end + 8);
        draw(*bar, qRound(left), std::max(qRound(reached), qRound(left) + 1));
    }
}

void paintCurve(QPainter& painter, const QRect& box, const TimeAxis& axis,
                std::span<const debug::PlotPoint> points, double low, double high)
{
    const auto y = [&](double value) {
        return qRound(box.bottom() -
                      (high > low ? (std::clamp(value, low, high) - low) / (high - low) : 0.5) *
                          box.height());
    };
    const QColor ink = theme::colour(Colour::Page);
    const QColor wash = theme::translucent(Colour::Page, 0.12);
    // A value holds until the next tick, so the curve is made of steps, one column of pixels at least.
    for (auto point = points.begin(); point != points.end();) {
        const int left = qRound(std::max(axis.x(point->first), axis.left));
        int top = y(point == points.begin() ? point->highest : std::max(point->highest, point[-1].latest));
        int bottom = y(point == points.begin() ? point->lowest : std::min(point->lowest, point[-1].latest));
        for (++point; point != points.end() && qRound(axis.x(point->first)) <= left; ++point) {
            top = std::min(top, y(point->highest));
            bottom = std::max(bottom, y(point->lowest));
        }
        const int width =
            std::max(qRound(std::min(axis.x(point[-1].last + 1), axis.left + axis.width)) - left, 1);
        const int level = y(point[-1].latest);
        painter.fillRect(left, level, width, box.bottom() + 4 - level, wash);
        painter.fillRect(left, top, 1, bottom - top + 1, ink);
        painter.fillRect(left, level, width, 2, ink);
    }
}

} // namespace

Badge lookOf(MarkKind kind)
{
    switch (kind) {
    case MarkKind::Trigger: return {"fired", TimelineWords::tr("Trigger fired"), Colour::Trigger};
    case MarkKind::Choice: return {"shady", TimelineWords::tr("New choice"), Colour::Held};
    case MarkKind::PageWait: return {"page", TimelineWords::tr("Page wait"), Colour::Page};
    case MarkKind::Signal: return {"signal", TimelineWords::tr("Signal"), Colour::Accent};
    case MarkKind::Message: return {"message", TimelineWords::tr("Message"), Colour::Accent};
    case MarkKind::Order: return {"arrow-right", TimelineWords::tr("Order"), Colour::Accent};
    case MarkKind::Failure: return {"close", TimelineWords::tr("Task failed or dropped"), Colour::Error};
    case MarkKind::Error: return {"error", TimelineWords::tr("Error"), Colour::Error};
    case MarkKind::Intervention: return {"edit", TimelineWords::tr("Intervention"), Colour::Current};
    }
    Q_UNREACHABLE();
}

void paintRuler(QPainter& painter, const QRect& ruler, int bottom, const TimeAxis& axis, Tick playhead)
{
    const double least = 72 * axis.ticks / axis.width;
    Tick step = 1;
    for (int round = 0; static_cast<double>(step) < least; ++round)
        step = round % 3 == 1 ? step / 2 * 5 : step * 2;
    for (Tick tick = std::max<Tick>(axis.floorAt(axis.left) / step * step, 0); axis.x(tick) < ruler.right();
         tick += step) {
        const int at = qRound(axis.x(tick));
        painter.fillRect(at, ruler.top() + 6, 1, bottom - ruler.top() - 6,
                         theme::translucent(Colour::Border, 0.6));
        if (const double gap = axis.x(playhead) - at; gap > -24 && gap < 60)
            continue;
        paint::text(painter, QRect(at + 4, ruler.top(), 70, ruler.height()), QString::number(tick),
                    Colour::Muted, Font::Caption);
    }
}

void paintTimelineLane(QPainter& painter, const QRect& box, const TimeAxis& axis, const TimelineLane& lane)
{
    forEachBarInSight(lane.bars, axis, [&](const TaskBar& bar, int left, int right) {
        const QColor fill =
            theme::tint(colourOf(bar.task), bar.task.state == SpanState::Held ? 0.6 : 0.3, Colour::Canvas);
        const QRect shape(left, box.top() + 3, right - left - (right - left > 3 ? 1 : 0), box.height() - 7);
        if (shape.width() < 40)
            return painter.fillRect(shape, fill);
        paint::rounded(painter, shape, 3, fill);
        paint::text(painter, shape.adjusted(11, 0, -2, 0), bar.label, Colour::Text, Font::Caption);
    });
    forEachBarInSight(lane.suspended, axis, [&](const TaskBar&, int left, int right) {
        for (int at = left; at < right; at += 7)
            painter.fillRect(at, box.bottom() - 2, std::min(4, right - at), 2, theme::colour(Colour::Held));
    });
}

void paintLaneMarks(QPainter& painter, const QRect& box, const TimeAxis& axis,
                    const std::vector<LaneMark>& marks)
{
    const auto firstFrom = [&](auto from, double x) {
        return std::partition_point(from, marks.end(),
                                    [&](const LaneMark& each) { return axis.x(each.mark.tick) < x; });
    };
    double lastAt = -1e9;
    for (auto mark = firstFrom(marks.begin(), axis.left); mark != marks.end();) {
        const double at = axis.x(mark->mark.tick);
        if (at > box.right())
            return;
        const auto next = firstFrom(mark + 1, at + 3);
        const Badge look = lookOf(mark->mark.kind);
        // Icons that would overlap turn into notches.
        if (at - lastAt >= markSize && (next == marks.end() || axis.x(next->mark.tick) - at >= markSize)) {
            const QRect disc(qRound(at) - markSize / 2, box.center().y() - markSize / 2, markSize, markSize);
            paint::rounded(painter, disc, markSize / 2.0, theme::colour(look.colour));
            paint::icon(painter, disc, look.icon, Colour::Canvas, 12);
        } else {
            painter.fillRect(qRound(at) - 1, box.top() + 1, 2, 6, theme::colour(look.colour));
        }
        lastAt = at;
        mark = next;
    }
}

void paintWatch(QPainter& painter, const QRect& title, const QRect& box, const TimeAxis& axis,
                const Watch& watch)
{
    const QRect name(title.left() + theme::padding, title.top() + 3, title.width() - theme::padding - 26, 20);
    paint::icon(painter, QRect(name.topLeft(), QSize(theme::iconSize, name.height())), "chart", Colour::Page);
    paint::code(painter, name.adjusted(22, 0, 0, 0), watch.expression.toStdString());
    if (title.height() >= 40)
        paint::text(painter, name.translated(0, 20).adjusted(22, 0, 0, 0), briefly(watch.now.value),
                    Colour::Text, Font::Strong);

    const std::span points =
        partInSight(watch.plot.points, axis, box.right(),
                    [](const debug::PlotPoint& point) { return std::pair(point.first, point.last + 1); });
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    for (const debug::PlotPoint& point : points) {
        if (std::isfinite(point.highest - point.lowest)) {
            low = std::min(low, point.lowest);
            high = std::max(high, point.highest);
        }
    }
    if (low <= high) {
        paintCurve(painter, box.adjusted(0, 6, 0, -6), axis, points, low, high);
        for (const auto& [value, top] : {std::pair(high, box.top() + 2), std::pair(low, box.bottom() - 15)})
            paint::text(painter, QRect(box.left(), top, box.width() - 4, 14), QString::number(value, 'g', 4),
                        Colour::Muted, Font::Caption, Qt::AlignRight);
    }
    if (const std::string& problem = watch.now.problem.empty() ? watch.plot.problem : watch.now.problem;
        !problem.empty())
        paint::badge(painter, box.adjusted(theme::padding, 0, 0, 0),
                     {"warning", translatedMessage(problem), Colour::Trigger}, BadgeStyle::Tinted,
                     Qt::AlignLeft);
}

void paintPlayhead(QPainter& painter, const QRect& ruler, int bottom, const TimeAxis& axis, Tick tick)
{
    if (axis.x(tick) < ruler.left() || axis.x(tick) > ruler.right())
        return;
    const int at = qRound(axis.x(tick));
    painter.fillRect(at - 1, ruler.bottom() - 4, 2, bottom - ruler.bottom() + 4,
                     theme::colour(Colour::Current));
    const QString number = QString::number(tick);
    const int width = QFontMetrics(theme::font(Font::Caption)).horizontalAdvance(number) + 14;
    const QRect tag(std::max(std::min(at - width / 2, ruler.right() - width), ruler.left()), ruler.top() + 3,
                    width, ruler.height() - 6);
    paint::rounded(painter, tag, theme::controlRadius, theme::colour(Colour::Current));
    paint::text(painter, tag, number, Colour::Canvas, Font::Caption, Qt::AlignHCenter);
}

} // namespace sandtable::ui
