#include "tests/benchmarks/runtime/workloads.h"
#include "tests/benchmarks/shapes.h"

using namespace sandtable;
using namespace sandtable::bench;

SANDTABLE_BENCHMARK(shapesGrow)
{
    for (const Shape& shape : shapes()) {
        reportShape(shape, "library", [&](const std::filesystem::path& file) {
            return fastest(2, [&] {
                world::Simulation simulation(rulesFor(language::SourceSet(file)), 0, 0);
                while (simulation.world().tick < shape.ticks)
                    simulation.tick();
                if (simulation.world().errorCount > 0)
                    throw std::runtime_error("a run-time error");
            });
        });
        reportShape(shape, "command line", [&](const std::filesystem::path& file) {
            return fastest(2, [&] { runCommandLine("run", file, {"--ticks", std::to_string(shape.ticks)}); });
        });
    }
}
