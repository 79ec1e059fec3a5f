#include "debug/tree_nodes.h"

#include "debug/anchor.h"
#include "language/translation.h"
#include "language/xml_tree_code.h"

#include <fmt/core.h>

namespace sandtable::debug {
namespace {

NodeState stateInTree(graph::NodeState state)
{
    switch (state) {
    case graph::NodeState::Deferred: return NodeState::Running;
    case graph::NodeState::Done: return NodeState::Done;
    case graph::NodeState::Failed: return NodeState::Failed;
    case graph::NodeState::Skipped: return NodeState::Skipped;
    default: return NodeState::Waiting;
    }
}

} // namespace

std::optional<TreePlace> treeNodeAt(const language::Program& program, language::Address address)
{
    const auto entryOf = [&](const language::XmlNodeCode& node) {
        return program.routine(node.marker).entry;
    };
    for (std::uint32_t tree = 0; tree < program.trees.size(); ++tree) {
        if (!program.trees[tree].xml)
            continue;
        const auto& nodes = program.trees[tree].xml->nodes;
        if (const auto found = std::ranges::lower_bound(nodes, address, {}, entryOf);
            found != nodes.end() && entryOf(*found) == address)
            return TreePlace{tree, static_cast<std::uint32_t>(found - nodes.begin())};
    }
    return {};
}

std::uint32_t depthOf(const language::TreeCode& tree, std::uint32_t node)
{
    std::uint32_t depth = 0;
    for (auto above = tree.nodes[node].parent; above; above = tree.nodes[*above].parent)
        ++depth;
    return depth;
}

language::script::BlackboardView blackboardOf(const world::Rules& rules, const world::World& world,
                                              EntityId entity)
{
    return {rules.program,
            world.block(entity).variables.data() + world::rowOf(entity) * rules.program.variableCells};
}

std::string settingOf(const world::Rules& rules, const world::World& world, EntityId entity, TreePlace place)
{
    using enum graph::TreeKind;
    const language::TreeCode& code = rules.program.trees[place.tree];
    const graph::TreeKind kind = rules.library.tree(place.tree).kind(graph::NodeId{place.node});
    if (kind != Retry && kind != Repeat && kind != Recovery && kind != Switch)
        return {};
    if (code.xml)
        return spell(blackboardOf(rules, world, entity).get(code.xml->nodes[place.node].ports[0]));
    return plainText(rules.scenario->sources.node(code.nodes[place.node].site).child(1));
}

std::string describeProgress(const world::Rules& rules, const world::World& world, EntityId entity,
                             const behaviour::Strand& strand, std::uint32_t node)
{
    const graph::BehaviourTree& tree = rules.library.tree(strand.activity);
    const behaviour::Records& records = world.block(entity).records;
    const graph::NodeId id{node};
    const graph::TreeProgress progress = progressOf(tree, rules.library.state(records, strand), id);
    const double left =
        progress.deadline.value_or(0) - static_cast<double>(world.tick) / rules.program.tickRate;
    if (left > 0)
        return language::tr("{:.1f} s left", left);
    const std::string setting = settingOf(rules, world, entity, {strand.activity, node});
    const auto count = [&](std::string_view what, std::int64_t number) {
        return setting.starts_with('-') ? fmt::format("{} {}", what, number)
                                        : language::tr("{} {} of {}", what, number, setting);
    };
    const std::int64_t rounds = progress.rounds;
    switch (tree.kind(id)) {
    case graph::TreeKind::Retry: return count(language::tr("attempt"), rounds + 1);
    case graph::TreeKind::Repeat: return count(language::tr("round"), rounds + 1);
    case graph::TreeKind::Recovery:
        if (stateOf(rules, records, strand, toIndex(tree.children(id)[1])) == NodeState::Running)
            return count(language::tr("recovery"), rounds + 1);
        return rounds > 0 ? count(language::tr("retry"), rounds) : "";
    default: return {};
    }
}

NodeState stateOf(const world::Rules& rules, const behaviour::Records& records,
                  const behaviour::Strand& strand, std::uint32_t node)
{
    return stateInTree(
        rules.library.tree(strand.activity).state(rules.library.state(records, strand), graph::NodeId{node}));
}

NodeState stateOf(graph::Status result)
{
    return stateInTree(graph::stateAfter(result));
}

} // namespace sandtable::debug
