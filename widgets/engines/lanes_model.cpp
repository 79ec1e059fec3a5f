#include "widgets/engines/lanes_model.h"

#include "widgets/inspector/entity_panel.h"
#include "widgets/theme/waits.h"

namespace sandtable::ui {

void LanesModel::show(std::shared_ptr<const debug::Frame> frame)
{
    publish(frame ? frame->handlers.size() : 0, [&] { m_frame = std::move(frame); });
}

QString LanesModel::text(int row) const
{
    const debug::HandlerView& shown = lane(row);
    return joined(
        {toQString(shown.name), kind(shown), usage(shown),
         shown.taskCount == 1 ? tr("1 task") : tr("%n tasks", nullptr, static_cast<int>(shown.taskCount)),
         shown.putOffCount > 0 ? tr("%n put off", nullptr, static_cast<int>(shown.putOffCount)) : QString()});
}

QString LanesModel::kind(const debug::HandlerView& lane)
{
    return !lane.isPool        ? tr("engine")
           : lane.threads == 1 ? tr("pool, 1 thread")
                               : tr("pool, %n threads", nullptr, static_cast<int>(lane.threads));
}

QString LanesModel::usage(const debug::HandlerView& lane)
{
    const auto figure = [](double milliseconds) {
        return QString::number(std::round(milliseconds * 100) / 100);
    };
    if (lane.isPool)
        return tr("%1 of %2 places").arg(std::min(lane.taskCount, lane.capacity)).arg(lane.capacity);
    if (lane.budget <= 0)
        return lane.used > 0 ? tr("%1 ms, no budget").arg(figure(lane.used)) : tr("No budget");
    return (lane.used >= lane.budget ? tr("%1 of %2 ms, spent") : tr("%1 of %2 ms"))
        .arg(figure(lane.used), figure(lane.budget));
}

Badge LanesModel::look(const debug::TaskView& task)
{
    using enum debug::TaskState;
    switch (task.state) {
    case Ran: return {"play", tr("Ran"), Colour::Running};
    case Finished: return {"check", tr("Finished"), Colour::Running};
    case Queued: return {"not-armed", tr("Queued"), Colour::Muted};
    case PutOff: return {"hourglass", tr("Put off"), Colour::Trigger};
    case Parked:
        // A move is parked too, while the world carries it out.
        if (task.wait.kind == debug::WaitKind::Nothing)
            return {"play", tr("Under way"), Colour::Running};
        if (task.wait.kind == debug::WaitKind::Time)
            return {"wait", tr("Asleep"), Colour::Muted};
        return {"pause", tr("Parked"), Colour::Held};
    case Overflow: return {"hourglass", tr("Queue full"), Colour::Trigger};
    }
    Q_UNREACHABLE();
}

QString LanesModel::summary(const debug::TaskView& task) const
{
    using enum debug::TaskState;
    if (task.state == PutOff || task.state == Overflow)
        return joined({look(task).word.toLower(), looks::ticks(looks::ticksWaited(task.wait, *m_frame))});
    if (task.state == Queued)
        return look(task).word.toLower();
    QString statement = toQString(looks::headline(*m_frame->scenario, task.span).substr(0, 80));
    // A formula cannot be read without its parentheses, and a child task is not its parent's statement.
    if (statement.count(u'(') > 1 || !statement.contains(toQString(task.name)))
        return toQString(task.name);
    return statement.remove('(').remove(')').simplified();
}

} // namespace sandtable::ui
