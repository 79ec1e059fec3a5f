#pragma once

#include "widgets/session/session.h"

#include <QAction>

namespace sandtable::ui {

/// An action that `owner` keeps, for a button or a menu of its own.
QAction* makeAction(QObject& owner, const QString& icon, const QString& title, std::function<void()> slot);

/// The same in one of the window's menus, where the commands of one owner stand together.
QAction* addMenuCommand(Session& session, Menu menu, QObject& owner, const QString& title,
                        const QKeySequence& keys, std::function<void()> slot);

} // namespace sandtable::ui
