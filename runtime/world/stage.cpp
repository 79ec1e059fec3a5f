#include "world/stage.h"

#include "language/limit.h"
#include "language/translation.h"
#include "world/ground.h"

#include <fmt/core.h>

namespace sandtable::world {
namespace {

constexpr std::size_t faultsKept = 1000;

std::string warningText(const Rules& rules, const behaviour::Failure& failure)
{
    using behaviour::FailureKind;
    const language::InEnglish forTheLog;
    const language::Node statement = rules.scenario->sources.node(failure.site);
    const bool isDefinition =
        statement.head() == "step" || statement.head() == "tree" || statement.head() == "run";
    const std::string name = isDefinition ? fmt::format("{} {}", statement.head(), statement.child(1).name())
                                          : std::string(statement.head());
    if (failure.kind == FailureKind::StatementLimit)
        return explain(rules, failure);
    if (failure.kind == FailureKind::Dropped)
        return fmt::format("{} was {}; give that trigger :resume to carry on with it afterwards", name,
                           explain(rules, failure));
    return fmt::format("{} failed: {}", name, explain(rules, failure));
}

} // namespace

std::string explain(const Rules& rules, const behaviour::Failure& failure)
{
    using enum behaviour::FailureKind;
    const language::SourceSet& sources = rules.scenario->sources;
    switch (failure.kind) {
    case None: return {};
    case Dropped: {
        const language::Node trigger = sources.node(failure.cause);
        return language::tr("dropped by the trigger at {}:{}", trigger.file().path().filename().string(),
                            trigger.file().lineColumn(trigger.span().begin).line);
    }
    case TreeFailed: return language::tr("the root of the tree failed");
    case NoEntity: return language::tr("its entity is missing");
    case EntityStopped: return language::tr("its entity was destroyed, or stopped by an error");
    case OffTerrain: return language::tr("the position is off the edge of the terrain");
    case NoData: return language::tr("the terrain has no data there");
    case TooSteep: return language::tr("the ground is too steep");
    case NoPath: return language::tr("there is no way to get there");
    case GoalInObstacle: return language::tr("the goal is inside an obstacle");
    case GoalInWater: return language::tr("the goal is under water");
    case SearchLimit:
        return language::tr("the search reached its limit of {} steps; expected a nearer goal",
                            limits::searchSteps);
    case Aborted: return language::tr("it was aborted");
    case StandInFailed: return language::tr("that is the result of its stand-in");
    case HostFailed: return language::tr("the host said so");
    case StatementLimit:
        return language::tr("this plan reached the limit of {} statements in one tick, and pauses until the "
                            "next; expected a task, such as (wait 0), in its loop",
                            limits::statementsPerTick);
    }
    return {};
}

void Stage::logError(Message error) const
{
    ++world.errorCount;
    if (world.faults.size() < faultsKept)
        world.faults.push_back(
            {error.entity, error.site, world.tick, {error.text.begin(), error.text.end()}});
    messages.push_back(std::move(error));
}

void Stage::raise(EntityId entity, Site site, std::string text) const
{
    if (entity != EntityId::None) {
        behaviour::Mind& mind = world.block(entity).minds[rowOf(entity)];
        if (std::exchange(mind.stopping, true) && mind.failed)
            return;
        mind.failed = true;
        world.wake(entity);
    }
    logError({entity, MessageKind::Error, site, std::move(text)});
}

void Stage::checkPage(terrain::PageId page) const
{
    if (auto problem = problemWithPage(*rules.terrain, page))
        logError({EntityId::None, MessageKind::Error,
                  rules.scenario->sources.site(fileOptionOf(*rules.scenario)), std::move(*problem)});
}

void Stage::warn(EntityId entity, const behaviour::Failure& failure) const
{
    // A loop may pause at another of its statements each time, so the whole definition is warned of once.
    const bool isLimit = failure.kind == behaviour::FailureKind::StatementLimit;
    const language::SourceSet& sources = rules.scenario->sources;
    const auto definitionOf = [&](Site site) {
        language::Node node = sources.node(site);
        while (node.parent().parent())
            node = node.parent();
        return sources.site(node);
    };
    const std::pair key(isLimit ? definitionOf(failure.site) : failure.site, isLimit);
    auto found = std::ranges::lower_bound(world.warnings, key, {}, [](const WarningCount& counted) {
        return std::pair(counted.site, counted.isLimit);
    });
    if (found == world.warnings.end() || std::pair(found->site, found->isLimit) != key) {
        found = world.warnings.insert(found, {key.first, isLimit});
        messages.push_back({entity, MessageKind::Warning, failure.site, warningText(rules, failure)});
    }
    ++found->count;
}

} // namespace sandtable::world
