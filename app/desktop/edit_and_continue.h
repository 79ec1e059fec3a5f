#pragma once

#include "app/desktop/interventions.h"
#include "app/desktop/other_runs.h"

namespace sandtable::ui {

/// Brings edited text into a run that is under way, and says what came of that. Window thread only.
class EditAndContinue : public QObject
{
    Q_OBJECT

public:
    EditAndContinue(Session& session, RunController& controller, Interventions& interventions,
                    OtherRuns& otherRuns);

    /// The caller places these.
    QList<Notice*> notices() const { return {m_stale, m_busy, m_outcome}; }

    /// After an edit that changed only mocks: the run takes it from here, and goes on if it was running.
    void takeMocks(const language::SourceSet& before);

private:
    void applyMocks();
    bool isStale() const;
    /// The new text, compiled. Null, with a message, if there is none that can run.
    std::shared_ptr<const language::Scenario> editedText();
    void rerun();
    void applyFromHere();
    void followRun();
    /// Does it again once the new run has gone well past the last comparison.
    void compareWithOldRun();
    void showNotices();

    Session& m_session;
    RunController& m_controller;
    Interventions& m_interventions;
    Notice* m_stale;
    Notice* m_busy;
    Notice* m_outcome;
    std::weak_ptr<const debug::History> m_oldRun;
    /// Whether the notice about that old run has been closed.
    bool m_isDismissed = false;
    std::optional<Tick> m_comparedTo;
    /// Whether new mocks wait for the text to be compiled, and the text that is on its way to the run.
    bool m_hasMocks = false;
    std::weak_ptr<const language::Scenario> m_sent;
    Query m_rerunning;
    Query m_comparing;
};

} // namespace sandtable::ui
