#ifndef Q_MOC_RUN
#include "debug/timeline.h"
#include "debug/wording.h"
#include "tests/debug/debugged.h"
#include "tests/debug/samples.h"
#endif

#include <QTest>

using namespace sandtable;
using namespace sandtable::debug;
using namespace sandtable::test;

class WhyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void whyGivesTheValuesAtTheTest();
    void whyWeighsEveryConnection();
    void whyNamesATaskThatHasFailed();
    void whyNotNamesTheObstacle();
    void whySaysWhatKeepsItUnseen_data();
    void whySaysWhatKeepsItUnseen();
    void aTriggerLastRanWhenItFired();
    void whySaysThatNothingHasBegun();
    void theLastWriterIsFound();
    void watchesChangeNothing();
    void theTimelineShowsTasksAndMarks();
};

#ifndef Q_MOC_RUN
namespace {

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

void WhyTest::whyGivesTheValuesAtTheTest()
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

void WhyTest::whyNamesATaskThatHasFailed()
{
    const Debugged debugged("(terrain (flat) (size 100)) (entity a (run p)) (entity b (run wait 9))"
                            "(plan p (try (move-to 500 0) (wait 5)))");
    debugged.play();
    QVERIFY(debugged.explain("a", 1).failures.empty());
    QVERIFY(debugged.explain("b", 2).failures.empty());
    const Explanation learnt = debugged.explain("a", 2);
    QCOMPARE(learnt.failures.size(), 1U);
    QCOMPARE(debugged.text(learnt.failures[0].span), "(move-to 500 0)");
    QCOMPARE(learnt.failures[0].reason, "the position is off the edge of the terrain");
}

void WhyTest::whyWeighsEveryConnection()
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

void WhyTest::whyNotNamesTheObstacle()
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
    QCOMPARE(obstacle(again, "a", "(say", 0), NotBegun);

    const Debugged hare(animal);
    QCOMPARE(obstacle(hare, "hare-1", "(say \"feast", 1), Outranked);
    QCOMPARE(obstacle(hare, "hare-1", "(say \"feast", 2), False);
    QCOMPARE(obstacle(hare, "hare-1", "(say \"feast", 4), False);
    const WhyNot bored = whyNot(hare.explain("hare-1", 4), hare.form("(say \"bored").span());
    QCOMPARE(bored.obstacle, Outranked);
    QVERIFY(bored.condition.holds());
    QCOMPARE(bored.rival, hare.form("((* (hunger)").span());
}

void WhyTest::whySaysWhatKeepsItUnseen_data()
{
    QTest::addColumn<QString>("world");
    QTest::addColumn<QString>("condition");
    QTest::addColumn<QString>("reasons");
    const auto row = [](const char* condition, const char* reasons, const char* world = "") {
        QTest::newRow(condition) << world << condition << reasons;
    };
    row("(sees b 900)", "");
    row("(sees b)", "it is 300 m away, and the range is 100 m");
    row("(sees 500 600.01)", "it is 100.1 m away, and the range is 100 m");
    row("(sees 550 500)", "it is 45° outside the 90° field of view, to the right");
    row("(sees 450 550 100 60)", "it is 15° outside the 60° field of view, to the left");
    row("(of b (sees a 400))", "it is 135° outside the 90° field of view, to the right");
    row("(or (sees b 10) (sees b 900) (sees b 20))", "it is 300 m away, and the range is 10 m");
    row("(sees b 400)", "the obstacle barn hides it",
        "(area yard 0 0 9 0 9 9) (area barn (obstacle) 490 600 510 600 510 610 490 610)");
    row("(line-of-sight -5 0)", "it is off the terrain", "(terrain (flat) (size 1000))");
    const char* hills = "(terrain (generated 3) (size 3000) (page-size 500))";
    row("(line-of-sight 2900 2900)", "the ground about 18 m away hides it", hills);
}

void WhyTest::whySaysWhatKeepsItUnseen()
{
    QFETCH(QString, world);
    QFETCH(QString, condition);
    const Debugged debugged(world +
                            "(entity a (at 500 500) (run p)) (entity b (at 500 800)) (plan p (when (and " +
                            condition + " 0) (say 1)) (wait 9))");
    debugged.play();
    const Explanation why = debugged.explain("a", 80);
    QStringList reasons;
    for (const Term& term : why.triggers.at(0).condition.terms) {
        if (term.kind == TermKind::BuiltIn && !term.working.empty())
            reasons << QString::fromStdString(term.working);
    }
    QTEST(reasons.join("; "), "reasons");
}

void WhyTest::aTriggerLastRanWhenItFired()
{
    const Debugged debugged(trucks);
    debugged.play();
    const auto fired = [&](Tick before) {
        return *lastRun(*debugged.run->history(), {before}, debugged.id("truck-1"),
                        anchorOf(debugged.form("(when")));
    };
    QVERIFY(!fired(41).found);
    QCOMPARE(fired(42).moment.tick, 42);
    QCOMPARE(fired(50).moment.tick, 42);
}

void WhyTest::whySaysThatNothingHasBegun()
{
    const Debugged debugged("(entity a (run p)) (entity b (run s)) (entity c (run t)) (entity d (run wait 3))"
                            "(entity idler) (plan p (create kid (run t)) (wait 1))"
                            "(shady s (node root \"\" (1 1 (wait 1)))) (tree t (sequence (wait 2)))");
    debugged.run->seek({2});
    for (const char* entity : {"a", "b", "c", "d"}) {
        QCOMPARE(debugged.explain(entity, 0).headline.cause, Cause::NotBegun);
        QVERIFY(debugged.explain(entity, 1).headline.cause != Cause::NotBegun);
    }
    QCOMPARE(debugged.explain("idler", 0).headline.cause, Cause::Idle);
    QVERIFY(inWords(debugged.explain("a", 0))
                .starts_with("a on tick 0: nothing yet; (run p) at scenario.sand:1 begins on tick 1."));

    const Explanation newborn = debugged.explain("kid", 1);
    QCOMPARE(newborn.headline.cause, Cause::NotBegun);
    QCOMPARE(whyNot(newborn, debugged.form("(wait 2)").span()).obstacle, Obstacle::NotBegun);
    QCOMPARE(debugged.explain("kid", 2).headline.cause, Cause::Plan);
}

void WhyTest::theLastWriterIsFound()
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

void WhyTest::watchesChangeNothing()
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

void WhyTest::theTimelineShowsTasksAndMarks()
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
#endif

SANDTABLE_SUITE(WhyTest)
#include "why_test.moc"
