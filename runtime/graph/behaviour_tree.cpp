#include "graph/behaviour_tree.h"

#include "graph/compiled_graph.h"

namespace sandtable::graph {

bool acceptsChildren(TreeKind kind, std::size_t count)
{
    if (kind < TreeKind::Inverter)
        return count == 0;
    if (kind < TreeKind::Sequence)
        return count == 1;
    if (kind == TreeKind::IfThenElse || kind == TreeKind::WhileDoElse)
        return count == 2 || count == 3;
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
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        assert(acceptsChildren(nodes[i].kind, children[i].size()));
        m_nodes[i] = {std::uint32_t(m_children.size()), std::uint32_t(children[i].size()), nodes[i].kind,
                      nodes[i].guarded, nodes[i].rereads};
        m_children.insert(m_children.end(), children[i].begin(), children[i].end());
    }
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
