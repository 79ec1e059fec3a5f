#include "widgets/engines/lanes_view.h"

#include "widgets/engines/lane_painting.h"
#include "widgets/inspector/entity_panel.h"
#include "widgets/theme/waits.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QToolTip>

namespace sandtable::ui {
namespace {

constexpr int laneHeight = 44;
constexpr int countWidth = 52;

int tasksIn(const debug::HandlerView& lane)
{
    return static_cast<int>(lane.tasks.size());
}

/// The place of the first task that the budget put off, or the number of tasks.
int firstPutOff(const debug::HandlerView& lane)
{
    return static_cast<int>(std::ranges::find(lane.tasks, debug::TaskState::PutOff, &debug::TaskView::state) -
                            lane.tasks.begin());
}

const debug::TaskView& taskOf(const debug::HandlerView& lane, int task)
{
    return lane.tasks[static_cast<std::size_t>(task)];
}

} // namespace

QRect LanesView::Stretch::chip(int task) const
{
    return {chips.left() + (task - first) * stride, chips.top() + 4, stride - theme::gap, chips.height() - 9};
}

LanesView::LanesView(Session& session, LanesModel& model)
    : RowView(model, tr("Engines and pool queues")), m_session(session), m_lanes(model)
{
    verticalHeader()->setDefaultSectionSize(laneHeight);
    setVerticalScrollMode(ScrollPerPixel);
    setSelectionMode(NoSelection);
    connect(this, &RowView::rowOpened, this, &LanesView::open);
}

LanesView::Stretch LanesView::stretch(int row) const
{
    const debug::HandlerView& lane = m_lanes.lane(row);
    const QRect area = LaneColumns({0, rowViewportPosition(row), viewport()->width(), laneHeight}).tasks;
    const int count = tasksIn(lane);
    const int stride = area.width() > 1000 ? 140 : 116;
    const auto room = [&](int counts) {
        return std::max((area.width() + theme::gap - counts * countWidth) / stride, 1);
    };
    const int fitting = lane.taskCount <= static_cast<std::uint32_t>(room(0)) ? room(0) : room(2);

    // Left alone, a lane shows where its budget ran out.
    int first = firstPutOff(lane) < count ? firstPutOff(lane) - fitting / 2 : 0;
    if (row == m_choice.row && row == m_row)
        first = std::clamp(m_choice.firstInSight, m_task - fitting + 1, m_task);
    first = std::clamp(first, 0, std::max(count - fitting, 0));

    Stretch result{.first = first,
                   .end = std::min(first + (first == 0 ? std::max(fitting, room(1)) : fitting), count),
                   .stride = stride};
    result.before = {area.topLeft(), QSize(first > 0 ? countWidth : 0, laneHeight)};
    result.chips = {area.left() + result.before.width(), area.top(), (result.end - first) * stride,
                    laneHeight};
    result.after = {result.chips.topRight() + QPoint(1, 0), area.bottomRight()};
    return result;
}

QRect LanesView::taskBox(int row, int task) const
{
    const Stretch shown = stretch(row);
    return task >= shown.first && task < shown.end ? shown.chip(task) : QRect();
}

std::optional<int> LanesView::taskAt(QPoint point) const
{
    const int row = rowAt(point.y());
    if (row < 0)
        return {};
    const Stretch shown = stretch(row);
    if (shown.chips.contains(point))
        return shown.first + (point.x() - shown.chips.left()) / shown.stride;
    if (shown.before.contains(point))
        return shown.first - 1;
    if (shown.after.contains(point) && shown.end < tasksIn(m_lanes.lane(row)))
        return shown.end;
    return {};
}

void LanesView::paintRow(QPainter& painter, const QRect& box, int row) const
{
    const debug::HandlerView& lane = m_lanes.lane(row);
    const LaneColumns columns(box);
    painter.fillRect(box.left(), box.bottom(), box.width(), 1, theme::colour(Colour::Border));
    if (hasFocus() && row == currentRow())
        painter.fillRect(0, box.top(), 2, box.height(), theme::colour(Colour::Accent));
    paint::handlerName(painter, columns.handler, lane);
    paint::handlerUsage(painter, columns.usage, lane);
    paint::handlerDepth(painter, columns.depth, lane);
    if (lane.tasks.empty()) {
        paint::text(painter, columns.tasks,
                    row == 0 ? tr("Empty. Tasks run here unless an (on …) block sends them elsewhere.")
                             : tr("Empty. Tasks inside (on %1 …) will queue here.").arg(toQString(lane.name)),
                    Colour::Faint, Font::Secondary);
        return;
    }

    const Stretch shown = stretch(row);
    for (int task = shown.first; task < shown.end; ++task) {
        const debug::TaskView& view = taskOf(lane, task);
        paint::taskChip(painter, shown.chip(task), view, m_lanes.summary(view),
                        row == m_row && task == m_task);
    }
    if (const int cut = firstPutOff(lane); cut > shown.first && cut < shown.end)
        painter.fillRect(shown.chip(cut).left() - 5, box.top() + 3, 2, box.height() - 7,
                         theme::colour(Colour::Trigger));
    const auto paintCount = [&](const QRect& place, std::int64_t count, const QString& word) {
        if (count <= 0)
            return;
        paint::text(painter, place.translated(0, -8), QLocale().toString(static_cast<qlonglong>(count)),
                    Colour::Muted, Font::Secondary);
        paint::text(painter, place.translated(0, 7), word, Colour::Faint, Font::Caption);
    };
    paintCount(shown.before, shown.first, tr("before"));
    paintCount(shown.after, std::int64_t{lane.taskCount} - shown.end, tr("more"));
}

void LanesView::followSelection()
{
    if (m_choice.entity != m_session.selectedEntity())
        m_choice = {};
    // Of an entity's tasks: the one that was chosen, else one that is held up, else the first.
    int best = 0;
    m_row = m_task = -1;
    for (int row = 0; row < m_lanes.rowCount(); ++row) {
        for (int task = 0; task < tasksIn(m_lanes.lane(row)); ++task) {
            const debug::TaskView& view = taskOf(m_lanes.lane(row), task);
            if (view.entity != m_session.selectedEntity())
                continue;
            const int rank = row == m_choice.row && view.span == m_choice.span ? 3
                             : view.state == debug::TaskState::PutOff          ? 2
                                                                               : 1;
            if (rank > best)
                std::tie(best, m_row, m_task) = std::tuple(rank, row, task);
        }
    }
    if (m_row >= 0 && std::exchange(m_revealed, m_session.selectedEntity()) != m_session.selectedEntity()) {
        updateGeometries();
        scrollTo(m_lanes.index(m_row));
    }
    viewport()->update();
    Q_EMIT taskChanged();
}

const debug::TaskView* LanesView::selectedTask() const
{
    return m_row < 0 ? nullptr : &taskOf(m_lanes.lane(m_row), m_task);
}

void LanesView::choose(int row, int task)
{
    const debug::HandlerView& lane = m_lanes.lane(row);
    if (lane.tasks.empty())
        return;
    const debug::TaskView& view = taskOf(lane, std::clamp(task, 0, tasksIn(lane) - 1));
    m_choice = {row, view.entity, view.span, stretch(row).first};
    m_session.selectEntity(view.entity);
    followSelection();
}

void LanesView::open(int row)
{
    if (row == m_row)
        return m_session.goToRunningSource(selectedTask()->span);
    const debug::HandlerView& lane = m_lanes.lane(row);
    m_session.openDefinition(
        {lane.isPool ? language::DefinitionKind::Pool : language::DefinitionKind::Engine, lane.name});
}

void LanesView::keyPressEvent(QKeyEvent* event)
{
    const int row = currentRow();
    if (row < 0)
        return RowView::keyPressEvent(event);
    const Stretch shown = stretch(row);
    const auto chooseBy = [&](int step) { choose(row, row == m_row ? m_task + step : shown.first); };
    switch (event->key()) {
    case Qt::Key_Left: return chooseBy(-1);
    case Qt::Key_Right: return chooseBy(1);
    case Qt::Key_Home: return choose(row, 0);
    case Qt::Key_End: return choose(row, tasksIn(m_lanes.lane(row)));
    default: RowView::keyPressEvent(event);
    }
    if (currentRow() != row)
        choose(currentRow(), stretch(currentRow()).first);
}

void LanesView::mousePressEvent(QMouseEvent* event)
{
    RowView::mousePressEvent(event);
    if (const auto task = taskAt(event->pos()))
        choose(rowAt(event->pos().y()), *task);
}

bool LanesView::viewportEvent(QEvent* event)
{
    const auto* help = event->type() == QEvent::ToolTip ? static_cast<QHelpEvent*>(event) : nullptr;
    const auto task = help ? taskAt(help->pos()) : std::nullopt;
    if (!task)
        return RowView::viewportEvent(event);
    const debug::TaskView& view = taskOf(m_lanes.lane(rowAt(help->pos().y())), *task);
    const QString text = joined({toQString(view.entityName), toQString(view.name), toQString(view.detail),
                                 LanesModel::look(view).word, looks::describe(view.wait, m_lanes.frame())});
    QToolTip::showText(help->globalPos(), plainToolTip(text), viewport());
    return true;
}

} // namespace sandtable::ui
