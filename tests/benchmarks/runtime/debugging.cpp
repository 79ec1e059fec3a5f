#include "debug/run.h"
#include "debug/timeline.h"
#include "debug/why.h"
#include "tests/benchmarks/report.h"
#include "world/builtins.h"
#include "world/simulation.h"

#include <fmt/core.h>

#include <ctime>

using namespace sandtable;
using namespace sandtable::bench;

namespace {

constexpr Tick ticks = 6000;

/// Processor time, which other programs disturb less than they do the clock. Everything runs on one thread.
Nanoseconds processorTime(const std::function<void()>& work)
{
    const std::clock_t start = std::clock();
    work();
    return std::chrono::duration<double>(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
}

std::string overhead(Nanoseconds time, Nanoseconds base)
{
    return fmt::format("{:+.1f}%", (time / base - 1) * 100);
}

} // namespace

SANDTABLE_BENCHMARK(debugging)
{
    const auto scenario =
        language::compile(language::SourceSet(sourcePath("tests/benchmarks/workloads/decide.sand")),
                          world::builtInVocabulary());
    const language::SourceFile& file = scenario->sources.file(language::FileId::Main);
    const auto spanOf = [&](std::string_view start) {
        return file.nodeAt(static_cast<std::uint32_t>(file.text().find(start))).span();
    };

    // The runs take turns, so that each meets the same disturbances.
    world::Simulation plain(std::make_shared<world::Rules>(scenario, world::builtInPrimitives()), 0, 1);
    debug::Run run(scenario, {.threads = 1});
    const debug::RunOptions withoutHistory{.threads = 1, .historyBytes = 0};
    debug::Run unreached(scenario, withoutHistory);
    debug::Run conditional(scenario, withoutHistory);
    unreached.seek({502});
    unreached.setBreakpoints(scenario->sources, {{.span = spanOf("(add total")}});
    conditional.setBreakpoints(scenario->sources,
                               {{.span = spanOf("(add score 5)"), .condition = "(< (score) 0)"}});
    constexpr Tick turn = 100;
    constexpr Tick turnsWithBreakpoints = 15;
    std::array<Nanoseconds, 5> times{};
    const auto playTurn = [](debug::Run& played) {
        return processorTime([&] {
            for (Tick tick = 0; tick < turn; ++tick)
                played.advance();
        });
    };
    for (Tick turns = 0; turns < ticks / turn; ++turns) {
        const Nanoseconds base = processorTime([&] {
            for (Tick tick = 0; tick < turn; ++tick)
                plain.tick();
        });
        times[0] += base;
        times[1] += playTurn(run);
        if (turns < turnsWithBreakpoints) {
            times[2] += base;
            times[3] += playTurn(unreached);
            times[4] += playTurn(conditional);
        }
    }
    if (unreached.tick() != 502 + turn * turnsWithBreakpoints || conditional.moment().isInside())
        throw std::runtime_error("a breakpoint was hit");
    const auto history = run.history();
    report("decide.sand, 6,000 ticks on one thread", times[0]);
    reportFigure("  with history", overhead(times[1], times[0]), "10%");
    reportFigure("  the history's memory",
                 fmt::format("{} MB in {} keyframes", history->bytes >> 20, history->keyframes.size()),
                 "512 MB");
    reportFigure("  with a breakpoint that is never reached", overhead(times[3], times[2]), "10%");
    reportFigure("  with one on a busy leaf, whose condition is false", overhead(times[4], times[2]), "10%");

    const EntityId entity{4321};
    std::array<Nanoseconds, 4> worst{};
    for (Tick tick = 37; tick < ticks; tick += 311) {
        const std::array took{processorTime([&] { run.seek({tick * 2357 % ticks + 2}); }),
                              processorTime([&] { run.stepBack(); }),
                              processorTime([&] { run.stepBack(entity, debug::StepKind::Into); }),
                              processorTime([&] { debug::explain(*history, tick, entity); })};
        std::ranges::transform(worst, took, worst.begin(),
                               [](Nanoseconds a, Nanoseconds b) { return std::max(a, b); });
    }
    report("  a seek, the slowest of 20", worst[0], "100 ms");
    report("  a step back by a tick, the slowest of 20", worst[1], "100 ms");
    report("  a step back by a statement, the slowest of 20", worst[2], "100 ms");
    report("  a Why, the slowest of 20", worst[3], "100 ms");
}
