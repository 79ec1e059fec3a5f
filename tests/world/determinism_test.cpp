#ifndef Q_MOC_RUN
#include "tests/support/play.h"
#include "tests/support/random_scenario.h"
#endif

#include <QTest>

using namespace sandtable;
using namespace sandtable::test;

class DeterminismTest : public QObject
{
    Q_OBJECT

    /// Restores at every `stride`th tick, by copy and through bytes in turn, and runs on to the end.
    static void compareRestoredRuns(const std::shared_ptr<const world::Rules>& rules, Tick last, Tick stride)
    {
        const std::uint64_t straight = play(rules, last).hash;
        world::Simulation live(rules, rules->scenario->settings.seed);
        world::Simulation serial(rules, live.world(), 1);
        world::Simulation parallel(rules, live.world(), 4);
        for (Tick tick = 0; tick <= last; tick += stride) {
            playOn(live, tick);
            serial.restore(live.world());
            QCOMPARE(playOn(serial, last).hash, straight);
            const auto loaded = load(*rules, save(*rules, live.world()));
            QVERIFY(loaded);
            parallel.restore(*loaded);
            QCOMPARE(playOn(parallel, last).hash, straight);
        }
    }

private Q_SLOTS:
    void everyCaseRunsOnFromAnyTick()
    {
        const QStringList cases = scenariosIn("tests/cases");
        QVERIFY(cases.size() >= 29);
        for (const QString& path : cases)
            compareRestoredRuns(rulesOfFile(path), 35, 1);
    }

    void generatedScenariosRunOnFromAnyTick()
    {
        for (std::uint32_t seed = 0; seed < 150 && !QTest::currentTestFailed(); ++seed)
            compareRestoredRuns(rulesOf(compileText(RandomScenario(seed).text())), 60, 7);
    }

    void generatedCrowdsAreTheSameAtAnyNumberOfThreads()
    {
        for (std::uint32_t seed = 1000; seed < 1012; ++seed) {
            const auto rules = rulesOf(compileText(RandomScenario(seed).text(1100)));
            const Played alone = play(rules, 12, 1);
            const Played shared = play(rules, 12, 4);
            QCOMPARE(shared.log, alone.log);
            QCOMPARE(shared.problems, alone.problems);
            QCOMPARE(shared.hash, alone.hash);
            compareRestoredRuns(rules, 12, 9);
        }
    }

    void examplesAreTheSameAtAnyNumberOfThreads_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString& path : scenariosIn("resources/examples"))
            QTest::newRow(qPrintable(QFileInfo(path).fileName())) << path;
    }

    void examplesAreTheSameAtAnyNumberOfThreads()
    {
        QFETCH(QString, path);
        const auto rules = rulesOfFile(path);
        QVERIFY(rules->scenario->diagnostics.empty());
        const bool isHuge = world::Simulation(rules, 0).world().entitiesAlive > 5000;
        const Tick ticks = isHuge ? 10 : rules->lastTick();
        const Played alone = play(rules, ticks, 1);
        QVERIFY2(!alone.problems.contains("error:"), qPrintable(alone.problems));
        for (const std::uint32_t threads : {2U, 8U})
            QCOMPARE(play(rules, ticks, threads).hash, alone.hash);
        compareRestoredRuns(rules, std::min<Tick>(ticks, 400), isHuge ? 7 : 170);
    }

    void theHashSeesEachKindOfState_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::newRow("variable") << "(var v %1) (entity a)";
        QTest::newRow("global") << "(global g %1)";
        QTest::newRow("position") << "(entity a (at %1 0))";
        QTest::newRow("seed") << "(settings (seed %1)) (entity a)";
        QTest::newRow("timer") << "(entity a (run p)) (plan p (wait %1))";
        QTest::newRow("argument") << "(entity a (run p %1)) (plan p (wait 9) (say *0*))";
        QTest::newRow("loop") << "(entity a (run p)) (plan p (repeat %1 (wait 9)))";
        QTest::newRow("mailbox") << "(entity a (run p)) (plan p (send (self) m %1))";
        QTest::newRow("store") << "(store s %1)";
    }

    void theHashSeesEachKindOfState()
    {
        QFETCH(QString, pattern);
        QVERIFY(play(pattern.arg(1), 2).hash != play(pattern.arg(2), 2).hash);
    }

    void theHashIgnoresLayout()
    {
        const QString text = RandomScenario(5).text();
        QCOMPARE(
            play(QChar(0xFEFF) + QString("; note\r\n\r\n") + QString(text).replace(") (", ")\r\n\t("), 40)
                .hash,
            play(text, 40).hash);
    }

    void skippingQuietTicksChangesNothing()
    {
        const auto rules = rulesOf(compileText("(terrain (flat) (page-size 10) (cache 2) (latency 1)) "
                                               "(entity a (speed 50) (run move-to 90 0))"));
        world::Simulation skipping(rules, 0);
        while (!skipping.isQuiet())
            skipping.tick();
        skipping.skipTo(500);
        QCOMPARE(hashOf(*rules, skipping.world()), play(rules, 500).hash);
    }

    void addingAnEntityLeavesTheOthersRandomNumbers()
    {
        const QString rest = "(entity a (run p)) (plan p (say (random)))";
        QCOMPARE(play("(entity first) " + rest, 1).log, play(rest, 1).log);
    }

    void refusesDamagedOrForeignBytes()
    {
        const auto rules = rulesOf(compileText("(entity a)"));
        std::vector<std::byte> bytes = save(*rules, world::Simulation(rules, 0).world());
        QVERIFY(!load(*rulesOf(compileText("(entity b)")), bytes));
        QVERIFY(!load(*rules, std::span(bytes).first(bytes.size() - 1)));
        bytes[20] ^= std::byte{1};
        QVERIFY(!load(*rules, bytes));
    }
};

SANDTABLE_SUITE(DeterminismTest)
#include "determinism_test.moc"
