#pragma once

#include "app/desktop/run_worker.h"
#include "widgets/session/debugger.h"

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

    /// Applies an input at the end of the frame's tick, and says `done` or why not. Later ticks are dropped.
    void intervene(debug::Input input, const QString& done);
    /// Goes on with a run that was made elsewhere, paused. The selected entity is found again by its name.
    void adopt(std::unique_ptr<debug::Run> run);
    /// The same, but it selects the named entity, if any. Restarts use `seed` until the scenario's own
    /// changes.
    void adopt(std::unique_ptr<debug::Run> run, std::optional<std::uint64_t> seed, std::string entity);

Q_SIGNALS:
    /// The run is being replaced, or there is none any more.
    void restarted();

private:
    void move(const Motion& motion);
    /// Pauses, and hands the worker a command.
    void send(RunWorker::Command command);
    void takeBreakpoints();
    void showStatus(const RunWorker::Report& report);
    void showFrame(const std::shared_ptr<const debug::Frame>& frame, bool isNewRun);
    /// Selects the entity that the run has stopped for, and shows its statement.
    void showStop();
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
    /// Reports from before this request say nothing of the status.
    std::uint64_t m_lastCommand = 0;
    /// The command under which text was last typed. Its stop must not take the caret away.
    std::optional<std::uint64_t> m_typedDuring;
    std::uint64_t m_revealedCommand = 0;
    std::uint64_t m_shownRequest = 0;
    std::uint64_t m_shownRun = 0;
    RunWorker::Clock::time_point m_nextDelivery;
    QTimer m_delivery;
    /// Runs while the worker searches backwards, which may take long.
    QTimer m_patience;
    std::string m_entityToSelect;
    /// Last, so that its thread ends first.
    RunWorker m_worker;
};

} // namespace sandtable::ui
