#pragma once

#include "debug/frame.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace sandtable::debug {
class Run;
}

namespace sandtable::ui {

/// The thread that owns the world. Its methods are for one other thread, and never wait for the world.
class RunWorker
{
public:
    using Clock = std::chrono::steady_clock;

    /// Something to do with the run, once, on the worker's thread.
    struct Command {
        /// Gives true if it has set a goal. The run then goes flat out until it stops.
        std::function<bool(debug::Run&, const debug::Cancel&)> apply;
        /// A seek replaces one that is still waiting.
        bool isSeek = false;
    };

    struct Breakpoints {
        language::SourceSet text;
        std::vector<debug::Breakpoint> list;
    };

    /// What the window wants. The worker heeds only the newest, so no backlog builds up.
    struct Orders {
        std::shared_ptr<const language::Scenario> scenario;
        /// In place of the scenario's own.
        std::optional<std::uint64_t> seed;
        /// A run that was made elsewhere. The worker takes it out.
        std::shared_ptr<std::unique_ptr<debug::Run>> prepared;
        /// A new number takes over `prepared`, or else starts `scenario` from tick 0.
        std::uint64_t run = 0;
        bool isRunning = false;
        /// A new number lets it go on from a breakpoint.
        std::uint64_t play = 0;
        std::shared_ptr<const Breakpoints> breakpoints;
        /// Simulated seconds in a real one, or infinity.
        double speed = 1;
        debug::Subscription subscription;
    };

    struct Report {
        /// Null if there is no world.
        std::shared_ptr<const debug::Frame> frame;
        std::uint64_t run = 0;
        /// The newest request that had been carried out.
        std::uint64_t request = 0;
        /// Why the world could not be made or go on.
        std::string failure;
        bool isPlaying = false;
    };

    /// `reported` is called on the worker's thread when a report waits where none did.
    explicit RunWorker(std::function<void()> reported);
    ~RunWorker();

    /// Each returns the number of its request.
    std::uint64_t order(Orders orders);
    std::uint64_t command(Command command);
    /// Gives up the search that is under way, if one is.
    void interrupt() { m_isInterrupted = true; }
    /// The least time between the frames of a running world.
    void setFrameInterval(Clock::duration interval) { m_frameInterval = interval; }
    /// The newest report, unless it has been taken.
    std::optional<Report> takeReport();

private:
    std::uint64_t announce();
    void work();
    /// Waits until there is a request or a deadline has come. False means that the thread must end.
    bool receive();
    bool isPlaying() const;
    void followOrders();
    void carryOut(const Command& command);
    void play();
    void publish();

    const std::function<void()> m_reported;
    std::atomic<Clock::duration> m_frameInterval{std::chrono::milliseconds(16)};
    /// Set with the mutex held, and read without it between ticks.
    std::atomic<bool> m_hasRequest = false;
    std::atomic<bool> m_isInterrupted = false;

    std::mutex m_mutex;
    std::condition_variable m_wake;
    Orders m_wanted;
    std::vector<Command> m_wantedCommands;
    std::uint64_t m_lastRequest = 0;
    bool m_quit = false;
    std::optional<Report> m_report;

    // Only for the worker's thread.
    Orders m_orders;
    std::vector<Command> m_commands;
    std::shared_ptr<const Breakpoints> m_breakpoints;
    /// The Orders::play that a breakpoint or the end has stopped.
    std::optional<std::uint64_t> m_stoppedPlay;
    bool m_hasGoal = false;
    std::uint64_t m_request = 0;
    std::uint64_t m_startedRun = 0;
    std::unique_ptr<debug::Run> m_run;
    std::string m_failure;
    bool m_hasNews = false;
    Clock::time_point m_nextTick;
    Clock::time_point m_nextFrame;

    std::thread m_thread;
};

} // namespace sandtable::ui
