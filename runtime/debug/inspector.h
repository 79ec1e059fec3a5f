#pragma once

#include "behaviour/tracer.h"
#include "debug/frame.h"
#include "world/simulation.h"

namespace sandtable::debug {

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

/// The trigger whose block stands above this strand, or above the tree that it is a leaf of. Empty if none
/// does.
language::Span coveringTrigger(const world::Rules& rules, const behaviour::Records& records,
                               behaviour::StrandId id);

/// The tick on which a page that is loading arrives.
Tick arrivalOf(const world::World& world, terrain::PageId page);

/// Who began to wait for a page on the world's last tick, and at which statement. `effects` are those of that
/// tick, and `earlier` is the queue of set-locations before it.
std::vector<std::pair<EntityId, language::Site>> newPageWaits(const world::World& world,
                                                              std::span<const world::Effect> effects,
                                                              std::span<const world::Relocation> earlier);

/// The strand whose task stands for a whole plan: the newest block, or its first running leaf.
const behaviour::Strand& busiestStrand(const world::Rules& rules, const behaviour::Records& records,
                                       behaviour::StrandId plan);

/// Calls `visit(node, connection)` for each connection on a Shady tree's chosen path, from the root down.
template <class Visit>
void forEachChoice(const language::Program& program, const behaviour::Strand& strand, Visit visit)
{
    std::uint32_t path = strand.path;
    for (std::optional node = program.shadyTrees[strand.activity].root; node && path != behaviour::noPath;) {
        const language::ShadyNodeCode& code = program.shadyNodes[*node];
        const language::ConnectionCode& taken = *(
            std::ranges::upper_bound(code.connections, path, {}, &language::ConnectionCode::pathOffset) - 1);
        visit(code, taken);
        path -= taken.pathOffset;
        node = taken.node;
    }
}

/// Calls `visit(StrandId, triggered)` for a plan, the blocks on it and the leaves in those. `triggered` says
/// that a trigger's block is or holds the strand.
template <class Visit>
void forEachStrand(const world::Rules& rules, const behaviour::Records& records, behaviour::StrandId plan,
                   const Visit& visit, bool triggered = false)
{
    for (auto id = records.topOf(plan); id != behaviour::StrandId::None; id = records.below(id)) {
        visit(id, triggered || id != plan);
        for (const behaviour::StrandId leaf : rules.library.leaves(records, records.strands[id])) {
            if (leaf != behaviour::StrandId::None)
                forEachStrand(rules, records, leaf, visit, triggered || id != plan);
        }
    }
}

/// Calls `visit(StrandId)` for each of the entity's runs, and then its order and duties.
template <class Visit>
void forEachPlan(const world::World& world, EntityId entity, Visit visit)
{
    const world::Block& block = world.block(entity);
    const behaviour::Mind& mind = block.minds[world::rowOf(entity)];
    for (const behaviour::StrandId first : {mind.firstRun, mind.firstDuty}) {
        for (auto id = first; id != behaviour::StrandId::None; id = block.records.strands[id].next)
            visit(id);
    }
}

/// The living entity of this name, or None.
EntityId findEntity(const world::Rules& rules, const world::World& world, std::string_view name);
/// Null if there is none.
const language::VariableCode* findVariable(const world::Rules& rules, std::string_view name);
/// The variable of `other` with the name, kind and space that this one has in `own`, or null.
const language::VariableCode* findSameVariable(const language::VariableCode& variable,
                                               const world::Rules& own, const world::Rules& other);
/// The cells of a global, or of a living entity's variable.
std::span<const language::Cell> cellsOf(const world::Rules& rules, const world::World& world, EntityId entity,
                                        const language::VariableCode& variable);
/// As `say` prints them.
std::string printValue(const world::Rules& rules, const world::World& world, language::Kind kind,
                       const language::Cell* cells);
std::string printArguments(const world::Rules& rules, const world::World& world,
                           const language::ArgumentList& list, const language::Cell* cells);

} // namespace sandtable::debug
