#pragma once

#include "behaviour/records.h"
#include "graph/behaviour_tree.h"
#include "graph/task_graph.h"

namespace sandtable::behaviour {

/// What a graph remembers about one step.
struct StepMemory {
    Cell watched[2];
    Tick started;
    Tick ended;
    Failure failure;
    std::uint32_t isWatched;
};

/// How the memory of a running tree or graph is divided: the executor's state, then the steps, then a
/// strand for each leaf or item.
struct MemoryLayout {
    std::size_t stateBytes = 0;
    std::size_t stepCount = 0;
    std::size_t strandCount = 0;

    std::uint32_t words() const
    {
        return static_cast<std::uint32_t>(
            (strandsOffset() + strandCount * sizeof(StrandId) + Memory::wordSize - 1) / Memory::wordSize);
    }
    std::size_t strandsOffset() const { return stateBytes + stepCount * sizeof(StepMemory); }
};

/// A program with its trees and graphs made ready for the graph executor. Immutable.
class Library
{
public:
    explicit Library(std::shared_ptr<const language::Program> program);

    const language::Program& program() const { return *m_program; }
    /// If it is `traced`, its host hears of each node of an XML tree. Either works on the same state.
    const graph::BehaviourTree& tree(std::uint32_t index, bool traced = false) const
    {
        return (traced ? m_tracedTrees : m_trees)[index];
    }
    const graph::TaskGraph& graph(std::uint32_t index) const { return m_graphs[index]; }

    // For a strand that is in a tree or graph.
    MemoryLayout layout(const Strand& strand) const;
    template <class AnyRecords>
    auto state(AnyRecords& records, const Strand& strand) const
    {
        return std::span(records.memory.template at<std::byte>(strand.memory), layout(strand).stateBytes);
    }
    template <class AnyRecords>
    auto steps(AnyRecords& records, const Strand& strand) const
    {
        return part<StepMemory>(state(records, strand).data() + layout(strand).stateBytes,
                                layout(strand).stepCount);
    }

    /// The places of a strand's leaves or items, in written order; those that are not running are none.
    template <class AnyRecords, class AnyStrand>
    auto leaves(AnyRecords& records, AnyStrand& strand) const
    {
        using Leaves = decltype(part<StrandId>(state(records, strand).data(), 0));
        if (strand.state != StrandState::Tree && strand.state != StrandState::Graph)
            return Leaves(&strand.leaf, strand.state == StrandState::Shady ? 1 : 0);
        const MemoryLayout sizes = layout(strand);
        return part<StrandId>(records.memory.template at<std::byte>(strand.memory) + sizes.strandsOffset(),
                              sizes.strandCount);
    }

private:
    template <class Item, class Byte>
    static auto part(Byte* start, std::size_t count)
    {
        return std::span(
            reinterpret_cast<std::conditional_t<std::is_const_v<Byte>, const Item, Item>*>(start), count);
    }

    std::shared_ptr<const language::Program> m_program;
    std::vector<graph::BehaviourTree> m_trees;
    std::vector<graph::BehaviourTree> m_tracedTrees;
    std::vector<graph::TaskGraph> m_graphs;
};

} // namespace sandtable::behaviour
