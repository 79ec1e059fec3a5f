#include "tests/support/suite.h"

#ifndef Q_MOC_RUN
#include "app/desktop/workspace.h"
#include "tests/window/canvas/diagram_fixture.h"
#include "tests/window/inspector/panel_rig.h"
#include "widgets/canvas/disabled_list.h"
#include "widgets/canvas/problem_bar.h"
#include "widgets/engines/engines_panel.h"
#include "widgets/engines/task_strip.h"
#include "widgets/map/map_panel.h"
#include "widgets/map/map_view.h"
#include "widgets/palette/palette_panel.h"
#include "widgets/stack/stack_cards.h"
#include "widgets/stack/stack_panel.h"
#include "widgets/text/text_pane.h"
#include "widgets/triggers/triggers_panel.h"

#include <QScrollBar>

using namespace sandtable;

namespace {

constexpr QSize smallScreen{1366, 736};

template <class Type>
QString panelText(test::WindowFixture& fixture)
{
    return test::rowsOf(*fixture.panel<Type>().template findChild<ui::RowView*>()).join('\n');
}

} // namespace
#endif

/// What a new user meets first.
class FirstMinutesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aTabStaysUnderThePointer()
    {
        test::WindowFixture app({1366, 740});
        app.openExample("convoy");
        const auto clickAt = [&](int x) {
            const auto front = [&] {
                return *std::ranges::find_if(app.window().workspace().docks(), [](const ui::Dock* dock) {
                    return dock->info().place == ui::Place::Bottom && dock->panel()->isVisible();
                });
            };
            QTest::mouseClick(front()->titleBarWidget(), Qt::LeftButton, {}, {x, 10});
            app.settle();
            return front()->objectName();
        };
        for (int x = 100; x < 680; x += 40) {
            QCOMPARE(clickAt(10), "timeline");
            const QString chosen = clickAt(x);
            QCOMPARE(clickAt(x), chosen);
        }
    }

    void theLayoutStaysFromOneScenarioToTheNext()
    {
        test::WindowFixture f(smallScreen);
        f.openExample("convoy");
        const auto sizes = [&] {
            return std::pair(f.panel<ui::PalettePanel>().height(), f.panel<ui::StackPanel>().height());
        };
        const auto first = sizes();
        QVERIFY(first.second >= 250);
        f.action("Close Scenario").trigger();
        f.openExample("warren");
        QCOMPARE(sizes(), first);
    }

    void aDiagramOpensAloneAndAPlanBesideItsText()
    {
        test::WindowFixture f(smallScreen);
        f.openText("(entity e (run p))\n(plan p (g))\n(graph g (step s (wait 1)))\n");
        auto& editors = f.window().findChild<ui::Workspace*>()->editors();
        editors.openFirstBehaviour();
        QCOMPARE(editors.currentEditor()->key().name, "g");
        QVERIFY(!editors.textPane().isVisible());
        f.session().openDefinition({language::DefinitionKind::Plan, "p"});
        QVERIFY(editors.textPane().isVisible() && editors.currentEditor()->isVisible());
        f.press(QKeySequence::New);
        QCOMPARE(editors.currentEditor()->key().name, "explore");
    }

    void nothingWaitsBeforeTheRunOrAfterItsPlan()
    {
        test::WindowFixture f;
        f.openText("(entity e (run p) (run q))\n(plan p (whenever (> (time) 5) (say 1)) (wait 1) (abandon))\n"
                   "(plan q (wait 9))\n");
        QVERIFY(panelText<ui::StackPanel>(f).contains("Starts on tick 1."));
        QVERIFY(!panelText<ui::StackPanel>(f).contains("Wait"));
        QVERIFY(panelText<ui::TriggersPanel>(f).contains("Not armed yet"));
        f.stepTo(1);
        QVERIFY(panelText<ui::StackPanel>(f).contains("Waiting"));
        QCOMPARE(f.panel<ui::StackPanel>().count(), 2);
        QCOMPARE(f.window().findChild<ui::TriggersPanel*>()->count(), 1);
        f.stepTo(20);
        QVERIFY(!panelText<ui::TriggersPanel>(f).contains("Not armed yet"));
    }

    void theCardsFollowTheRunUntilTheyAreScrolledAway()
    {
        test::EditingFixture f(smallScreen);
        const QByteArray filler = QByteArray("  (say 0)\n").repeated(30);
        f.openPlan("(entity e (run p))\n(plan p\n  (repeat 1 (wait 1))\n  (say 1)\n" + filler +
                   "  (wait 2)\n" + filler + "  (wait 3))\n");
        f.stepTo(2);
        QCOMPARE(f.view().cards().firstNotReached(), f.card("(say 1)"));
        f.stepTo(15);
        QVERIFY(f.view().viewport()->rect().contains(f.box("(wait 2)")));
        f.view().verticalScrollBar()->setValue(0);
        f.stepTo(40);
        QCOMPARE(f.view().verticalScrollBar()->value(), 0);
    }

    void aShadyNodeShowsWhatItWasCalledWith()
    {
        test::DiagramFixture f(language::DefinitionKind::Shady,
                               "(entity e (run d))\n(shady d (node root (1 1 (rest (+ 3 4))))\n"
                               "  (node rest (1 1 (wait *0*))))\n");
        f.stepTo(2);
        QCOMPARE(f.shown("node rest"), "rest 7: On the path");
    }

    void aNewBehaviourIsOfferedToTheSelectedEntity()
    {
        test::DiagramFixture f(language::DefinitionKind::Tree, "(entity e)\n(tree d (sequence (wait 1)))\n");
        QAction* fix = f.window().findChild<ui::ProblemBar*>()->fixAction();
        QTRY_COMPARE(fix->iconText(), "Have e run it");
        fix->trigger();
        QCOMPARE(f.text(), "(entity e (run d))\n(tree d (sequence (wait 1)))\n");
    }

    void aTaskSaysThatItWaitsForItsChild()
    {
        test::WindowFixture f;
        f.openText("(entity e (run p))\n(plan p (navigate-to 90 0))\n");
        f.panel<ui::EnginesPanel>();
        f.stepTo(1);
        const QString said = f.window().findChild<ui::TaskStrip*>()->accessibleDescription();
        QVERIFY2(said.contains("waits for its child") && said.contains("Children: find-path."),
                 qPrintable(said));
    }

    void aSecondEntityFromTheMapKeepsItsKind()
    {
        test::EditingFixture f;
        f.openText("(entity truck (at 0 0))\n(point far 300 300)\n");
        auto& map = *f.panel<ui::MapPanel>().findChild<ui::MapView*>();
        map.setFocus();
        f.press(Qt::Key_E);
        QTest::mouseClick(&map, Qt::LeftButton);
        QVERIFY2(f.text().contains("(entity truck-2 (kind truck) (at "), f.text());
    }

    void aDiagramListsItsDisabledForms()
    {
        const QByteArray text = "(entity e (run d))\n(tree d\n  (sequence\n    ;~ (say 1)\n    (wait 1)))\n";
        test::DiagramFixture f(language::DefinitionKind::Tree, text);
        auto& list = *f.window().findChild<ui::DisabledList*>();
        QVERIFY(list.isVisible());
        QCOMPARE(list.text(), "1 disabled");
        Q_EMIT list.menu()->aboutToShow();
        list.menu()->actions().first()->trigger();
        QCOMPARE(f.text(), QByteArray(text).replace(";~ ", ""));
        QVERIFY(!list.isVisible());
    }

    void anIdleEntityIsToldItsSteps()
    {
        test::WindowFixture f;
        f.openExample("raid");
        const debug::Frame& frame = *f.session().frame();
        QCOMPARE(ui::stepsNaming(*frame.find("alpha"), frame), QStringList{"left of raid, after scout"});
        QCOMPARE(ui::stepsNaming(*frame.find("squad-2"), frame).first(), "muster of raid");
        QVERIFY(ui::stepsNaming(*frame.find("guard-1"), frame).empty());
    }

    void aDiagramThatGrowsStaysInViewWhileItFits()
    {
        test::DiagramFixture f(language::DefinitionKind::Graph,
                               "(entity e (run d))\n(graph d\n  (step a (wait 1)))\n");
        f.click(f.at("step a"));
        f.paste("(step b (after a) (wait 1))");
        QVERIFY(f.text().contains("(step b"));
        QVERIFY(f.canvas().visibleArea().contains(f.diagram().bounds()));
        const auto length = static_cast<std::uint32_t>(f.text().size());
        f.document().apply(
            {{{language::FileId::Main, length - 2, length - 2}, " (step c (after b) (wait 1))"}}, "Add");
        QVERIFY(f.text().contains("(step c"));
        QVERIFY(f.canvas().visibleArea().contains(f.diagram().bounds()));
    }

    void thePaletteCutsNoNameShort()
    {
        test::EditingFixture f(smallScreen);
        f.openText("(entity e (run d))\n(tree d (sequence (wait 1)))\n");
        auto& palette = f.panel<ui::PalettePanel>();
        f.session().openDefinition({language::DefinitionKind::Tree, "d"});
        const auto width = [&](const char* name) {
            return f.controls<QAbstractButton>(palette, name).first()->width();
        };
        QVERIFY(width("reactive-sequence") > 2 * width("sequence"));
    }
};

SANDTABLE_SUITE(FirstMinutesTest)
#include "first_minutes_test.moc"
