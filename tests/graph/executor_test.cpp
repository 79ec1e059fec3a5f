#include "graph/basic_executor.h"
#include "tests/graph/support.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace sandtable::graph;
using namespace sandtable::test;

namespace {

struct TurnData : NodeData {
    std::uint32_t offers;
};

/// Runs a task on every other offer.
struct AlternatingVisit : DefaultVisit {
    static bool tryPass(const auto& walk, TaskId task)
    {
        if (walk.data(task).offers++ % 2 == 0)
            return false;
        walk.pass(task, Status::Skip, NodeState::Skipped);
        return true;
    }
};

struct BackwardTraversal {
    template <class Scheduler>
    static Status execute(const auto& walk)
    {
        Status all = Status::Unknown;
        const auto order = walk.graph().order();
        for (auto task = order.rbegin(); task != order.rend(); ++task)
            all |= walk.run(*task);
        return all;
    }
};

/// Runs the newest ready task first, and counts the tasks that it is given.
struct NewestFirstScheduler {
    static inline int scheduled = 0;

    static bool staysOnCaller(const Frame&) { return false; }

    static void run(const Frame& frame, auto work)
    {
        std::vector<TaskId> stack;
        SerialScheduler::run(frame, [&](TaskId task, auto) { stack.push_back(task); });
        while (!stack.empty()) {
            const TaskId task = stack.back();
            stack.pop_back();
            ++scheduled;
            work(task, [&](TaskId next) { stack.push_back(next); });
        }
    }
};

/// Notes the slots that it hears of, and holds every node after the first `allowed`.
struct Stepper final : Observer {
    bool starting(Slot, unsigned) override { return allowed-- > 0; }
    void settled(Slot slot, NodeState) override { heard.push_back(slot); }

    int allowed = 1'000'000;
    std::vector<Slot> heard;
};

/// A node that is deferred until `result` says otherwise, and notes each start, later call and halt.
Node slowNode(Journal& journal, const Status& result)
{
    return {"slow",
            std::make_shared<Definition>(Definition{[&](const Call& call) {
                                                        journal.add(call.starting() ? "start" : "again");
                                                        return result;
                                                    },
                                                    [&](const Call&) { journal.add("halt"); }})};
}

std::vector<Edge> edgesOf(std::vector<std::pair<int, int>> pairs)
{
    std::vector<Edge> edges;
    for (const auto& [from, to] : pairs)
        edges.push_back({NodeId(from), NodeId(to)});
    return edges;
}

std::vector<int> numbers(const std::vector<NodeId>& nodes)
{
    std::vector<int> result;
    for (const NodeId node : nodes)
        result.push_back(int(node));
    return result;
}

} // namespace

class ExecutorTest : public QObject
{
    Q_OBJECT

    Journal m_journal;

private Q_SLOTS:
    void cleanup() { m_journal.take(); }

    void rule1EdgesOrderFunctionsGraphsAndJoins()
    {
        const auto inner = std::make_shared<Graph>();
        const auto siblings = inner->addSiblings("sibling", 3, [this](const Call& call) {
            m_journal.add(QString::number(call.index()));
            return Status::Success;
        });
        Graph graph;
        const NodeId last = m_journal.addNode(graph, "last");
        chain(graph,
              {m_journal.addNode(graph, "first"), graph.add(Node{"join"}), graph.add("inner", inner), last});

        QCOMPARE(Instance(graph).execute(), Status::Success);
        QCOMPARE(m_journal.take(), "first 0 1 2 last");
        const auto nodes = inner->compile()->nodes();
        QCOMPARE(nodes[toIndex(siblings[0])].definition, nodes[toIndex(siblings[2])].definition);
    }

    void rule2StateBelongsToAPathInAContext()
    {
        const auto inner = std::make_shared<Graph>();
        const auto count = [this](const Call& call) {
            m_journal.add(QString::number(call.state<int>() += call.host<int>()));
            return Status::Success;
        };
        inner->add(
            {"count", std::make_shared<Definition>(Definition{.run = count, .stateSize = sizeof(int)})});
        Graph graph;
        graph.add("one use", inner);
        graph.add("another", inner);

        int one = 1, ten = 10;
        Instance first(graph), second(graph);
        first.host = &one;
        second.host = &ten;
        first.execute();
        second.execute();
        first.execute();
        QCOMPARE(m_journal.take(), "1 1 10 10 2 2");

        second.state = first.state;
        second.execute();
        QCOMPARE(m_journal.take(), "12 12");
    }

    void rule2ASerialExecutionAllocatesNothing()
    {
        for (const Executor* executor :
             {&defaultExecutor(), &cachingExecutor(), &cachingPipelineExecutor()}) {
            int runs = 0;
            const auto inner = std::make_shared<Graph>(*executor);
            inner->addSiblings("node", 100, [&](const Call&) { return ++runs, Status::Success; });
            Graph graph(*executor);
            const std::size_t beforeCompiling = allocationCount();
            chain(graph, {graph.add("a", inner), graph.add("b", inner)});
            Instance instance(graph);
            const std::size_t before = allocationCount();
            instance.execute();
            QCOMPARE(allocationCount(), before);
            QVERIFY(before > beforeCompiling);
            QCOMPARE(runs, 200);
        }
    }

    void rule3EachPartCanBeReplacedAndKindsNest()
    {
        const BasicExecutor<AlternatingVisit, TurnData> alternating;
        const BasicExecutor<DefaultVisit, NodeData, NewestFirstScheduler> newestFirst;
        const BasicExecutor<DefaultVisit, NodeData, SerialScheduler, BackwardTraversal> backward;
        const auto pair = [this](const Executor& executor, const char* first, const char* second) {
            const auto graph = std::make_shared<Graph>(executor);
            m_journal.addNode(*graph, first);
            m_journal.addNode(*graph, second);
            return graph;
        };
        Graph graph;
        graph.add("visit and data", pair(alternating, "a", "b"));
        graph.add("scheduler", pair(newestFirst, "c", "d"));
        graph.add("traversal", pair(backward, "e", "f"));
        graph.add("caching", pair(cachingExecutor(), "g", "h"));

        Instance instance(graph);
        for (const char* expected : {"a b d c f e g h", "d c f e", "a b d c f e"}) {
            instance.execute();
            QCOMPARE(m_journal.take(), expected);
        }
    }

    void rule4StatusesCombineAsFlags()
    {
        const Status results[] = {Status::Success, Status::Failure, Status::Skip, Status::Deferred};
        Graph graph;
        Status expected = Status::Unknown;
        for (const Status& result : results) {
            m_journal.addNode(graph, "node", &result);
            QVERIFY(!has(expected, result));
            expected |= result;
            QCOMPARE(Instance(graph).execute(), expected);
        }
        QCOMPARE(outcome(expected), Status::Deferred);
        QCOMPARE(outcome(Status::Success | Status::Failure), Status::Failure);
        QCOMPARE(outcome(Status::Success | Status::Skip), Status::Success);
    }

    void rule4FailureSkipsDescendantsAndSkipDoesNot()
    {
        Status result = Status::Failure;
        Graph graph;
        const NodeId top = m_journal.addNode(graph, "top", &result);
        const NodeId middle = m_journal.addNode(graph, "middle");
        const NodeId low = m_journal.addNode(graph, "low");
        chain(graph, {top, middle, low});
        m_journal.addNode(graph, "aside");

        Instance instance(graph);
        QCOMPARE(outcome(instance.execute()), Status::Failure);
        QCOMPARE(m_journal.take(), "top aside");
        QCOMPARE(instance.stateOf(top), NodeState::Failed);
        QCOMPARE(instance.stateOf(low), NodeState::Skipped);

        result = Status::Skip;
        QCOMPARE(outcome(instance.execute()), Status::Success);
        QCOMPARE(m_journal.take(), "top middle low aside");
    }

    void rule5RunsANodeOnce()
    {
        Graph graph;
        const NodeId low = m_journal.addNode(graph, "low");
        const NodeId top = m_journal.addNode(graph, "top");
        chain(graph, {top, m_journal.addNode(graph, "side"), low});
        chain(graph, {top, m_journal.addNode(graph, "side"), low});
        graph.connect(top, low);
        graph.connect(top, low);

        Threads threads(4);
        Instance instance(graph);
        for (Threads* chosen : {&threads, static_cast<Threads*>(nullptr), &threads}) {
            instance.execute(chosen);
            QCOMPARE(m_journal.take(), "top side side low");
        }
    }

    void rule5ACycleNeverHangs()
    {
        Graph graph;
        const NodeId b = m_journal.addNode(graph, "b");
        const NodeId a = m_journal.addNode(graph, "a");
        chain(graph, {m_journal.addNode(graph, "entry"), a, b, a, a});
        Threads threads(2);
        Instance(graph).execute(&threads);
        QCOMPARE(m_journal.take(), "entry a b");

        Graph ring(cachingExecutor());
        chain(ring, {m_journal.addNode(ring, "x"), m_journal.addNode(ring, "y"), NodeId(0)});
        Instance(ring).execute();
        QCOMPARE(m_journal.take(), "x y");
    }

    void rule5PassesFindCyclesOrderAndTheCriticalPath()
    {
        const auto cyclic = edgesOf({{3, 1}, {1, 2}, {2, 0}, {0, 1}});
        QCOMPARE(findBackEdges(4, cyclic), std::vector({false, false, false, true}));
        QCOMPARE(numbers(findCycle(4, cyclic)), std::vector({1, 2, 0}));
        QCOMPARE(numbers(topologicalOrder(4, cyclic)), std::vector({3, 1, 2, 0}));
        QCOMPARE(numbers(findCycle(2, edgesOf({{1, 1}}))), std::vector({1}));

        const auto diamond = edgesOf({{0, 2}, {0, 1}, {1, 3}, {2, 3}});
        QVERIFY(findCycle(5, diamond).empty());
        QCOMPARE(numbers(topologicalOrder(5, diamond)), std::vector({0, 1, 2, 3, 4}));
        QCOMPARE(numbers(criticalPath(std::vector{1., 2., 5., 1., 6.}, diamond)), std::vector({0, 2, 3}));
        QCOMPARE(numbers(criticalPath(std::vector{1., 2., 5., 1., 8.}, diamond)), std::vector({4}));
        QVERIFY(criticalPath({}, {}).empty());
    }

    void rule6RunsWhatWasRequestedAndWhatFollowsIt()
    {
        // The visit strategy alone decides what runs, whichever traversal offers the nodes.
        const BasicExecutor<CachingVisit> overEveryNode;
        for (const Executor* executor : {&cachingExecutor(), static_cast<const Executor*>(&overEveryNode)}) {
            Graph graph(*executor);
            const NodeId top = m_journal.addNode(graph, "top");
            const NodeId middle = m_journal.addNode(graph, "middle");
            chain(graph, {top, middle, m_journal.addNode(graph, "low")});
            Instance instance(graph);
            QCOMPARE(instance.execute(), Status::Success);
            QCOMPARE(instance.execute(), Status::Skip);
            QCOMPARE(m_journal.take(), "top middle low");

            instance.graph->request(instance.state, middle);
            instance.execute();
            QCOMPARE(m_journal.take(), "middle low");
            QCOMPARE(instance.stateOf(top), NodeState::Cached);
            QCOMPARE(instance.stateOf(middle), NodeState::Done);
        }
    }

    void rule6CleanNodesPassWithoutTheScheduler()
    {
        const BasicExecutor<CachingVisit, NodeData, NewestFirstScheduler, DirtyTraversal> counting;
        Status result = Status::Success;
        Graph graph(counting);
        const NodeId top = m_journal.addNode(graph, "top", &result);
        const auto clean = graph.addSiblings("clean", 50'000, [](const Call&) { return Status::Success; });
        const NodeId low = m_journal.addNode(graph, "low");
        chain(graph, clean);
        graph.connect(top, clean.front());
        graph.connect(clean.back(), low);
        Instance instance(graph);
        instance.execute();

        result = Status::Skip;
        instance.graph->request(instance.state, top);
        instance.graph->request(instance.state, low);
        NewestFirstScheduler::scheduled = 0;
        instance.execute();
        QCOMPARE(m_journal.take(), "top low top low");
        QCOMPARE(NewestFirstScheduler::scheduled, 2);

        // Nor is a clean node that is below nothing dirty looked at.
        Stepper stepper;
        instance.graph->request(instance.state, low);
        instance.execute(nullptr, &stepper);
        QCOMPARE(stepper.heard, std::vector({instance.graph->slot({low})}));
    }

    void rule6ARequestInsideDirtiesTheHolder()
    {
        const auto inner = std::make_shared<Graph>(cachingExecutor());
        const NodeId x = m_journal.addNode(*inner, "x");
        const NodeId y = m_journal.addNode(*inner, "y");
        Graph graph(cachingExecutor());
        const NodeId before = m_journal.addNode(graph, "before");
        const NodeId otherUse = graph.add("other use", inner);
        const NodeId holder = graph.add("holder", inner);
        chain(graph, {before, holder, m_journal.addNode(graph, "after")});
        Instance instance(graph);
        instance.execute();
        m_journal.take();

        const CompiledGraph& compiled = *instance.graph;
        compiled.request(instance.state, compiled.slot({holder, y}));
        instance.execute();
        QCOMPARE(m_journal.take(), "y after");
        QCOMPARE(compiled.state(instance.state, compiled.slot({holder, y})), NodeState::Done);
        QCOMPARE(compiled.state(instance.state, compiled.slot({holder, x})), NodeState::Cached);
        QCOMPARE(compiled.state(instance.state, compiled.slot({otherUse, y})), NodeState::Cached);

        compiled.request(instance.state, compiled.slot({before}));
        instance.execute();
        QCOMPARE(m_journal.take(), "before x y after");
    }

    void rule7ADeferredNodeHoldsBackOnlyItsDescendants()
    {
        Status result = Status::Deferred;
        Graph graph;
        const NodeId slow = graph.add(slowNode(m_journal, result));
        const NodeId low = m_journal.addNode(graph, "low");
        graph.connect(slow, low);
        m_journal.addNode(graph, "aside");

        Instance instance(graph);
        QVERIFY(has(instance.execute(), Status::Deferred));
        QCOMPARE(instance.stateOf(slow), NodeState::Deferred);
        QCOMPARE(instance.stateOf(low), NodeState::Waiting);
        instance.execute();
        QCOMPARE(m_journal.take(), "start aside again aside");

        result = Status::Success;
        QCOMPARE(instance.execute(), Status::Success);
        instance.execute();
        QCOMPARE(m_journal.take(), "again low aside start low aside");
    }

    void rule7DeferredWorkThatIsDroppedIsHalted()
    {
        const Status deferred = Status::Deferred;
        Status result = Status::Success;
        const auto inner = std::make_shared<Graph>();
        inner->add(slowNode(m_journal, deferred));
        Graph graph;
        chain(graph, {m_journal.addNode(graph, "top", &result), graph.add("holder", inner)});

        Instance instance(graph);
        instance.execute();
        instance.graph->halt({instance.state});
        instance.execute();
        QCOMPARE(m_journal.take(), "top start halt top start");
        result = Status::Failure;
        instance.execute();
        instance.graph->halt({instance.state});
        QCOMPARE(m_journal.take(), "top halt");
    }

    void rule11OnlyChangedGraphsAreCompiledAgain()
    {
        const auto changed = std::make_shared<Graph>(), unchanged = std::make_shared<Graph>();
        const NodeId a = m_journal.addNode(*changed, "a");
        m_journal.addNode(*unchanged, "u");
        Graph graph;
        graph.add("changed", changed);
        graph.add("unchanged", unchanged);
        Instance old(graph);
        QCOMPARE(graph.compile(), old.graph);

        const NodeId b = m_journal.addNode(*changed, "b");
        changed->connect(b, a);
        Instance edited(graph);
        QVERIFY(edited.graph->nodes()[0].nested != old.graph->nodes()[0].nested);
        QCOMPARE(edited.graph->nodes()[1].nested, old.graph->nodes()[1].nested);

        changed->disconnect(b, a);
        Instance disconnected(graph);
        changed->replace(a, Node{"join"});
        Instance replaced(graph);
        for (Instance* instance : {&old, &edited, &disconnected, &replaced})
            instance->execute();
        QCOMPARE(m_journal.take(), "a u b a u a b u b u");
    }

    void rule11AnEditDuringAnExecutionWaitsForTheNext()
    {
        Graph graph;
        graph.add("editor", [&](const Call& call) {
            graph.connect(call.node(), m_journal.addNode(graph, "new"));
            return Status::Success;
        });
        Instance(graph).execute();
        QCOMPARE(m_journal.take(), "");
        Instance(graph).execute();
        QCOMPARE(m_journal.take(), "new");
    }

    void rule12TheOutlineNamesEverySlot()
    {
        const auto inner = std::make_shared<Graph>();
        chain(*inner, {inner->add(Node{"x"}), inner->add(Node{"y"})});
        Graph graph;
        chain(graph, {graph.add("holder", inner), graph.add({.name = "each", .items = Items{2}})});
        const auto compiled = graph.compile();

        QStringList lines;
        for (const SlotInfo& info : compiled->outline()) {
            QString line = QString::fromStdString(info.name);
            line += info.item ? QString("#%1").arg(*info.item) : "";
            line += info.holder ? QString(" in %1").arg(toIndex(*info.holder)) : "";
            for (const Slot parent : info.parents)
                line += QString(" <%1").arg(toIndex(parent));
            lines << line;
        }
        QCOMPARE(lines,
                 QStringList({"holder", "x in 0", "y in 0 <1", "each#0 <0", "each#1 <0", "each <0 <3 <4"}));
        QCOMPARE(compiled->slotCount(), 6u);
        QCOMPARE(compiled->slot({NodeId(0), NodeId(1)}), Slot(2));
        QCOMPARE(compiled->itemSlot(NodeId(1), 1), Slot(4));
    }

    void rule12AnObserverCanStepThroughAGraph()
    {
        const auto inner = std::make_shared<Graph>(cachingExecutor());
        m_journal.addNode(*inner, "a");
        m_journal.addNode(*inner, "b");
        Graph graph(cachingExecutor());
        chain(graph, {graph.add("holder", inner), m_journal.addNode(graph, "c")});

        Instance instance(graph);
        Stepper stepper;
        stepper.allowed = 2;
        QVERIFY(has(instance.execute(nullptr, &stepper), Status::Deferred));
        QCOMPARE(m_journal.take(), "a");
        QCOMPARE(outcome(instance.execute()), Status::Success);
        QCOMPARE(m_journal.take(), "b c");
    }
};

SANDTABLE_SUITE(ExecutorTest)
#include "executor_test.moc"
