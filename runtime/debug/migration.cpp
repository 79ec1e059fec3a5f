#include "debug/migration.h"

#include "behaviour/decider.h"
#include "debug/anchor.h"
#include "debug/inspector.h"
#include "language/script/blackboard.h"
#include "language/translation.h"
#include "world/actor.h"

#include <set>

namespace sandtable::debug {
namespace {

using namespace behaviour;
using language::Kind;
using language::Program;
using language::VariableCode;
using world::World;
using Table = ProgramMap::Table;

using language::script::EntryId;
using EntryPairs = std::map<EntryId, EntryId>;

/// For the entries of the new program's blackboard, those of the old that they take over. A subtree's port
/// whose plain value has been edited starts afresh.
EntryPairs pairEntries(const Program& from, const Program& to)
{
    using language::script::Entry;
    EntryPairs pairs;
    if (!from.blackboard || !to.blackboard)
        return pairs;
    const auto identity = [](const Entry& entry) {
        return std::tuple(entry.kind, std::string_view(entry.name),
                          std::bit_cast<std::array<std::uint64_t, 2>>(entry.start));
    };
    std::map<decltype(identity(Entry())), EntryId> old;
    from.blackboard->forEachStored([&](EntryId id, const Entry& entry) { old.emplace(identity(entry), id); });
    to.blackboard->forEachStored([&](EntryId id, const Entry& entry) {
        if (const auto found = old.find(identity(entry)); found != old.end())
            pairs.emplace(id, found->second);
    });
    return pairs;
}

std::vector<std::string> runsOf(const world::Rules& rules, std::uint32_t species)
{
    std::vector<std::string> runs;
    for (const language::Node option :
         rules.scenario->sources.node(rules.program.species[species].site).arguments()) {
        if (option.head() == "run")
            runs.push_back(plainText(option));
    }
    return runs;
}

/// Also those that were destroyed on the last tick, whose behaviours have yet to end.
std::vector<EntityId> entitiesWithMinds(const World& world)
{
    std::vector<EntityId> entities;
    for (std::uint32_t index = 0; index < world.blocks.size(); ++index) {
        for (std::uint32_t row = 0; row < world.blocks[index].minds.size(); ++row) {
            if (world.blocks[index].alive.has(row) || world.blocks[index].minds[row].stopping)
                entities.push_back(world::entityAt(index, row));
        }
    }
    return entities;
}

} // namespace

Migration::Migration(const world::Rules& from, const world::Rules& to)
    : m_from(from), m_to(to), m_map(*from.scenario, *to.scenario)
{
}

std::optional<std::string> Migration::obstacle(const World& world) const
{
    const Program& from = m_from.program;
    const Program& to = m_to.program;
    if (from.tickRate != to.tickRate || m_from.scenario->settings.seed != m_to.scenario->settings.seed)
        return language::tr("the seed or the tick rate has changed");
    if (!std::ranges::equal(from.handlers, to.handlers, [](const auto& one, const auto& other) {
            return std::tie(one.name, one.isPool, one.budget, one.capacity) ==
                   std::tie(other.name, other.isPool, other.budget, other.capacity);
        }))
        return language::tr("the engines or pools have changed");
    if (!std::ranges::equal(from.stores, to.stores, [&](const auto& one, const auto& other) {
            return m_map.carry(one.definition) == other.definition && one.kind == other.kind;
        }))
        return language::tr("the stores have changed");
    if (!std::ranges::equal(from.groups, to.groups, {}, &language::GroupCode::name,
                            &language::GroupCode::name) ||
        !std::ranges::equal(from.species, to.species, [](const auto& one, const auto& other) {
            return std::tie(one.groups, one.counted, one.declared) ==
                   std::tie(other.groups, other.counted, other.declared);
        }))
        return language::tr("the entities, or their sides, kinds or groups, have changed");
    if (!m_map.keepsPlaces() && std::ranges::any_of(from.variables, [](const VariableCode& variable) {
            return variable.kind == Kind::Route || variable.kind == Kind::Area;
        }))
        return language::tr("a variable holds a route or an area, and those have changed or moved");
    if (!world.creations.empty())
        return language::tr("an entity is waiting to be created");
    return {};
}

bool Migration::hasNewRuns(std::uint32_t species) const
{
    return m_to.program.species[species].declared > 0 && runsOf(m_from, species) != runsOf(m_to, species);
}

void Migration::carry(Environment& environment) const
{
    environment.outerArm = m_map.carry(environment.outerArm);
    environment.innerArm = m_map.carry(environment.innerArm);
}

void Migration::carry(Failure& failure)
{
    failure.site = m_map.carry(failure.site);
    failure.cause = m_map.carry(failure.cause);
}

bool Migration::carryTask(Task& task)
{
    task.site = m_map.carry(task.site);
    carry(task.failure);
    return task.isGuard() ||
           ((m_map.keepsPlaces() ||
             !ProgramMap::holdsPlace(m_from.program.primitiveCalls[task.detail].arguments)) &&
            m_map.carry(Table::PrimitiveCall, task.detail));
}

bool Migration::carryPlan(Records& records, StrandId plan)
{
    for (const TriggerId first : {records.strands[plan].firstTrigger, records.strands[plan].firstSpent}) {
        for (TriggerId id = first; id != TriggerId::None; id = records.triggers[id].next) {
            Trigger& trigger = records.triggers[id];
            carry(trigger.environment);
            if ((!m_map.keepsPlaces() && m_from.program.triggers[trigger.code].argumentCells > 0) ||
                !m_map.carry(Table::Trigger, trigger.code))
                return false;
        }
    }
    for (StrandId id = records.topOf(plan); id != StrandId::None; id = records.below(id)) {
        if (!carryStrand(records, id))
            return false;
    }
    return true;
}

bool Migration::carryStrand(Records& records, StrandId id)
{
    const auto carryCall = [&](std::uint32_t& call) {
        const language::RoutineCall& old = m_from.program.routineCalls[call];
        const auto counterpart = m_map.counterpart(call);
        auto routine = static_cast<std::uint32_t>(old.routine);
        if (!counterpart || (!m_map.keepsPlaces() && ProgramMap::holdsPlace(old.arguments)) ||
            !m_map.carry(Table::Routine, routine))
            return false;
        call = *counterpart;
        return m_to.program.routineCalls[call].routine == language::RoutineId{routine};
    };

    // The leaves come first, since finding them takes the old program's numbers.
    Strand& strand = records.strands[id];
    for (const StrandId leaf : m_from.library.leaves(records, strand)) {
        if (leaf != StrandId::None && !carryPlan(records, leaf))
            return false;
    }
    if (strand.state == StrandState::Graph) {
        for (StepMemory& step : m_from.library.steps(records, strand))
            carry(step.failure);
    }
    strand.site = m_map.carry(strand.site);
    carry(strand.environment);
    carry(strand.failure);
    bool carried = m_map.carry(Table::Address, strand.address);
    if (strand.role == StrandRole::Block)
        carried &= m_map.carry(Table::Trigger, strand.origin);
    else if (strand.role != StrandRole::Leaf || records.strands[strand.holder].state != StrandState::Tree)
        carried &= carryCall(strand.origin);
    if (strand.state >= StrandState::Shady && strand.state <= StrandState::Graph)
        carried &= m_map.carry(strand.state == StrandState::Shady  ? Table::Shady
                               : strand.state == StrandState::Tree ? Table::Tree
                                                                   : Table::Graph,
                               strand.activity);
    if (strand.task != TaskId::None)
        carried &= carryTask(records.tasks[strand.task]);

    for (FrameId open = strand.frame; open != FrameId::None; open = records.frames[open].parent) {
        behaviour::Frame& frame = records.frames[open];
        frame.site = m_map.carry(frame.site);
        carry(frame.outer);
        if (frame.kind == FrameKind::Call || frame.kind == FrameKind::Until || frame.kind == FrameKind::Try)
            carried &= m_map.carry(Table::Address, frame.resume);
        if (frame.kind == FrameKind::Call)
            carried &= carryCall(frame.detail);
        else if (frame.kind == FrameKind::Until || frame.kind == FrameKind::Finally)
            carried &= m_map.carry(Table::Routine, frame.detail);
        else if (frame.kind == FrameKind::Holding)
            carried &= carryTask(records.tasks[TaskId{frame.detail}]);
    }
    return carried;
}

bool Migration::startAnew(Records& records, Strand& plan)
{
    const auto call = m_map.counterpart(plan.origin);
    if (!call || plan.cancelled)
        return false;
    const language::RoutineCall& code = m_to.program.routineCalls[*call];
    for (const language::ArgumentSlot slot : code.arguments.entries) {
        if (slot.kind != Kind::Route && slot.kind != Kind::Area)
            continue;
        Cell& cell = records.memory.at<Cell>(plan.environment.locals)[slot.cell];
        const DefinitionId place = m_map.carry(DefinitionId{static_cast<std::uint32_t>(cell)});
        if (place == DefinitionId::None)
            return false;
        cell = static_cast<Cell>(place);
    }
    plan.origin = *call;
    plan.address = m_to.program.routine(code.routine).entry;
    plan.site = m_to.program.sites[plan.address];
    plan.failure = {};
    return true;
}

World Migration::carryOver(world::Simulation& old, std::vector<world::Message>& messages)
{
    std::vector<bool> newRuns;
    for (std::uint32_t species = 0; species < m_to.program.species.size(); ++species)
        newRuns.push_back(hasNewRuns(species));
    const std::vector<EntityId> entities = entitiesWithMinds(old.world());
    const auto isReplaced = [&](const World& world, EntityId entity, const Strand& plan) {
        return !world.isAlive(entity) ||
               (plan.role == StrandRole::Run && newRuns[world.identity(entity).species]);
    };

    // The scheduler must hear of one stop before an entity makes the next, and a cleanup may give an order
    // that cannot go on either. So each round stops one plan of each entity, until there is none to stop.
    std::set<std::pair<EntityId, StrandId>> stopped;
    for (bool stoppedAny = true; std::exchange(stoppedAny, false);) {
        World trial = old.world();
        old.intervene(entities, [&](World& world, world::Actor& actor, Decider& decider) {
            const EntityId entity = actor.self();
            Records& records = trial.block(entity).records;
            StrandId stuck = StrandId::None;
            forEachPlan(world, entity, [&](StrandId plan) {
                if (stuck == StrandId::None && !stopped.contains({entity, plan}) &&
                    (isReplaced(trial, entity, records.strands[plan]) || !carryPlan(records, plan)))
                    stuck = plan;
            });
            if (stuck == StrandId::None)
                return;
            stopped.emplace(entity, stuck);
            stoppedAny = true;
            decider.restart(world.block(entity).minds[world::rowOf(entity)], stuck);
            world.wake(entity);
        });
        for (world::Message message : old.messages()) {
            message.site = m_map.carry(message.site);
            messages.push_back(std::move(message));
        }
    }

    World world = old.world();
    for (const EntityId entity : entitiesWithMinds(world)) {
        Records& records = world.block(entity).records;
        Mind& mind = world.block(entity).minds[world::rowOf(entity)];
        for (StrandId* link : {&mind.firstDuty, &mind.firstRun}) {
            while (*link != StrandId::None) {
                Strand& plan = records.strands[*link];
                const bool wasStopped = stopped.contains({entity, *link});
                mind.failed &= !wasStopped;
                if (wasStopped ? !isReplaced(world, entity, plan) && startAnew(records, plan)
                               : carryPlan(records, *link)) {
                    link = &plan.next;
                    continue;
                }
                records.memory.remove(plan.environment.locals, plan.ownedCells);
                records.strands.remove(std::exchange(*link, plan.next));
            }
        }
    }
    carryVariables(world);
    carrySites(world);
    return world;
}

void Migration::carryVariables(World& world) const
{
    const auto carryRows = [&](std::vector<Cell>& cells, language::Space space, std::size_t rows,
                               std::size_t from, std::size_t to) {
        std::vector<Cell> old = std::exchange(cells, std::vector<Cell>(rows * to));
        for (const VariableCode& variable : m_to.program.variables) {
            const VariableCode* source =
                variable.place.space() == space ? findSameVariable(variable, m_to, m_from) : nullptr;
            for (std::size_t row = 0; source && row < rows; ++row)
                std::copy_n(&old[row * from + source->place.cell()], language::cellCount(variable.kind),
                            &cells[row * to + variable.place.cell()]);
        }
        return old;
    };
    carryRows(world.globals, language::Space::Global, 1, m_from.program.globalCells,
              m_to.program.globalCells);
    const EntryPairs entries = pairEntries(m_from.program, m_to.program);
    for (world::Block& block : world.blocks) {
        const std::size_t from = m_from.program.variableCells;
        const std::size_t to = m_to.program.variableCells;
        const std::vector<Cell> old =
            carryRows(block.variables, language::Space::Variable, block.bodies.size(), from, to);
        for (std::size_t row = 0; m_to.program.blackboard && row < block.bodies.size(); ++row) {
            language::script::Blackboard board(m_to.program, &block.variables[row * to]);
            board.reset();
            for (const auto& [id, oldId] : entries)
                board.carry(id, {m_from.program, &old[row * from]}, oldId);
        }
    }
}

void Migration::carrySites(World& world)
{
    const auto carrySite = [&](Site& site) { site = m_map.carry(site); };
    for (world::ScheduledTask& task : world.tasks)
        carrySite(task.site);
    for (world::Block& block : world.blocks) {
        for (const world::Mailbox& mailbox : block.mailboxes) {
            for (auto id = mailbox.first; id != world::LetterId::None; id = block.letters[id].next)
                carrySite(block.letters[id].site);
        }
    }
    for (auto* list : {&world.relocations, &world.cancelledRelocations}) {
        for (world::Relocation& relocation : *list) {
            carrySite(relocation.site);
            carrySite(relocation.cancelledBy);
        }
    }
    // Each statement is warned of afresh, and an error is shown only while its entity stays stopped.
    world.warnings.clear();
    std::erase_if(world.faults, [&](const world::Fault& fault) {
        return world.isAlive(fault.entity) &&
               !world.block(fault.entity).minds[world::rowOf(fault.entity)].failed;
    });
    for (world::Fault& fault : world.faults)
        carrySite(fault.site);
}

void Migration::finish(world::Simulation& simulation) const
{
    const Program& program = m_to.program;
    std::vector<const VariableCode*> added;
    for (const VariableCode& variable : program.variables) {
        if (!findSameVariable(variable, m_to, m_from))
            added.push_back(&variable);
    }
    std::vector<bool> newRuns;
    for (std::uint32_t species = 0; species < program.species.size(); ++species)
        newRuns.push_back(hasNewRuns(species));
    std::vector<EntityId> entities{EntityId::None};
    simulation.world().forEachEntity([&](EntityId entity) { entities.push_back(entity); });

    simulation.intervene(entities, [&](World& world, world::Actor& actor, Decider& decider) {
        const EntityId entity = actor.self();
        for (const VariableCode* variable : added) {
            const bool isGlobal = variable->place.space() == language::Space::Global;
            const Cell* value =
                isGlobal == (entity == EntityId::None) ? decider.evaluate(variable->initial) : nullptr;
            if (!value)
                continue;
            std::copy_n(value, language::cellCount(variable->kind),
                        (isGlobal ? world.globals.data() : actor.variables) + variable->place.cell());
            actor.refreshGlobals();
        }
        if (entity != EntityId::None && program.blackboard) {
            for (const auto& [id, routine] : program.blackboard->initials) {
                if (language::script::BlackboardView(program, actor.variables).get(id).isMissing())
                    decider.evaluate(routine);
            }
        }
        if (entity == EntityId::None || !newRuns[world.identity(entity).species])
            return;

        // Of all that the entity's options do, only their runs are wanted.
        world::Block& block = world.block(entity);
        const std::uint32_t row = world::rowOf(entity);
        const auto kept = std::tuple(block.bodies[row], block.builds[row], block.randomStates[row]);
        const std::vector<Cell> variables(actor.variables, actor.variables + program.variableCells);
        const language::SpeciesCode& species = program.species[world.identity(entity).species];
        decider.evaluate(species.earlySetup);
        decider.evaluate(species.lateSetup);
        std::tie(block.bodies[row], block.builds[row], block.randomStates[row]) = kept;
        std::ranges::copy(variables, actor.variables);
        world.wake(entity);
    });
}

} // namespace sandtable::debug
