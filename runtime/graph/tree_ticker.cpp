#include "graph/behaviour_tree.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <limits>

// To add a kind of node: name it in TreeKind, give it a case in dispatch(), and say in haltNode() if it
// remembers anything through a halt.
namespace sandtable::graph {
namespace {

using enum Status;
using Children = std::span<const NodeId>;

constexpr Status idle = Unknown;
constexpr Status running = Deferred;

/// What a kind keeps in `count` and `limit` is its own affair. A timer keeps its deadline across the two.
struct Counters {
    std::int32_t count;
    std::int32_t limit;
};

struct Memory {
    Status
        status;  ///< Idle, running, or a result that the parent has not yet reset. A skip leaves it as it is.
    Status last; ///< For display.
    bool ended;  ///< Set by a parallel parent.
    bool begun;
    Counters counters;
};

static_assert(std::has_unique_object_representations_v<Memory>);

constexpr bool isResult(Status status)
{
    return has(status, Success | Failure);
}

constexpr Status opposite(Status result)
{
    return has(result, Success) ? Failure : Success;
}

} // namespace

/// One tick or halt. A status here is always a single flag.
class BehaviourTree::Ticker
{
public:
    Ticker(const BehaviourTree& tree, std::span<std::byte> state, TreeHost& host)
        : m_nodes(tree.m_nodes.data()), m_children(tree.m_children.data()),
          m_memory(reinterpret_cast<Memory*>(state.data())), m_host(host)
    {
        assert(state.size() >= tree.stateSize());
    }

    [[gnu::always_inline]] Status tick(NodeId id)
    {
        const Compiled& node = m_nodes[toIndex(id)];
        if (node.guarded) [[unlikely]]
            return tickGuarded(id);
        return settle(id, node.kind == TreeKind::Leaf ? leaf(id) : dispatch(id));
    }

    /// Makes a node idle, halting it if it is running.
    void reset(NodeId id)
    {
        if (has(memory(id).status, running)) [[unlikely]]
            haltNode(id);
        memory(id).status = idle;
    }

private:
    Memory& memory(NodeId id) const { return m_memory[toIndex(id)]; }

    Children childrenOf(NodeId id) const
    {
        const Compiled& node = m_nodes[toIndex(id)];
        return {m_children + node.firstChild, node.childCount};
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

    Status tickGuarded(NodeId id)
    {
        const bool wasRunning = has(memory(id).status, running);
        Status status = isResult(memory(id).status) ? Unknown : m_host.before(id, wasRunning);
        if (!has(status, Success | Failure | Skip | running))
            status = dispatch(id);
        else if (wasRunning)
            reset(id);
        status = outcome(status);
        if (isResult(status))
            m_host.after(id, status);
        return settle(id, status);
    }

    [[gnu::noinline]] void haltNode(NodeId id)
    {
        Memory& own = memory(id);
        const Compiled& node = m_nodes[toIndex(id)];
        const Children children = childrenOf(id);
        if (node.kind == TreeKind::Leaf)
            m_host.haltLeaf(id);
        if (node.kind == TreeKind::TryCatch && !own.begun && ask(id, TreeParameter::CatchOnHalt, 0) != 0) {
            reset(children.first(children.size() - 1));
            tick(children.back());
        }
        reset(children);
        for (const NodeId child : children)
            memory(child).ended = false;

        const bool remembers = node.kind == TreeKind::SequenceWithMemory || node.kind == TreeKind::RunOnce ||
                               node.kind == TreeKind::Precondition;
        if (!remembers) {
            own.begun = false;
            own.counters = {};
        }
        own.status = own.last = idle;
        if (node.guarded)
            m_host.halted(id);
    }

    Status dispatch(NodeId id)
    {
        switch (m_nodes[toIndex(id)].kind) {
        case TreeKind::Leaf: return leaf(id);
        case TreeKind::AlwaysSuccess: return Success;
        case TreeKind::AlwaysFailure: return Failure;
        case TreeKind::Sleep: return sleep(id);
        case TreeKind::Inverter: return translate(id, Failure, Success, Skip);
        case TreeKind::ForceSuccess: return translate(id, Success, Success, Skip);
        case TreeKind::ForceFailure: return translate(id, Failure, Failure, Skip);
        case TreeKind::Retry: return loop(id, Failure);
        case TreeKind::Repeat: return loop(id, Success);
        case TreeKind::Timeout: return timeout(id);
        case TreeKind::Delay: return delay(id);
        case TreeKind::Forever: return translate(id, running, running, running);
        case TreeKind::KeepRunningUntilFailure: return translate(id, running, Failure, running);
        case TreeKind::RunOnce: return runOnce(id);
        case TreeKind::Precondition: return precondition(id);
        case TreeKind::SubTree: return translate(id, Success, Failure, Skip);
        case TreeKind::Sequence: return inTurn<Success, Pace::AtOnce>(id);
        case TreeKind::AsyncSequence: return inTurn<Success, Pace::Yielding>(id);
        case TreeKind::SequenceWithMemory: return inTurn<Success, Pace::Remembering>(id);
        case TreeKind::ReactiveSequence: return reactive(id, Success);
        case TreeKind::Fallback: return inTurn<Failure, Pace::AtOnce>(id);
        case TreeKind::AsyncFallback: return inTurn<Failure, Pace::Yielding>(id);
        case TreeKind::ReactiveFallback: return reactive(id, Failure);
        case TreeKind::Parallel: return parallel(id);
        case TreeKind::ParallelAll: return parallelAll(id);
        case TreeKind::IfThenElse: return ifThenElse(id);
        case TreeKind::WhileDoElse: return whileDoElse(id);
        case TreeKind::Switch: return switchCase(id);
        case TreeKind::TryCatch: return tryCatch(id);
        }
        return Failure;
    }

    Status leaf(NodeId id) { return outcome(m_host.tickLeaf(id, !has(memory(id).status, running))); }

    // Parameters and timers.

    double ask(NodeId id, TreeParameter parameter, double otherwise)
    {
        return m_host.parameter(id, parameter).value_or(otherwise);
    }

    std::int32_t askWhole(NodeId id, TreeParameter parameter, std::int32_t otherwise)
    {
        constexpr double most = std::numeric_limits<std::int32_t>::max();
        // In this order of arguments, a NaN becomes `most`.
        return std::int32_t(std::max(-most, std::min(most, ask(id, parameter, otherwise))));
    }

    /// Marks a node as running, and returns whether it should read its parameters.
    bool enter(NodeId id)
    {
        const bool starting = !has(memory(id).status, running);
        memory(id).status = running;
        return starting || m_nodes[toIndex(id)].rereads;
    }

    /// Starts a node's timer unless it has begun, and returns the seconds that it was set to.
    std::optional<double> startTimer(NodeId id)
    {
        Memory& own = memory(id);
        if (own.begun)
            return std::nullopt;
        own.begun = true;
        own.status = running;
        const double seconds = ask(id, TreeParameter::Seconds, 0);
        setDeadline(id, m_host.time() + seconds);
        return seconds;
    }

    void setDeadline(NodeId id, double time) { memory(id).counters = std::bit_cast<Counters>(time); }

    bool isDue(NodeId id)
    {
        constexpr double roundingNoise = 1e-7;
        return m_host.time() + roundingNoise >= std::bit_cast<double>(memory(id).counters);
    }

    /// Forgets a node's progress if `status` is a result.
    Status finish(NodeId id, Status status)
    {
        if (isResult(status)) {
            memory(id).begun = false;
            memory(id).counters = {};
        }
        return status;
    }

    Status sleep(NodeId id)
    {
        startTimer(id);
        return finish(id, isDue(id) ? Success : running);
    }

    // Decorators.

    Status tickOnlyChild(NodeId id)
    {
        const NodeId child = childrenOf(id).front();
        const Status status = tick(child);
        if (isResult(status))
            memory(child).status = idle;
        return status;
    }

    [[gnu::noinline]] Status translate(NodeId id, Status success, Status failure, Status skip)
    {
        memory(id).status = running;
        const Status status = tickOnlyChild(id);
        return has(status, Success)   ? success
               : has(status, Failure) ? failure
               : has(status, Skip)    ? skip
                                      : running;
    }

    /// Goes round while the child comes to `again`.
    [[gnu::noinline]] Status loop(NodeId id, Status again)
    {
        auto& [count, limit] = memory(id).counters;
        if (enter(id))
            limit = askWhole(id, TreeParameter::Count, -1);
        const NodeId child = childrenOf(id).front();
        for (bool yield = false; limit == -1 || count < limit;) {
            if (yield)
                return running;
            yield = !has(memory(child).status, running);
            const Status status = tick(child);
            if (has(status, running))
                return running;
            reset(child);
            if (!has(status, again))
                return finish(id, status);
            count += count < std::numeric_limits<std::int32_t>::max();
            if (has(again, Failure) && m_nodes[toIndex(id)].rereads)
                limit = askWhole(id, TreeParameter::Count, -1);
        }
        return finish(id, again);
    }

    [[gnu::noinline]] Status timeout(NodeId id)
    {
        const NodeId child = childrenOf(id).front();
        if (const auto seconds = startTimer(id)) {
            if (*seconds <= 0)
                setDeadline(id, std::numeric_limits<double>::infinity());
        } else if (has(memory(child).status, running) && isDue(id)) {
            reset(child);
            return finish(id, Failure);
        }
        return finish(id, tickOnlyChild(id));
    }

    [[gnu::noinline]] Status delay(NodeId id)
    {
        return startTimer(id) || !isDue(id) ? running : finish(id, tickOnlyChild(id));
    }

    [[gnu::noinline]] Status runOnce(NodeId id)
    {
        Memory& own = memory(id);
        if (own.begun)
            return ask(id, TreeParameter::ThenSkip, 1) != 0 ? Skip : Status(own.counters.count);
        own.status = running;
        const Status status = tickOnlyChild(id);
        own.begun = isResult(status);
        own.counters.count = std::int32_t(status);
        return status;
    }

    [[gnu::noinline]] Status precondition(NodeId id)
    {
        Memory& own = memory(id);
        own.begun = own.begun || ask(id, TreeParameter::Condition, 1) != 0;
        if (!own.begun)
            return outcome(Status(askWhole(id, TreeParameter::Otherwise, std::int32_t(Failure))));
        return finish(id, tickOnlyChild(id));
    }

    // Composites.

    enum class Pace {
        AtOnce,
        Yielding,    ///< Ends the tick after a child that started and ended in it.
        Remembering, ///< Yields too, and keeps its place when a child stops it.
    };

    /// Ticks children from where it left off, for as long as they come to `goOn`.
    template <Status goOn, Pace pace>
    Status advance(NodeId id, Children children)
    {
        Memory& own = memory(id);
        auto& [position, skipped] = own.counters;
        if (!has(own.status, running))
            skipped = 0;
        own.status = running;
        const auto size = std::int32_t(children.size());
        for (std::int32_t i = position; i < size; ++i) {
            const NodeId child = children[std::size_t(i)];
            const bool fresh = !has(memory(child).status, Success | Failure | running);
            const Status status = tick(child);
            if (has(status, running | opposite(goOn))) {
                position = i;
                return status;
            }
            if (has(status, Skip)) {
                ++skipped;
            } else if (pace != Pace::AtOnce && fresh && i + 1 < size) {
                position = i + 1;
                return running;
            }
        }
        return skipped == size ? Skip : goOn;
    }

    template <Status goOn, Pace pace>
    [[gnu::noinline]] Status inTurn(NodeId id)
    {
        const Children children = childrenOf(id);
        const Status status = advance<goOn, pace>(id, children);
        if (has(status, running))
            return running;
        if (pace == Pace::Remembering && has(status, Failure)) {
            reset(children.subspan(std::size_t(memory(id).counters.count)));
        } else {
            reset(children);
            memory(id).counters = {};
        }
        return status;
    }

    /// Ticks children from the first, for as long as they come to `goOn`.
    [[gnu::noinline]] Status reactive(NodeId id, Status goOn)
    {
        memory(id).status = running;
        const Children children = childrenOf(id);
        Status result = Skip;
        for (const NodeId child : children) {
            const Status status = tick(child);
            if (has(status, running)) {
                for (const NodeId other : children) {
                    if (other != child)
                        reset(other);
                }
                return running;
            }
            if (has(status, Skip)) {
                reset(child);
                continue;
            }
            result = status;
            if (!has(status, goOn))
                break;
        }
        reset(children);
        return result;
    }

    struct Tally {
        std::int32_t successes = 0;
        std::int32_t failures = 0;
        std::int32_t skips = 0;

        void add(Status status)
        {
            successes += has(status, Success);
            failures += has(status, Failure);
            skips += has(status, Skip);
        }
    };

    Tally tallyEnded(Children children) const
    {
        Tally tally;
        for (const NodeId child : children) {
            if (memory(child).ended)
                tally.add(memory(child).status);
        }
        return tally;
    }

    void tickUnlessEnded(NodeId child, Tally& tally)
    {
        if (memory(child).ended)
            return;
        const Status status = tick(child);
        memory(child).ended = isResult(status);
        tally.add(status);
    }

    Status finishParallel(NodeId id, Status result)
    {
        for (const NodeId child : childrenOf(id)) {
            memory(child).ended = false;
            reset(child);
        }
        return finish(id, result);
    }

    static std::int32_t threshold(std::int32_t given, std::int32_t size)
    {
        return given < 0 ? std::max(size + given + 1, 0) : given;
    }

    [[gnu::noinline]] Status parallel(NodeId id)
    {
        auto& [successes, failures] = memory(id).counters;
        if (enter(id)) {
            successes = askWhole(id, TreeParameter::Successes, -1);
            failures = askWhole(id, TreeParameter::Failures, 1);
        }
        const Children children = childrenOf(id);
        const auto size = std::int32_t(children.size());
        const std::int32_t needed = threshold(successes, size);
        Tally tally = tallyEnded(children);
        for (const NodeId child : children) {
            tickUnlessEnded(child, tally);
            if (tally.successes + (successes < 0 ? tally.skips : 0) >= needed)
                return finishParallel(id, Success);
            if (size - tally.failures < needed || tally.failures == threshold(failures, size))
                return finishParallel(id, Failure);
        }
        return tally.skips == size ? Skip : running;
    }

    [[gnu::noinline]] Status parallelAll(NodeId id)
    {
        std::int32_t& failures = memory(id).counters.limit;
        if (enter(id))
            failures = askWhole(id, TreeParameter::Failures, 1);
        const Children children = childrenOf(id);
        const auto size = std::int32_t(children.size());
        Tally tally = tallyEnded(children);
        for (const NodeId child : children)
            tickUnlessEnded(child, tally);
        if (tally.skips == size)
            return Skip;
        if (tally.successes + tally.failures + tally.skips < size)
            return running;
        return finishParallel(id, tally.failures >= threshold(failures, size) ? Failure : Success);
    }

    /// Resets a node's children and its progress, unless `status` is running.
    Status leaveBranches(NodeId id, Status status)
    {
        if (!has(status, running)) {
            reset(childrenOf(id));
            memory(id).begun = false;
            memory(id).counters = {};
        }
        return status;
    }

    [[gnu::noinline]] Status ifThenElse(NodeId id)
    {
        memory(id).status = running;
        const Children children = childrenOf(id);
        std::int32_t& branch = memory(id).counters.count;
        if (branch == 0) {
            const Status condition = tick(children[0]);
            if (!has(condition, children.size() == 3 ? Success | Failure : Success))
                return condition;
            branch = has(condition, Success) ? 1 : 2;
        }
        return leaveBranches(id, tick(children[std::size_t(branch)]));
    }

    [[gnu::noinline]] Status whileDoElse(NodeId id)
    {
        memory(id).status = running;
        const Children children = childrenOf(id);
        const Status condition = tick(children[0]);
        if (!has(condition, children.size() == 3 ? Success | Failure : Success))
            return leaveBranches(id, condition);
        const std::size_t branch = has(condition, Success) ? 1 : 2;
        if (children.size() == 3)
            reset(children[3 - branch]);
        return leaveBranches(id, tick(children[branch]));
    }

    [[gnu::noinline]] Status switchCase(NodeId id)
    {
        const Children children = childrenOf(id);
        const auto last = std::int32_t(children.size()) - 1;
        const std::int32_t asked = askWhole(id, TreeParameter::Case, last);
        const std::int32_t chosen = asked < 0 || asked > last ? last : asked;
        Memory& own = memory(id);
        if (own.begun && own.counters.count != chosen)
            reset(children[std::size_t(own.counters.count)]);
        const Status status = tick(children[std::size_t(chosen)]);
        own.begun = has(status, running);
        own.counters.count = chosen;
        return has(status, Skip) ? Skip : leaveBranches(id, status);
    }

    /// `begun` means that the last child, which catches, has taken over.
    [[gnu::noinline]] Status tryCatch(NodeId id)
    {
        const Children children = childrenOf(id);
        if (!memory(id).begun) {
            const Status status = advance<Success, Pace::AtOnce>(id, children.first(children.size() - 1));
            if (!has(leaveBranches(id, status), Failure))
                return status;
            memory(id).begun = true;
        }
        return leaveBranches(id, has(tick(children.back()), running) ? running : Failure);
    }

    const Compiled* m_nodes;
    const NodeId* m_children;
    Memory* m_memory;
    TreeHost& m_host;
};

std::size_t BehaviourTree::stateSize() const
{
    return (m_nodes.size() * sizeof(Memory) + 7) / 8 * 8;
}

Status BehaviourTree::tick(std::span<std::byte> state, TreeHost& host) const
{
    Ticker ticker(*this, state, host);
    const Status status = ticker.tick(NodeId(0));
    if (isResult(status))
        ticker.reset(NodeId(0));
    return status;
}

void BehaviourTree::halt(std::span<std::byte> state, TreeHost& host) const
{
    Ticker(*this, state, host).reset(NodeId(0));
}

NodeState BehaviourTree::state(std::span<const std::byte> state, NodeId node) const
{
    assert(toIndex(node) < m_nodes.size());
    return stateAfter(reinterpret_cast<const Memory*>(state.data())[toIndex(node)].last);
}

} // namespace sandtable::graph
