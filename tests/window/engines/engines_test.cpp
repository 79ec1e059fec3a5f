#include "tests/support/suite.h"

#ifndef Q_MOC_RUN
#include "tests/window/inspector/panel_rig.h"
#include "widgets/engines/engines_panel.h"
#include "widgets/engines/task_strip.h"

using namespace sandtable;
using namespace sandtable::debug;

namespace {

/// A planner on which 30 tasks have run and 10 are put off, between an empty main and a pool.
struct EnginesRig : test::PanelRig<ui::EnginesPanel> {
    EnginesRig()
        : PanelRig("(engine planner (budget 4))\n(plan think\n  (on planner (work 1.5)))\n", {1300, 300})
    {
        frame.tick = 20;
        frame.handlers = {{.name = "main"},
                          {.name = "planner",
                           .budget = 4,
                           .used = 4.5,
                           .taskCount = 40,
                           .putOffCount = 10,
                           .depths = {1, 9, 40}},
                          {.name = "routes",
                           .isPool = true,
                           .threads = 2,
                           .capacity = 16,
                           .tasks = {task(40)},
                           .taskCount = 1}};
        for (std::uint32_t number = 0; number < 40; ++number)
            frame.handlers[1].tasks.push_back(task(number));
        publish();
    }

    TaskView task(std::uint32_t number) const
    {
        const bool isPutOff = number >= 30 && number < 40;
        return {.entity = EntityId{number},
                .entityName = "crowd-" + std::to_string(number),
                .span = span("(work"),
                .name = "work",
                .state = isPutOff ? TaskState::PutOff : TaskState::Ran,
                .wait = {.kind = isPutOff ? WaitKind::Budget : WaitKind::Nothing,
                         .name = "planner",
                         .since = 17,
                         .ahead = number - 30},
                .targetHandler = "idle",
                .currentHandler = "planner",
                .defaultHandler = "main",
                .parent = "think"};
    }

    QRect box(int row, int task) const { return static_cast<ui::LanesView*>(view)->taskBox(row, task); }
    void click(int row, int task)
    {
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, box(row, task).center());
    }
    ui::TaskStrip& strip() const { return *panel->findChild<ui::TaskStrip*>(); }
};

} // namespace
#endif

class EnginesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void showsALaneForEachHandler()
    {
        EnginesRig rig;
        QCOMPARE(rig.rows(), QStringList({"main, engine, No budget, 0 tasks",
                                          "planner, engine, 4.5 of 4 ms, spent, 40 tasks, 10 put off",
                                          "routes, pool, 2 threads, 1 of 16 places, 1 task"}));
        QVERIFY(rig.session.subscription().handlers);
        rig.panel->hide();
        QVERIFY(!rig.session.subscription().handlers);
    }

    void aLongLaneShowsWhereItsBudgetRanOut()
    {
        EnginesRig rig;
        QVERIFY(rig.box(1, 0).isEmpty());
        QVERIFY(!rig.box(1, 29).isEmpty());
        QVERIFY(rig.box(1, 30).left() > rig.box(1, 29).right());
    }

    void aClickedTaskIsExplainedAndStaysUnderTheMouse()
    {
        EnginesRig rig;
        const QRect before = rig.box(1, 31);
        rig.click(1, 31);
        QCOMPARE(rig.session.selectedEntity(), EntityId{31});
        QCOMPARE(rig.box(1, 31), before);
        QCOMPARE(rig.strip().accessibleDescription().split('\n').mid(1),
                 QStringList({"Waits for the budget of planner, for 4 ticks so far. 1 is ahead of it.",
                              "Parent: think. No children.",
                              "Target handler: idle. Current: planner. Default: main."}));
        QVERIFY(rig.strip().accessibleDescription().contains(".sand:3, Put off"));
        QTest::mouseClick(&rig.strip(), Qt::LeftButton);
        QCOMPARE(rig.source, "(work 1.5)");
    }

    void keysReachEveryTask()
    {
        EnginesRig rig;
        rig.view->placeCurrent(0);
        rig.press(Qt::Key_Down);
        rig.press(Qt::Key_Home);
        for (std::uint32_t task = 0; task < 40; ++task) {
            QCOMPARE(rig.session.selectedEntity(), EntityId{task});
            QVERIFY(!rig.box(1, static_cast<int>(task)).isEmpty());
            rig.press(Qt::Key_Right);
        }
        rig.press(Qt::Key_Down);
        QCOMPARE(rig.session.selectedEntity(), EntityId{40});
        rig.press(Qt::Key_Return);
        QCOMPARE(rig.source, "(work 1.5)");
    }

    void theStripFollowsTheSelectedEntity()
    {
        EnginesRig rig;
        rig.session.selectEntity(EntityId{7});
        QVERIFY(rig.strip().accessibleDescription().startsWith("crowd-7,"));
        std::ranges::reverse(rig.frame.handlers[1].tasks);
        rig.publish();
        QVERIFY(rig.strip().accessibleDescription().startsWith("crowd-7,"));
        rig.frame.handlers.resize(1);
        rig.publish();
        QVERIFY(!rig.strip().isEnabled());
    }
};

SANDTABLE_SUITE(EnginesTest)
#include "engines_test.moc"
