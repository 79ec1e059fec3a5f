#ifndef Q_MOC_RUN
#include "debug/compare.h"
#include "debug/timeline.h"
#include "debug/wording.h"
#include "language/program.h"
#include "tests/debug/debugged.h"
#include "tests/support/random_scenario.h"

#include <thread>
#endif

#include <QTest>

using namespace sandtable;
using namespace sandtable::debug;
using namespace sandtable::test;

class PropertiesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void debuggingNeverChangesTheOutcome();
    void explanationsNameWhatTheRunDid();
    void anEditOfNothingChangesNothing();
    void editsAndInterventionsReplay();
    void queriesRunBesideTheLiveWorld();
};

#ifndef Q_MOC_RUN
namespace {

constexpr Tick lastTick = 60;

/// Set SANDTABLE_SEEDS to try more.
std::uint32_t seedCount()
{
    return static_cast<std::uint32_t>(std::max(25, qEnvironmentVariableIntValue("SANDTABLE_SEEDS")));
}

QString generated(std::uint32_t seed, int crowd = 3)
{
    return "(settings (duration 6))" + RandomScenario(seed).text(crowd);
}

language::Node anyStep(const language::Scenario& scenario, std::mt19937& random)
{
    return scenario.sources.node(scenario.program->notes[random() % scenario.program->notes.size()].site);
}

Breakpoint anyBreakpoint(const language::Scenario& scenario, std::mt19937& random)
{
    static const std::array conditions{"", "", "(< (random) 0.5)",
                                       "(> (nearest-distance blue) (of boss (n)))", "(/ 1 (n))"};
    const auto kind = random() % 2 ? BreakpointKind::Statement : static_cast<BreakpointKind>(random() % 6);
    return {random(),
            kind,
            kind == BreakpointKind::Statement ? anyStep(scenario, random).span() : language::Span(),
            random() % 2 ? "n" : "total",
            random() % 3 ? "" : "unit-2",
            conditions[random() % conditions.size()],
            1 + random() % 2};
}

} // namespace

void PropertiesTest::debuggingNeverChangesTheOutcome()
{
    int stopsInside = 0;
    for (std::uint32_t seed = 0; seed < seedCount(); ++seed) {
        const bool isCrowd = seed % 12 == 0;
        const QString text = generated(seed, isCrowd ? 1100 : 3);
        const Debugged debugged(text, {.threads = isCrowd ? 3U : 1U});
        debug::Run& run = *debugged.run;
        std::mt19937 random(seed);
        for (int turn = 0; turn < (isCrowd ? 20 : 60); ++turn) {
            const auto entity = static_cast<EntityId>(random() % 7);
            const auto kind = static_cast<StepKind>(random() % 3);
            const Tick tick = static_cast<Tick>(random() % lastTick);
            const Moment from = run.moment();
            switch (random() % 12) {
            case 0:
                debugged.setBreakpoints(
                    {anyBreakpoint(*debugged.scenario, random), anyBreakpoint(*debugged.scenario, random)});
                break;
            case 1: run.seek({tick}); break;
            case 2: run.seek({tick, entity, static_cast<std::uint32_t>(random() % 3)}); break;
            case 3: run.stepBack(); break;
            case 4:
                run.stepBack(entity, kind);
                QVERIFY(run.moment() < from || run.tick() == 0);
                break;
            case 5:
                run.runBack();
                QVERIFY(run.moment() < from || run.tick() == 0);
                break;
            case 6: run.ended() ? void() : run.stepNode(); break;
            case 7:
                QVERIFY(evaluate(*run.history(), from, entity,
                                 {"(random)", "(any blue (> (n) (random)))", "(n"}));
                break;
            case 8: QVERIFY(!inWords(*debug::explain(*run.history(), tick, entity)).empty()); break;
            case 9: run.aimAtStep(entity, kind); [[fallthrough]];
            default: debugged.play(); QVERIFY(run.moment() > from || run.ended());
            }
            stopsInside += run.frame({entity})->moment.isInside();
        }
        run.seek({lastTick});
        const Played straight = play(text, lastTick);
        QVERIFY2(run.hash() == straight.hash && debugged.log() == straight.log, qPrintable(text));
    }
    QVERIFY(stopsInside > 100);
}

void PropertiesTest::explanationsNameWhatTheRunDid()
{
    int checked = 0;
    for (std::uint32_t seed = 0; seed < seedCount(); ++seed) {
        const Debugged debugged(generated(seed));
        const language::SourceSet& sources = debugged.scenario->sources;
        std::mt19937 random(seed);
        const auto entity = static_cast<EntityId>(seed % 5);
        debugged.run->frame({entity});
        for (Tick tick = 1; tick <= 30; ++tick) {
            const std::size_t firstLine = debugged.run->frame({entity})->log.end();
            debugged.run->step();
            const auto frame = debugged.run->frame({entity});
            const Explanation why = *debug::explain(*frame->history, tick, entity);
            if (!frame->selected)
                continue;

            // The values come from probes, and the verdicts from the real code, so each checks the other.
            for (const TriggerDecision& trigger : why.triggers) {
                if (trigger.outcome > TriggerOutcome::BlockRuns)
                    continue;
                QCOMPARE(trigger.condition.holds(), trigger.outcome != TriggerOutcome::False);
                ++checked;
            }
            for (const TriggerView& view : frame->selected->triggers) {
                if (view.firedOn == tick)
                    QVERIFY(std::ranges::any_of(why.triggers, [&](const TriggerDecision& trigger) {
                        return trigger.span == view.span && trigger.outcome == TriggerOutcome::Fired;
                    }));
            }
            std::size_t chosen = 0;
            for (const NodeDecision& node : why.nodes) {
                for (const ConnectionDecision& connection : node.connections) {
                    if (connection.verdict == Verdict::Outranked)
                        QVERIFY(connection.priority <= connection.rivalPriority);
                    else
                        QCOMPARE(connection.trigger.holds(), connection.verdict != Verdict::False);
                    if (!connection.priorityTerms.terms.empty())
                        QCOMPARE(QString::fromStdString(*connection.priorityTerms.terms[0].value).toDouble(),
                                 connection.priority);
                    chosen += connection.verdict == Verdict::Chosen;
                    ++checked;
                }
            }
            QCOMPARE(chosen, std::size_t(std::ranges::count(frame->selected->connections, Verdict::Chosen,
                                                            &ConnectionView::verdict)));

            auto statement = why.statements.begin();
            for (std::size_t line = firstLine; line < frame->log.end() && why.statementCount < 300; ++line) {
                const LogLine& said = frame->log[line];
                if (said.entity != entity || said.kind != LogKind::Say)
                    continue;
                statement =
                    std::ranges::find(statement, why.statements.end(), said.span, &StatementDecision::span);
                QVERIFY(statement != why.statements.end());
                if (!statement->values.empty())
                    QVERIFY2(said.text.ends_with(*statement->values[0].terms[0].value), inWords(why).c_str());
                if (topLevelOf(formAt(sources, said.span)).head() == "plan")
                    QCOMPARE(whyNot(why, said.span).obstacle,
                             why.headline.cause == Cause::Error ? Obstacle::Stopped : Obstacle::None);
                ++statement;
                ++checked;
            }
            QVERIFY(!inWords(why, whyNot(why, anyStep(*debugged.scenario, random).span())).empty());
        }
    }
    QVERIFY(checked > 300);
}

void PropertiesTest::anEditOfNothingChangesNothing()
{
    for (std::uint32_t seed = 0; seed < seedCount(); ++seed) {
        const QString text = generated(seed);
        // Every address, site, table entry and variable moves, but no route does.
        const auto moved = compileText(
            QString(text).replace("(entity boss", "(var first (n)) (plan idle (await never) (when (> (first) "
                                                  "3) (say \"x\") (idle)) (wait 1)) (entity boss"));
        const Debugged debugged(text);
        debugged.run->seek({5 + seed % 20});
        if (const auto refusal = debugged.run->intervene(Input::edit(moved))) {
            QCOMPARE(refusal->message, "an entity is waiting to be created");
            continue;
        }
        const Comparison comparison =
            *compare(*Debugged(text).run->history(), *debugged.run->history(), lastTick, Ghosts::Without);
        QVERIFY2(
            !comparison.first,
            (inWords(comparison.first.value_or(Difference()), {"old", "new"}) + text.toStdString()).c_str());
    }
}

void PropertiesTest::editsAndInterventionsReplay()
{
    int applied = 0;
    for (std::uint32_t seed = 0; seed < seedCount(); ++seed) {
        QStringList lines = generated(seed).split('\n');
        const Debugged debugged(lines.join('\n'));
        std::mt19937 random(seed);
        for (Tick tick = 3; tick < lastTick; tick += 7) {
            debugged.run->seek({tick});
            const std::string entity = random() % 2 ? "boss" : "unit-2";
            const auto text = debugged.run->history()->newestScenario();
            const qsizetype line = lines.size() - 2 - static_cast<qsizetype>(random() % 6);
            QStringList edited = lines;
            edited[line] = generated(seed + static_cast<std::uint32_t>(tick)).split('\n')[line];
            const std::array inputs{Input::statement(entity, "(b3 2)"), Input::move(entity, {900, 900}),
                                    Input::fireTrigger(entity, anyStep(*text, random)),
                                    Input::failTask(entity, anyStep(*text, random)),
                                    Input::edit(compileText(edited.join('\n')))};
            const Input& input = inputs[std::min<std::size_t>(random() % 8, 4)];
            const bool isApplied = !debugged.run->intervene(input);
            applied += isApplied;
            if (isApplied && input.kind == InputKind::Edit)
                lines = edited;
            debugged.frame(entity);
        }
        debugged.run->seek({lastTick});
        QVERIFY(
            buildTimeline(*debugged.run->history(), 0, lastTick, {EntityId{0}, EntityId{2}, EntityId{5}}));
        const auto again = debug::Run::replayed(*record(*debugged.run->history()));
        QVERIFY(!again->frame({})->divergence);
        QCOMPARE(again->hash(), debugged.run->hash());
    }
    QVERIFY(applied > 50);
}

void PropertiesTest::queriesRunBesideTheLiveWorld()
{
    const QString text = generated(1, 1100);
    const Debugged debugged(text, {.threads = 2});
    debugged.run->seek({20});
    const auto history = debugged.run->history();
    std::array<std::string, 2> answers;
    {
        const auto ask = [&](std::string& answer) {
            answer = inWords(*debug::explain(*history, 15, EntityId{700}));
        };
        const std::jthread one(ask, std::ref(answers[0]));
        const std::jthread other(ask, std::ref(answers[1]));
        debugged.run->seek({lastTick});
    }
    QCOMPARE(answers[0], answers[1]);
    QCOMPARE(answers[0], inWords(debugged.explain("unit-700", 15)));
    QCOMPARE(debugged.run->hash(), play(text, lastTick).hash);
}
#endif

SANDTABLE_SUITE(PropertiesTest)
#include "properties_test.moc"
