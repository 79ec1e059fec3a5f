#ifndef Q_MOC_RUN
#include "tests/support/logs.h"
#endif

#include <QTest>

using namespace sandtable;
using namespace sandtable::test;

class MovesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void logs_data();
    void logs() { verifyLogs(80, 3); }

    void slopesSlowWhatDoesNotFly();
    void steepGroundStopsAMoverWhereItCanTurnBack();
    void groundWithoutDataStopsAMover();
    void wanderingStaysInRangeAndOnTheTerrain();
};

namespace {

/// Level up to x = 100, then rising by this grade, and with no data from x = 300.
std::shared_ptr<const world::Rules> onRamp(double grade, const QString& text)
{
    struct Ramp final : terrain::Source {
        double grade = 0;

        void sample(const terrain::Grid& grid, std::span<float> heights) const override
        {
            for (std::size_t index = 0; index < heights.size(); ++index) {
                const double x = grid.at(static_cast<int>(index) % grid.columns, 0).x;
                heights[index] = x > 300 ? NAN : static_cast<float>(std::max(0.0, x - 100) * grade);
            }
        }
        double spacing() const override { return 10; }
    };
    const auto ramp = std::make_shared<Ramp>();
    ramp->grade = grade;
    return std::make_shared<world::Rules>(
        compileText(text), world::builtInPrimitives(),
        std::make_shared<terrain::Terrain>(terrain::Settings::paged(1000), ramp));
}

} // namespace

void MovesTest::logs_data()
{
    const auto row = logRows("(entity e (speed 10) (run p))");
    const QString where = "(plan where (repeat *0* (wait *1*) (say (of e (x)) (of e (y)))))";

    row("move-to after an entity",
        "(entity t (at 10 0) (speed 5) (run move-to 100 0)) (plan p (move-to t) (say (x)))", "20 e 19");
    row("move-to an entity that goes",
        "(entity t (at 50 0) (run q)) (plan q (wait 1) (destroy)) (plan p (move-to t) (say (x)))", "13 e 11",
        "13 e warning: move-to failed: its entity is missing");
    row("move-along from the nearest point",
        "(route r -50 0  1 0  1 3  5 3) (plan p (move-along r :nearest) (say (x) (y) (odometer)))",
        "9 e 5 3 8");
    row("set-speed acts on a move that is under way",
        "(plan p (when (>= (x) 10) (set-speed 5)) (move-to 20 0) (say (speed)))", "31 e 5");
    row("a negative speed", "(plan p (set-speed (- (index))))", "",
        "1 e error: this speed is negative; expected at least 0");
    row("flee-from", "(plan p (flee-from -3 0 10) (say (x) (y)))", "9 e 7 0");
    row("flee-from no one", "(plan p (flee-from none) (say (odometer)))", "2 e 0");
    row("flee-from its own place", "(plan p (flee-from (self) 0) (flee-from 0 0 5) (say (x) (y)))",
        "8 e 0 5");

    row("patrol turns back at each end",
        "(route r 0 0  2.5 0  2.5 2) (plan p (patrol r)) (entity w (run where 4 0.3))" + where,
        "4 w 2.5 0.5; 7 w 2.5 0.5; 10 w 0 0; 13 w 2.5 0.5");
    row("patrol goes round a closed route",
        "(route r 0 0  2 0  2 2  0 2  0 0) (plan p (patrol r)) (entity w (run where 4 0.3))" + where,
        "4 w 2 1; 7 w 0 2; 10 w 1 0; 13 w 2 2");
    row("patrol keeps its direction when it is resumed",
        "(route r 0 0  4 0  8 0) (plan p (when (= (tick) 11) :resume (wait 1)) (until (= (tick) 24) (patrol "
        "r))"
        "(say (x)))",
        "24 e 3");
    row("patrol of one spot", "(route r 2 0  2 0) (plan p (until (= (tick) 9) (patrol r)) (say (odometer)))",
        "9 e 2");
    row("patrol of a tiny route",
        "(route r 0 0  1e-9 0) (plan p (until (= (tick) 9) (patrol r)) (say (< (x) 1)))", "9 e 1");
    row("patrol off the terrain", "(terrain (flat) (size 100)) (route r 0 0  2 0  -5 0) (plan p (patrol r))",
        "", "3 e warning: patrol failed: the position is off the edge of the terrain");

    row("follow keeps its distance",
        "(entity t (at 20 0) (run q)) (plan q (wait 3) (move-to 30 0)) (plan p (follow t 4))"
        "(entity w (run where 2 3))" +
            where,
        "31 w 16 0; 61 w 26 0");
    row("follow ends with its leader",
        "(entity t (run q)) (plan q (wait 1) (destroy)) (plan p (try (follow t) (say \"alone\")))",
        "13 e alone");

    row("turn-to takes the shorter way",
        "(plan p (until (= (tick) 3) (turn-to 270)) (say (heading)) (turn-to -90) (say (heading)))",
        "3 e 342; 11 e 270");
    row("turn-to at a rate of 0", "(plan p (turn-to 90 0))", "",
        "1 e error: this rate would never turn; expected more than 0");
    row("the head turns while the legs move",
        "(entity g (speed 10) (run move-to 50 0) (run look)) (plan p)"
        "(plan look (turn-head -45 450) (say (gaze) (x)) (scan 40 200) (say (gaze) (x)))",
        "2 g 45 1; 7 g 90 6");
    row("turn-to needs the legs",
        "(entity g (speed 10) (run move-to 5 0) (run face)) (plan p) (plan face (turn-to 0 900) (say "
        "(heading)))",
        "7 g 0");
}

void MovesTest::slopesSlowWhatDoesNotFly()
{
    const auto rules =
        onRamp(0.25, "(entity up (at 150 10) (speed 7) (run go 170))"
                     "(entity down (at 170 10) (speed 5) (run go 150))"
                     "(entity bird (at 150 10) (speed 10) (flies 30) (max-slope 1) (run go 170))"
                     "(plan go (move-to *0* 10) (say (altitude)))");
    QCOMPARE(play(rules, 60).log, "21 bird 47.5; 51 up 17.5; 51 down 12.5");
}

void MovesTest::steepGroundStopsAMoverWhereItCanTurnBack()
{
    const auto rules = onRamp(1, "(entity e (at 95.5 10) (speed 10) (max-slope 40) (run go))"
                                 "(plan go (move-to 200 10) (say (x)) (move-to 90 10) (say (x)))");
    const Played played = play(rules, 30);
    QCOMPARE(played.log, "6 e 99.5; 16 e 90");
    QCOMPARE(played.problems, "6 e warning: move-to failed: the ground is too steep");
}

void MovesTest::groundWithoutDataStopsAMover()
{
    const auto rules = onRamp(0, "(entity e (at 295.5 10) (speed 10) (run go))"
                                 "(plan go (move-to 400 10) (say (x)) (navigate-to 400 10))");
    const Played played = play(rules, 30);
    QCOMPARE(played.log, "6 e 299.5");
    QCOMPARE(played.problems, "6 e warning: move-to failed: the terrain has no data there; "
                              "11 e warning: navigate-to failed: the terrain has no data there");
}

void MovesTest::wanderingStaysInRangeAndOnTheTerrain()
{
    const Played played =
        play("(terrain (flat) (size 30)) (var from (position 0 0)) (global far 0) (global trips 0)"
             "(entity e (count 50) (speed 100) (run p)) (entity judge (run report))"
             "(plan p (while 1 (set from (self)) (wander 12) (add trips 1)"
             "  (add far (> (distance-to (from)) 12.001))))"
             "(plan report (wait 5) (say (far) (> (trips) 1000)))",
             60);
    QCOMPARE(played.log, "51 judge 0 1");
    QCOMPARE(played.problems, "");
}

SANDTABLE_SUITE(MovesTest)
#include "moves_test.moc"
