#include "debug/entry_history.h"
#include "debug/timeline.h"
#include "debug/wording.h"
#include "tests/debug/debugged.h"
#include "tests/support/xml_scenario.h"

#include <QTest>

using namespace sandtable;
using namespace sandtable::test;

/// What the debugger says of behaviour trees.
class TreeWhyTest : public QObject
{
    Q_OBJECT

    static constexpr EntityId robot{0};

    static std::shared_ptr<const language::Scenario> mocked(const QString& nodes, const QString& forms,
                                                            const QString& more = {})
    {
        return rulesOf(compileWithXml(xmlFileOf(nodes, more), forms + " (entity robot (run Main))"))
            ->scenario;
    }

    static language::Span element(const language::Scenario& scenario, const std::string& start)
    {
        const language::SourceFile& file = *scenario.sources.files().back();
        return file.nodeAt(static_cast<std::uint32_t>(file.text().find(start))).span();
    }

    /// About the whole tree, or the element that starts so.
    static QString why(debug::Run& run, Tick tick, const std::string& start = {})
    {
        run.seek({tick});
        const debug::Explanation plain = *debug::explain(*run.history(), tick, robot);
        const std::vector<debug::TreeTrace> trees = *debug::traceTrees(*run.history(), tick, robot);
        const auto answer = start.empty()
                                ? whyInTree(trees.at(0))
                                : whyNotInTree(trees, whyNot(plain, element(*plain.scenario, start))).value();
        return QString::fromStdString(inWords(plain, answer)).simplified();
    }

private Q_SLOTS:
    void answers_data();
    void answers();
    void aTreeFormIsExplainedAlike();
    void theStackAndTheDiagramShowTheRunningPath();
    void steppingOverANodePassesItsChildren();
    void entriesKnowTheirWriters();
    void theTimelineShowsLeaves();
};

void TreeWhyTest::answers_data()
{
    QTest::addColumn<QString>("nodes");
    QTest::addColumn<QString>("forms");
    QTest::addColumn<int>("tick");
    QTest::addColumn<QString>("asked");
    QTest::addColumn<QString>("answer");
    const QString recovering = "<RecoveryNode number_of_retries='1'><Drive/><Spin/></RecoveryNode>";
    const QString timed = "(stand-in task Drive (takes 1) (results failure)) (stand-in task Spin (takes 1))";
    const QString failed = "Drive failed on tick 11. Its mock gives failure after 1 s. ";
    const auto row = [](const char* name, const QString& nodes, const QString& forms, int tick,
                        const QString& asked, const QString& answer) {
        QTest::newRow(name) << nodes << forms << tick << asked << answer;
    };
    row("recovery", recovering, timed, 15, "",
        "Spin is running because Drive failed. " + failed + "So RecoveryNode runs its recovery, 1 of 1.");
    row("retry", recovering, timed, 25, "",
        "Drive is running again, since it failed. " + failed +
            "RecoveryNode has recovered, and this is its retry 1 of 1.");
    row("no retry left", recovering, timed, 31, "",
        "Main failed on tick 31. Drive failed on tick 31. Its mock gives failure after 1 s. RecoveryNode had "
        "no retry left of its 1.");
    row("not yet needed", recovering, timed, 5, "<Spin",
        "Spin is not running. RecoveryNode comes to it only if Drive fails, and that is running.");
    const QString rounds = "<RecoveryNode number_of_retries='3'><Drive/><ReactiveFallback><Ok/><RoundRobin>"
                           "<Spin/><Wait/><BackUp/></RoundRobin></ReactiveFallback></RecoveryNode>";
    const QString driving = "(stand-in task Drive (takes 1) (results failure))";
    const QString atOnce = "It has the default mock, which succeeds at once. ";
    const QString untried =
        "A fallback ends at its first success, so ReactiveFallback did not try RoundRobin. "
        "Spin is inside RoundRobin.";
    row("a success ends a fallback", rounds, driving, 41, "<Spin",
        "Spin is not running. Ok succeeded on tick 31. " + atOnce + untried);
    row("and did so last time", rounds, driving, 15, "<Spin",
        "Spin is not running. RecoveryNode comes to it only if Drive fails, and that is running. Ok "
        "succeeded "
        "on tick 11. " +
            atOnce + untried);
    row("its turn was earlier", rounds,
        driving + "(stand-in task Ok (results failure)) (stand-in task Spin (results failure))", 21, "<Spin",
        "Spin is not running. Spin failed on tick 11. Its mock gives failure. RoundRobin takes its children "
        "in turn, and has since gone on "
        "from Spin. BackUp succeeded on tick 21. " +
            atOnce + "RoundRobin had no child left to try.");
    row("a failure ends a sequence", "<Sequence><Drive/><Spin/></Sequence>", timed, 11, "<Spin",
        "Spin is not running. " + failed +
            "A sequence ends at its first failure, so Sequence did not come to Spin.");
    row("the other branch", "<IfThenElse><Ok/><A/><B/></IfThenElse>", "", 1, "<B/",
        "B is not running. IfThenElse ended on tick 1 without coming to B. A succeeded on tick 1. " +
            atOnce.trimmed());
    row("skipped", "<Sequence><A _skipIf='n &lt; 2'/><B/></Sequence>",
        "(blackboard n 1) (stand-in task B (results running))", 3, "<A",
        "A is not running. A has had its turn in Sequence. A was skipped on tick 1. Its _skipIf=\"n < 2\" "
        "was true, with n = 1.");
    row("while",
        "<Parallel><Repeat num_cycles='9'><Script code='n += 1'/></Repeat><B _while='n &lt; 3'/></Parallel>",
        "(blackboard n 0) (stand-in task B (results running))", 3, "<B ",
        "B was skipped on tick 3. Its _while=\"n < 3\" was false, with n = 3.");
    row("halted", "<ReactiveFallback><Inverter><Ok/></Inverter><B/></ReactiveFallback>",
        "(stand-in task Ok (results success failure)) (stand-in task B (results running))", 2, "<B/",
        "B was halted on tick 2. Ok failed on tick 2. Its mock gives these in turn: success failure. "
        "Inverter turned that into success.");
    row("timeout", "<Timeout msec='200'><B/></Timeout>", "(stand-in task B (results running))", 3, "",
        "Main failed on tick 3. Timeout failed on tick 3. Its time ran out.");
    row("attempts", "<RetryUntilSuccessful num_attempts='3'><A/></RetryUntilSuccessful>",
        "(stand-in task A (results failure))", 1, "",
        "RetryUntilSuccessful is running. A failed on tick 1. Its mock gives failure. RetryUntilSuccessful "
        "makes attempt 2 on the next tick.");
}

void TreeWhyTest::answers()
{
    QFETCH(QString, nodes);
    QFETCH(QString, forms);
    QFETCH(int, tick);
    QFETCH(QString, asked);
    QFETCH(QString, answer);
    debug::Run run(mocked(nodes, forms), {.threads = 1});
    QCOMPARE(why(run, tick, asked.toStdString()), answer);
}

void TreeWhyTest::aTreeFormIsExplainedAlike()
{
    const Debugged debugged(
        "(var ok 0) (entity robot (run job)) (tree job (fallback (check (ok)) (wait 5)))");
    QCOMPARE(why(*debugged.run, 4).section(" So ", 0, 0),
             "(wait 5) is running because (check (ok)) failed. (check (ok)) failed on tick 1.");
}

void TreeWhyTest::theStackAndTheDiagramShowTheRunningPath()
{
    debug::Run run(mocked("<RetryUntilSuccessful num_attempts='2'><SubTree ID='Sub'/></RetryUntilSuccessful>",
                          "(stand-in task A (results running failure))",
                          "<BehaviorTree ID='Sub'><A/></BehaviorTree>"),
                   {.threads = 1});
    run.seek({2});
    QStringList stack;
    const auto frame = run.frame({robot});
    for (const debug::StackEntry& entry : frame->selected->stack)
        stack << QString("%1 %2 %3").arg(entry.depth).arg(entry.name.c_str(), entry.detail.c_str()).trimmed();
    QCOMPARE(stack.join("; "), "0 Main; 1 RetryUntilSuccessful attempt 2 of 2; 2 Sub; 3 A");
    // The tree is gone from the world, but not from the tick on which it ended.
    run.step();
    const auto last = run.frame({robot});
    QCOMPARE(std::ranges::count(last->selected->graphs.at(0).nodes, debug::NodeState::Failed,
                                &debug::GraphNodeView::state),
             3);
}

void TreeWhyTest::steppingOverANodePassesItsChildren()
{
    const auto scenario = mocked("<Sequence><Fallback><A/></Fallback><B/></Sequence>", "");
    debug::Run run(scenario, {.threads = 1});
    run.setBreakpoints(scenario->sources, {{.id = 1, .span = element(*scenario, "<Fallback")}});
    while (run.advance()) {
    }
    QCOMPARE(run.frame({robot})->selected->stack.size(), 3U);
    run.aimAtStep(robot, debug::StepKind::Over);
    while (run.advance()) {
    }
    QVERIFY(run.frame({robot})->nextStatement == element(*scenario, "<B/"));
    run.stepBack(robot, debug::StepKind::Into);
    QVERIFY(run.frame({robot})->nextStatement == element(*scenario, "<A/"));
}

void TreeWhyTest::entriesKnowTheirWriters()
{
    debug::Run run(mocked("<Sequence><Script code='n += 1'/><A _post='n += 1'/><B out='{n}'/><Timeout "
                          "msec='100'><C _onHalted='n := 9'/></Timeout></Sequence>",
                          "(blackboard n 0) (stand-in task B (takes 0.2) (output out 5)) (stand-in task C "
                          "(results running))"),
                   {.threads = 1});
    run.step();
    QVERIFY(!run.intervene(debug::Input::statement("robot", "(set-entry n 3)")));
    run.seek({4});
    const debug::EntryHistory entries =
        *debug::traceEntries(*run.history(), robot, 4, *debug::traceEntries(*run.history(), robot, 1));
    QStringList changes;
    for (const debug::EntryChange& change : entries.changes("n", {4}))
        changes << QString("%1 %2 %3")
                       .arg(change.moment.tick)
                       .arg(change.value.c_str(), change.isIntervention ? "hand" : change.writer.c_str());
    QCOMPARE(changes.join("; "), "0 0 ; 1 1 Script; 1 2 A; 1 3 hand; 3 5 B; 4 9 C");
    // Before A, which is the third node to start.
    QCOMPARE(entries.changes("n", {1, robot, 2}).back().value, "1");
}

void TreeWhyTest::theTimelineShowsLeaves()
{
    debug::Run run(mocked("<A name='first'/>", "(stand-in task A (results running running failure))"),
                   {.threads = 1});
    run.seek({3});
    const debug::Timeline timeline = *debug::buildTimeline(*run.history(), 0, 3, {robot});
    const debug::Lane& lane = timeline.lanes[0];
    QCOMPARE(lane.spans.size(), 1U);
    QCOMPARE(lane.spans[0].last, 2);
    QCOMPARE(timeline.labels[lane.spans[0].label], "A \"first\"");
    QCOMPARE(lane.marks.at(0).tick, 3);
    QVERIFY(lane.marks[0].kind == debug::MarkKind::Failure);
}

SANDTABLE_SUITE(TreeWhyTest)
#include "tree_why_test.moc"
