#pragma once

#include "behaviour/records.h"
#include "terrain/terrain.h"
#include "world/shape.h"

#include <unordered_map>

namespace sandtable::world {

/// All that a path depends on, beside the ground.
struct PathRequest {
    terrain::Position from;
    terrain::Position to;
    /// Rise over run.
    double steepestGrade = std::numeric_limits<double>::infinity();
};

using Obstacles = std::span<const Shape* const>;

/// How hard it is to go straight from one position to another, for one search. It blocks for heights, and
/// so belongs on a pool thread.
class Going
{
public:
    static constexpr double impassable = std::numeric_limits<double>::infinity();

    Going(const terrain::Terrain& terrain, Obstacles obstacles, const PathRequest& request);

    const terrain::Terrain& terrain() const { return m_terrain; }
    Obstacles obstacles() const { return m_obstacles; }
    const PathRequest& request() const { return m_request; }

    /// The metres of level ground that take as long, which are never fewer than the distance. A line may
    /// leave water or an obstacle, at a high cost, but not enter one. Only the `near` obstacles are tested.
    double cost(terrain::Position from, terrain::Position to, Obstacles near);
    /// Replaces `near` with the obstacles that may come within that distance.
    void findObstacles(terrain::Position at, double reach, std::vector<const Shape*>& near);

    /// Why no path can end there, or None.
    behaviour::FailureKind refusalOf(terrain::Position goal) const;
    /// Whether the search has done all the work that one may. Everything is then impassable.
    bool isExhausted() const;

private:
    double groundCost(terrain::Position from, terrain::Position to);
    const float* heightsOf(terrain::PageId page);

    const terrain::Terrain& m_terrain;
    Obstacles m_obstacles;
    PathRequest m_request;
    bool m_isFlat;
    double m_waterLevel;
    std::unordered_map<std::uint64_t, std::shared_ptr<const float[]>> m_pages;
    std::uint64_t m_work = 0;
};

} // namespace sandtable::world
