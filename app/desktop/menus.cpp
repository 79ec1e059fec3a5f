#include "app/desktop/menus.h"

#include <QActionGroup>
#include <QMenuBar>

namespace sandtable::ui {

Menus::Menus(Session& session, QMenuBar& bar)
    : m_session(session), m_menus{{{bar.addMenu(tr("&File"))},
                                   {new QMenu(tr("&Export"), &bar)},
                                   {bar.addMenu(tr("&Edit"))},
                                   {bar.addMenu(tr("&View"))},
                                   {bar.addMenu(tr("&Insert"))},
                                   {bar.addMenu(tr("&Run"))},
                                   {bar.addMenu(tr("&Debug"))},
                                   {bar.addMenu(tr("&Help"))}}},
      m_needScenario(new QActionGroup(this))
{
    m_needScenario->setExclusive(false);
    for (const Menu menu : {Menu::Export, Menu::Insert})
        (*this)[menu].menuAction()->setVisible(false);
    connect(&session, &Session::menuActionAdded, this, &Menus::add);
    connect(&session, &Session::menuRequested, this,
            [this](Menu menu, QPoint place) { (*this)[menu].popup(place); });
    connect(&session.document(), &Document::storageChanged, this, &Menus::update);
    update();
}

void Menus::add(Menu menu, QAction* action)
{
    Entry& entry = m_menus[static_cast<std::size_t>(menu)];
    if (std::exchange(entry.lastOwner, action->parent()) != action->parent())
        entry.menu->insertSeparator(entry.end);
    entry.menu->insertAction(entry.end, action);
    entry.menu->menuAction()->setVisible(true);
    if (!action->actionGroup() && menu != Menu::Help)
        m_needScenario->addAction(action);
}

void Menus::update()
{
    if (m_needScenario->isEnabled() != m_session.document().isOpen())
        m_needScenario->setEnabled(m_session.document().isOpen());
}

} // namespace sandtable::ui
