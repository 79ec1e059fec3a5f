#include "graph/schedulers.h"

#include <algorithm>
#include <mutex>
#include <thread>

namespace sandtable::graph {
namespace {

/// Guards a few instructions, where sleeping on a mutex would cost more than a small task does.
class SpinLock
{
public:
    void lock()
    {
        for (int tries = 0; m_held.exchange(true, std::memory_order_acquire);) {
            while (m_held.load(std::memory_order_relaxed)) {
                if (++tries > 1000)
                    std::this_thread::yield();
            }
        }
    }

    void unlock() { m_held.store(false, std::memory_order_release); }

private:
    std::atomic<bool> m_held = false;
};

/// The threads at work on one frame. Each goes straight on to a task that it made ready and queues the
/// others. A helper is called only for queued tasks, and serves as many as it finds, so a chain wakes no one
/// and a thousand siblings cost one spawn a thread.
class Crew
{
public:
    Crew(const Frame& frame, const ParallelScheduler::Work& work)
        : m_tasks(frame.graph.tasks()), m_threads(*frame.context.threads), m_work(work)
    {
    }

    void run(std::vector<TaskId> ready)
    {
        // Until two tasks are ready together, the threads are not needed at all.
        while (ready.size() == 1) {
            const TaskId task = ready.back();
            ready.clear();
            m_work(task, ready);
        }
        if (!ready.empty())
            m_threads.spawnAndWait([&](Spawner& spawner) { serve(spawner, std::move(ready)); });
    }

private:
    void serve(Spawner& spawner, std::vector<TaskId> ready)
    {
        std::vector<TaskId> own;
        for (;;) {
            if (ready.size() > 1)
                share(spawner, ready, own);
            if (!ready.empty())
                own.push_back(ready.front());
            ready.clear();

            TaskId task;
            if (!own.empty()) {
                task = own.back();
                own.pop_back();
            } else if ((task = takeOrLeave()) == TaskSet::none) {
                return;
            }
            m_work(task, ready);
        }
    }

    /// Keeps the inline tasks, or else the first one, and queues the rest.
    void share(Spawner& spawner, std::vector<TaskId>& ready, std::vector<TaskId>& own)
    {
        std::erase_if(ready, [&](TaskId task) {
            if (m_tasks[task].scheduling != Scheduling::Inline)
                return false;
            own.push_back(task);
            return true;
        });
        auto first = ready.begin();
        if (own.empty())
            own.push_back(*first++);

        std::size_t helpers;
        {
            const std::lock_guard lock(m_lock);
            m_queue.insert(m_queue.end(), first, ready.end());
            helpers = std::min(m_queue.size() - m_next, m_threads.count() - m_serving);
            m_serving += helpers;
        }
        ready.clear();
        for (; helpers > 0; --helpers)
            spawner.spawn([this, &spawner] { serve(spawner, {}); });
    }

    TaskId takeOrLeave()
    {
        const std::lock_guard lock(m_lock);
        if (m_next < m_queue.size())
            return m_queue[m_next++];
        --m_serving;
        return TaskSet::none;
    }

    std::span<const Task> m_tasks;
    Threads& m_threads;
    const ParallelScheduler::Work& m_work;
    alignas(64) SpinLock m_lock;
    std::vector<TaskId> m_queue;
    std::size_t m_next = 0;
    std::size_t m_serving = 1;
};

} // namespace

void ParallelScheduler::runOnThreads(const Frame& frame, const Work& work)
{
    std::vector<TaskId> first;
    TaskSet ready = frame.graph.ready(frame.state);
    for (TaskId task; (task = ready.takeFirst()) != TaskSet::none;)
        first.push_back(task);
    Crew(frame, work).run(std::move(first));
}

} // namespace sandtable::graph
