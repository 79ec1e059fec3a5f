#include "app/desktop/stepping.h"

#include "widgets/inspector/entity_panel.h"
#include "widgets/session/actions.h"
#include "widgets/session/debugger.h"
#include "widgets/theme/words.h"

#include <QAction>
#include <QCoreApplication>
#include <QInputDialog>

namespace sandtable::ui {
namespace {

struct Stepping {
    Q_DECLARE_TR_FUNCTIONS(Stepping)
};

void runToCursor(Session& session)
{
    if (const language::Node statement = statementAt(session.document(), session.cursor()))
        session.debugger().go({.kind = Motion::Kind::ToStatement, .statement = debug::anchorOf(statement)});
    else
        session.showMessage(Stepping::tr("Put the cursor on the statement to run to."));
}

void runToTick(Session& session, QWidget& owner)
{
    const auto frame = session.frame();
    if (!frame)
        return session.showMessage(Stepping::tr("There is no run."));
    const auto toInt = [](Tick tick) { return static_cast<int>(std::min<Tick>(tick, INT_MAX)); };
    bool isAccepted = false;
    const int tick =
        QInputDialog::getInt(&owner, Stepping::tr("Run to Tick"),
                             Stepping::tr("Tick, earlier or later, from 0 to %L1:").arg(frame->lastTick),
                             toInt(frame->tick), 0, toInt(frame->lastTick), 1, &isAccepted);
    if (isAccepted)
        session.debugger().go(
            {.kind = tick > frame->tick ? Motion::Kind::ToTick : Motion::Kind::Seek, .moment = {tick}});
}

QString describeBreakpoint(const Session& session, const debug::Stop& stop)
{
    const QString who = toQString(stop.entityName);
    switch (stop.kind) {
    case debug::BreakpointKind::Statement: return who;
    case debug::BreakpointKind::TriggerFires: return Stepping::tr("a trigger fired for %1").arg(who);
    case debug::BreakpointKind::TaskFails:
        return Stepping::tr("a task of %1 failed (%2)").arg(who, translatedMessage(stop.after));
    case debug::BreakpointKind::PageWait: return Stepping::tr("%1 waits for a page").arg(who);
    case debug::BreakpointKind::Error:
        return Stepping::tr("an error stopped %1 (%2)").arg(who, translatedMessage(stop.after));
    case debug::BreakpointKind::VariableChanges: break;
    }
    const auto& entries = session.debugger().breakpoints().entries();
    const auto entry = std::ranges::find(
        entries, stop.breakpoint, [](const BreakpointList::Entry& each) { return each.breakpoint.id; });
    // An entry of the blackboard may have none.
    const auto value = [](const std::string& text) {
        return text.empty() ? Stepping::tr("no value") : rounded(text);
    };
    return Stepping::tr("%1 changed %2 from %3 to %4")
        .arg(who, entry == entries.end() ? Stepping::tr("a variable") : toQString(entry->breakpoint.variable),
             value(stop.before), value(stop.after));
}

} // namespace

SteppingActions addSteppingActions(Session& session, QWidget& owner)
{
    using debug::StepKind;
    using enum Motion::Kind;
    QObject* section = new QObject(&owner);
    const auto add = [&](const QString& title, const QString& icon, const QKeySequence& keys,
                         const std::function<void()>& slot) {
        QAction* action = addMenuCommand(session, Menu::Debug, *section, title, keys, slot);
        if (!icon.isEmpty())
            action->setIcon(theme::icon(icon, Colour::Accent));
        return action;
    };
    const auto go = [&session](Motion::Kind kind, StepKind step = StepKind::Into) {
        return [&session, kind, step] { session.debugger().go({kind, step}); };
    };
    SteppingActions actions;
    actions.statement = add(Stepping::tr("Step &Over"), "step-over", Qt::Key_F10, go(Step, StepKind::Over));
    actions.statement->setIconText(Stepping::tr("Step statement"));
    actions.statement->setToolTip(Stepping::tr("Run to the selected entity's next statement (F10)"));
    add(Stepping::tr("Step &Into"), "step-into", Qt::Key_F11, go(Step, StepKind::Into));
    add(Stepping::tr("Step O&ut"), "step-out", Stepping::tr("Shift+F11"), go(Step, StepKind::Out));
    add(Stepping::tr("Run to &Cursor"), {}, Stepping::tr("Ctrl+F10"), [&session] { runToCursor(session); });
    add(Stepping::tr("Run to &Tick…"), {}, Stepping::tr("Ctrl+G"),
        [&session, &owner] { runToTick(session, owner); });

    section = new QObject(&owner);
    actions.back = add(Stepping::tr("&Back a Tick"), "step-back", Stepping::tr("Shift+F8"), go(Back));
    actions.back->setIconText(Stepping::tr("Back"));
    actions.back->setToolTip(Stepping::tr("Go back one tick (Shift+F8)"));
    add(Stepping::tr("Step Back Over"), {}, Stepping::tr("Ctrl+Shift+F10"), go(StepBack, StepKind::Over));
    add(Stepping::tr("Step Back Into"), {}, Stepping::tr("Ctrl+F11"), go(StepBack, StepKind::Into));
    add(Stepping::tr("Step Back Out"), {}, Stepping::tr("Ctrl+Shift+F11"), go(StepBack, StepKind::Out));
    add(Stepping::tr("&Run Back to the Last Breakpoint"), {}, Stepping::tr("Ctrl+Shift+F5"), go(RunBack));
    return actions;
}

QString describeStop(const Session& session)
{
    const debug::Frame& frame = *session.frame();
    const debug::Stop& stop = frame.stop;
    if (stop.reason == debug::StopReason::Breakpoint) {
        const QString place = placeInText(session, stop.span);
        return joined(
            {Stepping::tr("Breakpoint: %1").arg(describeBreakpoint(session, stop)),
             place.isEmpty() ? place : Stepping::tr("at %1").arg(place),
             stop.others > 0 ? Stepping::tr("and %1 more on this tick").arg(stop.others) : QString()});
    }
    if (const debug::EntityMark* entity = frame.find(frame.moment.entity)) {
        const QString place = placeInText(session, frame.nextStatement);
        return joined({Stepping::tr("%1 is inside tick %2")
                           .arg(toQString(frame.name(*entity)), QString::number(frame.tick)),
                       place.isEmpty() ? place : Stepping::tr("before %1").arg(place)});
    }
    if (stop.reason == debug::StopReason::Start)
        return Stepping::tr("Found nothing on the way back to the start.");
    if (stop.reason == debug::StopReason::End && !frame.ended)
        return Stepping::tr("The entity that was being stepped has gone.");
    return frame.isInPast() ? Stepping::tr("In the past: the run goes on to tick %1.").arg(frame.history->end)
                            : QString();
}

} // namespace sandtable::ui
