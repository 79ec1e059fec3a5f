#pragma once

#include "widgets/session/session.h"

namespace sandtable::ui {

/// Fills the Insert menu with an action for each kind of definition, which adds one and opens it.
void addInsertActions(Session& session, QWidget& window);

} // namespace sandtable::ui
