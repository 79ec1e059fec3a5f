#pragma once

#include "app/desktop/workspace.h"
#include "tests/window/support/window_fixture.h"
#include "widgets/session/debugger.h"
#include "widgets/text/text_pane.h"
#include "widgets/why/why_panel.h"

#include <QLabel>
#include <QMenu>
#include <QTest>

namespace sandtable::test {

/// Three trucks, of which the first runs low on fuel and never comes back to the road.
inline const QByteArray strayTruck = R"((settings (duration 90))
(point depot 50 200)
(route road 0 0  400 0)
(var fuel 100)
(sense low-fuel (< (fuel) 10))
(entity truck (count 3) (at 0 0) (speed 10) (set fuel (* (index) 30)) (run deliver) (run burn))
(plan deliver
  (when (low-fuel)
    (move-to depot)
    (set fuel 100))
  (move-along road)
  (say "arrived"))
(plan burn
  (while 1
    (wait 1)
    (add fuel -1)))
)";

/// The main window with a scenario open and its speed flat out, and ways to debug it as a user would.
class DebuggingFixture : public WindowFixture
{
public:
    explicit DebuggingFixture(const QByteArray& scenario = strayTruck)
    {
        openText(scenario);
        session().setSpeed(ui::Session::flatOut);
    }

    /// With nothing open.
    explicit DebuggingFixture(QSize size) : WindowFixture(size) { session().setSpeed(ui::Session::flatOut); }

    ui::Debugger& debugger() { return session().debugger(); }
    const debug::Frame& frame() { return *session().frame(); }
    ui::TextEditor& editor() { return window().workspace().editors().textPane().editor(); }

    /// Waits until the run has stopped and every question about it has been answered.
    void rest()
    {
        QCoreApplication::processEvents();
        const auto isAtRest = [this] {
            return window().runController().isSettled() && session().status() != ui::RunStatus::Running &&
                   !debugger().isBusy();
        };
        if (!QTest::qWaitFor(isAtRest, 120'000))
            qFatal("The debugger never came to rest");
    }

    void command(const char* keys)
    {
        press(QKeySequence(keys));
        rest();
    }

    void runTo(Tick tick)
    {
        debugger().go({.kind = ui::Motion::Kind::ToTick, .moment = {tick}});
        rest();
    }

    /// The first such text.
    language::Span spanOf(const QByteArray& part)
    {
        const auto begin = static_cast<std::uint32_t>(text().indexOf(part));
        return {language::FileId::Main, begin, begin + static_cast<std::uint32_t>(part.size())};
    }

    void putCaretAt(const QByteArray& part)
    {
        const language::Span span = spanOf(part);
        session().goToSource({span.file, span.begin, span.begin}, ui::Session::Focus::MovesToText);
    }

    void replace(const QByteArray& part, const std::string& with)
    {
        document().apply({{spanOf(part), with}}, {});
    }

    void clickGutter(const QByteArray& part)
    {
        QTest::mouseClick(editor().viewport(), Qt::LeftButton, {},
                          {8, editor().boxAt(editor().toPosition(spanOf(part).begin)).center().y()});
    }

    void select(const char* entity)
    {
        session().selectEntity(frame().find(entity)->id);
        rest();
    }

    QString selected() { return QString::fromStdString(session().selectedView()->name); }
    QString next() { return ui::toQString(frame().scenario->sources.text(frame().nextStatement)); }
    QString variable(std::size_t index)
    {
        return ui::toQString(session().selectedView()->variables[index].value);
    }

    /// The text of a label, or of the first label in a widget, with this name. Empty if it is hidden.
    QString label(const char* name)
    {
        QWidget* widget = window().findChild<QWidget*>(name);
        const QLabel* found =
            qobject_cast<QLabel*>(widget) ? static_cast<QLabel*>(widget) : widget->findChild<QLabel*>();
        return found->isVisible() ? found->text() : QString();
    }

    static QString linesOf(const QAbstractItemView& view)
    {
        QStringList lines;
        for (int row = 0; row < view.model()->rowCount(); ++row)
            lines.append(view.model()->index(row, 0).data().toString());
        return lines.join(u'\n');
    }

    QString why()
    {
        const ui::WhyPanel& shown = panel<ui::WhyPanel>();
        rest();
        return linesOf(*shown.findChild<ui::ExplanationView*>());
    }

    void clickWhyRow(const QString& start)
    {
        auto& view = *panel<ui::WhyPanel>().findChild<ui::ExplanationView*>();
        const QModelIndex row =
            view.model()->match(view.model()->index(0, 0), Qt::DisplayRole, start).value(0);
        view.scrollTo(row);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(row).center());
        rest();
    }

    /// Opens a submenu of Debug, so that it lists what it can offer, and takes the entry with this text.
    void choose(const QString& menu, const QString& entry)
    {
        Q_EMIT action(menu).menu()->aboutToShow();
        action(entry).trigger();
        rest();
    }
};

} // namespace sandtable::test

#define VERIFY_HOLDS(whole, part)                                                                            \
    do {                                                                                                     \
        const auto heldText = QString(whole);                                                                \
        QVERIFY2(heldText.contains(part), qPrintable(heldText));                                             \
    } while (false)
