#include "behaviour/decider.h"

namespace sandtable::behaviour {

using language::Opcode;

Task& Decider::issue(StrandId id, TaskKind kind, std::uint32_t detail, Site site)
{
    Strand& current = strand(id);
    current.task = m_records->tasks.add();
    current.state = kind == TaskKind::Primitive ? StrandState::Task : StrandState::Guard;
    current.site = site;
    Task& issued = task(current.task);
    issued.kind = kind;
    issued.detail = detail;
    issued.claims = kind == TaskKind::Primitive ? m_program.primitiveCalls[detail].claims : 0;
    issued.handler = current.environment.handler;
    issued.site = site;
    issued.strand = id;
    issued.since = m_now;
    m_mind->hasClaimed |= issued.claims != 0;
    touch(current.task);
    return issued;
}

/// Tries `await`, `receive`, `take` or asking for a lock. If it cannot pass, the strand waits there.
bool Decider::passGuard(StrandId id, const language::Instruction& instruction, Site site, Cell* into)
{
    Strand& current = strand(id);
    const auto name = static_cast<std::uint32_t>(instruction.n);
    const bool waits = current.task != TaskId::None;
    TaskKind kind = TaskKind::Lock;
    bool passes = waits && task(current.task).done;
    if (instruction.opcode == Opcode::Await || instruction.opcode == Opcode::Receive) {
        kind = instruction.opcode == Opcode::Await ? TaskKind::Signal : TaskKind::Message;
        passes = kind == TaskKind::Signal ? m_surroundings.takeSignal(name)
                                          : m_surroundings.takeMessage(name, into);
        m_mind->listens |= !passes;
    } else if (instruction.opcode == Opcode::Take) {
        kind = TaskKind::Item;
    }

    if (!passes) {
        if (!waits && kind == TaskKind::Lock)
            withdrawRequestsBelow(id, name);
        if (!waits)
            issue(id, kind, name, site);
        return false;
    }
    if (kind == TaskKind::Item) {
        std::memcpy(into, task(current.task).state, 2 * sizeof(Cell));
        // An item that was granted and not taken goes back to its store.
        task(current.task).done = false;
    } else if (kind == TaskKind::Lock) {
        push(current, FrameKind::Holding, site).detail =
            static_cast<std::uint32_t>(std::exchange(current.task, TaskId::None));
    }
    stopActivity(id);
    return true;
}

/// A block could never get a lock that is kept for the request it has suspended, so that one asks again
/// later.
void Decider::withdrawRequestsBelow(StrandId id, std::uint32_t lock)
{
    while ((id = m_records->below(id)) != StrandId::None) {
        const TaskId request = strand(id).task;
        if (request != TaskId::None && task(request).kind == TaskKind::Lock && task(request).detail == lock)
            stopActivity(id);
    }
}

void Decider::discard(TaskId id)
{
    Task& old = task(id);
    old.discarded = true;
    if (old.scheduled || old.touched)
        return touch(id);
    m_claimsChanged |= m_mind->hasClaimed;
    m_records->tasks.remove(id);
}

void Decider::touch(TaskId id)
{
    m_claimsChanged |= m_mind->hasClaimed;
    if (!std::exchange(task(id).touched, true))
        m_touched.push_back(id);
}

void Decider::unpause(TaskId id)
{
    if (std::exchange(task(id).paused, false))
        touch(id);
}

/// Tells the scheduler what has become of each task, now that the entity has made up its mind.
void Decider::flushTasks()
{
    for (const TaskId id : m_touched) {
        Task& changed = task(id);
        changed.touched = false;
        // A guard keeps its place in line while it is suspended.
        const bool wanted =
            !changed.discarded && (changed.isGuard() || !(changed.done || changed.paused || changed.denied));
        if (wanted && !changed.scheduled)
            m_surroundings.schedule(id);
        else if (!wanted && changed.scheduled)
            m_surroundings.unschedule(id);
        else if (changed.discarded)
            m_records->tasks.remove(id);
    }
    m_touched.clear();
}

/// Gives each resource to the task that ranks highest, and suspends the others that want it.
void Decider::arbitrate()
{
    const auto serve = [&](StrandId first, Resources ordered, Resources claimed) {
        for (StrandId id = first; id != StrandId::None; id = strand(id).next)
            arbitrate(id, ordered, false, claimed);
        return claimed;
    };
    // What an order wants is kept from the entity's own behaviours, unless a trigger's block takes it.
    const Resources ordered = serve(m_mind->firstDuty, 0, 0);
    if (const Resources takenByBlocks = serve(m_mind->firstRun, ordered, 0) & ordered)
        serve(m_mind->firstDuty, 0, takenByBlocks);
    m_claimsChanged = false;
}

void Decider::arbitrate(StrandId plan, Resources ordered, bool outerDenied, Resources& claimed)
{
    const Resources before = claimed;
    for (StrandId id = m_records->topOf(plan); id != StrandId::None; id = m_records->below(id)) {
        Strand& layer = strand(id);
        const Resources withheld = id == plan ? ordered : 0;
        const bool denied = outerDenied || (layer.environment.claims & (before | withheld)) != 0;
        layer.denied = claimed | withheld;
        if (layer.task != TaskId::None) {
            Task& wanting = task(layer.task);
            const bool lacks = denied || (wanting.claims & layer.denied) != 0;
            if (std::exchange(wanting.denied, lacks) != lacks) {
                touch(layer.task);
                m_staysAwake |= wanting.isGuard() && !lacks;
            }
            if (!lacks && !wanting.paused && !wanting.done)
                claimed |= wanting.claims;
        }
        for (const StrandId leaf : m_library.leaves(*m_records, layer)) {
            if (leaf != StrandId::None)
                arbitrate(leaf, withheld, denied, claimed);
        }
        if (!denied)
            claimed |= layer.environment.claims;
    }
}

/// What the behaviours that rank above this strand have claimed.
Resources Decider::deniedTo(const Strand& current)
{
    const bool ranksFirst = m_mind->firstDuty == StrandId::None && &current == &strand(m_mind->firstRun);
    if (ranksFirst || !m_mind->hasClaimed)
        return 0;
    if (m_claimsChanged)
        arbitrate();
    return current.denied;
}

} // namespace sandtable::behaviour
