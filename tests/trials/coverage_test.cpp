#include "tests/support/random_scenario.h"
#include "tests/support/xml_scenario.h"
#include "tests/trials/tested.h"

#include "trials/counter.h"

#include <QTest>

using namespace sandtable;
using namespace sandtable::test;
using namespace sandtable::trials;

namespace {

/// The item of the first form that starts with these words.
CoverageItem itemOf(const TestReport& report, std::string_view start, Part part = Part::Statement)
{
    const language::SourceSet& sources = report.scenario->sources;
    for (const CoverageItem& item : report.coverage->items) {
        if (item.part == part && sources.node(item.site).text().starts_with(start))
            return item;
    }
    throw std::runtime_error("there is no item " + std::string(start));
}

} // namespace

class CoverageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void statementsAndTriggersAreSummedOverEntitiesAndSeeds()
    {
        const TestReport report =
            testText("(var n 0) (entity a (count 2) (run p)) (world-plan w (say 0))"
                     "(plan p (whenever (= (mod (tick) 10) 0) (add n 1)) (when (> (n) 99) (say 1))"
                     "  (repeat 3 (q 1) (q \"x\")) (if (n) (say 2) (say 3)) (abandon))"
                     "(plan q (say *0*) (wait 0.4)) (plan unused (say 4))",
                     {.seeds = SeedRange{1, 5}, .gathering = Gathering::Coverage});
        QCOMPARE(itemOf(report, "(whenever").runs, 10U);
        QCOMPARE(itemOf(report, "(whenever", Part::Trigger).runs, 20U);
        QCOMPARE(itemOf(report, "(when (").runs, 10U);
        QCOMPARE(itemOf(report, "(when (", Part::Trigger).runs, 0U);
        QCOMPARE(itemOf(report, "(repeat").runs, 10U);
        QCOMPARE(itemOf(report, "(say *0*)").runs, 60U);
        QCOMPARE(itemOf(report, "(plan q", Part::Behaviour).runs, 60U);
        QCOMPARE(itemOf(report, "(world-plan", Part::Behaviour).runs, 5U);
        QCOMPARE(itemOf(report, "(say 2)").runs, 10U);
        QCOMPARE(itemOf(report, "(say 3)").runs, 0U);
        QCOMPARE(itemOf(report, "(plan unused", Part::Behaviour).runs, 0U);
        const Tally statements = report.coverage->tally(Part::Statement);
        QCOMPARE(statements.total - statements.covered, 3U);
    }

    void aConnectionCountsWhenItIsTaken()
    {
        const TestReport report =
            testText("(settings (duration 1)) (entity a (run walk) (run s)) (plan walk (move-to 99 0))"
                     "(shady s (node root \"\" (4 (> (tick) 7) (deeper)) (3 1 (move-to 0 5)) (2 (> (tick) "
                     "50) (say 1)) (1 1 (do)))"
                     "  (node deeper \"\" ((tick) 1 (say 2))))",
                     {.gathering = Gathering::Coverage});
        QCOMPARE(itemOf(report, "(4 ", Part::Connection).runs, 3U);
        QCOMPARE(itemOf(report, "(3 ", Part::Connection).runs, 0U); // The plan has the legs.
        QCOMPARE(itemOf(report, "(2 ", Part::Connection).runs, 0U);
        QCOMPARE(itemOf(report, "(1 ", Part::Connection).runs, 7U);
        QCOMPARE(itemOf(report, "((tick)", Part::Connection).runs, 3U);
        QCOMPARE(itemOf(report, "(node root", Part::Behaviour).runs, 10U);
    }

    void aCrowdIsCountedAsExactlyAsOneEntity()
    {
        const QString text =
            "(settings (duration 2)) (var n 0) (entity a (count %1) (run p) (run s))"
            "(plan p (whenever (= (mod (n) 5) 1) (say 1)) (until (> (n) 12) (wait-until (> (n) 9))))"
            "(shady s (node root \"\" (2 (< (mod (n) 3) 1) (add n 1)) (1 1 (deeper)))"
            "  (node deeper \"\" (1 1 (if (< (n) 4) (add n 1) (add n 2)))))";
        const TestReport one = testText(text.arg(1), {.gathering = Gathering::Coverage});
        const TestReport crowd = testText(text.arg(300), {.gathering = Gathering::Coverage});
        for (std::size_t index = 0; index < one.coverage->items.size(); ++index) {
            QVERIFY(one.coverage->items[index].runs > 0);
            QCOMPARE(crowd.coverage->items[index].runs, 300 * one.coverage->items[index].runs);
        }
    }

    void aTreeNodeCountsWhenItStarts()
    {
        const TestReport report = testText("(entity a (run t)) (tree t (fallback (sequence (check 0) (say 1))"
                                           "  (repeat 3 (wait 0.5) (say 2)) (inverter (say 3))))",
                                           {.gathering = Gathering::Coverage});
        for (const auto& [form, runs] : {std::pair("(fallback", 1U),
                                         {"(sequence", 1U},
                                         {"(check", 1U},
                                         {"(say 1", 0U},
                                         {"(repeat", 1U},
                                         {"(wait", 3U},
                                         {"(say 2", 3U},
                                         {"(inverter", 0U}})
            QCOMPARE(itemOf(report, form, Part::TreeNode).runs, runs);
        QCOMPARE(report.coverage->tally(Part::Statement).total, 0U);
    }

    void xmlTreesAreCoveredToo()
    {
        const QString xml = xmlFileOf(
            "<Fallback>\n<Sequence>\n<SubTree ID='Twice'/>\n<Drive _skipIf='true'/>\n<SubTree ID='Twice'/>\n"
            "</Sequence>\n<AlwaysFailure/>\n</Fallback>",
            "<BehaviorTree ID='Twice'>\n<Dock/>\n</BehaviorTree>\n"
            "<BehaviorTree ID='Unused'>\n<AlwaysSuccess/>\n</BehaviorTree>\n");
        const auto scenario = compileWithXml(xml, "(stand-in task Dock (takes 1)) (entity robot (run Main))"
                                                  "(expect succeeds (of robot) (at-end (> (time) 2)))");
        const TestReport report = runTests(rulesOf(scenario)->scenario,
                                           {.seeds = SeedRange{1, 3}, .gathering = Gathering::Profile});
        QVERIFY(report.passed());
        for (const auto& [element, runs] : {std::pair("<Fallback", 3U),
                                            {"<Sequence", 3U},
                                            {"<SubTree", 3U},
                                            {"<Drive", 0U},
                                            {"<Dock", 6U},
                                            {"<AlwaysFailure", 0U},
                                            {"<AlwaysSuccess", 0U}})
            QCOMPARE(itemOf(report, element, Part::TreeNode).runs, runs);
        QCOMPARE(itemOf(report, "<Dock", Part::TreeNode).ticks, 60U);
        QCOMPARE(itemOf(report, "<BehaviorTree ID='Twice'", Part::Behaviour).runs, 6U);
        QCOMPARE(itemOf(report, "<BehaviorTree ID='Unused'", Part::Behaviour).runs, 0U);
        const QString lcov = QString::fromStdString(toLcov(*report.coverage));
        QCOMPARE(lcov.count("SF:"), 1);
        QVERIFY2(lcov.contains("tree.xml\n") && lcov.contains("\nDA:6,0\n") && lcov.contains("\nDA:13,6\n"),
                 qPrintable(lcov));
    }

    void aProfileSaysWhereTheTimeGoes()
    {
        const TestReport report = testText(
            "(entity a (count 2) (speed 10) (run p))"
            "(plan p (when (> (tick) 9) :resume (wait 2)) (move-to 30 0) (wait-until (> (tick) 80)))",
            {.gathering = Gathering::Profile});
        QCOMPARE(itemOf(report, "(wait 2)").ticks, 2 * 20U);
        QCOMPARE(itemOf(report, "(move-to").ticks, 2 * 30U);
        QCOMPARE(itemOf(report, "(wait-until").ticks, 2 * 30U);
        QVERIFY(itemOf(report, "(when", Part::Trigger).realTime.count() > 0);
        QVERIFY(itemOf(report, "(wait-until").realTime.count() > 0);
        QVERIFY(report.coverage->realTimeElsewhere().count() > 0);
    }

    void countingChangesNoRun()
    {
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            const auto rules = rulesOf(compileText(RandomScenario(seed).text()));
            const Instruments instruments(*rules->scenario, seed % 2 == 0);
            world::Simulation simulation(rulesOf(instruments.trapped()), rules->scenario->settings.seed);
            Counter counter(instruments);
            while (simulation.world().tick < 60)
                counter.tick(simulation);
            QCOMPARE(hashOf(simulation.rules(), simulation.world()), play(rules, 60).hash);
        }
    }
};

SANDTABLE_SUITE(CoverageTest)
#include "coverage_test.moc"
