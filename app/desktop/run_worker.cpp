#include "app/desktop/run_worker.h"

#include "debug/run.h"

namespace sandtable::ui {

using namespace std::chrono_literals;

namespace {

/// A run goes on for this many times as long as its last frame took to make, before the next is made.
constexpr int runTimePerFrameTime = 24;
/// Ticks that are due sooner than this are run together.
constexpr auto shortestSleep = 4ms;
/// A world that cannot keep up runs slower. It does not race afterwards.
constexpr auto longestBacklog = 100ms;
/// A goal that is reached within this time shows no frames on the way.
constexpr auto shortChase = 100ms;

} // namespace

RunWorker::RunWorker(std::function<void()> reported)
    : m_reported(std::move(reported)), m_thread([this] { work(); })
{
}

RunWorker::~RunWorker()
{
    {
        const std::lock_guard lock(m_mutex);
        m_quit = true;
        interrupt();
        announce();
    }
    m_thread.join();
}

std::uint64_t RunWorker::order(Orders orders)
{
    const std::lock_guard lock(m_mutex);
    if (orders.run != m_wanted.run) {
        m_wantedCommands.clear();
        interrupt();
    }
    m_wanted = std::move(orders);
    return announce();
}

std::uint64_t RunWorker::command(Command command)
{
    const std::lock_guard lock(m_mutex);
    if (command.isSeek && !m_wantedCommands.empty() && m_wantedCommands.back().isSeek)
        m_wantedCommands.pop_back();
    m_wantedCommands.push_back(std::move(command));
    return announce();
}

std::uint64_t RunWorker::announce()
{
    m_hasRequest = true;
    m_wake.notify_one();
    return ++m_lastRequest;
}

std::optional<RunWorker::Report> RunWorker::takeReport()
{
    const std::lock_guard lock(m_mutex);
    return std::exchange(m_report, {});
}

void RunWorker::work()
{
    while (receive()) {
        try {
            followOrders();
            if (isPlaying())
                play();
            if (m_hasNews && (!isPlaying() || Clock::now() >= m_nextFrame))
                publish();
        } catch (const std::exception& error) {
            m_run.reset();
            m_failure = error.what();
            publish();
        }
    }
    m_run.reset();
}

bool RunWorker::isPlaying() const
{
    return m_run && (m_hasGoal || (m_orders.isRunning && m_stoppedPlay != m_orders.play));
}

bool RunWorker::receive()
{
    std::unique_lock lock(m_mutex);
    const auto hasRequest = [this] { return m_hasRequest.load(); };
    if (!isPlaying()) {
        m_wake.wait(lock, hasRequest);
    } else if (const auto now = Clock::now(); m_nextTick > now) {
        const auto tick = std::max(m_nextTick, now + shortestSleep);
        m_wake.wait_until(lock, m_hasNews ? std::min(tick, m_nextFrame) : tick, hasRequest);
    }
    if (!m_hasRequest.exchange(false))
        return true;

    if (!isPlaying() || m_wanted.speed != m_orders.speed || m_wanted.run != m_orders.run)
        m_nextTick = m_nextFrame = Clock::now();
    m_orders = m_wanted;
    m_commands = std::exchange(m_wantedCommands, {});
    m_isInterrupted = false;
    m_request = m_lastRequest;
    m_hasNews = true;
    return !m_quit;
}

void RunWorker::followOrders()
{
    if (std::exchange(m_startedRun, m_orders.run) != m_orders.run) {
        m_run.reset();
        m_failure.clear();
        m_breakpoints.reset();
        m_stoppedPlay.reset();
        m_hasGoal = false;
        if (m_orders.prepared)
            m_run = std::move(*m_orders.prepared);
        else if (m_orders.scenario)
            m_run = std::make_unique<debug::Run>(m_orders.scenario, debug::RunOptions{m_orders.seed});
        m_nextTick = Clock::now();
    }
    const std::vector<Command> commands = std::exchange(m_commands, {});
    if (!m_run)
        return;
    if (std::exchange(m_breakpoints, m_orders.breakpoints) != m_orders.breakpoints && m_breakpoints)
        m_run->setBreakpoints(m_breakpoints->text, m_breakpoints->list);
    for (const Command& command : commands)
        carryOut(command);
}

void RunWorker::carryOut(const Command& command)
{
    m_run->dropGoal();
    m_hasGoal = command.apply(*m_run, [this] { return m_isInterrupted.load(std::memory_order_relaxed); });
    for (const auto deadline = Clock::now() + shortChase; m_hasGoal && Clock::now() < deadline;)
        m_hasGoal = m_run->advance();
}

void RunWorker::play()
{
    const auto period = m_hasGoal ? Clock::duration()
                                  : std::chrono::duration_cast<Clock::duration>(
                                        1s / (m_orders.scenario->settings.tickRate * m_orders.speed));
    auto now = Clock::now();
    m_nextTick = std::max(m_nextTick, now - longestBacklog);
    while (m_nextTick <= now && !m_hasRequest.load(std::memory_order_relaxed)) {
        m_hasNews = true;
        if (!m_run->advance()) {
            m_stoppedPlay = m_orders.play;
            m_hasGoal = false;
            return;
        }
        m_nextTick += period;
        now = Clock::now();
        if (now >= m_nextFrame)
            break;
    }
}

void RunWorker::publish()
{
    const auto start = Clock::now();
    std::optional<Report> report = Report{m_run ? m_run->frame(m_orders.subscription) : nullptr, m_orders.run,
                                          m_request, m_failure, isPlaying()};
    m_nextFrame =
        start + std::max(m_frameInterval.load(), (Clock::now() - start) * (1 + runTimePerFrameTime));
    m_hasNews = false;
    {
        const std::lock_guard lock(m_mutex);
        m_report.swap(report);
    }
    if (!report)
        m_reported();
}

} // namespace sandtable::ui
