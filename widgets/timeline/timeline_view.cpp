#include "widgets/timeline/timeline_view.h"

#include "widgets/inspector/row_view.h"
#include "widgets/theme/looks.h"

#include <QScrollBar>

#include <span>

namespace sandtable::ui {
namespace {

constexpr double fewestTicksInSight = 2;
constexpr int watchHeight = 52;
constexpr int axisMargin = 10;

/// Some room after the end, in steps, so that the picture of a growing run mostly keeps still.
double ticksToFit(Tick end)
{
    const double power = std::ceil(std::log(std::max(static_cast<double>(end) * 1.02, 50.0)) / std::log(1.2));
    return std::pow(1.2, power);
}

} // namespace

TimelineView::TimelineView(Session& session) : m_session(session), m_lanes(session), m_plots(session)
{
    setAccessibleName(tr("Timeline"));
    setAccessibleDescription(
        tr("Left and right move through time, up and down choose an entity, plus and minus zoom."));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    verticalScrollBar()->setSingleStep(laneHeight);
    connect(horizontalScrollBar(), &QScrollBar::actionTriggered, this, [this] {
        m_axis.first = horizontalScrollBar()->sliderPosition();
        refresh();
    });
    connect(&m_lanes, &LaneStore::grown, viewport(), qOverload<>(&QWidget::update));
    connect(&m_plots, &PlotStore::changed, this, &TimelineView::refresh);
    connect(&session, &Session::statusChanged, this, &TimelineView::refresh);
    connect(&session.document(), &Document::changed, this,
            [this](const Change& change) { m_showsAll |= change.cause == Change::Cause::Opened; });
}

const debug::History* TimelineView::history() const
{
    return m_session.frame() ? m_session.frame()->history.get() : nullptr;
}

QRect TimelineView::lanesArea() const
{
    const int room = viewport()->height() - rulerHeight;
    const int plots = std::min(static_cast<int>(m_plots.watches().size()) * watchHeight, room * 2 / 3);
    return {0, rulerHeight, viewport()->width(), room - plots};
}

QRect TimelineView::laneBox(int index) const
{
    return {0, rulerHeight + index * laneHeight - verticalScrollBar()->value(), viewport()->width(),
            laneHeight};
}

QRect TimelineView::watchBox(std::size_t index) const
{
    const int top = lanesArea().bottom() + 1;
    const int height = (viewport()->height() - top) / static_cast<int>(m_plots.watches().size());
    return {0, top + static_cast<int>(index) * height, viewport()->width(), height};
}

QRect TimelineView::closeBox(std::size_t index) const
{
    return {namesWidth - 26, watchBox(index).top() + 2, 22, 22};
}

std::pair<int, int> TimelineView::lanesInSight() const
{
    const int count = history() ? static_cast<int>(m_session.frame()->entities.size()) : 0;
    const int top = verticalScrollBar()->value();
    return {std::min(top / laneHeight, count),
            std::min((top + lanesArea().height()) / laneHeight + 1, count)};
}

void TimelineView::refresh()
{
    if (!isVisible())
        return;
    viewport()->update();
    if (!history())
        return m_lanes.want({});
    const auto frame = m_session.frame();
    verticalScrollBar()->setPageStep(lanesArea().height());
    verticalScrollBar()->setRange(0, static_cast<int>(frame->entities.size()) * laneHeight -
                                         lanesArea().height());
    if (std::exchange(m_shownEntity, m_session.selectedEntity()) != m_session.selectedEntity())
        revealSelected();
    fitAxis();

    std::vector<EntityId> inSight;
    for (auto [index, end] = lanesInSight(); index < end; ++index)
        inSight.push_back(frame->entities[static_cast<std::size_t>(index)].id);
    m_lanes.want(std::move(inSight));
    m_plots.want(m_axis.floorAt(m_axis.left), m_axis.floorAt(viewport()->width()) + 1);
}

void TimelineView::fitAxis()
{
    const Tick now = m_session.frame()->tick;
    const double all = ticksToFit(history()->end);
    m_axis.left = namesWidth + axisMargin;
    m_axis.width = std::max(viewport()->width() - namesWidth - axisMargin, 1);
    m_showsAll |= m_axis.ticks >= all;
    if (m_showsAll)
        m_axis.ticks = all;
    const bool hasMoved = std::exchange(m_shownTick, now) != now;
    if (hasMoved && !m_scrubbed &&
        (m_axis.x(now) < m_axis.left || m_axis.x(now) > viewport()->width() - axisMargin))
        m_axis.first = static_cast<double>(now) - m_axis.ticks / 2;
    m_axis.first = std::clamp(m_axis.first, 0.0, all - m_axis.ticks);

    const auto toInt = [](double value) { return static_cast<int>(std::min<double>(value, INT_MAX)); };
    horizontalScrollBar()->setRange(0, toInt(all - m_axis.ticks));
    horizontalScrollBar()->setPageStep(toInt(m_axis.ticks));
    horizontalScrollBar()->setSingleStep(toInt(m_axis.ticks / 20 + 1));
    horizontalScrollBar()->setValue(toInt(m_axis.first));
}

void TimelineView::revealSelected()
{
    const debug::Frame& frame = *m_session.frame();
    if (const debug::EntityMark* entity = frame.find(m_session.selectedEntity())) {
        const int top = static_cast<int>(entity - frame.entities.data()) * laneHeight;
        QScrollBar* bar = verticalScrollBar();
        bar->setValue(std::min(std::max(bar->value(), top + laneHeight - lanesArea().height()), top));
    }
}

void TimelineView::zoom(double factor, std::optional<double> pivot)
{
    if (!history())
        return;
    const double at = std::clamp(pivot.value_or(m_axis.x(m_session.frame()->tick)), m_axis.left,
                                 m_axis.left + m_axis.width);
    const double tick = m_axis.tickAt(at);
    m_axis.ticks = std::max(m_axis.ticks / factor, fewestTicksInSight);
    m_axis.first += tick - m_axis.tickAt(at);
    m_showsAll = false;
    refresh();
}

void TimelineView::zoomToFit()
{
    m_showsAll = true;
    refresh();
}

void TimelineView::resizeEvent(QResizeEvent*)
{
    refresh();
}

void TimelineView::scrollContentsBy(int, int down)
{
    if (down != 0)
        refresh();
}

void TimelineView::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    const QRect all = viewport()->rect();
    if (!history() || (history()->end == 0 && m_plots.watches().empty())) {
        painter.fillRect(all, theme::colour(Colour::Panel));
        return paint::emptyMessage(
            painter, all, "timeline",
            tr("Run (F5), and each entity's tasks appear here. Drag to go back to any tick."));
    }
    const debug::Frame& frame = *m_session.frame();
    const QRect names(0, 0, namesWidth, all.height());
    const QRect chart = all.adjusted(namesWidth, 0, 0, 0);
    const QRect ruler(chart.topLeft(), QSize(chart.width(), rulerHeight));
    const Tick now = m_scrubbed.value_or(frame.tick);
    painter.fillRect(names, theme::colour(Colour::Panel));
    painter.fillRect(chart, theme::colour(Colour::Canvas));
    RowLine heading(painter, QRect(theme::padding, 0, namesWidth - 2 * theme::padding, rulerHeight));
    heading.text(tr("Entity"), Colour::Faint, Font::Caption);
    heading.text(tr("On tick %1").arg(now), Colour::Faint, Font::Caption, Qt::AlignRight);
    painter.setClipRect(chart);
    paintRuler(painter, ruler, all.bottom(), m_axis, now);

    const auto [first, end] = lanesInSight();
    for (int index = first; index < end; ++index) {
        painter.setClipRect(lanesArea());
        paintName(painter, index);
        painter.setClipRect(lanesArea() & chart);
        const TimelineLane* lane = m_lanes.lane(frame.entities[static_cast<std::size_t>(index)].id);
        const QRect box = laneBox(index) & chart.adjusted(0, -laneHeight, 0, laneHeight);
        if (lane)
            paintTimelineLane(painter, box, m_axis, *lane);
        // What has been run but not yet looked at.
        const auto within = [&](Tick tick) {
            return std::clamp<double>(m_axis.x(tick), box.left(), box.right());
        };
        painter.fillRect(QRectF(QPointF(within(lane ? lane->last : 0), box.center().y()),
                                QPointF(within(history()->end), box.center().y() + 2)),
                         theme::colour(Colour::Border));
    }
    painter.setClipping(false);
    for (std::size_t index = 0; index < m_plots.watches().size(); ++index) {
        const QRect box = watchBox(index);
        painter.fillRect(box.left(), box.top(), box.width(), 1, theme::colour(Colour::Border));
        paintWatch(painter, box & names, box & chart, m_axis, m_plots.watches()[index]);
        paint::icon(painter, closeBox(index), "close", Colour::Faint, 12);
    }
    const int future = qRound(std::clamp<double>(m_axis.x(now), chart.left(), chart.right()));
    painter.fillRect(QRect(QPoint(future, rulerHeight), all.bottomRight()),
                     theme::translucent(Colour::Canvas, 0.3));
    painter.fillRect(0, rulerHeight - 1, all.width(), 1, theme::colour(Colour::Border));
    painter.fillRect(namesWidth - 1, 0, 1, all.height(), theme::colour(Colour::Border));
    paintPlayhead(painter, ruler, all.bottom() + 1, m_axis, now);
    painter.setClipRect(lanesArea() & chart);
    for (int index = first; index < end; ++index) {
        if (const TimelineLane* lane = m_lanes.lane(frame.entities[static_cast<std::size_t>(index)].id)) {
            paintMessages(painter, index, *lane);
            paintLaneMarks(painter, laneBox(index), m_axis, lane->marks);
        }
    }
}

void TimelineView::paintName(QPainter& painter, int index) const
{
    const debug::Frame& frame = *m_session.frame();
    const debug::EntityMark& entity = frame.entities[static_cast<std::size_t>(index)];
    const QRect box = laneBox(index);
    const bool isSelected = entity.id == m_session.selectedEntity();
    if (isSelected) {
        painter.fillRect(box, theme::translucent(Colour::Accent, 0.14));
        painter.fillRect(0, box.top(), 2, box.height(), theme::colour(Colour::Accent));
    }
    const debug::Species& species = (*frame.species)[entity.species];
    RowLine line(painter, QRect(theme::padding, box.top(), namesWidth - 2 * theme::padding, box.height()));
    line.icon(looks::entityIcon(species.kind, species.name), Colour::Accent);
    line.text(toQString(frame.name(entity)), Colour::Text, isSelected ? Font::Strong : Font::Body);
    line.aside(toQString(frame.statement(entity).head()), Colour::Faint, Font::Caption, 48);
}

/// A line from the sender's lane to each thing that the selected entity got or sent, unless there are many.
void TimelineView::paintMessages(QPainter& painter, int index, const TimelineLane& lane) const
{
    constexpr std::ptrdiff_t mostMarks = 200;
    const debug::Frame& frame = *m_session.frame();
    const EntityId receiver = frame.entities[static_cast<std::size_t>(index)].id;
    const std::span marks = partInSight(lane.marks, m_axis, viewport()->width(), [](const LaneMark& each) {
        return std::pair(each.mark.tick, each.mark.tick);
    });
    for (const LaneMark& each : std::ssize(marks) <= mostMarks ? marks : marks.first(0)) {
        const debug::EntityMark* sender = frame.find(each.mark.sender);
        if (!sender || (receiver != m_session.selectedEntity() && sender->id != m_session.selectedEntity()))
            continue;
        const int at = qRound(m_axis.x(each.mark.tick));
        const int start = laneBox(static_cast<int>(sender - frame.entities.data())).center().y();
        const int stop = laneBox(index).center().y() + (start < laneBox(index).top() ? -8 : 8);
        painter.fillRect(at, std::min(start, stop), 1, std::abs(stop - start), theme::colour(Colour::Accent));
        painter.fillRect(at - 2, start - 2, 5, 5, theme::colour(Colour::Accent));
    }
}

} // namespace sandtable::ui
