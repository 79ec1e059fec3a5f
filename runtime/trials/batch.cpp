#include "trials/batch.h"

#include "graph/threads.h"

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace sandtable::trials {
namespace {

/// How far the threads may run ahead of one slow job. This bounds the results that wait for their turn.
constexpr std::uint64_t mostJobsAhead = 1024;

class BatchRunner
{
public:
    BatchRunner(const Batch& batch, const BatchJob& job) : m_batch(batch), m_job(job) {}

    bool isComplete() const { return m_delivered == m_batch.count; }

    void serve()
    {
        try {
            takeJobs();
        } catch (...) {
            halt();
            throw;
        }
    }

private:
    void takeJobs()
    {
        const debug::Cancel stop = [this] { return m_isHalted || debug::isCancelled(m_batch.cancel); };
        std::unique_lock lock(m_mutex);
        for (;;) {
            m_room.wait(lock, [this] { return m_isHalted || m_begun - m_delivered < mostJobsAhead; });
            if (m_isHalted || m_begun == m_batch.count)
                return;
            const std::uint64_t index = m_begun++;
            lock.unlock();
            auto delivery = stop() ? nullptr : m_job(index, stop);
            if (stop())
                return halt();
            lock.lock();
            m_waiting.emplace(index, std::move(delivery));
            deliverWhatIsDue();
        }
    }

    void deliverWhatIsDue()
    {
        for (; !m_waiting.empty() && m_waiting.begin()->first == m_delivered; ++m_delivered)
            m_waiting.extract(m_waiting.begin()).mapped()();
        m_room.notify_all();
        if (m_batch.progress)
            m_batch.progress(m_delivered + m_waiting.size());
    }

    void halt()
    {
        const std::lock_guard lock(m_mutex);
        m_isHalted = true;
        m_room.notify_all();
    }

    const Batch& m_batch;
    const BatchJob& m_job;
    std::mutex m_mutex;
    std::condition_variable m_room;
    std::atomic<bool> m_isHalted = false;
    std::uint64_t m_begun = 0;
    std::uint64_t m_delivered = 0;
    std::map<std::uint64_t, std::function<void()>> m_waiting;
};

} // namespace

bool runBatch(const Batch& batch, const BatchJob& job)
{
    BatchRunner runner(batch, job);
    graph::Threads threads(static_cast<unsigned>(std::min<std::uint64_t>(
        batch.threads == 0 ? std::thread::hardware_concurrency() : batch.threads, batch.count)));
    if (threads.count() == 1) {
        runner.serve();
    } else {
        threads.spawnAndWait([&](graph::Spawner& spawner) {
            for (unsigned thread = 0; thread < threads.count(); ++thread)
                spawner.spawn([&] { runner.serve(); });
        });
    }
    return runner.isComplete();
}

} // namespace sandtable::trials
