#pragma once

#include "language/xml/node_model.h"

namespace sandtable::language::xml {

/// Nav2's part of knownNodes().
std::vector<NodeModel> nav2Nodes();

} // namespace sandtable::language::xml
