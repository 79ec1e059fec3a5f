#include "graph/behaviour_tree.h"

#include "graph/compiled_graph.h"
#include "graph/tree_ticker.h"

#include <algorithm>

namespace sandtable::graph {
namespace {

std::size_t inWholeWords(std::size_t bytes)
{
    return (bytes + 7) / 8 * 8;
}

} // namespace

bool acceptsChildren(TreeKind kind, std::size_t count)
{
    if (kind < TreeKind::Inverter)
        return count == 0;
    if (kind < TreeKind::Sequence)
        return count == 1;
    if (kind == TreeKind::IfThenElse || kind == TreeKind::WhileDoElse)
        return count == 2 || count == 3;
    if (kind == TreeKind::Recovery)
        return count == 2;
    return count >= (kind == TreeKind::TryCatch ? 2 : 1);
}

BehaviourTree::BehaviourTree(std::span<const TreeNode> nodes) : m_nodes(nodes.size())
{
    assert(!nodes.empty());
    std::vector<std::vector<NodeId>> children(nodes.size());
    for (std::size_t i = 1; i < nodes.size(); ++i) {
        assert(toIndex(nodes[i].parent) < i);
        children[toIndex(nodes[i].parent)].push_back(NodeId(i));
    }
    std::uint32_t counters = 0;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        assert(acceptsChildren(nodes[i].kind, children[i].size()));
        m_nodes[i] = {std::uint32_t(m_children.size()),
                      std::uint32_t(children[i].size()),
                      counters,
                      nodes[i].kind,
                      nodes[i].guarded,
                      nodes[i].rereads};
        counters += nodes[i].kind != TreeKind::Leaf;
        m_children.insert(m_children.end(), children[i].begin(), children[i].end());
        const TreeNode& tested =
            nodes[nodes[i].kind == TreeKind::Sequence ? toIndex(children[i].front()) : i];
        if (tested.kind == TreeKind::Leaf && !tested.guarded)
            m_nodes[i].test = tested.test;
    }
    m_stateSize =
        inWholeWords(nodes.size() * sizeof(TreeTicker::Memory) + counters * sizeof(TreeTicker::Counters));
}

Status BehaviourTree::tick(std::span<std::byte> state, TreeHost& host) const
{
    TreeTicker ticker(*this, state, host);
    const Status status = ticker.tick(NodeId(0));
    if (has(status, Status::Success | Status::Failure))
        ticker.reset(NodeId(0));
    return status;
}

void BehaviourTree::halt(std::span<std::byte> state, TreeHost& host) const
{
    TreeTicker(*this, state, host).reset(NodeId(0));
}

NodeState BehaviourTree::state(std::span<const std::byte> state, NodeId node) const
{
    assert(toIndex(node) < m_nodes.size());
    return stateAfter(reinterpret_cast<const TreeTicker::Memory*>(state.data())[toIndex(node)].last);
}

std::vector<std::byte> BehaviourTree::unpack(std::span<const std::byte> state) const
{
    constexpr std::size_t memory = sizeof(TreeTicker::Memory);
    constexpr std::size_t counters = sizeof(TreeTicker::Counters);
    std::vector<std::byte> records(inWholeWords(size() * (memory + counters)));
    for (std::size_t i = 0; i < size(); ++i) {
        std::byte* rest = std::copy_n(&state[i * memory], memory, &records[i * (memory + counters)]);
        if (m_nodes[i].kind != TreeKind::Leaf)
            std::copy_n(&state[size() * memory + m_nodes[i].counters * counters], counters, rest);
    }
    return records;
}

std::shared_ptr<const Definition> treeDefinition(std::shared_ptr<const BehaviourTree> tree,
                                                 std::function<TreeHost&(const Call&)> hostOf)
{
    return std::make_shared<Definition>(
        Definition{.run = [=](const Call& call) { return tree->tick(call.state(), hostOf(call)); },
                   .halt = [=](const Call& call) { tree->halt(call.state(), hostOf(call)); },
                   .stateSize = tree->stateSize()});
}

} // namespace sandtable::graph
