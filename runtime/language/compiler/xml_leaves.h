#pragma once

#include "language/compiler/expressions.h"
#include "language/compiler/xml_trees.h"

namespace sandtable::language::compiler {

/// Compiles the last node of a tree, which is a leaf that is not built in: as the stand-in, behaviour, sense
/// or host's primitive of its name, or else as one that succeeds.
void compileMock(Writer& treeWriter, const XmlPlace& place, TreeCode& tree, XmlNodeCode& node);

/// Compiles code that gives an entry the value of an expression.
void compileEntryWrite(Writer& writer, EntryId id, Node value);

/// `(port NAME)`
Value compilePort(Writer& writer, FormReader& form);

/// Whether this is an option of a stand-in that only a leaf of an XML tree can use.
bool isLeafOption(std::string_view name);

/// Reports the mistakes in such an option.
void checkLeafOption(Writer& writer, FormReader option);

} // namespace sandtable::language::compiler
