#pragma once

#include "debug/breakpoint.h"
#include "debug/entity_tracer.h"
#include "debug/replay.h"
#include "language/script/blackboard.h"
#include "world/witness.h"

#include <map>

namespace sandtable::debug {

/// A breakpoint that holds in any version of the text.
struct Watchpoint {
    Breakpoint breakpoint;
    /// In place of its span.
    std::optional<Anchor> anchor;
    /// For VariableChanges: it is hit inside the tick, by every write, whatever the value.
    bool onEveryWrite = false;
    /// In place of the breakpoint's name of an entity.
    EntityId only = EntityId::None;
};

struct Hit {
    /// Its place among the watchpoints.
    std::size_t watchpoint = 0;
    EntityId entity = EntityId::None;
    language::Site site = language::Site::None;
    bool isInside = false;
    /// Inside a tick: which step, if the entity was traced.
    std::optional<std::uint32_t> step;
    std::string before;
    std::string after;
};

/// Finds the hits of a set of watchpoints, with traps in a copy of the program. It never changes a world.
class Detector final : public world::TrapListener
{
public:
    explicit Detector(std::vector<Watchpoint> watchpoints = {});

    const std::vector<Watchpoint>& watchpoints() const { return m_watchpoints; }
    /// For any replay that it is to watch. It must outlive them.
    Lens lens();
    /// Without the hits.
    std::vector<BreakpointStatus> statuses(const std::shared_ptr<const Version>& version);

    /// Runs the replay's next tick. The hits inside it come first, in order of time, and then its events.
    std::vector<Hit> tick(Replay& replay, std::vector<EntityTracer*> tracers = {},
                          graph::Observer* observer = nullptr);

private:
    /// A watchpoint in one version.
    struct Armed {
        BreakpointStatus status;
        /// Empty for anywhere.
        language::Node form;
        /// For each species; and the N of NAME-N, if only one is meant.
        std::vector<bool> species;
        std::optional<std::uint32_t> number;
        const language::VariableCode* variable = nullptr;
        /// In place of a variable.
        language::script::EntryId entry = language::script::EntryId::None;
        std::vector<language::SnippetCode> conditions;
    };
    struct Trap {
        language::Address address = 0;
        std::size_t watchpoint = 0;
        language::Site site = language::Site::None;
        language::RoutineId condition = language::RoutineId::None;
    };
    struct Setup {
        std::shared_ptr<const world::Rules> rules;
        std::vector<Armed> armed;
        /// In order of address.
        std::vector<Trap> traps;
    };
    struct Candidate {
        std::size_t watchpoint = 0;
        EntityId entity = EntityId::None;
        language::Site site = language::Site::None;
        std::optional<std::uint32_t> step;
        world::Item before{};
        behaviour::Failure failure;
    };
    struct alignas(64) Job {
        std::vector<Candidate> candidates;
        std::vector<std::pair<std::size_t, std::string>> problems;
    };

    Setup& setupFor(const std::shared_ptr<const Version>& version);
    static Armed arm(const Watchpoint& watchpoint, const world::Rules& rules, std::vector<Trap>& traps);
    bool concerns(std::size_t watchpoint, EntityId entity, language::Site site = language::Site::None) const;
    bool holds(Job& job, std::size_t watchpoint, language::RoutineId condition, EntityId entity,
               const language::Cell* arguments);
    void trapped(std::uint32_t job, EntityId entity, language::Address address,
                 const language::Cell* arguments) override;
    void failed(std::uint32_t job, EntityId entity, const behaviour::Failure& failure) override;
    void addEvent(std::vector<Hit>& hits, Hit hit);
    void addChanges(std::vector<Hit>& hits, std::size_t watchpoint, std::span<const Candidate> writes);
    void readEntries();
    void addEntryChanges(std::vector<Hit>& hits, std::size_t watchpoint);
    void addEvents(std::vector<Hit>& hits, std::size_t watchpoint, std::span<const Candidate> candidates);

    std::vector<Watchpoint> m_watchpoints;
    std::map<std::shared_ptr<const Version>, Setup> m_setups;

    // For one tick.
    Setup* m_setup = nullptr;
    world::Simulation* m_simulation = nullptr;
    std::vector<EntityTracer*> m_tracers;
    std::vector<world::Traced> m_traced;
    std::vector<world::Effect> m_effects;
    std::vector<world::Relocation> m_earlierRelocations;
    /// For each watchpoint on an entry: what that held for each entity before the tick.
    std::vector<std::vector<std::pair<EntityId, std::string>>> m_earlierEntries;
    std::array<Job, mostJobs> m_jobs;
};

/// The moment of a hit of that tick. For one inside it whose step is not known, the replay runs it again.
Moment momentOf(Detector& detector, Replay& replay, Tick tick, const std::vector<Hit>& hits,
                std::size_t index);

/// The last hit before a moment.
struct PastHit {
    std::optional<Hit> hit;
    Moment moment;
    std::shared_ptr<const language::Scenario> scenario;
    std::string entityName;
};

/// Looks no further back than the tick `first`. Empty if cancelled.
std::optional<PastHit> lastHit(const History& history, std::vector<Watchpoint> watchpoints, Tick first,
                               Moment before, const Cancel& cancel);

} // namespace sandtable::debug
