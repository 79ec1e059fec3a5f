#pragma once

#include "language/shorthand.h"
#include "language/xml/model.h"

/// What the palette, the forms and completion offer for XML.
namespace sandtable::language::xml {

/// The nodes that may be added to a file: other trees than `within` as subtrees, what the files declare or
/// already use, and the table's. A node that is used but not declared has the ports that it is used with.
std::vector<Choice> nodeChoices(const Model& model, FileId file, std::string_view within = {});

/// The ports that a form shows for a node: those of its model that the format has, then any others that it
/// is written with. Conditions are not among them.
std::vector<Port> portsOf(const Model& model, Node element);

/// The words that the port takes, and the blackboard keys that the files use, as they are written there.
std::vector<Choice> valueChoices(const Model& model, const Port& port);

/// What a required port gets in a new node.
std::string sampleValue(const Port& port);

/// An empty element with its required ports, spelt as the file spells its own.
std::string newElement(const NodeModel& node, const SourceFile& file);

/// Turns typing into an element, and leaves XML as it is. A name that is not among the choices is a new leaf.
///     Spin spin_dist=1.57 name="turn round"    <Spin spin_dist="1.57" name="turn round"/>
///     Script n := 1                            <Script code="n := 1"/>, since that is its first port
Expansion expandElement(const std::vector<Choice>& choices, const SourceFile& file, std::string_view typed);

/// "Sleep msec"
std::string usageOf(const NodeModel& node);
/// Its help, or else its direction; then its default.
std::string describePort(const Port& port);

} // namespace sandtable::language::xml
