#pragma once

#include "graph/behaviour_tree.h"
#include "language/xml_tree_code.h"

namespace sandtable::behaviour {

inline graph::Status executorStatus(language::XmlStatus status)
{
    using enum graph::Status;
    using language::XmlStatus;
    switch (status) {
    case XmlStatus::Success: return Success;
    case XmlStatus::Failure: return Failure;
    case XmlStatus::Running: return Deferred;
    case XmlStatus::Skipped: return Skip;
    case XmlStatus::Idle: break;
    }
    return Unknown;
}

/// Whether a debugger has put a trap on a node of an XML tree.
bool hasTrappedNode(const language::Program& program, const language::TreeCode& code);

/// If it is `watched`, its host hears of every node. The state is laid out alike either way.
graph::BehaviourTree buildTree(const language::Program& program, const language::TreeCode& code,
                               bool watched);

} // namespace sandtable::behaviour
