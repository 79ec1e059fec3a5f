#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace sandtable::scheduler {

using Duration = std::chrono::nanoseconds;

/// A moment for timers, from 0 up, in a unit that their owner chooses.
using Tick = std::int64_t;

/// A clock that moves only when told: a step advances it by its own cost. Plain data, for one thread.
struct SimulatedClock {
    static constexpr bool isFreeToRead = true;

    Duration time{0};

    Duration now() const { return time; }
    void advance(Duration cost) { time += cost; }
};

/// The machine's steady clock. Any thread.
struct RealClock {
    static constexpr bool isFreeToRead = false;

    static Duration now() { return std::chrono::steady_clock::now().time_since_epoch(); }
};

/// The clock's time after a delay, in nanoseconds. A delay too long to count never ends.
template <class Clock>
Tick tickAfter(const Clock& clock, Duration delay)
{
    const Duration now = clock.now();
    return (now + std::min(delay, Duration::max() - now)).count();
}

} // namespace sandtable::scheduler
