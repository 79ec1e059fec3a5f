#pragma once

#include "behaviour/tracer.h"
#include "debug/frame.h"
#include "world/simulation.h"

namespace sandtable::debug {

/// Notes how the traced entity's Shady trees chose in one tick.
class ChoiceTracer : public behaviour::Tracer
{
public:
    explicit ChoiceTracer(const world::Rules& rules) : m_rules(rules) {}

    void clear();
    const std::vector<ConnectionView>& connections() const { return m_connections; }

    void shadyNode(std::uint32_t node, std::span<const language::Cell> priorities,
                   const language::Cell*) override;
    void connection(language::Site site) override;
    void eligible(language::Site, const behaviour::Strand&) override;
    void resourceHeld(language::Resources) override;
    void nothingEligible() override;
    void chose(const behaviour::Strand&) override { m_open.clear(); }

private:
    struct OpenNode {
        std::uint32_t node;
        /// Where its connections start in m_connections, and the one that is being tried.
        std::size_t first;
        std::size_t tried;
    };

    const world::Rules& m_rules;
    std::vector<ConnectionView> m_connections;
    std::vector<OpenNode> m_open;
};

/// What a task is doing and waiting for.
struct TaskStatus {
    RunState state = RunState::Running;
    std::string detail;
    std::optional<double> progress;
    Wait wait;
};

// Each of these only reads the world.

TaskStatus inspectTask(const world::Rules& rules, const world::World& world, EntityId entity,
                       const behaviour::Task& task);
EntityView inspectEntity(const world::Rules& rules, const world::World& world, EntityId entity);
/// The graph or behaviour tree that the strand is in.
GraphView inspectGraph(const world::Rules& rules, const world::World& world, EntityId entity,
                       const behaviour::Strand& strand);
std::vector<EntityMark> markEntities(const world::Rules& rules, const world::World& world);
std::vector<VariableView> inspectVariables(const world::Rules& rules, const world::World& world,
                                           language::Space space, const language::Cell* cells);
/// Without the depths, which are history. The tasks of `selected` are always listed.
std::vector<HandlerView> inspectHandlers(const world::Rules& rules, const world::World& world,
                                         EntityId selected);
TerrainView inspectTerrain(const world::Rules& rules, const world::World& world);
GraphView inspectTickGraph(const world::Simulation& simulation, std::span<const graph::NodeRecord> records);

/// Whether this node of the tick graph is a job of a parallel stage that has no entities.
bool isIdleJob(const world::Simulation& simulation, std::span<const graph::SlotInfo> outline,
               graph::Slot slot);
std::string tickNodeName(const world::Simulation& simulation, std::span<const graph::SlotInfo> outline,
                         graph::Slot slot);

/// The tick on which a page that is loading arrives.
Tick arrivalOf(const world::World& world, terrain::PageId page);

/// The strand whose task stands for a whole plan: the newest block, or its first running leaf.
const behaviour::Strand& busiestStrand(const world::Rules& rules, const behaviour::Records& records,
                                       behaviour::StrandId plan);

/// Marks the longest chain among the nodes that have this holder.
void markCriticalPath(GraphView& graph, std::optional<std::uint32_t> holder);

} // namespace sandtable::debug
