#include "debug/inspector.h"

#include <set>

namespace sandtable::debug {

using language::Site;
using world::Rules;
using world::World;

namespace {

PageState shown(terrain::PageState state)
{
    switch (state) {
    case terrain::PageState::Loading: return PageState::Loading;
    case terrain::PageState::Resident: return PageState::Resident;
    case terrain::PageState::Evicted: break;
    }
    return PageState::Evicted;
}

PageReason shown(terrain::Reason reason)
{
    switch (reason) {
    case terrain::Reason::Start: return PageReason::Start;
    case terrain::Reason::Creation: return PageReason::Creation;
    case terrain::Reason::SetLocation: return PageReason::SetLocation;
    case terrain::Reason::HeldMover: return PageReason::HeldMover;
    case terrain::Reason::Query: return PageReason::Query;
    case terrain::Reason::Predicted: break;
    }
    return PageReason::Predicted;
}

} // namespace

Tick arrivalOf(const World& world, terrain::PageId page)
{
    const terrain::PageRecord* record = world.pager.find(page);
    return record ? record->due : world.tick;
}

TerrainView inspectTerrain(const Rules& rules, const World& world)
{
    constexpr std::size_t mostListed = 300;
    const language::SourceSet& sources = rules.scenario->sources;
    const auto waiter = [&](EntityId entity, std::string name, Site site, terrain::PageId page) {
        return PageWaiter{
            entity, std::move(name), sources.span(site), {page.column, page.row}, arrivalOf(world, page)};
    };
    const terrain::Layout& layout = world.pager.layout();

    TerrainView view;
    for (const terrain::PageRecord& page : world.pager.records())
        view.pages.push_back({{page.id.column, page.id.row},
                              shown(page.state),
                              shown(page.reason),
                              EntityId{page.requester},
                              page.state == terrain::PageState::Loading ? page.due : page.lastUse,
                              page.standing});
    view.creationCount = static_cast<std::uint32_t>(world.creations.size());
    for (const world::Creation& creation :
         std::span(world.creations).first(std::min(mostListed, world.creations.size()))) {
        const language::SpeciesCode& species = rules.program.species[creation.header.species];
        view.creations.push_back(waiter(creation.header.creator,
                                        rules.scenario->definition(species.definition).name, species.site,
                                        layout.pageOf(creation.header.body.position)));
    }
    view.setLocationCount = static_cast<std::uint32_t>(world.relocations.size());
    for (const auto* list : {&world.relocations, &world.cancelledRelocations}) {
        for (const world::Relocation& queued : std::span(*list).first(std::min(mostListed, list->size()))) {
            view.setLocations.push_back(waiter(queued.entity, rules.nameOf(world, queued.entity), queued.site,
                                               layout.pageOf(queued.position)));
            if (list == &world.cancelledRelocations)
                std::tie(view.setLocations.back().cancelledOn, view.setLocations.back().cancelledBy) =
                    std::pair(queued.cancelledOn, sources.span(queued.cancelledBy));
        }
    }
    if (world.pager.loadingCount() == 0)
        return view;
    world.movingBlocks.forEach([&](std::uint32_t index) {
        world.blocks[index].moving.forEach([&](std::uint32_t row) {
            const world::Motion& motion = world.blocks[index].motions[row];
            const EntityId entity = world::entityAt(index, row);
            if (motion.heldSince != 0 && view.heldCount++ < mostListed)
                view.held.push_back(waiter(entity, rules.nameOf(world, entity),
                                           world.tasks[motion.task.index].site, motion.missing));
        });
    });
    return view;
}

std::vector<std::pair<EntityId, language::Site>> newPageWaits(const world::World& world,
                                                              std::span<const world::Effect> effects,
                                                              std::span<const world::Relocation> earlier)
{
    std::vector<std::pair<EntityId, language::Site>> waits;
    if (world.pager.loadingCount() == 0)
        return waits;
    world.movingBlocks.forEach([&](std::uint32_t index) {
        const world::Block& block = world.blocks[index];
        block.moving.forEach([&](std::uint32_t row) {
            if (block.motions[row].heldSince == world.tick)
                waits.emplace_back(world::entityAt(index, row),
                                   world.tasks[block.motions[row].task.index].site);
        });
    });
    for (const world::Relocation& queued : world.relocations) {
        const auto old = std::ranges::lower_bound(earlier, queued.entity, {}, &world::Relocation::entity);
        if (old == earlier.end() || old->entity != queued.entity || old->position != queued.position)
            waits.emplace_back(queued.entity, queued.site);
    }
    std::set<EntityId> creators;
    for (const world::Creation& queued : world.creations)
        creators.insert(queued.header.creator);
    for (const world::Effect& effect : effects) {
        if (effect.kind == world::EffectKind::Create && creators.erase(effect.entity) != 0)
            waits.emplace_back(effect.entity, effect.site);
    }
    return waits;
}

} // namespace sandtable::debug
