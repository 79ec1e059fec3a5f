#include "language/lexer.h"
#include "tests/support/suite.h"
#include "tests/window/debugger/debugging_fixture.h"
#include "widgets/breakpoints/breakpoints_panel.h"
#include "widgets/canvas/diagram_editor.h"
#include "widgets/compare/compare_panel.h"
#include "widgets/plan/plan_view.h"
#include "widgets/timeline/timeline_panel.h"
#include "widgets/variables/variables_panel.h"

#include <QtTest>
#include <QtWidgets>

using namespace sandtable;
using test::DebuggingFixture;
using ui::BreakpointsPanel;
using ui::RunStatus;

namespace {

const QByteArray choosyRabbit = "(var hunger 60)\n(entity rabbit (run mind))\n"
                                "(shady mind\n  (node root \"\"\n    (80 (> (hunger) 50) (wait 5))\n"
                                "    (64 (> (hunger) 10) (wait 7))\n    (90 (> (hunger) 99) (wait 9))))\n";

void typeInCell(DebuggingFixture& app, BreakpointsPanel::Column column, const QString& text)
{
    auto* table = app.panel<BreakpointsPanel>().findChild<QTreeWidget*>();
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->visualRect(table->model()->index(0, column)).center());
    app.type(text + '\n');
    app.rest();
}

QString breakpointCell(DebuggingFixture& app, BreakpointsPanel::Column column)
{
    return app.panel<BreakpointsPanel>().findChild<QTreeWidget*>()->topLevelItem(0)->text(column);
}

void typeInNextDialog(DebuggingFixture& app, const QString& text)
{
    app.onDialog([text](QDialog& dialog) {
        auto* field = dialog.findChild<QLineEdit*>();
        field->selectAll();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    });
}

} // namespace

class DebuggingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aStrayTruckIsFoundExplainedAndMended()
    {
        DebuggingFixture app;
        app.select("truck-3");
        app.clickGutter("(move-to depot)");
        app.command("F5");
        const Tick left = app.frame().tick;
        QCOMPARE(app.session().status(), RunStatus::Paused);
        QCOMPARE(app.selected(), "truck-1");
        QCOMPARE(app.next(), "(move-to depot)");
        QCOMPARE(app.label("message"), "Breakpoint: truck-1, at scenario.sand:9");

        app.command("Shift+F8");
        QCOMPARE(app.frame().moment, debug::Moment{left - 1});
        VERIFY_HOLDS(app.why(), "truck-1 runs (move-along road) because its plan has come to it.");
        app.command("F8");
        VERIFY_HOLDS(app.why(), "truck-1 runs (move-to depot) because a trigger fired.");
        VERIFY_HOLDS(app.why(), "(< (fuel) 10), 9 < 10, true");
        VERIFY_HOLDS(app.why(), "It dropped (move-along road)");
        QCOMPARE(app.label("occurrence"),
                 QString("fuel was last written on tick %1 by (add fuel -1)").arg(left - 1));

        app.runTo(500);
        QCOMPARE(app.session().selectedView()->position.y, 200);
        app.debugger().seek({left + 20});
        app.rest();
        app.putCaretAt("\n    (move-to depot)");
        app.type(" :resume");
        app.click("Rerun to here");
        app.rest();
        QCOMPARE(app.frame().tick, left + 20);
        QCOMPARE(app.selected(), "truck-1");
        QCOMPARE(app.frame().breakpoints.size(), 1);
        VERIFY_HOLDS(app.label("rerun"), QString("first differ on tick %1, in what truck-1 does").arg(left));
        QCOMPARE(app.debugger().comparison()->result.ghosts.at(0).name, "truck-1");
        VERIFY_HOLDS(app.why(), "It suspended (move-along road)");

        app.command("F5");
        QCOMPARE(app.label("message"), "Breakpoint: truck-2, at scenario.sand:9");
        app.clickGutter("(move-to depot)");
        app.command("F5");
        app.select("truck-1");
        QCOMPARE(app.session().status(), RunStatus::Ended);
        QCOMPARE(app.session().selectedView()->position.x, 400);
        QCOMPARE(app.debugger().comparison()->result.until, app.frame().tick);
    }

    void statementsAreSteppedBothWays()
    {
        DebuggingFixture app(
            "(var n 0)\n(entity a (run p))\n(plan p\n  (set n 1)\n  (q)\n  (set n 4)\n  (wait 9))\n"
            "(plan q\n  (set n 2)\n  (set n 3))\n");
        const auto after = [&](const char* keys) {
            app.command(keys);
            return app.next() + " n=" + app.variable(0);
        };
        QCOMPARE(after("F10"), "(set n 1) n=0");
        QCOMPARE(after("F10"), "(q) n=1");
        QCOMPARE(after("F11"), "(set n 2) n=1");
        QCOMPARE(app.session().cursor(), app.spanOf("(set n 2)"));
        QCOMPARE(after("Shift+F11"), "(set n 4) n=3");
        QCOMPARE(after("Ctrl+F11"), "(set n 3) n=2");
        QCOMPARE(after("Ctrl+Shift+F11"), "(q) n=1");
        QCOMPARE(after("F10"), "(set n 4) n=3");
        QCOMPARE(after("Ctrl+Shift+F10"), "(q) n=1");
        app.putCaretAt("(wait 9)");
        QCOMPARE(after("Ctrl+F10"), "(wait 9) n=4");
        typeInNextDialog(app, "30");
        app.command("Ctrl+G");
        QCOMPARE(app.frame().moment, debug::Moment{30});
        app.putCaretAt("(set n 3)");
        app.command("F9");
        QCOMPARE(after("Ctrl+Shift+F5"), "(set n 3) n=2");
    }

    void aStepThatNeverEndsCanBePaused()
    {
        DebuggingFixture app(
            "(settings (duration 1e9))\n(var n 0)\n(entity a (run p))\n(plan p (wait-until (n)) (say 1))\n"
            "(entity b (run q))\n(plan q (while 1 (wait 1)))\n");
        app.command("F10");
        app.press(Qt::Key_F10);
        QTRY_COMPARE_WITH_TIMEOUT(app.session().status(), RunStatus::Running, 60'000);
        app.command("F5");
        QCOMPARE(app.session().status(), RunStatus::Paused);
    }

    void breakpointsFilterCountAndSayWhatIsWrong()
    {
        DebuggingFixture app;
        app.clickGutter("(add fuel -1)");
        QTest::failOnWarning("edit: editing failed");
        typeInCell(app, BreakpointsPanel::Hits, "");
        typeInCell(app, BreakpointsPanel::Condition, "(< (petrol) 5)");
        VERIFY_HOLDS(breakpointCell(app, BreakpointsPanel::Problem), "petrol");
        QCOMPARE(app.editor().marks().back().breakpoint.icon, "breakpoint-invalid");
        typeInCell(app, BreakpointsPanel::Condition, "(<= (fuel) 55)");
        typeInCell(app, BreakpointsPanel::Entity, "truck-2");
        typeInCell(app, BreakpointsPanel::FromHit, "3");
        QCOMPARE(breakpointCell(app, BreakpointsPanel::Problem), "");
        app.command("F5");
        QCOMPARE(app.selected(), "truck-2");
        QCOMPARE(app.variable(0), "53");
        QCOMPARE(breakpointCell(app, BreakpointsPanel::Hits), "3");
    }

    void eventsStopTheRun()
    {
        DebuggingFixture app;
        app.choose("Break When", "fuel");
        app.command("F5");
        VERIFY_HOLDS(app.label("message"), "truck-1 changed fuel from 30 to 29, at scenario.sand:16");
        app.action("Remove All Breakpoints").trigger();
        app.clickGutter("(when (low-fuel)");
        app.command("F5");
        QCOMPARE(app.label("message"), "Breakpoint: a trigger fired for truck-1, at scenario.sand:8");
    }

    void breakpointsFollowEditsAndAreRemembered()
    {
        DebuggingFixture app;
        app.clickGutter("(move-along road)");
        const auto place = [&] { return app.debugger().breakpoints().entries().at(0).breakpoint.span; };
        app.replace("(move-along road)", "");
        QVERIFY(place().empty());
        app.document().undoStack().undo();
        app.replace("(plan deliver", "; first\n(plan deliver (wait 1)");
        QCOMPARE(place(), app.spanOf("(move-along road)"));

        QVERIFY(app.window().files().save());
        app.openExample("convoy");
        QVERIFY(app.debugger().breakpoints().entries().empty());
        app.open(app.path("scenario.sand"));
        app.command("F5");
        QCOMPARE(app.next(), "(move-along road)");
    }

    void cardsAndDiagramsHaveGutters()
    {
        DebuggingFixture app(choosyRabbit + "(plan p (say 1) (say 2))\n");
        const auto& entries = app.debugger().breakpoints().entries();
        app.session().openDefinition({language::DefinitionKind::Plan, "p"});
        app.command("Ctrl+1");
        const auto* plan = app.window().findChild<ui::PlanView*>();
        const QRect card = plan->cards()[plan->cards().cardHolding(app.spanOf("(say 2)"))].box;
        QTest::mouseClick(plan->viewport(), Qt::LeftButton, {}, {8, card.center().y()});
        QCOMPARE(entries.at(0).anchor.text, "(say 2)");

        app.session().openDefinition({language::DefinitionKind::Shady, "mind"});
        app.command("Ctrl+1");
        ui::Canvas& canvas = app.window().findChild<ui::DiagramEditor*>()->canvas();
        const auto& diagram = dynamic_cast<const ui::SourceDiagram&>(*canvas.diagram());
        const ui::ItemIndex row = diagram.itemHolding(app.spanOf("(80")).value();
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.toWidget(diagram.items()[row].pin().center()));
        QCOMPARE(diagram.marks(row).at(0).icon, "breakpoint");
        app.command("F5");
        QCOMPARE(app.next(), "(80 (> (hunger) 50) (wait 5))");
    }

    void whyNotNamesTheRivalAndTheFalseCondition()
    {
        DebuggingFixture app(choosyRabbit);
        app.runTo(3);
        VERIFY_HOLDS(app.why(), "80, (wait 5), Chosen");
        app.putCaretAt("(wait 7)");
        app.command("Ctrl+Shift+J");
        VERIFY_HOLDS(app.why(),
                     "(wait 7) is outranked. (wait 5) has priority 80 against its 64, and came first. Its "
                     "condition would have held.");
        QCOMPARE(app.label("occurrence"), "It has never run for rabbit");
        app.putCaretAt("(wait 9)");
        VERIFY_HOLDS(app.why(), "60 > 99 does not hold");
    }

    void whyNotSaysWhyATriggerSeesNothing()
    {
        DebuggingFixture app("(entity scout (run p))\n(entity foe (at 0 300))\n(plan p\n  (when (sees foe "
                             "200) (say 1))\n  (wait 9))\n");
        app.runTo(3);
        app.select("scout");
        VERIFY_HOLDS(app.why(), "Not seen: it is 300 m away, and the range is 200 m.");
        app.putCaretAt("when (sees");
        app.command("Ctrl+Shift+J");
        VERIFY_HOLDS(app.why(), "This trigger does not fire because its condition is false. (sees foe 200) "
                                "is false: it is 300 m away, and the range is 200 m.");
        QVERIFY(!app.why().contains("That is the condition"));
        QCOMPARE(app.label("occurrence"), "It has never fired for scout");
    }

    void openingARowOfWhyNotKeepsTheQuestion()
    {
        DebuggingFixture app(choosyRabbit);
        app.runTo(3);
        app.putCaretAt("(wait 7)");
        app.command("Ctrl+Shift+J");
        const QString answer = app.why();
        auto& view = *app.panel<ui::WhyPanel>().findChild<ui::ExplanationView*>();
        QVERIFY(view.rows().size() > 2 && !view.hasFocus());
        for (int row = 0; row < std::ssize(view.rows()); ++row) {
            view.placeCurrent(row);
            QTest::keyClick(&view, Qt::Key_Return);
            QCOMPARE(app.why(), answer);
        }
    }

    void variablesAreRoundedButTextsAreNot()
    {
        DebuggingFixture app("(var a (* 3.2 3)) (var b (+ 1234567890 0.25)) (var c (/ 1 3000000))"
                             "(var d \"0.1234567890123\") (entity e)");
        const QString rows = app.linesOf(*app.panel<ui::VariablesPanel>().findChild<ui::RowView*>());
        VERIFY_HOLDS(rows, "a = 9.6\nb = 1234567890.25\n");
        VERIFY_HOLDS(rows, "d = 0.1234567890123\n");
        VERIFY_HOLDS(rows, "c = " + ui::toQString(language::spellNumber(3.3333333e-7)) + '\n');
    }

    void writesAndOrdersLeadBackToTheirAuthors()
    {
        DebuggingFixture app(
            "(global alarm 0)\n(entity scout (run watch))\n(entity chief (run lead))\n(entity hand)\n"
            "(plan watch (wait 1) (set alarm 3))\n"
            "(plan lead (when (> (alarm) 2) (order hand (move-to 500 0))) (wait 60))\n");
        app.runTo(100);
        app.select("hand");
        VERIFY_HOLDS(app.why(), "because it was ordered to");
        app.clickWhyRow("Order ");
        QCOMPARE(app.selected(), "chief");
        VERIFY_HOLDS(app.why(), "(> (alarm) 2), 3 > 2, true");
        VERIFY_HOLDS(app.label("occurrence"), "by scout in (set alarm 3)");
        app.click("Go there");
        app.rest();
        QCOMPARE(app.selected(), "scout");
        QCOMPARE(app.next(), "(set alarm 3)");
    }

    void theTimelineMayBeNarrowerThanItsNames()
    {
        DebuggingFixture app(test::strayTruck);
        ui::TimelineView& view = app.window().findChild<ui::TimelinePanel*>()->view();
        app.runTo(700);
        view.plots().add("(fuel)");
        app.rest();
        view.zoom(20);
        view.setFixedWidth(60);
        app.rest();
        // The trigger's mark lies before the first tick in sight, and yet past the right edge.
        const double mark =
            view.axis().x(view.lanes().lane(app.frame().find("truck-1")->id)->marks.at(0).mark.tick);
        QVERIFY(view.viewport()->width() < mark && mark < view.axis().left);
        QCOMPARE(view.grab().deviceIndependentSize().width(), 60);
    }

    void theTimelineScrubsZoomsAndPlots()
    {
        DebuggingFixture app(QByteArray(test::strayTruck).replace("(count 3)", "(count 200)"));
        ui::TimelineView& view = app.window().findChild<ui::TimelinePanel*>()->view();
        QVERIFY(view.isVisible());
        app.runTo(700);
        QVERIFY(view.lanes().laneCount() < 15);
        const ui::TimelineLane& lane = *view.lanes().lane(app.frame().find("truck-1")->id);
        QCOMPARE(ui::barAt(lane.bars, 100)->label, "move-along road");
        QCOMPARE(ui::barAt(lane.bars, 300)->label, "move-to depot");
        const Tick fired = lane.marks.at(0).mark.tick;

        const auto at = [&](Tick tick, int index) {
            return QPoint(qRound(view.axis().x(tick)), view.laneBox(index).center().y());
        };
        QSignalSpy frames(&app.session(), &ui::Session::frameChanged);
        QTest::mousePress(view.viewport(), Qt::LeftButton, {}, at(650, 1));
        for (Tick tick = 649; tick >= 50; --tick) {
            QMouseEvent move(QEvent::MouseMove, at(tick, 1), at(tick, 1), Qt::NoButton, Qt::LeftButton, {});
            QApplication::sendEvent(view.viewport(), &move);
        }
        QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, at(50, 1));
        app.rest();
        QCOMPARE(app.frame().tick, 50);
        QCOMPARE(app.selected(), "truck-2");
        QVERIFY(frames.size() < 100);

        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, at(fired, 0) + QPoint(5, 0));
        app.rest();
        QCOMPARE(app.frame().tick, fired);
        typeInNextDialog(app, "(* 2 (fuel))");
        app.action("Add Plot").trigger();
        app.rest();
        QCOMPARE(view.plots().watches().at(0).now.value, "18");
        QCOMPARE(view.plots().watches().at(0).plot.points.front().highest, 60);
        view.plots().add("(nonsense)");
        app.rest();
        VERIFY_HOLDS(ui::toQString(view.plots().watches().at(1).now.problem), "nonsense");

        for (int presses = 0; presses < 12; ++presses)
            QTest::keyClick(&view, Qt::Key_Plus);
        QVERIFY(view.axis().x(fired + 1) - view.axis().x(fired) > 300);
        QVERIFY(view.viewport()->rect().contains(at(fired, 0)));
    }

    void interventionsInThePastAskFirst()
    {
        DebuggingFixture app;
        app.runTo(100);
        app.command("Shift+F8");
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Yes}) {
            QCOMPARE(app.frame().history->end, 100);
            typeInNextDialog(app, "77");
            app.answer(answer);
            app.choose("Intervene", "Set a Variable");
        }
        QCOMPARE(app.variable(0), "77");
        QCOMPARE(app.frame().history->end, 99);

        typeInNextDialog(app, "(fly)");
        app.choose("Intervene", "Run a Statement");
        VERIFY_HOLDS(app.label("message"), "That cannot be done here");
        app.choose("Intervene", "Move the Entity");
        app.session().finishPicking(language::Coordinates{50, 100});
        app.runTo(101);
        QVERIFY(app.session().selectedView()->position.y > 90);
        app.choose("Intervene", "(when (low-fuel) )");
        app.command("F8");
        VERIFY_HOLDS(app.why(), "An intervention fired it.");
        app.choose("Intervene", "(move-to depot)");
        QCOMPARE(app.frame().history->inputs.back().kind, debug::InputKind::FailTask);

        app.replace("(when (low-fuel)", "(if (low-fuel)");
        app.command("Ctrl+R");
        QCOMPARE(app.frame().history->inputs.size(), 2);
        VERIFY_HOLDS(app.label("rerun"), "2 interventions no longer apply");
        app.click("Compare");
        VERIFY_HOLDS(app.label("lapsed"), "that trigger is not armed");
    }

    void aRecordingWithAnEditOpensWithoutItsSources()
    {
        DebuggingFixture app;
        app.runTo(50);
        app.replace("(add fuel -1)", "(add fuel -2)");
        app.click("Apply from here");
        app.runTo(200);
        QCOMPARE(app.label("stale"), "");
        const QString fuel = app.variable(0);
        QVERIFY(fuel.toInt() < 0);
        app.chooseFile(app.path("run.sandrec"));
        app.action("Save Recording").trigger();
        app.rest();

        app.openExample("convoy");
        QVERIFY(QFile::remove(app.path("scenario.sand")));
        app.window().files().open(app.path("run.sandrec"));
        app.rest();
        QCOMPARE(app.frame().tick, 200);
        QCOMPARE(app.variable(0), fuel);
        QVERIFY(app.text().contains("(add fuel -2)") && !app.document().isModified() &&
                !app.document().hasFile());
        QCOMPARE(app.label("stale"), "");
        app.debugger().seek({5});
        app.command("F10");
        QCOMPARE(app.next(), "(add fuel -1)");
        QVERIFY(app.spanOf("(add fuel -2)").contains(app.session().cursor()));

        app.write("cut.sandrec", app.read("run.sandrec").chopped(20));
        QString complaint;
        app.onDialog([&](QDialog& dialog) {
            complaint = static_cast<QMessageBox&>(dialog).text();
            dialog.reject();
        });
        app.window().files().open(app.path("cut.sandrec"));
        app.rest();
        QVERIFY2(complaint.contains("cut.sandrec") && complaint.contains("truncated"), qPrintable(complaint));
        QCOMPARE(app.next(), "(add fuel -1)");
    }

    void aRecordingKeepsIncludedFilesAndInterventions()
    {
        DebuggingFixture app;
        app.openExample("warren");
        app.runTo(20);
        typeInNextDialog(app, "77");
        app.choose("Intervene", "Set a Variable");
        app.command("F8");
        const QString explained = app.why();
        app.chooseFile(app.path("warren.sandrec"));
        app.action("Save Recording").trigger();
        app.rest();
        app.window().files().open(app.path("warren.sandrec"));
        app.rest();
        QCOMPARE(app.frame().history->inputs.size(), 1);
        QVERIFY(app.document().scenario()->program);
        QCOMPARE(app.label("stale"), "");
        QCOMPARE(app.why(), explained);
        app.clickWhyRow("50, ");
        QCOMPARE(app.document().fileName(app.session().cursor().file), "rabbit.sde");
    }

    void comparingShowsBothExplanations()
    {
        DebuggingFixture app;
        app.runTo(300);
        app.chooseFile(
            app.write("other.sand", QByteArray(test::strayTruck).replace("(fuel) 10", "(fuel) 20")));
        app.action("Compare With").trigger();
        app.rest();
        const auto sides = app.panel<ui::ComparePanel>().findChildren<ui::ExplanationView*>();
        VERIFY_HOLDS(app.label("difference"), "in what truck-1 does");
        VERIFY_HOLDS(app.linesOf(*sides.at(0)), "19 < 20, true");
        VERIFY_HOLDS(app.linesOf(*sides.at(1)), "19 < 10, false");
        app.click("Go to that tick");
        app.rest();
        QCOMPARE(app.frame().tick, app.debugger().comparison()->difference()->tick);
    }

    void aLateAnswerIsDropped()
    {
        ui::Session session;
        ui::Query query(session);
        QList<int> answers;
        for (int question = 0; question < 50; ++question)
            query.ask([question](const debug::Cancel&) { return std::optional(question); },
                      [&](int answer) { answers.append(answer); });
        QTRY_VERIFY_WITH_TIMEOUT(!session.debugger().isBusy(), 60'000);
        QCOMPARE(answers, QList{49});
    }
};

SANDTABLE_SUITE(DebuggingTest)
#include "debugging_test.moc"
