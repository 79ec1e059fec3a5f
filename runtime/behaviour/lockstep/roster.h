#pragma once

#include "behaviour/lockstep/lanes.h"

#include <unordered_map>

namespace sandtable::behaviour {

/// The lanes that begin at one place in the code.
struct Muster {
    Address entry = 0;
    /// For a Shady tree.
    std::uint32_t argumentCells = 0;
    std::vector<Lane> lanes;
};

/// Entities whose turns are uneventful, and all that must be evaluated to know that the next one is too: no
/// trigger fires, no task starts or ends, and a Shady tree keeps its leaf or takes one that only computes.
/// An entry holds, and points into the entity's records, until the entity is woken or a Decider has had it.
class Roster
{
public:
    explicit Roster(const language::Program& program) : m_program(program) {}

    /// Returns false, and adds nothing, if the entity has more to do on this tick than test and choose.
    bool add(EntityId entity, Records& records, const Mind& mind, Cell* variables, Tick now);

    template <class Test>
    void removeIf(Test leaves)
    {
        for (std::vector<Muster>* musters : {&conditions, &trees}) {
            for (Muster& muster : *musters)
                std::erase_if(muster.lanes, [&](const Lane& lane) { return leaves(lane.entity); });
        }
    }

    /// These come first, since a tree may change variables.
    std::vector<Muster> conditions;
    std::vector<Muster> trees;

private:
    class Survey;

    Muster& musterAt(std::vector<Muster>& musters, Address entry);

    const language::Program& m_program;
    /// The place of each muster in its list.
    std::unordered_map<Address, std::uint32_t> m_places;
    std::vector<std::pair<Address, Lane>> m_asked;
};

} // namespace sandtable::behaviour
