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
/// constant time. The first entry is never void. Read it with Core::forEachQueued, which skips those that
/// are.
class TaskQueue
{
public:
    /// The number of tasks, not counting void entries.
    std::uint32_t size() const { return static_cast<std::uint32_t>(m_entries.size() - m_head - m_voidCount); }
    bool empty() const { return m_entries.empty(); }
    std::span<const QueueEntry> entries() const { return std::span(m_entries).subspan(m_head); }
    const QueueEntry& front() const { return m_entries[m_head]; }

    [[gnu::always_inline]] void push(Ticket ticket, std::uint32_t since)
    {
        // Filled in place: a wide copy of a temporary would stall on the narrow stores that built it.
        QueueEntry& entry = m_entries.emplace_back();
        entry.ticket.task = ticket.task;
        entry.ticket.serial = ticket.serial;
        entry.since = since;
    }

    template <class IsLive>
    [[gnu::always_inline]] void pop(IsLive isLive)
    {
        if (&front() == &m_entries.back()) {
            m_entries.clear();
            m_head = 0;
        } else if (++m_head; m_voidCount != 0 || isWorthSweeping(m_head, m_entries.size() - m_head)) {
            tidy(isLive);
        }
    }

    /// Notes that one task's ticket has become void.
    template <class IsLive>
    void cancel(IsLive isLive)
    {
        ++m_voidCount;
        tidy(isLive);
    }

    template <class Archive>
    void transfer(Archive& archive)
    {
        archive(m_entries, m_head, m_voidCount);
    }

private:
    template <class IsLive>
    [[gnu::noinline]] void tidy(IsLive isLive)
    {
        for (; m_voidCount != 0 && !isLive(front().ticket); --m_voidCount)
            ++m_head;
        if (size() != 0 && !isWorthSweeping(m_entries.size(), size()))
            return;
        m_entries.erase(m_entries.begin(), m_entries.begin() + m_head);
        if (m_voidCount != 0)
            std::erase_if(m_entries, [&](const QueueEntry& entry) { return !isLive(entry.ticket); });
        m_head = 0;
        m_voidCount = 0;
    }

    std::vector<QueueEntry> m_entries;
    std::uint32_t m_head = 0;
    std::uint32_t m_voidCount = 0; ///< From m_head on.
};

} // namespace sandtable::scheduler
