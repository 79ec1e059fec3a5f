#include "tests/screenshots/studio.h"

#include "widgets/manual/manual_window.h"

#include <QApplication>
#include <QMenuBar>

namespace sandtable::test {
namespace {

/// Photographs the dialog that an action opens, if it opens one, and cancels it.
void shootDialog(Studio& studio, const QString& name, const std::function<void()>& open)
{
    const auto shoot = [&] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            studio.shoot("dialog-" + name, dialog);
            dialog->close();
        }
    };
    // Some block until they are answered, and some do not.
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, shoot);
    watch.start(10);
    open();
    watch.stop();
    shoot();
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
        }
    }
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

} // namespace

void takeTour(const PictureOptions& options)
{
    tourEditors(options);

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

} // namespace sandtable::test
