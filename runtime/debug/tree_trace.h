#pragma once

#include "debug/entity_view.h"
#include "debug/history.h"
#include "graph/tree_progress.h"

namespace sandtable::debug {

/// A script that was tested, with the entries that it read as they were then.
struct ScriptReading {
    /// `_skipIf="battery < 20"`
    std::string text;
    /// "battery = 12"
    std::string values;
    bool held = false;
};

/// How a node of a behaviour tree once came to succeed, fail or be skipped. Immutable.
struct TreeEnding {
    std::uint32_t node = 0;
    Tick tick = 0;
    NodeState state = NodeState::Done;
    /// The ending of the child that brought this one about, if one did.
    std::shared_ptr<const TreeEnding> cause;
    /// The node's own condition, or one such as `_skipIf` that answered for it.
    std::optional<ScriptReading> script;
    bool wasPreempted = false;
    /// For a mock: its name, and the text that said what it gives.
    std::string mock;
    std::shared_ptr<const language::Scenario> scenario;
    /// Such as its count of retries.
    std::string setting;
};

/// What is known of one node. A tick of 0 stands for none within the time that was traced.
struct TracedNode {
    language::Span span;
    graph::TreeKind kind = graph::TreeKind::Leaf;
    std::optional<std::uint32_t> parent;
    std::vector<std::uint32_t> children;
    NodeState state = NodeState::Waiting;
    Tick started = 0;
    Tick ticked = 0;
    /// Since it last started.
    Tick halted = 0;
    /// What halted it: the node that took over from it, or the ending of one above it.
    std::optional<std::uint32_t> haltedFor;
    std::shared_ptr<const TreeEnding> haltedBy;
    /// The latest, which for a running node is that of an earlier run.
    std::shared_ptr<const TreeEnding> ending;
    /// The conditions that let it start.
    std::vector<ScriptReading> admissions;
    graph::TreeProgress progress;
    std::string setting;
};

/// One run of a behaviour tree, in either language, as it stands at the end of a tick.
struct TreeTrace {
    /// Every span points into its sources.
    std::shared_ptr<const language::Scenario> scenario;
    std::string name;
    Tick tick = 0;
    /// In preorder, with subtrees written out.
    std::vector<TracedNode> nodes;
    /// The first few hundred endings of this tick, in order.
    std::vector<std::shared_ptr<const TreeEnding>> endings;
};

/// The trees that an entity ran on that tick; or if there are none, those that it ran lately. It runs some of
/// the ticks before again, so that it can say what happened on those.
std::optional<std::vector<TreeTrace>> traceTrees(const History& history, Tick tick, EntityId entity,
                                                 const Cancel& cancel = {});

} // namespace sandtable::debug
