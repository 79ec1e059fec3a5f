#include "terrain/height_cache.h"

#include "terrain/file_source.h"
#include "terrain/patch.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace sandtable::terrain {

HeightCache::HeightCache(std::shared_ptr<const Source> source, double pageSize, int cells,
                         std::size_t capacity)
    : m_source(std::move(source)), m_pageSize(pageSize), m_cells(cells), m_capacity(capacity)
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

std::map<PageId, HeightCache::Reading> HeightCache::readings() const
{
    const std::scoped_lock lock(m_mutex);
    return m_readings;
}

std::optional<std::string> HeightCache::problemWith(PageId page) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_readings.find(page);
    return found == m_readings.end() ? std::nullopt : found->second.problem;
}

PageHeights HeightCache::sample(PageId page) const
{
    const Grid grid{std::int64_t{page.column} * m_cells, std::int64_t{page.row} * m_cells, m_cells + 1,
                    m_cells + 1, m_pageSize / m_cells};
    const auto heights = std::make_shared<float[]>(grid.size());
    m_source->sample(grid, {heights.get(), grid.size()});
    return heights;
}

PageHeights HeightCache::read(PageId page)
{
    const auto cut = std::make_shared<FileSource::Cut>(
        m_source->file()->page({page.column * m_pageSize, page.row * m_pageSize}, m_pageSize));
    const std::span cells = Patch::cellsIn(cut->floats);
    const Reading reading{XXH64(cells.data(), cells.size_bytes(), 0), cut->problem};
    const std::scoped_lock lock(m_mutex);
    Reading& first = m_readings.try_emplace(page, reading).first->second;
    if (first.checksum != reading.checksum)
        first.problem = "the file has changed since the run began";
    return {cut, cut->floats.data()};
}

PageHeights HeightCache::make(PageId page, std::unique_lock<std::mutex>& lock)
{
    Entry& entry = m_entries[page.key()];
    lock.unlock();
    const PageHeights heights = m_source->file() ? read(page) : sample(page);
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
