#pragma once

#include "graph/status.h"

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace sandtable::graph {

class Call;
struct Definition;

/// What a node of a tree does. All but Forever behave as their namesakes in BehaviorTree.CPP 4.10 do under
/// tickExactlyOnce, or those in Nav2. The comments name the parameters that a kind asks its host for.
enum class TreeKind : std::uint8_t {
    // Without children.
    Leaf, ///< The host's own.
    AlwaysSuccess,
    AlwaysFailure,
    Sleep, ///< Seconds.

    // With one child.
    Inverter,
    ForceSuccess,
    ForceFailure,
    Retry,   ///< Count. A child that ends in the tick in which it starts is tried again on the next.
    Repeat,  ///< Count. Likewise, so no tick is endless.
    Timeout, ///< Seconds. Zero is no limit.
    Delay,   ///< Seconds.
    Forever, ///< Starts its child again on the tick after it ends, however it ends.
    KeepRunningUntilFailure,
    RunOnce,      ///< ThenSkip.
    Precondition, ///< Condition, Otherwise.
    SubTree,
    Gate,           ///< Condition, Otherwise. A Precondition that asks on every tick, and halts its child.
    WhenUpdated,    ///< Condition, Otherwise. Asks unless its child is running.
    Loop,           ///< FirstItem, NextItem, Otherwise.
    RateController, ///< Seconds, from one success of its child to the next start.
    SingleTrigger,

    // With more.
    Sequence,
    AsyncSequence,
    SequenceWithMemory,
    ReactiveSequence,
    Fallback,
    AsyncFallback,
    ReactiveFallback,
    Parallel,    ///< Successes, Failures.
    ParallelAll, ///< Failures.
    IfThenElse,
    WhileDoElse,
    Switch,   ///< Case.
    TryCatch, ///< CatchOnHalt.
    PipelineSequence,
    NonblockingSequence,
    Recovery,   ///< Count, on every tick. Condition before each child, so that a host can end a long tick.
    RoundRobin, ///< WrapAround.
};

/// Whether a node of that kind may have that many children.
bool acceptsChildren(TreeKind kind, std::size_t count);

/// What a node may ask its host for, and what it takes if the host has no answer. Count, Seconds, Successes
/// and Failures are asked when the node starts; the others each time that they matter.
enum class TreeParameter : std::uint8_t {
    Count,       ///< -1, the default, is no limit.
    Seconds,     ///< 0.
    Successes,   ///< -1. A negative threshold counts back from the number of children, so -1 is all.
    Failures,    ///< 1.
    ThenSkip,    ///< 1. If 0, later ticks repeat the first result.
    Condition,   ///< 1.
    Otherwise,   ///< The number of a Status; Failure.
    Case,        ///< The position of a child, from 0; the last.
    CatchOnHalt, ///< 0.
    FirstItem,   ///< 0. Whether there is one; the host moves to it.
    NextItem,    ///< 0. Likewise.
    WrapAround,  ///< 0.
};

/// A leaf's answer as a function of one of TreeHost::numbers, which spares a call of the host. The host is
/// still asked if that number is NaN.
struct QuickTest {
    double low = 0;
    double high = 0;
    std::uint32_t number = 0;
    /// From `low` to `high` inclusive, and elsewhere. Unknown if there is no test.
    Status inside = Status::Unknown;
    Status outside = Status::Unknown;
};

/// A node of a tree. Its NodeId is its position in the list, where it comes after its parent and its
/// elder siblings.
struct TreeNode {
    TreeKind kind = TreeKind::Leaf;
    NodeId parent{};      ///< Ignored for the first node, which is the root.
    bool guarded = false; ///< The host's before(), after() and halted() are called for it.
    bool rereads = false; ///< Count, Successes and Failures are asked for on every tick.
    QuickTest test{};     ///< For a leaf that is not guarded.
};

/// What a tree asks of its user, on the thread that ticks it. The functions may read the tree's state, but
/// not tick or halt it.
class TreeHost
{
public:
    /// What quick tests read. Without it they are not used.
    const double* numbers = nullptr;

    /// Returns Success, Failure, Skip, or Deferred for running. `starting` is false if it was running.
    virtual Status tickLeaf(NodeId leaf, bool starting) = 0;
    /// A running leaf will not be ticked again.
    virtual void haltLeaf(NodeId leaf) = 0;
    virtual std::optional<double> parameter(NodeId, TreeParameter) { return std::nullopt; }
    /// The simulated time, in seconds.
    virtual double time() { return 0; }

    /// Called before a guarded node is ticked, unless it has ended and its parent has not yet reset it. Any
    /// answer but Unknown stands in for the tick, and halts the node if it is running.
    virtual Status before(NodeId, bool /*running*/) { return Status::Unknown; }
    /// A guarded node that was not running is about to be ticked.
    virtual void starts(NodeId) {}
    /// A guarded node has been ticked, whatever it came to. This comes before after().
    virtual void ticked(NodeId, Status) {}
    /// A guarded node has succeeded or failed.
    virtual void after(NodeId, Status) {}
    /// A guarded node has been halted, after its descendants.
    virtual void halted(NodeId) {}

protected:
    ~TreeHost() = default;
};

/// A behaviour tree. It is immutable, so threads may share it. Composites run their children inline, on the
/// caller, without allocating. All run state is in stateSize() bytes that the caller owns: aligned to 8, zero
/// at first, and plain data to copy, hash or save between ticks.
class BehaviourTree
{
public:
    /// There must be a root, and acceptsChildren() must hold for each node. A tick recurses as deep as the
    /// tree.
    explicit BehaviourTree(std::span<const TreeNode> nodes);

    /// A multiple of 8.
    std::size_t stateSize() const { return m_stateSize; }

    /// Returns Success, Failure, Skip, or Deferred while the tree is running. After it has ended, the next
    /// tick starts it again; RunOnce and SequenceWithMemory remember unless the state is zeroed.
    Status tick(std::span<std::byte> state, TreeHost& host) const;
    /// Halts each running node once.
    void halt(std::span<std::byte> state, TreeHost& host) const;

    /// What the node's last tick came to: Deferred if it is running, Waiting if it was halted or never
    /// ticked.
    NodeState state(std::span<const std::byte> state, NodeId node) const;

    /// The state with the same record for each node, which does not depend on how it is packed. Hash this.
    std::vector<std::byte> unpack(std::span<const std::byte> state) const;

    std::size_t size() const { return m_nodes.size(); }
    TreeKind kind(NodeId node) const { return m_nodes[toIndex(node)].kind; }
    std::span<const NodeId> children(NodeId node) const
    {
        const Compiled& compiled = m_nodes[toIndex(node)];
        return {m_children.data() + compiled.firstChild, compiled.childCount};
    }

private:
    friend class TreeTicker;

    struct Compiled {
        std::uint32_t firstChild = 0;
        std::uint32_t childCount = 0;
        std::uint32_t counters = 0;
        TreeKind kind = TreeKind::Leaf;
        bool guarded = false;
        bool rereads = false;
        /// A leaf's own. A Sequence has that of its first child, to fail without being entered.
        QuickTest test{};
    };

    std::vector<Compiled> m_nodes;
    std::vector<NodeId> m_children;
    std::size_t m_stateSize = 0;
};

/// Makes a tree the definition of graph nodes. Each execution ticks it once, with the host that `hostOf`
/// gives. The node takes the tree's result, and the tree's state lives in the graph's context.
std::shared_ptr<const Definition> treeDefinition(std::shared_ptr<const BehaviourTree> tree,
                                                 std::function<TreeHost&(const Call&)> hostOf);

} // namespace sandtable::graph
