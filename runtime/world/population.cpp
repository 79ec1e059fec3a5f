#include "world/population.h"

#include "language/arithmetic.h"
#include "language/lexer.h"
#include "language/limit.h"
#include "language/script/blackboard.h"
#include "world/neighbours.h"
#include "world/primitives.h"

#include <fmt/core.h>

namespace sandtable::world {

using language::Setting;

std::string tooManyEntities()
{
    return fmt::format("this is past the limit of {} entities", limits::entities);
}

double normalHeading(double degrees)
{
    const double heading = language::modulo(degrees, 360);
    return heading < 360 ? heading : 0;
}

std::uint32_t settingCells(const Rules& rules, Setting setting, std::uint32_t which)
{
    return setting == Setting::Run ? rules.program.routineCalls[which].arguments.cells : 1;
}

void applySetting(const Rules& rules, World& world, EntityId entity, Setting setting, std::uint32_t which,
                  const Cell* value)
{
    Block& block = world.block(entity);
    if (setting == Setting::Variable)
        block.variables[rowOf(entity) * rules.program.variableCells + which] = *value;
    else
        addPlan(rules.program, block.records, block.minds[rowOf(entity)].firstRun, behaviour::StrandRole::Run,
                which, value, world.tick);
}

Population::Population(Stage stage, Neighbours& neighbours)
    : m_stage(stage), m_program(stage.rules.program), m_world(stage.world), m_neighbours(neighbours),
      m_actor(stage.rules, stage.world, neighbours, m_effects),
      m_decider(stage.rules.library, stage.rules.primitives.functions(), m_actor)
{
}

void Population::start()
{
    m_world.groups.resize(m_program.groups.size());
    m_world.globals.resize(m_program.globalCells);
    m_world.stores.resize(m_program.stores.size());

    m_actor.beginWithoutEntity();
    for (const language::VariableCode& variable : m_program.variables) {
        m_actor.refreshGlobals();
        if (const Cell* value = variable.place.space() == language::Space::Global
                                    ? m_decider.evaluate(variable.initial)
                                    : nullptr)
            std::copy_n(value, language::cellCount(variable.kind), &m_world.globals[variable.place.cell()]);
    }
    m_actor.refreshGlobals();
    logErrors();

    for (std::uint32_t species = 0; species < m_program.species.size(); ++species) {
        const language::SpeciesCode& code = m_program.species[species];
        for (std::uint32_t index = 1; index <= code.declared; ++index) {
            const EntityId entity = add({species, index});
            bool made = m_decider.evaluate(code.earlySetup);
            loadGround(entity);
            made = made && initialiseVariables(entity) && m_decider.evaluate(code.lateSetup);
            loadGround(entity);
            settle(entity, !made);
            if (const Position at = m_world.body(entity).position;
                lacksGround(m_world, m_world.block(entity).builds[rowOf(entity)], at))
                m_stage.raise(
                    entity, code.site,
                    fmt::format("the terrain has no data at {} {}; expected a start that has a height",
                                language::spellNumber(at.x), language::spellNumber(at.y)));
        }
    }

    m_actor.beginWithoutEntity();
    for (std::size_t store = 0; store < m_program.stores.size(); ++store) {
        for (const language::RoutineId item : m_program.stores[store].items) {
            if (const Cell* value = m_decider.evaluate(item))
                m_world.stores[store].items.push_back(
                    {value[0], m_program.stores[store].kind == language::Kind::Position ? value[1] : 0});
        }
    }
    logErrors();
}

/// Adds the entity with its variables zeroed and no behaviour, and makes it the actor.
EntityId Population::add(const Creation::Header& header)
{
    const language::SpeciesCode& species = m_program.species[header.species];
    const language::GroupCode& family = m_program.groups[species.groups[0]];
    std::uint32_t& lastNumber = m_world.groups[species.groups[0]].lastNumber;
    // The first is just NAME, even if something else is called NAME-1.
    const bool isPlain = ++lastNumber == 1 && !species.counted;
    while (!isPlain && std::ranges::find(family.takenNumbers, lastNumber) != family.takenNumbers.end())
        ++lastNumber;
    const std::uint32_t number = isPlain ? 0 : lastNumber;

    const EntityId entity{m_world.entitiesCreated++};
    ++m_world.entitiesAlive;
    if (rowOf(entity) == 0) {
        m_world.blocks.emplace_back();
        m_world.awakeBlocks.makeRoomFor(blockOf(entity));
        m_world.movingBlocks.makeRoomFor(blockOf(entity));
    }
    Block& block = m_world.block(entity);
    block.alive.add(rowOf(entity));
    block.identities.push_back({header.species, number, header.index});
    block.bodies.push_back(header.body);
    block.builds.push_back(header.build);
    block.motions.emplace_back();
    block.heads.emplace_back();
    block.minds.emplace_back();
    block.mailboxes.emplace_back();
    block.randomStates.push_back(randomStateFor(m_world.seed, family.name, number));
    block.variables.resize(block.variables.size() + m_program.variableCells);
    block.published.resize(m_program.readsOthers ? block.variables.size() : 0);
    block.keptSignals.resize(block.keptSignals.size() +
                             m_program.labelsOf(language::LabelKind::Signal).size());
    for (const std::uint32_t group : species.groups)
        m_world.groups[group].members.push_back(entity);
    m_neighbours.invalidate();
    m_actor.begin(entity, block, rowOf(entity));
    return entity;
}

bool Population::initialiseVariables(EntityId entity)
{
    if (m_program.blackboard)
        language::script::Blackboard(m_program, m_actor.variables).reset();
    const bool made = std::ranges::all_of(m_program.variables, [&](const language::VariableCode& variable) {
        if (variable.place.space() == language::Space::Global)
            return true;
        const Cell* value = m_decider.evaluate(variable.initial);
        if (value)
            std::copy_n(value, language::cellCount(variable.kind),
                        &m_world.block(entity)
                             .variables[rowOf(entity) * m_program.variableCells + variable.place.cell()]);
        return value != nullptr;
    });
    return made && (!m_program.blackboard ||
                    std::ranges::all_of(m_program.blackboard->initials, [&](const auto& initial) {
                        return m_decider.evaluate(initial.routine) != nullptr;
                    }));
}

/// Before the start: makes resident every page under the entity's footprint.
void Population::loadGround(EntityId entity)
{
    terrain::Pager& pager = m_world.pager;
    if (pager.layout().isEndless() || m_stage.rules.isWorldPlan(entity))
        return;
    const terrain::Asker asker{static_cast<std::uint32_t>(entity), terrain::Reason::Start};
    const auto load = [&](terrain::PageId page) {
        const bool isNew = !pager.isResident(page);
        pager.load(page, asker);
        if (isNew)
            m_stage.checkPage(page);
    };
    load(pager.layout().pageOf(m_world.body(entity).position));
    poseOf(m_world, entity, m_world.body(entity), m_effects.pageRequests);
    for (const terrain::Request& request : std::exchange(m_effects.pageRequests, {}))
        load(request.page);
}

void Population::settle(EntityId entity, bool failed)
{
    Block& block = m_world.block(entity);
    const std::uint32_t row = rowOf(entity);
    if (!m_stage.rules.isWorldPlan(entity))
        m_world.pager.pin(block.motions[row].page =
                              m_world.pager.layout().pageOf(block.bodies[row].position));
    if (m_program.readsOthers)
        std::copy_n(block.variables.end() - m_program.variableCells, m_program.variableCells,
                    block.published.end() - m_program.variableCells);
    block.minds[row].stopping = block.minds[row].failed = failed;
    if (block.minds[row].firstRun != behaviour::StrandId::None)
        m_world.wake(entity);
    logErrors();
}

void Population::logErrors()
{
    for (Message& error : m_effects.messages)
        m_stage.logError(std::move(error));
    m_effects.messages.clear();
    m_effects.pageRequests.clear();
}

void Population::create(const Creation& creation)
{
    const Creation::Header& header = creation.header;
    if (lacksGround(m_world, header.build, header.body.position))
        return m_stage.warn(header.creator,
                            {behaviour::FailureKind::NoData, m_program.species[header.species].site});
    m_actor.refreshGlobals();
    const EntityId entity = add(header);
    const bool made = initialiseVariables(entity);
    for (const Cell* at = creation.settings.data();
         at != creation.settings.data() + creation.settings.size();) {
        const auto setting = static_cast<Setting>(static_cast<int>(at[0]));
        const auto which = static_cast<std::uint32_t>(at[1]);
        applySetting(m_stage.rules, m_world, entity, setting, which, at + 2);
        at += 2 + settingCells(m_stage.rules, setting, which);
    }
    settle(entity, !made);
}

void Population::request(Creation creation)
{
    const Creation::Header& header = creation.header;
    const terrain::PageId page = m_world.pager.layout().pageOf(header.body.position);
    const std::size_t queued = m_world.creations.size();
    if (m_world.entitiesAlive + queued >= limits::entities ||
        m_world.entitiesCreated + queued >= limits::entitiesEver)
        return m_stage.raise(
            header.creator, m_program.species[header.species].site,
            m_world.entitiesAlive + queued >= limits::entities
                ? tooManyEntities()
                : fmt::format("this is past the limit of {} creations in one run", limits::entitiesEver));
    if (m_world.pager.isResident(page))
        return create(creation);
    m_world.pager.request(page, {static_cast<std::uint32_t>(header.creator), terrain::Reason::Creation});
    m_world.creations.push_back(std::move(creation));
}

void Population::serveQueue()
{
    std::erase_if(m_world.creations, [&](const Creation& creation) {
        const bool ready =
            m_world.pager.isResident(m_world.pager.layout().pageOf(creation.header.body.position));
        if (ready)
            create(creation);
        return ready;
    });
}

void Population::destroy(EntityId entity)
{
    Block& block = m_world.block(entity);
    const std::uint32_t row = rowOf(entity);
    block.alive.remove(row);
    block.minds[row].stopping = true;
    --m_world.entitiesAlive;
    m_world.lettersWaiting -= block.mailboxes[row].count;
    m_world.wake(entity);
    if (!m_stage.rules.isWorldPlan(entity))
        m_world.pager.unpin(block.motions[row].page);
    const auto& groups = m_program.species[block.identities[row].species].groups;
    m_bereavedGroups.insert(m_bereavedGroups.end(), groups.begin(), groups.end());
}

void Population::removeDestroyed()
{
    if (m_bereavedGroups.empty())
        return;
    std::ranges::sort(m_bereavedGroups);
    m_bereavedGroups.erase(std::ranges::unique(m_bereavedGroups).begin(), m_bereavedGroups.end());
    for (const std::uint32_t group : m_bereavedGroups)
        std::erase_if(m_world.groups[group].members,
                      [&](EntityId member) { return !m_world.isAlive(member); });
    m_bereavedGroups.clear();
    std::erase_if(m_world.relocations,
                  [&](const Relocation& queued) { return !m_world.isAlive(queued.entity); });
}

void Population::releaseIfEmpty(Block& block)
{
    if (block.alive.empty() && block.identities.size() == Block::capacity)
        block = {.identities = std::move(block.identities)};
}

} // namespace sandtable::world
