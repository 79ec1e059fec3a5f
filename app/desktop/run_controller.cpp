#include "app/desktop/run_controller.h"

#include "debug/run.h"
#include "widgets/problems/problem_model.h"
#include "widgets/properties/commit_field.h"

#include <QGuiApplication>
#include <QScreen>

namespace sandtable::ui {

using namespace std::chrono_literals;
using Clock = RunWorker::Clock;

namespace {

/// Frames are spaced so that showing them takes at most one part in so many of the window's time.
constexpr int windowTimePerFrameTime = 2;
/// Flat out, the world wants every core, and smooth motion matters less.
constexpr int windowTimePerFlatOutFrameTime = 16;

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
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, [this] { m_session.setStatus(RunStatus::Running); });
    connect(&session.debugger(), &Debugger::motionWanted, this, &RunController::move);
    connect(&session.debugger().breakpoints(), &BreakpointList::changed, this, [this] {
        takeBreakpoints();
        sendOrders();
    });
    connect(&session, &Session::commanded, this, &RunController::carryOut);
    connect(&session, &Session::speedChanged, this, &RunController::sendOrders);
    connect(&session, &Session::subscriptionChanged, this, &RunController::sendOrders);
    connect(&session.document(), &Document::compiled, this, &RunController::followText);
    connect(&session.document(), &Document::changed, this, [this](const Change& change) {
        if (change.cause == Change::Cause::Typing)
            m_typedDuring = m_lastCommand;
        if (change.cause != Change::Cause::Opened)
            return;
        m_orders = {.run = m_orders.run + 1};
        m_deferred.reset();
        m_patience.stop();
        Q_EMIT restarted();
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
    if (m_orders.scenario && m_orders.scenario->settings.seed != scenario->settings.seed)
        m_orders.seed.reset();
    m_orders.scenario = scenario;
    m_orders.prepared.reset();
    ++m_orders.run;
    m_patience.stop();
    takeBreakpoints();
    Q_EMIT restarted();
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
    if (command == RunCommand::Pause)
        m_worker.interrupt();
    if (command == RunCommand::Run) {
        m_orders.isRunning = true;
        ++m_orders.play;
        m_session.setStatus(RunStatus::Running);
    }
    if (command == RunCommand::Run || command == RunCommand::Restart) {
        sendOrders();
        m_lastCommand = m_lastRequest;
        return;
    }
    send({[command](debug::Run& run, const debug::Cancel&) {
        if (command != RunCommand::Pause && !run.ended())
            command == RunCommand::StepTick ? run.step() : run.stepNode();
        return false;
    }});
}

void RunController::send(RunWorker::Command command)
{
    m_patience.stop();
    m_orders.isRunning = false;
    sendOrders();
    m_lastCommand = m_lastRequest = m_worker.command(std::move(command));
    m_session.setStatus(RunStatus::Paused);
}

void RunController::move(const Motion& motion)
{
    using enum Motion::Kind;
    const EntityId entity = m_session.selectedEntity();
    const bool isForward = motion.kind == Step || motion.kind == ToTick || motion.kind == ToStatement;
    const bool isFresh = m_session.status() == RunStatus::Ready || m_session.status() == RunStatus::NoWorld;
    if (isFresh && !isForward)
        return m_session.showMessage(tr("There is nothing to go back to yet."));
    if (isFresh && !m_session.document().isCompiled())
        return m_session.showMessage(tr("Checking the text…"));
    if (isFresh && m_orders.scenario != m_session.document().scenario() && !startAgain())
        return;
    if ((motion.kind == Step || motion.kind == StepBack) && entity == EntityId::None)
        return m_session.showMessage(tr("Select the entity whose statements you want to step through."));
    m_session.showMessage({});

    const auto apply = [this, motion, entity, isForward](debug::Run& run, const debug::Cancel& cancel) {
        switch (motion.kind) {
        case Seek: run.seek(motion.moment, cancel); break;
        case Back: run.stepBack(cancel); break;
        case StepBack: run.stepBack(entity, motion.step, cancel); break;
        case RunBack: run.runBack(cancel); break;
        case Step: run.aimAtStep(entity, motion.step); break;
        case ToTick: run.aimAtTick(motion.moment.tick); break;
        case ToStatement:
            if (run.aimAtStatement(motion.statement, entity))
                break;
            QMetaObject::invokeMethod(
                this, [this] { m_session.showMessage(tr("Nothing here runs in the text of this run.")); });
            return false;
        }
        return isForward;
    };
    send({apply, motion.kind == Seek});
    if (motion.kind == StepBack || motion.kind == RunBack)
        m_patience.start(300ms);
}

void RunController::intervene(debug::Input input, const QString& done)
{
    const bool isEdit = input.kind == debug::InputKind::Edit;
    send({[this, input = std::move(input), done](debug::Run& run, const debug::Cancel&) {
        QMetaObject::invokeMethod(this, [this, done, refusal = run.intervene(input)] {
            m_session.showMessage(refusal ? tr("That cannot be done here: %1.").arg(describeRefusal(*refusal))
                                          : done);
        });
        return false;
    }});
    if (isEdit) {
        takeBreakpoints();
        sendOrders();
    }
}

void RunController::adopt(std::unique_ptr<debug::Run> run)
{
    const auto& frame = m_session.frame();
    const debug::EntityMark* selected = frame ? frame->find(m_session.selectedEntity()) : nullptr;
    m_entityToSelect = selected ? frame->name(*selected) : "";
    m_orders.scenario = run->history()->newestScenario();
    m_orders.prepared = std::make_shared<std::unique_ptr<debug::Run>>(std::move(run));
    m_orders.isRunning = false;
    ++m_orders.run;
    m_patience.stop();
    takeBreakpoints();
    sendOrders();
    m_lastCommand = m_lastRequest;
    Q_EMIT restarted();
    m_session.setStatus(RunStatus::Paused);
}

void RunController::adopt(std::unique_ptr<debug::Run> run, std::optional<std::uint64_t> seed,
                          std::string entity)
{
    m_orders.seed = seed;
    adopt(std::move(run));
    if (!entity.empty())
        m_entityToSelect = std::move(entity);
}

void RunController::takeBreakpoints()
{
    m_orders.breakpoints = std::make_shared<RunWorker::Breakpoints>(
        RunWorker::Breakpoints{m_session.document().sources(), m_session.debugger().breakpoints().active()});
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

    const bool isCurrent = report->request >= m_lastCommand;
    if (!report->failure.empty())
        m_session.showMessage(tr("The world has stopped: %1").arg(QString::fromStdString(report->failure)));
    showFrame(frame, isNewRun);
    if (isCurrent || !frame)
        showStatus(*report);
    if (frame && isCurrent && !report->isPlaying &&
        std::exchange(m_revealedCommand, m_lastCommand) != m_lastCommand)
        showStop();

    // This comes round after the repaints that the frame has caused. With no delay it would come before them.
    QTimer::singleShot(1ms, Qt::PreciseTimer, this, [this, start] {
        const int share =
            m_orders.speed == Session::flatOut ? windowTimePerFlatOutFrameTime : windowTimePerFrameTime;
        m_worker.setFrameInterval(
            std::clamp<Clock::duration>((Clock::now() - start) * share, refreshInterval(), 250ms));
    });
}

void RunController::showStatus(const RunWorker::Report& report)
{
    m_patience.stop();
    m_orders.isRunning &= report.isPlaying;
    // A world that is over before it begins still follows edits.
    if (report.frame && m_session.status() == RunStatus::Ready)
        return;
    m_session.setStatus(!report.frame         ? RunStatus::NoWorld
                        : report.isPlaying    ? RunStatus::Running
                        : report.frame->ended ? RunStatus::Ended
                                              : RunStatus::Paused);
}

void RunController::showFrame(const std::shared_ptr<const debug::Frame>& frame, bool isNewRun)
{
    const auto old = m_session.frame();
    const bool hasNewPast = frame && old && (!old->history || old->history->branch != frame->history->branch);
    m_session.setFrame(frame, isNewRun || hasNewPast);
    if (!frame || !isNewRun)
        return;
    // Whoever has clicked the selection away, to draw elsewhere, must not be taken back by each edit.
    const bool wantsNone = m_session.status() == RunStatus::Ready &&
                           m_session.selectedEntity() == EntityId::None && old && !old->entities.empty();
    if (const debug::EntityMark* same = frame->find(std::exchange(m_entityToSelect, {})))
        m_session.selectEntity(same->id);
    else if (!wantsNone && !frame->find(m_session.selectedEntity()))
        m_session.selectEntity(frame->entities.empty() ? EntityId::None : frame->entities.front().id);
}

void RunController::showStop()
{
    const auto frame = m_session.frame();
    if (const EntityId entity = frame->moment.isInside() ? frame->moment.entity : frame->stop.entity;
        frame->find(entity))
        m_session.selectEntity(entity);
    if (isFieldHalfTyped() || m_typedDuring == m_lastCommand)
        return;
    const language::Span place = frame->nextStatement.empty() ? frame->stop.span : frame->nextStatement;
    if (const auto span = place.empty() ? std::nullopt : m_session.toCurrent(place))
        m_session.goToSource(*span);
}

} // namespace sandtable::ui
