#ifndef Q_MOC_RUN
#include "debug/compare.h"
#include "debug/timeline.h"
#include "tests/debug/debugged.h"
#include "tests/debug/samples.h"
#endif

#include <QTest>

using namespace sandtable;
using namespace sandtable::debug;
using namespace sandtable::test;

class RewindTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRewindShowsThePastAndKeepsTheFuture();
    void historyStaysWithinItsLimit();
    void aLogsCopiesOutlastARewind();
    void aFullLogLetsItsOldestLinesGo();
    void choicesAreKnownForAnyEntityAndTick();
    void queriesCanBeCancelled();
};

#ifndef Q_MOC_RUN
void RewindTest::aRewindShowsThePastAndKeepsTheFuture()
{
    const Debugged debugged(trucks);
    debugged.play();
    const Played straight = play(trucks, 300);
    QCOMPARE(debugged.run->hash(), straight.hash);
    for (const Tick tick : {45, 0, 299, 44, 170}) {
        QVERIFY(debugged.run->seek({tick}));
        QCOMPARE(debugged.run->hash(), play(trucks, tick).hash);
        QCOMPARE(debugged.log(), play(trucks, tick).log);
        QVERIFY(debugged.frame()->isInPast() && !debugged.run->ended());
    }
    QVERIFY(debugged.run->stepBack());
    QCOMPARE(debugged.run->tick(), 169);
    QCOMPARE(debugged.play(), "300");
    QCOMPARE(debugged.log(), straight.log);
}

void RewindTest::historyStaysWithinItsLimit()
{
    const std::size_t one = Debugged(trucks).run->history()->bytes;
    for (const std::size_t limit : {std::size_t{1}, 5 * one}) {
        const Debugged debugged(trucks, {.threads = 1, .historyBytes = limit});
        // Each stop inside a tick makes a keyframe, however fast the machine is.
        debugged.setBreakpoints({{.span = debugged.form("(add fuel").span()}});
        while (!debugged.run->ended()) {
            debugged.play();
            QVERIFY(debugged.run->history()->bytes <= std::max(limit, one));
        }
        QCOMPARE(debugged.run->history()->bytes > one, limit > one);
        debugged.run->seek({3});
        QCOMPARE(debugged.run->hash(), play(trucks, 3).hash);
    }
}

void RewindTest::aLogsCopiesOutlastARewind()
{
    Log log;
    for (Tick tick = 0; tick < 3000; ++tick)
        log.append({.tick = tick, .text = "old"});
    const Log copy = log;
    for (const Tick last : {2500, 2047, 10}) {
        log.dropAfter(last);
        log.append({.tick = last + 1, .text = "new"});
        QCOMPARE(log.end(), std::size_t(last + 2));
        QCOMPARE(log[last].text + log[last + 1].text + copy[last + 1].text, "oldnewold");
    }
    QCOMPARE(copy.upTo(7).end(), std::size_t(8));
}

void RewindTest::aFullLogLetsItsOldestLinesGo()
{
    Log log;
    for (Tick tick = 0; tick < 524'288; ++tick)
        log.append({.tick = tick});
    const Log full = log;
    log.append({.tick = 524'288});
    QCOMPARE(full.first(), std::size_t(0));
    QCOMPARE(full[0].tick, 0);
    QCOMPARE(log.first(), std::size_t(1024));
    QCOMPARE(log[1024].tick, 1024);
    QCOMPARE(log[524'288].tick, 524'288);

    // A rewind to before the oldest line leaves none, and the log goes on from there.
    log.dropAfter(7);
    QCOMPARE(log.end(), log.first());
    log.append({.tick = 8});
    QCOMPARE(log[log.first()].tick, 8);
}

void RewindTest::choicesAreKnownForAnyEntityAndTick()
{
    const Debugged debugged(animal);
    debugged.run->seek({20});
    debugged.run->seek({4});
    for (const auto& [name, argument] : {std::pair("hare-1", "5"), {"hare-2", "6"}}) {
        const EntityView view = *debugged.frame(name)->selected;
        QCOMPARE(view.connections.size(), std::size_t(5));
        QCOMPARE(view.connections[0].priority, 30);
        QCOMPARE(view.connections[0].verdict, Verdict::Chosen);
        QCOMPARE(view.stack[1].detail, argument);
    }
}

void RewindTest::queriesCanBeCancelled()
{
    const Debugged debugged(trucks, {.threads = 1, .historyBytes = 1});
    debugged.play();
    const auto history = debugged.run->history();
    const EntityId truck = debugged.id("truck-1");
    const Cancel cancel = [] { return true; };
    QVERIFY(!debug::explain(*history, 200, truck, cancel));
    QVERIFY(!lastWrite(*history, {200}, truck, "fuel", cancel));
    QVERIFY(!evaluate(*history, {200}, truck, {"1"}, cancel));
    QVERIFY(!plot(*history, 0, 200, truck, "1", 9, cancel));
    QVERIFY(!buildTimeline(*history, 0, 200, {truck}, cancel));
    QVERIFY(!compare(*history, *history, 200, Ghosts::With, cancel));
    QVERIFY(!record(*history, cancel));
    QVERIFY(!debug::Run::edited(history, debugged.scenario, 200, cancel));
    QVERIFY(!debugged.run->stepBack(truck, StepKind::Into, cancel));
    QCOMPARE(debugged.run->tick(), 300);
}
#endif

SANDTABLE_SUITE(RewindTest)
#include "rewind_test.moc"
