#pragma once

#include <mutex>
#include <shared_mutex>

namespace sandtable::graph {

/// Keep these on the heap. Their destructors are trivial, so ThreadSanitizer takes two that had the same
/// stack address for one lock, and reports an inverted order.
struct GateLocks {
    std::mutex serial;
    std::shared_mutex isolation;
};

/// The locks that keep serial and isolated nodes apart during one execution.
struct Gate {
    std::mutex* serial;
    std::shared_mutex* isolation; ///< Null if no node is isolated, so that the others need not lock it.
};

} // namespace sandtable::graph
