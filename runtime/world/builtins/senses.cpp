#include "language/translation.h"
#include "terrain/trigonometry.h"
#include "world/builtins/families.h"
#include "world/neighbours.h"

namespace sandtable::world {
namespace {

using language::Kind;
using language::Unit;
using language::parameters::one;

/// What `nearest-distance` gives when there is no one, so that comparisons need no special case.
constexpr double fartherThanAnything = 1e9;

EntityId nearestOther(Actor& actor, const Call& call)
{
    if (call.kind(0) == Kind::Group)
        return actor.neighbours()
            .of(actor.world(), call.index(0))
            .nearest(actor.body().position, actor.subject());
    return call.entity(0) != actor.subject() && actor.world().isAlive(call.entity(0)) ? call.entity(0)
                                                                                      : EntityId::None;
}

double nearestDistance(Actor& actor, const Call& call)
{
    const EntityId nearest = nearestOther(actor, call);
    return nearest == EntityId::None ? fartherThanAnything
                                     : distance(actor.body().position, actor.placeOf(nearest));
}

double countOthersWithin(Actor& actor, const Call& call)
{
    const double range = call.number(1);
    if (call.kind(0) != Kind::Group)
        return nearestOther(actor, call) != EntityId::None && nearestDistance(actor, call) <= range;
    const Position from = actor.body().position;
    if (actor.problem || range < 0)
        return 0;
    // The grid has the entity where it was at the last Commit, which a set-location may have changed.
    const World& world = actor.world();
    const Position offset = world.body(actor.subject()).position - from;
    const auto& groups = actor.rules().program.species[world.identity(actor.subject()).species].groups;
    const bool countsItself = std::ranges::find(groups, call.index(0)) != groups.end() &&
                              world.isAlive(actor.subject()) && dot(offset, offset) <= range * range;
    return actor.neighbours().of(world, call.index(0)).countWithin(from, range) - countsItself;
}

void addOwnSenses(Primitives& table)
{
    table.reading({"x", {}, "Metres east of the origin."},
                  [](Actor& actor, const Call&) { return actor.body().position.x; });
    table.reading({"y", {}, "Metres north of the origin."},
                  [](Actor& actor, const Call&) { return actor.body().position.y; });
    table.sense({"altitude", {}, "Metres above height 0."}, [](Actor& actor, const Call&) {
        const double altitude = actor.pose().altitude;
        if (std::isnan(altitude))
            actor.raise("the terrain has no data here, so there is no altitude");
        return altitude;
    });
    table.reading({"heading", {}, "Where it faces, in degrees clockwise from north."},
                  [](Actor& actor, const Call&) { return actor.body().heading; });
    table.sense({"pitch", {}, "Degrees by which its nose is up. 0 without a footprint."},
                [](Actor& actor, const Call&) { return actor.pose().pitch; });
    table.sense({"roll", {}, "Degrees by which its right side is down. 0 without a footprint."},
                [](Actor& actor, const Call&) { return actor.pose().roll; });
    table.reading({"speed", {}, "Metres a second at which it moves on level ground, when it moves."},
                  [](Actor& actor, const Call&) { return actor.body().speed; });
    table.reading({"odometer", {}, "Metres that it has moved."},
                  [](Actor& actor, const Call&) { return actor.body().odometer; });
    table.reading({"self", {}, "The entity itself."},
                  [](Actor& actor, const Call&) { return actor.subject(); });
    table.reading({"index", {}, "Its number within a counted entity, from 1. Else 1."},
                  [](Actor& actor, const Call&) { return static_cast<double>(actor.index()); });
}

void addPlaceSenses(Primitives& table)
{
    const language::Parameter position = one("POSITION", Kind::Position, "0 0");
    using language::parameters::number;
    table.sense(
        {"lonlat",
         {number("LON", Unit::Degrees, "0", -360, 360), number("LAT", Unit::Degrees, "0", -90, 90)},
         "The position at a longitude and latitude (WGS 84), on a terrain from a file."},
        [](Actor& actor, const Call& call) {
            const language::TerrainFile& file = *actor.rules().scenario->terrain.file;
            const auto at = file.fromLonLat(call.number(0), call.number(1));
            if (!at) {
                const language::InEnglish forTheLog;
                actor.raise(language::whyNoPosition(&file));
            }
            return at ? Position{at->x, at->y} : Position();
        },
        language::Role::Operator);
    table.reading({"distance-to", {position}, "Metres to a position, on the map."},
                  [](Actor& actor, const Call& call) {
                      return distance(actor.body().position, actor.position(call, 0));
                  });
    table.reading({"bearing-to", {position}, "The heading that leads to a position."},
                  [](Actor& actor, const Call& call) {
                      return terrain::headingOf(actor.position(call, 0) - actor.body().position);
                  });
    table.reading({"in-area", {one("AREA", Kind::Area)}, "Whether it is in an area."},
                  [](Actor& actor, const Call& call) {
                      return actor.rules().shape(call.index(0)).contains(actor.body().position);
                  });
    table.sense({"random-position", {one("AREA", Kind::Area)}, "Somewhere in an area."},
                [](Actor& actor, const Call& call) {
                    return actor.rules().shape(call.index(0)).randomInside([&] { return actor.random(); });
                });
}

void addSensesOfOthers(Primitives& table)
{
    const language::Parameter entity = one("ENTITY", Kind::Entity);
    const language::Parameter who = one("WHO", Kind::Who);
    table.reading({"position-of", {entity}, "Where an entity is."},
                  [](Actor& actor, const Call& call) { return actor.position(call, 0); });
    table.reading({"exists", {entity}, "Whether an entity has been created and not destroyed."},
                  [](Actor& actor, const Call& call) { return actor.world().isAlive(call.entity(0)); });
    table.reading({"member",
                   {one("GROUP", Kind::Group), language::parameters::number("N", Unit::None, "1")},
                   "GROUP-N of a counted entity, or the Nth living member of another group. Else none."},
                  [](Actor& actor, const Call& call) {
                      const double number = call.number(1);
                      if (number < 1 || number > 4e9 || number != std::floor(number))
                          return EntityId::None;
                      return behaviour::toEntity(actor.rules().program.groups[call.index(0)].numbered
                                                     ? actor.named(call.index(0), call.index(1))
                                                     : actor.member(call.index(0), call.index(1) - 1));
                  });
    table.reading({"nearest", {who}, "The nearest other entity of a side, kind or group, or none."},
                  [](Actor& actor, const Call& call) { return nearestOther(actor, call); });
    table.reading(
        {"nearest-distance", {who}, "Metres to the nearest other such entity, or 1e9 if there is none."},
        [](Actor& actor, const Call& call) { return nearestDistance(actor, call); });
    table.reading({"count-within",
                   {who, language::parameters::number("RANGE", Unit::Metres, "50", 0)},
                   "How many other such entities are within range."},
                  [](Actor& actor, const Call& call) { return countOthersWithin(actor, call); });
    table.reading(
        {"received", {one("MESSAGE", Kind::Label, "news")}, "Whether such a message is waiting to be read."},
        [](Actor& actor, const Call& call) {
            if (actor.isOnAnother())
                actor.raise("only an entity itself can look into its mailbox");
            return actor.hasMessage(call.index(0));
        });
    table.reading({"size-of", {one("STORE", Kind::Store)}, "How many items a store holds."},
                  [](Actor& actor, const Call& call) {
                      return static_cast<double>(actor.world().stores[call.index(0)].items.size());
                  });
}

} // namespace

void addSenses(Primitives& table)
{
    table.reading({"tick", {}, "The number of this tick."},
                  [](Actor& actor, const Call&) { return static_cast<double>(actor.world().tick); });
    table.reading({"time", {}, "Seconds since the start."}, [](Actor& actor, const Call&) {
        return static_cast<double>(actor.world().tick) / actor.rules().program.tickRate;
    });
    table.sense(
        {"random", {}, "A number from 0 up to, but not including, 1. Each entity has its own stream."},
        [](Actor& actor, const Call&) { return actor.random(); });
    addOwnSenses(table);
    addPlaceSenses(table);
    addSensesOfOthers(table);
}

} // namespace sandtable::world
