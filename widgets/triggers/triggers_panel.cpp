#include "widgets/triggers/triggers_panel.h"

#include "widgets/inspector/readings.h"
#include "widgets/theme/looks.h"
#include "widgets/theme/waits.h"

#include <QVBoxLayout>

namespace sandtable::ui {

using debug::TriggerState;

TriggersPanel::TriggersPanel(Session& session)
    : EntityPanel(session), m_model(new CardModel(this)),
      m_view(new CardView(session, *m_model, tr("Triggers")))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(m_view);
    setFocusProxy(m_view);
    // Also while another tab covers it.
    connect(&session, &Session::frameChanged, this, [this, &session] {
        setCount(session.selectedView() ? static_cast<int>(session.selectedView()->triggers.size()) : 0);
    });
}

void TriggersPanel::present(const debug::EntityView* entity)
{
    m_model->setCards(entity ? entity->triggers.size() : 0,
                      [entity, frame = session().frame()](std::size_t row) {
                          return cardFor(entity->triggers[row], *frame);
                      });
    explainEmpty(
        m_view, "trigger",
        tr("This entity has no triggers. A (when …) or (whenever …) in a plan that it runs will show here."));
}

Card TriggersPanel::cardFor(const debug::TriggerView& trigger, const debug::Frame& frame)
{
    const Badge state = looks::of(trigger.state);
    const bool isRunning = trigger.state == TriggerState::Running;
    const bool isOutranked = trigger.state == TriggerState::Outranked;
    const bool isNotArmed = trigger.state == TriggerState::NotArmed;
    const bool isQuiet =
        isNotArmed || trigger.state == TriggerState::False || trigger.state == TriggerState::JustArmed;
    return {.box = CardStyle{.colour = isRunning || isOutranked ? state.colour : Colour::Border,
                             .strong = isRunning,
                             .dashed = isNotArmed || isOutranked},
            .icon = isRunning ? "fired" : "trigger",
            .iconColour = isNotArmed ? Colour::Faint : Colour::Trigger,
            .code = looks::headline(*frame.scenario, trigger.span),
            .state = state,
            .stateStyle = isQuiet ? BadgeStyle::Outlined : BadgeStyle::Tinted,
            .note = (explain(trigger) + ' ' + readings(trigger.condition, frame)).trimmed(),
            .span = trigger.span};
}

QString TriggersPanel::explain(const debug::TriggerView& trigger)
{
    const Tick armed = trigger.armedOn.value_or(0);
    const Tick fired = trigger.firedOn.value_or(0);
    switch (trigger.state) {
    case TriggerState::NotArmed: return tr("The plan has not reached it, so it is not tested.");
    case TriggerState::JustArmed: return tr("Armed on this tick, and first tested on the next.");
    case TriggerState::False:
        return trigger.firedOn ? tr("Its condition is false. It last fired on tick %1.").arg(fired)
                               : tr("Its condition has not held since it was armed on tick %1.").arg(armed);
    case TriggerState::StillTrue:
        return tr("Fired on tick %1. Its condition must turn false before it can fire again.").arg(fired);
    case TriggerState::Outranked:
        return tr("Not tested while a block with a priority above %1 is on the stack.").arg(trigger.priority);
    case TriggerState::Running: return tr("Fired on tick %1. Its block is on the stack.").arg(fired);
    case TriggerState::Fired: return tr("Fired on tick %1. A when fires only once.").arg(fired);
    }
    Q_UNREACHABLE();
}

} // namespace sandtable::ui
