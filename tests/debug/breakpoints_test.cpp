#ifndef Q_MOC_RUN
#include "tests/debug/debugged.h"
#include "tests/debug/samples.h"
#endif

#include <QTest>

using namespace sandtable;
using namespace sandtable::debug;
using namespace sandtable::test;

class BreakpointsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aBreakpointStopsBeforeItsStatement();
    void breakpointsHaveFiltersConditionsAndCounts();
    void badBreakpointsAreMarked();
    void eventsStopTheRun();
    void breakpointsStandOnConnectionsAndTreeNodes();
    void stepsGoIntoOverOutAndBack();
    void itRunsToACursorOrATick();
};

#ifndef Q_MOC_RUN
void BreakpointsTest::aBreakpointStopsBeforeItsStatement()
{
    const Debugged debugged(trucks);
    debugged.setBreakpoints({{.id = 4, .span = debugged.form("(add fuel").span()}});
    QCOMPARE(debugged.play(), "11 truck-1 (add fuel -1)");
    const auto frame = debugged.frame("truck-1");
    QCOMPARE(frame->stop.breakpoint, 4U);
    QCOMPARE(debugged.text(frame->nextStatement), "(add fuel -1)");
    QCOMPARE(frame->selected->variables[0].value, "10");
    QCOMPARE(frame->selected->stack.back().name, "add");
    QCOMPARE(frame->selected->stack.back().depth, 2U);
    QCOMPARE(debugged.play(), "11 truck-2 (add fuel -1)");
    QCOMPARE(debugged.watch("truck-1", "fuel") + ' ' + debugged.watch("truck-2", "fuel"), "9 11");
    QCOMPARE(debugged.play(), "11 truck-3 (add fuel -1)");
    QCOMPARE(debugged.play(), "21 truck-1 (add fuel -1)");
    QCOMPARE(debugged.frame()->breakpoints[0].hits, 4U);
    for (const char* expected :
         {"11 truck-3 (add fuel -1)", "11 truck-2 (add fuel -1)", "11 truck-1 (add fuel -1)", "0"}) {
        QVERIFY(debugged.run->runBack());
        QCOMPARE(debugged.where(), expected);
    }
    QCOMPARE(debugged.frame()->stop.reason, StopReason::Start);
}

void BreakpointsTest::breakpointsHaveFiltersConditionsAndCounts()
{
    const Debugged debugged(trucks);
    const language::Span burning = debugged.form("(add fuel").span();
    const auto first = [&](Breakpoint breakpoint) {
        debugged.run->seek({0});
        debugged.setBreakpoints({std::move(breakpoint)});
        return debugged.play();
    };
    QCOMPARE(first({.span = burning, .entity = "truck-2"}), "11 truck-2 (add fuel -1)");
    QCOMPARE(first({.span = burning, .condition = "(= (fuel) 8)"}), "31 truck-1 (add fuel -1)");
    QCOMPARE(first({.span = burning, .condition = "(< (of truck-3 (fuel)) 11)"}), "31 truck-1 (add fuel -1)");
    QCOMPARE(first({.span = burning, .entity = "truck", .fromHit = 5}), "21 truck-2 (add fuel -1)");
    debugged.run->seek({0});
    QCOMPARE(debugged.play(), "21 truck-2 (add fuel -1)");
    QVERIFY(first({.span = debugged.form("(add trips").span(), .condition = "(= *0* 7)"})
                .endsWith("(add trips 1)"));
    QCOMPARE(first({.span = debugged.form("(add trips").span(), .condition = "(= *0* 8)"}), "300");

    // The spans are of text that is not the one that runs.
    const Debugged edited(
        QString(trucks).replace("(wait 1) (add fuel -1)", "(add trips 0) (wait 1)\n(add fuel -1)"));
    debugged.run->seek({0});
    debugged.run->setBreakpoints(edited.scenario->sources, {{.span = edited.form("(add fuel").span()}});
    QCOMPARE(debugged.play(), "11 truck-1 (add fuel -1)");
}

void BreakpointsTest::badBreakpointsAreMarked()
{
    const Debugged debugged(trucks);
    const language::Span burning = debugged.form("(add fuel").span();
    debugged.setBreakpoints({{.span = debugged.form("(route").span()},
                             {.span = {language::FileId{9}, 5, 9}},
                             {.kind = BreakpointKind::VariableChanges, .variable = "oil"},
                             {.span = burning, .entity = "tank-1"},
                             {.span = burning, .condition = "(set fuel 0)"},
                             {.span = burning, .condition = "(> 1"},
                             {.span = burning, .condition = "(/ (random) (* 0 (fuel)))"}});
    QCOMPARE(debugged.play(), "300");
    std::vector<BreakpointFault> faults;
    const auto frame = debugged.frame();
    for (const BreakpointStatus& status : frame->breakpoints)
        faults.push_back(status.fault);
    using enum BreakpointFault;
    QCOMPARE(faults, std::vector({NoCode, NoCode, UnknownVariable, UnknownEntity, BadCondition, BadCondition,
                                  ConditionFailed}));
    QCOMPARE(debugged.run->hash(), play(trucks, 300).hash);
}

void BreakpointsTest::eventsStopTheRun()
{
    const Debugged debugged(R"(
(terrain (flat) (size 1000) (page-size 100) (latency 4) (preload off))
(var n 0) (global g 0)
(entity a (at 95 50) (speed 10) (run go))
(plan go (when (> (tick) 2) (set n 0) (add g 2)) (move-to 110 50) (move-to 5000 0) (wait 1) (set n 3) (say (/ 1 (- (n) 3))))
)");
    const auto first = [&](Breakpoint breakpoint) {
        debugged.run->seek({0});
        debugged.setBreakpoints({std::move(breakpoint)});
        const QString where = debugged.play().section(' ', 1);
        const Stop stop = debugged.frame()->stop;
        return (where + ' ' + stop.before.c_str() + ' ' + stop.after.c_str()).simplified();
    };
    using enum BreakpointKind;
    QCOMPARE(first({.kind = TriggerFires}), "a (when (> (tick) 2) (set n 0) (add g 2))");
    QCOMPARE(debugged.run->moment(), Moment{3});
    QCOMPARE(first({.kind = VariableChanges, .variable = "n"}), "a (set n 3) 0 3");
    QCOMPARE(first({.kind = VariableChanges, .variable = "g"}), "a (add g 2) 0 2");
    QCOMPARE(first({.kind = PageWait}), "a (move-to 110 50)");
    QCOMPARE(first({.kind = TaskFails}), "a (move-to 5000 0) the position is off the edge of the terrain");
    QCOMPARE(first({.kind = Error}), "a (/ 1 (- (n) 3)) division by zero");
    QCOMPARE(first({.kind = Error, .condition = "(= (n) 4)"}), "");
}

void BreakpointsTest::breakpointsStandOnConnectionsAndTreeNodes()
{
    const Debugged hare(animal);
    hare.setBreakpoints({{.span = hare.form("(1 1 (set").span()}});
    QCOMPARE(hare.play(), "4 hare-1 (1 1 (set hunger 0))");
    QCOMPARE(hare.watch("hare-1", "hunger"), "3");

    const Debugged guard(
        "(entity g (run t) (run p)) (tree t (sequence (wait 1) (fallback (check 0) (wait 2))))"
        "(graph p (step a (wait 2)) (step b (after a) (say 1)))");
    guard.setBreakpoints({{.span = guard.form("(fallback").span()}, {.span = guard.form("(step b").span()}});
    QCOMPARE(guard.play(), "11 g (check 0)");
    QCOMPARE(guard.play(), "21 g (say 1)");
}

void BreakpointsTest::stepsGoIntoOverOutAndBack()
{
    const Debugged debugged(
        "(entity a (run main) (run other)) (plan other (wait 0.3) (say 9))"
        "(plan main (say 1) (inner) (say 2) (inner) (say 3)) (plan inner (wait 0.5) (say 4))");
    const EntityId a = debugged.id("a");
    const auto step = [&](StepKind kind) {
        debugged.run->aimAtStep(a, kind);
        return debugged.play();
    };
    const auto back = [&](StepKind kind) {
        debugged.run->stepBack(a, kind);
        return debugged.where();
    };
    using enum StepKind;
    QCOMPARE(step(Into), "1 a (say 1)");
    QCOMPARE(step(Over), "1 a (inner)");
    QCOMPARE(step(Over), "6 a (say 2)");
    QCOMPARE(step(Into), "6 a (inner)");
    QCOMPARE(step(Into), "6 a (wait 0.5)");
    QCOMPARE(step(Out), "11 a (say 3)");
    QCOMPARE(back(Into), "11 a (say 4)");
    QCOMPARE(back(Out), "6 a (inner)");
    QCOMPARE(back(Over), "6 a (say 2)");
    QCOMPARE(back(Into), "6 a (say 4)");
    QCOMPARE(back(Into), "4 a (say 9)");
    debugged.run->step();
    QCOMPARE(debugged.run->moment(), Moment{4});
}

void BreakpointsTest::itRunsToACursorOrATick()
{
    const Debugged debugged(trucks);
    QVERIFY(!debugged.run->aimAtStatement(anchorOf(debugged.form("(route")), EntityId::None));
    QVERIFY(debugged.run->aimAtStatement(anchorOf(debugged.form("(say \"low")), debugged.id("truck-2")));
    QCOMPARE(debugged.play(), "52 truck-2 (say \"low\")");
    QCOMPARE(debugged.frame()->stop.reason, StopReason::Arrived);
    QVERIFY(debugged.frame()->breakpoints.empty());
    debugged.run->aimAtTick(77);
    QCOMPARE(debugged.play(), "77");
}
#endif

SANDTABLE_SUITE(BreakpointsTest)
#include "breakpoints_test.moc"
