#include "trials/judge.h"

#include "debug/terms.h"
#include "world/witness.h"

namespace sandtable::trials {

using language::ClaimKind;

Judge::Judge(world::Simulation& simulation, const language::ExpectationCode& code)
    : m_simulation(simulation), m_world(simulation.world()), m_code(code),
      m_ticksAllowed(simulation.rules().ticksFor(code.within.value_or(0)))
{
    if (code.group) {
        admitNewcomers();
    } else {
        m_subjects.emplace_back();
        m_judged = 1;
    }
}

void Judge::admitNewcomers()
{
    for (; m_entitiesSeen < m_world.entitiesCreated; ++m_entitiesSeen) {
        if (matches(EntityId{m_entitiesSeen})) {
            m_subjects.push_back({EntityId{m_entitiesSeen}, m_world.tick});
            ++m_judged;
        }
    }
}

bool Judge::matches(EntityId entity) const
{
    const world::Identity& identity = m_world.identity(entity);
    const std::vector<std::uint32_t>& groups = m_simulation.rules().program.species[identity.species].groups;
    return m_code.number ? groups[0] == m_code.group && std::max(identity.number, 1U) == m_code.number
                         : std::ranges::find(groups, m_code.group) != groups.end();
}

void Judge::look()
{
    if (m_failure)
        return;
    if (m_code.group)
        admitNewcomers();
    std::erase_if(m_subjects, [this](Subject subject) { return m_failure || settles(subject); });
}

bool Judge::settles(Subject subject)
{
    // On the tick that destroys an entity its body and variables are still there, for one last look.
    const bool isGone = subject.entity != EntityId::None && !m_world.isAlive(subject.entity);
    if (m_code.claim == ClaimKind::Eventually) {
        if (holds(subject.entity))
            return true;
        if (isGone)
            fail(TestCause::Destroyed, subject.entity);
        else if (m_code.within && m_world.tick >= deadlineOf(subject))
            fail(TestCause::TooLate, subject.entity);
    } else if (m_code.claim != ClaimKind::AtEnd || isGone) {
        if (holds(subject.entity) == (m_code.claim == ClaimKind::Never))
            fail(TestCause::Broken, subject.entity);
    }
    return isGone;
}

bool Judge::conclude(bool isOutOfTime)
{
    if (!isOutOfTime && m_code.readsClock && m_code.claim != ClaimKind::AtEnd && isOpen())
        return true;
    for (const Subject subject : std::exchange(m_subjects, {})) {
        if (m_failure)
            break;
        if (m_code.claim == ClaimKind::AtEnd && !holds(subject.entity))
            fail(TestCause::Broken, subject.entity);
        if (m_code.claim != ClaimKind::Eventually)
            continue;
        // Else the last of a stream of newcomers would fail every run.
        if (isOutOfTime && m_code.within && subject.created > 0)
            --m_judged;
        else
            fail(TestCause::RunEnded, subject.entity);
    }
    if (m_judged == 0)
        fail(TestCause::NoEntity, EntityId::None);
    return false;
}

bool Judge::holds(EntityId entity)
{
    const language::Cell* value = m_simulation.witness(entity).evaluate(m_code.condition);
    if (!value)
        fail(TestCause::Error, entity);
    return value && *value != 0;
}

void Judge::fail(TestCause cause, EntityId entity)
{
    if (m_failure)
        return;
    const world::Rules& rules = m_simulation.rules();
    m_failure = {cause, m_world.seed, m_world.tick,
                 entity == EntityId::None ? "" : rules.nameOf(m_world, entity),
                 rules.scenario->sources.span(m_code.claimSite)};
    if (cause != TestCause::NoEntity)
        m_failure->values =
            debug::evaluateProbe(m_simulation, entity, rules.program.probes[m_code.probe], nullptr);
}

} // namespace sandtable::trials
