#include "behaviour/library.h"

#include "behaviour/tree_building.h"

namespace sandtable::behaviour {
namespace {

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
    for (const language::TreeCode& code : m_program->trees) {
        m_trees.push_back(
            buildTree(*m_program, code, m_program->reportsTreeNodes || hasTrappedNode(*m_program, code)));
        m_tracedTrees.push_back(buildTree(*m_program, code, true));
    }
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
