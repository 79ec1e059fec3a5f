#include "behaviour/lockstep/roster.h"

namespace sandtable::behaviour {

/// Goes through one entity's plans as a Decider would, and notes each condition that it would test.
class Roster::Survey
{
public:
    Survey(Roster& roster, Records& records, const Lane& own, Tick now)
        : m_program(roster.m_program), m_asked(roster.m_asked), m_records(records), m_own(own), m_now(now)
    {
        m_asked.clear();
    }

    /// Returns false if the plan has more to do than that.
    bool visit(Strand& plan)
    {
        if (plan.top != StrandId::None || !isWaiting(plan) || !visitTriggers(plan) ||
            (plan.untilCount > 0 && !visitUntils(plan)))
            return false;
        if (plan.state == StrandState::Guard)
            ask(plan.address, plan.environment);
        if (plan.state != StrandState::Shady)
            return true;
        if (plan.leaf != StrandId::None && !visit(m_records.strands[plan.leaf]))
            return false;
        shady = &plan;
        return true;
    }

    Lane laneIn(const Environment& environment) const
    {
        Lane lane = m_own;
        lane.start[2] = m_records.memory.at<Cell>(environment.locals);
        return lane;
    }

    /// What comes after it would see the variables that it has changed, so nothing more can be asked.
    Strand* shady = nullptr;

private:
    bool isWaiting(const Strand& plan) const
    {
        switch (plan.state) {
        case StrandState::Task: return !m_records.tasks[plan.task].done && !m_records.tasks[plan.task].paused;
        case StrandState::Guard: {
            const Task& guard = m_records.tasks[plan.task];
            return guard.kind == TaskKind::Condition && !guard.paused && !guard.denied && !shady;
        }
        case StrandState::Shady: return plan.role != StrandRole::Leaf && !shady;
        case StrandState::Ended: return plan.role == StrandRole::Run;
        default: return false;
        }
    }

    /// All of an entity's triggers are tested before any of its plans advances.
    bool visitTriggers(const Strand& plan)
    {
        for (TriggerId id = plan.firstTrigger; id != TriggerId::None; id = m_records.triggers[id].next) {
            const Trigger& pending = m_records.triggers[id];
            if (pending.removed || pending.forced || pending.armedOn == m_now)
                return false;
            ask(m_program.routine(m_program.triggers[pending.code].condition).entry, pending.environment)
                .usualAnswer = pending.wasTrue;
        }
        return true;
    }

    bool visitUntils(const Strand& plan)
    {
        for (FrameId id = plan.frame; id != FrameId::None; id = m_records.frames[id].parent) {
            if (const Frame& frame = m_records.frames[id]; frame.kind == FrameKind::Until)
                ask(m_program.routine(language::RoutineId{frame.detail}).entry, frame.outer);
        }
        return !shady;
    }

    Lane& ask(Address condition, const Environment& environment)
    {
        return m_asked.emplace_back(condition, laneIn(environment)).second;
    }

    const language::Program& m_program;
    std::vector<std::pair<Address, Lane>>& m_asked;
    Records& m_records;
    const Lane& m_own;
    Tick m_now;
};

bool Roster::add(EntityId entity, Records& records, const Mind& mind, Cell* variables, Tick now)
{
    if (mind.firstDuty != StrandId::None || mind.stopping || mind.listens)
        return false;
    const Lane own{.start = {variables}, .entity = entity};
    Survey survey(*this, records, own, now);
    for (StrandId id = mind.firstRun; id != StrandId::None; id = records.strands[id].next) {
        if (!survey.visit(records.strands[id]))
            return false;
    }
    for (const auto& [condition, lane] : m_asked)
        musterAt(conditions, condition).lanes.push_back(lane);
    // With nothing to test, it is about to fall asleep.
    if (!survey.shady)
        return !m_asked.empty();

    const language::ShadyCode& code = m_program.shadyTrees[survey.shady->activity];
    Muster& muster = musterAt(trees, m_program.routine(code.choose).entry);
    muster.argumentCells = m_program.shadyNodes[code.root].arguments.cells;
    Lane& lane = muster.lanes.emplace_back(survey.laneIn(survey.shady->environment));
    lane.shady = survey.shady;
    lane.hasLeaf = lane.shady->leaf != StrandId::None;
    lane.isOutranked = mind.hasClaimed && lane.shady != &records.strands[mind.firstRun];
    return true;
}

Muster& Roster::musterAt(std::vector<Muster>& musters, Address entry)
{
    if (!musters.empty() && musters.back().entry == entry)
        return musters.back();
    const auto [place, isNew] = m_places.try_emplace(entry, musters.size());
    return isNew ? musters.emplace_back(Muster{entry}) : musters[place->second];
}

} // namespace sandtable::behaviour
