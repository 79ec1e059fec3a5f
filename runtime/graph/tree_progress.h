#pragma once

#include "graph/behaviour_tree.h"

namespace sandtable::graph {

/// How far a running node of a tree has come, for a debugger.
struct TreeProgress {
    /// The rounds that a Retry, Repeat or Recovery has behind it.
    std::int32_t rounds = 0;
    /// The simulated second at which its timer is due, if it has one.
    std::optional<double> deadline;
};

TreeProgress progressOf(const BehaviourTree& tree, std::span<const std::byte> state, NodeId node);

} // namespace sandtable::graph
