#include "graph/observer.h"
#include "tests/graph/support.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

#include <future>
#include <numeric>
#include <set>

using namespace sandtable::graph;
using namespace sandtable::test;

namespace {

/// Counts who is inside a node, to catch company that a node's Scheduling forbids.
struct Company {
    Status visit(Scheduling scheduling, unsigned thread)
    {
        const int others = inside++;
        const bool serial = scheduling == Scheduling::Serial, isolated = scheduling == Scheduling::Isolated;
        bool wrong = seats.at(thread)++ > 0;
        wrong |= serial && serialInside++ > 0;
        std::this_thread::yield();
        wrong |= isolated && (others > 0 || inside > 1);
        serialInside -= serial;
        --seats[thread];
        --inside;
        ++visits;
        return wrong ? Status::Failure : Status::Success;
    }

    std::atomic<int> inside = 0;
    std::atomic<int> serialInside = 0;
    std::atomic<int> visits = 0;
    std::array<std::atomic<int>, 8> seats{};
};

} // namespace

class ParallelTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void rule9WithoutParallelWorkNoThreadStarts()
    {
        const auto threadCount = [] { return QDir("/proc/self/task").count(); };
        const auto caller = std::this_thread::get_id();
        const auto onCaller = [&](const Call&) {
            return std::this_thread::get_id() == caller ? Status::Success : Status::Failure;
        };
        const auto serial = std::make_shared<Graph>(serialExecutor());
        serial->addSiblings("node", 50, onCaller);
        Graph graph;
        chain(graph, {graph.add("first", onCaller), graph.add("serial", serial)});

        const auto before = threadCount();
        Threads threads(8);
        QCOMPARE(Instance(graph).execute(&threads), Status::Success);
        QVERIFY(threadCount() <= before);
    }

    void rule9EachContextGetsItsOwnThreadCount()
    {
        // Each node waits for all its siblings, so every thread must take one.
        const auto meet = [](unsigned count) {
            std::atomic<unsigned> arrived = 0, numbers = 0;
            Graph graph;
            graph.addSiblings("node", count, [&](const Call& call) {
                numbers |= 1u << call.thread();
                ++arrived;
                return waitUntil([&] { return arrived == count; });
            });
            Threads threads(count);
            return outcome(Instance(graph).execute(&threads)) == Status::Success ? numbers.load() : 0;
        };
        std::vector<std::future<unsigned>> meetings;
        for (const unsigned count : {1, 2, 4, 8})
            meetings.push_back(std::async(std::launch::async, meet, count));
        for (std::size_t i = 0; const unsigned expected : {0x1, 0x3, 0xf, 0xff})
            QCOMPARE(meetings[i++].get(), expected);
    }

    void rule9AnInlineNodeStaysOnItsParentsThread()
    {
        Graph graph;
        std::array<std::thread::id, 16> parentThreads;
        const auto parents = graph.addSiblings("parent", 16, [&](const Call& call) {
            parentThreads[call.index()] = std::this_thread::get_id();
            return Status::Success;
        });
        for (const NodeId parent : parents) {
            const auto check = [&, parent](const Call&) {
                std::this_thread::sleep_for(std::chrono::microseconds(100));
                const bool same = parentThreads[toIndex(parent)] == std::this_thread::get_id();
                return same ? Status::Success : Status::Failure;
            };
            for (int i = 0; i < 4; ++i)
                graph.connect(parent, graph.add("child", check, Scheduling::Inline));
        }
        Threads threads(8);
        QCOMPARE(Instance(graph).execute(&threads), Status::Success);
    }

    void rule9SerialAndIsolatedNodesNestWithoutDeadlock()
    {
        Threads threads(8);
        for (unsigned seed = 0; seed < 60; ++seed) {
            std::mt19937 random(seed);
            Company company;
            int functions = 0;
            const std::function<std::shared_ptr<Graph>(int)> build = [&](int depth) {
                const auto graph = std::make_shared<Graph>();
                for (std::uint32_t i = 0; i < 5; ++i) {
                    const auto scheduling = Scheduling(below(random, 4));
                    if (depth > 0 && below(random, 2) == 0) {
                        graph->add("holder", build(depth - 1), scheduling);
                    } else {
                        ++functions;
                        graph->add(
                            "function",
                            [&, scheduling](const Call& call) {
                                return company.visit(scheduling, call.thread());
                            },
                            scheduling);
                    }
                    if (i > 0 && below(random, 4) == 0)
                        graph->connect(NodeId(below(random, i)), NodeId(i));
                }
                return graph;
            };
            QCOMPARE(Instance(*build(3)).execute(&threads), Status::Success);
            QCOMPARE(company.visits, functions);
        }
    }

    void rule9ASerialOrIsolatedHolderCoversItsWholeGraph()
    {
        for (const Scheduling scheduling : {Scheduling::Serial, Scheduling::Isolated}) {
            Journal journal;
            Graph graph;
            for (const char* name : {"a", "b", "c"}) {
                const auto inner = std::make_shared<Graph>();
                inner->addSiblings("node", 3, [&, name](const Call&) {
                    journal.add(name);
                    std::this_thread::sleep_for(std::chrono::milliseconds(1));
                    journal.add(name);
                    return Status::Success;
                });
                graph.add(name, inner, scheduling);
            }
            Threads threads(8);
            Instance(graph).execute(&threads);
            const QString entries = journal.take();
            for (const char* run : {"a a a a a a", "b b b b b b", "c c c c c c"})
                QVERIFY2(entries.contains(run), qPrintable(entries));
        }
    }

    void rule9AnExceptionReachesTheCaller()
    {
        const auto inner = std::make_shared<Graph>();
        bool throwing = true;
        inner->addSiblings("node", 20, [&](const Call& call) {
            if (throwing && call.index() == 13)
                throw std::runtime_error("unlucky");
            return Status::Success;
        });
        Graph graph;
        graph.add("a", inner, Scheduling::Serial);
        graph.add("b", inner, Scheduling::Isolated);
        Threads threads(4);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, Instance(graph).execute(&threads));
        throwing = false;
        QCOMPARE(Instance(graph).execute(&threads), Status::Success);
    }

    void rule8StagesGenerateItemsBeforeDuringAndAfter()
    {
        Threads threads(4);
        for (const std::uint32_t count : {0u, 1u, 5u}) {
            for (Threads* chosen : {static_cast<Threads*>(nullptr), &threads}) {
                std::mutex mutex;
                std::multiset<std::uint32_t> ran;
                std::atomic<std::uint32_t> befores = 0, durings = 0, afters = 0, duringsAtAfter = 0;
                const auto source = std::make_shared<Definition>(
                    Definition{.run = [](const Call&) { return Status::Success; },
                               .generate = [&](const Call&,
                                               Phase phase) { return phase == Phase::Before ? count : 0; }});
                const auto splitter = std::make_shared<Definition>();
                splitter->run = [&](const Call& call) {
                    const std::lock_guard lock(mutex);
                    ran.insert(call.item());
                    return Status::Success;
                };
                splitter->generate = [&](const Call& call, Phase phase) {
                    if (phase == Phase::During)
                        return durings += befores, call.item() % 3;
                    if (phase == Phase::After)
                        duringsAtAfter = durings.load();
                    return ++(phase == Phase::Before ? befores : afters);
                };
                std::size_t ranBeforeTheEnd = 0;

                Graph graph(pipelineExecutor());
                const NodeId first = graph.add({.name = "source", .definition = source, .items = Items{8}});
                const NodeId second =
                    graph.add({.name = "split", .definition = splitter, .items = Items{2, 2, 2}});
                graph.pipe(first, second);
                graph.connect(second, graph.add("end", [&](const Call&) {
                    ranBeforeTheEnd = ran.size();
                    return Status::Success;
                }));
                QCOMPARE(outcome(Instance(graph).execute(chosen)), Status::Success);

                // Upstream item i gives i mod 3 items from 2i on. Those of before and after follow all 16.
                using Tags = std::multiset<std::uint32_t>;
                QCOMPARE(ran, count == 5 ? Tags({2, 4, 5, 8, 16, 18}) : Tags({16, 18}));
                QCOMPARE(ranBeforeTheEnd, ran.size());
                QCOMPARE(befores, 1u);
                QCOMPARE(durings, count);
                QCOMPARE(duringsAtAfter, count);
                QCOMPARE(afters, 1u);
            }
        }
    }

    void rule8ItemsFlowOnBeforeTheirStageEnds()
    {
        std::atomic<bool> secondArrived = false;
        const auto stage = [](Function run, Items items) {
            return Node{.definition = std::make_shared<Definition>(Definition{std::move(run)}),
                        .items = items};
        };
        const auto holdTheFirst = [&](const Call& call) {
            return waitUntil([&] { return call.item() == 1 || secondArrived; });
        };
        const auto arrive = [&](const Call& call) {
            if (call.item() == 1)
                secondArrived = true;
            return Status::Success;
        };
        Graph graph(pipelineExecutor());
        const NodeId first = graph.add(stage(holdTheFirst, {.before = 2}));
        graph.pipe(first, graph.add(stage(arrive, {.during = 1})));
        Threads threads(2);
        QCOMPARE(Instance(graph).execute(&threads), Status::Success);
    }

    void rule12ARecorderCanBeReadWhileTheGraphRuns()
    {
        std::atomic<int> entered = 0;
        std::atomic<bool> released = false;
        std::array<unsigned, 2> threadOf{};
        const auto inner = std::make_shared<Graph>();
        const auto pair = inner->addSiblings("node", 2, [&](const Call& call) {
            threadOf[call.index()] = call.thread();
            ++entered;
            waitUntil([&] { return released.load(); });
            return call.index() == 0 ? Status::Success : Status::Failure;
        });
        Graph graph;
        const NodeId holder = graph.add("holder", inner), after = graph.add(Node{"after"});
        graph.connect(holder, after);
        Instance instance(graph);
        Recorder recorder(instance.graph->slotCount());
        const auto states = [&] {
            std::vector<NodeState> all;
            for (const NodeRecord& record : recorder.records())
                all.push_back(record.state);
            return all;
        };

        Threads threads(2);
        auto execution = std::async(std::launch::async, [&] { instance.execute(&threads, &recorder); });
        waitUntil([&] { return entered == 2; });
        const auto midway = states();
        const auto pause = std::chrono::milliseconds(2);
        std::this_thread::sleep_for(pause);
        released = true;
        execution.get();

        using enum NodeState;
        QCOMPARE(midway, std::vector({Running, Running, Running, Waiting}));
        QCOMPARE(states(), std::vector({Failed, Done, Failed, Skipped}));
        const NodeRecord whole = recorder.record(instance.graph->slot({holder}));
        for (const NodeId node : pair) {
            const NodeRecord part = recorder.record(instance.graph->slot({holder, node}));
            QCOMPARE(part.thread, threadOf[toIndex(node)]);
            QVERIFY(part.duration >= pause);
            QVERIFY(part.start >= whole.start && part.start + part.duration <= whole.start + whole.duration);
        }
        recorder.reset();
        QCOMPARE(states(), std::vector(4, Waiting));
    }

    void stressSeveralContextsOnOneDefinition()
    {
        constexpr std::uint32_t width = 24;
        constexpr int executions = 200;
        struct World {
            std::array<int, width> cells{};
            int total = 0;
        };
        const auto fan = std::make_shared<Graph>();
        fan->addSiblings("cell", width, [](const Call& call) {
            ++call.host<World>().cells[call.index()];
            return Status::Success;
        });
        const auto sum = [](const Call& call) {
            World& world = call.host<World>();
            world.total += std::accumulate(world.cells.begin(), world.cells.end(), 0);
            return Status::Success;
        };
        Graph graph;
        const NodeId first = graph.add("fan", fan), second = graph.add("fan again", fan);
        for (int i = 0; i < 3; ++i)
            chain(graph, {first, graph.add("sum", sum, Scheduling::Serial), second});

        const auto runWorld = [](Instance instance, unsigned count) {
            World world;
            instance.host = &world;
            Threads threads(count);
            Recorder recorder(instance.graph->slotCount());
            for (int i = 0; i < executions; ++i)
                instance.execute(i % 7 == 0 ? nullptr : &threads, i % 3 == 0 ? &recorder : nullptr);
            return world.total;
        };
        std::vector<std::future<int>> worlds;
        for (const unsigned count : {2, 4, 8})
            worlds.push_back(std::async(std::launch::async, runWorld, Instance(graph), count));
        // The sums see 1, 3, 5... in each cell, and those add up to a square.
        for (auto& world : worlds)
            QCOMPARE(world.get(), 3 * int(width) * executions * executions);
    }
};

SANDTABLE_SUITE(ParallelTest)
#include "parallel_test.moc"
