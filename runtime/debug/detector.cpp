#include "debug/detector.h"

#include "debug/tree_nodes.h"
#include "world/stage.h"

namespace sandtable::debug {

using language::Cell;
using language::RoutineId;
using language::Site;

Detector::Detector(std::vector<Watchpoint> watchpoints) : m_watchpoints(std::move(watchpoints)) {}

Lens Detector::lens()
{
    return [this](const std::shared_ptr<const Version>& version) { return setupFor(version).rules; };
}

std::vector<BreakpointStatus> Detector::statuses(const std::shared_ptr<const Version>& version)
{
    std::vector<BreakpointStatus> all;
    for (const Armed& armed : setupFor(version).armed)
        all.push_back(armed.status);
    return all;
}

bool Detector::concerns(std::size_t watchpoint, EntityId entity, Site site) const
{
    const Armed& armed = m_setup->armed[watchpoint];
    const EntityId only = m_watchpoints[watchpoint].only;
    if (only != EntityId::None && only != entity)
        return false;
    if (armed.form && site != Site::None &&
        !armed.form.span().contains(m_setup->rules->scenario->sources.span(site)))
        return false;
    if (entity == EntityId::None)
        return m_watchpoints[watchpoint].breakpoint.entity.empty();
    const world::Identity& identity = m_simulation->world().identity(entity);
    return armed.species[identity.species] && armed.number.value_or(identity.number) == identity.number;
}

bool Detector::holds(Job& job, std::size_t watchpoint, RoutineId condition, EntityId entity,
                     const Cell* arguments)
{
    if (condition == RoutineId::None)
        return true;
    world::Witness& witness = m_simulation->witness(entity);
    const Cell* value = witness.evaluate(condition, arguments);
    if (!value && (job.problems.empty() || job.problems.back().first != watchpoint))
        job.problems.emplace_back(watchpoint, witness.problem());
    return value && *value != 0;
}

void Detector::trapped(std::uint32_t job, EntityId entity, language::Address address, const Cell* arguments)
{
    const std::vector<Trap>& traps = m_setup->traps;
    for (auto trap = std::ranges::lower_bound(traps, address, {}, &Trap::address);
         trap != traps.end() && trap->address == address; ++trap) {
        if (!concerns(trap->watchpoint, entity) ||
            !holds(m_jobs[job], trap->watchpoint, trap->condition, entity, arguments))
            continue;
        Candidate& candidate =
            m_jobs[job].candidates.emplace_back(Candidate{trap->watchpoint, entity, trap->site});
        if (const language::VariableCode* variable = m_setup->armed[trap->watchpoint].variable)
            std::ranges::copy(cellsOf(*m_setup->rules, m_simulation->world(), entity, *variable),
                              candidate.before.begin());
        const auto tracer = std::ranges::find(m_tracers, entity, &EntityTracer::entity);
        if (tracer == m_tracers.end())
            continue;
        const auto& steps = (*tracer)->steps();
        const auto step =
            std::ranges::find(steps.rbegin(), steps.rend(), trap->site, &EntityTracer::Step::site);
        if (step != steps.rend())
            candidate.step = static_cast<std::uint32_t>(steps.rend() - step - 1);
    }
}

void Detector::failed(std::uint32_t job, EntityId entity, const behaviour::Failure& failure)
{
    for (std::size_t index = 0; index < m_watchpoints.size(); ++index) {
        if (m_watchpoints[index].breakpoint.kind == BreakpointKind::TaskFails)
            m_jobs[job].candidates.push_back(
                {.watchpoint = index, .entity = entity, .site = failure.site, .failure = failure});
    }
}

void Detector::addEvent(std::vector<Hit>& hits, Hit hit)
{
    const auto& conditions = m_setup->armed[hit.watchpoint].conditions;
    if (concerns(hit.watchpoint, hit.entity, hit.site) &&
        holds(m_jobs[0], hit.watchpoint, conditions.empty() ? RoutineId::None : conditions[0].routine,
              m_simulation->world().isAlive(hit.entity) ? hit.entity : EntityId::None, nullptr))
        hits.push_back(std::move(hit));
}

/// The writes are in order of entity. A global changes once, by the last of all.
void Detector::addChanges(std::vector<Hit>& hits, std::size_t watchpoint, std::span<const Candidate> writes)
{
    const world::Rules& rules = *m_setup->rules;
    const world::World& world = m_simulation->world();
    const language::VariableCode& variable = *m_setup->armed[watchpoint].variable;
    const bool isGlobal = variable.place.space() == language::Space::Global;
    for (auto first = writes.begin(); first != writes.end();) {
        const auto end = std::find_if(first, writes.end(), [&](const Candidate& write) {
            return !isGlobal && write.entity != first->entity;
        });
        const Candidate& last = *(end - 1);
        if (isGlobal || world.isAlive(last.entity)) {
            const auto now = cellsOf(rules, world, last.entity, variable);
            if (!std::equal(now.begin(), now.end(), first->before.begin()))
                addEvent(hits, {watchpoint,
                                last.entity,
                                last.site,
                                false,
                                {},
                                printValue(rules, world, variable.kind, first->before.data()),
                                printValue(rules, world, variable.kind, now.data())});
        }
        first = end;
    }
}

/// No instruction writes an entry, so there is none to trap: it is read before and after the tick.
void Detector::readEntries()
{
    const world::World& world = m_simulation->world();
    m_earlierEntries.resize(m_watchpoints.size());
    for (std::size_t index = 0; index < m_watchpoints.size(); ++index) {
        m_earlierEntries[index].clear();
        const language::script::EntryId entry = m_setup->armed[index].entry;
        if (entry == language::script::EntryId::None)
            continue;
        world.forEachEntity([&](EntityId entity) {
            if (concerns(index, entity))
                m_earlierEntries[index].emplace_back(
                    entity, spell(blackboardOf(*m_setup->rules, world, entity).get(entry)));
        });
    }
}

void Detector::addEntryChanges(std::vector<Hit>& hits, std::size_t watchpoint)
{
    const world::World& world = m_simulation->world();
    for (const auto& [entity, before] : m_earlierEntries[watchpoint]) {
        if (!world.isAlive(entity))
            continue;
        const std::string after =
            spell(blackboardOf(*m_setup->rules, world, entity).get(m_setup->armed[watchpoint].entry));
        if (after != before)
            addEvent(hits, {.watchpoint = watchpoint, .entity = entity, .before = before, .after = after});
    }
}

void Detector::addEvents(std::vector<Hit>& hits, std::size_t watchpoint,
                         std::span<const Candidate> candidates)
{
    const world::World& world = m_simulation->world();
    const auto add = [&](EntityId entity, Site site, std::string reason = {}) {
        addEvent(hits,
                 {.watchpoint = watchpoint, .entity = entity, .site = site, .after = std::move(reason)});
    };
    switch (m_watchpoints[watchpoint].breakpoint.kind) {
    case BreakpointKind::VariableChanges:
        return m_setup->armed[watchpoint].variable ? addChanges(hits, watchpoint, candidates)
                                                   : addEntryChanges(hits, watchpoint);
    case BreakpointKind::Error:
        for (const world::Message& message : m_simulation->messages()) {
            if (message.kind == world::MessageKind::Error)
                add(message.entity, message.site, message.text);
        }
        break;
    case BreakpointKind::PageWait:
        for (const auto& [entity, site] : newPageWaits(world, m_effects, m_earlierRelocations))
            add(entity, site);
        break;
    default:
        for (const Candidate& candidate : candidates)
            add(candidate.entity, candidate.site, world::explain(*m_setup->rules, candidate.failure));
    }
}

std::vector<Hit> Detector::tick(Replay& replay, std::vector<EntityTracer*> tracers, graph::Observer* observer)
{
    m_tracers = std::move(tracers);
    m_traced.clear();
    for (EntityTracer* tracer : m_tracers)
        m_traced.push_back({tracer->entity(), tracer});
    std::ranges::sort(m_traced, {}, &world::Traced::entity);
    if (m_watchpoints.empty()) {
        replay.tick({observer, m_traced});
        return {};
    }

    m_setup = &setupFor(replay.version());
    m_simulation = &replay.simulation();
    const bool watchesPages = std::ranges::any_of(m_watchpoints, [](const Watchpoint& each) {
        return each.breakpoint.kind == BreakpointKind::PageWait;
    });
    m_effects.clear();
    if (watchesPages)
        m_earlierRelocations = replay.world().relocations;
    readEntries();
    replay.tick({observer, m_traced, this, watchesPages ? &m_effects : nullptr});

    std::vector<Hit> hits;
    std::vector<std::vector<Candidate>> events(m_watchpoints.size());
    for (Job& job : m_jobs) {
        for (const Candidate& candidate : job.candidates) {
            const Watchpoint& watchpoint = m_watchpoints[candidate.watchpoint];
            if (watchpoint.breakpoint.kind == BreakpointKind::Statement || watchpoint.onEveryWrite)
                hits.push_back(
                    {candidate.watchpoint, candidate.entity, candidate.site, true, candidate.step});
            else
                events[candidate.watchpoint].push_back(candidate);
        }
        job.candidates.clear();
    }
    for (std::size_t index = 0; index < m_watchpoints.size(); ++index) {
        const BreakpointFault fault = m_setup->armed[index].status.fault;
        if (fault == BreakpointFault::None || fault == BreakpointFault::ConditionFailed)
            addEvents(hits, index, events[index]);
    }
    for (Job& job : m_jobs) {
        for (auto& [index, problem] : job.problems)
            m_setup->armed[index].status = {m_watchpoints[index].breakpoint.id,
                                            BreakpointFault::ConditionFailed, std::move(problem)};
        job.problems.clear();
    }
    return hits;
}

Moment momentOf(Detector& detector, Replay& replay, Tick tick, const std::vector<Hit>& hits,
                std::size_t index)
{
    Hit hit = hits[index];
    if (hit.isInside && !hit.step) {
        replay.seek(tick - 1);
        EntityTracer tracer;
        tracer.begin(replay.simulation(), hit.entity);
        hit = detector.tick(replay, {&tracer})[index];
        replay.takeInputs();
    }
    // A write by a guard that began on an earlier tick is no step of this one.
    return hit.isInside && hit.step ? Moment{tick, hit.entity, *hit.step} : Moment{tick};
}

std::optional<PastHit> lastHit(const History& history, std::vector<Watchpoint> watchpoints, Tick first,
                               Moment before, const Cancel& cancel)
{
    Detector detector(std::move(watchpoints));
    Replay replay(history, detector.lens());
    PastHit found;
    std::vector<Hit> hitsThen;
    std::size_t index = 0;
    EntityTracer tracer;
    const auto runTick = [&] {
        tracer.begin(replay.simulation(), replay.now() + 1 == before.tick ? before.entity : EntityId::None);
        std::vector<Hit> hits = detector.tick(replay, {&tracer});
        const auto last = std::find_if(hits.rbegin(), hits.rend(), [&](const Hit& hit) {
            return Moment{replay.now(), hit.isInside ? hit.entity : EntityId::None, hit.step.value_or(0)} <
                   before;
        });
        if (last == hits.rend())
            return;
        found = {*last,
                 {replay.now()},
                 replay.version()->rules()->scenario,
                 replay.rules().nameOf(replay.world(), last->entity)};
        index = static_cast<std::size_t>(hits.rend() - last - 1);
        hitsThen = std::move(hits);
    };
    if (!replay.searchBack(first, before.tick, runTick, [&] { return found.hit.has_value(); }, cancel))
        return {};
    if (found.hit)
        found.moment = momentOf(detector, replay, found.moment.tick, hitsThen, index);
    return found;
}

} // namespace sandtable::debug
