#include "world/tick_graph.h"

#include "language/translation.h"

namespace sandtable::world {
namespace {

using language::trLater;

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
    std::vector<graph::Node> act{tickStep(trLater("Tasks"), work.takeInDecisions)};
    for (std::uint32_t handler = 0; handler < program.handlers.size(); ++handler)
        act.push_back(tickStep(program.handlers[handler].name, work.runHandler, handler));
    act.push_back(inParallel(trLater("Movement"), jobCount, work.move));
    act.push_back(tickStep(trLater("Arrivals"), work.arrive));

    const graph::Node tick =
        inTurn(trLater("Tick"),
               {inTurn(trLater("Pages arrive"), {tickStep(trLater("Pages"), work.receivePages),
                                                 tickStep(trLater("Creations"), work.serveCreations),
                                                 tickStep(trLater("Set-locations"), work.serveSetLocations)}),
                inParallel(trLater("Decide"), jobCount, work.decide), inTurn(trLater("Act"), std::move(act)),
                inTurn(trLater("Commit"), {tickStep(trLater("Effects"), work.commitEffects),
                                           tickStep(trLater("Publish"), work.publish)})});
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
