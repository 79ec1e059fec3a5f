#pragma once

#include "graph/compiled_graph.h"
#include "language/program.h"

#include <map>
#include <mutex>

namespace sandtable::world {

/// What the nodes of a tick do, in their order. Call::index() says which job or handler is meant.
struct TickWork {
    graph::Function receivePages;
    graph::Function serveCreations;
    graph::Function serveSetLocations;
    graph::Function decide;
    graph::Function takeInDecisions;
    graph::Function runHandler;
    graph::Function move;
    graph::Function arrive;
    graph::Function commitEffects;
    graph::Function publish;
};

/// A tick, ready to run, with the executor's state for it. It belongs to one simulation.
struct TickGraph {
    std::shared_ptr<const graph::CompiledGraph> compiled;
    std::vector<std::byte> state;
    /// How many nodes share Decide, and how many Movement.
    std::uint32_t jobCount = 1;
};

/// Compiles a program's tick once for each number of jobs. Any thread may use it.
class TickGraphs
{
public:
    /// The program and the work must be the same each time.
    TickGraph make(const language::Program& program, std::uint32_t jobCount, const TickWork& work);

private:
    std::mutex m_mutex;
    std::map<std::uint32_t, std::shared_ptr<const graph::CompiledGraph>> m_compiled;
};

} // namespace sandtable::world
