#include "graph/behaviour_tree.h"

#include "graph/compiled_graph.h"
#include "graph/tree_ticker.h"

namespace sandtable::graph {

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

BehaviourTree::BehaviourTree(std::span<const TreeNode> nodes)
    : m_nodes(nodes.size()), m_stateSize((nodes.size() * sizeof(TreeTicker::Memory) + 7) / 8 * 8)
{
    assert(!nodes.empty());
    std::vector<std::vector<NodeId>> children(nodes.size());
    for (std::size_t i = 1; i < nodes.size(); ++i) {
        assert(toIndex(nodes[i].parent) < i);
        children[toIndex(nodes[i].parent)].push_back(NodeId(i));
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        assert(acceptsChildren(nodes[i].kind, children[i].size()));
        m_nodes[i] = {std::uint32_t(m_children.size()), std::uint32_t(children[i].size()), nodes[i].kind,
                      nodes[i].guarded, nodes[i].rereads};
        m_children.insert(m_children.end(), children[i].begin(), children[i].end());
        const TreeNode& tested =
            nodes[nodes[i].kind == TreeKind::Sequence ? toIndex(children[i].front()) : i];
        if (tested.kind == TreeKind::Leaf && !tested.guarded)
            m_nodes[i].test = tested.test;
    }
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

std::shared_ptr<const Definition> treeDefinition(std::shared_ptr<const BehaviourTree> tree,
                                                 std::function<TreeHost&(const Call&)> hostOf)
{
    return std::make_shared<Definition>(
        Definition{.run = [=](const Call& call) { return tree->tick(call.state(), hostOf(call)); },
                   .halt = [=](const Call& call) { tree->halt(call.state(), hostOf(call)); },
                   .stateSize = tree->stateSize()});
}

} // namespace sandtable::graph
