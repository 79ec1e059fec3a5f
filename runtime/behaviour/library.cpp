#include "behaviour/library.h"

namespace sandtable::behaviour {
namespace {

graph::TreeKind executorKind(language::TreeNodeKind kind, bool hasChildren)
{
    using enum graph::TreeKind;
    static constexpr std::array kinds{
        Sequence,     Fallback, ReactiveSequence, ReactiveFallback, Parallel, Inverter, ForceSuccess,
        ForceFailure, Retry,    Repeat,           Timeout,          Forever,  Leaf,     Leaf};
    const graph::TreeKind mapped = kinds[static_cast<std::size_t>(kind)];
    if (hasChildren || mapped == Leaf)
        return mapped;
    return mapped == Fallback || mapped == ReactiveFallback ? AlwaysFailure : AlwaysSuccess;
}

graph::BehaviourTree makeTree(const language::TreeCode& code)
{
    std::vector<graph::TreeNode> nodes;
    for (std::uint32_t index = 0; index < code.nodes.size(); ++index) {
        const bool hasChildren = index + 1 < code.nodes.size() && code.nodes[index + 1].parent == index;
        nodes.push_back({executorKind(code.nodes[index].kind, hasChildren),
                         graph::NodeId{code.nodes[index].parent.value_or(0)}});
    }
    return graph::BehaviourTree(nodes);
}

graph::TaskGraph makeGraph(const language::GraphCode& code)
{
    std::vector<graph::Step> steps;
    for (const language::StepCode& written : code.steps) {
        graph::Step& step = steps.emplace_back();
        for (const std::uint32_t earlier : written.after)
            step.after.push_back(graph::NodeId{earlier});
        if (written.group)
            step.each = {*written.group, written.itemCount};
    }
    return graph::TaskGraph(steps);
}

} // namespace

Library::Library(std::shared_ptr<const language::Program> program) : m_program(std::move(program))
{
    std::ranges::transform(m_program->trees, std::back_inserter(m_trees), makeTree);
    std::ranges::transform(m_program->graphs, std::back_inserter(m_graphs), makeGraph);
}

MemoryLayout Library::layout(const Strand& strand) const
{
    if (strand.state == StrandState::Tree)
        return {m_trees[strand.activity].stateSize(), 0, m_program->trees[strand.activity].leafCount};
    const language::GraphCode& code = m_program->graphs[strand.activity];
    return {m_graphs[strand.activity].stateSize(), code.steps.size(), code.itemCount};
}

} // namespace sandtable::behaviour
