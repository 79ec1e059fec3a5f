#include "tests/screenshots/studio.h"

#include "tests/support/manual.h"
#include "widgets/breakpoints/breakpoints_panel.h"
#include "widgets/map/map_panel.h"
#include "widgets/map/map_view.h"
#include "widgets/mocks/mocks_panel.h"
#include "widgets/plan/plan_editor.h"
#include "widgets/plan/plan_view.h"
#include "widgets/testing/tests_panel.h"
#include "widgets/theme/controls.h"

#include <QApplication>
#include <QLineEdit>
#include <QTreeWidget>

namespace sandtable::test {
namespace {

void clickCard(Studio& studio, const QByteArray& start)
{
    ui::PlanView& view =
        dynamic_cast<ui::PlanEditor&>(*studio.window().workspace().editors().currentEditor()).view();
    const QRect box = view.cards()[view.cards().cardHolding(studio.spanOf(start))].box;
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                      box.topRight() + QPoint(-6, 6) - view.scrollOffset());
}

void takeOverview(const PictureOptions& options)
{
    Studio studio(options);
    studio.openExample("convoy");
    studio.command("Ctrl+3");
    studio.runTo(900);
    studio.debugger().seek({202});
    studio.rest();
    studio.command("Ctrl+J");
    studio.shoot("window");
}

/// docs/tutorial.md
void followFirstScenario(const PictureOptions& options)
{
    Studio studio(options);
    studio.command("Ctrl+N");

    ui::MapView& map = studio.panel<ui::MapPanel>().view();
    map.setFocus();
    studio.press(Qt::Key_P);
    QTest::mouseClick(&map, Qt::LeftButton, {}, map.viewport().toScreen(ui::Position{130, 130}).toPoint());
    studio.press(Qt::Key_Escape);
    studio.press(Qt::Key_F2);
    QWidget* dialog = QApplication::activeModalWidget();
    confirm(dialog != nullptr, "F2 asks for the point's name");
    dialog->activateWindow();
    confirm(QTest::qWaitFor([dialog] { return QApplication::activeWindow() == dialog; }, 120'000),
            "the dialog takes the keyboard");
    studio.type("well\n");
    studio.window().activateWindow();
    confirm(studio.text().contains("(point well "), "the point is called well");
    studio.rest();

    clickCard(studio, "(wait 2)");
    studio.type("when odometer > 150\nmove to well\nsay drinking\n");
    studio.press(Qt::Key_Escape);
    studio.runTo(200);
    studio.showPanel("triggers");
    studio.shoot("tutorial-not-armed");

    clickCard(studio, "(when ");
    for (int card = 0; card < 3; ++card)
        studio.command("Alt+Up");
    const QString shown = snippetsOf(sourcePath("docs/tutorial.md")).last().text;
    confirm(studio.text().endsWith(shown.mid(shown.indexOf("(plan ")).toUtf8()),
            "the tutorial ends with this plan:\n" + studio.text());
    studio.command("Shift+F5");
    studio.runTo(170);
    studio.command("Ctrl+J");
    studio.shoot("tutorial-why");
}

/// The tutorial of docs/debugging.md
void followEmptyTank(const PictureOptions& options)
{
    Studio studio(options);
    studio.openExample("convoy");
    studio.debugger().breakpoints().addEvent(debug::BreakpointKind::VariableChanges, "fuel");
    auto* table = studio.panel<ui::BreakpointsPanel>().findChild<QTreeWidget*>();
    const QModelIndex condition = table->model()->index(0, ui::BreakpointsPanel::Column::Condition);
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(condition).center());
    studio.type("(= (fuel) 0)\n");
    studio.rest();
    studio.command("F5");
    confirm(studio.frame().tick == 541 && studio.selected() == "truck-1",
            QString("truck-1 is dry on tick 541: it is tick %1").arg(studio.frame().tick));
    studio.showPanel("variables");
    studio.shoot("debugging-breakpoint");

    studio.command("Ctrl+J");
    studio.debugger().seek({202});
    studio.rest();
    Q_EMIT studio.debugger().plotWanted("fuel");
    studio.session().openDefinition({language::DefinitionKind::Plan, "deliver"});
    studio.shoot("debugging-why");

    const QList<Snippet> mends = snippetsOf(sourcePath("docs/debugging.md"));
    studio.replace("(sense low-fuel (< (fuel) 10))", mends.at(0).text.trimmed().toStdString());
    studio.replace("(set fuel (+ 7 (* (index) 9)))", mends.at(1).text.trimmed().toStdString());
    studio.putCaretAt("(sense low-fuel");
    studio.command("Ctrl+R");
    studio.command("F5");
    confirm(studio.session().status() == ui::RunStatus::Ended, "no mended truck hits the breakpoint");
    studio.showPanel("compare");
    studio.shoot("debugging-compare");
}

/// Runs the tests with coverage, and clicks the first failure.
void goToFailure(Studio& studio, const QString& seeds)
{
    auto& tests = studio.panel<ui::TestsPanel>();
    tests.findChild<ui::SegmentedControl*>()->button(1)->click();
    QTest::mouseClick(tests.findChild<QLineEdit*>(), Qt::LeftButton);
    studio.press(QKeySequence::SelectAll);
    studio.type(seeds + u'\n');
    confirm(QTest::qWaitFor([&] { return !tests.isRunning(); }, 120'000), "the tests end");
    auto& list = *tests.findChild<ui::RowView*>();
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualRect(list.model()->index(1, 0)).center());
    studio.rest();
    studio.rest();
}

/// docs/rare-bug.md, whose failure docs/testing.md shows too.
void followRareBug(const PictureOptions& options)
{
    Studio studio(options);
    studio.openFromManual("rare-bug.md", "courier.sand");
    studio.command("Ctrl+3");
    goToFailure(studio, "1..50");
    confirm(studio.frame().seed == 12 && studio.frame().tick == 1016, "the failure opens its run");
    studio.shoot("testing");
    studio.debugger().seek({986});
    studio.showPanel("timeline");
    studio.command("Ctrl+J");
    studio.shoot("rare-bug");
}

/// docs/debugging-a-tree.md
void followRecovery(const PictureOptions& options)
{
    Studio studio(options);
    studio.openExample("navigate");
    studio.command("Ctrl+1");
    studio.runTo(30);
    auto& mocks = *studio.panel<ui::MocksPanel>().findChild<ui::RowView*>();
    const QModelIndex row =
        mocks.model()->match(mocks.model()->index(0, 0), Qt::DisplayRole, "FollowPath").value(0);
    QTest::mouseClick(mocks.viewport(), Qt::LeftButton, {},
                      {mocks.viewport()->width() - 30, mocks.visualRect(row).center().y()});
    studio.rest();
    studio.runTo(95);
    confirm(studio.session().selectedView()->stack.back().since == 81, "the recovery begins on tick 81");
    studio.shoot("tree-mocks");

    studio.session().openDefinition({language::DefinitionKind::Tree, "GetFree"});
    studio.command("Ctrl+J");
    studio.shoot("tree-why");
}

} // namespace

void takeManualPictures(const PictureOptions& options)
{
    takeOverview(options);
    followFirstScenario(options);
    followEmptyTank(options);
    followRareBug(options);
    followRecovery(options);
}

} // namespace sandtable::test
