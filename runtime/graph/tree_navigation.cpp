#include "graph/tree_ticker.h"

#include <bit>

// The controls and decorators of Nav2.
namespace sandtable::graph {

/// Halts a node's children and forgets its progress. It is left idle, which shows if `status` is a skip.
Status TreeTicker::startAfresh(NodeId id, Status status)
{
    reset(childrenOf(id));
    memory(id).status = idle;
    return forget(id, status);
}

Status TreeTicker::rateController(NodeId id)
{
    Memory& own = memory(id);
    const auto restartTimer = [&] {
        counters(id) = std::bit_cast<Counters>(m_host.time() + ask(id, TreeParameter::Seconds, 0));
    };
    const bool isIdle = !has(own.status, Success | Failure | running);
    own.status = running;
    if (isIdle)
        restartTimer();
    else if (!has(memory(childrenOf(id).front()).status, running) && !isDue(id))
        return running;
    const Status status = tickOnlyChild(id);
    if (has(status, Success))
        restartTimer();
    return status;
}

/// `begun` means that the child has had its turn.
Status TreeTicker::singleTrigger(NodeId id)
{
    Memory& own = memory(id);
    own.begun = own.begun && has(own.status, Success | Failure | running);
    own.status = running;
    if (own.begun)
        return Failure;
    const Status status = tickOnlyChild(id);
    own.begun = isResult(status);
    return status;
}

/// Ticks its children from the first. If it `blocks`, it stops at a running child unless it has been past it.
Status TreeTicker::pipeline(NodeId id, bool blocks)
{
    std::int32_t& furthest = counters(id).count;
    std::int32_t position = 0;
    Status all = Unknown;
    for (const NodeId child : childrenOf(id)) {
        const Status status = tick(child);
        if (has(status, running) && blocks && position >= furthest) {
            furthest = position;
            return running;
        }
        all |= has(status, running) && blocks ? Success : status;
        if (has(status, Failure))
            break;
        ++position;
    }
    const Status result = has(all, Failure) ? Failure : outcome(all);
    if (has(result, running))
        return running;
    reset(childrenOf(id));
    return forget(id, result);
}

/// `begun` means that the second child, which recovers, has taken over.
Status TreeTicker::recovery(NodeId id)
{
    Memory& own = memory(id);
    std::int32_t& retries = counters(id).count;
    const std::int32_t limit = askWhole(id, TreeParameter::Count, 1);
    const Children children = childrenOf(id);
    own.status = running;
    while (retries <= limit && ask(id, TreeParameter::Condition, 1) != 0) {
        const NodeId child = children[own.begun ? 1 : 0];
        const Status status = tick(child);
        if (has(status, running))
            return running;
        if (own.begun ? has(status, Failure) : !has(status, Failure) || retries == limit)
            return startAfresh(id, status);
        reset(child);
        own.begun = !own.begun;
        if (has(status, Skip))
            return Failure;
        retries += !own.begun;
    }
    return startAfresh(id, Failure);
}

Status TreeTicker::roundRobin(NodeId id)
{
    auto& [position, failures] = counters(id);
    const Children children = childrenOf(id);
    const auto size = std::int32_t(children.size());
    memory(id).status = running;
    std::int32_t skips = 0;
    while (failures + skips < size) {
        const Status status = tick(children[std::size_t(position)]);
        if (has(status, running))
            return running;
        skips += has(status, Skip);
        failures += has(status, Failure);
        position = (position + 1) % size;
        // Without wrapping round, it fails after its last child even if that has succeeded.
        if (position == 0 && ask(id, TreeParameter::WrapAround, 0) == 0)
            break;
        if (has(status, Success)) {
            failures = 0;
            reset(children);
            return Success;
        }
    }
    return startAfresh(id, skips == size ? Skip : Failure);
}

} // namespace sandtable::graph
