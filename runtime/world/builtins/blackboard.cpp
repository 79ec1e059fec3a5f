#include "language/script/evaluator.h"
#include "world/builtins/families.h"

namespace sandtable::world {
namespace {

namespace script = language::script;

script::Blackboard blackboardOf(Actor& actor)
{
    return {actor.rules().program, actor.variables};
}

script::Value entryIn(Actor& actor, const Call& call)
{
    return blackboardOf(actor).get(script::EntryId{call.index(0)});
}

script::Value valueIn(Actor& actor, const Call& call)
{
    if (call.kind(1) == language::Kind::Text)
        return blackboardOf(actor).text(call.index(1));
    if (call.kind(1) != language::Kind::Number)
        actor.raise("an entry cannot hold this; expected a number or a text");
    return script::Value::of(call.number(1), script::Type::Given);
}

} // namespace

void addBlackboard(Primitives& table)
{
    using namespace language::parameters;
    using language::Kind;
    const language::Parameter key = one("KEY", Kind::Label, "goal");
    const language::Parameter value = one("VALUE", Kind::Any, "0");

    table.sense({"entry", {key}, "The number in an entry of the blackboard of XML trees; 0 if it has none."},
                [](Actor& actor, const Call& call) {
                    return blackboardOf(actor).numberOf(entryIn(actor, call)).value_or(0);
                });
    table.sense({"has-entry", {key}, "Whether that entry of the blackboard has a value."},
                [](Actor& actor, const Call& call) { return !entryIn(actor, call).isMissing(); });
    table.sense({"entry-is", {key, value}, "Whether that entry of the blackboard holds this text or number."},
                [](Actor& actor, const Call& call) {
                    return blackboardOf(actor).matches(entryIn(actor, call), valueIn(actor, call));
                });
    table.sense({"tree-status",
                 {},
                 R"(How its XML tree stands: "idle", "running", "success", "failure" or "skipped".)"},
                [](Actor& actor, const Call&) {
                    const script::Blackboard board = blackboardOf(actor);
                    const script::Value status = board.get(board.layout().status);
                    return TextId{status.isText() ? status.place : board.layout().statusTexts.front()};
                });
    table.action({"set-entry",
                  {key, value},
                  "Writes a number or a text to the blackboard of XML trees, as their host would."},
                 [](Actor& actor, const Call& call) {
                     blackboardOf(actor).set(script::EntryId{call.index(0)}, valueIn(actor, call));
                 });
}

} // namespace sandtable::world
