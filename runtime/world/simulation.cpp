#include "world/simulation.h"

#include "graph/threads.h"
#include "language/limit.h"
#include "world/commit.h"
#include "world/decide/decide_job.h"
#include "world/engines.h"
#include "world/hosting/host_link.h"
#include "world/neighbours.h"
#include "world/paths/pathfinder.h"
#include "world/primitives.h"
#include "world/relocations.h"
#include "world/tick_graph.h"
#include "world/witness.h"

#include <thread>

namespace sandtable::world {
namespace {

/// The work is cut the same way at any number of threads, so that even a limit is met at the same place.
constexpr std::uint32_t manyJobs = TrapListener::mostJobs;
/// Less work than this does not repay waking a helper.
constexpr std::size_t blocksWorthSharing = 4;

World emptyWorld(const Rules& rules, std::uint64_t seed)
{
    return {.seed = seed, .pager = terrain::Pager(rules.terrain)};
}

} // namespace

class Simulation::Machine
{
public:
    Machine(std::shared_ptr<const Rules> sharedRules, std::uint64_t seed, std::uint32_t threadCount)
        : rules(std::move(sharedRules)), world(emptyWorld(*rules, seed)), stage{*rules, world, messages},
          neighbours(rules->program.groups.size()), population(stage, neighbours), engines(stage),
          threads(threadCount == 0 ? std::thread::hardware_concurrency() : threadCount), narrow(makeGraph(1))
    {
    }

    void tick(const Watchers& tickWatchers)
    {
        watchers = &tickWatchers;
        messages.clear();
        if (host)
            host->beginTick(world.tick + 1);
        list(world.awakeBlocks, awakeBlocks);
        list(world.movingBlocks, movingBlocks);
        const bool shares = std::max(awakeBlocks.size(), movingBlocks.size()) >= blocksWorthSharing;
        current = shares ? &wideGraph() : &narrow;
        hire(current->jobCount);
        const bool isParallel =
            shares && threads.count() > 1 && !hostNeedsOneThread && !watchers->readWholeWorld();
        const std::uint64_t latePaths = rules->pathfinder().lateCount();
        current->compiled->execute(
            {current->state, this, isParallel ? &threads : nullptr, watchers->observer});
        waited |= rules->pathfinder().lateCount() != latePaths;
    }

    void hire(std::size_t count)
    {
        while (workers.size() < count)
            workers.push_back(
                std::make_unique<DecideJob>(*rules, world, neighbours, jobs[workers.size()], enrolments));
    }

    Witness& witness(EntityId entity)
    {
        hire(1);
        std::size_t job = 0;
        if (deciding) {
            // The inverse of share().
            const auto place = std::ranges::lower_bound(awakeBlocks, blockOf(entity)) - awakeBlocks.begin();
            job = ((static_cast<std::size_t>(place) + 1) * current->jobCount - 1) / awakeBlocks.size();
        }
        DecideJob& worker = *workers[job];
        if (!worker.witness)
            worker.witness.emplace(*rules, world, neighbours);
        worker.witness->turnTo(entity, deciding ? &worker.actor : nullptr);
        return *worker.witness;
    }

    void intervene(std::span<const EntityId> entities,
                   const std::function<void(World&, Actor&, behaviour::Decider&)>& act)
    {
        static constexpr Watchers nobody;
        watchers = &nobody;
        messages.clear();
        hire(1);
        Actor& actor = workers[0]->actor;
        behaviour::Decider& decider = workers[0]->decider;
        decider.setTripwire(nullptr);
        actor.refreshGlobals();
        for (const EntityId entity : entities) {
            if (entity == EntityId::None) {
                actor.beginWithoutEntity();
            } else {
                actor.begin(entity, world.block(entity), rowOf(entity));
                decider.turnTo(world.block(entity).records, world.tick);
            }
            act(world, actor, decider);
            actor.end();
        }
        engines.forgetShortcuts();
        enrolments.clear();
        takeInDecisions();
        arrive();
        commitEffects();
        publishVariables();
        neighbours.invalidate();
    }

    /// Between ticks, what others may read of an entity's variables is what they are.
    void publishVariables()
    {
        for (Block& block : world.blocks) {
            if (rules->program.readsOthers)
                block.published = block.variables;
            else
                block.published.clear();
        }
    }

    TickGraph& wideGraph()
    {
        if (!wide.compiled)
            wide = makeGraph(manyJobs);
        return wide;
    }

    std::span<const std::uint32_t> share(const std::vector<std::uint32_t>& blocks, std::size_t job) const
    {
        const std::size_t first = blocks.size() * job / current->jobCount;
        return std::span(blocks).subspan(first, blocks.size() * (job + 1) / current->jobCount - first);
    }

    const std::shared_ptr<const Rules> rules;
    World world;
    std::vector<Message> messages;
    const Stage stage;
    Neighbours neighbours;
    Population population;
    Engines engines;
    graph::Threads threads;
    TickGraph narrow;
    TickGraph wide;
    TickGraph* current = &narrow;
    std::array<Effects, manyJobs> jobs;
    Enrolments enrolments;
    std::vector<std::unique_ptr<DecideJob>> workers;
    std::vector<std::uint32_t> awakeBlocks;
    std::vector<std::uint32_t> movingBlocks;
    const Watchers* watchers = nullptr;
    bool pagesArrived = false;
    bool waited = false;
    bool deciding = false;
    /// Null unless the scenario was compiled with a host.
    std::shared_ptr<HostLink> host;
    const bool hostNeedsOneThread = needsOneThread(*rules->scenario);

private:
    static void list(const BitSet& set, std::vector<std::uint32_t>& numbers)
    {
        numbers.clear();
        set.forEach([&](std::uint32_t number) { numbers.push_back(number); });
    }

    template <auto work>
    static graph::Status node(const graph::Call& call)
    {
        if constexpr (std::is_invocable_v<decltype(work), Machine&>)
            (call.host<Machine>().*work)();
        else
            (call.host<Machine>().*work)(call.index());
        return graph::Status::Success;
    }

    TickGraph makeGraph(std::uint32_t jobCount) const
    {
        return rules->tickGraphs().make(rules->program, jobCount,
                                        {node<&Machine::receivePages>, node<&Machine::serveCreations>,
                                         node<&Machine::serveSetLocations>, node<&Machine::decide>,
                                         node<&Machine::takeInDecisions>, node<&Machine::runHandler>,
                                         node<&Machine::move>, node<&Machine::arrive>,
                                         node<&Machine::commitEffects>, node<&Machine::publish>});
    }

    std::span<Effects> usedJobs() { return std::span(jobs).first(current->jobCount); }

    void receivePages()
    {
        const terrain::Arrivals arrivals = world.pager.beginTick(++world.tick);
        pagesArrived = !arrivals.pages.empty();
        waited = arrivals.waited;
        for (const terrain::PageId page : arrivals.pages)
            stage.checkPage(page);
    }

    void serveCreations()
    {
        if (!pagesArrived || world.creations.empty())
            return;
        population.serveQueue();
        list(world.awakeBlocks, awakeBlocks);
    }

    void serveSetLocations()
    {
        if (pagesArrived)
            serveRelocations(stage);
        neighbours.invalidate();
        enrolments.resize(world.blocks.size());
        deciding = true;
    }

    void decide(std::uint32_t job)
    {
        const std::span blocks = share(awakeBlocks, job);
        workers[job]->actor.allowEffects(limits::effectsPerTick / current->jobCount +
                                         blocks.size() * Block::capacity * limits::effectsPerEntity);
        workers[job]->decide(job, blocks, awakeBlocks.size(), *watchers);
    }

    void takeInDecisions()
    {
        deciding = false;
        for (Effects& job : usedJobs()) {
            for (Message& message : job.messages) {
                if (message.kind == MessageKind::Error)
                    stage.logError(std::move(message));
                else
                    messages.push_back(std::move(message));
            }
            job.messages.clear();
            world.lettersWaiting -= std::exchange(job.lettersRead, 0);
        }
        applyOwnChanges(world, usedJobs());
        engines.update(usedJobs());
        if (host)
            host->reportStops(world);
    }

    void runHandler(std::uint32_t handler)
    {
        engines.run(handler);
        if (handler + 1 == world.handlers.size())
            list(world.movingBlocks, movingBlocks);
    }

    void move(std::uint32_t job)
    {
        for (const std::uint32_t index : share(movingBlocks, job))
            moveBlock(*rules, world, index, jobs[job]);
    }

    void arrive()
    {
        for (Effects& job : usedJobs()) {
            for (const PageChange& change : job.pageChanges) {
                world.pager.pin(change.entered);
                world.pager.unpin(change.left);
            }
            if (!job.pageRequests.empty())
                world.pager.request(job.pageRequests);
            for (const Arrival& arrival : job.arrivals)
                engines.arrive(arrival);
            job.pageChanges.clear();
            job.pageRequests.clear();
            job.arrivals.clear();
        }
        if (host)
            host->deliver(stage);
    }

    void commitEffects()
    {
        std::size_t deliveries = 0;
        for (Effects& job : usedJobs()) {
            if (watchers->effects)
                watchers->effects->insert(watchers->effects->end(), job.effects.begin(), job.effects.end());
            if (!job.effects.empty())
                commit(stage, population, job, deliveries);
        }
        engines.serveStores();
        population.removeDestroyed();
    }

    void publish()
    {
        for (const std::uint32_t index : movingBlocks) {
            if (world.blocks[index].moving.empty())
                world.movingBlocks.remove(index);
        }
        for (const std::uint32_t index : awakeBlocks) {
            Block& block = world.blocks[index];
            if (rules->program.readsOthers)
                block.published = block.variables;
            if (block.awake.empty()) {
                world.awakeBlocks.remove(index);
                enrolments[index].reset();
                population.releaseIfEmpty(block);
            }
        }
        world.pager.endTick();
        neighbours.invalidate();
    }
};

Simulation::Simulation(std::shared_ptr<const Rules> rules, std::uint64_t seed, std::uint32_t threads,
                       std::shared_ptr<HostLink> host)
    : m_machine(std::make_unique<Machine>(std::move(rules), seed, threads))
{
    m_machine->host = host ? std::move(host) : HostLink::calling(*m_machine->rules->scenario);
    if ((m_machine->world.host = m_machine->host.get()))
        m_machine->host->beginTick(0);
    m_machine->engines.start();
    m_machine->population.start();
}

Simulation::Simulation(std::shared_ptr<const Rules> rules, const World& world, std::uint32_t threads,
                       std::shared_ptr<HostLink> host)
    : m_machine(std::make_unique<Machine>(std::move(rules), world.seed, threads))
{
    m_machine->host = host ? std::move(host) : HostLink::reading(*m_machine->rules->scenario);
    restore(world);
}

Simulation::~Simulation() = default;

const Rules& Simulation::rules() const
{
    return *m_machine->rules;
}

const std::shared_ptr<const Rules>& Simulation::sharedRules() const
{
    return m_machine->rules;
}

const World& Simulation::world() const
{
    return m_machine->world;
}

std::uint32_t Simulation::threads() const
{
    return m_machine->threads.count();
}

const std::vector<Message>& Simulation::messages() const
{
    return m_machine->messages;
}

void Simulation::tick(const Watchers& watchers)
{
    m_machine->tick(watchers);
}

void Simulation::restore(const World& world)
{
    Machine& machine = *m_machine;
    machine.world = world;
    machine.world.host = machine.host.get();
    machine.world.pager.attach();
    machine.engines.forgetShortcuts();
    machine.enrolments.clear();
    machine.publishVariables();
    machine.deciding = false;
    machine.messages.clear();
    // A tick that was held back leaves these half used.
    std::ranges::fill(machine.jobs, Effects());
    std::ranges::fill(machine.narrow.state, std::byte{0});
    std::ranges::fill(machine.wide.state, std::byte{0});
    machine.neighbours.invalidate();
}

Witness& Simulation::witness(EntityId entity)
{
    return m_machine->witness(entity);
}

void Simulation::intervene(std::span<const EntityId> entities,
                           const std::function<void(World&, Actor&, behaviour::Decider&)>& act)
{
    m_machine->intervene(entities, act);
}

bool Simulation::isQuiet() const
{
    const World& world = m_machine->world;
    return world.awakeBlocks.empty() && world.movingBlocks.empty() && !m_machine->engines.hasWork() &&
           world.pager.loadingCount() == 0;
}

void Simulation::skipTo(Tick tick)
{
    // A few ticks are run, so that the pager trims its cache as it would have.
    constexpr Tick ticksRun = 4;
    assert(isQuiet());
    World& world = m_machine->world;
    for (Tick count = 0; count < ticksRun && world.tick < tick; ++count)
        this->tick();
    world.tick = std::max(world.tick, tick - 1);
    if (world.tick < tick)
        this->tick();
}

bool Simulation::waitedForTerrain() const
{
    return m_machine->waited;
}

const graph::CompiledGraph& Simulation::tickGraph() const
{
    return *m_machine->current->compiled;
}

std::uint32_t Simulation::tickGraphSlots() const
{
    return m_machine->narrow.compiled->slotCount() + 2 * (manyJobs - 1);
}

std::optional<std::pair<EntityId, EntityId>> Simulation::jobRange(ParallelStage stage,
                                                                  std::uint32_t job) const
{
    const std::span blocks = m_machine->share(
        stage == ParallelStage::Movement ? m_machine->movingBlocks : m_machine->awakeBlocks, job);
    if (blocks.empty())
        return {};
    return std::pair(entityAt(blocks.front(), 0), std::min(entityAt(blocks.back(), Block::capacity - 1),
                                                           EntityId{world().entitiesCreated - 1}));
}

} // namespace sandtable::world
