#include "app/desktop/launch.h"
#include "tests/support/suite.h"
#include "tests/window/debugger/debugging_fixture.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/problem_bar.h"
#include "widgets/mocks/mocks_panel.h"
#include "widgets/outline/outline_panel.h"
#include "widgets/properties/editing.h"
#include "widgets/session/definition_editor.h"
#include "widgets/variables/variables_panel.h"

#include <QApplication>
#include <QComboBox>
#include <QCommandLineParser>
#include <QContextMenuEvent>
#include <QLineEdit>

using namespace sandtable;

namespace {

/// Sets mocks with the mouse and the keyboard.
class MockingFixture : public test::DebuggingFixture
{
public:
    void openTree(const QByteArray& nodes, const QByteArray& more = {})
    {
        open(write("tree.xml", "<root BTCPP_format='4'>\n<BehaviorTree ID='Main'>\n" + nodes +
                                   "\n</BehaviorTree>" + more + "</root>\n"));
        rest();
    }

    template <class Type>
    ui::RowView& list()
    {
        auto& view = *panel<Type>().template findChild<ui::RowView*>();
        rest();
        return view;
    }

    QString mocks() { return linesOf(list<ui::MocksPanel>()); }
    QString variables() { return linesOf(list<ui::VariablesPanel>()); }

    /// On the row's name, or on what stands at its right.
    static void clickRow(ui::RowView& view, const QString& start, bool atRight = false)
    {
        const QModelIndex row =
            view.model()->match(view.model()->index(0, 0), Qt::DisplayRole, start).value(0);
        if (!row.isValid())
            qFatal("No row starts with %s", qPrintable(start));
        view.scrollTo(row);
        const QRect box = view.visualRect(row);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          {atRight ? box.right() - 30 : 60, box.center().y()});
    }

    void flip(const QString& leaf)
    {
        clickRow(list<ui::MocksPanel>(), leaf + ',', true);
        rest();
    }

    template <class Editor>
    Editor& field(const QString& label)
    {
        QCoreApplication::processEvents();
        for (Editor* editor : window().findChild<ui::MocksPanel*>()->findChildren<Editor*>()) {
            if (editor->isVisible() && editor->accessibleName() == label)
                return *editor;
        }
        qFatal("There is no field %s", qPrintable(label));
    }

    void set(const QString& row, const QString& label, const QString& value)
    {
        clickRow(list<ui::MocksPanel>(), row);
        QTest::mouseClick(&field<QLineEdit>(label), Qt::LeftButton);
        press(QKeySequence::SelectAll);
        type(value + '\n');
        rest();
    }

    QStringList running()
    {
        QStringList names;
        for (const debug::GraphNodeView& node : session().selectedView()->graphs.at(0).nodes) {
            if (node.state == debug::NodeState::Running)
                names << ui::toQString(node.name);
        }
        return names;
    }

    /// Presses F8 until that node runs.
    bool stepUntil(const QString& node)
    {
        for (int ticks = 0; ticks < 100 && session().status() != ui::RunStatus::Ended; ++ticks) {
            command("F8");
            if (running().contains(node))
                return true;
        }
        return false;
    }
};

} // namespace

/// Running and debugging BehaviorTree.CPP files in the window.
class MocksTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aFailureInNav2sTreeIsFollowedBackToItsCause();
    void theExampleRecoversAndSaysWhy();
    void aFlipIsRecordedAndTheRunGoesOn();
    void theSetupIsKeptAndSavedApartFromTheXml();
    void whatStopsARunIsMendedInThePanel();
    void aBreakpointStopsAtANodeOfASubtree();
    void theCommandLineSetsMocks();
    void aTreeThatEndsAtOnceIsOfferedDurations();
    void nav2sSelectorsGetNoDuration();
    void theDiagramGoesWithTheRunAfterAMockIsSet();
    void errorsLeadToThePanelAndQuoteScriptsAsMeant();
    void anEntryThatTheRobotWritesLeadsToThePanel();
    void anEntryMayBeNamedLikeItsWarning();
    void aStopLeavesWhatIsBeingTyped();
    void aBreakpointStopsWhereAnEntryChanges();
    void aRobotIsBusyWithoutATask();
    void aTreeOpensByDropAndAsARecentFile();
};

void MocksTest::aFailureInNav2sTreeIsFollowedBackToItsCause()
{
    const QString path =
        test::sourcePath("../shared/data/trees/nav2/navigate_to_pose_w_replanning_and_recovery.xml");
    if (!QFile::exists(path))
        QSKIP("Nav2's trees are not here");
    MockingFixture app;
    app.open(path);
    app.set("FollowPath,", "Seconds", "0.3");
    app.set("Spin,", "Seconds", "0.3");
    app.flip("GoalUpdated");
    app.command("F8");
    QVERIFY(app.running().contains("FollowPath"));

    app.flip("FollowPath");
    QVERIFY(app.stepUntil("Spin"));
    const Tick began = app.frame().tick;
    QVERIFY(app.running().contains("RoundRobin \"RecoveryActions\""));
    app.command("F8");
    app.command("Shift+F8");
    QCOMPARE(app.frame().tick, began);
    app.command("Ctrl+J");
    const QString answer = app.why().section('\n', 0, 0);
    VERIFY_HOLDS(answer, QString("Spin is running because FollowPath failed. FollowPath failed on tick %1. "
                                 "Its mock gives failure after 0.3 s.")
                             .arg(began));
    VERIFY_HOLDS(answer, "RecoveryNode \"FollowPath\" had no retry left of its 1.");
    VERIFY_HOLDS(answer, "So RecoveryNode \"NavigateRecovery\" runs its recovery, 2 of 6.");
    app.command("Shift+F8");
    VERIFY_HOLDS(app.why(), "FollowPath is running again, since it failed.");
    app.putCaretAt("<Spin");
    app.command("Ctrl+Shift+J");
    VERIFY_HOLDS(app.why(), "comes to it only if PipelineSequence \"NavigateWithReplanning\" fails");
    QVERIFY(!app.document().isModified());
}

void MocksTest::theExampleRecoversAndSaysWhy()
{
    MockingFixture app;
    app.openExample("navigate");
    app.rest();
    QVERIFY(app.window().findChild<ui::MocksPanel*>()->isVisible());
    app.runTo(75);
    app.flip("FollowPath");
    QVERIFY(app.stepUntil("Spin"));
    app.command("F8");
    app.command("Shift+F8");
    app.command("Ctrl+J");
    VERIFY_HOLDS(app.why(), "Spin is running because FollowPath failed. FollowPath failed on tick 81.");
    VERIFY_HOLDS(app.why(), "Its _skipIf=\"failures < 2\" was true, with failures = 1.");
    VERIFY_HOLDS(app.variables(), "failures = 1, FollowPath, tick 81");
    app.clickRow(app.list<ui::VariablesPanel>(), "failures");
    VERIFY_HOLDS(app.variables(), "\n1, FollowPath, tick 81\n0, first value\n");
    app.command("Shift+F8");
    VERIFY_HOLDS(app.variables(), "failures = 0, first value");
}

void MocksTest::aFlipIsRecordedAndTheRunGoesOn()
{
    MockingFixture app;
    app.openTree("<ReactiveSequence><Condition ID='IsSafe'/><Drive/></ReactiveSequence>");
    app.set("Drive,", "Results", "run");
    ui::RowView& list = app.list<ui::MocksPanel>();
    app.session().setSpeed(1);
    app.press(Qt::Key_F5);
    QTRY_VERIFY(app.frame().tick >= 2);
    app.clickRow(list, "IsSafe,", true);
    app.rest();
    QVERIFY(app.session().status() == ui::RunStatus::Ended);
    QCOMPARE(app.label("stale"), "");
    const Tick end = app.frame().tick;
    QCOMPARE(app.frame().history->inputs.at(0).tick, end - 1);

    app.debugger().seek({1});
    app.rest();
    VERIFY_HOLDS(app.why(), "It has the default mock");
    app.session().setSpeed(ui::Session::flatOut);
    app.command("F5");
    QCOMPARE(app.frame().tick, end);
    VERIFY_HOLDS(app.why(), QString("IsSafe failed on tick %1. Its mock gives failure.").arg(end));
}

void MocksTest::theSetupIsKeptAndSavedApartFromTheXml()
{
    MockingFixture app;
    app.openTree("<Sequence><Look at='{seen}'/><Drive/></Sequence>");
    const QByteArray original = app.read("tree.xml");
    app.command("F5");
    VERIFY_HOLDS(app.why(), "Main succeeded on tick 1.");
    app.flip("Drive");
    app.set("Look,", "at", "a door");
    app.set("Look,", "Seconds", "soon");
    QCOMPARE(app.label("mockName"), "Look");
    QCOMPARE(app.label("mockHelp"), "Expected a number of seconds, such as 2.5.");
    QVERIFY(app.window().files().save());
    QVERIFY(app.window().files().close());
    QCOMPARE(QDir(app.path("")).entryList({"tree*"}), QStringList{"tree.xml"});
    QCOMPARE(app.read("tree.xml"), original);

    app.open(app.path("tree.xml"));
    const QString mocks = app.mocks();
    VERIFY_HOLDS(mocks, "Look, Success, at = \"a door\"\nDrive, Failure");
    app.chooseFile(app.path("mine.sand"));
    app.action("Mocks as a Scenario").trigger();
    app.open(app.path("mine.sand"));
    QCOMPARE(app.mocks(), mocks);
    app.command("F5");
    VERIFY_HOLDS(app.why(), "Main failed on tick 1. Drive failed");
}

void MocksTest::whatStopsARunIsMendedInThePanel()
{
    MockingFixture app;
    app.openTree("<Patiently><ScriptCondition code='level &lt; LIMIT'/></Patiently>",
                 "<BehaviorTree ID='Other'><A/></BehaviorTree>");
    app.command("F5");
    QTest::keyClick(&app.field<QComboBox>("Main tree"), Qt::Key_M);
    app.command("F5");
    QVERIFY(app.window().findChild<ui::MocksPanel*>()->isVisible());
    VERIFY_HOLDS(app.mocks(), "Needed to run\nPatiently, Unknown node");
    QTest::keyClicks(&app.field<QComboBox>("Runs as"), "D");
    VERIFY_HOLDS(app.mocks(), "Patiently, Needs delay_msec");
    app.set("Patiently", "delay_msec", "200");
    VERIFY_HOLDS(app.mocks(), "Needed to run\nlevel, No value\nLIMIT, No value");
    app.set("LIMIT", "Value", "5");
    QCOMPARE(app.label("mockName"), "level");
    app.set("level", "First value", "7");
    QVERIFY(!app.mocks().contains("Needed"));
    app.command("F5");
    VERIFY_HOLDS(app.why(), "Main failed on tick 3. ScriptCondition failed on tick 3. Its code=\"level < "
                            "LIMIT\" was false, with level = 7.");
}

void MocksTest::aBreakpointStopsAtANodeOfASubtree()
{
    MockingFixture app;
    app.openTree("<Sequence><Sleep msec='200'/><SubTree ID='Sub'/></Sequence>",
                 "<BehaviorTree ID='Sub'>\n  <Grab/>\n</BehaviorTree>");
    app.putCaretAt("  <Grab");
    app.command("F9");
    app.command("F5");
    QCOMPARE(app.next(), "<Grab/>");
    QCOMPARE(app.frame().tick, 3);
    QCOMPARE(app.running(), (QStringList{"Sequence", "Sub", "Grab"}));
}

void MocksTest::theCommandLineSetsMocks()
{
    MockingFixture app;
    app.openTree("<Drive/>");
    const auto launch = [](const QStringList& arguments) {
        QCommandLineParser parser;
        ui::Launch::addOptions(parser);
        parser.parse(QStringList{"sandtable"} + arguments);
        return ui::Launch::read(parser);
    };
    QCOMPARE(std::get<QString>(launch({"a.sand", "--tree=Main"})), "Expected an XML file with --tree.");
    QCOMPARE(std::get<QString>(launch({"a.xml", "--mock=Drive=soon"})),
             "Expected LEAF=RESULT,... after --mock.");
    std::get<ui::Launch>(launch({app.path("tree.xml"), "--mock", "Drive=running,failure"}))
        .carryOut(app.window());
    VERIFY_HOLDS(app.mocks(), "Drive, Failure, running failure");
    app.open(app.path("tree.xml"));
    VERIFY_HOLDS(app.mocks(), "Drive, Success, default");
}

void MocksTest::aTreeThatEndsAtOnceIsOfferedDurations()
{
    MockingFixture app;
    app.openTree("<ReactiveSequence><IsSafe/><Sequence><Condition ID='IsOn'/><Drive/><Dock/></Sequence>"
                 "</ReactiveSequence>");
    QCOMPARE(app.label("durations"), "");
    app.command("F5");
    QCOMPARE(app.label("durations"), "It ended on tick 1: every mock answers at once.");
    app.click("Give actions 3 s and run");
    app.rest();
    VERIFY_HOLDS(app.mocks(), "IsSafe, Success, default\nDrive, Success, 3 s\nDock, Success, 3 s");
    VERIFY_HOLDS(app.mocks(), "IsOn, Success, default");
    QCOMPARE(app.frame().tick, 61);
    QCOMPARE(app.label("durations"), "");
    app.command("Ctrl+Z");
    QVERIFY(!app.mocks().contains("3 s"));
}

void MocksTest::nav2sSelectorsGetNoDuration()
{
    MockingFixture app;
    app.openTree("<PipelineSequence><PlannerSelector/><ClearEntireCostmap/><FollowPath/></PipelineSequence>");
    app.command("F5");
    app.click("Give actions 3 s and run");
    app.rest();
    VERIFY_HOLDS(app.mocks(), "PlannerSelector, Success, default\nClearEntireCostmap, Success, default\n"
                              "FollowPath, Success, 3 s");
}

void MocksTest::theDiagramGoesWithTheRunAfterAMockIsSet()
{
    MockingFixture app;
    app.openTree("<Sequence>" + QByteArray("<AlwaysSuccess/>").repeated(90) + "<Drive/></Sequence>");
    app.session().openDefinition({language::DefinitionKind::Tree, "Main"});
    app.set("Drive,", "Seconds", "3");
    const ui::Canvas& canvas = *ui::shownEditor(app.session())->findChild<ui::Canvas*>();
    const auto showsDrive = [&] {
        return canvas.visibleArea().contains(canvas.diagram()->items().back().box);
    };
    QVERIFY(!showsDrive());
    app.command("F8");
    QVERIFY(showsDrive());
    app.flip("Drive");
    QVERIFY(showsDrive());
}

void MocksTest::errorsLeadToThePanelAndQuoteScriptsAsMeant()
{
    MockingFixture app;
    app.openTree("<Patiently><Drive/></Patiently>");
    const QString problem = ui::toQString(app.document().scenario()->diagnostics.back().message);
    VERIFY_HOLDS(problem, "the Mocks panel");
    QVERIFY(!problem.contains("--"));

    app.openTree("<ScriptCondition code='level &lt; 2'/>");
    app.command("F5");
    VERIFY_HOLDS(app.why(), "level < 2");
    VERIFY_HOLDS(app.why(), "the Mocks panel");
    QVERIFY(!app.why().contains("--"));
    QCOMPARE(app.label("mockName"), "level");
    QCOMPARE(app.label("durations"), "");
}

void MocksTest::anEntryThatTheRobotWritesLeadsToThePanel()
{
    MockingFixture app;
    app.openTree("<Sequence><Look/><ComputePathToPose goal='{goal}' path='{path}'/></Sequence>");
    app.session().openDefinition({language::DefinitionKind::Tree, "Main"});
    const auto& bar = *ui::shownEditor(app.session())->findChild<ui::ProblemBar*>();
    const auto& panel = *app.window().findChild<ui::MocksPanel*>();
    QCOMPARE(app.document().scenario()->diagnostics.size(), 1U);
    QVERIFY(!bar.isVisible());

    app.session().showPanel("map");
    app.session().setCursor(app.spanOf("<ComputePathToPose"));
    app.rest();
    QVERIFY(bar.isVisible() && !panel.isVisible());
    app.click("Give it a value");
    app.rest();
    QVERIFY(panel.isVisible());
    QCOMPARE(app.label("mockName"), "goal");

    app.clickRow(app.list<ui::MocksPanel>(), "Look,");
    app.session().showPanel("map");
    app.command("F4");
    QCOMPARE(app.label("mockName"), "goal");
    app.set("goal", "First value", "dock");
    QVERIFY(app.document().scenario()->diagnostics.empty() && !bar.isVisible());
}

void MocksTest::anEntryMayBeNamedLikeItsWarning()
{
    MockingFixture app;
    app.openTree("<ComputePathToPose goal='{a is read but never written; b}' path='{path}'/>");
    app.command("F4");
    QCOMPARE(app.label("mockName"), "a is read but never written; b");
}

void MocksTest::aStopLeavesWhatIsBeingTyped()
{
    MockingFixture app;
    app.openTree("<Sequence><Look/><Walk/><Sit/></Sequence>");
    app.command("F11");
    app.clickRow(app.list<ui::MocksPanel>(), "Sit,");
    QTest::mouseClick(&app.field<QLineEdit>("Seconds"), Qt::LeftButton);
    app.type("12");
    app.command("F11");
    app.type("5\n");
    app.rest();
    VERIFY_HOLDS(app.mocks(), "Sit, Success, 125 s");
}

void MocksTest::aBreakpointStopsWhereAnEntryChanges()
{
    MockingFixture app;
    app.openTree("<Sequence><Script code='n := 3.2'/><Sleep msec='300'/><Script code='n = 3.2'/>"
                 "<Sleep msec='300'/><Script code='n *= 3'/><Sleep msec='300'/></Sequence>");
    ui::RowView& list = app.list<ui::VariablesPanel>();
    app.clickRow(list, "n =");
    QTimer::singleShot(0, [] { QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_B); });
    QContextMenuEvent menu(QContextMenuEvent::Mouse, list.visualRect(list.currentIndex()).center(), {});
    QApplication::sendEvent(list.viewport(), &menu);
    app.command("F5");
    QCOMPARE(app.frame().tick, 1);
    QCOMPARE(app.session().cursor(), app.spanOf("<Script code='n := 3.2'/>"));
    app.command("F5");
    QCOMPARE(app.frame().tick, 7);
    QCOMPARE(app.frame().stop.before, "3.2");
    QCOMPARE(app.session().cursor(), app.spanOf("<Script code='n *= 3'/>"));
    VERIFY_HOLDS(app.variables(), "n = 9.6, Script, tick 7");
    app.command("F5");
    QVERIFY(app.session().status() == ui::RunStatus::Ended);

    app.command("Ctrl+Shift+F9");
    app.choose("Break When", "{n}");
    app.debugger().go({.kind = ui::Motion::Kind::RunBack});
    app.rest();
    QCOMPARE(app.frame().tick, 7);
    QCOMPARE(app.frame().stop.span, app.spanOf("<Script code='n *= 3'/>"));
}

void MocksTest::aRobotIsBusyWithoutATask()
{
    MockingFixture app;
    app.openTree("<Sequence><Sleep msec='100'/><Drive/></Sequence>");
    app.set("Drive,", "Results", "running");
    app.command("F8");
    VERIFY_HOLDS(app.linesOf(app.list<ui::OutlinePanel>()), "robot, Sleep, Waiting");
    app.command("F8");
    VERIFY_HOLDS(app.linesOf(app.list<ui::OutlinePanel>()), "robot, Drive, Working");
}

void MocksTest::aTreeOpensByDropAndAsARecentFile()
{
    MockingFixture app;
    app.drop(
        app.write("a tree.xml", "<root BTCPP_format='4'><BehaviorTree ID='T'><Go/></BehaviorTree></root>"));
    QTRY_COMPARE(app.document().fileName(), "a tree.xml");
    app.flip("Go");
    app.command("Ctrl+Shift+W");
    QVERIFY(!app.document().isOpen());
    app.session().showMenu(ui::Menu::File, {});
    for (const Qt::Key key : {Qt::Key_R, Qt::Key_Return})
        QTest::keyClick(QApplication::activePopupWidget(), key);
    app.rest();
    QVERIFY(ui::shownEditor(app.session()));
    QVERIFY(app.window().findChild<ui::MocksPanel*>()->isVisible());
    VERIFY_HOLDS(app.mocks(), "Go, Failure");

    // Its mocks outlast the file.
    QVERIFY(QFile::remove(app.path("a tree.xml")));
    QTRY_VERIFY_WITH_TIMEOUT(!app.label("deleted").isEmpty(), 60'000);
    app.click("Run");
    app.rest();
    VERIFY_HOLDS(app.why(), "T failed on tick 1.");
    app.click("Save");
    QCOMPARE(app.read("a tree.xml"), app.text());
    QCOMPARE(app.label("deleted"), "");
}

SANDTABLE_SUITE(MocksTest)
#include "mocks_test.moc"
