#include "app/cli/commands.h"

#include "app/cli/log_printer.h"
#include "world/builtins.h"
#include "world/snapshot.h"

#include <fmt/core.h>

namespace sandtable::cli {

ExitStatus run(const RunRequest& request)
{
    const auto scenario = loadAndReport(request.file);
    if (!scenario->program)
        return ExitStatus::InvalidInput;

    const auto rules = std::make_shared<world::Rules>(scenario, world::builtInPrimitives());
    world::Simulation simulation(rules, request.seed.value_or(scenario->settings.seed), request.threads);
    const world::World& world = simulation.world();
    const Tick last = request.ticks.value_or(rules->lastTick());
    LogPrinter log;
    log.print(simulation);
    while (world.tick < last && !simulation.isQuiet() && !std::ferror(stdout)) {
        simulation.tick();
        log.print(simulation);
    }
    log.printCounts(simulation);
    if (request.hash && !std::ferror(stdout)) {
        if (request.ticks && world.tick < last)
            simulation.skipTo(last);
        fmt::print("hash {:016x}\n", hashOf(*rules, world));
    }
    return world.errorCount == 0 ? ExitStatus::Success : ExitStatus::Failure;
}

} // namespace sandtable::cli
