#include "tests/screenshots/studio.h"

#include "widgets/manual/manual_window.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QMenuBar>

namespace sandtable::test {
namespace {

/// Some dialogs and menus block until they are answered, and some do not.
void openAndThen(const std::function<void()>& open, const std::function<void()>& answer)
{
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, answer);
    watch.start(10);
    open();
    watch.stop();
    answer();
}

/// Photographs the dialog that an action opens, if it opens one, and cancels it.
void shootDialog(Studio& studio, const QString& name, const std::function<void()>& open)
{
    const auto shoot = [&] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            studio.shoot("dialog-" + name, dialog);
            dialog->close();
        }
    };
    openAndThen(open, shoot);
    if (studio.session().isPicking())
        studio.session().finishPicking({});
    studio.rest();
}

/// Pictures are named by their place in the menus, which is the same in each language.
void tourMenu(Studio& studio, QMenu& menu, const QString& name)
{
    menu.popup({});
    studio.shoot("menu-" + name, &menu);
    menu.hide();
    for (qsizetype index = 0; index < menu.actions().size(); ++index) {
        QAction* action = menu.actions()[index];
        const QString place = name + u'-' + QString::number(index + 1);
        if (!action->isEnabled() || !action->isVisible())
            continue;
        if (action->menu())
            tourMenu(studio, *action->menu(), place);
        else if (action->text().contains(u'…') || action->menuRole() == QAction::AboutRole)
            shootDialog(studio, place, [action] { action->trigger(); });
    }
}

/// Photographs what a right click opens at each of some places in the window, unless it has been seen.
void tourContextMenus(Studio& studio, const QString& state)
{
    static QSet<QString> seen;
    const auto shoot = [&] {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            // With no display, a menu may close while it is photographed.
            menu->setAttribute(Qt::WA_DeleteOnClose, false);
            QString entries;
            for (const QAction* action : menu->actions())
                entries += action->text().left(5);
            if (!seen.contains(entries))
                studio.shoot(QString("context-%1-%2").arg(state).arg(seen.size()), menu);
            seen.insert(entries);
            menu->close();
        }
    };
    for (int y = 80; y < studio.window().height(); y += 45) {
        for (int x = 60; x < studio.window().width(); x += 150) {
            if (QWidget* widget = studio.window().childAt(x, y)) {
                const QPoint at = widget->mapFrom(&studio.window(), QPoint(x, y));
                QContextMenuEvent click(QContextMenuEvent::Mouse, at, widget->mapToGlobal(at));
                openAndThen([&] { QApplication::sendEvent(widget, &click); }, shoot);
            }
        }
    }
}

void tourPanels(Studio& studio, const QString& state)
{
    for (const ui::Dock* dock : studio.window().workspace().docks()) {
        studio.showPanel(dock->info().name);
        studio.shoot(state + u'-' + dock->info().name);
    }
}

void tourEditors(const PictureOptions& options)
{
    using enum language::DefinitionKind;
    Studio studio(options);
    studio.shoot("welcome");
    QList<language::DefinitionKind> wanted{Plan, Shady, Tree, Graph};
    for (const QString& example : QDir(":/examples").entryList({"*.sand"})) {
        ui::Document document;
        document.open(":/examples/" + example);
        for (const language::Node form : document.sources().forms()) {
            const auto key = ui::behaviourKey(form);
            if (!key || !wanted.removeOne(key->kind))
                continue;
            studio.openExample(QFileInfo(example).baseName());
            studio.runTo(20);
            studio.session().openDefinition(*key);
            studio.shoot("editor-" + ui::toQString(key->name));
            tourContextMenus(studio, ui::toQString(key->name));
        }
    }
    studio.openExample("navigate");
    studio.runTo(20);
    studio.showPanel("mocks");
    studio.shoot("editor-xml");
    tourContextMenus(studio, "xml");
    studio.showPanel("variables");
    studio.shoot("editor-xml-variables");
    tourContextMenus(studio, "variables");
    studio.press(QKeySequence::New);
    studio.rest();
    tourPanels(studio, "new");
}

void tourManual(Studio& studio)
{
    studio.putCaretAt("move-to");
    studio.press(Qt::Key_F1);
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* manual = qobject_cast<ui::ManualWindow*>(widget)) {
            studio.shoot("manual-entry", manual);
            for (const QString page : {"index", "tutorial", "language"}) {
                manual->open({page + ".md"});
                studio.shoot("manual-" + page, manual);
            }
            manual->close();
        }
    }
}

void tourPanelsAndMenus(const PictureOptions& options)
{
    Studio studio(options);
    studio.openExample("convoy");
    studio.runTo(230);
    studio.putCaretAt("move-along supply");
    studio.command("F9");
    studio.replace("(wait 5)", "(wait 8)");
    studio.shoot("edited-while-running");
    studio.command("Ctrl+R");
    studio.putCaretAt("depot)");
    studio.command("Shift+F12");
    tourPanels(studio, "panel");

    int number = 0;
    for (const QAction* action : studio.window().menuBar()->actions())
        tourMenu(studio, *action->menu(), QString::number(++number));
    shootDialog(studio, "unsaved", [&] { studio.window().files().close(); });

    studio.replace("(move-to depot)", "(move-to depto)");
    studio.showPanel("problems");
    studio.shoot("error");
    tourManual(studio);
}

} // namespace

void takeTour(const PictureOptions& options)
{
    tourEditors(options);
    tourPanelsAndMenus(options);
    tourMishaps(options);
}

} // namespace sandtable::test
