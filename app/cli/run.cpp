#include "app/cli/commands.h"

#include "app/cli/interruption.h"
#include "app/cli/log_printer.h"
#include "app/cli/messages.h"
#include "app/cli/output_files.h"
#include "debug/checkpoints.h"
#include "world/builtins.h"
#include "world/hosting/host_link.h"
#include "world/measures.h"
#include "world/snapshot.h"

#include <fmt/core.h>

namespace sandtable::cli {
namespace {

/// False if one had an error.
bool printMeasures(world::Simulation& simulation)
{
    const language::Scenario& scenario = *simulation.rules().scenario;
    const std::vector<world::Measurement> taken = world::takeMeasures(simulation);
    for (std::size_t index = 0; index < taken.size(); ++index) {
        const language::Definition& measure =
            scenario.definition(scenario.program->measures[index].definition);
        if (taken[index].problem.empty())
            fmt::print("measure {} {}\n", measure.name, taken[index].value);
        else
            printDiagnostic(scenario.sources,
                            {language::Severity::Error, measure.form.child(2).span(), taken[index].problem});
    }
    return std::ranges::all_of(taken, &std::string::empty, &world::Measurement::problem);
}

bool saveTo(const Output& output, const debug::Recording& recording)
{
    return output.save(
        [&](const std::filesystem::path& path) { return debug::saveRecording(path, recording); });
}

} // namespace

ExitStatus run(const RunRequest& request)
{
    const auto scenario = loadAndReport(request.file, request.options);
    if (!scenario->program)
        return ExitStatus::InvalidInput;

    const Output record("--record", request.record);
    if (record.isRefused(scenario->sources))
        return ExitStatus::InvalidInput;

    const auto rules = std::make_shared<world::Rules>(scenario, world::primitivesOf(*scenario));
    const auto host =
        world::HostLink::calling(*scenario, record.isWanted() ? std::make_shared<world::Journal>() : nullptr);
    world::Simulation simulation(rules, request.seed.value_or(scenario->settings.seed), request.threads,
                                 host);
    const world::World& world = simulation.world();
    const Tick last = request.ticks.value_or(rules->lastTick());
    LogPrinter log;
    debug::Checkpointer checkpointer;
    const auto report = [&] {
        log.print(simulation);
        if (record.isWanted())
            checkpointer.note(simulation);
    };
    interruption::defer();
    report();
    while (world.tick < last && !simulation.isQuiet() && !std::ferror(stdout) && !interruption::isPending()) {
        simulation.tick();
        report();
    }
    log.printCounts(simulation);
    if (std::ferror(stdout))
        return ExitStatus::InvalidInput;
    if (interruption::isPending()) {
        printNote(request.file, fmt::format("interrupted after tick {}", world.tick));
        if (record.isWanted())
            saveTo(record, checkpointer.finish(simulation));
        interruption::allow();
    }
    if (request.ticks && world.tick < last)
        simulation.skipTo(last);
    const auto recording = record.isWanted() ? std::optional(checkpointer.finish(simulation)) : std::nullopt;
    // Measures are no part of the run, and may ask the host what its entities never did.
    if (host)
        host->exchangeJournal(nullptr);
    const bool isMeasured = !request.measures || printMeasures(simulation);
    if (request.hash)
        fmt::print("hash {:016x}\n", hashOf(*rules, world));
    if (recording && !saveTo(record, *recording))
        return ExitStatus::InvalidInput;
    return world.errorCount == 0 && isMeasured ? ExitStatus::Success : ExitStatus::Failure;
}

} // namespace sandtable::cli
