#pragma once

#include "tests/support/play.h"

namespace sandtable::test {

/// Whether the run comes to the same hash when it is saved after each tick, and goes on from those bytes
/// under rules of its own, which have searched for nothing and hold no heights.
inline bool survivesRestoring(const QString& text, Tick last, Tick stride = 1)
{
    const auto scenario = compileText(text);
    const auto rules = rulesOf(scenario);
    const std::uint64_t straight = play(rules, last).hash;
    world::Simulation live(rules, scenario->settings.seed);
    for (Tick tick = 0; tick < last; tick += stride) {
        playOn(live, tick);
        const auto fresh = rulesOf(scenario);
        world::Simulation restored(fresh, load(*fresh, save(*rules, live.world())).value(), 2);
        if (playOn(restored, last).hash != straight)
            return false;
    }
    return true;
}

} // namespace sandtable::test
