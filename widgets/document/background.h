#pragma once

#include <QThreadPool>

namespace sandtable::ui {

/// The pool for all work that leaves the window's thread. Qt 6.4 paints large areas on the global pool and
/// waits for them, so a long job there would freeze the window.
QThreadPool* backgroundPool();

} // namespace sandtable::ui
