#include "tests/benchmarks/shapes.h"
#include "tests/benchmarks/window/shown_window.h"
#include "widgets/document/paths.h"
#include "widgets/session/debugger.h"
#include "world/builtins.h"
#include "world/simulation.h"

#include <fmt/core.h>

#include <fstream>

#include <unistd.h>

using namespace sandtable;
using namespace sandtable::bench;
using namespace std::chrono_literals;

namespace {

void runUntil(const ShownWindow& shown, Tick tick)
{
    shown.session.debugger().go({.kind = ui::Motion::Kind::ToTick, .moment = {tick}});
    for (shown.settle(); shown.session.status() == ui::RunStatus::Running; shown.settle())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void compareWithCommandLine(std::string_view work, const std::string& text)
{
    ShownWindow shown;
    ui::Session& session = shown.session;
    session.document().openText(text);
    shown.settle();
    if (!session.frame())
        throw std::runtime_error("the scenario does not run");

    // This is all that the command line does. They take turns, so that other work disturbs both alike.
    world::Simulation alone(
        std::make_shared<world::Rules>(session.document().scenario(), world::builtInPrimitives()), 0, 0);
    session.setSpeed(ui::Session::flatOut);
    Nanoseconds watchedTick = 1h;
    Nanoseconds aloneTick = 1h;
    for (int round = 0; round < 3; ++round) {
        const Tick from = session.frame()->tick;
        const Nanoseconds watched = fastest(1, [&] {
            session.run();
            spin(1500ms);
            session.pause();
        });
        shown.settle();
        shown.catchUp();
        const Tick ticks = session.frame()->tick - from;
        watchedTick = std::min(watchedTick, watched / ticks);
        aloneTick = std::min(aloneTick, fastest(1, [&] {
                                            for (Tick tick = 0; tick < ticks; ++tick)
                                                alone.tick();
                                        }) / ticks);
    }
    report(fmt::format("A watched tick: {}", work), watchedTick, "command line", aloneTick, "0.9x");
}

std::size_t residentMegabytes()
{
    std::size_t total = 0;
    std::size_t resident = 0;
    std::ifstream("/proc/self/statm") >> total >> resident;
    return resident * static_cast<std::size_t>(getpagesize()) >> 20;
}

std::string endless(std::string_view workload)
{
    return "(settings (duration 1e9))\n" + contentsOf(sourcePath(workload));
}

} // namespace

SANDTABLE_BENCHMARK(watchedRun)
{
    compareWithCommandLine("decide.sand", endless("tests/benchmarks/workloads/decide.sand"));
    compareWithCommandLine("10,000 walkers", endless("tests/benchmarks/workloads/walkers.sand"));
    compareWithCommandLine("the predators example",
                           contentsOf(sourcePath("resources/examples/predators.sand")));
}

SANDTABLE_BENCHMARK(watchedForAnHour)
{
    constexpr Tick quarter = 9000;
    ShownWindow shown;
    shown.session.document().openText(endless("tests/benchmarks/workloads/decide.sand") + R"(
        (area field 0 0  900 0  900 900  0 900)
        (entity mayfly (count 200) (in field) (run live))
        (plan live
          (until (< (random) 0.02) (while 1 (move-to (random-position field))))
          (repeat 10 (say "gone at" (x)))
          (create mayfly (in field) (run live))
          (destroy)))");
    shown.settle();
    std::string sizes;
    for (Tick end = quarter; end <= 8 * quarter; end += quarter) {
        runUntil(shown, end);
        if (shown.session.frame()->tick != end)
            throw std::runtime_error("the run ended early");
        sizes += fmt::format("{}{}", sizes.empty() ? "" : ", ", residentMegabytes());
    }
    reportFigure("Window: memory after each simulated quarter of an hour", sizes + " MB", "levels off");
}

SANDTABLE_BENCHMARK(shapesGrowInTheWindow)
{
    for (const Shape& shape : shapes()) {
        reportShape(shape, "window", [&](const std::filesystem::path& file) {
            ShownWindow shown;
            return fastest(1, [&] {
                shown.window.files().open(ui::fromPath(file));
                shown.settle();
                if (!shown.session.frame())
                    throw std::runtime_error("the scenario does not run");
                runUntil(shown, shape.ticks);
            });
        });
    }
}
