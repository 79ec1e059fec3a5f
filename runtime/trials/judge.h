#pragma once

#include "trials/test_report.h"
#include "world/simulation.h"

namespace sandtable::trials {

/// Holds one expectation against one run, between its ticks, and changes nothing. It belongs to the
/// simulation's thread.
class Judge
{
public:
    /// Before the first tick. The program must have been compiled with Extras::expectations.
    Judge(world::Simulation& simulation, const language::ExpectationCode& code);

    /// After each tick.
    void look();
    /// Where the run ends: at its duration, or because nothing more can happen. Gives true if the verdict
    /// still depends on the clock, which then has to go on: call look() as before, and this again at the end.
    bool conclude(bool isOutOfTime);

    /// Whether any later tick could change the verdict, if no more entities are created.
    bool isOpen() const { return !m_failure && !m_subjects.empty(); }
    const std::optional<TestFailure>& failure() const { return m_failure; }

private:
    struct Subject {
        /// None for the world.
        EntityId entity = EntityId::None;
        Tick created = 0;
    };

    void admitNewcomers();
    bool matches(EntityId entity) const;
    /// Whether there is no need to look at this one again.
    bool settles(Subject subject);
    Tick deadlineOf(Subject subject) const { return subject.created + m_ticksAllowed; }
    /// False after an error too, which fails the test.
    bool holds(EntityId entity);
    void fail(TestCause cause, EntityId entity);

    world::Simulation& m_simulation;
    const world::World& m_world;
    const language::ExpectationCode& m_code;
    Tick m_ticksAllowed = 0;
    /// In order of creation.
    std::vector<Subject> m_subjects;
    std::uint32_t m_entitiesSeen = 0;
    /// Those that matched, but for any that the end of the run left too little time.
    std::uint64_t m_judged = 0;
    std::optional<TestFailure> m_failure;
};

} // namespace sandtable::trials
