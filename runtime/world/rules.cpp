#include "world/rules.h"

#include "behaviour/surroundings.h"
#include "language/lexer.h"
#include "world/ground.h"
#include "world/paths/pathfinder.h"
#include "world/primitives.h"
#include "world/tick_graph.h"

#include <cassert>

namespace sandtable::world {
namespace {

/// Rounds up, but not for the noise in a product such as 1.1 x 10.
Tick wholeTicks(double ticks)
{
    constexpr double longest = 1e15;
    const double exact = std::clamp(ticks * (1 - 1e-12), 0.0, longest);
    const auto whole = static_cast<Tick>(exact);
    return static_cast<double>(whole) < exact ? whole + 1 : whole;
}

} // namespace

Rules::Rules(std::shared_ptr<const language::Scenario> compiled, const Primitives& table,
             std::shared_ptr<const terrain::Terrain> ground)
    : scenario(std::move(compiled)), program(*scenario->program), primitives(table),
      library(scenario->program), terrain(ground ? std::move(ground) : makeTerrain(scenario->terrain)),
      m_mixed(program.groups.size()), m_tickGraphs(std::make_unique<TickGraphs>())
{
    assert(scenario->vocabulary == &table.vocabulary());
    for (const language::Definition& definition : scenario->definitions) {
        m_shapeOf.push_back(static_cast<std::uint32_t>(m_shapes.size()));
        if (definition.kind != language::DefinitionKind::Route &&
            definition.kind != language::DefinitionKind::Area)
            continue;
        std::vector<Position> corners;
        for (const language::Coordinates point : definition.points)
            corners.push_back({point.x, point.y});
        m_shapes.emplace_back(std::move(corners));
    }
    for (const language::SpeciesCode& species : program.species) {
        for (const std::uint32_t group : std::span(species.groups).subspan(1))
            m_mixed[group] = true;
        (species.isWorldPlan ? m_worldPlanCount : m_firstWorldPlan) += species.declared;
    }
    for (std::uint32_t definition = 0; definition < scenario->definitions.size(); ++definition) {
        if (scenario->definitions[definition].isObstacle && !scenario->definitions[definition].points.empty())
            m_obstacles.push_back(&shape(definition));
    }
    m_pathfinder = std::make_unique<Pathfinder>(*terrain, m_obstacles);
}

Rules::~Rules() = default;

Tick Rules::ticksFor(double seconds) const
{
    return std::max<Tick>(1, wholeTicks(seconds * program.tickRate));
}

Tick Rules::lastTick() const
{
    return wholeTicks(scenario->settings.duration * program.tickRate);
}

std::string Rules::nameOf(const World& world, EntityId entity) const
{
    if (static_cast<std::uint32_t>(entity) >= world.entitiesCreated)
        return "none";
    const Identity& identity = world.identity(entity);
    const std::string& name = scenario->definition(program.species[identity.species].definition).name;
    return identity.number == 0 ? name : name + '-' + std::to_string(identity.number);
}

void Rules::print(std::string& text, const World& world, language::Kind kind, const Cell* value) const
{
    using language::Kind;
    const auto index = [&] { return static_cast<std::size_t>(*value); };
    switch (kind) {
    case Kind::Text: text += program.texts[index()]; break;
    case Kind::Position:
        text += language::spellNumber(value[0]) + ' ' + language::spellNumber(value[1]);
        break;
    case Kind::Entity: text += nameOf(world, behaviour::toEntity(*value)); break;
    case Kind::Route:
    case Kind::Area: text += scenario->definitions[index()].name; break;
    case Kind::Group: text += program.groups[index()].name; break;
    default: text += language::spellNumber(*value);
    }
}

} // namespace sandtable::world
