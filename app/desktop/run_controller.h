#pragma once

#include "app/desktop/run_worker.h"
#include "widgets/session/session.h"

#include <QTimer>

namespace sandtable::ui {

/// Carries out a session's run commands on the worker, and hands it the frames. Window thread only.
class RunController : public QObject
{
    Q_OBJECT

public:
    explicit RunController(Session& session);

    /// Whether the session's frame reflects every edit and command so far.
    bool isSettled() const;
    /// Whether the session's frame is of a run that has been replaced.
    bool isRestarting() const { return m_shownRun != m_orders.run; }

private:
    void carryOut(RunCommand command);
    void followText();
    /// Starts the current text from tick 0, or says why not.
    bool startAgain();
    void sendOrders();
    void scheduleDelivery();
    void deliver();

    Session& m_session;
    RunWorker::Orders m_orders;
    /// A command that waits for a large text to be compiled.
    std::optional<RunCommand> m_deferred;
    std::uint64_t m_lastRequest = 0;
    std::uint64_t m_shownRequest = 0;
    std::uint64_t m_shownRun = 0;
    RunWorker::Clock::time_point m_nextDelivery;
    QTimer m_delivery;
    /// Last, so that its thread ends first.
    RunWorker m_worker;
};

} // namespace sandtable::ui
