#include "terrain/trigonometry.h"
#include "world/builtins/families.h"
#include "world/population.h"
#include "world/sight.h"

namespace sandtable::world {
namespace {

using language::Kind;

double gazeOf(Actor& actor)
{
    const double heading = actor.body().heading;
    return actor.problem ? 0 : normalHeading(heading + actor.world().head(actor.subject()).value_or(0));
}

/// Gives false, for a sense to return.
bool missed(Actor& actor, const Unseen& why)
{
    if (actor.stance == Stance::Explains) [[unlikely]]
        actor.unseen = why;
    return false;
}

/// The first argument. Empty for an entity that does not exist, and after an error.
std::optional<Viewpoint> viewpointOf(Actor& actor, const Call& call)
{
    actor.body();
    const bool isEntity = call.kind(0) == Kind::Entity;
    if (isEntity && !actor.world().isAlive(call.entity(0))) {
        missed(actor, {Unseen::Reason::Gone});
        return {};
    }
    const Position position = actor.position(call, 0);
    if (actor.problem)
        return {};
    if (!actor.world().pager.layout().contains(position)) {
        actor.warn({behaviour::FailureKind::OffTerrain, call.code.site});
        missed(actor, {Unseen::Reason::OffTerrain});
        return {};
    }
    return Viewpoint{position, isEntity ? actor.world().build(call.entity(0)).flightHeight : std::nullopt};
}

bool isInSight(Actor& actor, const Viewpoint& target, bool ifUnknown)
{
    Unseen blocker{Unseen::Reason::Unknown};
    const Sight sight =
        sightBetween(actor.rules(), actor.world().pager,
                     {actor.body().position, actor.world().build(actor.subject()).flightHeight}, target,
                     {static_cast<std::uint32_t>(actor.subject()), terrain::Reason::Query},
                     actor.pageRequests(), &blocker);
    return sight == Sight::Clear || (sight == Sight::Unknown && ifUnknown) || missed(actor, blocker);
}

bool sees(Actor& actor, const Call& call)
{
    const std::optional<Viewpoint> target = viewpointOf(actor, call);
    if (!target)
        return false;
    const Position offset = target->position - actor.body().position;
    if (const double away = length(offset); away > call.number(1))
        return missed(actor, {Unseen::Reason::TooFar, away, call.number(1)});
    const double aside = normalHeading(terrain::headingOf(offset) - gazeOf(actor));
    if (std::min(aside, 360 - aside) <= call.number(2) / 2 || offset == Position())
        return isInSight(actor, *target, false);
    return missed(actor, {Unseen::Reason::OutOfField, aside > 180 ? aside - 360 : aside, call.number(2)});
}

bool hasCrossed(Actor& actor, const Call& call)
{
    const Position now = actor.body().position;
    if (actor.problem)
        return false;
    const World& world = actor.world();
    const Motion& motion = world.block(actor.subject()).motions[rowOf(actor.subject())];
    return motion.movedOn > 0 && motion.movedOn + 1 >= world.tick &&
           now == world.body(actor.subject()).position &&
           actor.rules().shape(call.index(0)).isCrossedBy(motion.cameFrom, now);
}

} // namespace

void addLookouts(Primitives& table)
{
    using namespace language::parameters;
    using language::Unit;
    const language::Parameter position = one("POSITION", Kind::Position, "0 0");
    const language::Parameter line = one("LINE", Kind::Route);

    table.reading({"gaze", {}, "Where its head points, in degrees clockwise from north."},
                  [](Actor& actor, const Call&) { return gazeOf(actor); });
    table.sense({"line-of-sight",
                 {position, optional(number("IF-UNKNOWN", Unit::None, "0"))},
                 "Whether no ground or obstacle hides a position. IF-UNKNOWN while pages are missing."},
                [](Actor& actor, const Call& call) {
                    const std::optional<Viewpoint> target = viewpointOf(actor, call);
                    return target && isInSight(actor, *target, call.number(1) != 0);
                });
    table.sense(
        {"sees",
         {position, optional(number("RANGE", Unit::Metres, "100", 0)),
          optional(number("FIELD", Unit::Degrees, "90", 0, 360))},
         "Whether a position is in range, in the field of view round its gaze, and in line of sight."},
        [](Actor& actor, const Call& call) { return sees(actor, call); });
    table.reading({"left-of", {line}, "Whether it is on the left of a route, looking along that."},
                  [](Actor& actor, const Call& call) {
                      return actor.rules().shape(call.index(0)).hasOnLeft(actor.body().position);
                  });
    table.reading({"crossed", {line}, "Whether it moved over a route in the last tick, either way."},
                  [](Actor& actor, const Call& call) { return hasCrossed(actor, call); });
}

} // namespace sandtable::world
