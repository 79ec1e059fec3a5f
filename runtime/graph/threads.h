#pragma once

#include <functional>
#include <memory>

namespace sandtable::graph {

/// Hands out jobs during Threads::spawnAndWait(). The jobs may use it too.
class Spawner
{
public:
    virtual void spawn(std::function<void()> job) = 0;

protected:
    ~Spawner() = default;
};

/// The threads that an execution may use: the caller and count() - 1 helpers, however many cores there are.
/// No thread starts until a job is spawned. Each of several Threads keeps its own count. One thread at a
/// time may use it from outside; its jobs may use it again.
class Threads
{
public:
    /// The count is brought within 1 to maxCount.
    explicit Threads(unsigned count);
    ~Threads();

    static constexpr unsigned maxCount = 256;

    unsigned count() const { return m_count; }
    /// The number of the calling thread, below count(). Outside a job it is 0.
    unsigned currentIndex() const;

    /// Calls `body`, then works on the jobs that it spawned, and on no others, until all have ended.
    /// An exception from one of them is thrown again here.
    void spawnAndWait(const std::function<void(Spawner&)>& body);

private:
    class Pool;

    unsigned m_count;
    std::unique_ptr<Pool> m_pool;
};

} // namespace sandtable::graph
