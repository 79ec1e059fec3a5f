#include "behaviour/decider.h"

#include "language/limit.h"

#include <fmt/core.h>

namespace sandtable::behaviour {

void Decider::arm(StrandId id, std::uint32_t code)
{
    const Environment& here = strand(id).environment;
    const std::uint32_t cells = m_program.triggers[code].argumentCells;
    const Cell* arguments = locals(here);
    // Triggers are mostly armed in written order, and a later one cannot be pending yet.
    if (m_armed.plan != planOf(id) || code <= m_armed.highestCode)
        m_armed = {planOf(id), &strand(planOf(id)).firstTrigger, 0};
    for (; *m_armed.end != TriggerId::None; m_armed.end = &trigger(*m_armed.end).next) {
        const Trigger& pending = trigger(*m_armed.end);
        m_armed.highestCode = std::max(m_armed.highestCode, pending.code);
        if (pending.code == code && !pending.removed &&
            std::equal(arguments, arguments + cells, locals(pending.environment)))
            return;
    }
    if (m_mind->pendingTriggers == limits::pendingTriggers) {
        raise(m_program.triggers[code].site,
              fmt::format("this is past the limit of {} pending triggers", limits::pendingTriggers));
        return;
    }

    Trigger& armed = trigger(*m_armed.end = m_records->triggers.add());
    armed.code = code;
    armed.armedOn = m_now;
    armed.environment = here;
    armed.environment.locals = m_records->memory.add(cells, arguments);
    // The block runs when it will, outside any `using` or `on` that it was armed in.
    armed.environment.claims = 0;
    armed.environment.handler = 0;
    if (here.scope != FrameId::None)
        frame(here.scope).hasTriggers = true;
    ++m_mind->pendingTriggers;
    m_mind->hasArmed = true;
}

void Decider::disarm(StrandId id, DefinitionId plan)
{
    for (; id != StrandId::None;
         id = strand(id).role == StrandRole::Leaf ? strand(id).holder : StrandId::None) {
        id = planOf(id);
        for (TriggerId next = strand(id).firstTrigger; next != TriggerId::None; next = trigger(next).next) {
            if (const Environment& armed = trigger(next).environment;
                armed.outerArm == plan || armed.innerArm == plan)
                retire(trigger(next));
        }
    }
}

void Decider::testTriggers(StrandId plan)
{
    ++m_testDepth;
    for (TriggerId id = strand(plan).firstTrigger; id != TriggerId::None && !stopped();) {
        Trigger& pending = trigger(id);
        if (!pending.removed) {
            const TriggerVerdict verdict = test(pending, plan);
            if (m_tracer) [[unlikely]]
                m_tracer->trigger(pending, verdict);
            if (verdict >= TriggerVerdict::Fires)
                fire(plan, id);
        } else {
            m_hasRetired = true;
        }
        id = pending.next;
    }
    --m_testDepth;

    // A leaf is a small plan. While a block from outside covers it, it is interrupted as a whole.
    Strand& top = strand(m_records->topOf(plan));
    if (top.leavesArm) {
        for (const StrandId leaf : m_library.leaves(*m_records, top)) {
            if (leaf != StrandId::None)
                testTriggers(leaf);
        }
    }
}

inline TriggerVerdict Decider::test(Trigger& pending, StrandId plan)
{
    const language::TriggerCode& code = m_program.triggers[pending.code];
    if (pending.forced) [[unlikely]] {
        pending.forced = false;
        return TriggerVerdict::Forced;
    }
    if (pending.armedOn == m_now)
        return TriggerVerdict::JustArmed;
    if ((strand(plan).top != StrandId::None || strand(plan).leavesArm) && isOutranked(plan, code.priority))
        return TriggerVerdict::Outranked;
    const bool wasTrue = std::exchange(pending.wasTrue, holds(code.condition, pending.environment));
    if (!pending.wasTrue)
        return TriggerVerdict::False;
    if (pending.blockRuns)
        return TriggerVerdict::BlockRuns;
    return wasTrue ? TriggerVerdict::StillTrue : TriggerVerdict::Fires;
}

/// Whether a block of higher priority is on the plan's stack, or on that of one of its leaves.
bool Decider::isOutranked(StrandId plan, double priority)
{
    for (StrandId id = m_records->topOf(plan); id != StrandId::None; id = m_records->below(id)) {
        Strand& layer = strand(id);
        const auto outranks = [&](StrandId leaf) {
            return leaf != StrandId::None && isOutranked(leaf, priority);
        };
        if ((id != plan && m_program.triggers[layer.origin].priority > priority) ||
            (layer.leavesArm && std::ranges::any_of(m_library.leaves(*m_records, layer), outranks)))
            return true;
    }
    return false;
}

void Decider::fire(StrandId plan, TriggerId id)
{
    Trigger& fired = trigger(id);
    const language::TriggerCode& code = m_program.triggers[fired.code];
    const StrandId below = m_records->topOf(plan);
    if (exceedsDepth(strand(below).environment, code.site))
        return;
    fired.firedOn = m_now;
    fired.blockRuns = code.repeats;
    if (!code.repeats)
        retire(fired);

    const StrandId blockId = strand(plan).top = m_records->strands.add();
    Strand& block = strand(blockId);
    block.state = StrandState::Ready;
    block.role = StrandRole::Block;
    block.next = below;
    block.holder = plan;
    block.trigger = code.repeats ? id : TriggerId::None;
    block.scope = fired.environment.scope;
    block.origin = fired.code;
    block.address = entry(code.block);
    block.site = code.site;
    block.ownedCells = static_cast<std::uint16_t>(code.argumentCells);
    block.environment = fired.environment;
    block.environment.locals = m_records->memory.add(code.argumentCells, locals(fired.environment));
    block.environment.depth = static_cast<std::uint16_t>(strand(below).environment.depth + 1);
    block.since = m_now;
    resume(blockId, block);
    settleBlock(blockId);
}

/// After a block has run: it leaves the stack if it has ended, and its first task stops those below it.
void Decider::settleBlock(StrandId block)
{
    const StrandState state = strand(block).state;
    if (state == StrandState::Ended)
        return removeBlock(block);
    if (state == StrandState::Ready || stopped())
        return;
    const language::TriggerCode& cause = m_program.triggers[strand(block).origin];
    for (StrandId id = block;
         strand(id).role == StrandRole::Block && !std::exchange(strand(id).interrupts, true);
         id = strand(id).next)
        interrupt(strand(id).next, cause);
}

void Decider::interrupt(StrandId id, const language::TriggerCode& cause)
{
    Strand& current = strand(id);
    for (const StrandId leaf : m_library.leaves(*m_records, current)) {
        if (leaf != StrandId::None)
            interrupt(m_records->topOf(leaf), cause);
    }
    if (current.task == TaskId::None)
        return;
    Task& running = task(current.task);
    // One that another block has suspended keeps that promise.
    if (running.paused || (running.done && !running.isGuard()))
        return;
    if (cause.resumes || running.isGuard()) {
        running.paused = true;
    } else {
        running.done = true;
        running.failure = {FailureKind::Dropped, running.site, cause.site};
    }
    touch(current.task);
    if (m_tracer) [[unlikely]]
        m_tracer->interrupted(running, cause.site);
}

void Decider::removeBlock(StrandId id)
{
    unwind(id, FrameId::None);
    Strand& block = strand(id);
    StrandId* link = &strand(block.holder).top;
    while (*link != id)
        link = &strand(*link).next;
    *link = link == &strand(block.holder).top && block.next == block.holder ? StrandId::None : block.next;
    if (block.trigger != TriggerId::None) {
        trigger(block.trigger).blockRuns = false;
        m_hasRetired |= trigger(block.trigger).removed;
    }
    m_records->memory.remove(block.environment.locals, block.ownedCells);
    m_records->strands.remove(id);
    m_claimsChanged |= m_mind->hasClaimed;
}

void Decider::dropBlocks(StrandId plan, FrameId scope)
{
    for (StrandId id = m_records->topOf(plan); id != plan;) {
        const StrandId block = std::exchange(id, strand(id).next);
        if (strand(block).scope == scope)
            removeBlock(block);
    }
}

/// Ends the triggers of one scope, or all of them.
void Decider::endTriggers(StrandId id, std::optional<FrameId> scope)
{
    Strand& plan = strand(id);
    const auto ends = [&](const Trigger& armed) { return !scope || armed.environment.scope == *scope; };
    for (TriggerId next = plan.firstTrigger; next != TriggerId::None; next = trigger(next).next) {
        if (ends(trigger(next))) {
            retire(trigger(next));
            trigger(next).firedOn = 0;
        }
    }
    for (TriggerId* link = &plan.firstSpent; *link != TriggerId::None;) {
        if (ends(trigger(*link)))
            m_records->triggers.remove(std::exchange(*link, trigger(*link).next));
        else
            link = &trigger(*link).next;
    }
    if (m_testDepth == 0)
        sweepTriggers(plan);
}

void Decider::retire(Trigger& pending)
{
    m_hasRetired = true;
    if (!std::exchange(pending.removed, true))
        --m_mind->pendingTriggers;
}

/// Unlinks the triggers that are no longer pending. The last firing of each `when` is remembered.
void Decider::sweepTriggers(Strand& plan)
{
    m_armed.plan = StrandId::None;
    for (TriggerId* link = &plan.firstTrigger; *link != TriggerId::None;) {
        Trigger& old = trigger(*link);
        if (!old.removed || old.blockRuns) {
            link = &old.next;
            continue;
        }
        const TriggerId id = std::exchange(*link, old.next);
        const language::TriggerCode& code = m_program.triggers[old.code];
        m_records->memory.remove(std::exchange(old.environment.locals, MemoryId::None), code.argumentCells);
        if (code.repeats || old.firedOn == 0) {
            m_records->triggers.remove(id);
            continue;
        }
        TriggerId* spent = &plan.firstSpent;
        while (*spent != TriggerId::None && trigger(*spent).code != old.code)
            spent = &trigger(*spent).next;
        old.next = *spent == TriggerId::None ? TriggerId::None : trigger(*spent).next;
        if (const TriggerId earlier = std::exchange(*spent, id); earlier != TriggerId::None)
            m_records->triggers.remove(earlier);
    }
}

} // namespace sandtable::behaviour
