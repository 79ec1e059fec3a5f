#include "behaviour/decider.h"

#include "language/limit.h"

#include <fmt/core.h>

namespace sandtable::behaviour {

void Decider::advancePlan(StrandId id, Strand& plan)
{
    if (plan.untilCount > 0 || plan.top != StrandId::None) [[unlikely]] {
        testUntils(id);
        while (plan.top != StrandId::None && !stopped()) {
            const StrandId block = plan.top;
            resume(block, strand(block));
            settleBlock(block);
            if (plan.top == block)
                break;
        }
    }
    if (plan.top == StrandId::None && !stopped())
        resume(id, plan);
    if (plan.firstTrigger != TriggerId::None) {
        if (m_hasRetired)
            sweepTriggers(plan);
        m_staysAwake |= plan.firstTrigger != TriggerId::None;
    }
}

/// Runs the strand until it has to wait, or ends.
void Decider::resume(StrandId id, Strand& current)
{
    while (!stopped()) {
        switch (current.state) {
        case StrandState::Task:
            if (!collectTask(id, current))
                return;
            continue;
        case StrandState::Guard:
            unpause(current.task);
            if (task(current.task).denied)
                return;
            [[fallthrough]];
        case StrandState::Ready:
            execute(current.address, id, &current, locals(current.environment));
            if (current.state < StrandState::Shady || current.state > StrandState::Graph)
                return;
            continue;
        case StrandState::Shady:
            if (!advanceShady(id, current))
                return;
            continue;
        case StrandState::Tree:
        case StrandState::Graph:
            if (!(current.state == StrandState::Tree ? advanceTree(id) : advanceGraph(id)))
                return;
            continue;
        default: return;
        }
    }
}

/// Whether the strand's task has ended, so that it goes on.
bool Decider::collectTask(StrandId id, Strand& current)
{
    const Task& running = task(current.task);
    if (!running.done) {
        if (running.paused)
            unpause(current.task);
        return false;
    }
    const Failure failure = running.failure;
    discard(std::exchange(current.task, TaskId::None));
    current.state = StrandState::Ready;
    if (failure)
        fail(id, failure);
    return true;
}

/// From the bottom of the stack up, and from the outside in. A leaf tests its own, unless a block covers it.
void Decider::testUntils(StrandId plan, bool covered)
{
    for (StrandId id = plan; id != StrandId::None && !stopped();) {
        Strand& layer = strand(id);
        const std::size_t base = m_untils.size();
        for (FrameId open = layer.frame; m_untils.size() - base < layer.untilCount;
             open = frame(open).parent) {
            if (frame(open).kind == FrameKind::Until)
                m_untils.push_back(open);
        }
        for (; m_untils.size() > base; m_untils.pop_back()) {
            const Frame until = frame(m_untils.back());
            m_staysAwake = true;
            if (!stopped() && holds(language::RoutineId{until.detail}, until.outer)) {
                unwind(id, until.parent);
                layer.address = until.resume;
                layer.site = until.site;
                m_untils.resize(base + 1);
            }
        }
        if (covered || id != m_records->topOf(plan)) {
            for (const StrandId leaf : m_library.leaves(*m_records, layer)) {
                if (leaf != StrandId::None)
                    testUntils(leaf, true);
            }
        }
        StrandId above = StrandId::None;
        for (StrandId block = m_records->topOf(plan); block != id; block = m_records->below(block))
            above = block;
        id = above;
    }
}

void Decider::fail(StrandId id, Failure failure)
{
    if (m_tripwire)
        m_tripwire->failed(failure);
    Strand& current = strand(id);
    for (FrameId open = current.frame; open != FrameId::None; open = frame(open).parent) {
        if (const Frame attempt = frame(open); attempt.kind == FrameKind::Try) {
            unwind(id, attempt.parent);
            current.address = attempt.resume;
            return;
        }
    }
    if (!current.reportsFailure)
        return m_surroundings.warn(failure);
    unwind(id, FrameId::None);
    current.state = StrandState::Ended;
    current.failure = failure;
}

/// Whether anyone deals with a failure here, so that it needs no warning.
bool Decider::catches(const Strand& current)
{
    for (FrameId open = current.frame; open != FrameId::None; open = frame(open).parent) {
        if (frame(open).kind == FrameKind::Try)
            return true;
    }
    return current.reportsFailure;
}

/// The leaf starts with its holder's arguments, which it does not own. None if the stack is full.
StrandId Decider::addLeaf(StrandId holder, language::RoutineId routine, std::uint32_t origin)
{
    const Environment& outer = strand(holder).environment;
    if (exceedsDepth(outer, m_program.sites[entry(routine)]))
        return StrandId::None;
    const StrandId id = m_records->strands.add();
    Strand& leaf = strand(id);
    leaf.state = StrandState::Ready;
    leaf.role = StrandRole::Leaf;
    leaf.reportsFailure = true;
    leaf.holder = holder;
    leaf.origin = origin;
    leaf.address = entry(routine);
    leaf.site = m_program.sites[leaf.address];
    leaf.environment.locals = outer.locals;
    leaf.environment.handler = outer.handler;
    leaf.environment.depth = static_cast<std::uint16_t>(outer.depth + 1);
    leaf.since = m_now;
    return id;
}

void Decider::removePlan(StrandId id)
{
    clearPlan(id);
    m_records->memory.remove(strand(id).environment.locals, strand(id).ownedCells);
    m_records->strands.remove(id);
}

bool Decider::exceedsDepth(const Environment& environment, Site site)
{
    if (environment.depth < limits::stackFrames)
        return false;
    raise(site, fmt::format("the execution stack is past its limit of {} frames; expected a loop in place of "
                            "a plan that calls itself",
                            limits::stackFrames));
    return true;
}

} // namespace sandtable::behaviour
