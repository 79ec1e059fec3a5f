#ifndef Q_MOC_RUN
#include "debug/compare.h"
#include "debug/timeline.h"
#include "debug/wording.h"
#include "tests/debug/debugged.h"
#endif

#include <QTemporaryDir>
#include <QTest>

using namespace sandtable;
using namespace sandtable::debug;
using namespace sandtable::test;

class DebuggerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRewindShowsThePastAndKeepsTheFuture();
    void historyStaysWithinItsLimit();
    void aLogsCopiesOutlastARewind();
    void choicesAreKnownForAnyEntityAndTick();
    void aBreakpointStopsBeforeItsStatement();
    void breakpointsHaveFiltersConditionsAndCounts();
    void badBreakpointsAreMarked();
    void eventsStopTheRun();
    void breakpointsStandOnConnectionsAndTreeNodes();
    void stepsGoIntoOverOutAndBack();
    void itRunsToACursorOrATick();
    void whyGivesTheValuesAtTheTest();
    void whyWeighsEveryConnection();
    void whyNotNamesTheObstacle();
    void theLastWriterIsFound();
    void watchesChangeNothing();
    void theTimelineShowsTasksAndMarks();
    void interventionsReplay();
    void refusedInterventionsChangeNothing();
    void anEditRunsAgainWithItsInterventions();
    void anEditFromHereKeepsWhatHasNotChanged();
    void aRecordingHoldsInputsAndEdits();
    void queriesCanBeCancelled();
};

#ifndef Q_MOC_RUN
namespace {

const QString trucks = R"(
(settings (duration 30))
(route road 0 0 100 0)
(var fuel 10) (global trips 0)
(sense low (< (fuel) 7))
(entity truck (count 3) (speed 10) (set fuel (+ 9 (index))) (run drive) (run burn))
(plan drive
  (when (low) :resume (say "low") (move-to 0 20) (set fuel 100))
  (move-along road)
  (arrive 7)
  (say "done"))
(plan arrive (add trips 1) (say "at" *0*))
(plan burn (while 1 (wait 1) (add fuel -1)))
)";

const QString animal = R"(
(var hunger 0)
(entity hare (count 2) (run live))
(shady live
  (node root ""
    ((* (hunger) 10) (> (hunger) 2) (eat (+ (index) 4)))
    (5 (or (= (tick) 99) (> (tick) 0)) (add hunger 1))
    (1 (< (hunger) 50) (say "bored")))
  (node eat ""
    (2 (> *0* 100) (say "feast"))
    (1 1 (set hunger 0))))
)";

QString termsOf(const Explanation& explanation, const Evaluation& evaluation)
{
    QStringList terms;
    for (const Term& term : evaluation.terms)
        terms << QString::fromStdString(std::string(term.depth, '>') +
                                        std::string(explanation.scenario->sources.text(term.span)) + '=' +
                                        term.value.value_or("?"));
    return terms.join(' ');
}

QString lanesOf(const Timeline& timeline)
{
    QStringList parts;
    for (const Lane& lane : timeline.lanes) {
        for (const TaskSpan& span : lane.spans)
            parts << QString("%1-%2 %3%4")
                         .arg(span.first)
                         .arg(span.last)
                         .arg(timeline.labels[span.label].c_str(),
                              span.state == SpanState::Suspended ? " suspended" : "");
        for (const Mark& mark : lane.marks)
            parts << QString("%1 %2").arg(mark.tick).arg(timeline.labels[mark.label].c_str());
    }
    return parts.join("; ");
}

} // namespace

void DebuggerTest::aRewindShowsThePastAndKeepsTheFuture()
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

void DebuggerTest::historyStaysWithinItsLimit()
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

void DebuggerTest::aLogsCopiesOutlastARewind()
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

void DebuggerTest::choicesAreKnownForAnyEntityAndTick()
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

void DebuggerTest::aBreakpointStopsBeforeItsStatement()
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

void DebuggerTest::breakpointsHaveFiltersConditionsAndCounts()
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

void DebuggerTest::badBreakpointsAreMarked()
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

void DebuggerTest::eventsStopTheRun()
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

void DebuggerTest::breakpointsStandOnConnectionsAndTreeNodes()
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

void DebuggerTest::stepsGoIntoOverOutAndBack()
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

void DebuggerTest::itRunsToACursorOrATick()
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

void DebuggerTest::whyGivesTheValuesAtTheTest()
{
    const Debugged debugged(trucks);
    debugged.play();
    const Explanation fired = debugged.explain("truck-1", 42);
    QCOMPARE(fired.triggers[0].outcome, TriggerOutcome::Fired);
    QCOMPARE(termsOf(fired, fired.triggers[0].condition), "(low)=1 >(< (fuel) 7)=1 >>(fuel)=6");
    QCOMPARE(fired.triggers[0].condition.terms[1].working, "6 < 7");
    QVERIFY(fired.triggers[0].interruptions[0].resumes);
    const Headline later = debugged.explain("truck-1", 50).headline;
    QCOMPARE(later.cause, Cause::Trigger);
    QCOMPARE(later.since, 42);
    QCOMPARE(debugged.text(later.doing), "(move-to 0 20)");

    // The block changes what the trigger tested, and the same random number is shown as was drawn.
    const Debugged dice(
        "(var n 1) (entity a (run p)) (plan p (when (= (n) 1) (set n 2) (say (random)) (say (n))))");
    dice.play();
    const Explanation roll = dice.explain("a", 2);
    QCOMPARE(termsOf(roll, roll.triggers[0].condition), "(= (n) 1)=1 >(n)=1");
    QCOMPARE(dice.log(), QString("2 a %1; 2 a 2").arg(roll.statements[1].values[0].terms[0].value->c_str()));
}

void DebuggerTest::whyWeighsEveryConnection()
{
    const Debugged debugged(animal);
    const Explanation eating = debugged.explain("hare-2", 4);
    const auto& root = eating.nodes[0].connections;
    QCOMPARE(termsOf(eating, root[0].priorityTerms), "(* (hunger) 10)=30 >(hunger)=3");
    QCOMPARE(root[1].verdict, Verdict::Outranked);
    QCOMPARE(root[1].rivalPriority, 30);
    QVERIFY(root[1].trigger.holds());
    QCOMPARE(termsOf(eating, root[2].trigger), "(< (hunger) 50)=1 >(hunger)=3");
    QCOMPARE(eating.nodes[1].arguments, "6");
    QCOMPARE(termsOf(eating, eating.nodes[1].connections[0].trigger), "(> *0* 100)=0 >*0*=6");
    QCOMPARE(eating.headline.cause, Cause::Choice);
    const Debugged busy("(entity a (run tick) (run pick)) (plan tick (while 1 (wait 0.2)))"
                        "(shady pick (node root \"\" (1 1 (wait 9))))");
    QCOMPARE(busy.explain("a", 2).headline.cause, Cause::Choice);
    const Debugged leader("(entity a (run g)) (entity b) (graph g (step s (by b) (wait 9)))");
    QCOMPARE(leader.explain("a", 5).headline.doing, leader.form("(step").span());

    const Explanation early = debugged.explain("hare-2", 99);
    const auto asked = std::ranges::find(early.nodes[0].connections, 5, &ConnectionDecision::priority);
    QCOMPARE(termsOf(early, asked->trigger),
             "(or (= (tick) 99) (> (tick) 0))=1 >(= (tick) 99)=1 >>(tick)=99 >(> (tick) 0)=?");
}

void DebuggerTest::whyNotNamesTheObstacle()
{
    const Debugged debugged(R"(
(entity a (run main) (run stroll))
(plan main
  (when (> (tick) 4) :priority 2 (wait 1) (helper))
  (whenever (> (tick) 6) (say "second"))
  (if (> (tick) 50) (say "late") (say "early"))
  (move-to 500 0)
  (when (> (tick) 0) (say "third"))
  (wait 9))
(plan helper (say "help"))
(plan stroll (move-to 0 9))
(plan unused (say "never"))
)");
    const auto obstacle = [&](const Debugged& run, const char* entity, const char* form, Tick tick) {
        return whyNot(run.explain(entity, tick), run.form(form).span()).obstacle;
    };
    using enum Obstacle;
    for (const auto& [form, tick, expected] :
         std::initializer_list<std::tuple<const char*, Tick, Obstacle>>{{"(say \"late", 1, False},
                                                                        {"(say \"early", 1, None},
                                                                        {"(say \"early", 2, Passed},
                                                                        {"(wait 1)", 1, JustArmed},
                                                                        {"(wait 1)", 3, False},
                                                                        {"(say \"help", 3, False},
                                                                        {"(wait 1)", 6, Waiting},
                                                                        {"(say \"help", 6, NotReached},
                                                                        {"(wait 1)", 30, Spent},
                                                                        {"(move-to 500", 3, None},
                                                                        {"(move-to 500", 6, Dropped},
                                                                        {"(say \"second", 8, Outranked},
                                                                        {"(say \"second", 30, StillTrue},
                                                                        {"(say \"third", 3, NotArmed},
                                                                        {"(wait 9)", 3, NotReached},
                                                                        {"(move-to 0 9", 3, ResourceHeld},
                                                                        {"(say \"never", 3, NotRun}})
        QVERIFY2(obstacle(debugged, "a", form, tick) == expected,
                 inWords(debugged.explain("a", tick),
                         whyNot(debugged.explain("a", tick), debugged.form(form).span()))
                     .c_str());

    const Debugged again("(entity a (run p)) (plan p (say 1) (restart))");
    QCOMPARE(obstacle(again, "a", "(say", 1), None);
    QCOMPARE(obstacle(again, "a", "(say", 0), NotReached);

    const Debugged hare(animal);
    QCOMPARE(obstacle(hare, "hare-1", "(say \"feast", 1), Outranked);
    QCOMPARE(obstacle(hare, "hare-1", "(say \"feast", 2), False);
    QCOMPARE(obstacle(hare, "hare-1", "(say \"feast", 4), False);
    const WhyNot bored = whyNot(hare.explain("hare-1", 4), hare.form("(say \"bored").span());
    QCOMPARE(bored.obstacle, Outranked);
    QVERIFY(bored.condition.holds());
    QCOMPARE(bored.rival, hare.form("((* (hunger)").span());
}

void DebuggerTest::theLastWriterIsFound()
{
    const Debugged debugged(trucks);
    debugged.play();
    const EntityId truck = debugged.id("truck-2");
    const auto writer = [&](Moment before, const char* variable) {
        return *lastWrite(*debugged.run->history(), before, truck, variable);
    };
    QVERIFY(!writer({10}, "fuel").found);
    const Occurrence burnt = writer({39}, "fuel");
    QCOMPARE(burnt.moment, (Moment{31, truck, 0}));
    QCOMPARE(debugged.text(burnt.span), "(add fuel -1)");
    QCOMPARE(writer(burnt.moment, "fuel").moment.tick, 21);
    QCOMPARE(writer({300}, "trips").entityName, "truck-3");
    QCOMPARE(
        lastRun(*debugged.run->history(), {300}, truck, anchorOf(debugged.form("(say \"low")))->moment.tick,
        52);

    debugged.run->seek({35});
    QVERIFY(!debugged.run->intervene(Input::setVariable("truck-2", "fuel", "50")));
    QVERIFY(writer({39}, "fuel").isIntervention);
    QCOMPARE(writer({41}, "fuel").moment.tick, 41);
}

void DebuggerTest::watchesChangeNothing()
{
    const Debugged debugged(trucks);
    debugged.run->seek({25});
    QCOMPARE(debugged.watch("truck-1", "(position (fuel) (of truck-3 (fuel)))"), "8 10");
    QCOMPARE(debugged.watch("truck-1", "(- (random) (random))"),
             debugged.watch("truck-1", "(- (random) (random))"));
    QCOMPARE(debugged.watch("truck-1", "(/ 1 (trips))"), "! division by zero");
    for (const char* bad : {"(set fuel 1)", "(fule)", "", "1 2", "(((", "*0*", "\xff"})
        QVERIFY2(debugged.watch("truck-1", bad).startsWith("! "), bad);

    const Plot fuel = *plot(*debugged.run->history(), 0, 39, debugged.id("truck-1"), "fuel", 2);
    QCOMPARE(fuel.points.size(), std::size_t(2));
    QCOMPARE(std::tuple(fuel.points[1].first, fuel.points[1].highest, fuel.points[1].lowest),
             std::tuple(Tick(20), 9.0, 7.0));
    QVERIFY(!plot(*debugged.run->history(), 0, 39, debugged.id("truck-1"), "(self)")->problem.empty());
}

void DebuggerTest::theTimelineShowsTasksAndMarks()
{
    const Debugged debugged(R"(
(entity a (speed 10) (run walk)) (entity boss (run lead))
(plan walk (when (received halt) :resume (wait 0.5)) (move-to 10 0))
(plan lead (wait 0.3) (send a halt) (wait 2) (signal go) (order a (wait 0.2)))
)");
    const auto history = debugged.run->history();
    const std::vector entities{debugged.id("a")};
    const Timeline whole = *buildTimeline(*history, 0, 40, entities);
    QCOMPARE(
        lanesOf(whole),
        "1-4 move-to 10 0; 5-9 wait 0.5; 5-9 move-to 10 0 suspended; 10-15 move-to 10 0; 25-26 wait 0.2; "
        "4 halt; 5 received halt; 24 go; 24 wait 0.2");
    QCOMPARE(whole.lanes[0].marks[0].sender, debugged.id("boss"));
    QCOMPARE(debugged.explain("a", 25).headline.sender, "boss");
    Timeline pieces = *buildTimeline(*history, 0, 6, entities);
    pieces.extend(*buildTimeline(*history, 7, 40, entities));
    QCOMPARE(lanesOf(pieces), lanesOf(whole));

    const Debugged hare(animal);
    QCOMPARE(lanesOf(*buildTimeline(*hare.run->history(), 2, 6, {hare.id("hare-1")})),
             "4 set hunger 0; 5 add hunger 1");
}

void DebuggerTest::interventionsReplay()
{
    const Debugged debugged(trucks);
    debugged.play();
    debugged.run->seek({5});
    const std::uint64_t branch = debugged.run->history()->branch;
    for (const Input& input : {Input::setVariable("", "trips", "40"), Input::move("truck-1", {90, 0}),
                               Input::fireTrigger("truck-2", debugged.form("(when")),
                               Input::failTask("truck-3", debugged.form("(move-along")),
                               Input::statement("truck-1", "(do (signal new) (say \"typed\"))"),
                               Input::statement("truck-2", "(holding lock (await new) (arrive (self)))")})
        QVERIFY(!debugged.run->intervene(input));
    QCOMPARE(debugged.watch("truck-1", "(+ (x) (trips))"), "130");
    QCOMPARE(debugged.run->history()->end, 5);
    QVERIFY(debugged.run->history()->branch != branch);
    debugged.run->seek({8});
    QCOMPARE(debugged.log(),
             "5 truck-1 typed; 6 truck-2 low; 6 truck-3 at 7; 6 truck-3 done; 7 truck-2 at truck-2");
    QCOMPARE(debugged.explain("truck-2", 6).triggers[0].outcome, TriggerOutcome::Forced);

    debugged.play();
    const auto [hash, log] = std::pair(debugged.run->hash(), debugged.log());
    debugged.run->seek({2});
    QCOMPARE(debugged.run->hash(), play(trucks, 2).hash);
    debugged.play();
    QCOMPARE(debugged.run->hash(), hash);
    QCOMPARE(debugged.log(), log);
}

void DebuggerTest::refusedInterventionsChangeNothing()
{
    const Debugged debugged(trucks);
    debugged.play();
    debugged.run->seek({45});
    using enum RefusalKind;
    for (const auto& [input, kind] : std::initializer_list<std::pair<Input, RefusalKind>>{
             {Input::move("tank", {1, 1}), NoEntity},
             {Input::setVariable("", "fuel", "1"), NoEntity},
             {Input::setVariable("truck-1", "fuel", "\"full\""), BadText},
             {Input::statement("truck-1", "(do (set fuel (random)) (say (/ 1 (trips))))"), BadText},
             {Input::statement("truck-1", "(create x)"), BadText},
             {Input::fireTrigger("truck-1", debugged.form("(when")), NotArmed},
             {Input::failTask("truck-3", debugged.form("(move-to")), NoTask},
             {Input::edit(compileText(QString(trucks).replace("count 3", "count 4"))), NeedsRerun}}) {
        QCOMPARE(debugged.run->intervene(input).value().kind, kind);
        QCOMPARE(debugged.run->hash(), play(trucks, 45).hash);
        QCOMPARE(debugged.run->history()->end, 300);
    }
}

void DebuggerTest::anEditRunsAgainWithItsInterventions()
{
    Debugged debugged(trucks);
    debugged.run->seek({5});
    QVERIFY(!debugged.run->intervene(Input::setVariable("truck-3", "fuel", "500")));
    QVERIFY(!debugged.run->intervene(Input::setVariable("", "trips", "1")));
    debugged.run->seek({80});
    QVERIFY(!debugged.run->intervene(Input::statement("truck-3", "(say \"later\")")));

    const auto edited =
        compileText("(var extra 1)" + QString(trucks).replace("7))", "5))").replace("trips", "tours"));
    debugged.run = debug::Run::edited(debugged.run->history(), edited, 30);
    const auto frame = debugged.frame();
    QCOMPARE(frame->tick, 30);
    QCOMPARE(debugged.watch("truck-3", "fuel"), "498");
    QCOMPARE(frame->rerun->lapsed.size(), std::size_t(1));
    QCOMPARE(frame->rerun->lapsed[0].input.text, "(set trips 1)");

    const Comparison comparison = *compare(*frame->rerun->previous, *frame->history, 80, Ghosts::With);
    QCOMPARE(std::tuple(comparison.first->tick, comparison.first->entity),
             std::tuple(Tick(42), std::string("truck-1")));
    QCOMPARE(comparison.first->explanations[0]->triggers[0].outcome, TriggerOutcome::Fired);
    QCOMPARE(comparison.first->explanations[1]->triggers[0].outcome, TriggerOutcome::False);
    QCOMPARE(comparison.ghosts.size(), std::size_t(2));
    QCOMPARE(comparison.ghosts[0].path.front().tick, 41);
    QCOMPARE(comparison.ghosts[0].path.back().tick, 80);
    QCOMPARE(record(*frame->rerun->previous)->inputs.size(), std::size_t(3));
    debugged.play();
    QVERIFY(debugged.log().contains("80 truck-3 later"));
}

void DebuggerTest::anEditFromHereKeepsWhatHasNotChanged()
{
    const QString before = R"(
(var n 0) (entity a (speed 10) (run walk) (run count))
(plan walk (say "walks") (move-to 20 0) (say "there" (n)))
(plan count (finally (say "stopped") (while 1 (wait 0.5) (add n 1))))
)";
    const Debugged debugged(before);
    debugged.run->seek({12});
    const QString after =
        "(var step 100) (plan greet (say \"hello\"))" + QString(before).replace("n 1", "n (step)");
    QVERIFY(!debugged.run->intervene(Input::edit(compileText(after))));
    debugged.run->seek({22});
    QCOMPARE(debugged.log(), "1 a walks; 12 a stopped; 21 a there 102");
    QVERIFY(debugged.frame()->log[1].span.empty());
    QVERIFY(!debugged.run->intervene(
        Input::edit(compileText(QString(after).replace("(run walk) (run count)", "(run greet)")))));
    debugged.run->seek({30});
    QCOMPARE(debugged.log(), "1 a walks; 12 a stopped; 21 a there 102; 22 a stopped; 23 a hello");
    const std::uint64_t hash = debugged.run->hash();
    debugged.run->seek({11});
    QCOMPARE(debugged.frame()->scenario, debugged.scenario);
    debugged.run->seek({30});
    QCOMPARE(debugged.run->hash(), hash);
}

void DebuggerTest::aRecordingHoldsInputsAndEdits()
{
    Debugged debugged(trucks);
    debugged.run->seek({20});
    QVERIFY(!debugged.run->intervene(Input::fireTrigger("truck-2", debugged.form("(when"))));
    QVERIFY(!debugged.run->intervene(Input::statement("truck-1", "(say \"one\\ntwo\")")));
    debugged.run->seek({100});
    QVERIFY(!debugged.run->intervene(Input::edit(compileText(QString(trucks).replace("done", "over")))));
    debugged.play();
    const auto [hash, log] = std::pair(debugged.run->hash(), debugged.log());

    const QTemporaryDir folder;
    const std::string path = folder.filePath("run.sandrec").toStdString();
    QVERIFY(!saveRecording(path, *record(*debugged.run->history())));
    Recording recording = std::get<Recording>(loadRecording(path));
    debugged.run = debug::Run::replayed(recording);
    QVERIFY(!debugged.frame()->divergence);
    QCOMPARE(debugged.run->hash(), hash);
    QCOMPARE(debugged.log(), log);

    recording.inputs.erase(recording.inputs.begin());
    debugged.run = debug::Run::replayed(recording);
    const auto frame = debugged.frame();
    QCOMPARE(std::pair(*frame->divergence->lastAgreed, frame->divergence->tick),
             std::pair(Tick(16), Tick(24)));
    QCOMPARE(frame->history->end, 16);
}

void DebuggerTest::queriesCanBeCancelled()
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

SANDTABLE_SUITE(DebuggerTest)
#include "debugger_test.moc"
