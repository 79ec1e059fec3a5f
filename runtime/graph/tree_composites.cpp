#include "graph/tree_ticker.h"

#include <algorithm>

namespace sandtable::graph {
namespace {

std::int32_t threshold(std::int32_t given, std::int32_t size)
{
    return given < 0 ? std::max(size + given + 1, 0) : given;
}

} // namespace

struct TreeTicker::Tally {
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

/// Resets a node's children and its progress, unless `status` is running.
[[gnu::always_inline]] inline Status TreeTicker::leaveBranches(NodeId id, Status status)
{
    if (has(status, running))
        return running;
    reset(childrenOf(id));
    return forget(id, status);
}

/// Ticks children from where it left off, for as long as they come to `goOn`.
[[gnu::always_inline]] inline Status TreeTicker::advance(NodeId id, Children children, Status goOn, Pace pace)
{
    Memory& own = memory(id);
    auto& [position, skipped] = counters(id);
    if (!has(own.status, running))
        skipped = 0;
    own.status = running;
    const auto size = std::int32_t(children.size());
    for (std::int32_t i = position; i < size; ++i) {
        const NodeId child = children[std::size_t(i)];
        const bool fresh = !has(memory(child).status, Success | Failure | running);
        const Status status = tick(child);
        if (!has(status, goOn | Skip)) {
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

Status TreeTicker::inTurn(NodeId id, Status goOn, Pace pace)
{
    const Children children = childrenOf(id);
    const Status status = advance(id, children, goOn, pace);
    if (pace != Pace::Remembering || !has(status, Failure))
        return leaveBranches(id, status);
    reset(children.subspan(std::size_t(counters(id).count)));
    return Failure;
}

/// Ticks children from the first, for as long as they come to `goOn`.
Status TreeTicker::reactive(NodeId id, Status goOn)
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

TreeTicker::Tally TreeTicker::tallyEnded(Children children) const
{
    Tally tally;
    for (const NodeId child : children) {
        if (memory(child).ended)
            tally.add(memory(child).status);
    }
    return tally;
}

void TreeTicker::tickUnlessEnded(NodeId child, Tally& tally)
{
    if (memory(child).ended)
        return;
    const Status status = tick(child);
    memory(child).ended = isResult(status);
    tally.add(status);
}

Status TreeTicker::finishParallel(NodeId id, Status result)
{
    for (const NodeId child : childrenOf(id)) {
        memory(child).ended = false;
        reset(child);
    }
    return forgetIfEnded(id, result);
}

Status TreeTicker::parallel(NodeId id)
{
    auto& [successes, failures] = counters(id);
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

Status TreeTicker::parallelAll(NodeId id)
{
    std::int32_t& failures = counters(id).limit;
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

Status TreeTicker::ifThenElse(NodeId id)
{
    memory(id).status = running;
    const Children children = childrenOf(id);
    std::int32_t& branch = counters(id).count;
    if (branch == 0) {
        const Status condition = tick(children[0]);
        if (!has(condition, children.size() == 3 ? Success | Failure : Success))
            return condition;
        branch = has(condition, Success) ? 1 : 2;
    }
    return leaveBranches(id, tick(children[std::size_t(branch)]));
}

Status TreeTicker::whileDoElse(NodeId id)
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

Status TreeTicker::switchCase(NodeId id)
{
    const Children children = childrenOf(id);
    const auto last = std::int32_t(children.size()) - 1;
    const std::int32_t asked = askWhole(id, TreeParameter::Case, last);
    const std::int32_t chosen = asked < 0 || asked > last ? last : asked;
    Memory& own = memory(id);
    if (own.begun && counters(id).count != chosen)
        reset(children[std::size_t(counters(id).count)]);
    const Status status = tick(children[std::size_t(chosen)]);
    own.begun = has(status, running);
    counters(id).count = chosen;
    return has(status, Skip) ? Skip : leaveBranches(id, status);
}

/// `begun` means that the last child, which catches, has taken over.
Status TreeTicker::tryCatch(NodeId id)
{
    const Children children = childrenOf(id);
    if (!memory(id).begun) {
        const Status status = advance(id, children.first(children.size() - 1), Success, Pace::AtOnce);
        if (!has(leaveBranches(id, status), Failure))
            return status;
        memory(id).begun = true;
    }
    return leaveBranches(id, has(tick(children.back()), running) ? running : Failure);
}

} // namespace sandtable::graph
