#include "graph/tree_ticker.h"

#include <algorithm>
#include <limits>

namespace sandtable::graph {

Status TreeTicker::dispatch(NodeId id)
{
    switch (node(id).kind) {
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
    case TreeKind::Gate: return gate(id);
    case TreeKind::WhenUpdated: return whenUpdated(id);
    case TreeKind::Loop: return overItems(id);
    case TreeKind::RateController: return rateController(id);
    case TreeKind::SingleTrigger: return singleTrigger(id);
    case TreeKind::Sequence: return inTurn(id, Success, Pace::AtOnce);
    case TreeKind::AsyncSequence: return inTurn(id, Success, Pace::Yielding);
    case TreeKind::SequenceWithMemory: return inTurn(id, Success, Pace::Remembering);
    case TreeKind::ReactiveSequence: return reactive(id, Success);
    case TreeKind::Fallback: return inTurn(id, Failure, Pace::AtOnce);
    case TreeKind::AsyncFallback: return inTurn(id, Failure, Pace::Yielding);
    case TreeKind::ReactiveFallback: return reactive(id, Failure);
    case TreeKind::Parallel: return parallel(id);
    case TreeKind::ParallelAll: return parallelAll(id);
    case TreeKind::IfThenElse: return ifThenElse(id);
    case TreeKind::WhileDoElse: return whileDoElse(id);
    case TreeKind::Switch: return switchCase(id);
    case TreeKind::TryCatch: return tryCatch(id);
    case TreeKind::PipelineSequence: return pipeline(id, true);
    case TreeKind::NonblockingSequence: return pipeline(id, false);
    case TreeKind::Recovery: return recovery(id);
    case TreeKind::RoundRobin: return roundRobin(id);
    }
    return Failure;
}

Status TreeTicker::tickGuarded(NodeId id)
{
    const bool wasRunning = has(memory(id).status, running);
    Status status = isResult(memory(id).status) ? Unknown : m_host.before(id, wasRunning);
    if (!has(status, Success | Failure | Skip | running)) {
        if (!wasRunning)
            m_host.starts(id);
        status = dispatch(id);
    } else if (wasRunning) {
        reset(id);
    }
    status = outcome(status);
    m_host.ticked(id, status);
    if (isResult(status))
        m_host.after(id, status);
    return settle(id, status);
}

void TreeTicker::haltNode(NodeId id)
{
    Memory& own = memory(id);
    const TreeKind kind = node(id).kind;
    const Children children = childrenOf(id);
    if (kind == TreeKind::Leaf)
        m_host.haltLeaf(id);
    if (kind == TreeKind::TryCatch && !own.begun && ask(id, TreeParameter::CatchOnHalt, 0) != 0) {
        reset(children.first(children.size() - 1));
        tick(children.back());
    }
    reset(children);
    for (const NodeId child : children)
        memory(child).ended = false;

    const bool remembers =
        kind == TreeKind::SequenceWithMemory || kind == TreeKind::RunOnce || kind == TreeKind::Precondition;
    if (!remembers && kind != TreeKind::Leaf)
        forget(id, idle);
    own.status = own.last = idle;
    if (node(id).guarded)
        m_host.halted(id);
}

/// Marks a node as running, and returns whether it should read its parameters.
bool TreeTicker::enter(NodeId id)
{
    const bool starting = !has(memory(id).status, running);
    memory(id).status = running;
    return starting || node(id).rereads;
}

double TreeTicker::ask(NodeId id, TreeParameter parameter, double otherwise)
{
    return m_host.parameter(id, parameter).value_or(otherwise);
}

std::int32_t TreeTicker::askWhole(NodeId id, TreeParameter parameter, std::int32_t otherwise)
{
    constexpr double most = std::numeric_limits<std::int32_t>::max();
    // In this order of arguments, a NaN becomes `most`.
    return std::int32_t(std::max(-most, std::min(most, ask(id, parameter, otherwise))));
}

} // namespace sandtable::graph
