#include "world/relocations.h"

#include "world/movement.h"

namespace sandtable::world {
namespace {

constexpr std::size_t cancellationsKept = 32;

void noteCancellation(World& world, Relocation old, Site by)
{
    old.cancelledBy = by;
    old.cancelledOn = world.tick;
    if (world.cancelledRelocations.size() == cancellationsKept)
        world.cancelledRelocations.erase(world.cancelledRelocations.begin());
    world.cancelledRelocations.push_back(old);
}

/// Both the queue and the requests are in order of entity, so one pass merges them.
void queueRelocations(World& world, std::span<Effects> jobs)
{
    std::vector<Relocation> merged;
    auto older = world.relocations.begin();
    for (Effects& job : jobs) {
        for (const auto& [request, met] : job.locations) {
            while (older != world.relocations.end() && older->entity <= request.entity)
                merged.push_back(*older++);
            if (!merged.empty() && merged.back().entity == request.entity) {
                noteCancellation(world, merged.back(), request.site);
                merged.pop_back();
            }
            if (met || !world.isAlive(request.entity))
                continue;
            merged.push_back(request);
            world.pager.request(world.pager.layout().pageOf(request.position),
                                {static_cast<std::uint32_t>(request.entity), terrain::Reason::SetLocation});
        }
        job.locations.clear();
    }
    merged.insert(merged.end(), older, world.relocations.end());
    world.relocations = std::move(merged);
}

} // namespace

void applyOwnChanges(World& world, std::span<Effects> jobs)
{
    for (Effects& job : jobs) {
        for (const auto& [entity, changed] : job.bodies) {
            if (world.isAlive(entity) &&
                std::exchange(world.block(entity).bodies[rowOf(entity)], changed).position !=
                    changed.position)
                teleport(world, entity, changed.position);
        }
        job.bodies.clear();
    }
    if (std::ranges::any_of(jobs, [](const Effects& job) { return !job.locations.empty(); }))
        queueRelocations(world, jobs);
}

void serveRelocations(const Stage& stage)
{
    World& world = stage.world;
    std::erase_if(world.relocations, [&](const Relocation& queued) {
        const bool ready = world.pager.isResident(world.pager.layout().pageOf(queued.position));
        if (ready &&
            lacksGround(world, world.block(queued.entity).builds[rowOf(queued.entity)], queued.position))
            stage.warn(queued.entity, {behaviour::FailureKind::NoData, queued.site});
        else if (ready)
            teleport(world, queued.entity, queued.position);
        return ready;
    });
}

} // namespace sandtable::world
