#include "debug/inspector.h"

#include "debug/tree_nodes.h"
#include "language/translation.h"
#include "world/stage.h"

#include <fmt/core.h>

namespace sandtable::debug {
namespace {

using namespace behaviour;
using world::Rules;
using world::World;

constexpr std::uint32_t mostItemsShown = 1000;

NodeState shown(graph::NodeState state)
{
    using enum NodeState;
    switch (state) {
    case graph::NodeState::Running: return Running;
    case graph::NodeState::Deferred: return Deferred;
    case graph::NodeState::Done: return Done;
    case graph::NodeState::Cached: return Cached;
    case graph::NodeState::Failed: return Failed;
    case graph::NodeState::Skipped: return Skipped;
    case graph::NodeState::Waiting: break;
    }
    return Waiting;
}

/// Says which task a leaf or step is busy with.
void describeWork(const Rules& rules, const World& world, EntityId entity, StrandId plan, GraphNodeView& node)
{
    const Records& records = world.block(entity).records;
    const Strand& strand = busiestStrand(rules, records, plan);
    if (strand.task == TaskId::None)
        return;
    const language::Node statement = rules.scenario->sources.node(strand.site);
    node.detail = statement.head();
    if (statement.child(1) && !statement.child(1).isList() &&
        !statement.child(1).is(language::NodeKind::Argument) && !statement.child(2))
        node.detail += fmt::format(" {}", statement.child(1).text());
    node.progress = inspectTask(rules, world, entity, records.tasks[strand.task]).progress;
}

void describeRemoteWork(const Rules& rules, const World& world, EntityId sender, const Strand& remote,
                        GraphNodeView& node)
{
    node.entity = EntityId{remote.activity};
    if (!world.isAlive(node.entity))
        return;
    const world::Block& block = world.block(node.entity);
    for (StrandId id = block.minds[world::rowOf(node.entity)].firstDuty; id != StrandId::None;
         id = block.records.strands[id].next) {
        if (block.records.strands[id].sender == sender && block.records.strands[id].ticket == remote.ticket)
            describeWork(rules, world, node.entity, id, node);
    }
}

GraphView inspectTree(const Rules& rules, const World& world, EntityId entity, const Strand& strand)
{
    const Records& records = world.block(entity).records;
    const language::TreeCode& code = rules.program.trees[strand.activity];
    GraphView view{code.definition, entity};
    for (std::uint32_t index = 0; index < code.nodes.size(); ++index) {
        const language::Node form = rules.scenario->sources.node(code.nodes[index].site);
        GraphNodeView& node = view.nodes.emplace_back(
            GraphNodeView{code.xml ? labelOf(form) : std::string(form.head()), form.span(),
                          stateOf(rules, records, strand, index), code.nodes[index].parent});
        if (node.state == NodeState::Running)
            node.detail = describeProgress(rules, world, entity, strand, index);
        if (code.nodes[index].kind != language::TreeNodeKind::Leaf)
            continue;
        if (const StrandId leaf = rules.library.leaves(records, strand)[code.nodes[index].leaf];
            leaf != StrandId::None) {
            describeWork(rules, world, entity, leaf, node);
            node.seconds =
                static_cast<double>(world.tick - records.strands[leaf].since) / rules.program.tickRate;
        }
    }
    return view;
}

/// For a job of Decide or Movement: which of the two.
std::optional<world::ParallelStage> parallelStageOf(std::span<const graph::SlotInfo> outline,
                                                    graph::Slot slot)
{
    const auto holder = outline[toIndex(slot)].holder;
    const std::string_view name = holder ? std::string_view(outline[toIndex(*holder)].name) : "";
    if (name != "Decide" && name != "Movement")
        return {};
    return name == "Decide" ? world::ParallelStage::Decide : world::ParallelStage::Movement;
}

/// Marks the longest chain among the nodes that have this holder.
void markCriticalPath(GraphView& graph, std::optional<std::uint32_t> holder)
{
    std::vector<std::uint32_t> members;
    std::vector<double> costs;
    std::vector<graph::Edge> edges;
    for (std::uint32_t index = 0; index < graph.nodes.size(); ++index) {
        if (graph.nodes[index].holder == holder) {
            members.push_back(index);
            costs.push_back(graph.nodes[index].seconds);
        }
    }
    const auto placeOf = [&](std::uint32_t index) {
        return graph::NodeId(std::ranges::lower_bound(members, index) - members.begin());
    };
    for (const std::uint32_t index : members) {
        for (const std::uint32_t earlier : graph.nodes[index].after)
            edges.push_back({placeOf(earlier), placeOf(index)});
    }
    if (std::ranges::all_of(costs, [](double cost) { return cost == 0; }))
        return;
    for (const graph::NodeId place : graph::criticalPath(costs, edges)) {
        const std::uint32_t index = members[toIndex(place)];
        graph.nodes[index].critical = true;
        if (index + 1 < graph.nodes.size() && graph.nodes[index + 1].holder == index)
            markCriticalPath(graph, index);
    }
}

} // namespace

GraphView inspectGraph(const Rules& rules, const World& world, EntityId entity, const Strand& strand)
{
    if (strand.state == StrandState::Tree)
        return inspectTree(rules, world, entity, strand);
    const Records& records = world.block(entity).records;
    const language::GraphCode& code = rules.program.graphs[strand.activity];
    const graph::TaskGraph& graph = rules.library.graph(strand.activity);
    const auto state = rules.library.state(records, strand);

    GraphView view{code.definition, entity};
    for (std::uint32_t index = 0; index < code.steps.size(); ++index) {
        const language::StepCode& step = code.steps[index];
        const language::Definition& definition = rules.scenario->definition(step.definition);
        const StepMemory& memory = rules.library.steps(records, strand)[index];
        GraphNodeView& node =
            view.nodes.emplace_back(GraphNodeView{definition.name,
                                                  definition.form.span(),
                                                  shown(graph.state(state, graph::NodeId{index})),
                                                  {},
                                                  step.after});
        if (memory.started != 0)
            node.seconds =
                static_cast<double>((node.state == NodeState::Deferred ? world.tick : memory.ended) -
                                    memory.started) /
                rules.program.tickRate;
        if (memory.failure)
            node.detail = world::explain(rules, memory.failure);

        if (step.group) {
            std::uint32_t done = 0;
            for (std::uint32_t item = 0; item < step.itemCount; ++item) {
                const NodeState itemState = shown(graph.state(state, graph::NodeId{index}, item));
                done += itemState == NodeState::Done || itemState == NodeState::Cached;
                if (item < mostItemsShown)
                    node.items.push_back(itemState);
            }
            if (node.state == NodeState::Deferred)
                node.progress = static_cast<double>(done) / step.itemCount;
        } else if (const StrandId leaf = rules.library.leaves(records, strand)[step.firstItem];
                   leaf == StrandId::None) {
            continue;
        } else if (step.by == language::RoutineId::None) {
            describeWork(rules, world, entity, leaf, node);
        } else {
            describeRemoteWork(rules, world, entity, records.strands[leaf], node);
        }
    }
    markCriticalPath(view, {});
    return view;
}

bool isIdleJob(const world::Simulation& simulation, std::span<const graph::SlotInfo> outline,
               graph::Slot slot)
{
    const auto stage = parallelStageOf(outline, slot);
    return stage && !simulation.jobRange(*stage, toIndex(outline[toIndex(slot)].node));
}

std::string tickNodeName(const world::Simulation& simulation, std::span<const graph::SlotInfo> outline,
                         graph::Slot slot)
{
    const auto stage = parallelStageOf(outline, slot);
    if (!stage)
        return outline[toIndex(slot)].name;
    const auto range = simulation.jobRange(*stage, toIndex(outline[toIndex(slot)].node));
    const auto number = [](EntityId id) { return static_cast<std::uint32_t>(id) + 1; };
    return range ? language::tr("Entities {}\u2013{}", number(range->first), number(range->second)) : "";
}

GraphView inspectTickGraph(const world::Simulation& simulation, std::span<const graph::NodeRecord> records)
{
    const std::vector<graph::SlotInfo> outline = simulation.tickGraph().outline();
    std::vector<std::uint32_t> places(outline.size());
    GraphView view;
    for (std::uint32_t slot = 0; slot < outline.size(); ++slot) {
        if (isIdleJob(simulation, outline, graph::Slot{slot}))
            continue;
        GraphNodeView node{
            tickNodeName(simulation, outline, graph::Slot{slot}), {}, shown(records[slot].state)};
        if (outline[slot].holder)
            node.holder = places[toIndex(*outline[slot].holder)];
        for (const graph::Slot parent : outline[slot].parents)
            node.after.push_back(places[toIndex(parent)]);
        node.seconds = std::chrono::duration<double>(records[slot].duration).count();
        node.thread = records[slot].thread;
        places[slot] = static_cast<std::uint32_t>(view.nodes.size());
        view.nodes.push_back(std::move(node));
    }
    markCriticalPath(view, {});
    return view;
}

} // namespace sandtable::debug
