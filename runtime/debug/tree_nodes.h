#pragma once

#include "debug/inspector.h"
#include "debug/label.h"
#include "graph/tree_progress.h"
#include "language/script/blackboard.h"

/// What the debugger's views of behaviour trees share.
namespace sandtable::debug {

/// A node of one of Program::trees.
struct TreePlace {
    std::uint32_t tree = 0;
    std::uint32_t node = 0;
};

/// The node of an XML tree whose start is the step at this address, if it is one.
std::optional<TreePlace> treeNodeAt(const language::Program& program, language::Address address);
std::uint32_t depthOf(const language::TreeCode& tree, std::uint32_t node);

language::script::BlackboardView blackboardOf(const world::Rules& rules, const world::World& world,
                                              EntityId entity);

/// The number that a decorator has been given, such as its count of retries. Empty if it has none.
std::string settingOf(const world::Rules& rules, const world::World& world, EntityId entity, TreePlace place);

/// "retry 2 of 6", "1.5 s left". Empty for a node that has no such thing to show.
std::string describeProgress(const world::Rules& rules, const world::World& world, EntityId entity,
                             const behaviour::Strand& strand, std::uint32_t node);

/// What the node's last tick came to. Within Tracer::treeNode(), that is the tick before.
NodeState stateOf(const world::Rules& rules, const behaviour::Records& records,
                  const behaviour::Strand& strand, std::uint32_t node);
NodeState stateOf(graph::Status result);

} // namespace sandtable::debug
