#include "terrain/height_cache.h"
#include "terrain/terrain.h"
#include "terrain/trigonometry.h"
#include "tests/support/suite.h"

#include <QTest>

#include <bit>
#include <numbers>
#include <random>
#include <set>

using namespace sandtable::terrain;

namespace {

double unitsInLastPlace(double value, long double exact)
{
    const double rounded = std::abs(static_cast<double>(exact));
    return static_cast<double>(std::abs(value - exact) /
                               (std::nextafter(rounded, Layout::endless) - rounded));
}

std::vector<float> heightsOf(const Source& source, const Grid& grid)
{
    std::vector<float> heights(grid.size());
    source.sample(grid, heights);
    return heights;
}

} // namespace

class GroundTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void trigonometryIsExactWhereTheAnswerIs()
    {
        const double sines[] = {0, 1, 0, -1};
        for (int quarter = -9; quarter <= 9; ++quarter) {
            QCOMPARE(std::bit_cast<quint64>(sinDegrees(quarter * 90)),
                     std::bit_cast<quint64>(sines[quarter & 3]));
            QCOMPARE(std::bit_cast<quint64>(cosDegrees(quarter * 90)),
                     std::bit_cast<quint64>(sines[(quarter + 1) & 3]));
        }
        QVERIFY(sinDegrees(30) == 0.5 && sinDegrees(150) == 0.5 && sinDegrees(-30) == -0.5);
        QVERIFY(cosDegrees(60) == 0.5 && cosDegrees(120) == -0.5);
        QVERIFY(atan2Degrees(1, 1) == 45 && atan2Degrees(-2, -2) == -135 && atan2Degrees(0, -1) == 180);
        QVERIFY(atan2Degrees(1, 0) == 90 && atan2Degrees(0, 0) == 0);
        QVERIFY(headingOf({0, 3}) == 0 && headingOf({3, 0}) == 90 && headingOf({-3, 0}) == 270);
        QVERIFY(headingOf({-1e-300, 1}) == 0);
        QVERIFY(directionOf(270) == (Position{-1, 0}));
        QVERIFY(std::isnan(sinDegrees(Layout::endless)) && std::isnan(atan2Degrees(std::nan(""), 1)));
    }

    void trigonometryIsWithinAFewUnitsInTheLastPlace()
    {
        constexpr long double radians = std::numbers::pi_v<long double> / 180;
        std::mt19937_64 random(1);
        std::uniform_real_distribution<double> any(-720, 720);
        for (int i = 0; i < 50000; ++i) {
            const double a = any(random);
            const double b = any(random);
            // Near a root the reference itself loses digits, unless the angle is reduced first.
            const long double fromRoot = std::remainder(static_cast<long double>(a), 180.0L);
            const long double sign = std::remainder(a - fromRoot, 360.0L) == 0 ? 1 : -1;
            QVERIFY(unitsInLastPlace(sinDegrees(a), sign * std::sin(fromRoot * radians)) < 3);
            QVERIFY(unitsInLastPlace(cosDegrees(a), sign * std::sin((90 - std::abs(fromRoot)) * radians)) <
                    3);
            QVERIFY(unitsInLastPlace(atan2Degrees(a, b),
                                     std::atan2(static_cast<long double>(a), b) / radians) < 4);
        }
    }

    void aPageOwnsItsWestAndSouthEdges()
    {
        const Layout layout{2500, 2000, 1000};
        QVERIFY(layout.pageOf({1000, 999.999}) == (PageId{1, 0}));
        QVERIFY(layout.pageOf({2500, 2000}) == (PageId{2, 1}));
        QVERIFY(layout.pageOf({-5, 1e300}) == (PageId{0, 1}));
        QVERIFY(layout.contains({2500, 2000}) && !layout.contains({2500.1, 0}) &&
                !layout.contains({0, -0.1}));
    }

    void clampingToAPageSurvivesRounding()
    {
        const Layout layout{100, 100, 0.1};
        for (int i = 0; i < 1000; ++i) {
            const PageId page{i, 999 - i};
            QVERIFY(layout.pageOf(layout.clampToPage({-1, 101}, page)) == page);
            QVERIFY(layout.pageOf(layout.clampToPage({101, -1}, page)) == page);
        }
    }

    void rule6ListsThePagesAheadOfAMover()
    {
        const Layout layout{5000, 5000, 1000};
        const auto ahead = [&](Position from, Position target, double metres) {
            std::vector<PageId> pages;
            layout.pagesAhead(from, target, metres, pages);
            return pages;
        };
        QVERIFY(ahead({500, 500}, {4500, 500}, 1000) == (std::vector<PageId>{{1, 0}}));
        QVERIFY(ahead({500, 500}, {2500, 1400}, 9000) == (std::vector<PageId>{{1, 0}, {1, 1}, {2, 1}}));
        QVERIFY(ahead({1500, 500}, {-9000, 9000}, 1e9) == (std::vector<PageId>{{0, 0}, {0, 1}}));
        QVERIFY(ahead({500, 500}, {900, 500}, 1000).empty());
        QVERIFY(ahead({500, 500}, {4500, 500}, 0).empty());
        QVERIFY(ahead({500, 500}, {500, 500}, 1000).empty());
    }

    void rule6MissesNoPageOnTheWay()
    {
        const Layout layout{5000, 5000, 333.3};
        std::mt19937_64 random(2);
        std::uniform_real_distribution<double> any(0, 5000);
        for (int i = 0; i < 300; ++i) {
            const Position from{any(random), any(random)};
            const Position target{any(random), any(random)};
            std::vector<PageId> pages{layout.pageOf(from)};
            layout.pagesAhead(from, target, 1e9, pages);
            const std::set<PageId> listed(pages.begin(), pages.end());
            QCOMPARE(listed.size(), pages.size());
            for (int step = 0; step <= 200; ++step)
                QVERIFY(listed.contains(layout.pageOf(from + (target - from) * (step / 200.0))));
        }
    }

    void rule8NeighboursAgreeAlongTheirEdge()
    {
        const Terrain terrain(Settings::paged(20000, 333.3), generatedSource(3));
        const int side = terrain.cellsPerPage() + 1;
        const PageHeights page = terrain.cache().get({7, 11});
        const PageHeights east = terrain.cache().get({8, 11});
        const PageHeights north = terrain.cache().get({7, 12});
        for (int i = 0; i < side; ++i) {
            QVERIFY(page[i * side + side - 1] == east[i * side]);
            QVERIFY(page[(side - 1) * side + i] == north[i]);
        }
        QVERIFY(page[0] != page[side * side - 1]);
    }

    void rule8HeightsDependOnSourceAndPositionAlone()
    {
        const Grid grid{40, 80, 60, 60, 90};
        const std::vector<float> together = heightsOf(*generatedSource(3), grid);
        const auto again = generatedSource(3);
        for (int i = grid.columns * grid.rows - 1; i >= 0; i -= 7)
            QVERIFY(heightsOf(*again, {40 + i % 60, 80 + i / 60, 1, 1, 90})[0] == together[i]);
        QVERIFY(heightsOf(*generatedSource(4), grid) != together);
    }

    void generatedLandIsMostlyDrivableWithSomeWaterAndHills()
    {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const auto source = generatedSource(seed);
            int wet = 0, gentle = 0, high = 0;
            for (int i = 0; i < 2500; ++i) {
                const std::vector<float> h = heightsOf(*source, {i % 50 * 80, i / 50 * 80, 2, 2, 25});
                wet += h[0] < source->waterLevel();
                gentle += std::hypot(h[1] - h[0], h[2] - h[0]) / 25 < 0.27;
                high += h[0] > source->waterLevel() + 400;
            }
            QVERIFY2(wet > 25 && wet < 300, qPrintable(QString::number(wet)));
            QVERIFY2(gentle > 1750, qPrintable(QString::number(gentle)));
            QVERIFY2(high > 100, qPrintable(QString::number(high)));
        }
    }

    void generatedLandIsDryAtTheOrigin()
    {
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            const auto source = generatedSource(seed);
            QVERIFY(std::ranges::min(heightsOf(*source, {0, 0, 7, 7, 200})) > source->waterLevel());
        }
    }

    void theHeightCacheIsBounded()
    {
        HeightCache cache(generatedSource(1), 100, 4, 3);
        const PageHeights first = cache.get({0, 0});
        for (int column = 1; column < 10; ++column)
            cache.get({column, 0});
        QCOMPARE(cache.size(), 3U);
        QVERIFY(cache.has({9, 0}) && !cache.has({0, 0}) && !cache.hasThread());
        QVERIFY(std::equal(first.get(), first.get() + 25, cache.get({0, 0}).get()));
    }

    void threadsShareTheHeightCache()
    {
        HeightCache cache(generatedSource(1), 100, 4, 5);
        const std::vector<float> expected = heightsOf(*generatedSource(1), {0, 0, 12, 1, 100});
        std::atomic<int> wrong = 0;
        std::vector<std::jthread> threads;
        for (int t = 1; t <= 4; ++t) {
            threads.emplace_back([&, t] {
                for (int i = 0; i < 500; ++i) {
                    cache.prefetch({(i + t) % 12, 0});
                    wrong += cache.get({i * t % 12, 0})[0] != expected[i * t % 12];
                }
            });
        }
        threads.clear();
        QCOMPARE(wrong.load(), 0);
    }

    void senselessSettingsAreRefused()
    {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Terrain(Settings::paged(0)));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Terrain(Settings::paged(100, -1)));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Terrain(Settings::paged(1e9, 0.001)));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Terrain(Settings{}, generatedSource(1)));
    }
};

SANDTABLE_SUITE(GroundTest)
#include "ground_test.moc"
