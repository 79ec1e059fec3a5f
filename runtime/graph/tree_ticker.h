#pragma once

#include "graph/behaviour_tree.h"

#include <cassert>
#include <cmath>

namespace sandtable::graph {

/// One tick or halt of a BehaviourTree, on one thread. A status here is always a single flag.
///
/// To add a kind of node, name it in TreeKind and give it a case in dispatch(). If it remembers anything
/// through a halt, say so in haltNode().
class TreeTicker
{
public:
    /// What a kind keeps in these is its own affair. A timer keeps its deadline across the two. They follow
    /// the Memory of all the nodes, and a Leaf has none.
    struct Counters {
        std::int32_t count;
        std::int32_t limit;
    };

    struct Memory {
        Status
            status; ///< Idle, running, or a result that the parent has not yet reset. A skip leaves it alone.
        Status last; ///< For display.
        bool ended;  ///< Set by a parallel parent.
        bool begun;
    };

    static_assert(std::has_unique_object_representations_v<Memory>);

    TreeTicker(const BehaviourTree& tree, std::span<std::byte> state, TreeHost& host)
        : m_nodes(tree.m_nodes.data()), m_children(tree.m_children.data()),
          m_memory(reinterpret_cast<Memory*>(state.data())),
          m_counters(reinterpret_cast<Counters*>(m_memory + tree.size())), m_host(host),
          m_numbers(host.numbers)
    {
        assert(state.size() >= tree.stateSize());
    }

    // Most nodes are plain leaves, so their parents call the host directly.
    [[gnu::always_inline]] Status tick(NodeId id)
    {
        if (node(id).guarded) [[unlikely]]
            return tickGuarded(id);
        const Status quick = quickly(node(id).test);
        if (node(id).kind == TreeKind::Leaf)
            return settle(id, has(quick, Success | Failure | running) ? quick : leaf(id));
        if (!has(quick, Failure) || has(memory(id).status, running))
            return settle(id, dispatch(id));
        memory(m_children[node(id).firstChild]).last = Failure;
        return settle(id, Failure);
    }

    /// Makes a node idle, halting it if it is running.
    void reset(NodeId id)
    {
        if (has(memory(id).status, running)) [[unlikely]]
            haltNode(id);
        memory(id).status = idle;
    }

private:
    using enum Status;
    using Children = std::span<const NodeId>;

    static constexpr Status idle = Unknown;
    static constexpr Status running = Deferred;

    enum class Pace {
        AtOnce,
        Yielding,    ///< Ends the tick after a child that started and ended in it.
        Remembering, ///< Yields too, and keeps its place when a child stops it.
    };

    struct Tally;

    static bool isResult(Status status) { return has(status, Success | Failure); }

    const BehaviourTree::Compiled& node(NodeId id) const { return m_nodes[toIndex(id)]; }
    Memory& memory(NodeId id) const { return m_memory[toIndex(id)]; }
    Counters& counters(NodeId id) const { return m_counters[node(id).counters]; }
    Children childrenOf(NodeId id) const { return {m_children + node(id).firstChild, node(id).childCount}; }
    Status leaf(NodeId id) { return outcome(m_host.tickLeaf(id, !has(memory(id).status, running))); }

    [[gnu::always_inline]] Status quickly(const QuickTest& test) const
    {
        if (!has(test.inside, Success | Failure | running) || !m_numbers)
            return Unknown;
        const double number = m_numbers[test.number];
        if (std::isnan(number)) [[unlikely]]
            return Unknown;
        return ((number >= test.low) & (number <= test.high)) ? test.inside : test.outside;
    }

    Status settle(NodeId id, Status status)
    {
        memory(id).last = status;
        if (!has(status, Skip))
            memory(id).status = status;
        return status;
    }

    void reset(Children children)
    {
        for (const NodeId child : children)
            reset(child);
    }

    /// Forgets a node's progress, and passes `status` on.
    Status forget(NodeId id, Status status)
    {
        memory(id).begun = false;
        counters(id) = {};
        return status;
    }

    Status forgetIfEnded(NodeId id, Status status) { return isResult(status) ? forget(id, status) : status; }

    Status dispatch(NodeId id);
    Status tickGuarded(NodeId id);
    void haltNode(NodeId id);
    bool enter(NodeId id);
    double ask(NodeId id, TreeParameter parameter, double otherwise);
    std::int32_t askWhole(NodeId id, TreeParameter parameter, std::int32_t otherwise);

    // In tree_decorators.cpp.
    std::optional<double> startTimer(NodeId id);
    bool isDue(NodeId id);
    Status sleep(NodeId id);
    Status tickOnlyChild(NodeId id);
    Status translate(NodeId id, Status success, Status failure, Status skip);
    Status loop(NodeId id, Status again);
    Status timeout(NodeId id);
    Status delay(NodeId id);
    Status runOnce(NodeId id);
    Status otherwise(NodeId id);
    Status precondition(NodeId id);
    Status gate(NodeId id);
    Status whenUpdated(NodeId id);
    Status overItems(NodeId id);

    // In tree_navigation.cpp.
    Status rateController(NodeId id);
    Status singleTrigger(NodeId id);
    Status pipeline(NodeId id, bool blocks);
    Status recovery(NodeId id);
    Status roundRobin(NodeId id);
    Status startAfresh(NodeId id, Status status);

    // In tree_composites.cpp.
    Status leaveBranches(NodeId id, Status status);
    Status advance(NodeId id, Children children, Status goOn, Pace pace);
    Status inTurn(NodeId id, Status goOn, Pace pace);
    Status reactive(NodeId id, Status goOn);
    Tally tallyEnded(Children children) const;
    void tickUnlessEnded(NodeId child, Tally& tally);
    Status finishParallel(NodeId id, Status result);
    Status parallel(NodeId id);
    Status parallelAll(NodeId id);
    Status ifThenElse(NodeId id);
    Status whileDoElse(NodeId id);
    Status switchCase(NodeId id);
    Status tryCatch(NodeId id);

    const BehaviourTree::Compiled* m_nodes;
    const NodeId* m_children;
    Memory* m_memory;
    Counters* m_counters;
    TreeHost& m_host;
    const double* m_numbers;
};

} // namespace sandtable::graph
