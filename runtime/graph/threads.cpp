#include "graph/threads.h"

#include <algorithm>
#include <utility>

#ifdef SANDTABLE_PLAIN_THREADS
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>
#else
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>
#endif

namespace sandtable::graph {
namespace {

/// Whose job this thread is doing, and under which number.
struct Seat {
    const void* pool = nullptr;
    unsigned index = 0;
};

thread_local Seat currentSeat;

class Seated
{
public:
    Seated(const void* pool, unsigned index) : m_previous(std::exchange(currentSeat, {pool, index})) {}
    ~Seated() { currentSeat = m_previous; }

private:
    Seat m_previous;
};

} // namespace

#ifdef SANDTABLE_PLAIN_THREADS

/// Stands in for oneTBB under ThreadSanitizer, which cannot see how an uninstrumented library synchronises.
class Threads::Pool
{
public:
    explicit Pool(unsigned count)
    {
        for (unsigned index = 1; index < count; ++index) {
            m_helpers.emplace_back([this, index] {
                const Seated seated(this, index);
                workUntil(nullptr, [this] { return m_closing; });
            });
        }
    }

    ~Pool()
    {
        const std::lock_guard lock(m_mutex);
        m_closing = true;
        m_changed.notify_all();
    }

    void spawnAndWait(const std::function<void(Spawner&)>& body)
    {
        Group group(*this);
        perform({&group, [&] { body(group); }});
        workUntil(&group, [&] { return group.unfinished == 0; });
        if (group.error)
            std::rethrow_exception(group.error);
    }

private:
    struct Group final : Spawner {
        explicit Group(Pool& owner) : pool(owner) {}

        void spawn(std::function<void()> job) override
        {
            const std::lock_guard lock(pool.m_mutex);
            ++unfinished;
            pool.m_jobs.push_back({this, std::move(job)});
            pool.m_changed.notify_all();
        }

        Pool& pool;
        std::size_t unfinished = 1; ///< The body counts as a job.
        std::exception_ptr error;
    };

    struct Job {
        Group* group;
        std::function<void()> run;
    };

    void perform(const Job& job)
    {
        std::exception_ptr error;
        try {
            job.run();
        } catch (...) {
            error = std::current_exception();
        }
        const std::lock_guard lock(m_mutex);
        if (error)
            job.group->error = std::move(error);
        if (--job.group->unfinished == 0)
            m_changed.notify_all();
    }

    void workUntil(const Group* only, const std::function<bool()>& done)
    {
        std::unique_lock lock(m_mutex);
        while (!done()) {
            const auto found = only ? std::ranges::find(m_jobs, only, &Job::group) : m_jobs.begin();
            if (found == m_jobs.end()) {
                m_changed.wait(lock);
                continue;
            }
            const Job job = std::move(*found);
            m_jobs.erase(found);
            lock.unlock();
            perform(job);
            lock.lock();
        }
    }

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Job> m_jobs;
    bool m_closing = false;
    std::vector<std::jthread> m_helpers; ///< Last, so that they are joined first.
};

#else

class Threads::Pool
{
public:
    explicit Pool(unsigned count) : m_arena(int(count))
    {
        // oneTBB allows a thread for each core, unless told otherwise. Each arena keeps to its own count.
        static const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, maxCount);
    }

    void spawnAndWait(const std::function<void(Spawner&)>& body)
    {
        m_arena.execute([&] {
            tbb::this_task_arena::isolate([&] {
                Group group(*this);
                group.jobs.run_and_wait([&] { perform([&] { body(group); }); });
            });
        });
    }

private:
    struct Group final : Spawner {
        explicit Group(Pool& owner) : pool(owner) {}

        void spawn(std::function<void()> job) override
        {
            jobs.run([this, job = std::move(job)] { pool.perform(job); });
        }

        Pool& pool;
        // Unbound, so that an exception in an outer group cannot cancel these jobs unnoticed.
        tbb::task_group_context context{tbb::task_group_context::isolated};
        tbb::task_group jobs{context};
    };

    void perform(const auto& job) const
    {
        const Seated seated(this, unsigned(tbb::this_task_arena::current_thread_index()));
        job();
    }

    tbb::task_arena m_arena;
};

#endif

Threads::Threads(unsigned count) : m_count(std::clamp(count, 1u, maxCount)) {}

Threads::~Threads() = default;

unsigned Threads::currentIndex() const
{
    return currentSeat.pool == m_pool.get() ? currentSeat.index : 0;
}

void Threads::spawnAndWait(const std::function<void(Spawner&)>& body)
{
    if (!m_pool)
        m_pool = std::make_unique<Pool>(m_count);
    m_pool->spawnAndWait(body);
}

} // namespace sandtable::graph
