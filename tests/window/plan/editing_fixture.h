#pragma once

#include "tests/window/support/window_fixture.h"
#include "widgets/palette/form_drag.h"
#include "widgets/plan/plan_editor.h"
#include "widgets/plan/plan_pointer.h"
#include "widgets/properties/properties_panel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QTest>

namespace sandtable::test {

/// The main window, with ways to point at cards and fields as a user would.
class EditingFixture : public WindowFixture
{
public:
    explicit EditingFixture(QSize size = {1600, 1000}) : WindowFixture(size)
    {
        QObject::connect(&session(), &ui::Session::messageShown, &session(),
                         [this](const QString& text) { message = text; });
    }

    /// The last that was shown beside the clock.
    QString message;

    void openPlan(const QByteArray& text, const char* name = "p")
    {
        openText(text);
        session().openDefinition({language::DefinitionKind::Plan, name});
        settle();
    }

    /// Chooses from the Insert menu, whose words other menus have too.
    void insert(const QString& kind)
    {
        for (const QMenu* menu : window().findChildren<QMenu*>()) {
            for (QAction* action : menu->title() == u"&Insert" ? menu->actions() : QList<QAction*>()) {
                if (action->text().remove(u'&') == kind)
                    return action->trigger();
            }
        }
        qFatal("The Insert menu has no %s", qPrintable(kind));
    }

    ui::PlanView& view() { return dynamic_cast<ui::PlanEditor&>(*ui::shownEditor(session())).view(); }

    /// The first span of the main file that reads so.
    language::Span find(const QByteArray& part)
    {
        const qsizetype at = text().indexOf(part);
        if (at < 0)
            qFatal("The text has no %s:\n%s", part.constData(), text().constData());
        return {language::FileId::Main, static_cast<std::uint32_t>(at),
                static_cast<std::uint32_t>(at + part.size())};
    }

    int card(const QByteArray& start) { return view().cards().cardHolding(find(start)); }
    QRect box(const QByteArray& start)
    {
        return view().cards()[card(start)].box.translated(-view().scrollOffset());
    }
    /// A spot on a card where there is nothing to click.
    QPoint grip(const QByteArray& start) { return box(start).topRight() + QPoint(-6, 6); }
    QPoint chip(const QByteArray& start, std::size_t phrase)
    {
        return view().cards().partsOf(card(start)).phraseBoxes.at(phrase).center() - view().scrollOffset();
    }

    void click(QPoint at, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(view().viewport(), Qt::LeftButton, modifiers, at);
    }

    /// Leaves the button down.
    static void dragTo(QWidget& widget, QPoint from, QPoint to)
    {
        QTest::mousePress(&widget, Qt::LeftButton, {}, from);
        for (const QPoint at : {(from + to) / 2, to}) {
            QMouseEvent move(QEvent::MouseMove, at, widget.mapToGlobal(at), Qt::NoButton, Qt::LeftButton, {});
            QApplication::sendEvent(&widget, &move);
        }
    }

    /// The events of a drag from outside. Returns whether the widget said that it would take the drop.
    static bool dragIn(QWidget& widget, QPoint at, const std::string& text, bool drops = true)
    {
        const std::unique_ptr<QMimeData> data(ui::formMimeData(text));
        QDragEnterEvent enter(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDragMoveEvent move(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, data.get(), Qt::NoButton, {});
        QApplication::sendEvent(&widget, &enter);
        QApplication::sendEvent(&widget, &move);
        if (drops)
            QApplication::sendEvent(&widget, &drop);
        return move.isAccepted();
    }

    /// The visible controls under a widget that have this accessible name, from the top.
    template <class Control>
    static QList<Control*> controls(const QWidget& under, const QString& name)
    {
        QApplication::processEvents();
        QList<Control*> found = under.findChildren<Control*>();
        found.removeIf(
            [&](const Control* each) { return !each->isVisible() || each->accessibleName() != name; });
        if (found.empty())
            qFatal("No control is called %s", qPrintable(name));
        return found;
    }

    template <class Control = ui::ValueField>
    Control& property(const QString& name, int index = 0)
    {
        const QList<Control*> found = controls<Control>(panel<ui::PropertiesPanel>(), name);
        return *found.at(index < 0 ? found.size() + index : index);
    }

    /// Clicks a field of Properties, and types over what it holds.
    void fill(const QString& name, const QString& typed, int index = 0)
    {
        ui::ValueField& field = property(name, index);
        QTest::mouseClick(&field, Qt::LeftButton, {}, {6, 10});
        press(QKeySequence::SelectAll);
        press(Qt::Key_Backspace);
        type(typed + u'\n');
    }

    void clickProperty(const QString& name, int index = 0)
    {
        auto& button = property<QAbstractButton>(name, index);
        QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
    }
};

} // namespace sandtable::test
