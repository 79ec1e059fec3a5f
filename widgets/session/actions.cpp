#include "widgets/session/actions.h"

#include "widgets/theme/theme.h"

namespace sandtable::ui {

QAction* makeAction(QObject& owner, const QString& icon, const QString& title, std::function<void()> slot)
{
    auto* action = new QAction(icon.isEmpty() ? QIcon() : theme::icon(icon), title, &owner);
    QObject::connect(action, &QAction::triggered, &owner, std::move(slot));
    return action;
}

QAction* addMenuCommand(Session& session, Menu menu, QObject& owner, const QString& title,
                        const QKeySequence& keys, std::function<void()> slot)
{
    QAction* action = makeAction(owner, {}, title, std::move(slot));
    action->setShortcut(keys);
    session.addMenuAction(menu, action);
    return action;
}

} // namespace sandtable::ui
