#pragma once

#include "trials/instruments.h"
#include "world/simulation.h"
#include "world/witness.h"

namespace sandtable::trials {

/// Gathers the coverage or profile of one run of the instruments' program, which must use one thread.
class Counter final : world::TrapListener, graph::Observer
{
public:
    explicit Counter(const Instruments& instruments);

    /// In place of the simulation's own.
    void tick(world::Simulation& simulation);
    /// Once.
    Coverage finish();

private:
    using Clock = std::chrono::steady_clock;

    void trapped(std::uint32_t, EntityId, language::Address address, const language::Cell*) override;
    void failed(std::uint32_t, EntityId, const behaviour::Failure&) override {}
    void treeNodeStarts(std::uint32_t, language::Site site) override;
    bool starting(graph::Slot, unsigned) override { return true; }
    void settled(graph::Slot, graph::NodeState) override { turnClockTo(Instruments::noItem); }

    void turnClockTo(Instruments::Item item);
    void countWaiting(const behaviour::Library& library, const behaviour::Records& records,
                      behaviour::StrandId plan);

    const Instruments& m_instruments;
    Coverage m_counts;
    /// By address.
    std::vector<std::uint64_t> m_hits;
    Instruments::Item m_timed = Instruments::noItem;
    Clock::time_point m_since;
};

} // namespace sandtable::trials
