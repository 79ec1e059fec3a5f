#pragma once

#include "graph/node_data.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstddef>

namespace sandtable::graph {

/// A view of a set of tasks in a context's bytes. Above the bits is a summary with a bit for each word, so
/// a search skips 4,096 absent tasks at a time. For one thread, but for insertConcurrently().
class TaskSet
{
public:
    static constexpr TaskId none = ~TaskId(0);

    static constexpr std::size_t byteSize(std::size_t tasks)
    {
        return (wordsFor(tasks) + wordsFor(wordsFor(tasks))) * sizeof(Word);
    }

    TaskSet(std::byte* bytes, std::size_t tasks)
        : m_summary(reinterpret_cast<Word*>(bytes)), m_bits(m_summary + wordsFor(wordsFor(tasks)))
    {
    }

    void insert(TaskId task)
    {
        m_bits[task / 64] |= bit(task);
        m_summary[task / 4096] |= bit(task / 64);
        m_first = std::min(m_first, m_summary + task / 4096);
    }

    void insertConcurrently(TaskId task)
    {
        std::atomic_ref(m_bits[task / 64]).fetch_or(bit(task), std::memory_order_relaxed);
        std::atomic_ref(m_summary[task / 4096]).fetch_or(bit(task / 64), std::memory_order_relaxed);
    }

    void erase(TaskId task)
    {
        if ((m_bits[task / 64] &= ~bit(task)) == 0)
            m_summary[task / 4096] &= ~bit(task / 64);
    }

    /// Removes the lowest task and returns it, or `none`. The view remembers how far it has searched, so from
    /// then on insert through this view only.
    TaskId takeFirst()
    {
        for (; m_first != m_bits; ++m_first) {
            if (*m_first == 0)
                continue;
            const TaskId word = lowest(TaskId(m_first - m_summary), *m_first);
            const TaskId task = lowest(word, m_bits[word]);
            erase(task);
            return task;
        }
        return none;
    }

    /// Calls `visit` for each task, lowest first. It may erase the task that it is given.
    template <class Visit>
    void forEach(Visit visit)
    {
        for (const Word* summary = m_summary; summary != m_bits; ++summary) {
            for (Word words = *summary; words != 0; words &= words - 1) {
                const TaskId word = lowest(TaskId(summary - m_summary), words);
                for (Word bits = m_bits[word]; bits != 0; bits &= bits - 1)
                    visit(lowest(word, bits));
            }
        }
    }

private:
    using Word = std::uint64_t;

    static constexpr std::size_t wordsFor(std::size_t bits) { return (bits + 63) / 64; }
    static constexpr Word bit(TaskId position) { return Word(1) << (position % 64); }
    static TaskId lowest(TaskId word, Word bits) { return word * 64 + TaskId(std::countr_zero(bits)); }

    Word* m_summary;
    Word* m_bits;
    Word* m_first = m_summary;
};

} // namespace sandtable::graph
