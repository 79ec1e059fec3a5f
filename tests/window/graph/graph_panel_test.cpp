#include "tests/support/suite.h"
#include "tests/window/support/window_fixture.h"
#include "widgets/graph/graph_panel.h"

#include <QTest>
#include <QToolButton>

using namespace sandtable;
using debug::NodeState;

namespace {

constexpr const char* drill = R"((entity boss (run drill))
(entity s (count 3))
(graph drill
  (step out (each s) (wait (index)))
  (step watch (guard))
  (step done (after out watch) (say "all back")))
(tree guard
  (fallback
    (check 0)
    (wait 0.5)))
)";

/// A tick that has been stepped as far as the engine `routes`, with timings that a real one never repeats.
debug::GraphView steppedTick()
{
    debug::GraphView view;
    const auto add = [&](const char* name, std::optional<std::uint32_t> holder,
                         std::vector<std::uint32_t> after, NodeState state, double micros = 0,
                         std::uint32_t thread = 0, bool critical = true) {
        view.nodes.push_back({.name = name,
                              .state = state,
                              .holder = holder,
                              .after = std::move(after),
                              .seconds = micros / 1e6,
                              .thread = thread,
                              .critical = critical});
    };
    using enum NodeState;
    add("Pages arrive", {}, {}, Done, 60);
    add("Pages", 0, {}, Done, 36);
    add("Creations", 0, {1}, Done, 18);
    add("Set-locations", 0, {2}, Done, 6);
    add("Decide", {}, {0}, Done, 480);
    add("Entities 1–103", 4, {}, Done, 390, 0, false);
    add("Entities 104–206", 4, {}, Done, 480, 1);
    add("Act", {}, {4}, Running, 710);
    add("main", 7, {}, Done, 120);
    add("radio", 7, {8}, Cached);
    add("routes", 7, {9}, Waiting);
    add("Movement", 7, {10}, Waiting);
    add("Commit", {}, {7}, Waiting);
    return view;
}

} // namespace

class GraphPanelTest : public QObject
{
    Q_OBJECT

    static ui::GraphPanel& showSteppedTick(test::WindowFixture& fixture)
    {
        fixture.openText("(entity a)");
        auto& panel = fixture.panel<ui::GraphPanel>();
        auto frame = std::make_shared<debug::Frame>(*fixture.session().frame());
        frame->tickGraph = steppedTick();
        frame->nextNode = "routes";
        fixture.session().setFrame(frame);
        return panel;
    }

private Q_SLOTS:
    void saysEachStateInWords()
    {
        test::WindowFixture fixture({1366, 768});
        const QStringList lines = showSteppedTick(fixture).lines();
        QCOMPARE(lines.size(), 13);
        QCOMPARE(lines[5], u"Entities 1–103: Done, 390 µs, thread 0");
        QCOMPARE(lines[6], u"Entities 104–206: Done, 480 µs, thread 1, on the critical path");
        QCOMPARE(lines[7], u"Act: Running, 710 µs so far, on the critical path");
        QVERIFY(lines[10].startsWith("routes: Runs next"));
        QVERIFY(lines[11].startsWith("Movement: Waiting, for routes"));
    }

    void isLegibleInTheDefaultDock()
    {
        test::WindowFixture fixture({1366, 768});
        const ui::Canvas& canvas = showSteppedTick(fixture).tickCanvas();
        QVERIFY(canvas.visibleArea().contains(canvas.diagram()->bounds()));
        QVERIFY2(canvas.zoom() >= 0.85, qPrintable(QString::number(canvas.zoom())));
    }

    void closesAndOpensANestedGraphInPlace()
    {
        test::WindowFixture fixture;
        auto& panel = showSteppedTick(fixture);
        ui::Canvas& canvas = panel.tickCanvas();
        QTest::mouseClick(&canvas, Qt::LeftButton, {},
                          canvas.toWidget(canvas.diagram()->items()[0].box.topLeft() + QPointF(12, 12)));
        QCOMPARE(panel.lines().size(), 10);
        QVERIFY(panel.lines()[1].startsWith("Decide"));
        QCOMPARE(canvas.current(), std::optional<ui::ItemIndex>(0));
        QTest::keyClick(&canvas, Qt::Key_Space);
        QCOMPARE(panel.lines().size(), 13);
    }

    void stepsThroughATickByNode()
    {
        test::WindowFixture fixture;
        fixture.openText(drill);
        auto& panel = fixture.panel<ui::GraphPanel>();
        const auto buttons = fixture.window().findChildren<QToolButton*>();
        QToolButton* step = *std::ranges::find(buttons, QString("Step node"), &QToolButton::text);
        QSet<QString> seen;
        while (fixture.session().frame()->tick == 0 && seen.size() < 50) {
            seen.size() % 2 ? QTest::mouseClick(step, Qt::LeftButton)
                            : fixture.press(QKeySequence("Ctrl+F8"));
            fixture.settle();
            const QStringList next = panel.lines().filter("Runs next");
            QCOMPARE(next.size(), fixture.session().frame()->tick == 0 ? 1 : 0);
            QVERIFY(!seen.contains(panel.lines().join('\n')));
            seen << panel.lines().join('\n');
        }
        QCOMPARE(fixture.session().frame()->tick, 1U);
        QVERIFY(seen.size() > 4);
        QVERIFY(panel.lines().filter("Waiting").empty());
    }

    void followsTheGraphsOfTheSelectedEntity()
    {
        test::WindowFixture fixture;
        fixture.openText(drill);
        auto& panel = fixture.panel<ui::GraphPanel>();
        fixture.session().selectEntity(fixture.session().frame()->entities.at(0).id);
        fixture.stepTo(2);
        QCOMPARE(panel.lines().size(), 6);
        QVERIFY(panel.lines()[0].startsWith("out (each s): Deferred, 0 of 3 done, 3 running"));
        QVERIFY(panel.lines()[3].startsWith("check 0: Failed"));
        QVERIFY(panel.lines()[4].startsWith("wait 0.5: Running"));
        QVERIFY(panel.lines()[5].startsWith("done: Waiting, for out, watch"));

        ui::Canvas& canvas = panel.entityCanvas();
        QTest::keyClick(&canvas, Qt::Key_End);
        QCOMPARE(fixture.document().sources().text(fixture.session().cursor()),
                 "(step done (after out watch) (say \"all back\"))");
        for (Tick tick = 3; tick <= 15; ++tick) {
            fixture.stepTo(tick);
            QVERIFY2(canvas.current(), qPrintable(panel.lines().join(u'\n')));
        }
        QCOMPARE(panel.lines().size(), 3);
        QCOMPARE(panel.lines()[0], "out (each s): Deferred, 1 of 3 done, 2 running, on the critical path");
        QCOMPARE(canvas.diagram()->text(canvas.current().value()),
                 "done: Waiting, for out, on the critical path");
    }
};

SANDTABLE_SUITE(GraphPanelTest)
#include "graph_panel_test.moc"
