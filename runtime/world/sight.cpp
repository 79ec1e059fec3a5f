#include "world/sight.h"

#include "world/profile.h"

namespace sandtable::world {
namespace {

constexpr double eyeHeight = 2;
constexpr int mostPagesAskedFor = 16;

} // namespace

Sight sightBetween(const Rules& rules, const terrain::Pager& pager, Viewpoint from, Viewpoint to,
                   terrain::Asker asker, terrain::Requests& requests, Unseen* blocker)
{
    const auto isInTheWay = [&](const Shape* obstacle) {
        return obstacle->meets(from.position, to.position);
    };
    const auto obstacles =
        from.flightHeight || to.flightHeight ? std::span<const Shape* const>() : rules.obstacles();
    if (const auto obstacle = std::ranges::find_if(obstacles, isInTheWay); obstacle != obstacles.end()) {
        if (blocker)
            *blocker = {.reason = Unseen::Reason::Obstacle, .obstacle = *obstacle};
        return Sight::Blocked;
    }
    if (rules.terrain->source().isFlat())
        return Sight::Clear;

    const auto altitudeOf = [&](const Viewpoint& viewpoint) {
        const terrain::Height ground = pager.height(viewpoint.position, asker, requests);
        return ground ? ground.metres + std::max(eyeHeight, viewpoint.flightHeight.value_or(0))
                      : std::numeric_limits<double>::quiet_NaN();
    };
    const double start = altitudeOf(from);
    const double climb = (altitudeOf(to) - start) / distance(from.position, to.position);

    Sight sight = Sight::Clear;
    int missing = 0;
    const auto heightsOf = [&](terrain::PageId page) {
        pager.height(pager.layout().clampToPage(from.position, page), asker, requests);
        missing += !pager.isResident(page);
        return pager.heightsOf(page);
    };
    forEachStretch(*rules.terrain, from.position, to.position, heightsOf, [&](Stretch ground) {
        ground.height -= start + climb * ground.middle;
        ground.grade -= climb;
        if (std::isnan(ground.height + ground.grade)) {
            sight = Sight::Unknown;
        } else if (ground.highest() > 0) {
            sight = Sight::Blocked;
            if (blocker)
                *blocker = {Unseen::Reason::Ground, ground.middle};
        }
        return sight != Sight::Blocked && missing < mostPagesAskedFor;
    });
    return sight;
}

} // namespace sandtable::world
