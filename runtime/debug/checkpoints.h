#pragma once

#include "debug/recording.h"
#include "world/simulation.h"

namespace sandtable::debug {

/// Adds what was said to a digest of all that was said before, which starts as 0.
std::uint64_t digestOfSaid(std::uint64_t before, const std::vector<world::Message>& messages);

/// Unlike world::hashOf(), this covers only what a scenario's author can see, so that it outlasts changes to
/// the runtime. Changing it makes every recording diverge.
Checkpoint checkpointOf(const world::Rules& rules, const world::World& world, std::uint64_t saidDigest);

/// Makes the recording of a run that has no history and no inputs, as it goes. With a host, its link must
/// keep a journal.
class Checkpointer
{
public:
    /// After the start, and after each tick.
    void note(const world::Simulation& simulation);
    Recording finish(const world::Simulation& simulation);

private:
    std::vector<Checkpoint> m_checkpoints;
    std::uint64_t m_saidDigest = 0;
    Tick m_spacing = 1;
};

class Replay;

/// Takes the replay through the recording's checkpoints. It stops at the first that does not agree, or when
/// it is cancelled.
std::optional<Divergence> verify(Replay& replay, const Recording& recording, const Cancel& cancel = {});

/// The history of the recording before anything has run.
History historyBefore(const Recording& recording);

} // namespace sandtable::debug
