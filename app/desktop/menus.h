#pragma once

#include "widgets/session/session.h"

#include <array>

class QActionGroup;
class QMenu;
class QMenuBar;

namespace sandtable::ui {

/// The window's menus. Takes the actions that anyone adds through the session, with a line between those
/// of different owners, and lets them work only while a scenario is open.
class Menus : public QObject
{
    Q_OBJECT

public:
    Menus(Session& session, QMenuBar& bar);

    QMenu& operator[](Menu menu) const { return *m_menus[static_cast<std::size_t>(menu)].menu; }
    /// Actions that come through the session from now on go before this one.
    void keepLast(Menu menu, QAction* first) { m_menus[static_cast<std::size_t>(menu)].end = first; }

private:
    struct Entry {
        QMenu* menu = nullptr;
        QAction* end = nullptr;
        const QObject* lastOwner = nullptr;
    };

    void add(Menu menu, QAction* action);
    void update();

    Session& m_session;
    std::array<Entry, static_cast<std::size_t>(Menu::Help) + 1> m_menus;
    QActionGroup* m_needScenario;
};

} // namespace sandtable::ui
