#include "tests/support/command.h"
#include "tests/trials/tested.h"

#include "language/completion.h"
#include "language/formatter.h"
#include "language/refactor.h"
#include "trials/judge.h"
#include "trials/test_wording.h"

#include <QTest>

using namespace sandtable;
using namespace sandtable::test;
using namespace sandtable::trials;

namespace {

/// "ok", or "CAUSE TICK ENTITY".
QString verdictOf(const TestCase& testCase)
{
    if (testCase.failedSeeds == 0)
        return "ok";
    const TestFailure& failure = testCase.failures.front();
    const QStringList causes{"broken", "late", "ended", "destroyed", "nobody", "error"};
    return QString("%1 %2 %3")
        .arg(causes[static_cast<int>(failure.cause)])
        .arg(failure.tick)
        .arg(QString::fromStdString(failure.entity))
        .trimmed();
}

} // namespace

class ExpectationsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void verdicts_data()
    {
        QTest::addColumn<QString>("world");
        QTest::addColumn<QString>("claim");
        QTest::addColumn<QString>("verdict");

        // n is the tick for a-1, twice that for a-2, and three times for a-3. All is quiet after tick 11.
        const QString counting = "(settings (duration 5)) (var n 0) (global g 0) (entity none-of (count 0))"
                                 "(entity a (count 3) (side blue) (run p))"
                                 "(plan p (repeat 10 (add n (index)) (add g 1) (wait 0)))";
        const auto row = [](const QString& world, const char* claim, const char* verdict) {
            QTest::newRow(claim) << world << claim << verdict;
        };
        row(counting, "(of a) (always (> (n) 0))", "ok");
        row(counting, "(of a) (always (< (n) 12))", "broken 4 a-3");
        row(counting, "(of a-2) (always (< (n) 12))", "broken 6 a-2");
        row(counting, "(of blue) (never (= (n) 4))", "broken 2 a-2");
        row(counting, "(of a) (never (> (n) 30))", "ok");
        row(counting, "(of a) (eventually (>= (n) 10))", "ok");
        row(counting, "(of a) (eventually (> (n) 10))", "ended 11 a-1");
        row(counting, "(of a) (eventually (>= (n) 7) (within 0.7))", "ok");
        row(counting, "(of a) (eventually (>= (n) 8) (within 0.7))", "late 7 a-1");
        row(counting, "(of a) (at-end (= (n) (* 10 (index))))", "ok");
        row(counting, "(of a) (at-end (= (n) 10))", "broken 11 a-2");
        row(counting, "(always (= (g) (* 3 (min (tick) 10))))", "ok");
        row(counting, "(never (any a (= (n) 9)))", "broken 3");
        row(counting, "(of a-1) (always (= (of a-3 (n)) (* 3 (n))))", "ok");
        row(counting, "(of a) (always (/ 1 (- (n) 6)))", "error 2 a-3");
        row(counting, "(always (< (x) 1))", "error 1");
        row(counting, "(of none-of) (always 1)", "nobody 11");
        // The world is quiet, but the clock goes on to the duration.
        row(counting, "(of a) (eventually (>= (time) 4))", "ok");
        row(counting, "(of a) (eventually (>= (time) 6))", "ended 50 a-1");
        row(counting, "(of a) (always (or (< (time) 3) (> (n) 10)))", "broken 30 a-1");
        row(counting, "(at-end (= (tick) 11))", "ok");
        row("(entity idle (at 3 4))", "(of idle) (always (= (x) 4))", "broken 1 idle");
        row("(settings (duration 0)) (entity idle)", "(of idle) (never (= (x) 0))", "broken 0 idle");

        // A fly is made on ticks 1, 11, 21 and 31. It is grown 5 ticks later, and gone after 4 more.
        const QString flies = "(settings (duration 3.3)) (var grown 0)"
                              "(world-plan w (while 1 (create fly (count 1) (run live)) (wait 1)))"
                              "(plan live (wait 0.4) (set grown 1) (wait 0.4) (destroy))"
                              "(plan unused (create moth))";
        row(flies, "(of fly) (always (< (grown) 2))", "ok");
        row(flies, "(of fly-2) (never (grown))", "broken 16 fly-2");
        row(flies, "(of fly) (always (exists (self)))", "broken 10 fly-1");
        row(flies, "(of fly) (eventually (grown) (within 0.5))", "ok");
        row(flies, "(of fly) (eventually (grown) (within 0.4))", "late 5 fly-1");
        row(flies, "(of fly) (eventually (grown))", "ended 33 fly-4");
        row(flies, "(of fly) (eventually (= (grown) 2))", "destroyed 10 fly-1");
        row(flies, "(of fly) (eventually (not (exists (self))) (within 1))", "ok");
        row(flies, "(of fly-4) (eventually (grown) (within 1))", "nobody 33");
        row(flies, "(of fly) (at-end (grown))", "broken 33 fly-4");
        row(flies, "(of fly) (at-end (not (grown)))", "broken 10 fly-1");
        row(flies, "(of moth) (never 0)", "nobody 33");
    }

    void verdicts()
    {
        QFETCH(QString, world);
        QFETCH(QString, claim);
        const TestReport report = testText(world + "(expect it " + claim + ")");
        QTEST(verdictOf(report.cases[0]), "verdict");
        QCOMPARE(verdictOf(report.cases[1]), "ok");
    }

    void errorsAndDeadlocksFail()
    {
        TestReport report = testText("(var n 0) (entity a (run p)) (plan p (wait 1) (set n (/ 1 (n))))"
                                     "(expect it (of a) (always 1))");
        QCOMPARE(verdictOf(report.cases[0]), "ok");
        QCOMPARE(verdictOf(report.cases[1]), "error 11 a");
        QVERIFY(!report.passed());

        report = testText("(entity a (run p x y)) (entity b (run p y x)) (expect it (always 1))"
                          "(plan p (holding *0* (wait 1) (holding *1* (wait 1))))");
        QVERIFY(report.cases[1].failures.at(0).values.problem.starts_with("deadlock"));
        QVERIFY(!testText("(entity a)").passed());
    }

    void mistakes_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("(expect e (of truk) (always 1))") << "did you mean truck?";
        QTest::newRow("(expect e (of none) (always 1))") << "matches no entity";
        QTest::newRow("(expect e (of depot) (always 1))") << "this is a position";
        QTest::newRow("(expect e (of truck))") << "claims nothing";
        QTest::newRow("(expect e (allways 1))") << "did you mean always?";
        QTest::newRow("(expect e (always 1) (never 0))") << "a second claim";
        QTest::newRow("(expect e (always))") << "lacks CONDITION";
        QTest::newRow("(expect e (always depot))") << "expected a number";
        QTest::newRow("(expect e (always 1 (within 2)))") << "expected )";
        QTest::newRow("(expect e (eventually 1 (within -2)))") << "at least 0";
        QTest::newRow("(expect e (always (> (fuel) 0)))") << "(of WHO)";
        QTest::newRow("(expect e (always *0*))") << "no arguments here";
        QTest::newRow("(expect e (always 1)) (expect e (always 1))") << "already an expectation";
        QTest::newRow("(expect (always 1))") << "expected a name";
    }

    void mistakes()
    {
        QFETCH(QString, message);
        const auto scenario =
            compileText(QString("(point depot 0 0) (var fuel 1) (entity truck)") + QTest::currentDataTag());
        QVERIFY(!scenario->program);
        QCOMPARE(scenario->diagnostics.size(), 1U);
        QVERIFY2(QString::fromStdString(scenario->diagnostics[0].message).contains(message),
                 scenario->diagnostics[0].message.c_str());
    }

    void claimsChangeNeitherTheRunNorItsHash()
    {
        const QString world = "(terrain (generated 3) (page-size 200) (cache 8)) (var word \"a\") (var n 0)"
                              "(area field 9000 9000 9900 9000 9900 9900)"
                              "(entity a (count 3) (in field) (speed 40) (run p field))"
                              "(plan p (while 1 (set n (random)) (set word \"b\") (say (n) (word))"
                              "  (until (> (random) 0.9) (move-to (random-position *0*)))))";
        const QString claims = "(expect r (of a) (always (< (random) 2)))"
                               "(expect w (never (any a (or (= (word) \"z\") (> (n) (+ 1 (random)))))))"
                               "(expect s (of a) (always (>= (sees (random-position field) 5000 360) 0)))";
        const Played plain = play(world, 200);
        for (const QString& text : {world + claims, claims + world}) {
            const auto written = compileText(text);
            QVERIFY(!written->program->readsOthers);
            QCOMPARE(play(rulesOf(written), 200).hash, plain.hash);

            world::Simulation simulation(
                rulesOf(language::compile(written->sources, *written->vocabulary, {.expectations = true})),
                0);
            std::vector<Judge> judges;
            for (const language::ExpectationCode& code : simulation.rules().program.expectations)
                judges.emplace_back(simulation, code);
            Played judged;
            while (simulation.world().tick < 200) {
                simulation.tick();
                std::ranges::for_each(judges, &Judge::look);
                judged.gather(simulation);
            }
            QCOMPARE(std::ranges::count_if(judges, &Judge::isOpen), 3);
            QCOMPARE(judged.log, plain.log);
            QCOMPARE(hashOf(simulation.rules(), simulation.world()), plain.hash);
        }
    }

    void editorsKnowTheForm()
    {
        const auto choicesAfter = [](const QString& start) {
            const auto scenario = compileText("(var fuel 1) (entity truck (count 2))\n" + start);
            const language::SourceFile& file = scenario->sources.file({});
            QStringList names;
            for (const auto& choice :
                 complete(file, static_cast<std::uint32_t>(file.text().size()), *scenario).choices)
                names << QString::fromStdString(choice.name);
            return names;
        };
        QVERIFY(choicesAfter("(exp").contains("expect"));
        QCOMPARE(choicesAfter("(expect e ("), (QStringList{"of", "always", "never", "eventually", "at-end"}));
        QVERIFY(choicesAfter("(expect e (of tr").contains("truck"));
        QVERIFY(choicesAfter("(expect e (always (fu").contains("fuel"));
        QCOMPARE(choicesAfter("(expect e (eventually 1 ("), QStringList{"within"});

        QCOMPARE(formatted(language::SourceFile("(expect e\n(of  a)\n     (eventually 1   (within 2)) )")),
                 "(expect e\n  (of a)\n  (eventually 1 (within 2)))\n");

        const auto scenario = compileText("(entity a (count 2)) (expect a (of a-2) (always (exists a-1)))");
        QVERIFY(scenario->diagnostics.empty());
        const auto renamed = [&](std::uint32_t definition) {
            return applySplices(scenario->sources.file({}),
                                rename(*scenario, language::DefinitionId{definition}, "b").splices);
        };
        QCOMPARE(renamed(0), "(entity b (count 2)) (expect a (of b-2) (always (exists b-1)))");
        QCOMPARE(renamed(1), "(entity a (count 2)) (expect b (of a-2) (always (exists a-1)))");
    }

    void aPlantedBugIsCaughtAtTheRightTick()
    {
        const QString text = QString(readBytes(sourcePath("resources/examples/bridge.sand")))
                                 .replace("(holding bridge", "(do");
        // Without the lock, the first tick that finds two trucks between the banks.
        world::Simulation simulation(rulesOf(compileText(text)), 0);
        for (int over = 0; over < 2;) {
            simulation.tick();
            QVERIFY(!simulation.isQuiet());
            over = 0;
            simulation.world().forEachEntity([&](EntityId truck) {
                over += std::abs(simulation.world().body(truck).position.x - 220) <= 25;
            });
        }
        const TestReport report = testText(text);
        QCOMPARE(nameOf(report, report.cases[0]), "one-at-a-time");
        QCOMPARE(verdictOf(report.cases[0]), QString("broken %1").arg(simulation.world().tick));
        QCOMPARE(report.cases[0].failures[0].values.terms[0].working, "2 <= 1");
        QCOMPARE(report.failedCases(), 1U);
    }
};

SANDTABLE_SUITE(ExpectationsTest)
#include "expectations_test.moc"
