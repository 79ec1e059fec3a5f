#include "app/desktop/main_window.h"
#include "app/desktop/workspace.h"
#include "debug/run.h"
#include "tests/benchmarks/report.h"
#include "widgets/text/text_pane.h"

#include <QApplication>
#include <QTest>

#include <fmt/format.h>

#include <ctime>

using namespace sandtable;
using namespace std::chrono_literals;
using bench::Nanoseconds;
using Clock = std::chrono::steady_clock;

namespace {

constexpr const char* walkers = R"((settings (duration 1e9))
(terrain (generated 3) (size 8000))
(area field 1000 1000  5000 1000  5000 5000  1000 5000)
(var steps 0)
(entity walker (count 10000) (in field) (flies 1) (run roam) (run count))
(plan roam (while 1 (move-to (+ 1000 (* (random) 4000)) (+ 1000 (* (random) 4000)))))
(plan count (while 1 (wait 0.1) (add steps 1)))
; )";

/// Unlike QTest::qWait, this neither polls nor sleeps through events.
void spin(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Processor time, which other work on the machine hardly changes.
Nanoseconds used(clockid_t by)
{
    timespec time{};
    clock_gettime(by, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

void settle(const ui::MainWindow& window)
{
    while (!window.runController().isSettled())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
}

/// The first buffer is the scenario's own file. Returns how long opening took.
Nanoseconds show(ui::MainWindow& window, std::vector<ui::Document::Buffer> buffers)
{
    window.resize(1600, 1000);
    window.show();
    const auto start = Clock::now();
    window.session().document().openBuffers(std::move(buffers));
    settle(window);
    const auto end = Clock::now();
    window.workspace().editors().textPane().editor().send(ui::Scintilla::SCI_DOCUMENTEND);
    spin(500ms);
    return end - start;
}

ui::Document::Buffer buffer(const std::string& name, const std::string& text)
{
    return {":/none/" + name, text, text};
}

/// From when each key is due until it has been painted, so a frame that is in the way counts.
std::vector<Nanoseconds> keyDelays(ui::MainWindow& window)
{
    ui::TextEditor& editor = window.workspace().editors().textPane().editor();
    std::vector<Nanoseconds> delays;
    for (int key = 0; key < 40; ++key) {
        const auto due = Clock::now() + 30ms;
        spin(30ms);
        QTest::keyClick(&editor, 'a');
        QCoreApplication::sendPostedEvents();
        delays.emplace_back(Clock::now() - due);
    }
    std::ranges::sort(delays);
    return delays;
}

} // namespace

SANDTABLE_BENCHMARK(shellStart)
{
    const auto start = Clock::now();
    ui::setUpApplication();
    ui::MainWindow window;
    window.show();
    window.files().open(":/examples/convoy.sand");
    window.grab();
    bench::report("Window: made, convoy opened and first painted", Clock::now() - start, "under 400 ms");
}

SANDTABLE_BENCHMARK(shellRun)
{
    ui::setUpApplication();
    ui::MainWindow window;
    ui::Session& session = window.session();
    show(window, {buffer("walkers.sand", walkers)});
    if (!session.frame())
        throw std::runtime_error("the walkers' scenario does not run");

    // In turns, so that other work on the machine disturbs both alike.
    debug::Run alone(session.document().scenario());
    session.setSpeed(ui::Session::flatOut);
    Nanoseconds watchedTick = 1h;
    Nanoseconds aloneTick = 1h;
    Nanoseconds slowestPause{};
    for (int round = 0; round < 4; ++round) {
        const Tick from = session.frame()->tick;
        auto start = Clock::now();
        session.run();
        spin(600ms);
        const auto paused = Clock::now();
        session.pause();
        settle(window);
        slowestPause = std::max<Nanoseconds>(slowestPause, Clock::now() - paused);
        const Tick ticks = session.frame()->tick - from;
        watchedTick = std::min(watchedTick, Nanoseconds(paused - start) / ticks);
        start = Clock::now();
        for (Tick tick = 0; tick < ticks; ++tick)
            alone.step();
        aloneTick = std::min(aloneTick, Nanoseconds(Clock::now() - start) / ticks);
    }
    bench::report("Window: a watched tick of 10,000 entities", watchedTick, "unwatched", aloneTick,
                  "0.9x or more");
    bench::report("Window: slowest Pause, until its frame is shown", slowestPause, "under 100 ms");

    spin(300ms);
    const Nanoseconds before = used(CLOCK_PROCESS_CPUTIME_ID);
    spin(1s);
    bench::report("Window: processor time in a paused second", used(CLOCK_PROCESS_CPUTIME_ID) - before,
                  "none");

    session.run();
    spin(300ms);
    const Nanoseconds all = used(CLOCK_PROCESS_CPUTIME_ID);
    const Nanoseconds own = used(CLOCK_THREAD_CPUTIME_ID);
    spin(2s);
    const Nanoseconds beforeKeys = used(CLOCK_THREAD_CPUTIME_ID);
    bench::reportFigure(
        "Window: its thread's share of the processor, flat out",
        fmt::format("{:.1f}%", 100 * ((beforeKeys - own) / (used(CLOCK_PROCESS_CPUTIME_ID) - all))),
        "under 10%");
    const auto delays = keyDelays(window);
    bench::report("Window: its thread's time for a key, frames included",
                  (used(CLOCK_THREAD_CPUTIME_ID) - beforeKeys) / delays.size(), "under 16 ms");
    bench::report("Window: median key, 10,000 entities flat out", delays[delays.size() / 2], "under 16 ms");
    bench::report("Window: slowest key, 10,000 entities flat out", delays.back(), "under 50 ms");
}

SANDTABLE_BENCHMARK(shellTyping)
{
    ui::setUpApplication();
    const auto measure = [](std::string_view shape, std::vector<ui::Document::Buffer> buffers) {
        ui::MainWindow window;
        bench::report(fmt::format("Window: opening {}", shape), show(window, std::move(buffers)),
                      "under 1 s");
        const auto delays = keyDelays(window);
        bench::report(fmt::format("Window: median key in {}", shape), delays[delays.size() / 2],
                      "under 50 ms");
    };
    const auto plan = [](int statements, char between) {
        std::string text = "(entity e (run p))\n(plan p";
        for (int index = 0; index < statements; ++index)
            text += fmt::format("{} (move-to {} 20)", between, index);
        return buffer("plan.sand", text + ") ; ");
    };
    measure("1,000 lines", {plan(1000, '\n')});
    measure("10,000 lines", {plan(10'000, '\n')});
    measure("100,000 lines", {plan(100'000, '\n')});
    measure("one line of 2,000 statements", {plan(2000, ' ')});

    std::vector<ui::Document::Buffer> files(1);
    std::string includes;
    for (int index = 0; index < 500; ++index) {
        includes += fmt::format("(include \"{}.sand\")\n", index);
        files.push_back(buffer(fmt::format("{}.sand", index), fmt::format("(point p{} 1 2)", index)));
    }
    files[0] = buffer("main.sand", includes + "; ");
    measure("500 files", std::move(files));
}
