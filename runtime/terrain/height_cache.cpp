#include "terrain/height_cache.h"

namespace sandtable::terrain {

HeightCache::HeightCache(std::shared_ptr<const Source> source, double pageSize, int cells,
                         std::size_t capacity)
    : m_source(std::move(source)), m_spacing(pageSize / cells), m_cells(cells), m_capacity(capacity)
{
}

void HeightCache::prefetch(PageId page)
{
    if (m_source->isFlat())
        return;
    const std::scoped_lock lock(m_mutex);
    // Pages beyond the capacity would push out those that are due before them.
    if (m_entries.contains(page.key()) || m_queue.size() >= m_capacity)
        return;
    m_queue.push_back(page);
    if (!m_thread.joinable())
        m_thread = std::jthread([this](const std::stop_token& stop) { work(stop); });
    m_wanted.notify_one();
}

bool HeightCache::has(PageId page) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_entries.find(page.key());
    return m_source->isFlat() || (found != m_entries.end() && found->second.heights);
}

PageHeights HeightCache::get(PageId page)
{
    if (m_source->isFlat()) {
        static constexpr float oneLevelCell[4] = {};
        return {PageHeights(), oneLevelCell};
    }
    std::unique_lock lock(m_mutex);
    for (;; m_made.wait(lock)) {
        const auto found = m_entries.find(page.key());
        if (found == m_entries.end())
            return make(page, lock);
        if (const Entry& entry = found->second; entry.heights) {
            m_byAge.splice(m_byAge.end(), m_byAge, entry.age);
            return entry.heights;
        }
    }
}

std::size_t HeightCache::size() const
{
    const std::scoped_lock lock(m_mutex);
    return m_byAge.size();
}

bool HeightCache::hasThread() const
{
    const std::scoped_lock lock(m_mutex);
    return m_thread.joinable();
}

PageHeights HeightCache::make(PageId page, std::unique_lock<std::mutex>& lock)
{
    const Grid grid{std::int64_t{page.column} * m_cells, std::int64_t{page.row} * m_cells, m_cells + 1,
                    m_cells + 1, m_spacing};
    const auto heights = std::make_shared<float[]>(grid.size());
    Entry& entry = m_entries[page.key()];
    lock.unlock();
    m_source->sample(grid, {heights.get(), grid.size()});
    lock.lock();

    entry = {heights, m_byAge.insert(m_byAge.end(), page)};
    if (m_byAge.size() > m_capacity) {
        m_entries.erase(m_byAge.front().key());
        m_byAge.pop_front();
    }
    m_made.notify_all();
    return heights;
}

void HeightCache::work(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    while (m_wanted.wait(lock, stop, [this] { return !m_queue.empty(); }) && !stop.stop_requested()) {
        const PageId page = m_queue.front();
        m_queue.pop_front();
        if (!m_entries.contains(page.key()))
            make(page, lock);
    }
}

} // namespace sandtable::terrain
