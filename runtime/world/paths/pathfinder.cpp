#include "world/paths/pathfinder.h"

namespace sandtable::world {
namespace {

constexpr std::size_t searchesKept = 16'384;

} // namespace

Pathfinder::Search Pathfinder::searchFor(const PathRequest& request)
{
    const auto [entry, isNew] = m_searches.try_emplace(std::bit_cast<Key>(request));
    if (isNew) {
        entry->second =
            std::async(std::launch::deferred, findPath, std::cref(m_terrain), m_obstacles, request);
        m_byAge.push_back(entry->first);
    }
    if (m_byAge.size() > searchesKept) {
        m_searches.erase(m_byAge.front());
        m_byAge.pop_front();
    }
    return entry->second;
}

void Pathfinder::prepare(const PathRequest& request)
{
    const std::scoped_lock lock(m_mutex);
    m_queue.push_back(searchFor(request));
    if (m_queue.size() > searchesKept)
        m_queue.pop_front();
    if (!m_thread.joinable())
        m_thread = std::jthread([this](const std::stop_token& stop) { work(stop); });
    m_wanted.notify_one();
}

Path Pathfinder::find(const PathRequest& request)
{
    std::unique_lock lock(m_mutex);
    const Search search = searchFor(request);
    lock.unlock();
    if (search.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        ++m_lateCount;
    return search.get();
}

void Pathfinder::work(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    while (m_wanted.wait(lock, stop, [this] { return !m_queue.empty(); }) && !stop.stop_requested()) {
        // The clock works from the other end when it has to wait, so the two seldom wait for each other.
        const Search search = std::move(m_queue.back());
        m_queue.pop_back();
        lock.unlock();
        search.wait();
        lock.lock();
    }
}

} // namespace sandtable::world
