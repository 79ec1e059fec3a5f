#pragma once

#include "widgets/session/session.h"

namespace sandtable::ui {

/// Those that also have a button in the toolbar.
struct SteppingActions {
    QAction* back = nullptr;
    QAction* statement = nullptr;
};

/// Fills the Debug menu with every way to step and run, forwards and backwards.
SteppingActions addSteppingActions(Session& session, QWidget& owner);

/// Why the session's frame stands where it does. Empty if there is no particular reason.
QString describeStop(const Session& session);

} // namespace sandtable::ui
