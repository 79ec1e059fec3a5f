#pragma once

#include "terrain/layout.h"
#include "terrain/source.h"

#include <condition_variable>
#include <deque>
#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <unordered_map>

namespace sandtable::terrain {

/// The (cells + 1) x (cells + 1) heights of a page, row by row from the south-west; or for a file, the
/// floats of a Patch. They never change.
using PageHeights = std::shared_ptr<const float[]>;

/// Makes the heights of pages and keeps the latest ones. Any thread may call it. Nothing in it affects a
/// simulation but its speed. A flat source stores nothing and starts no thread.
class HeightCache
{
public:
    /// What came of reading a page from a file. It is kept after the heights have gone.
    struct Reading {
        std::uint64_t checksum = 0;
        std::optional<std::string> problem;
    };

    HeightCache(std::shared_ptr<const Source> source, double pageSize, int cells, std::size_t capacity);

    /// Has the background thread make a page, and returns at once.
    void prefetch(PageId page);

    /// Whether get() would return at once.
    bool has(PageId page) const;

    /// Blocks until the page is made, and makes it on this thread if no other has begun.
    PageHeights get(PageId page);

    /// How many pages it holds, which is at most its capacity.
    std::size_t size() const;

    bool hasThread() const;

    std::map<PageId, Reading> readings() const;
    std::optional<std::string> problemWith(PageId page) const;

private:
    struct Entry {
        PageHeights heights; ///< Null while a thread is making them.
        std::list<PageId>::iterator age;
    };

    PageHeights make(PageId page, std::unique_lock<std::mutex>& lock);
    PageHeights sample(PageId page) const;
    PageHeights read(PageId page);
    void work(const std::stop_token& stop);

    const std::shared_ptr<const Source> m_source;
    const double m_pageSize;
    const int m_cells;
    const std::size_t m_capacity;

    mutable std::mutex m_mutex;
    std::condition_variable m_made;
    std::condition_variable_any m_wanted;
    std::unordered_map<std::uint64_t, Entry> m_entries;
    std::list<PageId> m_byAge; ///< The finished pages, least recently used first.
    std::deque<PageId> m_queue;
    std::map<PageId, Reading> m_readings;
    std::jthread m_thread;
};

} // namespace sandtable::terrain
