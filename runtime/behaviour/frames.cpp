#include "behaviour/decider.h"

#include "language/limit.h"

#include <fmt/core.h>

namespace sandtable::behaviour {

Frame& Decider::push(Strand& current, FrameKind kind, Site site)
{
    const FrameId id = m_records->frames.add();
    Frame& pushed = frame(id);
    pushed.kind = kind;
    pushed.parent = std::exchange(current.frame, id);
    pushed.site = site;
    pushed.outer = current.environment;
    return pushed;
}

/// Leaves the innermost call or block, however it has ended.
void Decider::pop(StrandId id)
{
    Strand& current = strand(id);
    const FrameId top = current.frame;
    const Frame& left = frame(top);
    if (left.hasTriggers)
        endTriggers(planOf(id), top);
    switch (left.kind) {
    case FrameKind::Call:
        m_records->memory.remove(current.environment.locals,
                                 m_program.routineCalls[left.detail].arguments.cells);
        break;
    case FrameKind::Until: --current.untilCount; break;
    case FrameKind::Finally: runCleanup(id, left); break;
    case FrameKind::Using: m_claimsChanged = true; break;
    case FrameKind::Holding: discard(TaskId{left.detail}); break;
    default: break;
    }
    current.environment = left.outer;
    current.frame = left.parent;
    m_records->frames.remove(top);
}

/// Stops what the strand is doing, and leaves every frame inside `keep`.
void Decider::unwind(StrandId id, FrameId keep)
{
    // The blocks of triggers that end here are higher on the stack, so they go first.
    for (FrameId open = strand(id).frame; open != keep; open = frame(open).parent) {
        if (frame(open).hasTriggers)
            dropBlocks(planOf(id), open);
    }
    stopActivity(id);
    while (strand(id).frame != keep)
        pop(id);
}

/// Stops the strand's task or leaves, and makes it ready.
void Decider::stopActivity(StrandId id)
{
    Strand& current = strand(id);
    if (current.state == StrandState::Tree)
        haltTree(id);
    if (current.task != TaskId::None)
        discard(std::exchange(current.task, TaskId::None));
    if (current.state == StrandState::Remote)
        m_surroundings.recall({EntityId{current.activity}, id, current.ticket});
    for (StrandId& leaf : m_library.leaves(*m_records, current)) {
        if (leaf != StrandId::None)
            removePlan(std::exchange(leaf, StrandId::None));
    }
    if (current.state == StrandState::Tree || current.state == StrandState::Graph)
        m_records->memory.remove(std::exchange(current.memory, MemoryId::None),
                                 m_library.layout(current).words());
    current.state = StrandState::Ready;
    current.leavesArm = false;
}

/// Stops the task, and clears the stack and the triggers.
void Decider::clearPlan(StrandId id)
{
    Strand& plan = strand(id);
    while (plan.top != StrandId::None)
        removeBlock(plan.top);
    unwind(id, FrameId::None);
    endTriggers(id, std::nullopt);
    sweepTriggers(plan);
    plan.state = StrandState::Ended;
}

void Decider::runCleanup(StrandId holder, const Frame& finally)
{
    const StrandId id = m_records->strands.add();
    Strand& cleanup = strand(id);
    cleanup.state = StrandState::Ready;
    cleanup.role = StrandRole::Leaf;
    cleanup.holder = holder;
    cleanup.environment = finally.outer;

    const Stop outerStop = std::exchange(m_stop, Stop::No);
    Cell* const outerTemporaries = std::exchange(m_temporaries, m_scratch.data() + m_scratch.size() / 2);
    if (m_cleanupDepth++ == 0)
        std::swap(m_statementsLeft, m_cleanupStatementsLeft);
    if (m_cleanupDepth > limits::stackFrames)
        raise(finally.site,
              fmt::format("cleanups run inside cleanups past the limit of {} frames", limits::stackFrames));
    else
        execute(entry(language::RoutineId{finally.detail}), id, &cleanup, locals(cleanup.environment));
    unwind(id, FrameId::None);
    if (--m_cleanupDepth == 0)
        std::swap(m_statementsLeft, m_cleanupStatementsLeft);
    m_temporaries = outerTemporaries;
    m_stop = std::max(m_stop, outerStop);
    m_records->strands.remove(id);
}

} // namespace sandtable::behaviour
