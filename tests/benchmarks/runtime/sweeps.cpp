#include "tests/benchmarks/programs.h"
#include "tests/benchmarks/runtime/workloads.h"
#include "trials/sweep/table_file.h"

#include <fmt/core.h>

using namespace sandtable;
using namespace sandtable::bench;

SANDTABLE_BENCHMARK(sweeps)
{
    constexpr std::uint64_t runs = 1000;
    const auto rules = rulesFor(std::string(R"((settings (duration 60))
(param pace 5)
(area field 0 0  100 0  100 100  0 100)
(global laps 0)
(entity walker (count 4) (in field) (speed (pace)) (run roam))
(plan roam (while 1 (move-to (random-position field)) (add laps 1) (wait 1)))
(measure laps (laps)))"));

    Nanoseconds ticksAlone = Nanoseconds::max();
    for (int round = 0; round < 3; ++round) {
        Nanoseconds sum{};
        for (std::uint64_t seed = 1; seed <= runs; ++seed) {
            world::Simulation simulation(rules, seed);
            sum += fastest(1, [&, last = rules->lastTick()] {
                while (simulation.world().tick < last)
                    simulation.tick();
            });
        }
        ticksAlone = std::min(ticksAlone, sum);
    }

    const auto timeOfSweep = [&](std::uint32_t threads) {
        return fastest(3, [&] {
            const ScratchFolder folder;
            const trials::Sweep sweep(rules->scenario, trials::SeedRange{1, runs}, {});
            trials::TableFile table(folder.path() / "table.csv", sweep, sweep.runs(),
                                    provenanceOf(sweep, {}, {}, {}));
            sweep.run(sweep.runs(),
                      {.threads = threads, .progress = [&](std::uint64_t) { table.flushIfDue(); }},
                      [&](const trials::SweepRun& run) { table.add(run); });
            table.flush();
            if (table.missing().count() > 0 || table.errorCount() > 0)
                throw std::runtime_error("the sweep did not do every run");
        });
    };
    const Nanoseconds one = timeOfSweep(1);
    report("A sweep of 1,000 runs of 4 entities for 600 ticks, into a file", one);
    reportFigure("That sweep against its ticks alone", fmt::format("{:.2f}x", one / ticksAlone),
                 "under 1.2x");
    reportFigure("That sweep on two cores against one", fmt::format("{:.2f}x", one / timeOfSweep(2)),
                 "1.8x or more");
}
