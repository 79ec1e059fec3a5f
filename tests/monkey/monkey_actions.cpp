#include "tests/monkey/monkey.h"

#include "tests/support/command.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>

namespace sandtable::test {
namespace {

using MenuWay = QList<QPointer<QAction>>;

/// None has a slash, so no edit can name a file in another folder.
const QStringList typedWords{"1",  "0",      "7",   "-3",       "2.5",     "1e308", " ", " ",
                             "x",  "root",   "(",   ")",        "\"",      ";",     "é", "<b>",
                             "%1", "(tick)", "*0*", "(wait 1)", "(say 1)", "10 20", "mo"};

const std::vector<std::string> droppedForms{"(wait 1)",
                                            "(move-to 30 40)",
                                            "(say \"é\")",
                                            "(when (> (tick) 3)\n  (wait 1))",
                                            "(if 1 (wait 1))",
                                            "(sequence)",
                                            "(check 1)",
                                            "(inverter (wait 1))",
                                            "(1 1 (wander))",
                                            "(step extra (wait 1))",
                                            "(node extra \"\")",
                                            "(random)",
                                            "(entity extra (at 5 5))",
                                            "(broken",
                                            ""};

/// Each takes away, or changes, what may be being dragged.
const QStringList keysWithinADrag{"Esc",    "Del",    "Ctrl+X",   "Ctrl+Z",   "Ctrl+Z", "Ctrl+Shift+Z",
                                  "Space",  "F5",     "Shift+F5", "Shift+F8", "Ctrl+W", "Ctrl+Tab",
                                  "Ctrl+2", "Ctrl+N", "Alt+0",    "R"};

QList<QKeyCombination> commonKeys()
{
    QList<QKeyCombination> keys;
    for (const QKeySequence& each : QKeySequence::listFromString(
             "Return; Return; Esc; Tab; Shift+Backtab; Del; Backspace; Space; F2; Ins; Up; Down; Down; Left; "
             "Right; Home; End; PgUp; PgDown; Shift+Down; Shift+Up; Shift+Right; Ctrl+Up; Ctrl+Down; Alt+Up; "
             "Alt+Down; Alt+Left; Alt+Right; Ctrl+A; Ctrl+C; Ctrl+X; Ctrl+V; Ctrl+D; Ctrl+Z; Ctrl+Shift+Z; "
             "Ctrl+Space; Ctrl+Return"))
        keys << each[0];
    return keys;
}

/// The ways from a menu or menu bar to each of its items.
void gatherWays(const QWidget& holder, const MenuWay& way, QList<MenuWay>& ways)
{
    for (QAction* action : holder.actions()) {
        if (action->menu() && !action->menu()->isEmpty() && action->isVisible())
            gatherWays(*action->menu(), way + MenuWay{action}, ways);
        else if (!action->isSeparator() && action->isVisible())
            ways << way + MenuWay{action};
    }
}

QString titleOf(const QAction& action)
{
    return action.text().section('\t', 0, 0).remove('&');
}

/// With its nearest ancestor of ours.
QString nameOf(const QWidget* widget)
{
    if (!widget)
        return "nothing";
    QString name = widget->metaObject()->className();
    if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
        name += " '" + button->text() + "'";
    for (; widget && !name.contains("sandtable"); widget = widget->parentWidget()) {
        if (const QString holder = widget->metaObject()->className(); holder.startsWith("sandtable"))
            name += " in " + holder;
    }
    return name.remove("sandtable::ui::");
}

QList<QWidget*> usableWidgets(const QWidget& within)
{
    QList<QWidget*> widgets = within.findChildren<QWidget*>();
    widgets.removeIf([](const QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->visibleRegion().isEmpty();
    });
    return widgets;
}

} // namespace

QPoint Monkey::pointIn(const QRect& box)
{
    return box.topLeft() + QPoint{below(std::max(box.width(), 1)), below(std::max(box.height(), 1))};
}

bool Monkey::isCrowd(const QString& title) const
{
    return m_enclosure.crowds().contains(title, Qt::CaseInsensitive);
}

void Monkey::actInWindow()
{
    const auto press = [this](const char* keys) {
        note(QString("press ") + keys);
        m_hands.press(QKeySequence(keys)[0]);
    };
    if (oneIn(document().isOpen() ? 400 : 4))
        return openScenario();
    // Most of the window has little to show unless the text is sound and a world runs.
    if (!document().scenario()->program && oneIn(document().undoStack().canUndo() ? 3 : 20))
        return document().undoStack().canUndo() ? press("Ctrl+Z") : openScenario();
    if (m_window->session().status() != ui::RunStatus::Running && oneIn(30))
        return press("F5");
    if (oneIn(500))
        return disturbFile();
    if (oneIn(1000)) {
        note("resize the window");
        return m_window->resize(700 + below(700), 450 + below(400));
    }
    const int roll = below(100);
    roll < 55 ? useMouse(*m_window) : roll < 88 ? useKeys() : useMenu();
}

void Monkey::actInPopup(QWidget& popup)
{
    const auto* menu = qobject_cast<QMenu*>(&popup);
    if (QAction* item = menu && !menu->isEmpty() && !oneIn(8) ? anyOf(menu->actions()) : nullptr;
        item && !isCrowd(titleOf(*item))) {
        note("choose " + titleOf(*item));
        return clickItem(&popup, {item});
    }
    if (!menu && !oneIn(4))
        return oneIn(2) ? useMouse(popup) : useKeys();
    note("dismiss " + nameOf(&popup));
    m_hands.press(Qt::Key_Escape);
}

void Monkey::actInDialog(QWidget& dialog)
{
    if (auto* files = qobject_cast<QFileDialog*>(&dialog))
        return chooseFile(*files);
    QList<QWidget*> buttons = usableWidgets(dialog);
    buttons.removeIf([](const QWidget* widget) { return !widget->inherits("QPushButton"); });
    if (buttons.isEmpty() || (!dialog.inherits("QMessageBox") && !oneIn(3)))
        return oneIn(3) ? useMouse(dialog) : useKeys();
    QWidget* button = anyOf(buttons);
    note("answer " + nameOf(button) + " to " + dialog.windowTitle());
    m_hands.click(*button, button->rect().center());
}

/// Nothing in a file dialog is clicked at random, since that could lead to any folder.
void Monkey::chooseFile(QFileDialog& dialog)
{
    const QStringList files = QDir(m_enclosure.path({})).entryList(QDir::Files);
    const QStringList recordings = files.filter(".sandrec");
    QString name = !recordings.isEmpty() && oneIn(3) ? anyOf(recordings) : anyOf(files);
    if (dialog.acceptMode() == QFileDialog::AcceptSave)
        name = QString("copie é %1").arg(below(4)) + (oneIn(8) ? ".png" : "");
    if (oneIn(4) || isCrowd(QFileInfo(name).baseName())) {
        note("cancel " + dialog.windowTitle());
        return m_hands.press(Qt::Key_Escape);
    }
    note(dialog.windowTitle() + ": " + name);
    auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
    dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
    field->setText(m_enclosure.path(name));
    field->setFocus();
    m_hands.press(Qt::Key_Return);
}

void Monkey::useMouse(QWidget& within)
{
    // By turns each widget has the same chance, and each pixel.
    QWidget* widget = &within;
    if (const QList<QWidget*> widgets = oneIn(2) ? usableWidgets(within) : QList<QWidget*>();
        !widgets.isEmpty())
        widget = anyOf(widgets);
    QPoint point = pointIn(widget->visibleRegion().boundingRect());
    if (QWidget* child = widget->childAt(point))
        point = child->mapFrom(std::exchange(widget, child), point);
    if (const auto* button = qobject_cast<QAbstractButton*>(widget); button && isCrowd(button->text()))
        return;
    // Rows gather at the top of a list.
    if (const auto* view = qobject_cast<QAbstractItemView*>(widget->parentWidget())) {
        while (point.y() > 8 && !view->indexAt(point).isValid() && !oneIn(5))
            point.ry() /= 2;
    }

    const auto modifiers =
        anyOf(std::array<Qt::KeyboardModifiers, 8>{Qt::ShiftModifier, Qt::ControlModifier});
    const auto say = [&](const QString& verb) {
        note(QString("%1 %2 at %3, %4").arg(verb, nameOf(widget)).arg(point.x()).arg(point.y()) +
             (modifiers ? " with " + QKeySequence(modifiers.toInt()).toString() : ""));
    };
    if (const int roll = below(100); roll < 48) {
        say("click");
        m_hands.click(*widget, point, Qt::LeftButton, modifiers);
    } else if (roll < 60) {
        say("double-click");
        m_hands.doubleClick(*widget, point);
    } else if (roll < 70) {
        say("right-click");
        m_hands.click(*widget, point, Qt::RightButton);
    } else if (roll < 84) {
        const QKeySequence midway(oneIn(3) ? anyOf(keysWithinADrag) : QString());
        say(midway.isEmpty() ? "drag from" : "drag, pressing " + midway.toString() + " midway, from");
        m_hands.drag(*widget, point, pointIn(widget->rect().adjusted(-30, -30, 30, 30)), modifiers, midway);
    } else if (roll < 89) {
        say("scroll");
        m_hands.scroll(*widget, point, below(7) - 3, modifiers);
    } else if (roll < 94) {
        say("hover over");
        m_hands.hover(*widget, point);
    } else {
        const std::string form = anyOf(droppedForms);
        say("drop " + QString::fromStdString(form).simplified() + " on");
        m_hands.drop(*widget, point, form);
    }
}

void Monkey::useKeys()
{
    static const QList<QKeyCombination> keys = commonKeys();
    const QString target = nameOf(QApplication::focusWidget());
    if (oneIn(4)) {
        const QString word = anyOf(typedWords);
        note("type " + word + " into " + target);
        return m_hands.type(word);
    }
    const QKeyCombination key = anyOf(keys);
    note("press " + QKeySequence(key).toString() + " in " + target);
    m_hands.press(key);
}

void Monkey::useMenu()
{
    QList<MenuWay> ways;
    gatherWays(*m_window->menuBar(), {}, ways);
    // What replaces the scenario is the costliest, and ends all that was going on.
    const QAction* fileMenu = m_window->menuBar()->actions().front();
    MenuWay way = anyOf(ways);
    for (int tries = 0; tries < 2 && way.front() == fileMenu; ++tries)
        way = anyOf(ways);
    if (way.front() == fileMenu && oneIn(2))
        way = {way.front()}; // Its first level is then chosen from evenly.
    const QString title = titleOf(*way.back());
    if (isCrowd(title))
        return;
    m_tally.menuItems[title] += way.back()->isEnabled();
    if (const QKeySequence keys = way.back()->shortcut(); !keys.isEmpty() && !oneIn(4)) {
        note("press " + keys.toString() + " for " + title);
        return m_hands.press(keys[0]);
    }
    note("choose " + title + " from the menu bar");
    clickItem(m_window->menuBar(), way);
}

void Monkey::clickItem(QWidget* holder, MenuWay way)
{
    QAction* action = way.takeFirst();
    if (!action || !holder || !holder->isVisible())
        return;
    const auto* menu = qobject_cast<QMenu*>(holder);
    const QRect box =
        menu ? menu->actionGeometry(action) : static_cast<QMenuBar*>(holder)->actionGeometry(action);
    m_hands.click(*holder, box.center());
    if (!way.isEmpty())
        m_hands.then([this, submenu = QPointer(action->menu()), way] { clickItem(submenu, way); });
}

void Monkey::openScenario()
{
    const QString path = anyOf(m_enclosure.scenarios());
    note("open " + QFileInfo(path).fileName());
    m_enclosure.restock();
    if (QByteArray bytes = readBytes(path); oneIn(6))
        m_enclosure.write(path, "\xEF\xBB\xBF" + bytes.replace("\n", "\r\n"));
    m_hands.then([this, path] { m_window->files().open(path); });
}

void Monkey::disturbFile()
{
    const QString path = document().path(anyOf(document().sources().files())->id());
    if (!m_enclosure.holds(path))
        return;
    const bool deletes = oneIn(2);
    note((deletes ? "delete " : "rewrite ") + QFileInfo(path).fileName() + " from outside");
    if (deletes)
        QFile::remove(path);
    else
        m_enclosure.write(path, "; from outside\n" + readBytes(path));
}

} // namespace sandtable::test
