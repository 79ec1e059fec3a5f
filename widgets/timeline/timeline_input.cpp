#include "widgets/timeline/timeline_view.h"

#include "widgets/session/debugger.h"

#include <QMouseEvent>
#include <QToolTip>

#include <span>

namespace sandtable::ui {

const debug::EntityMark* TimelineView::entityAt(QPoint point) const
{
    for (auto [index, end] = lanesInSight(); index < end; ++index) {
        if ((laneBox(index) & lanesArea()).contains(point))
            return &m_session.frame()->entities[static_cast<std::size_t>(index)];
    }
    return nullptr;
}

const LaneMark* TimelineView::markAt(QPoint point) const
{
    constexpr double reach = 8;
    const TimelineLane* lane =
        point.x() >= namesWidth && entityAt(point) ? m_lanes.lane(entityAt(point)->id) : nullptr;
    if (!lane)
        return nullptr;
    const auto offset = [&](const LaneMark& each) { return m_axis.x(each.mark.tick) - point.x(); };
    const std::span near(std::ranges::lower_bound(lane->marks, -reach, {}, offset),
                         std::ranges::upper_bound(lane->marks, reach, {}, offset));
    return near.empty() ? nullptr : &*std::ranges::min_element(near, {}, [&](const LaneMark& each) {
        return std::abs(offset(each));
    });
}

const TaskBar* TimelineView::taskAt(QPoint point) const
{
    const TimelineLane* lane =
        point.x() >= namesWidth && entityAt(point) ? m_lanes.lane(entityAt(point)->id) : nullptr;
    return lane ? barAt(lane->bars, m_axis.floorAt(point.x())) : nullptr;
}

QString TimelineView::toolTipAt(QPoint point) const
{
    if (const LaneMark* found = markAt(point)) {
        QStringList lines{tr("%1 on tick %2").arg(lookOf(found->mark.kind).word).arg(found->mark.tick),
                          found->label};
        if (const debug::EntityMark* sender = m_session.frame()->find(found->mark.sender))
            lines.append(tr("From %1. Double-click to see why it sent this.")
                             .arg(toQString(m_session.frame()->name(*sender))));
        return lines.join(u'\n');
    }
    const TaskBar* bar = taskAt(point);
    if (!bar)
        return {};
    const QStringList states{tr("Running"), tr("Waiting"), tr("Suspended"), tr("Held for a page")};
    QStringList lines{bar->label, tr("%1 from tick %2 to %3")
                                      .arg(states[static_cast<int>(bar->task.state)])
                                      .arg(bar->task.first)
                                      .arg(bar->task.last)};
    if (bar->task.triggered)
        lines.append(tr("In the block of a trigger"));
    if (const TaskBar* suspended =
            barAt(m_lanes.lane(entityAt(point)->id)->suspended, m_axis.floorAt(point.x())))
        lines.append(tr("Suspended meanwhile: %1").arg(suspended->label));
    return lines.join(u'\n');
}

bool TimelineView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), viewport());
    return true;
}

void TimelineView::scrubTo(Tick tick)
{
    tick = std::clamp<Tick>(tick, 0, history()->end);
    if (std::exchange(m_scrubbed, tick) == tick)
        return;
    viewport()->update();
    m_session.debugger().seek({tick});
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    if (!history() || event->button() != Qt::LeftButton)
        return;
    for (std::size_t index = 0; index < m_plots.watches().size(); ++index) {
        if (closeBox(index).contains(event->pos()))
            return m_plots.remove(index);
    }
    const LaneMark* mark = markAt(event->pos());
    const Tick tick = mark ? mark->mark.tick : qRound64(m_axis.tickAt(event->pos().x()));
    if (const debug::EntityMark* entity = entityAt(event->pos()))
        m_session.selectEntity(entity->id);
    if (event->pos().x() >= namesWidth && history()->end > 0)
        scrubTo(tick);
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_scrubbed && history())
        scrubTo(qRound64(m_axis.tickAt(std::max<double>(event->pos().x(), m_axis.left))));
}

void TimelineView::mouseReleaseEvent(QMouseEvent*)
{
    m_scrubbed.reset();
    viewport()->update();
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const LaneMark* mark = markAt(event->pos());
    const TaskBar* bar = taskAt(event->pos());
    if (!mark && !bar)
        return;
    const Tick tick = mark ? mark->mark.tick : bar->task.since > 0 ? bar->task.since : bar->task.first;
    const language::Span span = mark ? mark->mark.span : bar->task.span;
    const auto scenario = history()->scenarioAt(mark ? tick : bar->task.first);
    m_session.debugger().explain(mark ? mark->mark.sender : EntityId::None, {tick});
    if (const auto now =
            span.empty() ? std::nullopt : m_session.document().toCurrent(scenario->sources, span))
        m_session.goToSource(*now);
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    const QPoint turn = event->angleDelta();
    if (event->modifiers() & Qt::ControlModifier || !lanesArea().contains(event->position().toPoint())) {
        zoom(std::pow(1.5, turn.y() / 120.0), event->position().x());
    } else if (event->modifiers() & Qt::ShiftModifier || std::abs(turn.x()) > std::abs(turn.y())) {
        m_axis.first -= (turn.x() + turn.y()) / 1200.0 * m_axis.ticks;
        refresh();
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void TimelineView::selectNeighbour(int by)
{
    const auto& entities = m_session.frame()->entities;
    const debug::EntityMark* selected = m_session.frame()->find(m_session.selectedEntity());
    if (const std::ptrdiff_t index = selected ? selected - entities.data() + by : 0;
        index >= 0 && index < std::ssize(entities))
        m_session.selectEntity(entities[static_cast<std::size_t>(index)].id);
}

void TimelineView::keyPressEvent(QKeyEvent* event)
{
    if (!history())
        return event->ignore();
    const Tick now = m_session.frame()->tick;
    const Tick stride = event->modifiers() & Qt::ShiftModifier ? 10 : 1;
    const auto seek = [this](Tick tick) {
        m_session.debugger().seek({std::clamp<Tick>(tick, 0, history()->end)});
    };
    switch (event->key()) {
    case Qt::Key_Left: return seek(now - stride);
    case Qt::Key_Right: return seek(now + stride);
    case Qt::Key_Home: return seek(0);
    case Qt::Key_End: return seek(history()->end);
    case Qt::Key_Up: return selectNeighbour(-1);
    case Qt::Key_Down: return selectNeighbour(1);
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoom(2);
    case Qt::Key_Minus: return zoom(0.5);
    case Qt::Key_0: return zoomToFit();
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace sandtable::ui
