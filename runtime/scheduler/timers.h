#pragma once

#include "scheduler/clock.h"
#include "scheduler/task_queue.h"

#include <algorithm>
#include <bit>

namespace sandtable::scheduler {

struct Timer {
    Tick due = 0;
    Ticket ticket;
    std::uint32_t unused = 0; ///< Leaves no padding.
};

/// Tasks that wait for a tick, as plain data. They come out by tick, then in order of arrival.
/// Read it with Core::forEachTimer.
///
/// It is a radix heap: a timer lies in the bucket of the highest bit in which its tick differs from the last
/// that fell due. So adding one takes constant time, and it moves at most once for each bit of its delay.
class Timers
{
public:
    static constexpr Tick never = INT64_MAX;

    /// The number of tasks, not counting void entries.
    std::uint32_t size() const { return m_live; }
    bool empty() const { return m_live == 0; }
    /// The number of entries, void ones included.
    std::uint32_t stored() const { return m_stored; }
    /// No timer falls due before this.
    Tick earliest() const { return m_live == 0 || m_occupied == 0 ? never : m_earliest[lowestBucket()]; }

    [[gnu::always_inline]] void add(Ticket ticket, Tick due)
    {
        place(ticket, std::max(due, m_now + 1));
        ++m_stored;
        ++m_live;
    }

    /// Calls `wake(TaskId)` for each task that is due. That may add and cancel timers.
    template <class IsLive, class Wake>
    void expire(Tick now, IsLive isLive, Wake wake)
    {
        m_now = std::max(m_now, now);
        while (m_occupied != 0 && m_earliest[lowestBucket()] <= now)
            splitLowestBucket();
        while (m_nextDue < m_due.size()) {
            const Ticket ticket = m_due[m_nextDue++];
            if (isLive(ticket)) {
                --m_live;
                wake(ticket.task);
            }
        }
        m_due.clear();
        m_nextDue = 0;
    }

    /// Notes that one task's ticket has become void.
    template <class IsLive>
    void cancel(IsLive isLive)
    {
        if (!isWorthSweeping(m_stored, --m_live))
            return;
        for (std::size_t bucket = 0; bucket < m_buckets.size(); ++bucket) {
            const auto isVoid = [&](const Timer& timer) { return !isLive(timer.ticket); };
            m_stored -= static_cast<std::uint32_t>(std::erase_if(m_buckets[bucket], isVoid));
            if (m_buckets[bucket].empty())
                markEmpty(bucket);
        }
    }

    /// Every entry, void ones included, in the order in which they fall due.
    std::vector<Timer> sorted() const
    {
        std::vector<Timer> all;
        for (const std::vector<Timer>& bucket : m_buckets)
            all.insert(all.end(), bucket.begin(), bucket.end());
        std::ranges::stable_sort(all, {}, &Timer::due);
        return all;
    }

    template <class Archive>
    void transfer(Archive& archive)
    {
        archive(m_earliest, m_occupied, m_base, m_now, m_stored, m_live);
        m_buckets.resize(m_earliest.size());
        for (std::vector<Timer>& bucket : m_buckets)
            archive(bucket);
    }

private:
    std::size_t lowestBucket() const { return static_cast<std::size_t>(std::countr_zero(m_occupied)); }

    [[gnu::noinline]] void addBuckets(std::size_t count)
    {
        m_buckets.resize(count);
        m_earliest.resize(count, never);
    }

    void markEmpty(std::size_t bucket)
    {
        m_occupied &= ~(std::uint64_t{1} << bucket);
        m_earliest[bucket] = never;
    }

    [[gnu::always_inline]] void place(Ticket ticket, Tick due)
    {
        const auto difference = static_cast<std::uint64_t>(due ^ m_base);
        const auto bucket = static_cast<std::size_t>(63 - std::countl_zero(difference));
        if (bucket >= m_earliest.size()) [[unlikely]]
            addBuckets(bucket + 1);
        Timer& timer = m_buckets[bucket].emplace_back(); // In place, as in TaskQueue::push.
        timer.due = due;
        timer.ticket.task = ticket.task;
        timer.ticket.serial = ticket.serial;
        m_earliest[bucket] = std::min(m_earliest[bucket], due);
        m_occupied |= std::uint64_t{1} << bucket;
    }

    /// Its earliest timers are due, and the rest go to lower buckets.
    void splitLowestBucket()
    {
        const std::size_t bucket = lowestBucket();
        m_base = m_earliest[bucket];
        markEmpty(bucket);
        for (const Timer& timer : m_buckets[bucket]) {
            if (timer.due == m_base) {
                m_due.push_back(timer.ticket);
                --m_stored;
            } else {
                place(timer.ticket, timer.due);
            }
        }
        m_buckets[bucket].clear();
    }

    std::vector<std::vector<Timer>> m_buckets;
    std::vector<Tick> m_earliest; ///< For each bucket.
    std::vector<Ticket> m_due;    ///< Empty outside `expire`.
    std::size_t m_nextDue = 0;
    std::uint64_t m_occupied = 0;
    Tick m_base = 0;
    Tick m_now = 0;
    std::uint32_t m_stored = 0;
    std::uint32_t m_live = 0;
};

} // namespace sandtable::scheduler
