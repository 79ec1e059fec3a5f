#pragma once

#include "language/edits.h"
#include "widgets/session/session.h"

namespace sandtable::ui {

/// Adds Go to Definition, Find Uses, Rename and Extract to the Edit menu, and Diagram to the Export menu.
/// They act on the session's cursor, and so work from the text and from every visual editor.
void addNameActions(Session& session, QWidget& window);

/// Asks for a name, then moves statements into a new plan or Shady connections into a new node.
void askToExtract(Session& session, QWidget& parent, std::vector<language::Node> nodes);

} // namespace sandtable::ui
