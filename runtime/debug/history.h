#pragma once

#include "debug/input.h"
#include "debug/moment.h"

namespace sandtable::world {
class Journal;
}

namespace sandtable::debug {

struct Keyframe;
class Version;

/// All that it takes to come to any moment of a run again: its text, seed and inputs, and copies of the
/// world along the way. Immutable. The queries in why.h, watch.h, timeline.h, compare.h and recording.h
/// take one and run on copies, so they may run on any thread, several at once, while the run goes on. Each
/// gives nothing if it was cancelled.
struct History {
    std::uint64_t seed = 0;
    std::uint32_t threads = 1;
    /// The last tick that has been run. The recorded range starts at 0.
    Tick end = 0;
    /// Changes whenever ticks that were recorded are replaced. While it is the same, answers stay true.
    std::uint64_t branch = 0;
    /// In order of time.
    std::vector<Input> inputs;
    /// Inputs of an old run or a recording that are still to be tried, each when its tick has been run.
    std::vector<Input> planned;
    /// The program before any input, and then after each.
    std::vector<std::shared_ptr<const Version>> versions;
    /// In order of time. The first is the start.
    std::vector<std::shared_ptr<const Keyframe>> keyframes;
    std::size_t bytes = 0;
    std::size_t byteLimit = 0;
    /// What the host has answered, if the scenario was compiled with one. It may go on past `end`.
    std::shared_ptr<const world::Journal> answers;

    /// The text that the spans of something that happened on this tick point into. Statements that were
    /// typed are further files of it, for which SourceSet::isSnippet() holds.
    std::shared_ptr<const language::Scenario> scenarioAt(Tick tick) const;
    /// The text after the last input.
    std::shared_ptr<const language::Scenario> newestScenario() const;
};

} // namespace sandtable::debug
