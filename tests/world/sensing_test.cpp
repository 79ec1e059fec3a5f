#ifndef Q_MOC_RUN
#include "tests/support/logs.h"
#include "world/point_grid.h"
#include "world/sight.h"

#include <random>
#endif

#include <QTest>

using namespace sandtable;
using namespace sandtable::test;

class SensingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void logs_data();
    void logs() { verifyLogs(40); }

    void theGridAgreesWithBruteForce();
    void aChangingCrowdAgreesWithBruteForce();
    void lineOfSightAgreesWithSampling();
    void aLongLineOfSightAsksForFewPages();
};

namespace {

using terrain::Position;

double fraction(std::mt19937& bits)
{
    return static_cast<double>(bits()) * 0x1p-32;
}

} // namespace

void SensingTest::logs_data()
{
    const auto row = logRows("(entity e (side blue) (speed 10) (run p))");
    const QString others = "(entity a (side red) (kind tank) (at 30 40)) (entity b (side red) (at 0 10))"
                           "(entity c (side blue) (kind tank) (at 10 0))";

    row("by side and kind",
        others + "(plan p (say (nearest red) (nearest tank) (nearest blue) (nearest-distance red) "
                 "(nearest-distance a)))",
        "1 e b c c 10 50");
    row("the edge of the range counts, and the one who asks does not",
        others + "(plan p (say (count-within red 50) (count-within red 49.9) (count-within blue 10) "
                 "(count-within (self) 1)))",
        "1 e 2 1 1 0");
    row("no one", "(plan p (say (nearest blue) (nearest-distance blue) (count-within blue 1e300)))",
        "1 e none 1000000000 0");
    row("from where it has just been put",
        others +
            "(plan p (set-location 30 41) (say (nearest red) (count-within blue 5) (count-within blue 100)))",
        "1 e a 0 1");
    row("on another", others + "(plan p (say (of a (nearest red)) (of b (count-within blue 10))))",
        "1 e b 1");
    row("the nearest is kept, sent and gone to",
        others + "(var t none) (entity h (speed 10) (run q)) (plan p (set t (nearest red)) (send h go (t)))"
                 "(plan q (receive go t) (move-to (t)) (say (t) (y)))",
        "12 h b 10");
    row("the destroyed are not found",
        others + "(plan p (destroy b) (say (nearest red)) (wait 0) (say (nearest red)))", "1 e b; 2 e a");

    row("left-of a bent line",
        "(route l 0 0  10 0  0 2) (plan at (set-location *0* *1*) (say (left-of l)))"
        "(plan p (at 2 0.5) (at 2 -1) (at 2 3) (at 12 1) (at 12 -1) (at 5 0) (at -9 -1))",
        "1 e 1; 1 e 0; 1 e 0; 1 e 0; 1 e 0; 1 e 0; 1 e 0");
    row("crossed, each way",
        "(route l 2.5 -5  2.5 0  2.5 5) (plan p (whenever (crossed l) (say (x) (left-of l))) (move-to 5 0) "
        "(move-to 0 0))",
        "4 e 3 0; 9 e 2 1");
    row("crossed once, with a stop on the line",
        "(route l 2 -5  2 5) (plan p (whenever (crossed l) (say (x))) (move-to 2 0) (wait 1) (move-to 4 0))",
        "3 e 2");
    row("not crossed round the end, or by set-location",
        "(route l 2.5 1  2.5 5) (plan p (whenever (crossed l) (say (x))) (move-to 5 0) (set-location 5 3) "
        "(wait 0)"
        "(set-location 0 3))",
        "");
    row("another has crossed",
        "(route l 2.5 -5  2.5 5) (entity r (side red) (speed 10) (run move-to 9 0))"
        "(plan p (wait-until (any red (crossed l))) (say (of r (x))))",
        "4 e 3");

    row("sees by range and field",
        "(plan p (say (sees 0 100) (sees 0 101) (sees 10 11) (sees 11 10) (sees 0 -5 9 360) (sees none))"
        "(turn-head 90 900) (say (sees 0 100) (sees 11 10)))",
        "1 e 1 0 1 0 1 0; 2 e 0 1");
    row("an obstacle hides all but fliers",
        "(area wall (obstacle) -5 4  5 4  0 5) (entity t (at 0 9)) (entity f (at 0 9) (flies 20))"
        "(plan p (say (line-of-sight t) (line-of-sight f) (line-of-sight 20 9)))",
        "1 e 0 1 1");
    row("while pages are missing",
        "(terrain (generated 3) (assert-on-blocking on)) (entity f (flies 5000) (run q)) (plan p)"
        "(plan q (say (line-of-sight 2500 100) (line-of-sight 2500 100 1)) (wait-until (line-of-sight 2500 "
        "100)) (say))",
        "1 f 0 1; 6 f ");
    row("off the terrain", "(terrain (flat)) (plan p (say (line-of-sight -1 0)))", "1 e 0",
        "1 e warning: line-of-sight failed: the position is off the edge of the terrain");
}

void SensingTest::theGridAgreesWithBruteForce()
{
    std::mt19937 bits(1);
    const auto any = [&] { return Position{fraction(bits), fraction(bits)}; };
    const std::vector<std::function<Position()>> layouts{
        [&] { return any() * 1000; },
        [&] { return Position{7, 7}; },
        [&] { return Position{std::floor(fraction(bits) * 9), std::floor(fraction(bits) * 9)}; },
        [&] { return Position{fraction(bits) * 100, 3}; },
        [&] { return Position{3, fraction(bits) * 100}; },
        [&] { return Position{fraction(bits) * 1e-7, fraction(bits) * 1e5}; },
        [&] { return bits() % 50 == 0 ? any() * 1e6 : any(); },
        [&] { return bits() % 4 == 0 ? any() * 10 : Position{5, 5}; },
        [&] { return any() + Position{5000, 3000} * static_cast<double>(bits() % 2); },
        [&] { return any() * std::ldexp(1, static_cast<int>(bits() % 80) - 40); },
        [&] { return any() * 1e-3 + Position{1e12, -1e12}; },
        [&] { return bits() % 9 == 0 ? (any() * 2 - Position{1, 1}) * 1.7e308 : any(); }};

    world::PointGrid grid;
    for (const auto& layout : layouts) {
        for (const std::uint32_t count : {0U, 1U, 2U, 13U, 70U, 900U}) {
            std::vector<world::PointGrid::Point> points;
            for (std::uint32_t index = 0; index < count; ++index)
                points.push_back({layout(), EntityId{index}});
            grid.build(points);
            for (std::uint32_t query = 0; query < 60; ++query) {
                const bool isMember = query < count && query % 2 == 0;
                const Position from = isMember ? points[query].position : layouts[bits() % layouts.size()]();
                const double range = query % 3 == 0 ? std::floor(query / 10.0) : distance(from, layout());
                std::pair nearest(std::numeric_limits<double>::infinity(), EntityId::None);
                std::uint32_t within = 0;
                for (const auto& [position, entity] : points) {
                    const double gap = dot(position - from, position - from);
                    within += gap <= range * range;
                    if (entity != EntityId{query})
                        nearest = std::min(nearest, {gap, entity});
                }
                const std::string trial = std::to_string(&layout - layouts.data()) + ' ' +
                                          std::to_string(count) + ' ' + std::to_string(query);
                QVERIFY2(grid.nearest(from, EntityId{query}) == nearest.second, trial.c_str());
                QVERIFY2(grid.countWithin(from, range) == within, trial.c_str());
            }
        }
    }
}

void SensingTest::aChangingCrowdAgreesWithBruteForce()
{
    // count-of tries every member, so the scenario can check itself.
    const Played played = play(
        "(area field 0 0  90 0  90 90  0 90) (global checks 0)"
        "(entity e (count 1100) (side red) (in field) (run live)) (entity judge (at 40 40) (side red) (run "
        "judge))"
        "(plan live (wander 1) (if (< (random) 0.3) (destroy) (create e (side red) (in field) (run wander))))"
        "(sense others-within (- (count-of red (<= (distance-to judge) *0*)) 1))"
        "(plan judge (while 1 (wander 0.4) (add checks 1)"
        "  (if (!= (count-within red 17) (others-within 17)) (say \"count\"))"
        "  (if (or (others-within (* (nearest-distance red) 0.999999)) (not (others-within (nearest-distance "
        "red))))"
        "    (say \"nearest\"))"
        "  (if (= (checks) 20) (say \"done\"))))",
        21, 2);
    QCOMPARE(played.log, "21 judge done");
    QCOMPARE(played.problems, "");
}

void SensingTest::lineOfSightAgreesWithSampling()
{
    const auto rules = rulesOf(compileText("(terrain (generated 3) (size 3000) (page-size 500))"));
    terrain::Pager pager(rules->terrain);
    for (int page = 0; page < 36; ++page)
        pager.load({page % 6, page / 6}, {});
    std::mt19937 bits(2);
    int counts[2] = {};
    for (int trial = 0; trial < 300; ++trial) {
        const Position from = Position{fraction(bits), fraction(bits)} * 3000;
        const Position to = Position{fraction(bits), fraction(bits)} * 3000;
        const double flight = 2 + 50 * fraction(bits);
        const double start = pager.height(from).metres + flight;
        const double end = pager.height(to).metres + 2;
        double clearance = 2;
        for (double share = 0; share < 1; share += 0x1p-11)
            clearance = std::min(clearance, std::lerp(start, end, share) -
                                                pager.height(from + (to - from) * share).metres);
        if (clearance >= 0 && clearance < 0.5)
            continue;
        terrain::Requests requests;
        QCOMPARE(world::sightBetween(*rules, pager, {from, flight}, {to}, {}, requests),
                 clearance < 0 ? world::Sight::Blocked : world::Sight::Clear);
        ++counts[clearance < 0];
    }
    QVERIFY(counts[0] > 40 && counts[1] > 40);
}

void SensingTest::aLongLineOfSightAsksForFewPages()
{
    world::Simulation simulation(rulesOf(compileText("(terrain (generated 3) (size 1e8)) (entity e (run say "
                                                     "(x)) (run p)) (plan p (say (line-of-sight 9e7 9e7)))")),
                                 0);
    QCOMPARE(playOn(simulation, 1).log, "1 e 0; 1 e 0");
    QCOMPARE(simulation.world().pager.loadingCount(), 17);
}

SANDTABLE_SUITE(SensingTest)
#include "sensing_test.moc"
