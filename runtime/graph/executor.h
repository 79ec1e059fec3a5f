#pragma once

#include "graph/status.h"

#include <cstddef>
#include <span>

namespace sandtable::graph {

class Call;
class CompiledGraph;
class Observer;
class Threads;
struct Gate;

/// Everything that an execution changes. It owns nothing, and serves one execution at a time.
struct Context {
    /// CompiledGraph::stateSize() bytes, aligned to 8 and zero at first. Between executions they are plain
    /// data, to copy, hash or save, and the same at any thread count.
    std::span<std::byte> state;
    void* host = nullptr;       ///< For Call::host().
    Threads* threads = nullptr; ///< Without threads, everything runs on the caller and nothing allocates.
    Observer* observer = nullptr;
};

/// One use of a graph within an execution: the outermost graph, or a nested one on some path.
struct Frame {
    const Context& context;
    const CompiledGraph& graph;
    std::byte* state;
    std::uint32_t firstSlot = 0;
    const Gate* gate = nullptr; ///< Set only where serial or isolated nodes could meet other threads.
};

/// How a graph is run. It holds no state, so any number of threads may use one. BasicExecutor makes one
/// from four parts.
class Executor
{
public:
    virtual ~Executor() = default;
    /// The size of the per-node data, which begins with a NodeData.
    virtual std::size_t dataSize() const = 0;
    virtual Status execute(const Frame& frame) const = 0;
};

/// Runs every node on every execution, in parallel if the context has threads.
const Executor& defaultExecutor();

/// As defaultExecutor(), but always on the caller. Nested graphs still choose for themselves.
const Executor& serialExecutor();

/// Runs only nodes that are new, deferred, requested or below one that computed, in parallel if the context
/// has threads. A node that returns Status::Skip has not computed.
const Executor& cachingExecutor();

/// As defaultExecutor(), and asks each Definition::generate which items there are.
const Executor& pipelineExecutor();

/// The pipeline and caching strategies together, always on the caller.
const Executor& cachingPipelineExecutor();

} // namespace sandtable::graph
