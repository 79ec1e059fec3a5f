#include "graph/task_graph.h"
#include "tests/support/suite.h"

#include <QTest>

#include <map>

using namespace sandtable::graph;

namespace {

/// Runs a task graph tick by tick. Each step or item takes the ticks that it is given, and logs its end.
class StepRun final : public TaskGraphHost
{
public:
    explicit StepRun(std::vector<Step> steps)
        : graph(steps), state(graph.stateSize()), m_steps(std::move(steps))
    {
    }

    Status tick(int count = 1)
    {
        Status status = Status::Unknown;
        for (; count > 0; --count) {
            ++m_now;
            status = graph.execute(state, *this);
        }
        return status;
    }

    Status run(NodeId step, std::uint32_t item, bool starting) override
    {
        const QString name = nameOf(step, item);
        if (starting)
            m_ends[name] = m_now + ticks[name];
        if (m_now < m_ends[name])
            return Status::Deferred;
        log << QString("%1 %2").arg(m_now).arg(name);
        return failing.contains(name) ? Status::Failure : Status::Success;
    }

    void halt(NodeId step, std::uint32_t item) override { log << "halt " + nameOf(step, item); }

    NodeState stateOf(int step) const { return graph.state(state, NodeId(step)); }
    NodeState stateOf(int step, std::uint32_t item) const { return graph.state(state, NodeId(step), item); }

    TaskGraph graph;
    std::vector<std::byte> state;
    std::map<QString, int> ticks;
    QStringList failing;
    QStringList log;

private:
    QString nameOf(NodeId id, std::uint32_t item) const
    {
        const Step& step = m_steps[toIndex(id)];
        return QString::fromStdString(step.name) + (step.each ? QString::number(item) : QString());
    }

    std::vector<Step> m_steps;
    std::map<QString, int> m_ends;
    int m_now = 0;
};

Step step(std::string name, std::vector<int> after = {}, std::optional<Each> each = {})
{
    Step made{std::move(name), {}, each};
    for (const int parent : after)
        made.after.push_back(NodeId(parent));
    return made;
}

constexpr Each pair{7, 2};

} // namespace

class TaskGraphTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aStepStartsWhenAllItsParentsHaveEnded()
    {
        StepRun run({step("go", {2, 3}), step("start"), step("slow", {1}), step("quick", {1})});
        run.ticks = {{"slow", 5}, {"quick", 2}};
        QVERIFY(!TaskGraph::ended(run.state));
        QVERIFY(has(run.tick(5), Status::Deferred));
        QVERIFY(!TaskGraph::ended(run.state));
        QCOMPARE(run.stateOf(0), NodeState::Waiting);
        QCOMPARE(run.stateOf(1), NodeState::Done);
        QCOMPARE(run.stateOf(2), NodeState::Deferred);
        QCOMPARE(outcome(run.tick()), Status::Success);
        QCOMPARE(run.log, QStringList({"1 start", "3 quick", "6 slow", "6 go"}));
        QVERIFY(TaskGraph::ended(run.state) && !TaskGraph::failed(run.state));
    }

    void itemsFlowOnAndOtherStepsWaitForAll()
    {
        StepRun run({step("out", {}, pair), step("back", {0}, pair), step("done", {1}),
                     step("other", {0}, Each{8, 1})});
        run.ticks = {{"out0", 2}, {"out1", 4}};
        run.tick(3);
        QCOMPARE(run.stateOf(0), NodeState::Deferred);
        QCOMPARE(run.stateOf(1, 0), NodeState::Done);
        QCOMPARE(run.stateOf(1, 1), NodeState::Waiting);
        run.tick(2);
        QCOMPARE(run.log, QStringList({"3 out0", "3 back0", "5 out1", "5 back1", "5 done", "5 other0"}));
        QCOMPARE(run.stateOf(1), NodeState::Done);
    }

    void anItemWaitsForItsOwnInEveryPipe()
    {
        StepRun run({step("a", {}, pair), step("b", {}, pair), step("gate"), step("c", {0, 1, 2}, pair)});
        run.ticks = {{"a0", 3}, {"b1", 1}, {"gate", 2}};
        run.tick(4);
        QCOMPARE(run.log, QStringList({"1 a1", "1 b0", "2 b1", "3 gate", "3 c1", "4 a0", "4 c0"}));
    }

    void thousandsOfItemsFlowBackToAnEarlierStep()
    {
        constexpr Each crowd{0, 5000};
        StepRun run({step("back", {1}, crowd), step("out", {}, crowd)});
        QCOMPARE(run.tick(), Status::Success);
        QCOMPARE(run.log.size(), 10'000);
        QCOMPARE(run.log.last(4), QStringList({"1 out4998", "1 back4998", "1 out4999", "1 back4999"}));
    }

    void anEmptyGroupStillOrdersItsNeighbours()
    {
        StepRun run(
            {step("first"), step("none", {0}, Each{}), step("still", {1}, Each{}), step("last", {2})});
        run.ticks = {{"first", 1}};
        run.tick(2);
        QCOMPARE(run.log, QStringList({"2 first", "2 last"}));
    }

    void aDirtyStepRunsAgainWithItsDescendants()
    {
        StepRun run({step("slow"), step("once"), step("both", {0, 1})});
        run.tick(3);
        run.graph.markDirty(run.state, NodeId(0));
        run.tick();
        QCOMPARE(run.log, QStringList({"1 slow", "1 once", "1 both", "4 slow", "4 both"}));
        QCOMPARE(run.stateOf(1), NodeState::Cached);
        QCOMPARE(run.stateOf(2), NodeState::Done);
    }

    void dirtyingHaltsDeferredDescendantsFirst()
    {
        StepRun run({step("top"), step("low", {0}, pair), step("aside")});
        run.ticks = {{"low1", 3}, {"aside", 2}};
        run.tick();
        run.graph.markDirty(run.state, NodeId(0));
        run.tick(4);
        QCOMPARE(run.log,
                 QStringList({"1 top", "1 low0", "halt low1", "2 top", "2 low0", "3 aside", "5 low1"}));
    }

    void stepsThatAreReadyTogetherStartInWrittenOrder()
    {
        StepRun run({step("x", {2, 3}), step("y", {2}), step("a"), step("b")});
        run.ticks = {{"a", 1}};
        run.tick(2);
        QCOMPARE(run.log, QStringList({"1 b", "2 a", "2 x", "2 y"}));

        StepRun items({step("all", {2}), step("own", {2}, Each{0, 1}), step("source", {}, Each{0, 1})});
        items.tick();
        QCOMPARE(items.log, QStringList({"1 source0", "1 all", "1 own0"}));
    }

    void aFailureSkipsDescendantsUntilItIsMended()
    {
        StepRun run({step("out", {}, pair), step("back", {0}, pair), step("done", {1})});
        run.failing = {"out0"};
        run.ticks = {{"out1", 1}};
        QCOMPARE(outcome(run.tick()), Status::Deferred);
        QCOMPARE(outcome(run.tick(2)), Status::Failure);
        QCOMPARE(run.log, QStringList({"1 out0", "2 out1", "2 back1"}));
        QCOMPARE(run.stateOf(0), NodeState::Failed);
        QCOMPARE(run.stateOf(1, 0), NodeState::Skipped);
        QCOMPARE(run.stateOf(2), NodeState::Skipped);
        QVERIFY(TaskGraph::ended(run.state) && TaskGraph::failed(run.state));

        run.failing.clear();
        run.graph.markDirty(run.state, NodeId(0));
        QCOMPARE(outcome(run.tick(2)), Status::Success);
        QCOMPARE(run.log.last(), "5 done");
        QVERIFY(!TaskGraph::failed(run.state));
    }

    void haltReachesEachDeferredItemOnce()
    {
        StepRun run({step("out", {}, pair), step("after", {0})});
        run.ticks = {{"out0", 9}, {"out1", 9}};
        run.tick();
        run.graph.halt(run.state, run);
        run.graph.halt(run.state, run);
        QCOMPARE(run.log, QStringList({"halt out0", "halt out1"}));
    }

    void aCycleIsNamedAndDoesNotHang()
    {
        StepRun run({step("in"), step("a", {0, 2}, pair), step("b", {1}, pair)});
        QCOMPARE(run.graph.cycle(), std::vector({NodeId(1), NodeId(2)}));
        run.tick();
        QCOMPARE(run.log, QStringList({"1 in", "1 a0", "1 a1", "1 b0", "1 b1"}));
    }

    void aGraphWithoutStepsSucceeds() { QCOMPARE(outcome(StepRun({}).tick()), Status::Success); }
};

SANDTABLE_SUITE(TaskGraphTest)
#include "task_graph_test.moc"
