#pragma once

#include "behaviour/tracer.h"
#include "graph/compiled_graph.h"
#include "graph/observer.h"
#include "world/effects.h"
#include "world/rules.h"

namespace sandtable::behaviour {
class Decider;
}

namespace sandtable::world {

class Actor;
class TrapListener;
class Witness;

struct Traced {
    EntityId entity = EntityId::None;
    behaviour::Tracer* tracer = nullptr;
};

enum class ParallelStage : std::uint8_t { Decide, Movement };

/// Who watches one tick. Watching never changes the outcome.
struct Watchers {
    /// Hears of each node of tickGraph(). If it holds one back, the world is left in mid-tick, and is then
    /// good only to look at or to restore.
    graph::Observer* observer = nullptr;
    /// Each hears what its entity does in Decide. In order of entity.
    std::span<const Traced> traced;
    TrapListener* traps = nullptr;
    /// Gains the effects of this tick.
    std::vector<Effect>* effects = nullptr;

    std::span<const Traced> tracedIn(std::uint32_t block) const
    {
        return std::ranges::equal_range(traced, block, {},
                                        [](const Traced& each) { return blockOf(each.entity); });
    }
    /// Whether one will look at the world in mid-Decide, so that entities must decide strictly in turn.
    bool readWholeWorld() const
    {
        return std::ranges::any_of(traced, [](const Traced& each) { return each.tracer->readsWholeWorld(); });
    }
};

/// A world and the means to run it. Each tick is a graph on the graph executor. One thread owns a
/// simulation, and the result is the same however many help it.
class Simulation
{
public:
    /// Creates what the scenario declares, which may block on terrain. 0 threads means one for each core.
    /// Without `host`, a host's primitives are called and nothing is recorded.
    Simulation(std::shared_ptr<const Rules> rules, std::uint64_t seed, std::uint32_t threads = 1,
               std::shared_ptr<HostLink> host = {});
    /// Goes on from a world that a simulation with the same rules has come to. Without `host`, a call of a
    /// host's primitive that is not pure is a run-time error.
    Simulation(std::shared_ptr<const Rules> rules, const World& world, std::uint32_t threads = 1,
               std::shared_ptr<HostLink> host = {});
    ~Simulation();

    const Rules& rules() const;
    const std::shared_ptr<const Rules>& sharedRules() const;
    const World& world() const;
    std::uint32_t threads() const;
    /// The log of the last tick, or of the start: what was said in order of entity, and warnings and errors.
    const std::vector<Message>& messages() const;

    void tick(const Watchers& watchers = {});
    void restore(const World& world);

    /// For a living entity or none, between ticks; or for the one that a tracer or trap is hearing of.
    Witness& witness(EntityId entity);
    /// Between ticks: calls `act` for each entity as if it were deciding, and commits what they did.
    /// messages() then holds only what came of this.
    void intervene(std::span<const EntityId> entities,
                   const std::function<void(World&, Actor&, behaviour::Decider&)>& act);

    /// Whether nothing more can happen.
    bool isQuiet() const;
    /// For a quiet world: the same as ticking until then.
    void skipTo(Tick tick);
    /// Whether the last tick had to wait for heights to be read, or for a path to be found. This depends on
    /// the machine.
    bool waitedForTerrain() const;

    /// The graph of the last tick. There are two: with one job in each parallel stage, and with many.
    const graph::CompiledGraph& tickGraph() const;
    /// The most slots that either has.
    std::uint32_t tickGraphSlots() const;
    /// The first and last entity that a job of Decide, or of Movement, covered in the last tick, if any.
    std::optional<std::pair<EntityId, EntityId>> jobRange(ParallelStage stage, std::uint32_t job) const;

private:
    class Machine;
    std::unique_ptr<Machine> m_machine;
};

} // namespace sandtable::world
