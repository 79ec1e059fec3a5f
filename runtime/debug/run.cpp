#include "debug/checkpoints.h"
#include "debug/run_state.h"
#include "world/hosting/host_link.h"
#include "world/snapshot.h"

namespace sandtable::debug {
namespace {

/// Lets so many nodes run, not counting those that only hold others, and holds back the rest.
class NodeStepper final : public graph::Recorder
{
public:
    NodeStepper(const world::Simulation& simulation, std::uint32_t nodes)
        : Recorder(simulation.tickGraphSlots()), m_simulation(simulation), m_left(nodes)
    {
    }

    /// The first that was held back, if any.
    std::optional<graph::Slot> next;

    bool starting(graph::Slot slot, unsigned thread) override
    {
        if (m_outline.empty())
            m_outline = m_simulation.tickGraph().outline();
        const graph::SlotInfo& node = m_outline[toIndex(slot)];
        if (!next && !node.holdsGraph && !isIdleJob(m_simulation, m_outline, slot) && m_left-- == 0)
            next = slot;
        return !next && Recorder::starting(slot, thread);
    }

private:
    const world::Simulation& m_simulation;
    std::vector<graph::SlotInfo> m_outline;
    std::uint32_t m_left;
};

std::shared_ptr<const std::vector<Species>> listSpecies(const language::Scenario& scenario)
{
    auto list = std::make_shared<std::vector<Species>>();
    for (const language::SpeciesCode& code : scenario.program->species)
        list->push_back({scenario.definition(code.definition).name, code.side, code.kind, code.definition});
    return list;
}

} // namespace

Run::State::State(History history) : live(std::move(history)), recorder(live.simulation().tickGraphSlots())
{
    tickGraph = inspectTickGraph(live.simulation(), recorder.records());
}

Run::Run(std::shared_ptr<const language::Scenario> scenario, RunOptions options)
    : Run(History{.seed = options.seed.value_or(scenario->settings.seed),
                  .threads = options.threads,
                  .versions = {Version::first(scenario)},
                  .byteLimit = options.historyBytes})
{
}

Run::Run(History history) : m_state(std::make_unique<State>(std::move(history))) {}

Run::~Run() = default;

std::unique_ptr<Run> Run::edited(std::shared_ptr<const History> old,
                                 std::shared_ptr<const language::Scenario> scenario, Tick tick,
                                 const Cancel& cancel)
{
    const Version& before = *old->versions.front();
    const bool seedWasWritten = old->seed == before.written()->settings.seed;
    History history{.seed = seedWasWritten ? scenario->settings.seed : old->seed,
                    .threads = old->threads,
                    .planned = old->inputs,
                    .versions = {Version::first(scenario, &before)},
                    .byteLimit = old->byteLimit};
    history.planned.insert(history.planned.end(), old->planned.begin(), old->planned.end());
    std::erase_if(history.planned, [](const Input& input) { return input.kind == InputKind::Edit; });
    // The past is not put to the host again. Before tick 1 nothing has happened, so there it may be asked.
    if (tick > 0 && world::hostTableOf(*scenario))
        history.answers = old->answers ? old->answers->upTo(tick) : world::Journal().upTo(tick);
    std::unique_ptr<Run> run(new Run(std::move(history)));

    // The old run is only compared and recorded, which both go from the start.
    auto previous = std::make_shared<History>(*old);
    previous->keyframes.resize(1);
    previous->bytes = previous->keyframes[0]->bytes;
    run->m_state->previous = std::move(previous);
    Chronicle& live = run->m_state->live;
    const bool arrived = run->seek({tick}, [&] { return isCancelled(cancel) || live.firstUnanswered(); });
    const std::optional<Tick> gap = live.firstUnanswered();
    if (!gap)
        return arrived ? std::move(run) : nullptr;
    // It goes only as far as the old answers take it.
    return edited(std::move(old), std::move(scenario), std::max<Tick>(*gap - 1, 0), cancel);
}

std::unique_ptr<Run> Run::replayed(const Recording& recording, RunOptions options, const Cancel& cancel)
{
    History history = historyBefore(recording);
    history.threads = options.threads;
    history.byteLimit = options.historyBytes;
    std::unique_ptr<Run> run(new Run(std::move(history)));
    State& state = *run->m_state;
    state.divergence = verify(state.live, recording, cancel);
    if (state.divergence) {
        state.live.seek(state.divergence->lastAgreed.value_or(0));
        state.live.cutOff();
    }
    return state.divergence || state.live.now() == recording.end() ? std::move(run) : nullptr;
}

Moment Run::moment() const
{
    return m_state->moment();
}

Tick Run::tick() const
{
    return moment().tick;
}

bool Run::ended() const
{
    const Chronicle& live = m_state->live;
    return !m_state->inside && tick() >= live.history().end &&
           (tick() >= live.rules().lastTick() ||
            (tick() > 0 && live.simulation().isQuiet() && live.history().planned.empty()));
}

std::shared_ptr<const History> Run::history()
{
    return std::make_shared<History>(m_state->live.history());
}

std::uint64_t Run::hash() const
{
    return hashOf(*m_state->live.version()->rules(), m_state->live.world());
}

std::vector<Hit> Run::State::runTick(std::initializer_list<EntityId> others)
{
    inside.reset();
    amongNodes = {};
    stop = {};
    std::vector<EntityTracer*> listening;
    const auto listen = [&](EntityTracer& tracer, EntityId entity) {
        const bool isHeard = std::ranges::find(listening, entity, &EntityTracer::entity) != listening.end();
        tracer.begin(live.simulation(), isHeard ? EntityId::None : entity);
        if (tracer.entity() != EntityId::None)
            listening.push_back(&tracer);
    };
    listen(tracers[0], subscription.entity);
    for (std::size_t index = 0; index < others.size(); ++index)
        listen(tracers[index + 1], others.begin()[index]);

    const bool timed = std::exchange(timesNextTick, false);
    if (timed)
        recorder.reset();
    std::vector<Hit> hits = detector->tick(live, std::move(listening), timed ? &recorder : nullptr);
    if (timed)
        tickGraph = inspectTickGraph(live.simulation(), recorder.records());
    waitedForTerrain |= live.simulation().waitedForTerrain();
    traced.first = live.now();
    traced.second = live.version()->written();
    return hits;
}

void Run::step()
{
    m_state->dropGoal();
    m_state->runTick();
    m_state->live.takeInputs();
}

void Run::stepNode()
{
    State& state = *m_state;
    state.inside.reset();
    state.stop = {};
    if (state.live.now() == state.live.history().end && world::asksHost(*state.live.rules().scenario)) {
        // A copy cannot ask the host, so the tick is first run whole.
        state.live.bookmark();
        state.live.runTo(state.live.now() + 1);
        state.live.seek(state.live.now() - 1);
    }
    state.amongNodes.copy = state.live.copy(state.live.world());
    world::Simulation& copy = *state.amongNodes.copy;
    NodeStepper stepper(copy, ++state.amongNodes.nodesRun);
    copy.tick({&stepper});
    if (!stepper.next) {
        state.timesNextTick = true;
        return step();
    }
    std::vector<graph::NodeRecord> records = stepper.records();
    const std::vector<graph::SlotInfo> outline = copy.tickGraph().outline();
    for (graph::NodeRecord& record : records) {
        if (record.state == graph::NodeState::Deferred)
            record.state = graph::NodeState::Waiting;
    }
    for (auto holder = outline[toIndex(*stepper.next)].holder; holder;
         holder = outline[toIndex(*holder)].holder)
        records[toIndex(*holder)].state = graph::NodeState::Running;
    state.amongNodes.nextNode = tickNodeName(copy, outline, *stepper.next);
    state.tickGraph = inspectTickGraph(copy, records);
}

std::optional<Refusal> Run::intervene(Input input)
{
    State& state = *m_state;
    const Moment from = moment();
    const Stop stop = state.stop;
    state.dropGoal();
    state.goTo({from.tick});
    auto refusal = state.live.intervene(std::move(input));
    if (refusal) {
        state.goTo(from);
        state.stop = stop;
    }
    return refusal;
}

/// If the entity was not traced on this tick, the tick is run again on a copy.
void Run::State::addChoices(EntityView& view)
{
    if (live.now() == 0 || (live.rules().program.shadyTrees.empty() && live.rules().program.trees.empty()))
        return;
    if (tracers[0].entity() != view.id || traced.first != live.now()) {
        Replay replay(live.history());
        replay.seek(live.now() - 1);
        tracers[0].begin(replay.simulation(), view.id);
        const world::Traced one{view.id, tracers.data()};
        replay.tick({.traced = {&one, 1}});
        traced = {live.now(), replay.version()->written()};
    }
    if (traced.second == live.version()->written())
        tracers[0].addChoices(live.rules(), live.world(), view);
}

std::shared_ptr<const Frame> Run::frame(const Subscription& subscription)
{
    State& state = *m_state;
    const Chronicle& live = state.live;
    state.subscription = subscription;
    state.timesNextTick = true;
    const world::Rules& rules = *live.version()->rules();
    const world::World& world = state.inside            ? *state.inside->tracer.seenWorld
                                : state.amongNodes.copy ? state.amongNodes.copy->world()
                                                        : live.world();
    if (std::exchange(state.speciesText, live.version()->written()) != live.version()->written())
        state.species = listSpecies(*rules.scenario);

    auto frame = std::make_shared<Frame>();
    frame->scenario = rules.scenario;
    frame->seed = world.seed;
    frame->tick = tick();
    frame->lastTick = rules.lastTick();
    frame->seconds = static_cast<double>(tick()) / rules.program.tickRate;
    frame->ended = ended();
    frame->nextNode = state.amongNodes.nextNode;
    frame->waitedForTerrain = std::exchange(state.waitedForTerrain, false);
    frame->threads = live.simulation().threads();
    frame->moment = moment();
    if (state.inside)
        frame->nextStatement =
            rules.scenario->sources.span(state.inside->tracer.steps()[state.inside->moment.step].site);
    frame->stop = state.stop;
    frame->breakpoints = state.detector->statuses(live.version());
    frame->breakpoints.resize(state.breakpoints.size());
    for (BreakpointStatus& status : frame->breakpoints)
        status.hits = state.hitsBefore(status.id, tick() + 1);
    frame->history = history();
    if (state.previous)
        frame->rerun = {state.previous, live.lapsed()};
    frame->divergence = state.divergence;
    frame->species = state.species;
    frame->entities = markEntities(rules, world);
    frame->globals = inspectVariables(rules, world, language::Space::Global, world.globals.data());
    frame->log = live.log().upTo(live.now());
    if (state.inside && state.inside->moment.entity == subscription.entity) {
        frame->selected = state.inside->tracer.seenEntity;
    } else if (world.isAlive(subscription.entity)) {
        frame->selected = inspectEntity(rules, world, subscription.entity);
        if (!state.inside && live.world().isAlive(subscription.entity))
            state.addChoices(*frame->selected);
    }
    if (subscription.handlers) {
        frame->handlers = inspectHandlers(rules, world, subscription.entity);
        for (std::size_t handler = 0; handler < live.depths().size(); ++handler)
            frame->handlers[handler].depths.assign(live.depths()[handler].begin(),
                                                   live.depths()[handler].end());
    }
    if (subscription.tickGraph)
        frame->tickGraph = state.tickGraph;
    if (subscription.terrain)
        frame->terrain = inspectTerrain(rules, world);
    return frame;
}

} // namespace sandtable::debug
