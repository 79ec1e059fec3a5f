#include "world/tick_graph.h"

namespace sandtable::world {
namespace {

graph::Node tickStep(std::string name, const graph::Function& run, std::uint32_t index = 0)
{
    return {std::move(name),
            std::make_shared<graph::Definition>(graph::Definition{run}),
            {},
            graph::Scheduling::Inline,
            index};
}

/// A node whose graph runs these one after another.
graph::Node inTurn(std::string name, std::vector<graph::Node> nodes)
{
    auto chain = std::make_shared<graph::Graph>();
    for (std::uint32_t index = 0; index < nodes.size(); ++index) {
        chain->add(std::move(nodes[index]));
        if (index > 0)
            chain->connect(graph::NodeId{index - 1}, graph::NodeId{index});
    }
    return {std::move(name), {}, std::move(chain), graph::Scheduling::Inline};
}

graph::Node inParallel(std::string name, std::uint32_t jobCount, const graph::Function& run)
{
    auto siblings = std::make_shared<graph::Graph>();
    siblings->addSiblings("Entities", jobCount, run);
    return {std::move(name), {}, std::move(siblings), graph::Scheduling::Inline};
}

std::shared_ptr<const graph::CompiledGraph> compileTick(const language::Program& program,
                                                        std::uint32_t jobCount, const TickWork& work)
{
    std::vector<graph::Node> act{tickStep("Tasks", work.takeInDecisions)};
    for (std::uint32_t handler = 0; handler < program.handlers.size(); ++handler)
        act.push_back(tickStep(program.handlers[handler].name, work.runHandler, handler));
    act.push_back(inParallel("Movement", jobCount, work.move));
    act.push_back(tickStep("Arrivals", work.arrive));

    const graph::Node tick = inTurn(
        "Tick",
        {inTurn("Pages arrive",
                {tickStep("Pages", work.receivePages), tickStep("Creations", work.serveCreations),
                 tickStep("Set-locations", work.serveSetLocations)}),
         inParallel("Decide", jobCount, work.decide), inTurn("Act", std::move(act)),
         inTurn("Commit", {tickStep("Effects", work.commitEffects), tickStep("Publish", work.publish)})});
    return tick.nested->compile();
}

} // namespace

TickGraph TickGraphs::make(const language::Program& program, std::uint32_t jobCount, const TickWork& work)
{
    const std::scoped_lock lock(m_mutex);
    std::shared_ptr<const graph::CompiledGraph>& compiled = m_compiled[jobCount];
    if (!compiled)
        compiled = compileTick(program, jobCount, work);
    return {compiled, std::vector<std::byte>(compiled->stateSize()), jobCount};
}

} // namespace sandtable::world
