#include "graph/behaviour_tree.h"
#include "graph/compiled_graph.h"
#include "graph/threads.h"
#include "tests/benchmarks/report.h"

#include <fmt/core.h>
#include <oneapi/tbb/flow_graph.h>
#include <oneapi/tbb/task_arena.h>

#include <deque>
#include <stdexcept>

using namespace sandtable::bench;
using namespace sandtable::graph;

namespace {

constexpr std::uint32_t layerWidth = 100;
constexpr std::uint32_t layeredNodes = 100 * layerWidth;

/// Layers in which each node has two parents in the layer before.
std::vector<Edge> layeredEdges(std::uint32_t nodes)
{
    std::vector<Edge> edges;
    for (std::uint32_t node = layerWidth; node < nodes; ++node) {
        const std::uint32_t above = node / layerWidth * layerWidth - layerWidth;
        for (const std::uint32_t column : {node % layerWidth, (node + 1) % layerWidth})
            edges.push_back({NodeId(above + column), NodeId(node)});
    }
    return edges;
}

std::shared_ptr<const CompiledGraph> layeredGraph(std::uint32_t nodes, Function run,
                                                  const Executor& executor = defaultExecutor())
{
    Graph graph(executor);
    graph.addSiblings("node", nodes, std::move(run));
    for (const Edge& edge : layeredEdges(nodes))
        graph.connect(edge.from, edge.to);
    return graph.compile();
}

Nanoseconds timeExecution(const CompiledGraph& graph, Threads* threads, int runs, int executionsInARun = 1)
{
    std::vector<std::byte> state(graph.stateSize());
    const auto execute = [&] {
        for (int i = 0; i < executionsInARun; ++i) {
            if (!has(graph.execute({.state = state, .threads = threads}), Status::Success))
                throw std::runtime_error("the graph did not succeed");
        }
    };
    return fastest(runs, execute) / executionsInARun;
}

Nanoseconds timeFlowGraph(int threads, int runs, auto work)
{
    using namespace tbb::flow;
    return tbb::task_arena(threads).execute([&] {
        tbb::flow::graph flow;
        std::deque<continue_node<continue_msg>> nodes;
        for (std::uint32_t i = 0; i < layeredNodes; ++i)
            nodes.emplace_back(flow, [work](continue_msg) { work(); });
        for (const Edge& edge : layeredEdges(layeredNodes))
            make_edge(nodes[toIndex(edge.from)], nodes[toIndex(edge.to)]);
        return fastest(runs, [&] {
            for (std::uint32_t i = 0; i < layerWidth; ++i)
                nodes[i].try_put({});
            flow.wait_for_all();
        });
    });
}

void spinFor(std::chrono::nanoseconds time)
{
    const auto end = std::chrono::steady_clock::now() + time;
    while (std::chrono::steady_clock::now() < end) {
    }
}

Status succeed(const Call&)
{
    return Status::Success;
}

/// Four nested graphs in a chain, with three nodes each. The second's are siblings that call `decide`.
std::shared_ptr<const CompiledGraph> tickShapedGraph(std::uint32_t siblings, const Function& decide)
{
    Graph tick;
    for (std::uint32_t phase = 0; phase < 4; ++phase) {
        const auto nested = std::make_shared<Graph>();
        const auto nodes = phase == 1 ? nested->addSiblings("decide", siblings, decide)
                                      : nested->addSiblings("step", 3, succeed);
        for (std::size_t i = 1; phase != 1 && i < nodes.size(); ++i)
            nested->connect(nodes[i - 1], nodes[i]);
        const NodeId node = tick.add("phase", nested);
        if (phase > 0)
            tick.connect(NodeId(phase - 1), node);
    }
    return tick.compile();
}

/// A guard with nine duties, each two conditions and an action. The duty that is due changes over time.
class SentryHost final : public TreeHost
{
public:
    static constexpr std::uint32_t duties = 9;

    static BehaviourTree tree()
    {
        std::vector<TreeNode> nodes{{TreeKind::ReactiveFallback}};
        for (std::uint32_t duty = 0; duty < duties; ++duty) {
            const auto sequence = NodeId(nodes.size());
            nodes.push_back({TreeKind::Sequence, NodeId(0)});
            nodes.insert(nodes.end(), 3, {TreeKind::Leaf, sequence});
        }
        return BehaviourTree(nodes);
    }

    Status tickLeaf(NodeId leaf, bool starting) override
    {
        const std::uint32_t duty = (toIndex(leaf) - 1) / 4;
        const bool isAction = toIndex(leaf) % 4 == 0;
        if (isAction)
            return starting ? Status::Deferred : Status::Success;
        return duty == due ? Status::Success : Status::Failure;
    }

    void haltLeaf(NodeId) override {}

    std::uint32_t due = 0;
};

} // namespace

SANDTABLE_BENCHMARK(graphOverhead)
{
    const auto graph = layeredGraph(layeredNodes, succeed);
    report("Graph, 100 x 100 empty nodes, one thread: a node",
           timeExecution(*graph, nullptr, 200) / layeredNodes, "oneTBB flow graph",
           timeFlowGraph(1, 50, [] {}) / layeredNodes, "10x");
    Threads two(2);
    report("Graph, 100 x 100 empty nodes, two threads: a node",
           timeExecution(*graph, &two, 50) / layeredNodes, "oneTBB flow graph",
           timeFlowGraph(2, 50, [] {}) / layeredNodes);
}

SANDTABLE_BENCHMARK(graphOnTwoThreads)
{
    const auto work = [] { spinFor(std::chrono::microseconds(1)); };
    const auto graph = layeredGraph(layeredNodes, [&](const Call&) { return work(), Status::Success; });
    Threads two(2);
    report("Graph, 100 x 100 nodes of 1 µs, two threads", timeExecution(*graph, &two, 40),
           "oneTBB flow graph", timeFlowGraph(2, 40, work), "1x");
}

SANDTABLE_BENCHMARK(graphDirtyLeaf)
{
    constexpr std::uint32_t nodes = 100'000;
    const auto graph = layeredGraph(nodes, succeed, cachingExecutor());
    std::vector<std::byte> state(graph->stateSize());
    graph->execute({state});
    constexpr std::uint32_t executions = 100;
    const Nanoseconds leaf = fastest(50,
                                     [&] {
                                         for (std::uint32_t i = 1; i <= executions; ++i) {
                                             graph->request(state, NodeId(nodes - i));
                                             graph->execute({state});
                                         }
                                     }) /
                             executions;
    // The default executor is the quickest way to run every node, and so the hardest to compare with.
    report("Graph, one dirty leaf in 100,000 nodes", leaf, "a full run",
           timeExecution(*layeredGraph(nodes, succeed), nullptr, 20), "100x");
}

SANDTABLE_BENCHMARK(graphOfATick)
{
    report("Graph, 12 empty nodes in 4 nested graphs",
           timeExecution(*tickShapedGraph(3, succeed), nullptr, 200, 1000), "under 100 ns");

    const auto graph = tickShapedGraph(
        8, [](const Call&) { return spinFor(std::chrono::nanoseconds(12'500)), Status::Success; });
    Threads two(2);
    report("Graph, a tick of 100 µs, two threads", timeExecution(*graph, &two, 100, 20), "one thread",
           timeExecution(*graph, nullptr, 20, 20), "over 1x");
}

SANDTABLE_BENCHMARK(graphBehaviourTree)
{
    constexpr std::uint32_t entities = 10'000;
    const BehaviourTree tree = SentryHost::tree();
    const std::size_t size = tree.stateSize();
    std::vector<std::byte> state(entities * size);
    SentryHost host;
    std::uint32_t tick = 0;
    const auto tickAll = [&](auto dueFor) {
        ++tick;
        for (std::uint32_t entity = 0; entity < entities; ++entity) {
            host.due = dueFor(entity);
            tree.tick(std::span(state).subspan(entity * size, size), host);
        }
    };
    const auto anyDuty = [&](std::uint32_t entity) { return (entity + tick / 3) % SentryHost::duties; };
    const auto lastDuty = [](std::uint32_t) { return SentryHost::duties - 1; };
    constexpr int ticks = 6;
    const auto timeATick = [&](auto dueFor) {
        return fastest(20,
                       [&] {
                           for (int i = 0; i < ticks; ++i)
                               tickAll(dueFor);
                       }) /
               (entities * ticks);
    };
    report("Behaviour tree of 37 nodes, 10,000 entities: a tick", timeATick(anyDuty), "under 100 ns");
    report("The same, always down to its last branch", timeATick(lastDuty));
    reportFigure("The same: state for each entity", fmt::format("{} bytes", size), "under 1 KB");
}
