#pragma once

#include "widgets/session/session.h"

namespace sandtable::ui {

/// Fills the Insert menu with an action for each kind of definition, which adds one and opens it.
void addInsertActions(Session& session, QWidget& window);

/// Does what that menu's action for a head such as "expect" does.
void insertDefinition(Session& session, const QWidget& window, std::string_view head);
/// The text that this would add.
std::string newDefinitionText(const Document& document, std::string_view head);

} // namespace sandtable::ui
