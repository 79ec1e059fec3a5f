#include "widgets/triggers/trigger_state.h"

#include "widgets/theme/looks.h"

#include <QCoreApplication>

namespace sandtable::ui {

bool isDisarmedForGood(const debug::TriggerView& trigger, const debug::Frame& frame)
{
    if (trigger.state != debug::TriggerState::NotArmed)
        return false;
    language::Node plan = frame.scenario->sources.file(trigger.span.file).nodeAt(trigger.span.begin);
    while (plan.parent().parent())
        plan = plan.parent();
    return std::ranges::none_of(frame.selected->stack, [&](const debug::StackEntry& entry) {
        return entry.kind == debug::StackEntryKind::Behaviour && entry.name == plan.child(1).name() &&
               entry.state != debug::RunState::Done && entry.state != debug::RunState::Failed;
    });
}

Badge triggerBadge(const debug::TriggerView& trigger, const debug::Frame& frame)
{
    Badge badge = looks::of(trigger.state);
    if (isDisarmedForGood(trigger, frame))
        badge.word = QCoreApplication::translate("Looks", "Plan ended");
    return badge;
}

} // namespace sandtable::ui
