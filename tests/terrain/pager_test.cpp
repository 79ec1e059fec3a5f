#include "terrain/height_cache.h"
#include "terrain/placement.h"
#include "terrain/trigonometry.h"
#include "tests/support/suite.h"

#include <QTest>

#include <random>
#include <semaphore>

using namespace sandtable::terrain;

namespace {

/// Rises by 1 in 8 to the east, and has no data north of 9,000 m. It can be made to wait for a permit.
class Ramp : public Source
{
public:
    void sample(const Grid& grid, std::span<float> heights) const override
    {
        if (gated)
            permits.acquire();
        for (int i = 0; i < grid.columns * grid.rows; ++i) {
            const Position at = grid.at(i % grid.columns, i / grid.columns);
            heights[i] = at.y > 9000 ? std::nanf("") : static_cast<float>(at.x / 8);
        }
    }
    double spacing() const override { return 250; }

    bool gated = false;
    mutable std::counting_semaphore<> permits{0};
};

struct Bytes {
    std::vector<char> data;
    bool reading = false;
    std::size_t position = 0;

    void operator()(auto&... members) { (one(members), ...); }
    void raw(void* at, std::size_t size)
    {
        if (reading)
            std::copy_n(data.data() + std::exchange(position, position + size), size, static_cast<char*>(at));
        else
            data.insert(data.end(), static_cast<char*>(at), static_cast<char*>(at) + size);
    }
    template <class T>
    void one(T& value)
    {
        static_assert(std::has_unique_object_representations_v<T>);
        raw(&value, sizeof value);
    }
    template <class T>
    void one(std::vector<T>& values)
    {
        std::size_t size = values.size();
        one(size);
        values.resize(size);
        for (T& value : values)
            one(value);
    }
};

std::vector<char> saved(Pager pager)
{
    Bytes bytes;
    pager.transfer(bytes);
    return bytes.data;
}

Pager restored(const Pager& original)
{
    Pager pager(std::make_shared<Terrain>(original.terrain().settings(), std::make_shared<Ramp>()));
    Bytes bytes{saved(original), true};
    pager.transfer(bytes);
    pager.attach();
    return pager;
}

constexpr Asker need{1, Reason::Query};
constexpr Asker guess{2, Reason::Predicted};

/// A pager on 100 km of ground with a latency of 5, and its clock.
struct Rig {
    explicit Rig(std::uint32_t cachePages = 1024,
                 std::shared_ptr<const Source> source = std::make_shared<Ramp>())
        : pager(
              std::make_shared<Terrain>(Settings{{100000, 100000, 1000}, 5, cachePages, 1000, true}, source))
    {
    }

    void run(int ticks)
    {
        while (ticks-- > 0)
            pager.beginTick(++tick);
    }

    void standOn(PageId page)
    {
        pager.load(page, {0, Reason::Start}, Blocking::Allowed);
        pager.pin(page);
    }

    Pager pager;
    Tick tick = 0;
    Requests requests;
};

} // namespace

class PagerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theDefaultIsEndlessFlatAndResident()
    {
        Pager pager;
        Requests requests;
        const Height height = pager.height({-1e15, 1e15}, need, requests);
        QVERIFY(height && height.metres == 0 && requests.empty());
        QVERIFY(pager.reach({0, 0}, {-1e9, 5}).availability == Availability::Available);
        pager.pin({});
        pager.unpin({});
        QVERIFY(pager.isResident({}) && pager.records().empty());
    }

    void flatPagesStoreNoHeightsAndStartNoThread()
    {
        Rig rig(8, flatSource());
        rig.pager.request({3, 3}, need);
        rig.run(4);
        QVERIFY(!rig.pager.height({3999, 3001}));
        QVERIFY(!rig.pager.beginTick(5).waited);
        QVERIFY(rig.pager.height({3999, 3001}));
        QVERIFY(rig.pager.terrain().cache().size() == 0 && !rig.pager.terrain().cache().hasThread());
    }

    void rule1AQueryRequestsTheMissingPage()
    {
        Rig rig;
        rig.run(1);
        QVERIFY(rig.pager.height({2400, 500}, need, rig.requests).availability == Availability::NotResident);
        rig.pager.height({2500, 500}, need, rig.requests);
        QCOMPARE(rig.requests.size(), 1U);
        rig.pager.request(rig.requests);
        rig.run(4);
        rig.pager.request({2, 0}, {9, Reason::Creation});
        QVERIFY(!rig.pager.height({2400, 500}));
        QVERIFY(rig.pager.beginTick(6).pages == (std::vector<PageId>{{2, 0}}));
        QCOMPARE(rig.pager.height({2400, 500}).metres, 300.0);
        QCOMPARE(rig.pager.find({2, 0})->requester, 1U);
    }

    void rule1SaysWhyThereIsNoHeight()
    {
        Rig rig;
        rig.standOn({0, 9});
        rig.standOn({99, 0});
        QVERIFY(rig.pager.height({-1, 5}, need, rig.requests).availability == Availability::OffTerrain);
        QVERIFY(rig.pager.height({5, 9500}, need, rig.requests).availability == Availability::NoData);
        QCOMPARE(rig.pager.height({100000, 0}, need, rig.requests).metres, 12500.0);
        QVERIFY(rig.requests.empty());
    }

    void rule1NeverBlocksAndALatePageHoldsOnlyItsArrival()
    {
        const auto source = std::make_shared<Ramp>();
        source->gated = true;
        Rig rig(8, source);
        rig.pager.request({1, 0}, need);
        rig.run(4);
        const bool answered = !rig.pager.height({1600, 0}, need, rig.requests);
        source->permits.release();
        QVERIFY(answered);
        rig.run(1);
        QCOMPARE(rig.pager.height({1600, 0}).metres, 200.0);
    }

    void rule2ReportsABlockingCallInsideATick()
    {
        Rig rig;
        rig.pager.load({0, 0}, {0, Reason::Start});
        QCOMPARE(rig.pager.blockingHeight({4000, 0}).metres, 500.0);
        rig.run(1);
        QVERIFY_THROWS_EXCEPTION(BlockingCall, rig.pager.blockingHeight({80, 0}));
        QVERIFY_THROWS_EXCEPTION(BlockingCall, rig.pager.load({0, 0}, need));
        QCOMPARE(rig.pager.blockingHeight({80, 0}, Blocking::Allowed).metres, 10.0);
        rig.pager.endTick();
        QCOMPARE(rig.pager.blockingHeight({80, 0}).metres, 10.0);

        Pager lax;
        lax.beginTick(1);
        QVERIFY(lax.blockingHeight({}));
        Pager endless(std::make_shared<Terrain>(Settings{.assertOnBlocking = true}));
        endless.beginTick(1);
        QVERIFY_THROWS_EXCEPTION(BlockingCall, endless.blockingHeight({}));
    }

    void rule3PlacingGivesAltitudePitchAndRoll()
    {
        Rig rig;
        rig.standOn({0, 0});
        const double slope = atan2Degrees(1, 8);
        for (const Footprint footprint : {Footprint{8, 4}, Footprint{8, 0}, Footprint{}}) {
            Pose pose;
            place(rig.pager, pose, {{400, 400}, 90}, footprint, IfMissing::ChangeNothing, need, rig.requests);
            QCOMPARE(pose.altitude, 50.0);
            QCOMPARE(pose.pitch, slope);
            QCOMPARE(pose.roll, 0.0);
            pose.heading = 180;
            place(rig.pager, pose, pose, footprint, IfMissing::ChangeNothing, need, rig.requests);
            QCOMPARE(pose.pitch, 0.0);
            QCOMPARE(pose.roll, slope);
        }
    }

    void rule3WithDataMissingPlacesAsAskedOrChangesNothing()
    {
        Rig rig;
        rig.standOn({0, 0});
        const Pose before{{1, 2}, 3, 4, 5, 6};
        const Pose asked{{999, 999}, 0, 77};
        Pose pose = before;
        const auto attempt = [&](IfMissing ifMissing) {
            return place(rig.pager, pose, asked, {8, 4}, ifMissing, need, rig.requests);
        };
        QVERIFY(attempt(IfMissing::ChangeNothing) == Availability::NotResident && pose == before);
        rig.pager.request(rig.requests);
        QCOMPARE(rig.pager.loadingCount(), 3U);
        QVERIFY(attempt(IfMissing::PlaceAsAsked) == Availability::NotResident && pose == asked);
        rig.run(5);
        QVERIFY(attempt(IfMissing::ChangeNothing) == Availability::Available);
        QCOMPARE(pose.altitude, 999.0 / 8);
    }

    void rule3AFootprintMayOverhangTheEdge()
    {
        Rig rig;
        rig.standOn({0, 0});
        Pose pose;
        QVERIFY(place(rig.pager, pose, {}, {8, 4}, IfMissing::ChangeNothing, need, rig.requests) ==
                Availability::Available);
        QVERIFY(place(rig.pager, pose, {{-1, 0}}, {8, 4}, IfMissing::ChangeNothing, need, rig.requests) ==
                Availability::OffTerrain);
    }

    void rule6AStepStopsBeforeTheFirstMissingPage()
    {
        Rig rig;
        for (const PageId page : {PageId{1, 0}, PageId{2, 0}, PageId{4, 0}})
            rig.standOn(page);
        const Reach east = rig.pager.reach({1500, 100}, {4500, 700});
        QVERIFY(east.availability == Availability::NotResident && east.missing == (PageId{3, 0}));
        QVERIFY(distance(east.position, {3000, 400}) < 1e-9 && rig.pager.height(east.position));
        QVERIFY(distance(rig.pager.reach(east.position, {4500, 700}).position, east.position) < 1e-9);
        const Reach west = rig.pager.reach({1500, 100}, {0, 100});
        QVERIFY(west.missing == (PageId{0, 0}) && west.position == (Position{1000, 100}));
        const Reach south = rig.pager.reach({1500, 100}, {1500, -100});
        QVERIFY(south.availability == Availability::OffTerrain && south.position == (Position{1500, 0}));
        QVERIFY(rig.pager.reach({1500, 100}, {2900, 5}).position == (Position{2900, 5}));
    }

    void rule7EvictsTheLeastRecentlyUsedPage()
    {
        Rig rig(3);
        for (int column = 0; column < 3; ++column) {
            rig.pager.request({column, 0}, need);
            rig.run(20);
        }
        rig.pager.height({500, 500}, need, rig.requests);
        rig.pager.request(rig.requests);
        rig.run(20);
        rig.pager.request({3, 0}, need);
        rig.run(5);
        const std::vector<PageRecord> records = rig.pager.records();
        QVERIFY(records[1].state == PageState::Evicted && records[1].lastUse == rig.tick);
        QVERIFY(rig.pager.residentCount() == 3 && rig.pager.evictionCount() == 1);
    }

    void rule7NeverEvictsAPageThatIsStoodOn()
    {
        Rig rig(2);
        for (int column = 0; column < 5; ++column)
            rig.standOn({column, 0});
        rig.pager.pin({0, 0});
        rig.run(50);
        QCOMPARE(rig.pager.residentCount(), 5U);
        rig.pager.unpin({0, 0});
        rig.pager.unpin({1, 0});
        rig.run(2);
        QVERIFY(rig.pager.isResident({0, 0}) && !rig.pager.isResident({1, 0}));
    }

    void rule7ANeededPageStaysUntilItCouldBeUsed()
    {
        Rig rig(1);
        rig.standOn({0, 0});
        rig.pager.request({1, 0}, need);
        rig.pager.request({2, 0}, need);
        rig.run(6);
        QVERIFY(rig.pager.isResident({1, 0}) && rig.pager.isResident({2, 0}));
        rig.run(1);
        QCOMPARE(rig.pager.residentCount(), 1U);
    }

    void rule7NeedOutranksPrediction()
    {
        Rig rig(2);
        rig.pager.load({0, 0}, need);
        rig.pager.request({1, 0}, guess);
        rig.pager.request({2, 0}, guess);
        QVERIFY(rig.pager.find({1, 0}) && !rig.pager.find({2, 0}));
        rig.pager.request({3, 0}, need);
        rig.run(5);
        QVERIFY(rig.pager.isResident({0, 0}) && rig.pager.isResident({3, 0}) &&
                !rig.pager.isResident({1, 0}));
    }

    void rule7ANeedTakesOverAPredictionAndKeepsItsArrival()
    {
        Rig rig;
        rig.pager.request({1, 0}, guess);
        rig.run(3);
        rig.pager.request({1, 0}, {7, Reason::HeldMover});
        const PageRecord& record = *rig.pager.find({1, 0});
        QVERIFY(record.due == 5 && record.requester == 7 && record.reason == Reason::HeldMover);
    }

    void rule7PredictionsDoNotThrash()
    {
        Rig rig(4);
        rig.standOn({0, 0});
        for (int tick = 0; tick < 2000; ++tick) {
            for (int column = 1; column < 10; ++column)
                rig.pager.request({column, 0}, guess);
            rig.run(1);
        }
        QVERIFY(rig.pager.residentCount() == 4 && rig.pager.evictionCount() == 0);
    }

    void rule7PredictionsReuseThePagesLeftBehind()
    {
        Rig rig(3);
        rig.standOn({0, 0});
        for (int column = 0; column < 90; ++column) {
            for (int tick = 0; tick < 30; ++tick) {
                rig.pager.request({column + 1, 0}, guess);
                rig.run(1);
            }
            QVERIFY(rig.pager.isResident({column + 1, 0}) && rig.pager.residentCount() <= 3);
            rig.pager.pin({column + 1, 0});
            rig.pager.unpin({column, 0});
        }
        QCOMPARE(rig.pager.records().size(), 3 + Pager::evictedKept);
    }

    void rule8AKeyframeStoresPagesAndNotHeights()
    {
        Rig rig(8, generatedSource(3));
        rig.standOn({50, 50});
        QVERIFY(saved(rig.pager).size() < 128);
        const PageHeights heights = rig.pager.terrain().cache().get({50, 50});
        const long owners = heights.use_count();
        Pager copy = rig.pager;
        QCOMPARE(heights.use_count(), owners);
        copy.attach();
        QVERIFY(copy.height({50123, 50456}).metres ==
                rig.pager.terrain().blockingHeight({50123, 50456}).metres);
    }

    void rule8ARestoredPagerRunsOnAsTheOriginalDoes()
    {
        std::mt19937 random(5);
        Rig rig(12);
        Pager twin = restored(rig.pager);
        std::vector<PageId> stoodOn;
        for (Tick tick = 1; tick < 3000; ++tick) {
            QVERIFY(rig.pager.beginTick(tick).pages == twin.beginTick(tick).pages);
            for (const PageId page : stoodOn)
                QCOMPARE(twin.height(twin.layout().originOf(page)).metres, page.column * 125.0);
            for (unsigned n = random() % 3; n > 0; --n) {
                const PageId page{static_cast<int>(random() % 8), static_cast<int>(random() % 8)};
                const unsigned action = random() % 8;
                const auto both = [&](auto change) { change(rig.pager), change(twin); };
                if (action == 0 && !stoodOn.empty()) {
                    both([&](Pager& pager) { pager.unpin(stoodOn.back()); });
                    stoodOn.pop_back();
                } else if (action < 3 && twin.isResident(page)) {
                    both([&](Pager& pager) { pager.pin(page); });
                    stoodOn.push_back(page);
                } else {
                    both([&](Pager& pager) { pager.request(page, action == 3 ? need : guess); });
                }
            }
            QVERIFY(rig.pager.records() == twin.records());
            if (tick % 37 == 0)
                twin = restored(twin);
        }
        QVERIFY(twin.evictionCount() > 100);
    }

    void rule9LookingChangesNothing()
    {
        Rig rig(2);
        rig.standOn({0, 0});
        rig.pager.request({5, 0}, need);
        rig.run(1);
        const std::vector<char> before = saved(rig.pager);
        double seen = 0;
        std::jthread([&] { seen = rig.pager.terrain().blockingHeight({5600, 0}).metres; }).join();
        rig.pager.height({7000, 0});
        rig.pager.blockingHeight({8000, 0}, Blocking::Allowed);
        QCOMPARE(seen, 700.0);
        QVERIFY(saved(rig.pager) == before && !rig.pager.isResident({5, 0}));
    }
};

SANDTABLE_SUITE(PagerTest)
#include "pager_test.moc"
