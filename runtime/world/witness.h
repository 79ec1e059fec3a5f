#pragma once

#include "behaviour/decider.h"
#include "world/actor.h"

#include <utility>

namespace sandtable::world {

/// Sees the world as one entity does at this instant, and changes nothing, not even a random stream.
class Witness
{
public:
    Witness(const Rules& rules, World& world, Neighbours& neighbours);

    /// `deciding` is the entity's actor while it is in the middle of its Decide, and else null.
    void turnTo(EntityId entity, const Actor* deciding);

    /// The cells of the expression's value, until the next call. Null after a run-time error.
    const Cell* evaluate(language::RoutineId routine, const Cell* arguments = nullptr,
                         behaviour::Tracer* tracer = nullptr);
    /// That error.
    const std::string& problem() const { return m_effects.messages.back().text; }
    /// For the tracer of an evaluation: why the sense that has just answered saw nothing, if it is of sight.
    std::optional<Unseen> takeUnseen() { return std::exchange(m_actor.unseen, {}); }

    /// A copy, with what the entity has done so far to its body and the globals. It is only to look at.
    World world() const;

private:
    World& m_world;
    Effects m_effects;
    Actor m_actor;
    behaviour::Decider m_decider;
    EntityId m_entity = EntityId::None;
    const Actor* m_deciding = nullptr;
};

/// Hears of each instruction that is a Trap, before it runs, and of each failure that a plan learns of.
/// Jobs call it at once from their threads, each for its entities in order. It must change nothing.
class TrapListener
{
public:
    static constexpr std::uint32_t mostJobs = 16;

    virtual void trapped(std::uint32_t job, EntityId entity, language::Address address,
                         const Cell* arguments) = 0;
    virtual void failed(std::uint32_t job, EntityId entity, const behaviour::Failure& failure) = 0;
    /// Only with Program::reportsTreeNodes.
    virtual void treeNodeStarts(std::uint32_t /*job*/, Site) {}

protected:
    ~TrapListener() = default;
};

} // namespace sandtable::world
