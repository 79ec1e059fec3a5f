#include "tests/support/suite.h"

#ifndef Q_MOC_RUN
#include "app/desktop/launch.h"
#include "tests/window/canvas/diagram_fixture.h"
#include "trials/test_runner.h"
#include "trials/test_wording.h"
#include "widgets/plan/plan_view.h"
#include "widgets/testing/tests_panel.h"
#include "widgets/text/line_marks.h"
#include "widgets/theme/controls.h"

#include <QCommandLineParser>
#include <QHeaderView>
#include <QProcess>
#include <QProgressBar>
#include <QTreeView>

using namespace sandtable;

namespace {

// A diver's luck depends on the seed. An unlucky one has no air on tick 21.
constexpr const char* divers = R"((param risk 0.9) (settings (duration 4))
(var air 5)
(entity diver (count 3) (run dive))
(plan dive
  (when (> (air) 9)
    (say "too much"))
  (wait 2)
  (if (> (random) (risk))
    (set air 0))
  (if (< (air) 0) (say "less than none"))
  (wait 1))
(expect <b>breathes</b> (of diver) (always (> (air) 0)))
(expect ends (at-end (> (time) 2)))
)";

constexpr int testingPatienceMs = 120'000;

/// Drives the Tests panel of a window.
struct Tester {
    test::WindowFixture& app;
    ui::TestsPanel& panel = app.panel<ui::TestsPanel>();
    ui::RowView& list = *panel.findChild<ui::RowView*>();

    void typeSeeds(const QString& seeds)
    {
        QTest::mouseClick(panel.findChild<QLineEdit*>(), Qt::LeftButton);
        app.press(QKeySequence::SelectAll);
        app.type(seeds + '\n');
    }
    bool run(const QString& seeds)
    {
        typeSeeds(seeds);
        return ends();
    }
    bool ends() const
    {
        return QTest::qWaitFor([&] { return !panel.isRunning(); }, testingPatienceMs);
    }
    QString summary() const { return panel.findChild<QLabel*>("testSummary")->text(); }
    QString row(int number) const { return panel.results().text(number); }
    void clickRow(int number)
    {
        const QModelIndex index = list.model()->index(number, 0);
        list.scrollTo(index);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(index).center());
    }
};

/// Once all has settled: "SEED TICK ENTITY".
QString whereTheRunIs(test::WindowFixture& app)
{
    if (!QTest::qWaitFor([&] { return !app.session().debugger().isBusy(); }, testingPatienceMs))
        return "busy";
    app.settle();
    app.settle();
    const debug::EntityView* entity = app.session().selectedView();
    return QString("%1 %2 %3")
        .arg(app.session().frame()->seed)
        .arg(app.session().frame()->tick)
        .arg(entity ? ui::toQString(entity->name) : "");
}

QString coverageNoteOn(test::WindowFixture& app, int line)
{
    const std::vector<ui::LineMark> marks = ui::lineMarks(app.session(), language::FileId::Main);
    const auto mark = std::ranges::find(marks, line - 1, &ui::LineMark::line);
    return mark == marks.end() ? QString() : mark->note.word;
}

std::variant<ui::Launch, QString> launchOf(const QStringList& command)
{
    QCommandLineParser parser;
    ui::Launch::addOptions(parser);
    return parser.parse(command) ? ui::Launch::read(parser) : parser.errorText();
}

} // namespace
#endif

class TestsPanelTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aClickOnAFailureOpensItsRun()
    {
        test::WindowFixture app;
        app.openText(divers);
        Tester tester{app};
        QVERIFY(tester.run("1..40"));
        QCOMPARE(tester.summary(), "1 of 3 tests failed.");
        QCOMPARE(tester.panel.count(), 1);
        const auto failures = tester.panel.results().report()->cases[0].failures;
        QVERIFY(failures.size() > 4 && failures.size() < 40);
        QCOMPARE(tester.row(0), QString("<b>breathes</b>, Failed with %1 of 40 seeds").arg(failures.size()));
        QCOMPARE(tester.row(2), QString("Seed %1, tick 21, %2, (air) is 0")
                                    .arg(failures[1].seed)
                                    .arg(failures[1].entity.c_str()));

        tester.clickRow(2);
        QCOMPARE(whereTheRunIs(app),
                 QString("%1 21 %2").arg(failures[1].seed).arg(failures[1].entity.c_str()));
        QCOMPARE(app.session().status(), ui::RunStatus::Paused);
        QVERIFY(app.document().sources().text(app.session().cursor()).starts_with("(always"));

        tester.clickRow(4);
        QCOMPARE(tester.list.model()->rowCount(), 3 + static_cast<int>(failures.size()));
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Return);
        QCOMPARE(whereTheRunIs(app),
                 QString("%1 21 %2").arg(failures[4].seed).arg(failures[4].entity.c_str()));

        app.press(QKeySequence("Shift+F5"));
        QVERIFY(whereTheRunIs(app).startsWith(QString("%1 0 ").arg(failures[4].seed)));
        app.onDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->clear();
            dialog.accept();
        });
        app.action("Restart With Seed").trigger();
        QVERIFY(whereTheRunIs(app).startsWith("0 0 "));
    }

    void testsTheTextAsEdited()
    {
        test::WindowFixture app;
        app.openText(divers);
        Tester tester{app};
        QVERIFY(tester.run("1..20"));
        const auto zero = static_cast<std::uint32_t>(app.text().indexOf("(set air 0") + 9);
        app.document().apply({{{{}, zero, zero + 1}, "1"}}, "Mend");
        QCOMPARE(tester.summary(), "The text has changed since these tests.");
        app.press(QKeySequence("Ctrl+Shift+T"));
        QVERIFY(tester.ends());
        QCOMPARE(tester.summary(), "All 3 tests passed.");
        QVERIFY(tester.run("5000"));
        QCOMPARE(tester.summary(), "All 3 tests passed. Only seed 5000 ran; 1..5000 is a range.");

        QVERIFY(tester.run("9..1"));
        QCOMPARE(tester.summary(), "Give one seed, or a rising range such as 1..100.");
        app.document().apply({{{{}, zero, zero + 1}, "oops"}}, "Break");
        QVERIFY(tester.run("1"));
        QCOMPARE(tester.summary(), "The text has errors, so it cannot be tested.");
    }

    void theVerdictNamesValuesThatAreNotTheTexts()
    {
        test::WindowFixture app;
        app.openText(divers);
        app.document().setOverrides({{"risk", "2"}});
        app.settle();
        Tester tester{app};
        QVERIFY(tester.run("1..20"));
        QCOMPARE(tester.summary(), "With risk = 2: All 3 tests passed.");
    }

    void cancellingKeepsWhatWasFound()
    {
        test::WindowFixture app;
        app.openText(divers);
        Tester tester{app};
        tester.typeSeeds("1..1000000000");
        QTRY_VERIFY_WITH_TIMEOUT(tester.summary().section(' ', 0, 0).size() > 3, testingPatienceMs);
        QVERIFY(tester.panel.findChild<QProgressBar*>()->isVisible());
        app.click("Cancel");
        QVERIFY(tester.ends());
        QVERIFY2(tester.summary().startsWith("Cancelled after "), qPrintable(tester.summary()));
        QVERIFY(tester.row(0).contains("Failed with"));

        app.click("Run tests");
        QVERIFY(tester.panel.isRunning());
        app.openText("(entity a)");
        QVERIFY(!tester.panel.isRunning() && tester.list.model()->rowCount() == 0);
        QVERIFY(tester.run("1"));
        QCOMPARE(tester.summary(), "Failed: the scenario expects nothing.");
    }

    void coverageTintsTheTextAndThePlan()
    {
        test::DiagramFixture app(language::DefinitionKind::Plan, divers, "dive");
        auto& plan = *app.window().findChild<ui::PlanView*>();
        const auto shadeOf = [&](const QByteArray& part) {
            const QRect box = plan.cards()[plan.cards().cardHolding(app.find(part))].box;
            return plan.viewport()->grab().toImage().pixelColor(box.topLeft() + QPoint(6, 6) -
                                                                plan.scrollOffset());
        };
        const std::array before{shadeOf("(say \"too"), shadeOf("(wait 2")};
        Tester tester{app};
        tester.app.click("Coverage");
        QVERIFY(tester.run("1..20"));
        QCOMPARE(coverageNoteOn(app, 5), "Never fired");
        QCOMPARE(coverageNoteOn(app, 6), "Never ran");
        QCOMPARE(coverageNoteOn(app, 7), "60×");
        QCOMPARE(coverageNoteOn(app, 10), "Ran in part");
        const auto redness = [](const QColor& colour) { return colour.red() - colour.green(); };
        QVERIFY(redness(shadeOf("(say \"too")) > redness(before[0]));
        QVERIFY(redness(shadeOf("(wait 2")) < redness(before[1]));

        app.document().apply({{{}, "\n"}}, "Move down");
        QCOMPARE(coverageNoteOn(app, 8), "60×");
        app.action("Tint by Coverage").trigger();
        QCOMPARE(coverageNoteOn(app, 8), "");
        QCOMPARE(shadeOf("(wait 2"), before[1]);
    }

    void coverageTintsTheDiagrams()
    {
        test::DiagramFixture app(
            language::DefinitionKind::Tree,
            "(settings (duration 1)) (entity a (run d) (run s))\n(tree d (fallback (check 1) (wait 1)))\n"
            "(shady s (node root \"\" (2 (> (x) 5) (say 1)) (1 1 (say 2))))");
        const QImage plain = app.canvas().grab().toImage();
        Tester tester{app};
        tester.app.click("Coverage");
        QVERIFY(tester.run("1..2"));
        QVERIFY(app.canvas().grab().toImage() != plain);
        QVERIFY(app.diagram().toolTip(app.item("(check")).endsWith("2×"));
        QVERIFY(app.diagram().marks(app.item("(check")).empty());
        QCOMPARE(app.diagram().marks(app.item("(wait")).at(0).word, "Never ran");
        app.show(language::DefinitionKind::Shady, "s");
        QCOMPARE(app.diagram().marks(app.item("(say 1")).at(0).word, "Never taken");
    }

    void coverageTintsAnXmlTree()
    {
        test::DiagramFixture app(language::DefinitionKind::Tree, "(tree d (wait 1))");
        app.window().files().open(app.write("t.xml",
                                            "<root BTCPP_format='4'><BehaviorTree ID='T'>"
                                            "<Fallback><First/><Second/></Fallback></BehaviorTree></root>"));
        app.settle();
        Tester tester{app};
        tester.app.click("Coverage");
        QVERIFY(tester.run("1..2"));
        QVERIFY(app.diagram().toolTip(app.item("<First")).contains("2×"));
        QVERIFY(app.diagram().marks(app.item("<First")).empty());
        QCOMPARE(app.diagram().marks(app.item("<Second")).at(0).word, "Never ran");
    }

    void aProfileIsATableThatLeadsToTheText()
    {
        test::WindowFixture app;
        app.openText(divers);
        Tester tester{app};
        QVERIFY(tester.run("1..2"));
        app.click("Profile");
        QVERIFY(tester.ends());
        auto& table = *tester.panel.findChild<QTreeView*>();
        QVERIFY(!table.model()->data({}).isValid()); // As Ctrl+C asks, with no current row.
        app.settle(); // The table has only just been shown, and has yet to get its size.
        const auto cell = [&](int column) { return table.model()->index(0, column); };
        const QPoint heading(table.header()->sectionViewportPosition(ui::CoverageModel::Simulated) + 20, 5);
        QTest::mouseClick(table.header()->viewport(), Qt::LeftButton, {}, heading);
        QCOMPARE(cell(ui::CoverageModel::Form).data().toString(), "(wait 2)");
        QCOMPARE(cell(ui::CoverageModel::Simulated).data().toString(), "12.0 s");
        QVERIFY(coverageNoteOn(app, 7).startsWith("6× · 12.0 s simulated · "));
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(cell(0)).center());
        QCOMPARE(app.document().sources().text(app.session().cursor()), "(wait 2)");
    }

    void thePrintedCommandOpensTheFailure()
    {
        test::WindowFixture app;
        app.openText(divers);
        app.document().setOverrides({{"risk", "0.5"}});
        const auto report = trials::runTests(app.document().scenario(), {.seeds = trials::SeedRange{5, 20}});
        const trials::TestFailure& failure = report.cases[0].failures.at(0);
        const QString account = ui::toQString(accountOf(report, report.cases[0], {"--set=risk=0.5"}));
        app.openText("(entity other)");
        const QStringList command =
            QProcess::splitCommand(account.section("To see it: ", 1).section('\n', 0, 0));
        app.write("scenario.sand", divers);
        std::get<ui::Launch>(launchOf(command)).carryOut(app.window());
        QCOMPARE(whereTheRunIs(app), QString("%1 21 %2").arg(failure.seed).arg(failure.entity.c_str()));
        QCOMPARE(app.session().frame()->scenario->sources.overrides().at("risk"), "0.5");

        for (const char* mistake :
             {"a.sand --seed -1", "a.sand --at 1..2", "a.sand --set x", "--at 3", "a.sandrec --seed 1"})
            QVERIFY2(
                std::holds_alternative<QString>(launchOf(QString("sandtable %1").arg(mistake).split(' '))),
                mistake);
    }

    void aDestroyedEntityIsShownOnItsLastTick()
    {
        test::WindowFixture app;
        app.openText("(entity other (run stay)) (entity fly (run live)) (plan live (wait 1) (destroy)) (plan "
                     "stay (wait 9))");
        app.session().debugger().openRun({3, 11, "fly"});
        QCOMPARE(whereTheRunIs(app), "3 10 fly");
        app.session().debugger().openRun({4, 20, "moth"});
        QCOMPARE(whereTheRunIs(app), "4 20 other");
    }
};

SANDTABLE_SUITE(TestsPanelTest)
#include "tests_panel_test.moc"
