#include "debug/run.h"

#include "debug/inspector.h"
#include "world/builtins.h"
#include "world/engines.h"

#include <deque>

namespace sandtable::debug {
namespace {

constexpr std::size_t depthsKept = 120;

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

struct Run::State {
    State(const std::shared_ptr<const language::Scenario>& scenario, RunOptions options)
        : simulation(std::make_shared<world::Rules>(scenario, world::builtInPrimitives()),
                     options.seed.value_or(scenario->settings.seed), options.threads),
          recorder(simulation.tickGraphSlots()), choices(simulation.rules()), species(listSpecies(*scenario)),
          depths(scenario->program->handlers.size())
    {
    }

    void takeMessages()
    {
        const world::World& world = simulation.world();
        for (const world::Message& message : simulation.messages())
            log.append(
                {world.tick, message.entity, static_cast<LogKind>(message.kind),
                 simulation.rules().scenario->sources.span(message.site),
                 message.entity == EntityId::None ? "" : simulation.rules().nameOf(world, message.entity),
                 message.text});
    }

    void noteDepths()
    {
        for (std::uint32_t handler = 0; handler < depths.size(); ++handler) {
            if (depths[handler].size() == depthsKept)
                depths[handler].pop_front();
            depths[handler].push_back(simulation.world().handlers[handler].taskCount +
                                      simulation.world().handlers[handler].finishedCount);
        }
    }

    world::Simulation simulation;
    graph::Recorder recorder;
    ChoiceTracer choices;
    std::shared_ptr<const std::vector<Species>> species;
    Log log;
    std::vector<std::deque<std::uint32_t>> depths;
    Subscription subscription;
    /// Whom `choices` is about.
    EntityId traced = EntityId::None;
    /// Timing each node slows a small world, so only the first tick after each frame is timed.
    bool timesNextTick = true;
    GraphView tickGraph;
    bool waitedForTerrain = false;

    /// While stepping by node: a copy that has run so many nodes of the next tick.
    std::optional<world::Simulation> inside;
    std::uint32_t nodesRun = 0;
    std::string nextNode;
};

Run::Run(std::shared_ptr<const language::Scenario> scenario, RunOptions options)
    : m_state(std::make_unique<State>(scenario, options))
{
    m_state->takeMessages();
    m_state->tickGraph = inspectTickGraph(m_state->simulation, m_state->recorder.records());
}

Run::~Run() = default;

Tick Run::tick() const
{
    return m_state->simulation.world().tick;
}

bool Run::ended() const
{
    return tick() >= m_state->simulation.rules().lastTick() || (tick() > 0 && m_state->simulation.isQuiet());
}

void Run::step()
{
    State& state = *m_state;
    state.inside.reset();
    state.nodesRun = 0;
    state.nextNode.clear();
    state.choices.clear();
    state.traced = state.subscription.entity;
    const bool timed = std::exchange(state.timesNextTick, false) && state.subscription.tickGraph;
    if (timed)
        state.recorder.reset();
    const world::Traced traced{state.traced, &state.choices};
    state.simulation.tick({timed ? &state.recorder : nullptr, {&traced, 1}});
    if (timed)
        state.tickGraph = inspectTickGraph(state.simulation, state.recorder.records());
    state.waitedForTerrain |= state.simulation.waitedForTerrain();
    state.takeMessages();
    state.noteDepths();
}

void Run::stepNode()
{
    State& state = *m_state;
    world::Simulation& copy = state.inside.emplace(state.simulation.sharedRules(), state.simulation.world());
    NodeStepper stepper(copy, ++state.nodesRun);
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
    state.nextNode = tickNodeName(copy, outline, *stepper.next);
    state.tickGraph = inspectTickGraph(copy, records);
}

std::shared_ptr<const Frame> Run::frame(const Subscription& subscription)
{
    State& state = *m_state;
    state.subscription = subscription;
    state.timesNextTick = true;
    const world::Rules& rules = state.simulation.rules();
    const world::World& world = state.inside ? state.inside->world() : state.simulation.world();

    auto frame = std::make_shared<Frame>();
    frame->scenario = rules.scenario;
    frame->seed = world.seed;
    frame->tick = tick();
    frame->lastTick = rules.lastTick();
    frame->seconds = static_cast<double>(tick()) / rules.program.tickRate;
    frame->ended = ended();
    frame->nextNode = state.nextNode;
    frame->waitedForTerrain = std::exchange(state.waitedForTerrain, false);
    frame->threads = state.simulation.threads();
    frame->species = state.species;
    frame->entities = markEntities(rules, world);
    frame->globals = inspectVariables(rules, world, language::Space::Global, world.globals.data());
    frame->log = state.log;
    if (world.isAlive(subscription.entity)) {
        frame->selected = inspectEntity(rules, world, subscription.entity);
        if (state.traced == subscription.entity)
            frame->selected->connections = state.choices.connections();
    }
    if (subscription.handlers) {
        frame->handlers = inspectHandlers(rules, world, subscription.entity);
        for (std::size_t handler = 0; handler < state.depths.size(); ++handler)
            frame->handlers[handler].depths.assign(state.depths[handler].begin(),
                                                   state.depths[handler].end());
    }
    if (subscription.tickGraph)
        frame->tickGraph = state.tickGraph;
    if (subscription.terrain)
        frame->terrain = inspectTerrain(rules, world);
    return frame;
}

} // namespace sandtable::debug
