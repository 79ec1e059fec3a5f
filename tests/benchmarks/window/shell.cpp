#include "app/desktop/workspace.h"
#include "tests/benchmarks/programs.h"
#include "tests/benchmarks/report.h"
#include "tests/benchmarks/window/shown_window.h"
#include "widgets/text/text_pane.h"

#include <QApplication>
#include <QTest>

#include <fmt/format.h>

using namespace sandtable;
using namespace std::chrono_literals;
using bench::Nanoseconds;
using bench::ShownWindow;
using bench::spin;
using bench::used;
using Clock = std::chrono::steady_clock;

namespace {

/// The first buffer is the scenario's own file. Returns how long opening took.
Nanoseconds show(ShownWindow& shown, std::vector<ui::Document::Buffer> buffers)
{
    const auto start = Clock::now();
    shown.session.document().openBuffers(std::move(buffers));
    shown.settle();
    const auto end = Clock::now();
    shown.window.workspace().editors().textPane().editor().send(ui::Scintilla::SCI_DOCUMENTEND);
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
    const std::string self = std::filesystem::read_symlink("/proc/self/exe");
    bench::report("Window: from the start of its process until convoy is first painted",
                  bench::fastest(3, [&] { bench::runProgram({self, "--first-paint"}); }), "under 400 ms");
}

SANDTABLE_BENCHMARK(shellRun)
{
    ShownWindow shown;
    ui::MainWindow& window = shown.window;
    ui::Session& session = shown.session;
    show(shown, {buffer("walkers.sand",
                        "(settings (duration 1e9))\n" +
                            bench::contentsOf(bench::sourcePath("tests/benchmarks/workloads/walkers.sand")) +
                            "; ")});
    if (!session.frame())
        throw std::runtime_error("the walkers' scenario does not run");

    session.setSpeed(ui::Session::flatOut);
    Nanoseconds slowestPause{};
    for (int round = 0; round < 4; ++round) {
        session.run();
        spin(300ms);
        slowestPause = std::max(slowestPause, bench::fastest(1, [&] {
                                    session.pause();
                                    shown.settle();
                                }));
    }
    bench::report("Window: slowest Pause, until its frame is shown", slowestPause, "under 100 ms");

    shown.catchUp();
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
    const auto measure = [](std::string_view shape, std::vector<ui::Document::Buffer> buffers) {
        ShownWindow shown;
        bench::report(fmt::format("Window: opening {}", shape), show(shown, std::move(buffers)), "under 1 s");
        const auto delays = keyDelays(shown.window);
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
