#include "graph/observer.h"

namespace sandtable::graph {

// An entry's state is stored last and loaded first, so a reader sees the figures that belong to it.

void Recorder::reset()
{
    for (Entry& entry : m_entries) {
        entry.thread.store(0, std::memory_order_relaxed);
        entry.start.store({}, std::memory_order_relaxed);
        entry.duration.store({}, std::memory_order_relaxed);
        entry.state.store(NodeState::Waiting, std::memory_order_release);
    }
    m_origin = std::chrono::steady_clock::now();
}

NodeRecord Recorder::record(Slot slot) const
{
    const Entry& entry = m_entries[toIndex(slot)];
    return {entry.state.load(), entry.thread.load(), entry.start.load(), entry.duration.load()};
}

std::vector<NodeRecord> Recorder::records() const
{
    std::vector<NodeRecord> all;
    all.reserve(m_entries.size());
    for (std::uint32_t slot = 0; slot < m_entries.size(); ++slot)
        all.push_back(record(Slot(slot)));
    return all;
}

bool Recorder::starting(Slot slot, unsigned thread)
{
    Entry& entry = m_entries[toIndex(slot)];
    entry.thread.store(thread, std::memory_order_relaxed);
    entry.start.store(std::chrono::steady_clock::now() - m_origin, std::memory_order_relaxed);
    entry.state.store(NodeState::Running, std::memory_order_release);
    return true;
}

void Recorder::settled(Slot slot, NodeState state)
{
    Entry& entry = m_entries[toIndex(slot)];
    if (entry.state.load() == NodeState::Running) {
        const auto end = std::chrono::steady_clock::now() - m_origin;
        entry.duration.store(end - entry.start.load(), std::memory_order_relaxed);
    }
    entry.state.store(state, std::memory_order_release);
}

} // namespace sandtable::graph
