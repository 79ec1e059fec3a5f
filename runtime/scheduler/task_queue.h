#pragma once

#include "scheduler/task_record.h"

#include <span>
#include <vector>

namespace sandtable::scheduler {

/// Whether a container has so many void entries that sweeping them out repays its cost.
constexpr bool isWorthSweeping(std::size_t stored, std::size_t live)
{
    return stored > 2 * live + 32;
}

struct QueueEntry {
    Ticket ticket;
    std::uint32_t since = 0; ///< The low bits of the number of passes begun when it joined.
};

/// Tasks in order of arrival, as plain data. One that leaves early leaves a void entry, so leaving takes
/// constant time. Read it with Core::forEachQueued, which skips those.
class TaskQueue
{
public:
    /// The number of tasks, not counting void entries.
    std::uint32_t size() const { return m_live; }
    bool empty() const { return m_live == 0; }
    std::span<const QueueEntry> entries() const { return std::span(m_entries).subspan(m_head); }

    void push(Ticket ticket, std::uint32_t since)
    {
        m_entries.push_back({ticket, since});
        ++m_live;
    }

    /// The first task's entry. The queue must not be empty.
    template <class IsLive>
    const QueueEntry& front(IsLive isLive)
    {
        if (m_entries.size() - m_head != m_live) {
            while (!isLive(m_entries[m_head].ticket))
                ++m_head;
        }
        return m_entries[m_head];
    }

    /// Removes the entry that `front` has just returned.
    void pop()
    {
        ++m_head;
        if (--m_live == 0) {
            m_entries.clear();
            m_head = 0;
        } else if (isWorthSweeping(m_head, m_entries.size() - m_head)) {
            dropTaken();
        }
    }

    /// Notes that one task's ticket has become void.
    template <class IsLive>
    void cancel(IsLive isLive)
    {
        if (!isWorthSweeping(m_entries.size() - m_head, --m_live))
            return;
        dropTaken();
        std::erase_if(m_entries, [&](const QueueEntry& entry) { return !isLive(entry.ticket); });
    }

    template <class Archive>
    void transfer(Archive& archive)
    {
        archive(m_entries, m_head, m_live);
    }

private:
    void dropTaken()
    {
        m_entries.erase(m_entries.begin(), m_entries.begin() + m_head);
        m_head = 0;
    }

    std::vector<QueueEntry> m_entries;
    std::uint32_t m_head = 0;
    std::uint32_t m_live = 0;
};

} // namespace sandtable::scheduler
