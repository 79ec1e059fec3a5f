#include "debug/compare.h"
#include "debug/timeline.h"
#include "debug/wording.h"
#include "tests/debug/debugged.h"
#include "world/hosting/host_table.h"

#include <QTemporaryDir>
#include <QTest>

using namespace sandtable;

class HostedTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void nothingThatLooksBackCallsTheHost();
    void steppingByNodeAsksOnce();
    void aBreakpointSeesTheSameEachTime();
    void anInterventionInThePastStartsTheTaskAgain();
    void aRerunGoesAsFarAsTheAnswers();
    void pastARecordingThereIsNoHost();
};

namespace {

constexpr const char* hostedText = "(var v 0) (entity e (run p))"
                                   "(plan p (whenever (= (mod (meter) 7) 0) :resume (say \"seven\") (wait 0))"
                                   "  (while 1 (set v (meter)) (haul 4) (say (v))))";

/// A run whose host never gives the same answer twice, and counts everything that it hears.
struct HostedRun : test::Debugged {
    struct Haul final : host::Task {
        HostedRun& owner;
        double left;

        Haul(HostedRun& run, double turns) : owner(run), left(turns) { ++owner.starts; }
        host::Status step(host::Turn& turn) override
        {
            turn.position = {static_cast<double>(++owner.calls), 0};
            return --left > 0 ? host::Status::Running : host::Status::Success;
        }
        void suspend() override { ++owner.calls; }
        void halt() override { owner.halts += ++owner.calls > 0; }
    };

    int calls = 0;
    int starts = 0;
    int halts = 0;
    int readings = 0;
    std::shared_ptr<const world::HostTable> table;

    HostedRun() : Debugged("")
    {
        host::Registry registry;
        registry.sense({"meter"}, [this](const host::Call&) { return ++calls, ++readings; });
        registry.sense({"other-meter"}, [this](const host::Call&) { return ++calls; });
        registry.task({"haul", {{"TURNS"}}}, [this](const host::Call& call) {
            return std::make_unique<Haul>(*this, call.number(0));
        });
        world::Hosts hosts;
        hosts.add(registry, {});
        table = world::HostTable::make(hosts);
        scenario = compile(hostedText);
        run = std::make_unique<debug::Run>(scenario, debug::RunOptions{.threads = 1});
    }
    ~HostedRun() { run.reset(); }

    std::shared_ptr<const language::Scenario> compile(const QString& text) const
    {
        return language::compile(language::SourceSet::fromText(text.toStdString()), table->vocabulary());
    }

    std::unique_ptr<debug::Run> throughAFile() const
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("a.sandrec").toStdString();
        debug::saveRecording(path, *debug::record(*run->history()));
        return debug::Run::replayed(std::get<debug::Recording>(debug::loadRecording(path)));
    }
};

} // namespace

void HostedTest::nothingThatLooksBackCallsTheHost()
{
    HostedRun h;
    std::vector<std::uint64_t> hashes{h.run->hash()};
    while (h.run->tick() < 40) {
        h.run->step();
        hashes.push_back(h.run->hash());
    }
    const int calls = h.calls;
    const QString log = h.log();
    QCOMPARE(h.readings, 40);
    QVERIFY(log.contains("7 e seven"));
    const EntityId e = h.id("e");

    for (const Tick tick : {0, 39, 7, 8, 1, 40}) {
        h.run->seek({tick});
        QCOMPARE(h.run->hash(), hashes[static_cast<std::size_t>(tick)]);
        h.frame("e");
    }
    QVERIFY(h.run->stepBack(e, debug::StepKind::Into) && h.run->moment().isInside());
    QCOMPARE(h.watch("e", "(meter)"), QString::number(h.run->tick()));
    h.run->seek({12});
    h.run->stepNode();
    h.run->stepNode();
    h.run->seek({12});
    QCOMPARE(h.watch("e", "(meter)"), "12");
    QCOMPARE(h.watch("e", "(other-meter)"), "! the entity has not asked the host's other-meter this yet");
    QVERIFY(debug::inWords(h.explain("e", 14)).find("(meter) is 14") != std::string::npos);
    const auto history = h.run->history();
    QVERIFY(debug::buildTimeline(*history, 0, 40, {e}));
    QCOMPARE(debug::plot(*history, 1, 40, e, "(meter)", 100)->points.size(), 40U);
    QVERIFY(debug::lastWrite(*history, {40}, e, "v")->found);
    h.setBreakpoints({{.id = 1, .span = h.form("(say \"seven\")").span()}});
    h.run->runBack();
    QCOMPARE(h.run->tick(), 7);
    h.setBreakpoints({});

    const auto replayed = h.throughAFile();
    QCOMPARE(replayed->hash(), hashes.back());
    const debug::Comparison comparison =
        *debug::compare(*history, *replayed->history(), 1000, debug::Ghosts::With);
    QVERIFY(!comparison.first);
    QCOMPARE(comparison.until, 40);
    h.run->seek({40});
    QCOMPARE(h.log(), log);
    QCOMPARE(h.calls, calls);

    // It goes on as a run that was never rewound does.
    HostedRun straight;
    straight.run->seek({60});
    h.run->seek({60});
    QCOMPARE(h.run->hash(), straight.run->hash());
    QCOMPARE(std::pair(h.calls, h.starts), std::pair(straight.calls, straight.starts));
}

void HostedTest::steppingByNodeAsksOnce()
{
    HostedRun h;
    HostedRun straight;
    while (h.run->tick() < 3)
        h.run->stepNode();
    straight.run->seek({3});
    QCOMPARE(h.run->hash(), straight.run->hash());
    QCOMPARE(h.calls, straight.calls);
}

void HostedTest::aBreakpointSeesTheSameEachTime()
{
    HostedRun h;
    h.setBreakpoints({{.id = 1, .span = h.form("(say (v))").span(), .condition = "(> (meter) 8)"}});
    const QString where = h.play();
    QCOMPARE(where, "10 e (say (v))");
    h.run->seek({0});
    QCOMPARE(h.play(), where);
    QCOMPARE(h.readings, 10);
}

void HostedTest::anInterventionInThePastStartsTheTaskAgain()
{
    HostedRun h;
    h.run->seek({20});
    const auto old = h.run->history();
    const std::uint64_t hash = h.run->hash();
    h.run->seek({2});
    QVERIFY(h.run->intervene(debug::Input::statement("e", "(set v (/ (other-meter) 0))")));
    h.run->seek({20});
    QCOMPARE(h.run->hash(), hash);
    QCOMPARE(h.halts, 0);

    h.run->seek({2});
    const int starts = h.starts;
    QVERIFY(!h.run->intervene(debug::Input::statement("e", "(set v (meter))")));
    QCOMPARE(h.halts, 1);
    QCOMPARE(h.watch("e", "(v)"), "21");
    h.run->step();
    QCOMPARE(h.starts, starts + 1);
    QCOMPARE(h.watch("e", "(meter)"), "22");
    QCOMPARE(debug::evaluate(*old, {3}, h.id("e"), {"(meter)"})->front().value, "3");
    h.run->seek({15});
    QCOMPARE(h.throughAFile()->hash(), h.run->hash());
}

void HostedTest::aRerunGoesAsFarAsTheAnswers()
{
    HostedRun h;
    h.run->seek({20});
    const int calls = h.calls;
    const auto rerun = [&](const char* replacement) {
        return debug::Run::edited(h.run->history(),
                                  h.compile(QString(hostedText).replace("(say (v))", replacement)), 20);
    };
    QCOMPARE(rerun("(say 1 (v))")->tick(), 20);
    const auto shorter = rerun("(say (other-meter))");
    QCOMPARE(shorter->tick(), 4);
    QCOMPARE(h.calls, calls);
    shorter->step();
    const debug::Log log = shorter->frame({})->log;
    QCOMPARE(log[log.end() - 1].kind, debug::LogKind::Say);
    QVERIFY(h.calls > calls);
}

void HostedTest::pastARecordingThereIsNoHost()
{
    HostedRun h;
    h.run->seek({3});
    const int calls = h.calls;
    const auto replayed = h.throughAFile();
    replayed->step();
    const debug::Log log = replayed->frame({})->log;
    QVERIFY(
        log[log.end() - 1].text.starts_with("the recording has ended, and nothing here answers for meter"));
    QCOMPARE(h.calls, calls);
}

SANDTABLE_SUITE(HostedTest)
#include "hosted_test.moc"
