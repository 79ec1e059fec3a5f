#pragma once

#include "debug/moment.h"

#include <memory>

namespace sandtable::trials {

/// Jobs that do not depend on each other, numbered from 0.
struct Batch {
    std::uint64_t count = 0;
    /// 0 means one for each core.
    std::uint32_t threads = 0;
    /// Any of the threads may ask it, at the same time.
    debug::Cancel cancel;
    /// Hears how many jobs have ended, after each. It is called as `deliver` is.
    std::function<void(std::uint64_t ended)> progress;
};

/// Does a job, and gives what must then be done in order.
using BatchJob = std::function<std::function<void()>(std::uint64_t index, const debug::Cancel& stop)>;

/// The untyped form of runInOrder().
bool runBatch(const Batch& batch, const BatchJob& job);

/// Calls `work(index, stop)` for each job on several threads, the caller's among them, and
/// `deliver(index, result)` in order of index: on any of those threads, but one call at a time. A long job
/// should ask `stop` often, and may then return anything, since its result is dropped. False if the batch
/// was cancelled; what was delivered has no gaps. An exception stops the batch, and is thrown again here.
template <class Work, class Deliver>
bool runInOrder(const Batch& batch, Work work, Deliver deliver)
{
    return runBatch(batch, [&](std::uint64_t index, const debug::Cancel& stop) -> std::function<void()> {
        return [&deliver, index, result = std::make_shared<decltype(work(index, stop))>(work(index, stop))] {
            deliver(index, std::move(*result));
        };
    });
}

} // namespace sandtable::trials
