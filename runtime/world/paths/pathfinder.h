#pragma once

#include "world/paths/search.h"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <future>
#include <map>
#include <thread>

namespace sandtable::world {

/// Searches ahead of time on a background thread, and keeps the latest answers. It lives outside the world,
/// and nothing in it affects a simulation but its speed. Any thread may call it.
class Pathfinder
{
public:
    /// Both must outlive it.
    Pathfinder(const terrain::Terrain& terrain, Obstacles obstacles)
        : m_terrain(terrain), m_obstacles(obstacles)
    {
    }

    /// Has the background thread search, and returns at once.
    void prepare(const PathRequest& request);
    /// Waits for the answer, and searches on this thread if no other has begun.
    Path find(const PathRequest& request);
    /// How often find() has had to wait. This depends on the machine.
    std::uint64_t lateCount() const { return m_lateCount; }

private:
    using Key = std::array<std::uint64_t, sizeof(PathRequest) / sizeof(std::uint64_t)>;
    /// The first thread that waits for one runs it.
    using Search = std::shared_future<Path>;

    Search searchFor(const PathRequest& request);
    void work(const std::stop_token& stop);

    const terrain::Terrain& m_terrain;
    const Obstacles m_obstacles;

    std::atomic<std::uint64_t> m_lateCount = 0;
    std::mutex m_mutex;
    std::condition_variable_any m_wanted;
    std::map<Key, Search> m_searches;
    std::deque<Key> m_byAge;
    std::deque<Search> m_queue;
    std::jthread m_thread;
};

} // namespace sandtable::world
