#pragma once

#include "language/xml/model.h"

namespace sandtable::language::xml {

/// The mistakes in the shape of the XML files' trees: ports, numbers of children, and subtrees that are
/// missing or recursive. A node that nothing declares is no mistake. A malformed file is left alone.
std::vector<Diagnostic> check(const SourceSet& sources, const Model& model);

/// "exactly 1 child", "2 or 3 children"...
std::string describeChildren(const NodeModel& model);

} // namespace sandtable::language::xml
