#include "world/decide/decide_job.h"

#include "world/primitives.h"

namespace sandtable::world {

DecideJob::DecideJob(const Rules& rules, World& world, Neighbours& neighbours, Effects& effects,
                     Enrolments& enrolments)
    : actor(rules, world, neighbours, effects), decider(rules.library, rules.primitives.functions(), actor),
      m_world(world), m_march(rules, world, actor, enrolments)
{
}

void DecideJob::decide(std::uint32_t job, std::span<const std::uint32_t> blocks, std::size_t blocksInAll,
                       const Watchers& watchers)
{
    constexpr std::size_t blocksThatStayCached = 64;
    m_watchers = &watchers;
    m_job = job;
    decider.setTripwire(watchers.traps ? static_cast<Tripwire*>(this) : nullptr);
    if (!blocks.empty())
        actor.refreshGlobals();
    while (!blocks.empty()) {
        const std::span some = blocks.first(std::min(blocks.size(), March::mostBlocks));
        blocks = blocks.subspan(some.size());
        m_march.run(some, watchers);
        for (const std::uint32_t index : some)
            takeTurns(index, blocksInAll > blocksThatStayCached);
    }
}

/// For those that have not had theirs in lockstep.
void DecideJob::takeTurns(std::uint32_t index, bool prefetches)
{
    Block& block = m_world.blocks[index];
    const Block::Members due = block.awake.without(block.undisturbed);
    // Records are visited in no order, and reading them all in order is quicker than waiting for each.
    if (prefetches && due.size() > Block::capacity / 2) {
        block.records.strands.prefetch();
        block.records.tasks.prefetch();
    }
    decider.turnTo(block.records, m_world.tick);
    const std::span traced = m_watchers->tracedIn(index);
    due.forEach([&](std::uint32_t row) {
        const EntityId entity = entityAt(index, row);
        if (!traced.empty()) [[unlikely]] {
            const auto found = std::ranges::lower_bound(traced, entity, {}, &Traced::entity);
            decider.setTracer(found != traced.end() && found->entity == entity ? found->tracer : nullptr);
        }
        actor.begin(entity, block, row);
        behaviour::LeafFault* fault = m_march.faultOf(entity);
        if (!(fault ? decider.stopWithError(block.minds[row], fault->site, std::move(fault->message))
                    : decider.decide(block.minds[row])))
            block.awake.remove(row);
        actor.end();
    });
    decider.setTracer(nullptr);
}

void DecideJob::trapped(language::Address address, const Cell* arguments)
{
    m_watchers->traps->trapped(m_job, actor.self(), address, arguments);
}

void DecideJob::failed(const behaviour::Failure& failure)
{
    m_watchers->traps->failed(m_job, actor.self(), failure);
}

void DecideJob::treeNodeStarts(Site site)
{
    m_watchers->traps->treeNodeStarts(m_job, site);
}

} // namespace sandtable::world
