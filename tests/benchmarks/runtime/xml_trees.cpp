#include "tests/benchmarks/runtime/workloads.h"

#include <fmt/core.h>

using namespace sandtable;
using namespace sandtable::bench;

namespace {

constexpr int robotCount = 10'000;

/// 37 nodes: a root that never ends, over a reactive fallback of seven sequences. Each has two conditions, an
/// action that runs for a tick and one that succeeds at once. `duty` says in which a robot's conditions hold.
std::shared_ptr<const world::Rules> robotsOnDuty(std::string_view condition, std::string_view duty)
{
    std::string xml =
        "<root BTCPP_format='4'><BehaviorTree ID='Duties'><KeepRunningUntilFailure><ReactiveFallback>";
    std::string scenario = fmt::format(R"((include "duties.xml") (var duty {}) (var power 1)
        (stand-in sense Powered (> (power) 0)) (stand-in task Work (results running success))
        (entity robot (count {}) (run Duties)))",
                                       duty, robotCount);
    for (int index = 0; index < 7; ++index) {
        xml += "<Sequence>" + fmt::format(fmt::runtime(condition), index) +
               "<Powered/><Work/><Report/></Sequence>";
        scenario += fmt::format("(stand-in sense Due{0} (= (duty) {0}))", index);
    }
    xml += "</ReactiveFallback></KeepRunningUntilFailure></BehaviorTree></root>";
    if (condition.starts_with("<Script"))
        scenario += "(blackboard duty (duty))";
    return rulesFor(language::SourceSet("robots.sand", [&](const std::filesystem::path& path) {
        return language::FileContent{path == "duties.xml" ? xml : scenario, {}};
    }));
}

} // namespace

SANDTABLE_BENCHMARK(xmlTrees)
{
    constexpr std::string_view anyDuty = "(floor (* (random) 7))";
    const auto rules = robotsOnDuty("<Due{}/>", anyDuty);
    const auto each = [](const auto& robots) { return timeOfATick(robots, 20) / robotCount; };
    report("An XML tree of 37 nodes, 10,000 entities, whole tick included, one thread", each(rules),
           "under 100 ns");
    report("The same, always down to its last branch", each(robotsOnDuty("<Due{}/>", "6")));
    report("The same, with scripts for conditions",
           each(robotsOnDuty("<ScriptCondition code='duty == {}'/>", anyDuty)));
    report("The same, with scripts of two comparisons",
           each(robotsOnDuty("<ScriptCondition code='duty >= {0} &amp;&amp; {0} >= duty'/>", anyDuty)));

    const std::size_t before = bytesAllocated();
    world::Simulation simulation(rules, 0, 1);
    for (int tick = 0; tick < 5; ++tick)
        simulation.tick();
    if (rules->program.trees.at(0).nodes.size() != 37 || simulation.isQuiet() ||
        simulation.world().errorCount > 0)
        throw std::runtime_error("the robots are not running a tree of 37 nodes");
    reportFigure("Memory for each of those entities",
                 fmt::format("{} bytes", (bytesAllocated() - before) / robotCount), "under 1 KB");
}
