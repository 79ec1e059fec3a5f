#include "graph/tree_ticker.h"

#include <bit>
#include <limits>

namespace sandtable::graph {

/// Starts a node's timer unless it has begun, and returns the seconds that it was set to.
std::optional<double> TreeTicker::startTimer(NodeId id)
{
    Memory& own = memory(id);
    if (own.begun)
        return std::nullopt;
    own.begun = true;
    own.status = running;
    const double seconds = ask(id, TreeParameter::Seconds, 0);
    counters(id) = std::bit_cast<Counters>(m_host.time() + seconds);
    return seconds;
}

bool TreeTicker::isDue(NodeId id)
{
    constexpr double roundingNoise = 1e-7;
    return m_host.time() + roundingNoise >= std::bit_cast<double>(counters(id));
}

Status TreeTicker::sleep(NodeId id)
{
    startTimer(id);
    return forgetIfEnded(id, isDue(id) ? Success : running);
}

Status TreeTicker::tickOnlyChild(NodeId id)
{
    const NodeId child = childrenOf(id).front();
    const Status status = tick(child);
    if (isResult(status))
        memory(child).status = idle;
    return status;
}

Status TreeTicker::translate(NodeId id, Status success, Status failure, Status skip)
{
    memory(id).status = running;
    const Status status = tickOnlyChild(id);
    return has(status, Success)   ? success
           : has(status, Failure) ? failure
           : has(status, Skip)    ? skip
                                  : running;
}

/// Goes round while the child comes to `again`.
Status TreeTicker::loop(NodeId id, Status again)
{
    auto& [count, limit] = counters(id);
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
            return forgetIfEnded(id, status);
        count += count < std::numeric_limits<std::int32_t>::max();
        if (has(again, Failure) && node(id).rereads)
            limit = askWhole(id, TreeParameter::Count, -1);
    }
    return forgetIfEnded(id, again);
}

Status TreeTicker::timeout(NodeId id)
{
    const NodeId child = childrenOf(id).front();
    if (const auto seconds = startTimer(id)) {
        if (*seconds <= 0)
            counters(id) = std::bit_cast<Counters>(std::numeric_limits<double>::infinity());
    } else if (has(memory(child).status, running) && isDue(id)) {
        reset(child);
        return forgetIfEnded(id, Failure);
    }
    return forgetIfEnded(id, tickOnlyChild(id));
}

Status TreeTicker::delay(NodeId id)
{
    return startTimer(id) || !isDue(id) ? running : forgetIfEnded(id, tickOnlyChild(id));
}

Status TreeTicker::runOnce(NodeId id)
{
    Memory& own = memory(id);
    if (own.begun)
        return ask(id, TreeParameter::ThenSkip, 1) != 0 ? Skip : Status(counters(id).count);
    own.status = running;
    const Status status = tickOnlyChild(id);
    own.begun = isResult(status);
    counters(id).count = std::int32_t(status);
    return status;
}

Status TreeTicker::otherwise(NodeId id)
{
    return outcome(Status(askWhole(id, TreeParameter::Otherwise, std::int32_t(Failure))));
}

Status TreeTicker::precondition(NodeId id)
{
    Memory& own = memory(id);
    own.begun = own.begun || ask(id, TreeParameter::Condition, 1) != 0;
    if (!own.begun)
        return otherwise(id);
    return forgetIfEnded(id, tickOnlyChild(id));
}

Status TreeTicker::gate(NodeId id)
{
    if (ask(id, TreeParameter::Condition, 1) != 0)
        return tickOnlyChild(id);
    reset(childrenOf(id));
    return otherwise(id);
}

/// `begun` means that the child is running, here and in overItems().
Status TreeTicker::whenUpdated(NodeId id)
{
    Memory& own = memory(id);
    if (!own.begun && ask(id, TreeParameter::Condition, 1) == 0)
        return otherwise(id);
    const Status status = tickOnlyChild(id);
    own.begun = has(status, running);
    return status;
}

Status TreeTicker::overItems(NodeId id)
{
    Memory& own = memory(id);
    const bool isIdle = !has(own.status, Success | Failure | running);
    if (!own.begun && ask(id, isIdle ? TreeParameter::FirstItem : TreeParameter::NextItem, 0) == 0)
        return otherwise(id);
    own.status = running;
    const Status status = tickOnlyChild(id);
    own.begun = has(status, running);
    return has(status, Failure) ? Failure : running;
}

} // namespace sandtable::graph
