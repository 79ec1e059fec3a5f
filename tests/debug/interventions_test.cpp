#ifndef Q_MOC_RUN
#include "debug/compare.h"
#include "tests/debug/debugged.h"
#include "tests/debug/samples.h"
#endif

#include <QTemporaryDir>
#include <QTest>

using namespace sandtable;
using namespace sandtable::debug;
using namespace sandtable::test;

class InterventionsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void interventionsReplay();
    void aStatementCannotBringAPool();
    void anyTypedTaskCanBeFailed();
    void refusedInterventionsChangeNothing();
    void anEditRunsAgainWithItsInterventions();
    void anEditFromHereKeepsWhatHasNotChanged();
    void aRecordingHoldsInputsAndEdits();
};

#ifndef Q_MOC_RUN
void InterventionsTest::aStatementCannotBringAPool()
{
    const Input order = Input::statement("a", "(navigate-to 5 0)");
    const auto refusal = Debugged("(entity a)").run->intervene(order);
    QVERIFY(refusal && refusal->message.find("(pool paths (threads 8) (capacity 64))") != std::string::npos);

    const Debugged pooled("(entity a) (pool paths (threads 8) (capacity 64))");
    QVERIFY(!pooled.run->intervene(order));
    pooled.play();
    QCOMPARE(pooled.watch("a", "(x)"), "5");
}

void InterventionsTest::interventionsReplay()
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

void InterventionsTest::anyTypedTaskCanBeFailed()
{
    const Debugged debugged("(entity a) (entity b)");
    for (const char* entity : {"a", "b"})
        QVERIFY(!debugged.run->intervene(Input::statement(entity, "(move-to 100 0)")));
    debugged.run->seek({2});
    const auto frame = debugged.frame();
    QVERIFY(!debugged.run->intervene(Input::failTask("b", frame->statement(*frame->find("b")))));
    debugged.play();
    QCOMPARE(debugged.watch("a", "(x)") + ' ' + debugged.watch("b", "(x)"), "100 1");
}

void InterventionsTest::refusedInterventionsChangeNothing()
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

void InterventionsTest::anEditRunsAgainWithItsInterventions()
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

void InterventionsTest::anEditFromHereKeepsWhatHasNotChanged()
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

void InterventionsTest::aRecordingHoldsInputsAndEdits()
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
#endif

SANDTABLE_SUITE(InterventionsTest)
#include "interventions_test.moc"
