#include "world/actor.h"

#include "behaviour/decider.h"
#include "language/lexer.h"
#include "language/limit.h"
#include "terrain/trigonometry.h"
#include "world/movement.h"
#include "world/population.h"

#include <fmt/core.h>

namespace sandtable::world {

Effect& Actor::addEffect(EffectKind kind, Site site)
{
    // A warning or a report comes from no statement that could be blamed.
    if (m_effects.effects.size() >= m_effectsAllowed && kind != EffectKind::Warn &&
        kind != EffectKind::Report && kind != EffectKind::Assign && kind != EffectKind::Recall) [[unlikely]]
        raise(fmt::format(
            "this is past the limit of {} effects in one tick, such as messages, orders and creations",
            limits::effectsPerTick));
    Effect& effect = m_effects.effects.emplace_back();
    effect.kind = kind;
    effect.entity = m_self;
    effect.site = site;
    return effect;
}

Audience Actor::audience(const Call& call, std::size_t argument)
{
    if (call.kind(argument) == language::Kind::Group)
        return {Audience::Kind::Group, call.index(argument)};
    return {call.kind(argument) == language::Kind::Entity ? Audience::Kind::Entity : Audience::Kind::Everyone,
            static_cast<std::uint32_t>(call.entity(argument))};
}

void Actor::say(std::string text, Site site)
{
    m_effects.messages.push_back({m_self, MessageKind::Say, site, std::move(text)});
}

void Actor::error(Site site, std::string message)
{
    m_effects.messages.push_back({m_self, MessageKind::Error, site, std::move(message)});
}

void Actor::warn(behaviour::Failure failure)
{
    addEffect(EffectKind::Warn, failure.site).failure = failure;
}

void Actor::setLocation(Position position, Site site)
{
    const terrain::Layout& layout = m_world.pager.layout();
    if (!layout.contains(position))
        return warn({behaviour::FailureKind::OffTerrain, site});
    if (m_block && lacksGround(m_world, m_block->builds[rowOf(m_self)], position))
        return warn({behaviour::FailureKind::NoData, site});
    const bool met = m_world.pager.isResident(layout.pageOf(position));
    if (met)
        changeBody().position = position;
    if (!layout.isEndless())
        m_effects.locations.push_back({{m_self, site, position}, met});
}

void Actor::writeGlobal(std::uint32_t cell, Cell value, bool adds, Site site)
{
    const Cell result = adds ? m_ownGlobals[cell] + value : value;
    if (!std::isfinite(result))
        return raise("the result is not a finite number");
    m_ownGlobals[cell] = result;
    m_writtenGlobals.push_back(cell);
    m_hasChanges = true;
    Effect& effect = addEffect(adds ? EffectKind::AddGlobal : EffectKind::SetGlobal, site);
    effect.number = cell;
    effect.value[0] = value;
}

std::uint32_t Actor::keepArguments(std::uint32_t call, const Cell* arguments)
{
    const auto first = static_cast<std::uint32_t>(m_effects.cells.size());
    m_effects.cells.insert(m_effects.cells.end(), arguments,
                           arguments + m_rules.program.routineCalls[call].arguments.cells);
    return first;
}

void Actor::order(Cell who, bool single, std::optional<std::uint32_t> call, const Cell* arguments, Site site)
{
    Effect& effect = addEffect(EffectKind::Order, site);
    effect.audience = {single ? Audience::Kind::Entity : Audience::Kind::Group,
                       static_cast<std::uint32_t>(behaviour::toEntity(who))};
    effect.number = call.value_or(~0U);
    effect.arguments = call ? keepArguments(*call, arguments) : 0;
}

void Actor::assign(behaviour::Assignment assignment, std::uint32_t call, const Cell* arguments)
{
    Effect& effect = addEffect(EffectKind::Assign, m_rules.program.routineCalls[call].site);
    effect.assignment = assignment;
    effect.number = call;
    effect.arguments = keepArguments(call, arguments);
}

void Actor::recall(behaviour::Assignment assignment)
{
    addEffect(EffectKind::Recall, Site::None).assignment = assignment;
}

void Actor::report(behaviour::Assignment assignment, behaviour::Failure failure)
{
    Effect& effect = addEffect(EffectKind::Report, failure.site);
    effect.assignment = assignment;
    effect.failure = failure;
}

void Actor::beginCreate(std::uint32_t species, std::uint32_t index, double remaining)
{
    // What other jobs create is not known yet, so Commit checks again.
    if (remaining + static_cast<double>(m_world.entitiesAlive + m_world.creations.size() +
                                        m_effects.creations.size()) >
        limits::entities)
        return raise(tooManyEntities());
    m_creation = {{species, index, m_self}};
}

void Actor::setUp(language::Setting setting, std::uint32_t which, const Cell* value)
{
    using enum language::Setting;
    // A declared entity sets itself up before the start, when nobody else is looking.
    Body& body = m_creation ? m_creation->header.body : m_block->bodies[rowOf(m_self)];
    Build& build = m_creation ? m_creation->header.build : m_block->builds[rowOf(m_self)];
    if (setting >= Speed && setting <= Flies && setting != Heading &&
        (value[0] < 0 || (setting == Footprint && value[1] < 0)))
        return raise("this is negative; expected at least 0");
    switch (setting) {
    case At: body.position = {value[0], value[1]}; break;
    case In:
        body.position =
            m_rules.shape(static_cast<std::uint32_t>(*value)).randomInside([this] { return random(); });
        break;
    case Speed: body.speed = *value; break;
    case Heading: body.heading = normalHeading(*value); break;
    case Footprint: std::tie(build.length, build.width) = std::pair(value[0], value[1]); break;
    case MaxSlope:
        build.steepestGrade = terrain::sinDegrees(std::min(*value, 90.0)) /
                              std::abs(terrain::cosDegrees(std::min(*value, 90.0)));
        break;
    case Flies: build.flightHeight = *value; break;
    case Variable:
    case Run:
        if (!m_creation)
            return applySetting(m_rules, m_world, m_self, setting, which, value);
        m_creation->settings.insert(m_creation->settings.end(),
                                    {static_cast<Cell>(setting), static_cast<Cell>(which)});
        m_creation->settings.insert(m_creation->settings.end(), value,
                                    value + settingCells(m_rules, setting, which));
        break;
    }
    if (m_creation || setting > In)
        return;
    if (const terrain::Layout& layout = m_world.pager.layout(); !layout.contains(body.position)) {
        raise(fmt::format("{} {} is off the terrain; expected a position from 0 0 to {} {}",
                          language::spellNumber(body.position.x), language::spellNumber(body.position.y),
                          layout.width, layout.height));
        body.position = layout.clamp(body.position);
    }
}

void Actor::endCreate()
{
    const Site site = m_rules.program.species[m_creation->header.species].site;
    if (m_world.pager.layout().contains(m_creation->header.body.position)) {
        addEffect(EffectKind::Create, site).number = static_cast<std::uint32_t>(m_effects.creations.size());
        m_effects.creations.push_back(std::move(*m_creation));
    } else {
        warn({behaviour::FailureKind::OffTerrain, site});
    }
    m_creation.reset();
}

} // namespace sandtable::world
