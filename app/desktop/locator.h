#pragma once

#include "widgets/session/session.h"

#include <QLineEdit>

class QMenu;
class QMenuBar;
class QStandardItemModel;

namespace sandtable::ui {

/// The toolbar's search field: any part of a name leads to a definition, a file or a menu command.
class Locator : public QLineEdit
{
    Q_OBJECT

public:
    Locator(Session& session, const QMenuBar& menus);

    QSize sizeHint() const override { return {200, QLineEdit::sizeHint().height()}; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void search(const QString& query);
    void offer(const QIcon& icon, const QString& name, const QString& note, std::function<void()> go);
    void offerDefinitions();
    void offerLines();
    void offerCommands(const QMenu& menu);
    void leave();

    Session& m_session;
    const QMenuBar& m_menus;
    QAction* m_activate;
    QStandardItemModel* m_found;
    QCompleter* m_popup;
    /// What each row of the list does.
    std::vector<std::function<void()>> m_targets;
    QPointer<QWidget> m_lastFocus;
};

} // namespace sandtable::ui
