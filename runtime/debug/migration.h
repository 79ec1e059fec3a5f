#pragma once

#include "debug/program_map.h"
#include "world/simulation.h"

namespace sandtable::debug {

/// Carries a world over to an edited program, between ticks. A run, order or step goes on where it stands
/// if all that is on its stack, and all its triggers, are in definitions that have not changed. Else it
/// starts again. The new program must keep the old one's numbers for labels and texts.
class Migration
{
public:
    Migration(const world::Rules& from, const world::Rules& to);

    /// Why the edit cannot be applied to this world, if it cannot.
    std::optional<std::string> obstacle(const world::World& world) const;
    /// Stops what cannot go on, under the old program, so that its cleanups run; `messages` gains what they
    /// say. Gives the world in the terms of the new one.
    world::World carryOver(world::Simulation& old, std::vector<world::Message>& messages);
    /// Under the new program: gives new variables their first values, and starts the runs that are new.
    void finish(world::Simulation& simulation) const;

private:
    /// Each changes the records as far as it gets, and says whether it got through.
    bool carryPlan(behaviour::Records& records, behaviour::StrandId plan);
    bool carryStrand(behaviour::Records& records, behaviour::StrandId id);
    bool carryTask(behaviour::Task& task);
    void carry(behaviour::Environment& environment) const;
    void carry(behaviour::Failure& failure);
    /// For a plan that has been stopped.
    bool startAnew(behaviour::Records& records, behaviour::Strand& plan);
    void carryVariables(world::World& world) const;
    void carrySites(world::World& world);
    bool hasNewRuns(std::uint32_t species) const;

    const world::Rules& m_from;
    const world::Rules& m_to;
    ProgramMap m_map;
};

} // namespace sandtable::debug
