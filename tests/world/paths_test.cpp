#ifndef Q_MOC_RUN
#include "terrain/trigonometry.h"
#include "tests/support/logs.h"
#include "world/pace.h"
#include "world/paths/search.h"
#include "world/paths/search_grid.h"

#include <queue>
#include <random>
#endif

#include <QTest>

using namespace sandtable;
using namespace sandtable::test;

class PathsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void logs_data();
    void logs() { verifyLogs(120, 5); }

    void pathsAreSafeAndNearlyTheCheapest();
    void aDoorIsFoundHoweverCoarseTheLattice();
    void aDetourMayBeMuchLongerThanTheTrip();
    void onlyATripThatIsTooLongMeetsTheLimit();
    void aCrowdNavigatesTheSameAtAnyNumberOfThreads();
    void theSearchIsAChildTaskOnItsPool();
};

namespace {

using behaviour::FailureKind;
using terrain::Position;
using world::Shape;

Shape box(Position low, Position high)
{
    return Shape({low, {high.x, low.y}, high, {low.x, high.y}});
}

double dijkstraCost(world::SearchGrid& grid)
{
    std::vector<double> costs(grid.size(), world::Going::impassable);
    using Entry = std::pair<double, world::SearchGrid::Vertex>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (open.emplace(0, grid.start()); !open.empty();) {
        const auto [cost, vertex] = open.top();
        open.pop();
        if (vertex == grid.goal())
            return cost;
        if (cost > costs[vertex])
            continue;
        for (const auto next : grid.leave(vertex)) {
            if (costs[next] <= cost)
                continue;
            if (const double total = cost + grid.costTo(next); total < costs[next])
                open.emplace(costs[next] = total, next);
        }
    }
    return world::Going::impassable;
}

/// Walks the path in short steps and measures it by heights alone. Infinite if a step is not allowed.
double walkedCost(const terrain::Terrain& ground, world::Obstacles obstacles,
                  const world::PathRequest& request, const world::Path& path)
{
    double cost = 0;
    Position from = request.from;
    for (const Position to : path.corners) {
        const int steps = static_cast<int>(std::ceil(distance(from, to) / 0.5));
        const double step = distance(from, to) / steps;
        double before = ground.blockingHeight(from).metres;
        for (int index = 1; index <= steps; ++index) {
            const Position at = ground.layout().clamp(from + (to - from) * index / steps);
            const double height = ground.blockingHeight(at).metres;
            const double grade = (height - std::exchange(before, height)) / step;
            if (std::abs(grade) > request.steepestGrade + 1e-6 || ground.isUnderWater(height + 1e-6) ||
                std::ranges::any_of(obstacles, [&](const Shape* each) { return each->contains(at); }))
                return world::Going::impassable;
            cost += step * world::slownessOn(grade);
        }
        from = to;
    }
    return from == request.to ? cost : world::Going::impassable;
}

} // namespace

void PathsTest::logs_data()
{
    const auto row = logRows("(area wall (obstacle) 10 -10  12 -10  12 10  10 10)"
                             "(entity e (speed 10) (run p) (run watch))"
                             "(plan watch (when (in-area wall) (say \"in the wall\")))");
    const QString arrives = "(say (x) (y) (floor (odometer)))";

    row("in the open", "(plan p (navigate-to 0 20)" + arrives + ")", "25 e 0 20 20");
    row("to where it is", "(plan p (navigate-to 0 0)" + arrives + ")", "2 e 0 0 0");
    row("round an obstacle", "(plan p (navigate-to 22 0)" + arrives + ")", "36 e 22 0 30");
    row("move-to goes through", "(plan p (move-to 22 0))", "11 e in the wall");
    row("a flier goes straight and at once",
        "(plan p) (entity f (speed 10) (flies 5) (run q)) (plan q (navigate-to 22 0)" + arrives + ")",
        "23 f 22 0 22");
    row("out of an obstacle by the nearest way",
        "(plan p) (entity f (at 10.5 0) (speed 10) (run q)) (plan q (navigate-to 0 0)" + arrives + ")",
        "16 f 0 0 10");
    row("into an obstacle", "(plan p (navigate-to 11 0))", "",
        "6 e warning: navigate-to failed: the goal is inside an obstacle");
    row("into a closed yard",
        "(area u (obstacle) 0 20  0 40  20 40  20 20  18 20  18 38  2 38  2 20) (area lid -1 19 21 19 21 21 "
        "-1 21 (obstacle))"
        "(plan p (navigate-to 10 30))",
        "", "6 e warning: navigate-to failed: there is no way to get there");
    row("off the terrain", "(terrain (flat) (size 100)) (plan p (navigate-to 0 101))", "",
        "6 e warning: navigate-to failed: the position is off the edge of the terrain");
    row("after an entity that has moved",
        "(entity t (at 22 0) (speed 10) (run move-to 22 -20)) (plan p (navigate-to t) (say (distance-to t)))",
        "60 e 0");
    row("resumed somewhere else",
        "(plan p (when (= (tick) 8) :resume (move-to 0 20) (move-to 0 0)) (navigate-to 22 0) (say (x) (y)))",
        "86 e 22 0");
    row("put somewhere else on the way",
        "(plan p (when (= (tick) 30) (set-location 0 0)) (navigate-to 22 0) (say (x) (y)))", "66 e 22 0");
    row("put somewhere else during the search",
        "(plan p (when (= (tick) 3) (set-location 22 0)) (navigate-to 0 20) (say (x) (y)))", "39 e 0 20");
    row("dropped during the search",
        "(plan p (until (= (tick) 3) (navigate-to 22 0)) (navigate-to 0 5) (say (y)))", "12 e 5");
    row("a pool of one thread serves in order",
        "(pool paths (threads 1)) (entity f (count 3) (speed 10) (run q)) (plan p) (plan q (navigate-to 0 1) "
        "(say))",
        "6 f-1 ; 7 f-2 ; 8 f-3 ");
}

void PathsTest::pathsAreSafeAndNearlyTheCheapest()
{
    const terrain::Terrain hills(terrain::Settings::paged(20'000), terrain::generatedSource(3));
    const terrain::Terrain plain;
    std::mt19937 bits(1);
    const auto random = [&](double low, double high) {
        return low + (high - low) * static_cast<double>(bits()) * 0x1p-32;
    };
    int found = 0;
    int refused = 0;
    for (int trial = 0; trial < 60; ++trial) {
        const terrain::Terrain& ground = trial % 4 == 0 ? plain : hills;
        const Position middle{random(1000, 19'000), random(1000, 19'000)};
        const auto nearby = [&] { return middle + Position{random(-400, 400), random(-400, 400)}; };
        std::vector<Shape> shapes;
        for (int count = 0; count < 8; ++count) {
            const Position at = nearby();
            const Position along = terrain::directionOf(random(0, 360));
            shapes.emplace_back(std::vector{at, at + along * random(50, 400),
                                            at + Position{along.y, -along.x} * random(1, 60)});
        }
        std::vector<const Shape*> obstacles;
        for (const Shape& shape : shapes)
            obstacles.push_back(&shape);
        const world::PathRequest request{nearby(), nearby(), random(0.08, 0.5)};
        world::Going going(ground, obstacles, request);
        if (going.refusalOf(request.from) != FailureKind::None)
            continue;

        const world::Path path = findPath(ground, obstacles, request);
        world::SearchGrid grid(going, 0);
        const double cheapest = dijkstraCost(grid);
        if (path.failure != FailureKind::None) {
            QVERIFY(cheapest == world::Going::impassable);
            ++refused;
            continue;
        }
        const double cost = walkedCost(ground, obstacles, request, path);
        QVERIFY2(cost != world::Going::impassable, qPrintable(QString::number(trial)));
        QVERIFY2(cost <= cheapest * 1.05,
                 qPrintable(QString("%1: %2 and %3").arg(trial).arg(cost).arg(cheapest)));
        ++found;
    }
    QVERIFY2(found >= 30 && refused >= 2, qPrintable(QString("%1 and %2").arg(found).arg(refused)));
}

void PathsTest::aDoorIsFoundHoweverCoarseTheLattice()
{
    const terrain::Terrain ground(terrain::Settings::paged(10'000));
    const Shape south = box({5000, -1}, {5300, 4321});
    const Shape north = box({5000, 4322}, {5300, 10'001});
    const std::vector obstacles{&south, &north};
    const world::PathRequest request{{100, 9000}, {9900, 9000}};
    const world::Path path = findPath(ground, obstacles, request);
    QCOMPARE(path.failure, FailureKind::None);
    QVERIFY(walkedCost(ground, obstacles, request, path) < 13'700);
}

void PathsTest::aDetourMayBeMuchLongerThanTheTrip()
{
    const terrain::Terrain ground;
    const Shape wall = box({1, -9000}, {2, 5000});
    const std::vector obstacles{&wall};
    const world::PathRequest request{{0, 0}, {3, 0}};
    QVERIFY(walkedCost(ground, obstacles, request, findPath(ground, obstacles, request)) < 10'010);
}

void PathsTest::onlyATripThatIsTooLongMeetsTheLimit()
{
    struct Level final : terrain::Source {
        void sample(const terrain::Grid&, std::span<float>) const override {}
        double spacing() const override { return 5; }
    };
    const terrain::Terrain ground(terrain::Settings::paged(1e8), std::make_shared<Level>());
    QCOMPARE(world::findPath(ground, {}, {{0, 0}, {9e7, 9e7}}).failure, FailureKind::SearchLimit);
    // Each kilometre eastwards is a page of 200 by 200 cells, and counts as about 80,000 steps.
    QCOMPARE(world::findPath(ground, {}, {{0, 500}, {490e3, 500}}).failure, FailureKind::None);
    QCOMPARE(world::findPath(ground, {}, {{0, 500}, {505e3, 500}}).failure, FailureKind::SearchLimit);
}

void PathsTest::aCrowdNavigatesTheSameAtAnyNumberOfThreads()
{
    const QString text =
        "(terrain (generated 3) (page-size 250) (assert-on-blocking on)) (pool paths (threads 2))"
        "(area field 9800 9800  10200 9800  10200 10200  9800 10200)"
        "(entity idler (count 1100) (in field) (run wander 500))"
        "(entity e (count 12) (in field) (speed 60) (max-slope 12) (run p))"
        "(plan p (while 1 (try (navigate-to (random-position field))) (say (x) (y))))";
    const Played alone = play(text, 100, 1);
    QVERIFY(alone.log.count(';') > 10);
    QCOMPARE(alone.problems, "");
    const Played shared = play(text, 100, 4);
    QCOMPARE(shared.log, alone.log);
    QCOMPARE(shared.hash, alone.hash);
    QVERIFY(survivesRestoring(text, 100, 33));
}

void PathsTest::theSearchIsAChildTaskOnItsPool()
{
    world::Simulation simulation(rulesOf(compileText("(entity e (run navigate-to 3 0))")), 0);
    const world::World& world = simulation.world();
    QCOMPARE(simulation.rules().program.handlers.at(1).name, "paths");
    playOn(simulation, 2);
    QCOMPARE(world.handlers[1].taskCount, 1);
    QCOMPARE(world.tasks.at(1).record.parent, 0);
    playOn(simulation, 6);
    QCOMPARE(world.handlers[1].taskCount, 0);
    QCOMPARE(world.freePaths.size(), 0);
    playOn(simulation, 20);
    QCOMPARE(world.freePaths.size(), world.paths.size());
    QVERIFY(simulation.isQuiet());
}

SANDTABLE_SUITE(PathsTest)
#include "paths_test.moc"
