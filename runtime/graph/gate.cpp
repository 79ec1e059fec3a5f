#include "graph/gate.h"

#include "graph/walk.h"

namespace sandtable::graph {

// Why nesting cannot deadlock: the serial lock is always taken before the isolation lock; a holder gives its
// nodes fresh locks in place of those that it holds; only functions share the isolation lock; and a thread
// that waits for a nested graph takes no work from outside it.
Status runThroughGate(const Frame& frame, const Task& task, Status (*work)(const Frame&, void*),
                      void* closure)
{
    const auto fresh = task.nested ? std::make_unique<GateLocks>() : nullptr;
    Gate inner = *frame.gate;
    std::unique_lock<std::mutex> serial;
    std::unique_lock<std::shared_mutex> alone;
    std::shared_lock<std::shared_mutex> together;

    if (task.scheduling == Scheduling::Serial) {
        serial = std::unique_lock(*frame.gate->serial);
        if (fresh)
            inner.serial = &fresh->serial;
    }
    if (task.scheduling == Scheduling::Isolated) {
        alone = std::unique_lock(*frame.gate->isolation);
        if (fresh)
            inner = {&fresh->serial, &fresh->isolation};
    } else if (task.definition && frame.gate->isolation) {
        together = std::shared_lock(*frame.gate->isolation);
    }
    return work({frame.context, frame.graph, frame.state, frame.firstSlot, &inner}, closure);
}

} // namespace sandtable::graph
