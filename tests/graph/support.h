#pragma once

#include "graph/compiled_graph.h"
#include "graph/threads.h"

#include <QStringList>

#include <chrono>
#include <mutex>
#include <random>
#include <thread>

namespace sandtable::test {

/// A compiled graph with a state of its own.
struct Instance {
    explicit Instance(graph::Graph& source) : graph(source.compile()), state(graph->stateSize()) {}

    graph::Status execute(graph::Threads* threads = nullptr, graph::Observer* observer = nullptr)
    {
        return graph->execute({state, host, threads, observer});
    }

    graph::NodeState stateOf(graph::NodeId node) const { return graph->state(state, node); }

    std::shared_ptr<const graph::CompiledGraph> graph;
    std::vector<std::byte> state;
    void* host = nullptr;
};

/// What ran, in order. Any thread may add to it.
class Journal
{
public:
    void add(const QString& entry)
    {
        const std::lock_guard lock(m_mutex);
        m_entries << entry;
    }

    /// Adds a node that notes its name and returns `result`, as that is at the time.
    graph::NodeId addNode(graph::Graph& graph, const char* name, const graph::Status* result = nullptr)
    {
        return graph.add(name, [this, name, result](const graph::Call&) {
            add(name);
            return result ? *result : graph::Status::Success;
        });
    }

    /// Empties the journal.
    QString take() { return std::exchange(m_entries, {}).join(' '); }

private:
    std::mutex m_mutex;
    QStringList m_entries;
};

inline std::uint32_t below(std::mt19937& random, std::size_t limit)
{
    return std::uint32_t(random() % limit);
}

inline void chain(graph::Graph& graph, const std::vector<graph::NodeId>& nodes)
{
    for (std::size_t i = 1; i < nodes.size(); ++i)
        graph.connect(nodes[i - 1], nodes[i]);
}

/// Waits for another thread. The limit only turns a hang into a failure.
inline graph::Status waitUntil(const std::function<bool()>& condition)
{
    const auto limit = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > limit)
            return graph::Status::Failure;
        std::this_thread::sleep_for(std::chrono::microseconds(50));
    }
    return graph::Status::Success;
}

/// How often this thread has called operator new.
std::size_t allocationCount();

} // namespace sandtable::test
