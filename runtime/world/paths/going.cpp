#include "world/paths/going.h"

#include "language/limit.h"
#include "terrain/height_cache.h"
#include "world/pace.h"
#include "world/profile.h"

namespace sandtable::world {
namespace {

using terrain::Position;

/// High enough that the nearest way out is the best.
constexpr double costOfEscape = 20;

} // namespace

Going::Going(const terrain::Terrain& terrain, Obstacles obstacles, const PathRequest& request)
    : m_terrain(terrain), m_obstacles(obstacles), m_request(request), m_isFlat(terrain.source().isFlat()),
      m_waterLevel(terrain.source().waterLevel())
{
}

double Going::cost(Position from, Position to, Obstacles near)
{
    if (++m_work; isExhausted())
        return impassable;
    double factor = 1;
    for (const Shape* obstacle : near) {
        if (!obstacle->mayMeet(from, to))
            continue;
        m_work += obstacle->corners().size() / 4;
        if (obstacle->contains(from))
            factor = costOfEscape;
        else if (obstacle->meets(from, to))
            return impassable;
    }
    return factor * (m_isFlat ? distance(from, to) : groundCost(from, to));
}

double Going::groundCost(Position from, Position to)
{
    double total = 0;
    std::optional<bool> wades;
    const auto addStretch = [&](const Stretch& stretch) {
        if (!wades)
            wades = stretch.heightAt(-stretch.half) < m_waterLevel;
        total += 2 * stretch.half * slownessOn(stretch.grade);
        ++m_work;
        return stretch.steepest() <= m_request.steepestGrade && (*wades || stretch.lowest() >= m_waterLevel);
    };
    if (!forEachStretch(
            m_terrain, from, to, [&](terrain::PageId page) { return heightsOf(page); }, addStretch))
        return impassable;
    return wades.value_or(false) ? total * costOfEscape : total;
}

const float* Going::heightsOf(terrain::PageId page)
{
    if (isExhausted())
        return nullptr;
    auto& heights = m_pages[page.key()];
    if (!heights) {
        // Pages count as work, which also bounds the memory that they take.
        constexpr int workForAPage = 256;
        m_work += static_cast<std::uint64_t>(workForAPage +
                                             2 * m_terrain.cellsPerPage() * m_terrain.cellsPerPage());
        heights = m_terrain.cache().get(page);
    }
    return heights.get();
}

void Going::findObstacles(Position at, double reach, std::vector<const Shape*>& near)
{
    m_work += m_obstacles.size() / 16;
    near.clear();
    std::ranges::copy_if(m_obstacles, std::back_inserter(near), [&](const Shape* obstacle) {
        return obstacle->mayMeet(at - Position{reach, reach}, at + Position{reach, reach});
    });
}

behaviour::FailureKind Going::refusalOf(Position goal) const
{
    using enum behaviour::FailureKind;
    const terrain::Height ground = m_terrain.blockingHeight(goal);
    if (!ground)
        return ground.availability == terrain::Availability::OffTerrain ? OffTerrain : NoData;
    if (m_terrain.isUnderWater(ground.metres))
        return GoalInWater;
    return std::ranges::any_of(m_obstacles, [&](const Shape* obstacle) { return obstacle->contains(goal); })
               ? GoalInObstacle
               : None;
}

bool Going::isExhausted() const
{
    return m_work > limits::searchSteps;
}

} // namespace sandtable::world
