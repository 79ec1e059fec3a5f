#include "tests/support/suite.h"

#ifndef Q_MOC_RUN
#include "debug/run.h"
#include "tests/window/inspector/panel_rig.h"
#include "tests/window/support/window_fixture.h"
#include "widgets/engines/engines_panel.h"
#include "widgets/engines/task_strip.h"
#include "widgets/graph/graph_panel.h"
#include "widgets/log/log_panel.h"
#include "widgets/outline/outline_panel.h"
#include "widgets/stack/stack_panel.h"
#include "widgets/triggers/triggers_panel.h"

#include <QMenu>
#include <QPushButton>

using namespace sandtable;

namespace {

template <class Type>
QStringList shownRows(test::WindowFixture& fixture)
{
    return test::rowsOf(*fixture.panel<Type>().template findChild<ui::RowView*>());
}

/// Types a name into the Scenario panel, as a user would.
void selectByName(test::WindowFixture& fixture, const QString& name)
{
    fixture.panel<ui::OutlinePanel>().setFocus();
    fixture.type(name + '\n');
    fixture.settle();
}

} // namespace

#define VERIFY_A_ROW_MATCHES(rows, pattern)                                                                  \
    QVERIFY2(!(rows).filter(QRegularExpression(pattern)).empty(), qPrintable((rows).join('\n')))
#endif

/// The panels of the real window, on real runs.
class LivePanelsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theConvoysTriggerShowsInEveryPanel()
    {
        test::WindowFixture fixture;
        fixture.openExample("convoy");
        selectByName(fixture, "truck-1");
        auto& graph = fixture.panel<ui::GraphPanel>();
        const auto& triggers = *fixture.panel<ui::TriggersPanel>().findChild<ui::RowView*>();

        // The trigger's block starts by saying so, and nothing is said before that.
        debug::Run rehearsal(fixture.document().scenario());
        while (!rehearsal.ended() && rehearsal.frame({})->log.end() == 0)
            rehearsal.step();
        const Tick presses = rehearsal.tick();
        for (Tick tick = 1; tick < presses; ++tick)
            fixture.press(Qt::Key_F8);
        fixture.settle();
        const QStringList before = test::rowsOf(triggers);
        fixture.press(Qt::Key_F8);
        fixture.settle();
        QCOMPARE(fixture.session().frame()->tick, presses);
        const QString fired = QStringLiteral("Fired on tick %1").arg(presses);

        VERIFY_A_ROW_MATCHES(before, "low-fuel.*Armed, false");
        VERIFY_A_ROW_MATCHES(test::rowsOf(triggers),
                             "low-fuel.*Fired, running, " + fired + ".*Now fuel is \\d\\b");
        for (const char* phase : {"Pages arrive", "Decide", "Act", "main", "Commit"})
            VERIFY_A_ROW_MATCHES(graph.lines(), QStringLiteral("^%1: Done").arg(phase));

        const QStringList stack = shownRows<ui::StackPanel>(fixture);
        QCOMPARE(stack.value(0), "deliver");
        VERIFY_A_ROW_MATCHES(stack.mid(1, 1), "^.move-along supply.*Suspended, Interrupted by .*low-fuel");
        VERIFY_A_ROW_MATCHES(stack.mid(2, 1), "low-fuel.*" + fired);
        VERIFY_A_ROW_MATCHES(stack.mid(3, 1), "^.move-to depot.*Running");

        VERIFY_A_ROW_MATCHES(shownRows<ui::EnginesPanel>(fixture),
                             "^main, engine, No budget, [1-9]\\d* tasks");
        const QStringList strip =
            fixture.window().findChild<ui::TaskStrip*>()->accessibleDescription().split('\n');
        VERIFY_A_ROW_MATCHES(strip, "^truck-1, .move-to depot., convoy.sand:\\d+");
        VERIFY_A_ROW_MATCHES(strip, "Parent: deliver");

        VERIFY_A_ROW_MATCHES(shownRows<ui::OutlinePanel>(fixture), "^truck-1, move-to, Triggered, Moving");
        VERIFY_A_ROW_MATCHES(shownRows<ui::LogPanel>(fixture),
                             QStringLiteral("^%1 truck-1 low on fuel").arg(presses));
    }

    void theStackSaysWhatAnEntityWaitsFor_data()
    {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QString>("entity");
        QTest::addColumn<QString>("words");
        QTest::newRow("condition") << "convoy" << "quartermaster"
                                   << "Waits for .*arrived.* to hold.*Now arrived is 0";
        QTest::newRow("time") << "warren" << "rabbit-1" << "Waits until tick \\d+";
        QTest::newRow("step") << "raid" << "leader" << "Waits for drone to finish the step scout";
        QTest::newRow("budget") << "crowd" << "walker-90"
                                << "Waits for the budget of planner, for \\d+ ticks so far. \\d+ are ahead";
        QTest::newRow("lock") << "bridge" << "eastbound-3" << "Waits for the lock bridge.*bound-\\d holds it";
        QTest::newRow("page") << "aircraft" << "jet"
                              << "Waits for terrain page \\d+, \\d+, which arrives on tick";
        QTest::newRow("request") << "aircraft" << "medic" << "set-location.*Waits for terrain page";
    }

    void theStackSaysWhatAnEntityWaitsFor()
    {
        QFETCH(QString, example);
        QFETCH(QString, entity);
        QFETCH(QString, words);
        test::WindowFixture fixture;
        fixture.openExample(example);
        selectByName(fixture, entity);
        for (Tick tick = 7;
             tick < 600 && shownRows<ui::StackPanel>(fixture).filter(QRegularExpression(words)).empty();
             tick += 28)
            fixture.stepTo(tick);
        VERIFY_A_ROW_MATCHES(shownRows<ui::StackPanel>(fixture), words);
    }

    void addingResumeMendsADroppedTask()
    {
        test::WindowFixture fixture;
        fixture.openText("(entity truck (run deliver))\n"
                         "(plan deliver (when (> (x) 1) (wait 5)) (move-to 900 0))\n");
        fixture.stepTo(10);
        VERIFY_A_ROW_MATCHES(shownRows<ui::StackPanel>(fixture), "move-to 900 0.*Dropped by .when");
        auto* offer = fixture.panel<ui::StackPanel>().findChild<QPushButton*>();
        QTest::mouseClick(offer, Qt::LeftButton);
        QTest::mouseClick(offer, Qt::LeftButton);
        fixture.stepTo(10);
        VERIFY_A_ROW_MATCHES(shownRows<ui::StackPanel>(fixture), "move-to 900 0.*Suspended");
        QVERIFY(!offer->isVisible());
    }

    void aTriggerGivesOnlyTheValuesThatItReads()
    {
        test::WindowFixture fixture;
        fixture.openText("(var a 1) (var b 2) (var c 3) (global g 4) (sense low (< (a) 0))\n"
                         "(entity one (run watch)) (entity two)\n"
                         "(plan watch (when (and (low) (of two (+ (b) (g)))) (set c 0)))\n");
        fixture.stepTo(2);
        VERIFY_A_ROW_MATCHES(shownRows<ui::TriggersPanel>(fixture), "Now a is 1, g is 4.$");
    }

    void thePlusButtonOpensTheInsertMenu()
    {
        test::WindowFixture fixture;
        fixture.openExample("convoy");
        const auto actions = fixture.panel<ui::OutlinePanel>().findChildren<QAction*>();
        (*std::ranges::find(actions, "Insert", &QAction::text))->trigger();
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QCOMPARE(menu->title(), "&Insert");
        menu->close();
    }
};

SANDTABLE_SUITE(LivePanelsTest)
#include "live_panels_test.moc"
