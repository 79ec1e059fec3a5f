#pragma once

#include "graph/status.h"

#include <atomic>
#include <chrono>
#include <vector>

namespace sandtable::graph {

/// Hears about nodes as a graph runs, on the threads that run them, so from several at once.
class Observer
{
public:
    virtual ~Observer() = default;
    /// A node is about to run. Return false to hold it, and so its descendants, until a later execution.
    virtual bool starting(Slot slot, unsigned thread) = 0;
    /// A node has run, or was held back or passed by. Nodes that a traversal never reaches are not reported.
    virtual void settled(Slot slot, NodeState state) = 0;
};

/// What a Recorder knows about a slot. The times are zero for a node that did not run.
struct NodeRecord {
    NodeState state = NodeState::Waiting;
    unsigned thread = 0;
    std::chrono::nanoseconds start{}; ///< Since Recorder::reset().
    std::chrono::nanoseconds duration{};
};

/// An observer that keeps a record for each slot. Any thread may read them, also while the graph runs.
class Recorder : public Observer
{
public:
    explicit Recorder(std::uint32_t slotCount) : m_entries(slotCount) {}

    /// Forgets everything, and restarts the clock. Call it before each execution.
    void reset();
    NodeRecord record(Slot slot) const;
    std::vector<NodeRecord> records() const;

    bool starting(Slot slot, unsigned thread) override;
    void settled(Slot slot, NodeState state) override;

private:
    struct Entry {
        std::atomic<NodeState> state;
        std::atomic<unsigned> thread;
        std::atomic<std::chrono::nanoseconds> start;
        std::atomic<std::chrono::nanoseconds> duration;
    };

    std::vector<Entry> m_entries;
    std::chrono::steady_clock::time_point m_origin = std::chrono::steady_clock::now();
};

} // namespace sandtable::graph
