#include "world/actor.h"

#include <fmt/core.h>

namespace sandtable::world {
namespace {

using behaviour::toCell;
using behaviour::toEntity;

/// SplitMix64.
std::uint64_t nextRandom(std::uint64_t& state)
{
    std::uint64_t bits = state += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

} // namespace

std::uint64_t randomStateFor(std::uint64_t seed, std::string_view name, std::uint32_t number)
{
    std::uint64_t state = nextRandom(seed);
    for (const char byte : name) {
        state ^= static_cast<unsigned char>(byte);
        state = nextRandom(state);
    }
    state ^= std::uint64_t{number} << 8;
    return nextRandom(state);
}

terrain::Pose poseOf(const World& world, EntityId entity, const Body& body, terrain::Requests& requests)
{
    const Build& build = world.block(entity).builds[rowOf(entity)];
    const terrain::Height ground = world.pager.height(body.position);
    terrain::Pose pose{body.position, body.heading,
                       ground.availability == terrain::Availability::NoData ? NAN : ground.metres};
    if (build.flightHeight)
        pose.altitude += *build.flightHeight;
    else if (build.length > 0 || build.width > 0)
        place(world.pager, pose, terrain::Pose(pose), {build.length, build.width},
              terrain::IfMissing::PlaceAsAsked, {static_cast<std::uint32_t>(entity), terrain::Reason::Query},
              requests);
    return pose;
}

Actor::Actor(const Rules& rules, World& world, Neighbours& neighbours, Effects& effects)
    : m_rules(rules), m_world(world), m_neighbours(neighbours), m_effects(effects),
      m_variableCells(rules.program.variableCells), m_worldRandomState(randomStateFor(world.seed, "", 0)),
      m_noVariables(m_variableCells)
{
}

void Actor::refreshGlobals()
{
    m_ownGlobals = m_world.globals;
    globals = m_ownGlobals.data();
}

void Actor::beginWithoutEntity()
{
    m_self = m_subject = EntityId::None;
    m_block = nullptr;
    m_body = nullptr;
    variables = m_noVariables.data();
}

void Actor::flushChanges()
{
    if (m_changedBody)
        m_effects.bodies.push_back({m_self, *std::exchange(m_changedBody, {})});
    for (const std::uint32_t cell : m_writtenGlobals)
        m_ownGlobals[cell] = m_world.globals[cell];
    m_writtenGlobals.clear();
    m_hasChanges = false;
}

void Actor::raise(std::string message)
{
    if (!problem)
        problem = std::move(message);
}

const Body& Actor::body()
{
    static constexpr Body nobody;
    if (m_body) [[likely]]
        return *m_body;
    raiseNoPlace(m_subject);
    return nobody;
}

void Actor::raiseNoPlace(EntityId entity)
{
    raise(entity == EntityId::None ? "this belongs to no entity; expected a value that is the same for all"
                                   : fmt::format("{} is a world plan, and has no place; expected an entity",
                                                 m_rules.nameOf(m_world, entity)));
}

Body& Actor::changeBody()
{
    if (!m_changedBody)
        m_body = &m_changedBody.emplace(body());
    m_hasChanges = true;
    return *m_changedBody;
}

terrain::Pose Actor::pose()
{
    const Body& own = body();
    return m_body ? poseOf(m_world, m_subject, own, m_effects.pageRequests) : terrain::Pose();
}

bool Actor::require(EntityId entity)
{
    if (m_world.isAlive(entity)) [[likely]]
        return true;
    if (entity == EntityId::None)
        raise("this entity is none; expected one that exists, so test it with (exists ...) first");
    else if (static_cast<std::uint32_t>(entity) >= m_world.entitiesCreated)
        raise("this entity has not been created yet; expected one that is declared earlier");
    else
        raise(fmt::format("{} no longer exists; test it with (exists ...) first",
                          m_rules.nameOf(m_world, entity)));
    return false;
}

Position Actor::position(const Call& call, std::size_t argument)
{
    if (call.kind(argument) == language::Kind::Position)
        return {call.at(argument)[0], call.at(argument)[1]};
    return placeOf(call.entity(argument));
}

Position Actor::placeOf(EntityId entity)
{
    if (entity == m_subject && m_body)
        return m_body->position;
    if (!hasPlace(entity)) [[unlikely]]
        raiseNoPlace(entity);
    return require(entity) ? m_world.body(entity).position : Position();
}

void Actor::positionOf(Cell cell, Cell* position)
{
    const Position at = placeOf(toEntity(cell));
    position[0] = at.x;
    position[1] = at.y;
}

double Actor::random()
{
    return static_cast<double>(
               nextRandom(m_block ? m_block->randomStates[rowOf(m_self)] : m_worldRandomState) >> 11) *
           0x1p-53;
}

Cell Actor::named(std::uint32_t group, std::uint32_t number)
{
    const std::vector<EntityId>& members = m_world.groups[group].members;
    const auto numberOf = [&](EntityId member) { return std::max(m_world.identity(member).number, 1U); };
    const auto matches = [&](EntityId member) {
        return numberOf(member) == number &&
               m_rules.program.species[m_world.identity(member).species].groups[0] == group;
    };
    if (number - 1 < members.size() && matches(members[number - 1]))
        return toCell(members[number - 1]);
    const auto found = m_rules.isMixed(group) ? std::ranges::find_if(members, matches)
                                              : std::ranges::lower_bound(members, number, {}, numberOf);
    return found != members.end() && matches(*found) ? toCell(*found) : language::noEntity;
}

Cell Actor::member(std::uint32_t group, std::size_t place)
{
    const std::vector<EntityId>& members = m_world.groups[group].members;
    return place < members.size() ? toCell(members[place]) : language::noEntity;
}

Cell Actor::become(Cell cell)
{
    const Cell token = m_onAnother ? toCell(m_subject) : language::noEntity;
    if (require(toEntity(cell)))
        becomeAgain(cell);
    return token;
}

void Actor::becomeAgain(Cell token)
{
    m_onAnother = token != language::noEntity;
    globals = m_onAnother ? m_world.globals.data() : m_ownGlobals.data();
    if (m_onAnother) {
        m_subject = toEntity(token);
        Block& block = m_world.block(m_subject);
        m_body = hasPlace(m_subject) ? &block.bodies[rowOf(m_subject)] : nullptr;
        // If nothing is published, the variables of others are read only between ticks.
        variables = (block.published.empty() ? block.variables : block.published).data() +
                    rowOf(m_subject) * m_variableCells;
    } else if (!m_block) {
        beginWithoutEntity();
    } else {
        begin(m_self, *m_block, rowOf(m_self));
        if (m_changedBody)
            m_body = &*m_changedBody;
    }
}

void Actor::becomeSelf()
{
    becomeAgain(language::noEntity);
    m_creation.reset();
}

bool Actor::takeSignal(std::uint32_t signal)
{
    return std::exchange(
               m_block->keptSignals[rowOf(m_self) *
                                        m_rules.program.labelsOf(language::LabelKind::Signal).size() +
                                    signal],
               0) != 0;
}

bool Actor::takeMessage(std::uint32_t message, Cell* into)
{
    Mailbox& mailbox = m_block->mailboxes[rowOf(m_self)];
    LetterId previous = LetterId::None;
    for (LetterId* link = &mailbox.first; *link != LetterId::None;
         link = &m_block->letters[previous = *link].next) {
        const Letter& letter = m_block->letters[*link];
        if (letter.name != message)
            continue;
        std::ranges::copy(letter.value, into);
        into[2] = toCell(letter.sender);
        if (mailbox.last == *link)
            mailbox.last = previous;
        --mailbox.count;
        ++m_effects.lettersRead;
        m_block->letters.remove(std::exchange(*link, letter.next));
        return true;
    }
    return false;
}

bool Actor::hasMessage(std::uint32_t name) const
{
    for (LetterId id = m_block ? m_block->mailboxes[rowOf(m_self)].first : LetterId::None;
         id != LetterId::None; id = m_block->letters[id].next) {
        if (m_block->letters[id].name == name)
            return true;
    }
    return false;
}

} // namespace sandtable::world
