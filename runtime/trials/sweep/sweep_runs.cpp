#include "trials/sweep/sweep.h"

#include "language/translation.h"
#include "world/builtins.h"
#include "world/ground.h"
#include "world/measures.h"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>

#include <mutex>

namespace sandtable::trials {
namespace {

/// One combination of values, compiled by the first of its runs.
struct Combination {
    std::once_flag compiling;
    std::shared_ptr<const language::Scenario> scenario;
    /// Null if it has errors.
    std::shared_ptr<const world::Rules> rules;
    std::uint64_t runsBegun = 0;
};

/// Holds each combination only until the last of its runs has begun. Any thread may use it.
class Combinations
{
public:
    Combinations(const Sweep& sweep, RunRange range)
        : m_sweep(sweep), m_range(range), m_ground(world::makeTerrain(sweep.scenario().terrain))
    {
    }

    /// Once for each run.
    std::shared_ptr<const Combination> take(std::uint64_t run)
    {
        const std::uint64_t number = m_sweep.combinationOf(run);
        const RunRange own{std::max(m_range.first, number * m_sweep.seedCount()),
                           std::min(m_range.end, (number + 1) * m_sweep.seedCount())};
        std::unique_lock lock(m_mutex);
        std::shared_ptr<Combination>& held = m_held[number];
        if (!held)
            held = std::make_shared<Combination>();
        const std::shared_ptr<Combination> combination = held;
        if (++combination->runsBegun == own.count())
            m_held.erase(number);
        lock.unlock();
        std::call_once(combination->compiling, [&] { compile(*combination, run); });
        return combination;
    }

private:
    void compile(Combination& combination, std::uint64_t run) const
    {
        const language::Scenario& base = m_sweep.scenario();
        combination.scenario =
            language::compile(base.sources.withOverrides(m_sweep.overridesOf(run)), *base.vocabulary);
        if (combination.scenario->program)
            combination.rules = std::make_shared<world::Rules>(
                combination.scenario, world::primitivesOf(*combination.scenario),
                combination.scenario->terrain == base.terrain ? m_ground : nullptr);
    }

    const Sweep& m_sweep;
    RunRange m_range;
    std::shared_ptr<const terrain::Terrain> m_ground;
    std::mutex m_mutex;
    std::map<std::uint64_t, std::shared_ptr<Combination>> m_held;
};

/// Files are named without their folders, so that a table does not depend on where it was made.
std::string locatedAnywhere(const language::SourceSet& sources, language::Span span, std::string_view message)
{
    std::string text = fmt::format("{}: {}", sources.location(span), message);
    for (const auto& file : sources.files())
        boost::replace_all(text, file->path().string() + ':', file->path().filename().string() + ':');
    return text;
}

void noteFirstError(const world::Simulation& simulation, SweepRun& run)
{
    const auto error =
        std::ranges::find(simulation.messages(), world::MessageKind::Error, &world::Message::kind);
    if (error == simulation.messages().end())
        return;
    const language::SourceSet& sources = simulation.rules().scenario->sources;
    run.tick = simulation.world().tick;
    if (error->entity != EntityId::None)
        run.entity = simulation.rules().nameOf(simulation.world(), error->entity);
    run.error = locatedAnywhere(sources, sources.span(error->site),
                                run.entity.empty()
                                    ? fmt::format("tick {}: {}", run.tick, error->text)
                                    : fmt::format("tick {}, {}: {}", run.tick, run.entity, error->text));
}

void runToTheEnd(const Sweep& sweep, const std::shared_ptr<const world::Rules>& rules,
                 const debug::Cancel& stop, SweepRun& run)
{
    // Asking costs a part of a small world's tick, but a large world must stop promptly.
    constexpr std::uint64_t entityTicksBetweenAsking = 256;
    world::Simulation simulation(rules, run.seed);
    const world::World& world = simulation.world();
    const Tick last = rules->lastTick();
    for (std::uint64_t unasked = 0;; simulation.tick()) {
        if (world.errorCount > 0 && run.error.empty())
            noteFirstError(simulation, run);
        if (world.tick >= last || simulation.isQuiet())
            break;
        unasked += world.entitiesAlive + 1;
        if (unasked >= entityTicksBetweenAsking && stop())
            return;
        unasked %= entityTicksBetweenAsking;
    }
    if (run.error.empty())
        run.tick = world.tick;

    std::vector<world::Measurement> taken = world::takeMeasures(simulation);
    for (std::size_t index = 0; index < taken.size(); ++index) {
        run.measures[index] = std::move(taken[index].value);
        if (!taken[index].problem.empty() && run.error.empty())
            run.error = locatedAnywhere(sweep.scenario().sources,
                                        sweep.measures()[index]->form.child(2).span(), taken[index].problem);
    }
}

} // namespace

bool Sweep::run(RunRange range, Batch batch, const std::function<void(SweepRun)>& deliver) const
{
    Combinations combinations(*this, range);
    batch.count = range.count();
    const auto work = [&](std::uint64_t offset, const debug::Cancel& stop) {
        const language::InEnglish forTheTable;
        SweepRun run{.index = range.first + offset, .measures = std::vector<std::string>(m_measures.size())};
        const auto combination = combinations.take(run.index);
        const language::Scenario& compiled = *combination->scenario;
        run.seed = seedOf(run.index).value_or(compiled.settings.seed);
        if (combination->rules) {
            runToTheEnd(*this, combination->rules, stop, run);
        } else {
            const language::Diagnostic& error = *std::ranges::find(
                compiled.diagnostics, language::Severity::Error, &language::Diagnostic::severity);
            run.error = locatedAnywhere(compiled.sources, error.span, error.message);
        }
        return run;
    };
    return batch.count == 0 ||
           runInOrder(batch, work, [&](std::uint64_t, SweepRun run) { deliver(std::move(run)); });
}

} // namespace sandtable::trials
