#include "trials/counter.h"

#include "debug/inspector.h"

namespace sandtable::trials {

using behaviour::StrandId;

Counter::Counter(const Instruments& instruments)
    : m_instruments(instruments), m_counts(instruments.blank()),
      m_hits(instruments.trapped()->program->code.size())
{
}

void Counter::tick(world::Simulation& simulation)
{
    if (!m_counts.isProfile)
        return simulation.tick({.traps = this});
    const Clock::time_point start = Clock::now();
    simulation.tick({.observer = this, .traps = this});
    m_counts.realTime += Clock::now() - start;

    const world::World& world = simulation.world();
    world.forEachEntity([&](EntityId entity) {
        debug::forEachPlan(world, entity, [&](StrandId plan) {
            countWaiting(simulation.rules().library, world.block(entity).records, plan);
        });
    });
}

Coverage Counter::finish()
{
    for (const auto& [address, item] : m_instruments.counted())
        m_counts.items[item].runs += m_hits[address];
    // A subtree is written out where it is used, so only its root shows that it was entered.
    const language::SourceSet& sources = m_instruments.trapped()->sources;
    for (std::size_t index = 1; index < m_counts.items.size(); ++index) {
        CoverageItem& holder = m_counts.items[index - 1];
        const CoverageItem& root = m_counts.items[index];
        if (holder.part == Part::Behaviour && root.part == Part::TreeNode &&
            sources.span(holder.site).contains(sources.span(root.site)))
            holder.runs = std::max(holder.runs, root.runs);
    }
    return std::move(m_counts);
}

void Counter::trapped(std::uint32_t, EntityId, language::Address address, const language::Cell*)
{
    ++m_hits[address];
    if (m_counts.isProfile && m_instruments.timedAt(address) != Instruments::noItem)
        turnClockTo(m_instruments.timedAt(address));
}

void Counter::treeNodeStarts(std::uint32_t, language::Site site)
{
    const Instruments::Item item = m_instruments.itemAt(site);
    ++m_counts.items[item].runs;
    if (m_counts.isProfile)
        turnClockTo(item);
}

void Counter::turnClockTo(Instruments::Item item)
{
    if (item == m_timed)
        return;
    const Clock::time_point now = Clock::now();
    if (m_timed != Instruments::noItem)
        m_counts.items[m_timed].realTime += now - m_since;
    m_timed = item;
    m_since = now;
}

void Counter::countWaiting(const behaviour::Library& library, const behaviour::Records& records,
                           StrandId plan)
{
    const behaviour::Strand& top = records.strands[records.topOf(plan)];
    if (top.task != behaviour::TaskId::None) {
        if (const Instruments::Item item = m_instruments.itemAt(top.site); item != Instruments::noItem)
            ++m_counts.items[item].ticks;
    }
    for (const StrandId leaf : library.leaves(records, top)) {
        if (leaf != StrandId::None)
            countWaiting(library, records, leaf);
    }
}

} // namespace sandtable::trials
