#pragma once

#include "behaviour/lockstep/roster.h"
#include "world/actor.h"
#include "world/simulation.h"

namespace sandtable::world {

/// The entities of one block that take their turns in lockstep. It is derived from the world, and is dropped
/// when that is replaced.
struct Enrolment {
    behaviour::Roster roster;
    Block::Members listed;
    /// The roster points into these, which move when the block grows.
    const Cell* variables = nullptr;
};

/// For each block, or null.
using Enrolments = std::vector<std::unique_ptr<Enrolment>>;

/// Gives their turn to many entities at once, where it is uneventful. Most turns are. The result is just what
/// a Decider would come to, so whether it is used changes no outcome. Each job of Decide has its own.
class March final : private behaviour::LaneHost
{
public:
    static constexpr std::size_t mostBlocks = behaviour::Lanes::most / Block::capacity;

    March(const Rules& rules, World& world, Actor& actor, Enrolments& enrolments);

    /// Leaves in Block::undisturbed those that have had their turn.
    void run(std::span<const std::uint32_t> blocks, const Watchers& watchers);
    /// The run-time error that the entity has met in the last run, and that its Decider must raise.
    behaviour::LeafFault* faultOf(EntityId entity);

private:
    using Musters = std::vector<behaviour::Muster> behaviour::Roster::*;

    std::size_t countWorthMarching(std::span<const std::uint32_t> blocks, const Watchers& watchers);
    void enrol(std::uint32_t index, const Watchers& watchers);
    void evaluate(std::span<const std::uint32_t> blocks, Musters which);
    void dropDisturbed(std::uint32_t index);

    behaviour::PrimitiveFunction reading(std::uint32_t primitive) const override;
    behaviour::Surroundings& surroundingsOf(EntityId entity) override;

    const Rules& m_rules;
    World& m_world;
    Actor& m_actor;
    Enrolments& m_enrolments;
    std::optional<behaviour::Lanes> m_lanes;
    std::vector<behaviour::Muster*> m_musters;
    /// Where it has not paid, it is left out for a while.
    std::uint32_t m_runsToSkip = 0;
    std::uint32_t m_vainRuns = 0;
};

} // namespace sandtable::world
