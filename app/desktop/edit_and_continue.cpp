#include "app/desktop/edit_and_continue.h"

#include "app/desktop/notice.h"
#include "debug/run.h"
#include "language/xml_scenario.h"
#include "widgets/compare/compare_panel.h"
#include "widgets/session/actions.h"

#include <QAction>
#include <QPushButton>

namespace sandtable::ui {

EditAndContinue::EditAndContinue(Session& session, RunController& controller, Interventions& interventions,
                                 OtherRuns& otherRuns)
    : m_session(session), m_controller(controller), m_interventions(interventions),
      m_stale(new Notice("stale", "info", Colour::Current)),
      m_busy(new Notice("rerunning", "hourglass", Colour::Accent)),
      m_outcome(new Notice("rerun", "compare", Colour::Held)), m_rerunning(session), m_comparing(session)
{
    const auto saveOldRun = [this, &otherRuns] {
        if (const auto frame = m_session.frame(); frame && frame->rerun)
            otherRuns.save(frame->rerun->previous);
        else
            m_session.showMessage(
                tr("There is an old run once you have edited the text and run it to here."));
    };
    addMenuCommand(session, Menu::Debug, *this, tr("Rerun the &Edited Text to Here"), tr("Ctrl+R"),
                   [this] { rerun(); });
    addMenuCommand(session, Menu::Debug, *this, tr("&Apply the Edit From Here"), tr("Ctrl+Shift+R"),
                   [this] { applyFromHere(); });
    addMenuCommand(session, Menu::Debug, *this, tr("Save the Old Run…"), {}, saveOldRun);

    m_stale->addButton(tr("Rerun to here"), [this] { rerun(); })
        ->setToolTip(tr("Run the new text from the start up to this tick (Ctrl+R)"));
    m_stale->addButton(tr("Apply from here"), [this] { applyFromHere(); })
        ->setToolTip(tr("Keep the past. Behaviours whose text has changed start again (Ctrl+Shift+R)"));
    m_stale->addButton(tr("Restart"), [this] { m_session.restart(); });
    const auto giveUp = [this] {
        m_rerunning.cancel();
        showNotices();
    };
    m_busy->addButton(tr("Cancel"), giveUp);
    m_rerunning.failed = [this](const QString& reason) {
        m_session.showMessage(tr("The edited text could not be run: %1").arg(reason));
        showNotices();
    };
    m_outcome->addButton(tr("Compare"), [this] { m_session.showPanel("compare"); });
    m_outcome->addButton(tr("Save old run…"), saveOldRun);
    m_outcome
        ->addButton(tr("Close"),
                    [this] {
                        m_isDismissed = true;
                        m_comparing.cancel();
                        m_session.debugger().setComparison(nullptr);
                        showNotices();
                    })
        ->setToolTip(tr("Hide this, and the old paths on the map"));

    connect(&controller, &RunController::restarted, this, giveUp);
    connect(&session, &Session::runReplaced, this, &EditAndContinue::followRun);
    connect(&session, &Session::statusChanged, this, &EditAndContinue::compareWithOldRun);
    connect(&session, &Session::frameChanged, this, &EditAndContinue::compareWithOldRun);
    connect(&session.document(), &Document::changed, this, &EditAndContinue::showNotices);
    connect(&session.document(), &Document::compiled, this, &EditAndContinue::applyMocks,
            Qt::QueuedConnection);
    connect(&session.debugger(), &Debugger::comparisonChanged, this, &EditAndContinue::showNotices);
}

bool EditAndContinue::isStale() const
{
    const auto& frame = m_session.frame();
    const bool isOnItsWay =
        m_hasMocks || (m_sent.lock() == m_session.document().scenario() && !m_controller.isSettled());
    return frame && m_session.status() != RunStatus::Ready && !m_controller.isRestarting() && !isOnItsWay &&
           !m_session.document().hasSameText(
               (frame->history ? frame->history->newestScenario() : frame->scenario)->sources);
}

std::shared_ptr<const language::Scenario> EditAndContinue::editedText()
{
    const Document& document = m_session.document();
    if (!isStale()) {
        m_session.showMessage(tr("This run already uses the text as it is."));
    } else if (!document.isCompiled()) {
        m_session.showMessage(tr("Checking the text…"));
    } else if (!document.scenario()->program) {
        m_session.showMessage(tr("The text has errors, so this run keeps the old text."));
        m_session.showPanel("problems");
    } else {
        m_session.pause();
        return document.scenario();
    }
    return nullptr;
}

void EditAndContinue::rerun()
{
    const auto scenario = editedText();
    if (!scenario)
        return;
    m_rerunning.ask(
        [history = m_session.frame()->history, tick = m_session.frame()->tick,
         scenario](const debug::Cancel& cancel) {
            auto run = debug::Run::edited(history, scenario, tick, cancel);
            return run ? std::optional(std::move(run)) : std::nullopt;
        },
        [this](std::unique_ptr<debug::Run> run) { m_controller.adopt(std::move(run)); });
    showNotices();
}

void EditAndContinue::applyFromHere()
{
    if (const auto scenario = editedText())
        m_interventions.apply(debug::Input::edit(scenario), tr("The new text applies from here."));
}

void EditAndContinue::takeMocks(const language::SourceSet& before)
{
    // Other edits that the run does not have yet are for the user to bring in.
    const auto& frame = m_session.frame();
    auto running = m_controller.isSettled() ? nullptr : m_sent.lock();
    if (!running && frame && frame->history)
        running = frame->history->newestScenario();
    const language::SourceFile* mocks = language::mocksFileOf(before);
    const auto isSame = [&](const auto& one, const auto& other) {
        return other.get() == mocks || one->text() == other->text();
    };
    m_hasMocks = running && std::ranges::equal(running->sources.files(), before.files(), isSame);
    applyMocks();
}

void EditAndContinue::applyMocks()
{
    const RunStatus status = m_session.status();
    const auto scenario = m_session.document().scenario();
    if (!m_session.document().isCompiled() || !std::exchange(m_hasMocks, false))
        return showNotices();
    if (scenario->program && status == RunStatus::Ended) {
        m_session.restart();
    } else if (scenario->program && (status == RunStatus::Running || status == RunStatus::Paused)) {
        if (m_session.frame()->isInPast())
            m_session.pause();
        const bool goesOn = m_session.status() == RunStatus::Running;
        m_sent = scenario;
        m_interventions.apply(debug::Input::edit(scenario), tr("The new mocks apply from here."));
        if (goesOn)
            m_session.run();
    }
    showNotices();
}

void EditAndContinue::followRun()
{
    const auto frame = m_session.frame();
    // An intervention would replace the run that is being edited.
    m_rerunning.cancel();
    m_comparing.cancel();
    m_isDismissed &= frame && frame->rerun && frame->rerun->previous == m_oldRun.lock();
    m_session.debugger().setComparison(nullptr);
    m_comparedTo.reset();
    if (frame && frame->rerun)
        m_oldRun = frame->rerun->previous;
    compareWithOldRun();
}

void EditAndContinue::compareWithOldRun()
{
    const auto frame = m_session.frame();
    const RunStatus status = m_session.status();
    if (frame && frame->rerun && !m_isDismissed && status != RunStatus::Running) {
        const Tick end = std::max(frame->rerun->previous->end, frame->history->end);
        // It goes from the start each time, so not for every step.
        if (!m_comparedTo || end > *m_comparedTo + (status == RunStatus::Ended ? 0 : *m_comparedTo / 4)) {
            m_comparedTo = end;
            m_comparing.ask(
                [old = frame->rerun->previous, now = frame->history, end](const debug::Cancel& cancel) {
                    return debug::compare(*old, *now, end, debug::Ghosts::With, cancel);
                },
                [this](debug::Comparison comparison) {
                    m_session.debugger().setComparison(std::make_shared<RunComparison>(
                        RunComparison{{tr("Old run"), tr("New run")}, std::move(comparison)}));
                });
        }
    }
    showNotices();
}

void EditAndContinue::showNotices()
{
    const auto& frame = m_session.frame();
    const bool isBusy = m_rerunning.isBusy();
    m_busy->setText(isBusy ? tr("Running the edited text up to this tick…") : QString());
    m_stale->setText(isStale() && !isBusy ? tr("This run still uses the old text.") : QString());
    if (!frame || !frame->rerun || m_isDismissed || isBusy || isStale())
        return m_outcome->setText({});
    const auto& comparison = m_session.debugger().comparison();
    const auto lapsed = static_cast<int>(frame->rerun->lapsed.size());
    const QString lapses = lapsed == 0   ? QString()
                           : lapsed == 1 ? tr("1 intervention no longer applies. ")
                                         : tr("%n interventions no longer apply. ", nullptr, lapsed);
    m_outcome->setText(lapses + (comparison ? describeDifference(comparison->result, comparison->difference())
                                            : tr("Comparing with the old run…")));
}

} // namespace sandtable::ui
