#include "debug/checkpoints.h"
#include "debug/run.h"
#include "tests/support/suite.h"

#include <sandtable/simulation.h>

#include <QTemporaryDir>
#include <QTest>

#include <atomic>
#include <cmath>
#include <thread>

namespace host = sandtable::host;

class HostTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void passesEachKindOfArgument();
    void tellsATaskWhatBecomesOfIt();
    void aTaskMovesSpeaksAndFails();
    void aPureTaskLivesInTheWorld();
    void whatAHostGetsWrongIsARunTimeError();
    void refusesBadInput();
    void callsOnTheTickingThreadInOrder();
    void readsAndTellsAndRecords();
};

namespace {

std::string logOf(host::Simulation& simulation, std::int64_t last = 40)
{
    std::string log;
    while (simulation.now() < last) {
        simulation.tick();
        for (const host::LogLine& line : simulation.log())
            log +=
                (log.empty() ? "" : "; ") + std::to_string(line.tick) + ' ' + line.entity + ' ' + line.text;
    }
    return log;
}

std::string logOf(const std::string& text, const host::Registry& registry)
{
    host::Simulation simulation = host::Simulation::fromText(text, registry);
    return logOf(simulation);
}

QString errorOf(const std::function<void()>& attempt)
{
    try {
        attempt();
    } catch (const host::Error& error) {
        return error.what();
    }
    return "no error";
}

/// Never ends, and writes down what it hears.
class Diarist final : public host::Task
{
public:
    Diarist(std::string& diary, std::string name) : m_diary(diary), m_name(std::move(name)) {}
    ~Diarist() override { m_diary += '~' + m_name + ' '; }

    host::Status step(host::Turn& turn) override
    {
        m_diary += m_name + std::to_string(turn.tick) + ' ';
        return host::Status::Running;
    }
    void suspend() override { m_diary += "suspend-" + m_name + ' '; }
    void halt() override { m_diary += "halt-" + m_name + ' '; }

private:
    std::string& m_diary;
    std::string m_name;
};

struct Countdown {
    double left;

    explicit Countdown(const host::Call& call) : left(call.number(0)) {}
    host::Status step(host::Turn&) { return --left > 0 ? host::Status::Running : host::Status::Success; }
};

} // namespace

void HostTest::passesEachKindOfArgument()
{
    using enum host::Kind;
    host::Registry registry;
    host::Call seen;
    registry.sense(
        {"all-kinds", {{"N"}, {"T", Text}, {"P", Position}, {"E", Entity}, {"R", Route}, {"A", Area}}},
        [&](const host::Call& call) { return (seen = call).position(2); });
    registry.sense({"is-red"}, [](const host::Call& call) { return call.entity.side == "red"; });
    registry.terrain([](host::Position at) { return at.y; });
    QCOMPARE(logOf("(settings (seed 5)) (route r 0 0 1 1) (area a 0 0 1 0 0 1) (entity f (at 7 8) (side red))"
                   "(entity e (at 0 30) (kind truck) (run p))"
                   "(plan p (say (all-kinds 1.5 \"hi\" 3 4 f r a) (is-red) (of f (is-red)) (altitude)))",
                   registry),
             "1 e 3 4 0 1 30");
    QCOMPARE(seen.number(0), 1.5);
    QCOMPARE(seen.text(1) + seen.text(3) + seen.text(4) + seen.text(5), "hifra");
    QVERIFY(seen.position(3) == (host::Position{7, 8}));
    QCOMPARE(seen.arguments[5].corners.size(), 3U);
    QCOMPARE(seen.entity.kind, "truck");
    QCOMPARE(seen.time, 0.1);
    QCOMPARE(seen.seed, 5U);
}

void HostTest::tellsATaskWhatBecomesOfIt()
{
    std::string diary;
    host::Registry registry;
    registry.task({"job", {{"NAME", host::Kind::Text}}},
                  [&](const host::Call& call) { return std::make_unique<Diarist>(diary, call.text(0)); });
    const auto diaryOf = [&](const std::string& plan) {
        {
            host::Simulation simulation =
                host::Simulation::fromText("(entity e (run p)) (plan p " + plan + ')', registry);
            logOf(simulation, 4);
        }
        return std::exchange(diary, {});
    };
    QCOMPARE(diaryOf("(until (= (tick) 3) (job \"a\")) (job \"b\")"), "a1 a2 halt-a ~a b3 b4 halt-b ~b ");
    QCOMPARE(diaryOf("(when (= (tick) 2) :resume (wait 0.2)) (job \"a\")"), "a1 suspend-a a4 halt-a ~a ");
    QCOMPARE(diaryOf("(when (= (tick) 2) :resume (wait 0) (abandon)) (job \"a\")"),
             "a1 suspend-a halt-a ~a ");
    QCOMPARE(diaryOf("(when (= (tick) 2) (destroy)) (job \"a\")"), "a1 a2 halt-a ~a ");
}

void HostTest::aTaskMovesSpeaksAndFails()
{
    host::Registry registry;
    registry.task({"jump", {{"TO", host::Kind::Position}}}, [](const host::Call& call) {
        return [to = call.position(0)](host::Turn& turn) {
            turn.position = to;
            turn.heading = -90;
            turn.say("jumping");
            return to.x == 13 ? host::Status::Failure : host::Status::Success;
        };
    });
    QCOMPARE(logOf("(terrain (flat) (size 100)) (entity e (run p)) (entity f (run say 1))"
                   "(plan p (jump 5 6) (say (x) (y) (heading)) (jump 13 0) (jump 500 0))",
                   registry),
             "1 e jumping; 1 f 1; 2 e 5 6 270; 2 e jumping; 3 e jumping; 3 e jump failed: the host said so; "
             "4 e jump failed: the position is off the edge of the terrain");
}

void HostTest::aPureTaskLivesInTheWorld()
{
    host::Registry registry;
    registry.pureTask<Countdown>({"count-down", {{"TURNS"}}});
    QCOMPARE(logOf("(entity e (run p)) (plan p (count-down 3) (say 1))", registry), "4 e 1");
}

void HostTest::whatAHostGetsWrongIsARunTimeError()
{
    host::Registry registry;
    registry.sense({"broken"}, [](const host::Call&) -> double { throw std::runtime_error("no signal"); });
    registry.sense({"endless"}, [](const host::Call&) { return INFINITY; });
    registry.task({"crash"}, [](const host::Call&) { return [](host::Turn&) -> host::Status { throw 1; }; });
    const auto logAfter = [&](const std::string& statement) {
        return logOf("(entity e (run p)) (plan p " + statement + " (say 1))", registry);
    };
    QCOMPARE(logAfter("(say (broken))"), "1 e the host's broken threw: no signal");
    QCOMPARE(logAfter("(say (endless))"), "1 e the host's endless gave a number that is not finite");
    QCOMPARE(logAfter("(crash)"), "1 e the host's crash threw: something that is no std::exception");
}

void HostTest::refusesBadInput()
{
    const auto refusalOf = [](const host::Declaration& declaration) {
        host::Registry registry;
        registry.sense({"mine"}, [](const host::Call&) { return 1; });
        registry.task(declaration, [](const host::Call&) { return std::unique_ptr<host::Task>(); });
        return errorOf([&] { host::Simulation::fromText("", registry); });
    };
    QCOMPARE(refusalOf({"fine"}), "no error");
    QVERIFY(refusalOf({"move-to"}).contains("already built in"));
    QVERIFY(refusalOf({"mine"}).contains("already registered by the host"));
    for (const char* name : {"", "two words", "12", ":key", "*0*"})
        QVERIFY2(refusalOf({name}).contains("expected a bare word"), name);
    QVERIFY(refusalOf({"job", {{":X"}}}).contains("has the parameter"));
    QVERIFY(refusalOf({.name = "job", .calling = host::Calling::Pure}).contains("pureTask"));
    QVERIFY(errorOf([] {
                host::Simulation::fromText("(plan p (mine))");
            }).contains(":1:10: error: unknown name mine"));
    QVERIFY(errorOf([] { host::Simulation("missing.sand"); }).contains("missing.sand"));
    QVERIFY(
        errorOf([] { host::Simulation::fromText("", {}, {.parameters = {{"n", "1"}}}); }).contains("param"));
}

void HostTest::callsOnTheTickingThreadInOrder()
{
    const std::string crowd =
        "(var v 0) (entity e (count 3000) (run p)) (plan p (while 1 (set v (+ (asked) (asked))) (wait 0)))";
    std::vector<std::uint32_t> askers;
    bool isElsewhere = false;
    host::Registry serial;
    serial.sense({"asked"}, [&, ticking = std::this_thread::get_id()](const host::Call& call) {
        isElsewhere |= std::this_thread::get_id() != ticking;
        askers.push_back(call.entity.id);
        return call.entity.id;
    });
    host::Simulation one = host::Simulation::fromText(crowd, serial, {.threads = 4});
    one.tick();
    QVERIFY(!isElsewhere && std::ranges::is_sorted(askers));
    QCOMPARE(askers.size(), 3000U);

    std::atomic<int> calls = 0;
    host::Registry shared;
    shared.sense({.name = "asked", .calling = host::Calling::AnyThread}, [&](const host::Call& call) {
        ++calls;
        return call.entity.id;
    });
    host::Simulation many = host::Simulation::fromText(crowd, shared, {.threads = 4, .record = true});
    many.tick();
    QCOMPARE(calls.load(), 3000);
    QCOMPARE(many.hash(), one.hash());
}

void HostTest::readsAndTellsAndRecords()
{
    int calls = 0;
    host::Registry registry;
    registry.sense({"next"}, [&](const host::Call&) { return ++calls; });
    host::Simulation simulation = host::Simulation::fromText(
        "(param start 1) (var v (start)) (var where (position 1 2)) (world-plan w) (entity e (run p))"
        "(plan p (repeat 3 (add v (next)) (wait 0)))",
        registry, {.parameters = {{"start", "100"}}, .record = true});
    logOf(simulation, 2);
    simulation.tell("e", "(say (next))");
    QCOMPARE(simulation.log().back().text, "3");
    QVERIFY(errorOf([&] { simulation.tell("nobody", "(say 1)"); }).contains("nobody"));
    QVERIFY(errorOf([&] { simulation.tell("e", "(sya 1)"); }).contains("did you mean say"));
    while (!simulation.ended())
        simulation.tick();
    QCOMPARE(simulation.entities().size(), 1U);
    const host::Entity entity = simulation.find("e").value();
    QCOMPARE(simulation.number(entity, "v"), 107);
    QCOMPARE(simulation.variable(entity, "where"), "1 2");
    QVERIFY(errorOf([&] { simulation.number(entity, "where"); }).contains("holds a position"));

    const QTemporaryDir folder;
    const std::string path = folder.filePath("a.sandrec").toStdString();
    simulation.saveRecording(path);
    namespace debug = sandtable::debug;
    const auto run = debug::Run::replayed(std::get<debug::Recording>(debug::loadRecording(path)));
    QVERIFY(!run->frame({})->divergence);
    QCOMPARE(run->hash(), simulation.hash());
    QCOMPARE(calls, 4);
}

SANDTABLE_SUITE(HostTest)
#include "host_test.moc"
