#pragma once

#include "app/desktop/run_controller.h"
#include "widgets/session/query.h"

namespace sandtable::ui {

class Notice;

/// Carries out Debugger::openRun(), and lets the user choose a seed. Window thread only.
class RunOpener : public QObject
{
    Q_OBJECT

public:
    RunOpener(Session& session, RunController& controller, QWidget& window);

    /// The caller places it.
    Notice* notice() const { return m_busy; }

private:
    void open(const RunPlace& place);
    void giveUp();
    void askForSeed(QWidget& window);

    Session& m_session;
    RunController& m_controller;
    Notice* m_busy;
    /// What waits for a large text to be compiled.
    std::optional<RunPlace> m_deferred;
    Query m_making;
};

} // namespace sandtable::ui
