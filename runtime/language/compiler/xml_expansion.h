#pragma once

#include "language/compiler/xml_trees.h"

namespace sandtable::language::compiler {

/// Whether this is the ID of a node that the executor runs, other than a subtree.
bool canStandIn(std::string_view id);

/// Writes a tree out with its subtrees, and looks up its keys. With the writer of the tree's routine it also
/// compiles its mocks, and reports the nodes that cannot be run; without, it only notes what is read and
/// written.
void expandXmlTree(Compilation& compilation, const xml::Tree& written, TreeCode& tree, XmlTreeCode& code,
                   Writer* writer);

} // namespace sandtable::language::compiler
