#include "world/neighbours.h"

namespace sandtable::world {

void Neighbours::rebuild(Index& index, const World& world, std::uint32_t group) const
{
    const std::scoped_lock lock(index.building);
    if (index.version.load(std::memory_order_relaxed) == m_version)
        return;
    const std::vector<EntityId>& members = world.groups[group].members;
    index.members.resize(members.size());
    std::ranges::transform(members, index.members.begin(), [&](EntityId member) {
        return PointGrid::Point{world.body(member).position, member};
    });
    index.grid.build(index.members);
    index.version.store(m_version, std::memory_order_release);
}

} // namespace sandtable::world
