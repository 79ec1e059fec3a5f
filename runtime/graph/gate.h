#pragma once

#include <mutex>
#include <shared_mutex>

namespace sandtable::graph {

/// The locks that keep serial and isolated nodes apart during one execution.
struct Gate {
    std::mutex* serial;
    std::shared_mutex* isolation; ///< Null if no node is isolated, so that the others need not lock it.
};

} // namespace sandtable::graph
