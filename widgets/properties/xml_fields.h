#pragma once

#include "language/xml/model.h"
#include "widgets/properties/fields.h"

/// The forms of XML elements, made from the node models.
namespace sandtable::ui {

/// For a node: its type, its name, its ports and its conditions. For any other element: its attributes.
std::vector<Field> xmlFields(const Session& session, language::Node element);

/// One line on what the element is.
QString xmlHelp(const Session& session, language::Node element);

/// For typing a node that may go into this tree.
PlainEntry nodeEntry(const language::xml::Model& model, language::Node tree);

/// Whether nothing limits the node's ports, so that its form lets the user add any.
bool takesAnyPort(const language::xml::Use& use);

} // namespace sandtable::ui
