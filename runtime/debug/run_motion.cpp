#include "debug/run_state.h"

#include "debug/entry_history.h"

namespace sandtable::debug {
namespace {

Stop stopAt(const Hit& hit, const Breakpoint& breakpoint, const language::Scenario& scenario,
            std::string name)
{
    return {StopReason::Breakpoint,          breakpoint.id, breakpoint.kind, hit.entity, std::move(name),
            scenario.sources.span(hit.site), hit.before,    hit.after};
}

/// The detector sees only that an entry has changed. Who wrote it is worth finding only for a stop.
void placeAtWriter(Stop& stop, const Breakpoint& breakpoint, const History& history, Tick tick)
{
    if (const std::string entry = entryWatchedAs(breakpoint.variable); !entry.empty() && stop.span.empty())
        stop.span = writerOfEntry(history, stop.entity, entry, tick);
}

/// Right where the step is known, and else in the right place among other entities.
Moment roughMoment(Tick tick, const Hit& hit)
{
    return hit.isInside ? Moment{tick, hit.entity, hit.step.value_or(0)} : Moment{tick};
}

} // namespace

bool Run::State::Stride::endsAt(const EntityTracer::Step& step) const
{
    constexpr auto unknown = behaviour::StrandId::None;
    if (kind == StepKind::Into || from.run == unknown)
        return true;
    return step.run == unknown ? kind == StepKind::Over
                               : step.run == from.run && step.depth + (kind == StepKind::Out) <= from.depth;
}

Run::State::Stride Run::State::strideFrom(EntityId entity, StepKind kind) const
{
    if (!inside || inside->moment.entity != entity)
        return {entity};
    return {entity, kind, inside->tracer.steps()[inside->moment.step]};
}

const EntityTracer& Run::State::tracerOf(EntityId entity) const
{
    return *std::ranges::find(tracers, entity, &EntityTracer::entity);
}

std::uint64_t Run::State::hitsBefore(std::uint64_t breakpoint, Tick tick) const
{
    const auto counts = hitCounts.find(breakpoint);
    if (counts == hitCounts.end())
        return 0;
    const auto later = std::ranges::lower_bound(counts->second, std::pair(tick, std::uint64_t{0}));
    return later == counts->second.begin() ? 0 : (later - 1)->second;
}

void Run::State::rearm()
{
    std::vector<Watchpoint> all = breakpoints;
    if (goalStatement)
        all.push_back(*goalStatement);
    const auto old = std::exchange(detector, std::make_unique<Detector>(std::move(all)));
    live.setLens(detector->lens());
}

void Run::State::dropGoal()
{
    goalTick.reset();
    stride.reset();
    if (std::exchange(goalStatement, {}))
        rearm();
}

void Run::setBreakpoints(const language::SourceSet& text, std::vector<Breakpoint> breakpoints)
{
    State& state = *m_state;
    std::vector<Watchpoint> watchpoints;
    decltype(state.hitCounts) counts;
    for (Breakpoint& breakpoint : breakpoints) {
        Watchpoint& made = watchpoints.emplace_back();
        const bool needsForm = breakpoint.kind == BreakpointKind::Statement || !breakpoint.span.empty();
        if (needsForm)
            made.anchor = anchorOf(formAt(text, std::exchange(breakpoint.span, {})));
        made.breakpoint = std::move(breakpoint);
        if (std::ranges::find(state.breakpoints, made.breakpoint, &Watchpoint::breakpoint) !=
            state.breakpoints.end())
            counts.insert(state.hitCounts.extract(made.breakpoint.id));
    }
    state.breakpoints = std::move(watchpoints);
    state.hitCounts = std::move(counts);
    state.rearm();
}

void Run::aimAtTick(Tick tick)
{
    m_state->dropGoal();
    m_state->goalTick = tick;
}

bool Run::aimAtStatement(const Anchor& statement, EntityId entity)
{
    State& state = *m_state;
    state.dropGoal();
    state.goalStatement = {.anchor = statement, .only = entity};
    state.rearm();
    if (state.detector->statuses(state.live.version()).back().fault != BreakpointFault::None)
        state.dropGoal();
    return state.goalStatement.has_value();
}

void Run::aimAtStep(EntityId entity, StepKind kind)
{
    m_state->dropGoal();
    if (entity != EntityId::None)
        m_state->stride = m_state->strideFrom(entity, kind);
}

void Run::dropGoal()
{
    m_state->dropGoal();
}

std::optional<std::size_t> Run::State::firstStoppingHit(const std::vector<Hit>& hits, Moment from,
                                                        Moment limit)
{
    const Tick tick = live.now();
    for (auto& [id, counts] : hitCounts) {
        while (!counts.empty() && counts.back().first >= tick)
            counts.pop_back();
    }
    for (std::size_t index = 0; index < hits.size() && roughMoment(tick, hits[index]) <= limit; ++index) {
        bool isDue = true;
        if (hits[index].watchpoint < breakpoints.size()) {
            const Breakpoint& breakpoint = breakpoints[hits[index].watchpoint].breakpoint;
            auto& counts = hitCounts[breakpoint.id];
            if (counts.empty() || counts.back().first < tick)
                counts.emplace_back(tick, counts.empty() ? 0 : counts.back().second);
            isDue = ++counts.back().second >= breakpoint.fromHit;
        }
        if (isDue && roughMoment(tick, hits[index]) > from)
            return index;
    }
    return {};
}

bool Run::advance()
{
    State& state = *m_state;
    Chronicle& live = state.live;
    const auto halt = [&](Stop stop) {
        state.dropGoal();
        state.stop = std::move(stop);
        return false;
    };
    if (state.goalTick && Moment{*state.goalTick} <= moment()) {
        state.goTo({*state.goalTick});
        return halt({StopReason::Arrived});
    }
    if (ended())
        return halt({StopReason::End});

    const Moment from = moment();
    const EntityId stepped = state.stride ? state.stride->entity : EntityId::None;
    const std::vector<Hit> hits = state.runTick({from.entity, stepped});
    const Tick now = live.now();
    const auto version = live.version();
    Moment target{now};
    Stop stop;
    for (std::uint32_t step = 0; state.stride && step < state.tracerOf(stepped).steps().size(); ++step) {
        const EntityTracer::Step& taken = state.tracerOf(stepped).steps()[step];
        if (Moment{now, stepped, step} > from && state.stride->endsAt(taken)) {
            target = {now, stepped, step};
            stop = {.reason = StopReason::Step,
                    .entity = stepped,
                    .entityName = live.rules().nameOf(live.world(), stepped),
                    .span = live.rules().scenario->sources.span(taken.site)};
            break;
        }
    }
    const auto index = state.firstStoppingHit(hits, from, target);
    if (index) {
        const Hit& hit = hits[*index];
        stop = stopAt(hit, state.detector->watchpoints()[hit.watchpoint].breakpoint, *live.rules().scenario,
                      live.rules().nameOf(live.world(), hit.entity));
        if (hit.watchpoint == state.breakpoints.size())
            stop.reason = StopReason::Arrived;
        stop.others = hit.isInside ? 0 : static_cast<std::uint32_t>(hits.size() - *index - 1);
    }
    live.takeInputs();
    if (index)
        placeAtWriter(stop, state.detector->watchpoints()[hits[*index].watchpoint].breakpoint, live.history(),
                      now);

    if (index && hits[*index].isInside) {
        live.seek(now - 1);
        live.bookmark();
        target = momentOf(*state.detector, live, now, hits, *index);
    }
    if (target.isInside())
        state.enter(target);
    else if (live.version()->written() != version->written())
        stop.span = {};
    if (stop.reason != StopReason::None)
        return halt(std::move(stop));
    if (state.goalTick == now)
        return halt({StopReason::Arrived});
    if (ended() || (state.stride && !live.world().isAlive(stepped)))
        return halt({StopReason::End});

    // Once the run that was being stepped is over, the entity's next step of any kind will do.
    if (state.stride && state.stride->from.run != behaviour::StrandId::None) {
        const behaviour::Strand& run = live.world().block(stepped).records.strands[state.stride->from.run];
        if (run.state == behaviour::StrandState::Free ||
            (run.state == behaviour::StrandState::Ended && run.top == behaviour::StrandId::None))
            state.stride->kind = StepKind::Into;
    }
    return true;
}

/// If the entity takes no such step, it stands at the end of the tick.
void Run::State::enter(Moment target)
{
    live.seek(target.tick - 1);
    live.bookmark();
    const auto copy = live.copy(live.world());
    inside = {target};
    inside->tracer.begin(*copy, target.entity, target.step);
    const world::Traced one{target.entity, &inside->tracer};
    copy->tick({.traced = {&one, 1}});
    if (!inside->tracer.seenWorld) {
        runTick();
        live.takeInputs();
    }
}

bool Run::State::goTo(Moment target, const Cancel& cancel)
{
    const Tick last = std::max(live.history().end, live.rules().lastTick());
    if (target.tick < 1 || target.tick > last)
        target = {std::clamp<Tick>(target.tick, 0, last)};
    inside.reset();
    amongNodes = {};
    stop = {};
    if (target.tick == 0 || (!target.isInside() && target.tick == live.now()))
        return live.seek(target.tick);
    if (target.isInside() && target.tick > live.history().end && !live.seek(target.tick, cancel))
        return false;
    if (!live.seek(target.tick - 1, cancel))
        return false;
    if (target.isInside()) {
        enter(target);
    } else {
        runTick();
        live.takeInputs();
    }
    return true;
}

bool Run::seek(Moment moment, const Cancel& cancel)
{
    m_state->dropGoal();
    return m_state->goTo(moment, cancel);
}

bool Run::stepBack(const Cancel& cancel)
{
    // Between the nodes of a tick, the tick before is the one that the live world stands at.
    const Tick target = m_state->amongNodes.copy ? tick() : tick() - 1;
    m_state->dropGoal();
    return !isCancelled(cancel) && m_state->goTo({target});
}

bool Run::stepBack(EntityId entity, StepKind kind, const Cancel& cancel)
{
    State& state = *m_state;
    state.dropGoal();
    const Moment from = moment();
    const State::Stride stride = state.strideFrom(entity, kind);
    Replay replay(state.live.history());
    EntityTracer tracer;
    Moment found;
    Stop stop{StopReason::Start};
    const auto runTick = [&] {
        tracer.begin(replay.simulation(), entity);
        const world::Traced one{entity, &tracer};
        replay.tick({.traced = {&one, 1}});
        for (std::uint32_t step = 0; step < tracer.steps().size(); ++step) {
            if (Moment{replay.now(), entity, step} >= from || !stride.endsAt(tracer.steps()[step]))
                continue;
            found = {replay.now(), entity, step};
            stop = {.reason = StopReason::Step,
                    .entity = entity,
                    .entityName = replay.rules().nameOf(replay.world(), entity),
                    .span = replay.rules().scenario->sources.span(tracer.steps()[step].site)};
        }
    };
    if (!replay.searchBack(1, from.tick, runTick, [&] { return found.isInside(); }, cancel))
        return false;
    state.goTo(found);
    state.stop = std::move(stop);
    return true;
}

bool Run::runBack(const Cancel& cancel)
{
    State& state = *m_state;
    state.dropGoal();
    const auto past = state.breakpoints.empty()
                          ? std::optional(PastHit())
                          : lastHit(state.live.history(), state.breakpoints, 1, moment(), cancel);
    if (!past)
        return false;
    state.goTo(past->moment);
    state.stop = past->hit ? stopAt(*past->hit, state.breakpoints[past->hit->watchpoint].breakpoint,
                                    *past->scenario, past->entityName)
                           : Stop{StopReason::Start};
    if (past->hit)
        placeAtWriter(state.stop, state.breakpoints[past->hit->watchpoint].breakpoint, state.live.history(),
                      past->moment.tick);
    if (past->hit && state.live.version()->rules()->scenario != past->scenario)
        state.stop.span = {};
    return true;
}

} // namespace sandtable::debug
