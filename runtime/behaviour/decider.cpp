#include "behaviour/decider.h"

#include "language/limit.h"

namespace sandtable::behaviour {

StrandId addPlan(const language::Program& program, Records& records, StrandId& list, StrandRole role,
                 std::uint32_t call, const Cell* arguments, Tick now)
{
    const language::RoutineCall& code = program.routineCalls[call];
    const StrandId id = records.strands.add();
    Strand& plan = records.strands[id];
    plan.state = StrandState::Ready;
    plan.role = role;
    plan.reportsFailure = role == StrandRole::Duty;
    plan.origin = call;
    plan.address = program.routine(code.routine).entry;
    plan.site = program.sites[plan.address];
    plan.ownedCells = static_cast<std::uint16_t>(code.arguments.cells);
    plan.environment.locals = records.memory.add(plan.ownedCells, arguments);
    plan.environment.depth = 1;
    plan.since = now;

    StrandId* end = &list;
    while (*end != StrandId::None)
        end = &records.strands[*end].next;
    return *end = id;
}

Decider::Decider(const Library& library, std::span<const PrimitiveFunction> primitives,
                 Surroundings& surroundings)
    : m_library(library), m_program(library.program()), m_primitives(primitives),
      m_surroundings(surroundings), m_scratch(2 * (std::size_t{m_program.temporaryCells} + 2)),
      m_temporaries(m_scratch.data())
{
}

inline void Decider::beginTurn(Mind& mind)
{
    m_mind = &mind;
    m_staysAwake = m_errorReported = m_hasRetired = mind.listens = false;
    m_armed.plan = StrandId::None;
    m_cleanupStatementsLeft = limits::cleanupStatements;
    m_stop = mind.stopping ? Stop::Error : Stop::No;
}

inline bool Decider::endTurn()
{
    if (stopped()) [[unlikely]]
        stopEverything();
    if (m_claimsChanged)
        arbitrate();
    if (!m_touched.empty())
        flushTasks();
    return m_staysAwake;
}

bool Decider::decide(Mind& mind)
{
    beginTurn(mind);
    if (mind.firstDuty != StrandId::None) [[unlikely]]
        retireDuties();
    if (mind.hasArmed) {
        testTriggersOfAll(mind.firstDuty);
        testTriggersOfAll(mind.firstRun);
    }
    if (mind.firstDuty != StrandId::None) [[unlikely]] {
        advanceAll(mind.firstDuty);
        retireDuties();
    }
    advanceAll(mind.firstRun);
    return endTurn();
}

bool Decider::stopWithError(Mind& mind, Site site, std::string message)
{
    beginTurn(mind);
    raise(site, std::move(message));
    return endTurn();
}

void Decider::restart(Mind& mind, StrandId plan)
{
    m_mind = &mind;
    m_errorReported = false;
    m_cleanupStatementsLeft = limits::cleanupStatements;
    m_stop = Stop::Restart;
    settleStop(plan);
    arbitrate();
    flushTasks();
}

const Cell* Decider::evaluate(language::RoutineId routine, const Cell* arguments)
{
    m_stop = Stop::No;
    m_errorReported = false;
    const Exit exit = execute(entry(routine), StrandId::None, nullptr, const_cast<Cell*>(arguments));
    return exit == Exit::Stopped ? nullptr : m_temporaries;
}

void Decider::testTriggersOfAll(StrandId first)
{
    for (StrandId id = first; id != StrandId::None && !stopped(); id = strand(id).next) {
        m_statementsLeft = limits::statementsPerTick;
        testTriggers(id);
        strand(id).statementsUsed = static_cast<std::uint16_t>(limits::statementsPerTick - m_statementsLeft);
        if (stopped())
            settleStop(id);
    }
}

inline void Decider::advanceAll(StrandId first)
{
    for (StrandId id = first; id != StrandId::None && !stopped();) {
        Strand& plan = strand(id);
        m_statementsLeft = limits::statementsPerTick - std::exchange(plan.statementsUsed, 0);
        // A plan that a trigger has just restarted waits for the next tick.
        if (plan.since <= m_now)
            advancePlan(id, plan);
        if (stopped()) [[unlikely]]
            settleStop(id);
        id = plan.next;
    }
}

/// Carries out an `abandon` or a `restart`. An error is left for stopEverything().
void Decider::settleStop(StrandId id)
{
    if (m_stop == Stop::Error)
        return;
    const bool restarts = std::exchange(m_stop, Stop::No) == Stop::Restart;
    clearPlan(id);
    if (!restarts)
        return;
    Strand& plan = strand(id);
    plan.state = StrandState::Ready;
    plan.address = entry(m_program.routineCalls[plan.origin].routine);
    plan.site = m_program.sites[plan.address];
    plan.since = m_now + 1;
    m_staysAwake = true;
}

/// Removes the orders and duties that are over, and tells a duty's graph how it ended.
void Decider::retireDuties()
{
    for (StrandId* link = &m_mind->firstDuty; *link != StrandId::None;) {
        const StrandId id = *link;
        Strand& duty = strand(id);
        const bool ended = duty.state == StrandState::Ended && duty.top == StrandId::None &&
                           (duty.role == StrandRole::Duty || duty.firstTrigger == TriggerId::None);
        if (!ended && !duty.cancelled) {
            link = &duty.next;
            continue;
        }
        if (duty.role == StrandRole::Duty && !duty.cancelled)
            m_surroundings.report({duty.sender, duty.holder, duty.ticket}, duty.failure);
        *link = duty.next;
        removePlan(id);
    }
}

void Decider::stopEverything()
{
    for (const StrandId first : {m_mind->firstDuty, m_mind->firstRun}) {
        for (StrandId id = first; id != StrandId::None; id = strand(id).next) {
            Strand& plan = strand(id);
            if (plan.role == StrandRole::Duty && plan.state != StrandState::Ended)
                plan.failure = {FailureKind::EntityStopped, m_program.routineCalls[plan.origin].site};
            clearPlan(id);
        }
    }
    retireDuties();
    m_mind->failed |= m_errorReported;
    m_mind->stopping = m_mind->listens = m_staysAwake = false;
}

} // namespace sandtable::behaviour
