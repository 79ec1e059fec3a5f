#ifndef Q_MOC_RUN
#include "tests/support/suite.h"
#include "tests/window/map/sample_frame.h"
#include "tests/window/support/window_fixture.h"
#include "widgets/map/map_view.h"
#include "widgets/terrain/cache_summary.h"
#include "widgets/terrain/terrain_panel.h"

#include <QtTest>
#include <QtWidgets>
#endif

using namespace sandtable;
using namespace sandtable::ui;
using debug::PageReason;
using debug::PageState;

namespace {

const std::string pagerText =
    "(move-to 9000 8500)\n(create mast (at 9410 5580))\n(set-location 1 2)\n(set-location 9350 5600)\n";

language::Span spanOfLine(const debug::Frame& frame, std::size_t line)
{
    return frame.scenario->sources.forms()[line - 1].span();
}

std::shared_ptr<debug::Frame> busyPager()
{
    const auto frame = test::sampleFrame(pagerText);
    frame->tick = 100;
    test::addEntity(*frame, 0, 7999, 8500).activity = debug::Activity::Held;
    test::addEntity(*frame, 2, 4500, 6500);
    frame->terrain = {
        .pages = {{{3, 8}, PageState::Evicted, PageReason::Predicted, EntityId{0}, 90},
                  {{4, 6}, PageState::Resident, PageReason::Start, EntityId{1}, 0, 1},
                  {{6, 8}, PageState::Resident, PageReason::Query, EntityId{7}, 80},
                  {{9, 5}, PageState::Loading, PageReason::Creation, EntityId{1}, 121},
                  {{8, 8}, PageState::Loading, PageReason::HeldMover, EntityId{0}, 103}},
        .creations = {{EntityId{1}, "<b>mast", spanOfLine(*frame, 2), {9, 5}, 121}},
        .setLocations =
            {{EntityId{1}, "fox-2", spanOfLine(*frame, 4), {9, 5}, 121},
             {EntityId{1}, "fox-2", spanOfLine(*frame, 3), {0, 0}, 110, 99, spanOfLine(*frame, 4)}},
        .held = {{EntityId{0}, "truck-1", spanOfLine(*frame, 1), {8, 8}, 103}},
        .creationCount = 4,
        .setLocationCount = 1,
        .heldCount = 1};
    return frame;
}

struct LoneTerrainPanel {
    LoneTerrainPanel()
    {
        Theme::install();
        session.document().openText(pagerText);
        show(busyPager());
        panel.resize(1100, 520);
        panel.show();
    }

    void show(const std::shared_ptr<debug::Frame>& frame)
    {
        auto scenario = std::make_shared<language::Scenario>(*frame->scenario);
        scenario->sources = session.document().sources();
        frame->scenario = scenario;
        session.setFrame(frame);
    }

    QStringList rows() const
    {
        QStringList texts;
        for (int row = 0; row < list.model()->rowCount(); ++row)
            texts.append(list.model()->index(row, 0).data().toString());
        return texts;
    }

    void click(int row)
    {
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(row, 0)).center());
    }

    Session session;
    TerrainPanel panel{session};
    QTableView& list = *panel.findChild<QTableView*>();
    QAbstractItemModelTester tester{list.model()};
};

} // namespace

class TerrainPanelTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void listsPagesAndQueuesWithWhoAskedAndWhy()
    {
        LoneTerrainPanel terrain;
        QCOMPARE(terrain.rows(),
                 QStringList(
                     {"Held (1), A mover stops at the edge of a missing page",
                      "truck-1, (move-to 9000 8500), page 8, 8 in 3 ticks",
                      "Loading (2), Need outranks prediction",
                      "Page 8, 8, Needed by truck-1, to move on, in 3 ticks",
                      "Page 9, 5, Needed for a creation by fox-2, in 21 ticks",
                      "Creation queue (4), Checked each tick, in order",
                      "<b>mast, (create mast (at 9410 5580)), page 9, 5 in 21 ticks", "and 3 more",
                      "Set-location queue (1), At most one for each entity",
                      "fox-2, (set-location 9350 5600), page 9, 5 in 21 ticks",
                      "fox-2, (set-location 1 2), Cancelled",
                      "Replaced on tick 99 by the request at " + terrain.session.document().fileName() + ":4",
                      "Resident (2), A page that is stood on always stays",
                      "Page 4, 6, Loaded before the start for fox-2, 1 on it",
                      "Page 6, 8, Needed for a height query by an entity, used on tick 80",
                      "Evicted (1), The least recently used goes first",
                      "Page 3, 8, Predicted for truck-1 by the preloader, on tick 90"}));
        QVERIFY(terrain.list.model()->index(6, 0).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;mast"));
        QCOMPARE(terrain.panel.findChild<CacheSummary*>()->budgetText(), "2 of 16");
    }

    void aRowSelectsItsEntityAndLeadsToItsSource()
    {
        LoneTerrainPanel terrain;
        language::Span requested;
        connect(&terrain.session, &Session::sourceRequested, this,
                [&](language::Span span) { requested = span; });
        terrain.click(11);
        QCOMPARE(terrain.session.selectedEntity(), EntityId{1});
        QTest::keyClick(&terrain.list, Qt::Key_Return);
        QVERIFY(terrain.session.document().sources().text(requested) == "(set-location 9350 5600)");
        terrain.click(3);
        QCOMPARE(terrain.session.selectedEntity(), EntityId{0});
        QVERIFY(terrain.panel.findChild<MapView*>()->scene().markedPage == (debug::PageIndex{8, 8}));
    }

    void theChosenRowIsKeptWhileOthersComeAndGo()
    {
        LoneTerrainPanel terrain;
        terrain.click(13);
        const auto later = busyPager();
        later->terrain = {.pages = later->terrain.pages};
        terrain.show(later);
        QVERIFY(terrain.list.currentIndex().data().toString().startsWith("Page 4, 6"));
        terrain.show(test::sampleFrame(pagerText));
        QVERIFY(!terrain.list.currentIndex().isValid());
        QCOMPARE(terrain.session.selectedEntity(), EntityId{1});
    }

    void showsWhatARealRunWaitsFor()
    {
        test::WindowFixture window;
        window.openText("(terrain (flat) (latency 20) (preload off))\n"
                        "(entity jet (at 990 500) (speed 100) (run fly))\n"
                        "(entity medic (at 500 500) (run hop))\n"
                        "(plan fly (move-to 3000 500))\n"
                        "(plan hop (set-location 5500 500) (wait 0.2) (set-location 7500 500))\n");
        const QAbstractItemModel& model = *window.panel<TerrainPanel>().findChild<QTableView*>()->model();
        window.stepTo(5);
        const auto lists = [&](const QString& text) {
            return !model.match(model.index(0, 0), Qt::DisplayRole, text).isEmpty();
        };
        QVERIFY(lists("jet, (move-to 3000 500), page 1, 0 in 16 ticks"));
        QVERIFY(lists("Page 1, 0, Needed by jet"));
        QVERIFY(lists("medic, (set-location 5500 500), Cancelled"));
        QVERIFY(lists("Replaced on tick 3 by the request at scenario.sand:5"));
        window.stepTo(21);
        QVERIFY(!lists("Held"));
    }

    void manyPagesAreCountedButNotAllListed()
    {
        LoneTerrainPanel terrain;
        const auto frame = test::sampleFrame();
        for (int page = 0; page < 400; ++page)
            frame->terrain.pages.push_back({{page % 20, page / 20}});
        terrain.show(frame);
        QCOMPARE(terrain.rows().last(), "and 100 more");
        QCOMPARE(terrain.panel.findChild<CacheSummary*>()->budgetText(), "400 of 16, overfull");
    }
};

SANDTABLE_SUITE(TerrainPanelTest)
#include "terrain_panel_test.moc"
