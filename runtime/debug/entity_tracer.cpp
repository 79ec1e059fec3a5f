#include "debug/entity_tracer.h"

#include "debug/tree_nodes.h"
#include "world/witness.h"

namespace sandtable::debug {

using namespace behaviour;

void EntityTracer::begin(world::Simulation& simulation, EntityId entity, std::optional<std::uint32_t> viewAt)
{
    m_simulation = &simulation;
    m_entity = entity;
    m_viewAt = viewAt;
    m_steps.clear();
    m_nodes.clear();
    m_connections.clear();
    m_open.clear();
    m_endedTrees.clear();
    seenWorld.reset();
}

void EntityTracer::addChoices(const world::Rules& rules, const world::World& world, EntityView& view) const
{
    view.connections = m_connections;
    view.graphs.insert(view.graphs.end(), m_endedTrees.begin(), m_endedTrees.end());
    for (StackEntry& entry : view.stack) {
        const auto called = std::ranges::find(m_nodes, entry.span, &EnteredNode::caller);
        if (entry.kind == StackEntryKind::Choice && called != m_nodes.end())
            entry.detail = printArguments(rules, world, rules.program.shadyNodes[called->code].arguments,
                                          called->arguments.data());
    }
}

void EntityTracer::addStep(Site site, const Strand* strand, std::optional<Address> address)
{
    const world::World& world = m_simulation->world();
    const Records& records = world.block(m_entity).records;
    const world::Rules& rules = m_simulation->rules();
    const auto place = address ? treeNodeAt(rules.program, *address) : std::nullopt;
    const Strand* root = strand;
    // The start of an XML node is a step of whatever runs its tree, as deep as the node lies.
    if (place) {
        forEachPlan(world, m_entity, [&](StrandId plan) {
            forEachStrand(rules, records, plan, [&](StrandId id, bool) {
                if (const Strand& each = records.strands[id];
                    each.state == StrandState::Tree && each.activity == place->tree)
                    root = &each;
            });
        });
    }
    Step& step = m_steps.emplace_back(Step{site, StrandId::None, root ? root->environment.depth : 0U});
    step.depth += place ? depthOf(rules.program.trees[place->tree], place->node) : 0;
    while (root && root->role >= StrandRole::Block && root->holder != StrandId::None) {
        const Strand& holder = records.strands[root->holder];
        if (root->role == StrandRole::Leaf && holder.state == StrandState::Tree &&
            rules.program.trees[holder.activity].xml)
            step.depth += depthOf(rules.program.trees[holder.activity], root->origin) + 1;
        root = &holder;
    }
    forEachPlan(world, m_entity, [&](StrandId plan) {
        if (&records.strands[plan] == root)
            step.run = plan;
    });
    if (m_viewAt == m_steps.size() - 1)
        look(strand, address);
}

/// The interpreter writes down where a strand stands only when it stops, so the copy is told here.
void EntityTracer::look(const Strand* strand, std::optional<Address> address)
{
    const world::Rules& rules = m_simulation->rules();
    const Site site = m_steps.back().site;
    world::World& seen = seenWorld.emplace(m_simulation->witness(m_entity).world());
    const Records& records = m_simulation->world().block(m_entity).records;
    forEachPlan(seen, m_entity, [&](StrandId plan) {
        forEachStrand(rules, records, plan, [&](StrandId id, bool) {
            if (&records.strands[id] != strand || !address || strand->state == StrandState::Shady)
                return;
            Strand& copy = seen.block(m_entity).records.strands[id];
            copy.address = *address;
            copy.site = site;
        });
    });

    seenEntity = inspectEntity(rules, seen, m_entity);
    addChoices(rules, seen, seenEntity);
    if (address && treeNodeAt(rules.program, *address))
        return showStarting(*address);
    const language::Node form = rules.scenario->sources.node(site);
    auto entry = std::ranges::find_if(seenEntity.stack, [&](const StackEntry& each) {
        return each.span == form.span() && (each.kind == StackEntryKind::Statement || !address);
    });
    if (entry == seenEntity.stack.end())
        entry = seenEntity.stack.insert(entry,
                                        {address ? StackEntryKind::Statement : StackEntryKind::Choice,
                                         RunState::Running, seenEntity.stack.empty() ? 0U : 1U, form.span(),
                                         std::string(address ? form.head() : form.parent().child(1).name())});
    entry->state = RunState::Running;
    entry->wait = {};
}

void EntityTracer::showStarting(Address address)
{
    const language::Program& program = m_simulation->rules().program;
    const TreePlace place = *treeNodeAt(program, address);
    const auto tree =
        std::ranges::find(seenEntity.graphs, program.trees[place.tree].definition, &GraphView::definition);
    if (tree == seenEntity.graphs.end())
        return;
    // The stack shows what ran at the end of the last tick, which this path replaces.
    std::vector<StackEntry>& stack = seenEntity.stack;
    auto first = std::ranges::find(stack, tree->nodes[0].span, &StackEntry::span);
    const std::uint32_t depth = first != stack.end() ? first->depth
                                : stack.empty()      ? 0
                                                     : stack.back().depth + 1;
    first = stack.erase(first, std::find_if(first, stack.end(),
                                            [&](const StackEntry& entry) { return entry.depth < depth; }));
    std::uint32_t below = depthOf(program.trees[place.tree], place.node);
    for (std::optional index = place.node; index; index = tree->nodes[*index].holder) {
        GraphNodeView& node = tree->nodes[*index];
        node.state = NodeState::Running;
        first = stack.insert(first, {index == place.node ? StackEntryKind::Statement : StackEntryKind::Branch,
                                     RunState::Running, depth + below--, node.span, node.name});
    }
}

void EntityTracer::treeNode(const Strand& strand, std::uint32_t node, graph::Status status, Site)
{
    if (node != 0 || stateOf(status) == NodeState::Running)
        return;
    GraphView view = inspectGraph(m_simulation->rules(), m_simulation->world(), m_entity, strand);
    view.nodes[0].state = stateOf(status);
    view.nodes[0].detail.clear();
    std::erase_if(m_endedTrees, [&](const GraphView& ended) { return ended.definition == view.definition; });
    m_endedTrees.push_back(std::move(view));
}

void EntityTracer::statement(Site site, Address address, const Strand* strand, const Cell*)
{
    addStep(site, strand, address);
}

void EntityTracer::shadyNode(std::uint32_t node, std::span<const Cell> priorities, const Cell* arguments)
{
    const world::Rules& rules = m_simulation->rules();
    const language::ShadyNodeCode& code = rules.program.shadyNodes[node];
    m_nodes.push_back({node,
                       static_cast<std::uint32_t>(m_open.size()),
                       m_open.empty() ? language::Span() : m_connections[tried()].span,
                       {arguments, arguments + code.arguments.cells},
                       m_connections.size(),
                       m_connections.size()});
    m_open.push_back(m_nodes.size() - 1);
    for (std::size_t place = 0; place < priorities.size(); ++place)
        m_connections.push_back({rules.scenario->sources.span(code.connections[place].site),
                                 priorities[place], Verdict::Outranked});
}

void EntityTracer::connection(Site site)
{
    EnteredNode& open = m_nodes[m_open.back()];
    const auto& connections = m_simulation->rules().program.shadyNodes[open.code].connections;
    open.tried =
        open.first + static_cast<std::size_t>(
                         std::ranges::lower_bound(connections, site, {}, &language::ConnectionCode::site) -
                         connections.begin());
    m_connections[open.tried].verdict = Verdict::False;
}

void EntityTracer::eligible(Site site, const Strand& strand)
{
    m_connections[tried()].verdict = Verdict::Chosen;
    addStep(site, &strand, std::nullopt);
}

void EntityTracer::resourceHeld(Resources)
{
    m_connections[tried()].verdict = Verdict::ResourceHeld;
}

void EntityTracer::nothingEligible()
{
    m_open.pop_back();
    if (!m_open.empty())
        m_connections[tried()].verdict = Verdict::NothingEligible;
}

} // namespace sandtable::debug
