#include "world/witness.h"

#include "world/primitives.h"

namespace sandtable::world {

Witness::Witness(const Rules& rules, World& world, Neighbours& neighbours)
    : m_world(world), m_actor(rules, world, neighbours, m_effects),
      m_decider(rules.library, rules.primitives.functions(), m_actor)
{
}

void Witness::turnTo(EntityId entity, const Actor* deciding)
{
    m_entity = entity;
    m_deciding = deciding;
}

const Cell* Witness::evaluate(language::RoutineId routine, const Cell* arguments, behaviour::Tracer* tracer)
{
    m_effects.messages.clear();
    m_effects.pageRequests.clear();
    m_actor.unseen.reset();
    m_decider.setTracer(tracer);
    m_actor.stance = tracer ? Stance::Explains : m_deciding ? Stance::WatchesInside : Stance::Watches;
    if (m_entity == EntityId::None) {
        m_actor.beginWithoutEntity();
        m_actor.imitate(nullptr);
        return m_decider.evaluate(routine, arguments);
    }
    Block& block = m_world.block(m_entity);
    m_actor.begin(m_entity, block, rowOf(m_entity));
    m_actor.imitate(m_deciding);
    const std::uint64_t randomState = block.randomStates[rowOf(m_entity)];
    const Cell* value = m_decider.evaluate(routine, arguments);
    block.randomStates[rowOf(m_entity)] = randomState;
    return value;
}

World Witness::world() const
{
    World seen = m_world;
    seen.pager.attach();
    if (m_deciding)
        m_deciding->showChanges(seen);
    return seen;
}

void Actor::imitate(const Actor* deciding)
{
    m_ownGlobals = deciding ? deciding->m_ownGlobals : m_world.globals;
    m_changedBody = deciding ? deciding->m_changedBody : std::nullopt;
    // So that (random) gives the same when asked again, also without an entity.
    if (!m_block)
        m_worldRandomState = randomStateFor(m_world.seed, "", 0);
    becomeSelf();
}

void Actor::showChanges(World& copy) const
{
    copy.globals = m_ownGlobals;
    if (m_changedBody)
        copy.block(m_self).bodies[rowOf(m_self)] = *m_changedBody;
}

} // namespace sandtable::world
