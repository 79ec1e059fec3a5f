#pragma once

#include <cstdint>

namespace sandtable::graph {

/// What some work came to: flags that combine by OR. Test them with has(), never for equality.
enum class Status : std::uint8_t {
    Unknown = 0,
    Success = 1,
    Failure = 2,
    Skip = 4,     ///< Nothing was computed.
    Deferred = 8, ///< Not ended: ask again on a later execution. A behaviour tree calls this running.
};

constexpr Status operator|(Status left, Status right)
{
    return Status(std::uint8_t(left) | std::uint8_t(right));
}

constexpr Status& operator|=(Status& left, Status right)
{
    return left = left | right;
}

/// Whether `status` holds any of `flags`.
constexpr bool has(Status status, Status flags)
{
    return (std::uint8_t(status) & std::uint8_t(flags)) != 0;
}

/// The one flag that a node's result counts as: deferred, else failure, else success unless it only skipped.
constexpr Status outcome(Status status)
{
    if (!has(status, Status::Deferred | Status::Failure | Status::Skip))
        return Status::Success;
    if (has(status, Status::Deferred))
        return Status::Deferred;
    if (has(status, Status::Failure))
        return Status::Failure;
    return has(status, Status::Success) ? Status::Success : Status::Skip;
}

/// How a node stands, for display. Only an observer sees Running.
enum class NodeState : std::uint8_t { Waiting, Running, Deferred, Done, Cached, Failed, Skipped };

/// The state that a node shows once it has come to an outcome.
constexpr NodeState stateAfter(Status outcome)
{
    if (has(outcome, Status::Success))
        return NodeState::Done;
    if (has(outcome, Status::Skip))
        return NodeState::Skipped;
    if (has(outcome, Status::Failure))
        return NodeState::Failed;
    return has(outcome, Status::Deferred) ? NodeState::Deferred : NodeState::Waiting;
}

/// A node of one graph or tree. Nodes are numbered from 0 in the order in which they were added.
enum class NodeId : std::uint32_t {};

/// A path through nested graphs to a node or one of its items, as a number below CompiledGraph::slotCount().
enum class Slot : std::uint32_t {};

constexpr std::uint32_t toIndex(NodeId node)
{
    return std::uint32_t(node);
}

constexpr std::uint32_t toIndex(Slot slot)
{
    return std::uint32_t(slot);
}

} // namespace sandtable::graph
