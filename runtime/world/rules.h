#pragma once

#include "behaviour/library.h"
#include "world/shape.h"
#include "world/world.h"

namespace sandtable::world {

class Pathfinder;
class Primitives;
class TickGraphs;

/// All that is fixed for a run: the program, and what is derived from it. Immutable, so copies of a world
/// and any number of threads share one.
class Rules
{
public:
    /// The scenario must have a program, compiled with the vocabulary of these primitives, which must
    /// outlive the rules. `ground` saves making the same terrain again.
    Rules(std::shared_ptr<const language::Scenario> compiled, const Primitives& table,
          std::shared_ptr<const terrain::Terrain> ground = {});
    ~Rules();

    const std::shared_ptr<const language::Scenario> scenario;
    const language::Program& program;
    const Primitives& primitives;
    const behaviour::Library library;
    const std::shared_ptr<const terrain::Terrain> terrain;

    /// The route or area with this DefinitionId.
    const Shape& shape(std::uint32_t definition) const { return m_shapes[m_shapeOf[definition]]; }
    /// The areas that paths go round.
    std::span<const Shape* const> obstacles() const { return m_obstacles; }
    /// A cache, as the terrain's is: using it changes no outcome.
    Pathfinder& pathfinder() const { return *m_pathfinder; }
    /// A cache too, so that starting another run compiles nothing.
    TickGraphs& tickGraphs() const { return *m_tickGraphs; }
    /// Whether this is a world plan, which is kept as an entity but has no place.
    bool isWorldPlan(EntityId entity) const
    {
        return static_cast<std::uint32_t>(entity) - m_firstWorldPlan < m_worldPlanCount;
    }
    /// How many ticks a wait of that many seconds takes: at least one.
    Tick ticksFor(double seconds) const;
    /// The tick on which the duration is over.
    Tick lastTick() const;
    /// Whether the group has members that do not bear its name.
    bool isMixed(std::uint32_t group) const { return m_mixed[group]; }

    /// "truck-17", or "none".
    std::string nameOf(const World& world, EntityId entity) const;
    /// Appends a value as `say` prints it.
    void print(std::string& text, const World& world, language::Kind kind, const Cell* value) const;

private:
    std::vector<Shape> m_shapes;
    std::vector<std::uint32_t> m_shapeOf;
    std::vector<bool> m_mixed;
    std::vector<const Shape*> m_obstacles;
    std::uint32_t m_firstWorldPlan = 0;
    std::uint32_t m_worldPlanCount = 0;
    std::unique_ptr<TickGraphs> m_tickGraphs;
    /// Its thread reads the members above.
    std::unique_ptr<Pathfinder> m_pathfinder;
};

} // namespace sandtable::world
