#include "debug/watch.h"

#include "debug/detector.h"

namespace sandtable::debug {
namespace {

/// Expressions, compiled for each version that a replay comes to.
class Watches
{
public:
    Watches(const std::vector<std::string>& expressions, language::Kind wanted)
    {
        for (const std::string& text : expressions)
            m_snippets.push_back({text, false, wanted});
    }

    Lens lens()
    {
        return [this](const std::shared_ptr<const Version>& version) { return compiled(version).rules; };
    }

    /// The cells of the value, or null with a problem.
    const language::Cell* evaluate(const Replay& replay, world::Simulation& simulation, EntityId entity,
                                   std::size_t index, std::string& problem)
    {
        const Extended& extended = compiled(replay.version()).extended;
        if (extended.codes[index].empty()) {
            problem = extended.problems[index];
            return nullptr;
        }
        world::Witness& witness =
            simulation.witness(simulation.world().isAlive(entity) ? entity : EntityId::None);
        const language::Cell* cells = witness.evaluate(extended.codes[index][0].routine);
        if (!cells)
            problem = witness.problem();
        return cells;
    }

    language::Kind kind(const Replay& replay, std::size_t index)
    {
        return compiled(replay.version()).extended.codes[index][0].kind;
    }

    bool compiles(const std::shared_ptr<const Version>& version)
    {
        return !compiled(version).extended.codes[0].empty();
    }

private:
    struct Compiled {
        Extended extended;
        std::shared_ptr<const world::Rules> rules;
    };

    const Compiled& compiled(const std::shared_ptr<const Version>& version)
    {
        Compiled& entry = m_compiled[version];
        if (!entry.rules) {
            entry.extended = version->with(m_snippets);
            entry.rules = version->rulesFor(entry.extended.scenario);
        }
        return entry;
    }

    std::vector<language::Snippet> m_snippets;
    std::map<std::shared_ptr<const Version>, Compiled> m_compiled;
};

} // namespace

std::optional<std::vector<WatchValue>> evaluate(const History& history, Moment moment, EntityId entity,
                                                const std::vector<std::string>& expressions,
                                                const Cancel& cancel)
{
    Watches watches(expressions, language::Kind::Any);
    Replay replay(history, watches.lens());
    if (!replay.seek(moment.tick - moment.isInside(), cancel))
        return {};
    std::unique_ptr<world::Simulation> inside;
    if (moment.isInside()) {
        EntityTracer tracer;
        tracer.begin(replay.simulation(), moment.entity, moment.step);
        const world::Traced traced{moment.entity, &tracer};
        replay.tick({.traced = {&traced, 1}});
        if (tracer.seenWorld)
            inside = replay.copy(*tracer.seenWorld);
    }

    world::Simulation& simulation = inside ? *inside : replay.simulation();
    std::vector<WatchValue> values(expressions.size());
    for (std::size_t index = 0; index < values.size(); ++index) {
        WatchValue& watch = values[index];
        if (const language::Cell* cells =
                watches.evaluate(replay, simulation, entity, index, watch.problem)) {
            watch.value =
                printValue(simulation.rules(), simulation.world(), watches.kind(replay, index), cells);
            if (watches.kind(replay, index) == language::Kind::Number)
                watch.number = *cells;
        }
    }
    return values;
}

std::optional<Plot> plot(const History& history, Tick first, Tick last, EntityId entity,
                         const std::string& expression, std::size_t mostPoints, const Cancel& cancel)
{
    Watches watches({expression}, language::Kind::Number);
    Replay replay(history, watches.lens());
    first = std::max<Tick>(first, 0);
    if (std::ranges::none_of(history.versions,
                             [&](const auto& version) { return watches.compiles(version); }))
        first = last = 0;
    const Tick width = (last - first) / static_cast<Tick>(std::max<std::size_t>(mostPoints, 1)) + 1;
    Plot plotted;
    for (Tick tick = first; tick <= last; ++tick) {
        if (!replay.seek(tick, cancel))
            return {};
        if (entity != EntityId::None && !replay.world().isAlive(entity) && watches.compiles(replay.version()))
            continue;
        std::string problem;
        const language::Cell* value = watches.evaluate(replay, replay.simulation(), entity, 0, problem);
        if (plotted.problem.empty())
            plotted.problem = std::move(problem);
        if (!value)
            continue;
        if (plotted.points.empty() || (plotted.points.back().first - first) / width != (tick - first) / width)
            plotted.points.push_back({tick, tick, *value, *value});
        PlotPoint& point = plotted.points.back();
        point = {point.first, tick, std::min(point.lowest, *value), std::max(point.highest, *value), *value};
    }
    return plotted;
}

} // namespace sandtable::debug
