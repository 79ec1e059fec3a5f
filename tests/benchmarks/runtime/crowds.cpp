#include "tests/benchmarks/runtime/workloads.h"
#include "world/paths/search.h"

#include <fmt/core.h>

using namespace sandtable;
using namespace sandtable::bench;

namespace {

struct CrowdCost {
    Nanoseconds tick;
    std::size_t bytesAnEntity;
};

CrowdCost measureCrowd(language::SourceSet sources, std::uint32_t threads = 2)
{
    constexpr int ticksInARun = 5;
    const std::size_t before = bytesAllocated();
    world::Simulation simulation(rulesFor(std::move(sources)), 1, threads);
    const auto run = [&] {
        for (int tick = 0; tick < ticksInARun; ++tick)
            simulation.tick();
    };
    fastest(4, run);
    const Nanoseconds tick = fastest(6, run) / ticksInARun;
    if (simulation.world().errorCount > 0)
        throw std::runtime_error("the crowd had a run-time error");
    return {tick, (bytesAllocated() - before) / simulation.world().entitiesAlive};
}

/// One in ten hunts the others. Each senses and chooses on every tick, and all keep moving.
language::SourceSet hunt(int count, double metresEach)
{
    return language::SourceSet::fromText(fmt::format(
        R"((terrain (generated 3))
           (area field 5000 5000  {0} 5000  {0} {0}  5000 {0})
           (entity prey (count {1}) (in field) (speed 3) (run graze))
           (entity hunter (count {2}) (in field) (speed 2) (run chase))
           (shady graze (node root ""
             (3 (< (nearest-distance hunter) 20) (flee-from (nearest hunter) 30))
             (1 1 (wander 40))))
           (shady chase (node root ""
             (3 (> (count-within prey 30) 0) (move-to (nearest prey)))
             (1 1 (wander 40)))))",
        5000 + metresEach * std::sqrt(count), count - count / 10, count / 10));
}

} // namespace

SANDTABLE_BENCHMARK(crowds)
{
    const CrowdCost small = measureCrowd(hunt(10'000, 30));
    const CrowdCost large = measureCrowd(hunt(100'000, 30));
    report("10,000 that sense, decide and move: a tick", small.tick);
    report("100,000 that sense, decide and move: a tick", large.tick, "under 50 ms");
    report("The same on one thread", measureCrowd(hunt(100'000, 30), 1).tick);
    reportFigure("Ten times the entities", fmt::format("{:.1f}x", large.tick / small.tick), "at most 12x");
    reportFigure("Memory for each", fmt::format("{} bytes", large.bytesAnEntity), "under 1 KB");
    report("100,000 that start on one spot: a tick", measureCrowd(hunt(100'000, 0)).tick);
    report("The predators example: a tick",
           measureCrowd(language::SourceSet(sourcePath("resources/examples/predators.sand"))).tick,
           "under 50 ms");
    report("100,000, of which 5% are replaced on each tick", measureCrowd(language::SourceSet::fromText(R"(
        (area field 0 0  9000 0  9000 9000  0 9000)
        (entity mayfly (count 100000) (in field) (run live))
        (plan live
          (until (or (< (random) 0.05) (< (nearest-distance mayfly) 0.01)) (wander 500))
          (create mayfly (in field) (run live))
          (destroy)))"))
                                                                 .tick);
}

SANDTABLE_BENCHMARK(movers)
{
    for (const int count : {10'000, 100'000}) {
        const CrowdCost cost = measureCrowd(language::SourceSet::fromText(fmt::format(
                                                R"((terrain (generated 3))
               (area field 5000 5000  9000 5000  9000 9000  5000 9000)
               (entity walker (count {}) (in field) (run move-to (random-position field))))",
                                                count)),
                                            1);
        report(fmt::format("A moving entity on resident terrain, of {}", count), cost.tick / count,
               "under 25 ns");
    }
}

SANDTABLE_BENCHMARK(paths)
{
    const terrain::Terrain ground(terrain::Settings::paged(), terrain::generatedSource(3));
    const auto search = [&](std::string_view name, world::PathRequest request,
                            behaviour::FailureKind expected) {
        report(name, fastest(3, [&] {
                   if (findPath(ground, {}, request).failure != expected)
                       throw std::runtime_error("the search had another outcome");
               }));
    };
    search("A path of 1 km over hills", {{9200, 9300}, {10'150, 10'050}, 0.3}, behaviour::FailureKind::None);
    search("A path of 14 km over hills", {{500, 500}, {10'150, 10'050}, 0.3}, behaviour::FailureKind::None);
    search("A goal 14 km off that cannot be reached", {{500, 500}, {10'150, 10'050}, 0.01},
           behaviour::FailureKind::NoPath);
}
