#include "graph/tree_progress.h"

#include "graph/tree_ticker.h"

#include <bit>
#include <cstring>

namespace sandtable::graph {

TreeProgress progressOf(const BehaviourTree& tree, std::span<const std::byte> state, NodeId node)
{
    const auto counters = [&] {
        TreeTicker::Counters own{};
        const std::size_t record = sizeof(TreeTicker::Memory) + sizeof own;
        std::memcpy(&own, &tree.unpack(state)[toIndex(node) * record + sizeof(TreeTicker::Memory)],
                    sizeof own);
        return own;
    };
    switch (tree.kind(node)) {
    case TreeKind::Retry:
    case TreeKind::Repeat:
    case TreeKind::Recovery: return {counters().count, {}};
    case TreeKind::Sleep:
    case TreeKind::Timeout:
    case TreeKind::Delay:
    case TreeKind::RateController: {
        const auto deadline = std::bit_cast<double>(counters());
        return {0, std::isfinite(deadline) ? std::optional(deadline) : std::nullopt};
    }
    default: return {};
    }
}

} // namespace sandtable::graph
