#pragma once

#include "graph/executor.h"
#include "graph/passes.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace sandtable::graph {

class Graph;

/// When a pipeline stage is asked for items: before any upstream item, as each ends, or after they all have.
enum class Phase : std::uint8_t { Before, During, After };

using Function = std::function<Status(const Call&)>;

/// What a node does. Nodes may share one, and its functions may run on several threads at once, so
/// whatever changes belongs in Call::state() or in the host.
struct Definition {
    Function run;
    /// Optional. Called once for deferred work that will not be asked again.
    std::function<void(const Call&)> halt;
    /// Optional, for the pipeline strategy: how many items to generate, up to the node's Items. In
    /// Phase::During, Call::item() is the upstream item. Without it, every possible item is generated.
    std::function<std::uint32_t(const Call&, Phase)> generate;
    /// Bytes of Call::state() that each node, or each item, gets in each context.
    std::size_t stateSize = 0;
};

/// What a node may run beside, when there are threads. On a nested graph it applies to the whole.
enum class Scheduling : std::uint8_t {
    Parallel,
    Serial,   ///< Never beside another serial node.
    Isolated, ///< Beside nothing.
    Inline,   ///< On the thread that made it ready, for work too small to hand over.
};

/// The most items that a node has in each phase. They are numbered `during` first (upstream item i gives
/// i * during and up), then `before`, then `after`, so a number never depends on the timing of threads.
struct Items {
    std::uint32_t before = 0;
    std::uint32_t during = 0; ///< For each item that is piped in.
    std::uint32_t after = 0;
};

/// A function, a nested graph or, with neither, a join.
struct Node {
    std::string name;
    std::shared_ptr<const Definition> definition;
    std::shared_ptr<Graph> nested;
    Scheduling scheduling = Scheduling::Parallel;
    std::uint32_t index = 0;    ///< Call::index(), to tell apart nodes that share a definition.
    std::optional<Items> items; ///< If set, the node runs once for each item, and ends when they all have.
};

/// A graph that can be edited. It holds no run state. Edit and compile it on one thread at a time.
class Graph
{
public:
    /// The executor must outlive whatever is compiled from this graph.
    explicit Graph(const Executor& executor = defaultExecutor()) : m_executor(&executor) {}

    NodeId add(Node node);
    NodeId add(std::string name, Function run, Scheduling scheduling = Scheduling::Parallel);
    /// A graph may be nested any number of times, but not within itself.
    NodeId add(std::string name, std::shared_ptr<Graph> nested, Scheduling scheduling = Scheduling::Parallel);
    /// Adds parallel nodes "NAME 1", "NAME 2"... that share one definition, with Call::index() from 0.
    std::vector<NodeId> addSiblings(const std::string& name, std::uint32_t count, Function run);
    void replace(NodeId id, Node node);

    /// `to` starts after `from` has ended. An edge that closes a cycle is not waited for.
    void connect(NodeId from, NodeId to);
    /// As connect(), but item by item, between nodes that have items. Item i waits for item i of every pipe.
    void pipe(NodeId from, NodeId to);
    void disconnect(NodeId from, NodeId to);

    /// The graph as it is now. Later edits leave the result alone. Only what has changed since the last
    /// call is compiled again, along with the graphs that hold it.
    std::shared_ptr<const CompiledGraph> compile();

private:
    const Executor* m_executor;
    std::vector<Node> m_nodes;
    std::vector<Edge> m_edges;
    std::shared_ptr<const CompiledGraph> m_compiled;
    bool m_compiling = false;
};

} // namespace sandtable::graph
