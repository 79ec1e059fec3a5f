#pragma once

#include "language/edits.h"
#include "language/xml/model.h"

/// Edits of XML. They change no byte that they need not, and follow the file's indentation, line ends and
/// quotes. The functions of language/edits.h lead here when they are given elements.
namespace sandtable::language::xml {

/// Reads elements that stand alone, as on the clipboard. They are the top-level forms after the first.
std::unique_ptr<const SourceFile> readElements(std::string_view text);

/// Where a tree or a decorator would get more than one child, a Sequence is added to hold them.
Edit insertElements(Place place, std::string_view text);
Edit moveElements(Nodes nodes, Place place);
std::string refusalToInsertElements(Place place, std::string_view text);
std::string refusalToMoveElements(Nodes nodes, Place place);
Edit removeElements(Nodes nodes);
Edit duplicateElements(Nodes nodes);
/// `wrapper` is an empty element: `<Repeat num_cycles="3"/>`.
Edit wrapElements(Nodes nodes, std::string_view wrapper);
Edit unwrapElement(Node element);
std::string copyElements(Nodes nodes);

/// Sets or adds a port, a condition or any other attribute; or with no value, removes it.
Edit setAttribute(Node element, std::string_view name, std::optional<std::string_view> value);
/// Makes it another type of node, in the same spelling. Ports that only the old type has are removed, and
/// those that the new one needs are added.
Edit changeNode(const Model& model, Node element, const NodeModel& wanted);
Edit setElementComment(Node element, std::string_view text);

/// Adds a tree after the file's last. A tree that was the main one by being alone is then named as that.
Edit addTree(const Model& model, const SourceFile& file, std::string_view name);
/// Moves neighbours into a new tree, and leaves a subtree that shares its blackboard.
Edit extractTree(const Model& model, Nodes nodes, std::string_view name);
/// Changes the name wherever the XML files use it.
Edit renameTree(const SourceSet& sources, Node tree, std::string_view name);
/// `base`, or else the first of base2, base3... that no tree has.
std::string freshTreeName(const Model& model, std::string_view base);

/// The elements that a selection covers, or else the innermost one that holds it.
std::vector<Node> elementsAt(const SourceFile& file, Span cursor);

} // namespace sandtable::language::xml
