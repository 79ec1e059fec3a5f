#include "app/desktop/run_controller.h"

#include "widgets/problems/problem_model.h"

#include <QGuiApplication>
#include <QScreen>

namespace sandtable::ui {

using namespace std::chrono_literals;
using Clock = RunWorker::Clock;

namespace {

/// Frames are spaced so that showing them takes at most one part in so many of the window's time.
constexpr int windowTimePerFrameTime = 3;
/// Flat out, the world wants every core, and smooth motion matters less.
constexpr int windowTimePerFlatOutFrameTime = 10;

Clock::duration refreshInterval()
{
    return std::chrono::duration_cast<Clock::duration>(
        1s / std::max(QGuiApplication::primaryScreen()->refreshRate(), 24.0));
}

} // namespace

RunController::RunController(Session& session)
    : m_session(session),
      m_worker([this] { QMetaObject::invokeMethod(this, &RunController::scheduleDelivery); })
{
    m_delivery.setSingleShot(true);
    m_delivery.setTimerType(Qt::PreciseTimer);
    connect(&m_delivery, &QTimer::timeout, this, &RunController::deliver);
    connect(&session, &Session::commanded, this, &RunController::carryOut);
    connect(&session, &Session::speedChanged, this, &RunController::sendOrders);
    connect(&session, &Session::subscriptionChanged, this, &RunController::sendOrders);
    connect(&session.document(), &Document::compiled, this, &RunController::followText);
    connect(&session.document(), &Document::changed, this, [this](const Change& change) {
        if (change.cause != Change::Cause::Opened)
            return;
        m_orders = {.run = m_orders.run + 1};
        m_deferred.reset();
        m_session.setStatus(RunStatus::NoWorld);
        m_session.setFrame(nullptr);
        m_session.selectEntity(EntityId::None);
        sendOrders();
    });
}

bool RunController::isSettled() const
{
    return m_shownRequest == m_lastRequest && m_session.document().isCompiled();
}

void RunController::followText()
{
    const RunStatus status = m_session.status();
    if ((status == RunStatus::NoWorld || status == RunStatus::Ready) && m_session.document().isOpen() &&
        m_session.document().scenario()->program) {
        startAgain();
        sendOrders();
    }
    if (const auto command = std::exchange(m_deferred, {}))
        carryOut(*command);
}

bool RunController::startAgain()
{
    const auto& scenario = m_session.document().scenario();
    if (!scenario->program) {
        const auto errors = countProblems(*scenario, language::Severity::Error);
        m_session.showMessage(errors == 1 ? tr("It cannot run: there is an error.")
                                          : tr("It cannot run: there are %n errors.", nullptr, errors));
        m_session.showPanel("problems");
        return false;
    }
    m_orders.scenario = scenario;
    ++m_orders.run;
    m_session.setStatus(m_orders.isRunning ? RunStatus::Running : RunStatus::Ready);
    return true;
}

void RunController::carryOut(RunCommand command)
{
    const Document& document = m_session.document();
    const RunStatus status = m_session.status();
    const bool isUnderWay = status == RunStatus::Running || status == RunStatus::Paused;
    m_deferred.reset();
    if (!document.isOpen() || (command == RunCommand::Pause && status != RunStatus::Running))
        return;
    m_session.showMessage({});
    if (status == RunStatus::Ended && (command == RunCommand::StepTick || command == RunCommand::StepNode))
        return m_session.showMessage(tr("The run has ended. Run or Restart begins it again."));

    if (command == RunCommand::Restart || !isUnderWay) {
        if (!document.isCompiled()) {
            m_deferred = command;
            return m_session.showMessage(tr("Checking the text…"));
        }
        const bool isFresh = status == RunStatus::Ready && m_orders.scenario == document.scenario();
        if (!isFresh && !startAgain())
            return;
    }
    if (command != RunCommand::Restart) {
        m_orders.isRunning = command == RunCommand::Run;
        m_session.setStatus(m_orders.isRunning ? RunStatus::Running : RunStatus::Paused);
    }
    sendOrders();
    if (command == RunCommand::StepTick || command == RunCommand::StepNode)
        m_lastRequest =
            m_worker.step(command == RunCommand::StepTick ? RunWorker::Step::Tick : RunWorker::Step::Node);
}

void RunController::sendOrders()
{
    m_orders.speed = m_session.speed();
    m_orders.subscription = m_session.subscription();
    m_lastRequest = m_worker.order(m_orders);
}

void RunController::scheduleDelivery()
{
    if (!m_delivery.isActive())
        m_delivery.start(
            std::max(std::chrono::floor<std::chrono::milliseconds>(m_nextDelivery - Clock::now()), 0ms));
}

void RunController::deliver()
{
    const auto start = Clock::now();
    const auto report = m_worker.takeReport();
    if (!report || report->run != m_orders.run)
        return;
    m_nextDelivery = start + refreshInterval();
    m_shownRequest = report->request;
    const bool isNewRun = std::exchange(m_shownRun, report->run) != report->run;
    const auto& frame = report->frame;
    if (!frame && !m_session.frame() && report->failure.empty())
        return;

    // A world that is over before it begins still follows edits.
    if (!frame || (frame->ended && m_session.status() != RunStatus::Ready)) {
        m_orders.isRunning = false;
        m_session.setStatus(frame ? RunStatus::Ended : RunStatus::NoWorld);
    }
    if (!report->failure.empty())
        m_session.showMessage(tr("The world has stopped: %1").arg(QString::fromStdString(report->failure)));
    m_session.setFrame(frame, isNewRun);
    if (frame && isNewRun && !frame->find(m_session.selectedEntity()))
        m_session.selectEntity(frame->entities.empty() ? EntityId::None : frame->entities.front().id);

    // This comes round after the repaints that the frame has caused.
    QTimer::singleShot(0ms, Qt::PreciseTimer, this, [this, start] {
        const int share =
            m_orders.speed == Session::flatOut ? windowTimePerFlatOutFrameTime : windowTimePerFrameTime;
        m_worker.setFrameInterval(
            std::clamp<Clock::duration>((Clock::now() - start) * share, refreshInterval(), 250ms));
    });
}

} // namespace sandtable::ui
