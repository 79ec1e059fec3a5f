#include "app/cli/commands.h"

#include "app/cli/debugging.h"
#include "app/cli/log_printer.h"
#include "debug/checkpoints.h"
#include "world/builtins.h"
#include "world/snapshot.h"

#include <fmt/core.h>

namespace sandtable::cli {

ExitStatus run(const RunRequest& request)
{
    const auto scenario = loadAndReport(request.file);
    if (!scenario->program)
        return ExitStatus::InvalidInput;

    for (const auto& file : scenario->sources.files()) {
        if (std::error_code ignored; std::filesystem::equivalent(file->path(), request.record, ignored)) {
            fmt::print(stderr, "{}: error: this is a file of the scenario; expected another for --record\n",
                       request.record);
            return ExitStatus::InvalidInput;
        }
    }

    const auto rules = std::make_shared<world::Rules>(scenario, world::builtInPrimitives());
    world::Simulation simulation(rules, request.seed.value_or(scenario->settings.seed), request.threads);
    const world::World& world = simulation.world();
    const Tick last = request.ticks.value_or(rules->lastTick());
    LogPrinter log;
    debug::Checkpointer checkpointer;
    const auto report = [&] {
        log.print(simulation);
        if (!request.record.empty())
            checkpointer.note(simulation);
    };
    report();
    while (world.tick < last && !simulation.isQuiet() && !std::ferror(stdout)) {
        simulation.tick();
        report();
    }
    log.printCounts(simulation);
    if (std::ferror(stdout))
        return ExitStatus::InvalidInput;
    if (request.ticks && world.tick < last)
        simulation.skipTo(last);
    if (request.hash)
        fmt::print("hash {:016x}\n", hashOf(*rules, world));
    if (!request.record.empty() && !saveAndReport(request.record, checkpointer.finish(simulation)))
        return ExitStatus::InvalidInput;
    return world.errorCount == 0 ? ExitStatus::Success : ExitStatus::Failure;
}

} // namespace sandtable::cli
