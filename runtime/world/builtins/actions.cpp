#include "world/builtins/families.h"

namespace sandtable::world {
namespace {

using language::Kind;

Item itemOf(const Call& call, std::size_t argument)
{
    return {call.number(argument), call.kind(argument) == Kind::Position ? call.at(argument)[1] : 0};
}

} // namespace

void addActions(Primitives& table)
{
    using namespace language::parameters;

    table.action({"say", {many("VALUE", Kind::Any)}, "Writes a line to the log."},
                 [](Actor& actor, const Call& call) {
                     std::string text;
                     for (std::size_t argument = 0; argument < call.size(); ++argument)
                         actor.rules().print(argument == 0 ? text : text += ' ', actor.world(),
                                             call.kind(argument), call.at(argument));
                     actor.say(std::move(text), call.code.site);
                 });
    table.action({"set-location",
                  {one("POSITION", Kind::Position, "0 0")},
                  "Puts the entity there: at once, or when the page arrives."},
                 [](Actor& actor, const Call& call) {
                     actor.body();
                     if (const Position position = actor.position(call, 0); !actor.problem)
                         actor.setLocation(position, call.code.site);
                 });
    table.action({"set-speed",
                  {number("SPEED", language::Unit::MetresPerSecond, "5", 0)},
                  "Changes how fast the entity moves."},
                 [](Actor& actor, const Call& call) {
                     if (call.number(0) < 0)
                         actor.raise("this speed is negative; expected at least 0");
                     else if (call.number(0) != actor.body().speed && !actor.problem)
                         actor.changeBody().speed = call.number(0);
                 });
    table.action({"destroy",
                  {optional(one("WHO", Kind::Who))},
                  "Removes entities, or the entity itself, at the end of this tick."},
                 [](Actor& actor, const Call& call) {
                     actor.addEffect(EffectKind::Destroy, call.code.site).audience =
                         call.kind(0) == Kind::Flag
                             ? Audience{Audience::Kind::Entity, static_cast<std::uint32_t>(actor.subject())}
                             : Actor::audience(call, 0);
                 });
    table.action({"signal",
                  {one("SIGNAL", Kind::Label, "go"), optional(one("WHO", Kind::Who))},
                  "Sends a signal to someone, or to all others, at the end of this tick."},
                 [](Actor& actor, const Call& call) {
                     Effect& effect = actor.addEffect(EffectKind::Signal, call.code.site);
                     effect.number = call.index(0);
                     effect.audience = Actor::audience(call, 1);
                 });
    table.action(
        {"send",
         {one("WHO", Kind::Who), one("MESSAGE", Kind::Label, "news"), optional(one("VALUE", Kind::Any, "0"))},
         "Puts a message into their mailboxes at the end of this tick."},
        [](Actor& actor, const Call& call) {
            Effect& effect = actor.addEffect(EffectKind::Send, call.code.site);
            effect.audience = Actor::audience(call, 0);
            effect.number = call.index(1);
            effect.value = itemOf(call, 2);
        });
    table.action({"put",
                  {one("STORE", Kind::Store), one("ITEM", Kind::Any, "0")},
                  "Adds an item to a store at the end of this tick."},
                 [](Actor& actor, const Call& call) {
                     Effect& effect = actor.addEffect(EffectKind::Put, call.code.site);
                     effect.number = call.index(0);
                     effect.value = itemOf(call, 1);
                 });
}

} // namespace sandtable::world
