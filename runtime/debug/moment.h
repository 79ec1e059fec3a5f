#pragma once

#include "behaviour/handles.h"

#include <compare>
#include <functional>

namespace sandtable::debug {

/// A point in a run: the end of a tick, or the instant before one entity's statement within it. A step is
/// a statement that is about to run, or a Shady connection that is about to be taken. Moments are in order
/// of time.
struct Moment {
    Tick tick = 0;
    /// None for the end of the tick.
    EntityId entity = EntityId::None;
    /// How many steps the entity has already taken in this tick.
    std::uint32_t step = 0;

    bool isInside() const { return entity != EntityId::None; }
    auto operator<=>(const Moment&) const = default;
};

/// Asked between ticks, on the thread that does the work. Once it gives true the work is given up. An empty
/// one never cancels.
using Cancel = std::function<bool()>;

inline bool isCancelled(const Cancel& cancel)
{
    return cancel && cancel();
}

} // namespace sandtable::debug
