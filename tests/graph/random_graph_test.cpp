#include "tests/graph/support.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace sandtable::graph;
using namespace sandtable::test;

namespace {

/// A graph without cycles, added in a shuffled order. Its nodes write plain memory that their children read,
/// so that ThreadSanitizer reports any edge that does not order them.
struct RandomGraph {
    RandomGraph(std::mt19937& random, const Executor& executor)
        : graph(executor), parents(1 + below(random, 60)), results(parents.size(), Status::Success),
          runs(parents.size()), sawParents(parents.size())
    {
        const auto run = [this](const Call& call) {
            const std::uint32_t node = call.index();
            ++runs[node];
            for (const std::uint32_t parent : parents[node])
                sawParents[node] += runs[parent];
            return results[node];
        };
        order = graph.addSiblings("node", std::uint32_t(parents.size()), run);
        std::shuffle(order.begin(), order.end(), random);
        const std::uint32_t mostParents = 2 + below(random, 4);
        for (std::size_t i = 1; i < order.size(); ++i) {
            for (std::uint32_t edges = below(random, mostParents); edges > 0; --edges) {
                const NodeId parent = order[below(random, i)];
                graph.connect(parent, order[i]);
                parents[toIndex(order[i])].push_back(toIndex(parent));
            }
        }
    }

    /// How often each node ran, or -1 for one that ran before a parent did.
    std::vector<int> execute(Instance& instance, Threads* threads)
    {
        runs.assign(runs.size(), 0);
        sawParents = runs;
        status = instance.execute(threads);
        std::vector<int> counts = runs;
        for (std::size_t node = 0; node < runs.size(); ++node) {
            int parentRuns = 0;
            for (const std::uint32_t parent : parents[node])
                parentRuns += runs[parent];
            if (runs[node] > 0 && sawParents[node] != parentRuns)
                counts[node] = -1;
        }
        return counts;
    }

    /// Sets the mark of every node below a marked one.
    std::vector<int> withDescendants(std::vector<int> marks) const
    {
        for (const NodeId node : order) {
            for (const std::uint32_t parent : parents[toIndex(node)])
                marks[toIndex(node)] |= marks[parent];
        }
        return marks;
    }

    /// Makes a few nodes fail or defer, and returns which nodes are below one of those.
    std::vector<int> upset(std::mt19937& random)
    {
        std::vector<int> held(runs.size());
        for (Status& result : results)
            result = std::array{Status::Failure, Status::Deferred,
                                Status::Success}[std::min(below(random, 16), 2u)];
        for (std::size_t node = 0; node < held.size(); ++node) {
            for (const std::uint32_t parent : parents[node])
                held[node] |= !has(results[parent], Status::Success);
        }
        return withDescendants(held);
    }

    Graph graph;
    std::vector<std::vector<std::uint32_t>> parents;
    std::vector<NodeId> order;
    std::vector<Status> results;
    std::vector<int> runs;
    std::vector<int> sawParents;
    Status status{};
};

} // namespace

class RandomGraphTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void bothSchedulersRunTheSameNodesAfterTheirParents()
    {
        Threads threads(4);
        for (unsigned seed = 0; seed < 300; ++seed) {
            std::mt19937 random(seed);
            RandomGraph subject(random, defaultExecutor());
            Instance serial(subject.graph), parallel(subject.graph);
            std::vector<int> expected(subject.runs.size(), 1);
            for (int execution = 0; execution < 4; ++execution) {
                QCOMPARE(subject.execute(serial, nullptr), expected);
                const Status status = subject.status;
                QCOMPARE(subject.execute(parallel, &threads), expected);
                QCOMPARE(subject.status, status);
                QVERIFY(serial.state == parallel.state);
                std::ranges::transform(subject.upset(random), expected.begin(), std::logical_not());
            }
        }
    }

    void cachingRunsExactlyTheDirtyNodesAndTheirDescendants()
    {
        Threads threads(4);
        for (unsigned seed = 0; seed < 300; ++seed) {
            std::mt19937 random(seed);
            RandomGraph subject(random, cachingExecutor());
            Instance serial(subject.graph), parallel(subject.graph);
            std::vector<int> dirty(subject.runs.size(), 1);
            for (int execution = 0; execution < 6; ++execution) {
                QCOMPARE(subject.execute(serial, nullptr), subject.withDescendants(dirty));
                QCOMPARE(subject.execute(parallel, &threads), subject.withDescendants(dirty));
                QVERIFY(serial.state == parallel.state);
                dirty.assign(dirty.size(), 0);
                for (std::uint32_t requests = below(random, 4); requests > 0; --requests) {
                    const std::uint32_t node = below(random, dirty.size());
                    dirty[node] = 1;
                    for (Instance* instance : {&serial, &parallel})
                        instance->graph->request(instance->state, NodeId(node));
                }
            }
        }
    }

    void cachingKeepsCountThroughFailuresAndDeferrals()
    {
        Threads threads(4);
        for (unsigned seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            RandomGraph subject(random, cachingExecutor());
            Instance serial(subject.graph), parallel(subject.graph);
            const std::size_t size = subject.runs.size();
            std::vector<int> owed(size, 1), failed(size);
            for (int execution = 0; execution < 8; ++execution) {
                subject.upset(random);
                std::vector<int> expected(size), held(size);
                for (const NodeId id : subject.order) {
                    const std::uint32_t node = toIndex(id);
                    for (const std::uint32_t parent : subject.parents[node])
                        held[node] |= held[parent] | owed[parent] | failed[parent];
                    if ((expected[node] = owed[node] && !held[node])) {
                        owed[node] = has(subject.results[node], Status::Deferred);
                        failed[node] = has(subject.results[node], Status::Failure);
                    }
                }
                QCOMPARE(subject.execute(serial, nullptr), expected);
                QCOMPARE(subject.execute(parallel, &threads), expected);
                QVERIFY(serial.state == parallel.state);
                QCOMPARE(has(subject.status, Status::Failure), std::ranges::count(failed, 1) > 0);

                std::vector<int> requested(size);
                const std::uint32_t node = below(random, size);
                requested[node] = 1;
                for (Instance* instance : {&serial, &parallel})
                    instance->graph->request(instance->state, NodeId(node));
                requested = subject.withDescendants(requested);
                for (std::size_t i = 0; i < size; ++i) {
                    owed[i] |= requested[i];
                    failed[i] &= !requested[i];
                }
            }
        }
    }
};

SANDTABLE_SUITE(RandomGraphTest)
#include "random_graph_test.moc"
