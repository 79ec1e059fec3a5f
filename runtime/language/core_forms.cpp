#include "language/core_forms.h"

#include "language/limit.h"

namespace sandtable::language {
namespace {

using namespace parameters;

/// Adds forms of one role.
struct FormGroup {
    Vocabulary& vocabulary;
    Role role;
    const char* owner = "";

    void operator()(const char* name, std::vector<Parameter> list, const char* help,
                    Kind result = Kind::Number) const
    {
        vocabulary.add({name, role, std::move(list), help, result, owner});
    }
};

Parameter standInRole()
{
    Parameter role = one("ROLE", Kind::Label, "task");
    role.words = {"task", "sense"};
    return role;
}

void addDefinitions(Vocabulary& vocabulary)
{
    const Parameter name = one("NAME", Kind::NewName);
    const Parameter options = many("OPTION", Kind::Option);
    const Parameter x = number("X", Unit::Metres, "0");
    const Parameter y = number("Y", Unit::Metres, "0");
    const FormGroup add{vocabulary, Role::Definition};
    add("settings", {options}, "The seed, tick rate and duration of a run.");
    add("terrain", {options},
        "The ground, and how it is paged in. Without it the ground is flat and endless.");
    add("include", {one("FILE", Kind::Path)}, "Reads another file, found relative to this one.");
    add("use", {one("PACKAGE", Kind::Label)}, "Lets (eat) also find PACKAGE.eat.");
    add("point", {name, x, y}, "A named position.");
    add("route", {name, many("X Y", Kind::Position)}, "A line through two or more positions.");
    add("area", {name, options, many("X Y", Kind::Position)}, "A polygon with three or more corners.");
    add("var", {name, one("VALUE", Kind::Any, "0")}, "A variable of which each entity has its own.");
    add("global", {name, one("VALUE", Kind::Any, "0")}, "One variable for the whole world.");
    add("param", {name, one("DEFAULT", Kind::Any, "1")},
        "A constant number or text, to which --set and sweeps can give other values.");
    add("measure", {name, one("EXPRESSION", Kind::Any, "(time)")},
        "A result of the run, taken at its end. A sweep has a column for each.");
    add("sense", {name, one("EXPRESSION", Kind::Any, "1")},
        "A named expression. *0*, *1*... are its arguments.");
    add("stand-in", {standInRole(), name, options},
        "Acts for a task of the host until that is registered. For a sense: (stand-in sense NAME E).");
    add("entity", {name, options}, "An entity, or with (count N) many, present from the start.");
    add("plan", {name, many("STATEMENT", Kind::Statement)}, "Statements that run in order.");
    add("world-plan", {name, many("STATEMENT", Kind::Statement)},
        "A plan that runs from the start and belongs to no entity, for scripted events.");
    add("shady", {name, many("NODE", Kind::Option)},
        "A Shady tree: on each tick, the most urgent thing to do.");
    add("tree", {name, one("ROOT", Kind::TreeNode, "(sequence)")},
        "A behaviour tree, ticked until its root ends.");
    add("graph", {name, many("STEP", Kind::Option)},
        "Steps that each start when those before them have ended.");
    add("engine", {name, options}, "A queue of tasks that runs once a tick.");
    add("pool", {name, options}, "A queue of tasks served by simulated threads.");
    add("store", {name, many("ITEM", Kind::Any)}, "A shared list of jobs, chargers or the like.");
    add("expect", {name, options}, "A test: whom it is about, and one claim. It never changes the run.");
}

void addClaims(Vocabulary& vocabulary)
{
    const Parameter condition = one("CONDITION", Kind::Condition, "1");
    const FormGroup add{vocabulary, Role::Option, "expect"};
    add("of", {one("WHO", Kind::Who)},
        "The claim must hold for each of them. Without this it is about the world as a whole.");
    add("always", {condition}, "Claims that the condition holds after every tick.");
    add("never", {one("CONDITION", Kind::Condition, "0")}, "Claims that the condition holds after no tick.");
    add("eventually", {condition, many("OPTION", Kind::Option)},
        "Claims that the condition holds after some tick.");
    add("at-end", {condition}, "Claims that the condition holds when the run ends, or the entity does.");
    FormGroup{vocabulary, Role::Option,
              "eventually"}("within", {number("SECONDS", Unit::Seconds, "60", 0, 1e9)},
                            "The time that it may take, from the start or from the entity's creation.");
}

void addOptions(Vocabulary& vocabulary)
{
    constexpr double largestSeed = 9007199254740991;
    const FormGroup settings{vocabulary, Role::Option, "settings"};
    settings("seed", {number("N", Unit::None, "0", 0, largestSeed)},
             "Chooses every random number of the run.");
    settings("tick-rate", {number("N", Unit::None, "10", 0.001, 1e6)}, "Ticks in a second.");
    settings("duration", {number("SECONDS", Unit::Seconds, "600", 0, 1e9)}, "How long a run lasts.");

    const FormGroup terrain{vocabulary, Role::Option, "terrain"};
    terrain("flat", {}, "Level ground at height 0.");
    terrain("generated", {number("SEED", Unit::None, "1", 0, largestSeed)},
            "Ridges, valleys and water made from a seed.");
    terrain("file", {one("FILE", Kind::Path)},
            "Real ground from GeoTIFF, DTED, SRTM, USGS DEM, an ASCII grid or a VRT mosaic.");
    terrain("crs", {one("SYSTEM", Kind::Text, R"("EPSG:4326")")},
            R"(The coordinate system of a file that has none: "EPSG:4326" for degrees, "local" for metres.)");
    Parameter heightUnit = one("UNIT", Kind::Label, "feet");
    heightUnit.words = {"metres", "feet", "us-survey-feet"};
    terrain("height-unit", {heightUnit},
            "The unit of height of a file that has none: metres, feet or us-survey-feet.");
    terrain("size", {number("METRES", Unit::Metres, "20000", 1, 1e8)},
            "The length of each side. Of a file, how much to use from its south-west corner.");
    terrain("page-size", {number("METRES", Unit::Metres, "1000", 1, 1e8)},
            "The length of each side of a page.");
    terrain("latency", {number("TICKS", Unit::Ticks, "5", 0, 1e6)}, "How long a page takes to arrive.");
    terrain("cache", {number("PAGES", Unit::Pages, "1024", 1, 1e6)}, "How many pages stay resident.");
    terrain("preload", {number("METRES", Unit::Metres, "1000", 0, 1e8)},
            "How far ahead of a mover pages are requested, or off.");
    terrain("assert-on-blocking", {one("ON-OR-OFF", Kind::Label, "on")},
            "Reports a terrain call that could block a tick.");

    FormGroup{vocabulary, Role::Option, "area"}("obstacle", {}, "Paths go round it, and it blocks the view.");

    const FormGroup standIn{vocabulary, Role::Option, "stand-in"};
    standIn("takes", {number("SECONDS", Unit::Seconds, "1", 0)}, "How long it runs: at least one tick.");
    Parameter outcome = one("OUTCOME", Kind::Label, "success");
    outcome.words = {"success", "failure"};
    standIn("result", {outcome},
            "How it ends: success, failure, or success if a condition holds at its start.");
    standIn("claims", {one("RESOURCE", Kind::Label, "legs")}, "A resource that it claims while it runs.");

    const FormGroup entity{vocabulary, Role::Option, "entity"};
    entity("count", {number("N", Unit::None, "2", 0, limits::entities)}, "Makes NAME-1 to NAME-N.");
    entity("at", {one("POSITION", Kind::Position, "0 0")}, "Where it starts.");
    entity("in", {one("AREA", Kind::Area)}, "Starts at a random position in an area.");
    entity("speed", {number("SPEED", Unit::MetresPerSecond, "5", 0)}, "How fast it moves on level ground.");
    entity("heading", {number("DEGREES", Unit::Degrees, "0")}, "Where it faces, clockwise from north.");
    entity("footprint",
           {number("LENGTH", Unit::Metres, "4", 0, 1e4), number("WIDTH", Unit::Metres, "2", 0, 1e4)},
           "The rectangle that it stands on, which gives its pitch and roll.");
    entity("max-slope", {number("DEGREES", Unit::Degrees, "30", 0, 90)},
           "The steepest ground that it can climb.");
    entity("flies", {number("HEIGHT", Unit::Metres, "100", 0)},
           "Stays this high above the ground, and ignores slopes.");
    entity("side", {one("SIDE", Kind::Label, "blue")},
           "Whose side it is on. This also sets its colour on the map.");
    entity("kind", {one("KIND", Kind::Label)}, "What it is. This also sets its symbol on the map.");
    entity("group", {one("GROUP", Kind::Label)}, "A group that it belongs to.");
    entity("set", {one("VARIABLE", Kind::Variable), one("VALUE", Kind::Any, "0")},
           "The value that a variable starts with.");
    entity("run", {one("BEHAVIOUR", Kind::Behaviour), many("ARGUMENT", Kind::Any)},
           "A behaviour. An earlier one takes resources from a later one.");

    FormGroup{vocabulary, Role::Option,
              "engine"}("budget", {number("MS", Unit::Milliseconds, "2", 0.001, 1e9)},
                        "Simulated milliseconds a tick, after which no new task starts.");
    const FormGroup pool{vocabulary, Role::Option, "pool"};
    pool("threads", {number("N", Unit::None, "1", 1, 1e6)}, "How many tasks get a turn in a tick.");
    pool("capacity", {number("N", Unit::None, "16", 1, 1e7)},
         "How many tasks the queue holds. More wait outside it.");

    FormGroup{vocabulary, Role::Option, "shady"}(
        "node",
        {one("NAME", Kind::NewName), one("DESCRIPTION", Kind::Text, "\"\""),
         many("(PRIORITY TRIGGER CALL)", Kind::Connection)},
        "Connections, tried from the highest priority down. The tree starts at the node named root.");
    FormGroup{vocabulary, Role::Option, "graph"}(
        "step",
        {one("NAME", Kind::NewName), many("OPTION", Kind::Option), many("STATEMENT", Kind::Statement)},
        "Statements that start once, when the steps that they come after have ended.");
    const FormGroup step{vocabulary, Role::Option, "step"};
    step("after", {many("STEP", Kind::Step)}, "The steps that must end first.");
    step("by", {one("ENTITY", Kind::Entity)}, "The entity that runs the step.");
    step("each", {one("GROUP", Kind::Group)}, "Runs the step on each member of a counted entity.");
    step("watch", {one("VALUE", Kind::Any, "0")},
         "Runs the step and its descendants again when the value changes.");
}

void addStatements(Vocabulary& vocabulary)
{
    const Parameter condition = one("CONDITION", Kind::Condition, "1");
    const Parameter block = many("STATEMENT", Kind::Statement);
    const Parameter otherwise = optional(one("ELSE", Kind::Statement));
    const Parameter variable = one("VARIABLE", Kind::Variable);

    const FormGroup flow{vocabulary, Role::Flow};
    flow("do", {block}, "Runs statements in order.");
    flow("if", {condition, one("THEN", Kind::Statement, "(do)"), otherwise},
         "Runs one statement or the other.");
    flow("while", {condition, block}, "Runs the block again and again while the condition holds.");
    flow("repeat", {number("TIMES", Unit::None, "2", 0), block}, "Runs the block so many times.");
    flow("until", {one("CONDITION", Kind::Condition, "0"), block},
         "Runs the block, and drops it as soon as the condition holds.");
    flow("try", {one("STATEMENT", Kind::Statement, "(do)"), otherwise},
         "Leaves the statement and runs ELSE if a task in it fails or is dropped.");
    flow("finally", {one("CLEANUP", Kind::Statement, "(do)"), block}, "Runs CLEANUP however the block ends.");
    flow("using", {one("RESOURCE", Kind::Label, "legs"), block}, "Claims a resource for the whole block.");
    flow("holding", {one("LOCK", Kind::Label, "lock"), block},
         "Waits for a lock that one entity holds at a time, then runs the block.");
    flow("on", {one("HANDLER", Kind::Handler, "main"), block},
         "Runs the block's tasks on an engine or pool.");
    flow("arm", {one("PLAN", Kind::Behaviour), many("ARGUMENT", Kind::Any)},
         "Calls a plan, and keeps its triggers.");
    flow("disarm", {one("PLAN", Kind::Behaviour)}, "Removes the triggers that arm kept.");
    flow("abandon", {}, "Ends this behaviour, with its task and triggers.");
    flow("restart", {}, "Ends this behaviour, and starts it again on the next tick.");

    const std::vector<Parameter> trigger{condition, flag(":resume"),
                                         optional(number(":priority", Unit::None, "0")), block};
    FormGroup{vocabulary, Role::Trigger}("when", trigger,
                                         "Interrupts the plan once, when the condition holds.");
    FormGroup{vocabulary, Role::Trigger}("whenever", trigger,
                                         "Interrupts the plan each time the condition turns true.");

    const FormGroup action{vocabulary, Role::Action};
    action("set", {variable, one("VALUE", Kind::Any, "0")}, "Gives a variable a value.");
    action("add", {variable, number("AMOUNT", Unit::None, "1")},
           "Adds to a variable. Several entities can add to one global in a tick.");
    action("create", {one("NAME", Kind::NewName, "newcomer"), many("OPTION", Kind::Option)},
           "Makes an entity, which starts on the next tick or when its page is there.");

    const FormGroup task{vocabulary, Role::Task};
    task("wait-until", {condition}, "Waits until the condition holds. A trigger never skips it.");
    task("await", {one("SIGNAL", Kind::Label, "go")}, "Waits for a signal, or takes one that came early.");
    task("receive",
         {one("MESSAGE", Kind::Label, "news"), optional(variable), optional(one("SENDER", Kind::Variable))},
         "Takes the oldest such message, waiting for one if need be.");
    task("take", {one("STORE", Kind::Store), variable},
         "Takes the oldest item of a store, waiting for one if need be.");
    action("order", {one("WHO", Kind::Who), optional(one("CALL", Kind::Statement))},
           "Makes others run a plan or task from the next tick, in place of their last order.");
}

void addOperators(Vocabulary& vocabulary)
{
    const Parameter a = number("A", Unit::None, "0");
    const Parameter b = number("B", Unit::None, "1");
    const Parameter more = many("MORE", Kind::Number);
    const Parameter condition = one("CONDITION", Kind::Condition, "1");
    const Parameter who = one("WHO", Kind::Who);

    const FormGroup add{vocabulary, Role::Operator};
    add("+", {a, more}, "The sum.");
    add("-", {a, more}, "A less the others, or alone, minus A.");
    add("*", {a, more}, "The product.");
    add("/", {a, b, more}, "A divided by the others.");
    add("mod", {a, b}, "The remainder of A divided by B, with the sign of B.");
    add("min", {a, more}, "The smallest.");
    add("max", {a, more}, "The largest.");
    add("<", {a, b}, "Whether A is less than B.", Kind::Condition);
    add("<=", {a, b}, "Whether A is at most B.", Kind::Condition);
    add("=<", {a, b}, "Whether A is at most B; the same as <=.", Kind::Condition);
    add(">", {a, b}, "Whether A is greater than B.", Kind::Condition);
    add(">=", {a, b}, "Whether A is at least B.", Kind::Condition);
    add("=", {one("A", Kind::Any, "0"), one("B", Kind::Any, "0")},
        "Whether two values of one kind are equal.", Kind::Condition);
    add("!=", {one("A", Kind::Any, "0"), one("B", Kind::Any, "0")}, "Whether two values of one kind differ.",
        Kind::Condition);
    add("and", {condition, many("MORE", Kind::Condition)},
        "Whether all hold. Stops at the first that does not.", Kind::Condition);
    add("or", {condition, many("MORE", Kind::Condition)}, "Whether any holds. Stops at the first that does.",
        Kind::Condition);
    add("not", {condition}, "Whether the condition is zero.", Kind::Condition);
    add("fix", {number("N", Unit::None, "1")}, "N itself: a fixed priority.");
    add("succeed", {}, "Always true.", Kind::Condition);
    add("fail", {}, "Always false.", Kind::Condition);
    add("position", {number("X", Unit::Metres, "0"), number("Y", Unit::Metres, "0")},
        "The position X metres east and Y north.", Kind::Position);
    add("of", {one("ENTITY", Kind::Entity), one("EXPRESSION", Kind::Any, "(x)")},
        "The expression on another entity, as of the end of the last tick.", Kind::Any);
    add("any", {who, condition}, "Whether the condition holds for any of them.", Kind::Condition);
    add("all", {who, condition}, "Whether the condition holds for each of them.", Kind::Condition);
    add("count-of", {who, condition}, "For how many of them the condition holds.");
}

void addComposites(Vocabulary& vocabulary)
{
    const Parameter children = many("CHILD", Kind::TreeNode);
    const Parameter child = one("CHILD", Kind::TreeNode, "(do)");
    const FormGroup add{vocabulary, Role::Composite};
    add("sequence", {children}, "Runs its children in turn, and fails as soon as one fails.");
    add("fallback", {children}, "Tries its children in turn, and succeeds as soon as one succeeds.");
    add("reactive-sequence", {children}, "A sequence that starts from its first child on every tick.");
    add("reactive-fallback", {children}, "A fallback that starts from its first child on every tick.");
    add("parallel", {children},
        "Runs its children side by side. Succeeds when all have, and fails as soon as one does.");
    add("inverter", {child}, "Swaps its child's success and failure.");
    add("force-success", {child}, "Succeeds however its child ends.");
    add("force-failure", {child}, "Fails however its child ends.");
    add("retry", {number("ATTEMPTS", Unit::None, "3", -1), child},
        "Runs its child until it succeeds, so many times at most.");
    add("repeat", {number("TIMES", Unit::None, "2", -1), child},
        "Runs its child so many times, and fails as soon as it fails.");
    add("timeout", {number("SECONDS", Unit::Seconds, "10", 0), child},
        "Halts its child and fails when the time is up.");
    add("forever", {child}, "Starts its child again on the tick after it ends.");
    add("check", {one("CONDITION", Kind::Condition, "1")},
        "Succeeds if the condition holds, and else fails.");
}

void addXmlForms(Vocabulary& vocabulary)
{
    const Parameter port = one("PORT", Kind::Label, "goal");
    const Parameter value = one("VALUE", Kind::Any, "0");
    const FormGroup add{vocabulary, Role::Definition};
    add("constant", {one("NAME", Kind::Label, "RED"), number("VALUE", Unit::None, "1")},
        "A number that the scripts of XML trees may use by name, as one that their host registers.");
    add("blackboard", {one("KEY", Kind::Label, "goal"), value},
        "The number or text that an entry of the blackboard of XML trees starts with.");
    add("stand-in-node",
        {one("NODE", Kind::Label, "MyDecorator"), one("KNOWN", Kind::Label, "Sequence"),
         many("OPTION", Kind::Option)},
        "Runs a node of XML trees that is not supported as a known one.");
    add("log-leaves", {}, "Has each mock of an XML tree say what it gives, and the tree how it ends.");
    FormGroup{vocabulary, Role::Option, "stand-in-node"}("with", {port, value},
                                                         "A value for a port of the known node.");

    const FormGroup standIn{vocabulary, Role::Option, "stand-in"};
    Parameter results = many("RESULT", Kind::Label);
    results.initial = "success";
    results.words = {"running", "success", "failure", "skipped"};
    standIn("results", {results}, "For a leaf of an XML tree: what it gives, in a cycle.");
    standIn("output", {port, value}, "For a leaf of an XML tree: what it writes to a port when it ends.");
    standIn("runs", {one("STATEMENT", Kind::Statement, "(wait 1)")},
            "For a leaf of an XML tree: the statement that does its work.");
    FormGroup{vocabulary, Role::Operator}(
        "port", {port}, "In a stand-in: what a port of the XML tree's leaf is given.", Kind::Any);
}

} // namespace

const Signature& standInSenseForm()
{
    static const Signature form{
        "stand-in",
        Role::Definition,
        {standInRole(), one("NAME", Kind::NewName), one("EXPRESSION", Kind::Any, "1")},
        "Acts for a sense of the host until that is registered. *0*, *1*... are its arguments."};
    return form;
}

void addCoreForms(Vocabulary& vocabulary)
{
    addDefinitions(vocabulary);
    addOptions(vocabulary);
    addClaims(vocabulary);
    addStatements(vocabulary);
    addOperators(vocabulary);
    addComposites(vocabulary);
    addXmlForms(vocabulary);
}

} // namespace sandtable::language
