#include "graph/behaviour_tree.h"
#include "tests/graph/support.h"
#include "tests/support/suite.h"

#include <QTest>

#include <map>
#include <random>
#include <set>

using namespace sandtable::graph;
using namespace sandtable::test;

namespace {

/// A tree, written as nested braces. A leaf is its results, which it gives in a cycle: S, F, R for running
/// and K for skipped.
struct Shape {
    Shape(const char* leafResults) : results(leafResults) {}
    Shape(TreeKind treeKind, std::vector<Shape> below = {}, std::map<TreeParameter, double> values = {})
        : kind(treeKind), children(std::move(below)), parameters(std::move(values))
    {
    }

    TreeKind kind = TreeKind::Leaf;
    std::string results;
    std::vector<Shape> children;
    std::map<TreeParameter, double> parameters;
    bool guarded = false;
    bool rereads = false;
};

char letterOf(Status status)
{
    return "SFKR"[std::countr_zero(unsigned(status))];
}

/// Ticks a tree ten times a second. The log names leaves a, b, c... with each result, or ! for a halt.
class TreeRun final : public TreeHost
{
public:
    explicit TreeRun(const Shape& root)
    {
        add(root, NodeId(0));
        tree = std::make_shared<BehaviourTree>(m_nodes);
        state.resize(tree->stateSize());
    }

    /// Each tick's log and result, with bars between ticks.
    QString tick(int count = 1)
    {
        QStringList ticks;
        for (; count > 0; --count, ++m_tick) {
            const Status status = tree->tick(state, *this);
            ticks << std::exchange(log, {}) + letterOf(status);
        }
        return ticks.join(" | ");
    }

    Status tickLeaf(NodeId leaf, bool starting) override
    {
        consistent &= starting == (running.erase(leaf) == 0);
        const std::string& results = shapes[toIndex(leaf)].results;
        const char result = results[m_turns[leaf]++ % results.size()];
        log += QString(m_names[leaf]) + result + ' ';
        if (result == 'R')
            running.insert(leaf);
        return Status(1 << std::string_view("SFKR").find(result));
    }

    void haltLeaf(NodeId leaf) override
    {
        consistent &= running.erase(leaf) == 1;
        log += QString(m_names[leaf]) + "! ";
    }

    std::optional<double> parameter(NodeId node, TreeParameter which) override
    {
        const auto& parameters = shapes[toIndex(node)].parameters;
        return parameters.contains(which) ? std::optional(parameters.at(which)) : std::nullopt;
    }

    double time() override { return m_tick / 10.0; }
    Status before(NodeId, bool) override { return standIn; }
    void after(NodeId, Status status) override { log += QString("after") + letterOf(status) + ' '; }
    void halted(NodeId) override { log += "halted "; }

    std::shared_ptr<const BehaviourTree> tree;
    std::vector<std::byte> state;
    std::vector<Shape> shapes;
    QString log;
    Status standIn = Status::Unknown;
    std::set<NodeId> running;
    bool consistent = true; ///< Every `starting` was right, and only running leaves were halted.

private:
    void add(const Shape& shape, NodeId parent)
    {
        const auto id = NodeId(m_nodes.size());
        m_nodes.push_back({shape.kind, parent, shape.guarded, shape.rereads});
        shapes.push_back(shape);
        if (shape.kind == TreeKind::Leaf)
            m_names.emplace(id, QChar(int('a' + m_names.size())));
        for (const Shape& child : shape.children)
            add(child, id);
    }

    std::vector<TreeNode> m_nodes;
    std::map<NodeId, QChar> m_names;
    std::map<NodeId, std::size_t> m_turns;
    int m_tick = 1;
};

Shape randomShape(std::mt19937& random, int depth)
{
    if (depth == 0 || random() % 6 == 0)
        return std::array{"RS", "RRF", "SF", "R", "KRS", "FRSS"}[random() % 6];
    Shape shape(TreeKind(1 + random() % unsigned(TreeKind::TryCatch)));
    std::size_t count = 0;
    while (!acceptsChildren(shape.kind, count = random() % 4)) {
    }
    for (; count > 0; --count)
        shape.children.push_back(randomShape(random, depth - 1));
    using enum TreeParameter;
    shape.parameters = {{Count, random() % 3},
                        {Seconds, double(random() % 4) / 10},
                        {Case, random() % 3},
                        {CatchOnHalt, random() % 2},
                        {Failures, 1 + random() % 2}};
    return shape;
}

} // namespace

Q_DECLARE_METATYPE(std::shared_ptr<Shape>)

class BehaviourTreeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void rule10EachKindTicksItsChildrenInline_data()
    {
        QTest::addColumn<std::shared_ptr<Shape>>("shape");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, Shape shape, const char* expected) {
            QTest::newRow(name) << std::make_shared<Shape>(std::move(shape)) << expected;
        };
        using enum TreeKind;
        using enum TreeParameter;
        row("sequence", {Sequence, {"S", "RSF", "S"}}, "aS bR R | bS cS S | aS bF F");
        row("skipped sequence", {Sequence, {"K", "KS"}}, "aK bK K | aK bS S");
        row("async sequence", {AsyncSequence, {"S", "RS", "S"}}, "aS R | bR R | bS cS S");
        row("sequence with memory", {SequenceWithMemory, {"S", "FS"}}, "aS R | bF F | bS S | aS R");
        row("reactive sequence", {ReactiveSequence, {"SRSF", "R"}}, "aS bR R | aR b! R | aS bR R | aF b! F");
        row("fallback", {Fallback, {"F", "RFS", "F"}}, "aF bR R | bF cF F | aF bS S");
        row("async fallback", {AsyncFallback, {"F", "F"}}, "aF R | bF F");
        row("reactive fallback", {ReactiveFallback, {"FKS", "R"}}, "aF bR R | aK bR R | aS b! S");
        row("parallel", {Parallel, {"S", "RSF", "RS"}}, "aS bR cR R | bS cS S | aS bF F");
        row("parallel, one success", {Parallel, {"R", "RS", "R"}, {{Successes, 1}}},
            "aR bR cR R | aR bS a! c! S");
        row("parallel, two failures", {Parallel, {"F", "RF", "R"}, {{Successes, 1}, {Failures, 2}}},
            "aF bR cR R | bF c! F");
        row("parallel, a skip", {Parallel, {"K", "S"}}, "aK bS S");
        row("parallel all", {ParallelAll, {"F", "RS"}}, "aF bR R | bS F");
        row("parallel all, two failures", {ParallelAll, {"F", "SF"}, {{Failures, 2}}}, "aF bS S | aF bF F");
        row("if", {IfThenElse, {"SF", "RS", "F"}}, "aS bR R | bS S | aF cF F");
        row("if without else", {IfThenElse, {"F", "S"}}, "aF F");
        row("while", {WhileDoElse, {"SFF", "R", "RS"}}, "aS bR R | aF b! cR R | aF cS S");
        row("switch", {Switch, {"F", "RS", "F"}, {{Case, 1}}}, "bR R | bS S");
        row("switch without a match", {Switch, {"S", "F"}, {{Case, 9}}}, "bF F");
        row("try", {TryCatch, {"S", "SF", "RS"}}, "aS bS S | aS bF cR R | cS F");
        row("try, halted", {ReactiveSequence, {"SF", {TryCatch, {"R", "R"}, {{CatchOnHalt, 1}}}}},
            "aS bR R | aF b! cR c! F");
        row("inverter", {Inverter, {"SFRK"}}, "aS F | aF S | aR R | aK K");
        row("force success", {ForceSuccess, {"FRS"}}, "aF S | aR R | aS S");
        row("force failure", {ForceFailure, {"SKF"}}, "aS F | aK K | aF F");
        row("subtree", {SubTree, {"SFR"}}, "aS S | aF F | aR R");
        row("retry", {Retry, {"FRFF"}, {{Count, 3}}}, "aF R | aR R | aF aF F");
        row("retry for ever", {Retry, {"FFS"}}, "aF R | aF R | aS S");
        row("repeat", {Repeat, {"SSSF"}, {{Count, 2}}}, "aS R | aS S | aS R | aF F");
        row("repeat for ever", {Repeat, {{Repeat, {"S"}, {{Count, 1}}}}}, "aS R | aS R");
        row("repeat no times", {Repeat, {"F"}, {{Count, 0}}}, "S");
        row("repeat a huge count", {Repeat, {"S"}, {{Count, 1e300}}}, "aS R | aS R");
        row("timeout", {Timeout, {"R"}, {{Seconds, 0.2}}}, "aR R | aR R | a! F | aR R | aR R | a! F");
        row("timeout, in time", {Timeout, {"RS"}, {{Seconds, 0.2}}}, "aR R | aS S | aR R | aS S");
        row("timeout of zero", {Timeout, {"R"}}, "aR R | aR R");
        row("delay", {Delay, {"RS"}, {{Seconds, 0.2}}}, "R | R | aR R | aS S | R");
        row("sleep", {Sleep, {}, {{Seconds, 0.2}}}, "R | R | S | R");
        row("forever", {Forever, {"RSFK"}}, "aR R | aS R | aF R | aK R | aR R");
        row("keep running", {KeepRunningUntilFailure, {"SF"}}, "aS R | aF F");
        row("run once", {RunOnce, {"RF"}}, "aR R | aF F | K");
        row("run once, then the same", {RunOnce, {"F"}, {{ThenSkip, 0}}}, "aF F | F");
        row("precondition", {Precondition, {"RS"}}, "aR R | aS S");
        row("false precondition", {Precondition, {"F"}, {{Condition, 0}, {Otherwise, int(Status::Success)}}},
            "S");
        row("constants", {Fallback, {AlwaysFailure, {Sequence, {AlwaysSuccess, "S"}}}}, "aS S");
    }

    void rule10EachKindTicksItsChildrenInline()
    {
        QFETCH(std::shared_ptr<Shape>, shape);
        QFETCH(QString, expected);
        QCOMPARE(TreeRun(*shape).tick(int(expected.count('|')) + 1), expected);
    }

    void rule10AHaltReachesEachRunningLeafOnce()
    {
        std::size_t halted = 0;
        for (unsigned seed = 0; seed < 1000; ++seed) {
            std::mt19937 random(seed);
            TreeRun run(randomShape(random, 4));
            for (int tick = 0; tick < 12; ++tick) {
                const bool ended = !run.tick().endsWith('R');
                if (!ended && random() % 4 != 0)
                    continue;
                halted += run.running.size();
                if (!ended)
                    run.tree->halt(run.state, run);
                QVERIFY2(run.running.empty() && run.consistent, qPrintable(QString("seed %1").arg(seed)));
            }
        }
        QVERIFY(halted > 100);
    }

    void rule10TheHolderTakesTheTreesResult()
    {
        TreeRun run({TreeKind::Sequence, {"RSFR"}});
        Journal journal;
        Graph graph;
        const NodeId holder =
            graph.add({"tree", treeDefinition(run.tree, [&](const Call&) -> TreeHost& { return run; })});
        graph.connect(holder, journal.addNode(graph, "after"));

        Instance instance(graph);
        for (const NodeState expected :
             {NodeState::Deferred, NodeState::Done, NodeState::Failed, NodeState::Deferred}) {
            instance.execute();
            QCOMPARE(instance.stateOf(holder), expected);
        }
        QCOMPARE(journal.take(), "after");
        instance.graph->halt({instance.state});
        QCOMPARE(run.log, "aR aS aF aR a! ");
    }

    void rule10MemoryIsInTheCallersBytes()
    {
        TreeRun run({TreeKind::Repeat, {"S"}, {{TreeParameter::Count, 2}}});
        run.tick();
        const auto saved = run.state;
        QCOMPARE(run.tick(), "aS S");
        run.state = saved;
        QCOMPARE(run.tick(2), "aS S | aS R");
    }

    void aParameterIsReadAtTheStartUnlessTheNodeRereads()
    {
        for (const bool rereads : {false, true}) {
            Shape shape(TreeKind::Repeat, {"S"}, {{TreeParameter::Count, 3}});
            shape.rereads = rereads;
            TreeRun run(shape);
            run.tick();
            run.shapes[0].parameters[TreeParameter::Count] = 2;
            QCOMPARE(run.tick(), rereads ? "aS S" : "aS R");
        }
    }

    void aSwitchHaltsTheCaseThatItLeaves()
    {
        TreeRun run({TreeKind::Switch, {"R", "R"}});
        QCOMPARE(run.tick(), "bR R");
        run.shapes[0].parameters[TreeParameter::Case] = 0;
        QCOMPARE(run.tick(), "b! aR R");
    }

    void theHostCanGuardANode()
    {
        Shape shape(TreeKind::Sequence, {"SR"});
        shape.guarded = true;
        TreeRun run(shape);
        QCOMPARE(run.tick(2), "aS afterS S | aR R");
        run.standIn = Status::Skip;
        QCOMPARE(run.tick(2), "a! halted K | K");
        run.standIn = Status::Failure;
        QCOMPARE(run.tick(), "afterF F");
    }

    void eachNodesLastStateCanBeRead()
    {
        TreeRun run({TreeKind::ReactiveFallback, {"FS", "K", "R", "S"}});
        const auto states = [&] {
            std::vector<NodeState> all;
            for (std::size_t node = 0; node < run.tree->size(); ++node)
                all.push_back(run.tree->state(run.state, NodeId(node)));
            return all;
        };
        using enum NodeState;
        run.tick();
        QCOMPARE(states(), std::vector({Deferred, Failed, Skipped, Deferred, Waiting}));
        run.tick();
        QCOMPARE(states(), std::vector({Done, Done, Skipped, Waiting, Waiting}));
    }
};

SANDTABLE_SUITE(BehaviourTreeTest)
#include "behaviour_tree_test.moc"
