#include "behaviour/decider.h"

#include <numeric>

namespace sandtable::behaviour {

/// Advances the running leaf, and then chooses. Returns true only if a failure has ended the tree.
bool Decider::advanceShady(StrandId id, Strand& current)
{
    const auto leafFails = [&] {
        Failure failure;
        if (!has(advanceLeaf(current.leaf, failure), graph::Status::Failure))
            return false;
        fail(id, failure);
        return true;
    };
    m_staysAwake = true;
    if (current.leaf != StrandId::None && (leafFails() || stopped()))
        return true;

    const language::ShadyCode& code = m_program.shadyTrees[current.activity];
    if (current.environment.locals != MemoryId::None)
        std::copy_n(locals(current.environment), m_program.shadyNodes[code.root].arguments.cells,
                    m_temporaries);
    const Exit exit = execute(entry(code.choose), id, &current, nullptr);
    if (exit == Exit::True || exit == Exit::Stopped)
        return false;

    const std::uint32_t path = exit == Exit::LeafChosen ? m_chosenPath : noPath;
    const bool goesOn = std::exchange(current.path, path) == path && current.leaf != StrandId::None;
    if (m_tracer) [[unlikely]]
        m_tracer->chose(current);
    if (goesOn)
        return false;
    if (current.leaf != StrandId::None)
        removePlan(std::exchange(current.leaf, StrandId::None));
    if (path == noPath || stopped())
        return false;

    const auto call = static_cast<std::uint32_t>(m_chosenLeaf->n);
    const language::RoutineCall& leafCode = m_program.routineCalls[call];
    if ((current.leaf = addLeaf(id, leafCode.routine, call)) == StrandId::None)
        return false;
    Strand& leaf = strand(current.leaf);
    leaf.reportsFailure = catches(current);
    leaf.ownedCells = static_cast<std::uint16_t>(leafCode.arguments.cells);
    leaf.environment.locals = m_records->memory.add(leaf.ownedCells, m_chosenArguments);
    return leafFails();
}

void Decider::readPriorities(const language::ShadyNodeCode& node, Cell* const* spaces)
{
    m_priorities.clear();
    for (const language::ConnectionCode& connection : node.connections)
        m_priorities.push_back(
            spaces[static_cast<std::size_t>(connection.priority.space())][connection.priority.cell()]);
}

/// Fills `ranking` with a count of those tried, and then the connections from the highest priority down.
void Decider::rank(const language::ShadyNodeCode& node, Cell* const* spaces, Cell* ranking)
{
    readPriorities(node, spaces);
    ranking[0] = 0;
    const std::span order(ranking + 1, m_priorities.size());
    std::iota(order.begin(), order.end(), 0.0);
    std::ranges::sort(order, [&](Cell a, Cell b) {
        const Cell first = m_priorities[static_cast<std::uint32_t>(a)];
        const Cell second = m_priorities[static_cast<std::uint32_t>(b)];
        return first > second || (first == second && a < b);
    });
}

} // namespace sandtable::behaviour
