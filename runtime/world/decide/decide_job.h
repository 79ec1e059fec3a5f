#pragma once

#include "world/decide/march.h"
#include "world/witness.h"

namespace sandtable::world {

/// One job of Decide, with all that it works with. It has its share of the blocks to itself.
class DecideJob final : private behaviour::Tripwire
{
public:
    DecideJob(const Rules& rules, World& world, Neighbours& neighbours, Effects& effects,
              Enrolments& enrolments);

    /// Gives each entity that is awake in these blocks its turn. `blocksInAll` counts those of all jobs.
    void decide(std::uint32_t job, std::span<const std::uint32_t> blocks, std::size_t blocksInAll,
                const Watchers& watchers);

    alignas(64) Actor actor;
    behaviour::Decider decider;
    std::optional<Witness> witness;

private:
    void takeTurns(std::uint32_t index, bool prefetches);
    void trapped(language::Address address, const Cell* arguments) override;
    void failed(const behaviour::Failure& failure) override;
    void treeNodeStarts(Site site) override;

    World& m_world;
    March m_march;
    const Watchers* m_watchers = nullptr;
    std::uint32_t m_job = 0;
};

} // namespace sandtable::world
