#include "tests/support/suite.h"
#include "tests/window/support/window_fixture.h"
#include "widgets/graph/graph_panel.h"

#include <QTest>

using namespace sandtable;
using debug::NodeState;

namespace {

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
};

SANDTABLE_SUITE(GraphPanelTest)
#include "graph_panel_test.moc"
