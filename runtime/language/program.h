#pragma once

#include "language/instruction.h"
#include "language/scenario.h"

#include <array>

namespace sandtable::language {

struct XmlTreeCode;
namespace script {
struct Layout;
}

/// An index into Program::code.
using Address = std::uint32_t;

/// A piece of code with one entry: a plan, sense, condition, block or leaf.
enum class RoutineId : std::uint32_t { None = ~0U };

/// One bit for each resource.
using Resources = std::uint32_t;

inline std::uint32_t cellCount(Kind kind)
{
    return kind == Kind::Position ? 2 : 1;
}

struct Routine {
    Address entry = 0;
    /// What it, and all that it calls or arms, could do.
    Resources claims = 0;
    bool takesTime = false;
    bool arms = false;
    bool endsRun = false;
};

struct ArgumentSlot {
    Kind kind = Kind::Number;
    std::uint32_t cell = 0;
};

/// Values that stand side by side in cells.
struct ArgumentList {
    std::vector<ArgumentSlot> entries;
    std::uint32_t cells = 0;
};

struct PrimitiveCall {
    std::uint32_t primitive = 0;
    Site site = Site::None;
    /// One for each parameter, in order; one that is repeated gives as many as were written.
    ArgumentList arguments;
    Resources claims = 0;
    /// The handler of the task's child, if it has one.
    std::uint32_t childHandler = 0;
};

/// A routine that is given its arguments and may outlast the statement: a plan, run, order, leaf or step.
struct RoutineCall {
    RoutineId routine = RoutineId::None;
    Site site = Site::None;
    ArgumentList arguments;
    /// The behaviour that is called, if it is one.
    DefinitionId definition = DefinitionId::None;
    /// Made by `arm`.
    bool keepsTriggers = false;
};

struct TriggerCode {
    Site site = Site::None;
    RoutineId condition = RoutineId::None;
    RoutineId block = RoutineId::None;
    std::uint32_t argumentCells = 0;
    double priority = 0;
    bool repeats = false;
    bool resumes = false;
};

struct ConnectionCode {
    Site site = Site::None;
    Operand priority;
    /// The node that it descends to.
    std::optional<std::uint32_t> node;
    /// A path's number is the sum of this over its connections.
    std::uint32_t pathOffset = 0;
};

struct ShadyNodeCode {
    DefinitionId definition = DefinitionId::None;
    RoutineId routine = RoutineId::None;
    ArgumentList arguments;
    /// In written order.
    std::vector<ConnectionCode> connections;
};

struct ShadyCode {
    DefinitionId definition = DefinitionId::None;
    std::uint32_t root = 0;
    RoutineId choose = RoutineId::None;
};

enum class TreeNodeKind : std::uint8_t {
    Sequence,
    Fallback,
    ReactiveSequence,
    ReactiveFallback,
    Parallel,
    Inverter,
    ForceSuccess,
    ForceFailure,
    Retry,
    Repeat,
    Timeout,
    Forever,
    Instant, ///< A leaf whose routine runs to its end and exits true or false.
    Leaf,
    Xml, ///< See TreeCode::xml.
};

struct TreeNodeCode {
    TreeNodeKind kind = TreeNodeKind::Sequence;
    Site site = Site::None;
    std::optional<std::uint32_t> parent;
    /// A leaf's code, or a decorator's number.
    RoutineId routine = RoutineId::None;
    /// For a Leaf: its number among those.
    std::uint32_t leaf = 0;
};

struct TreeCode {
    DefinitionId definition = DefinitionId::None;
    RoutineId routine = RoutineId::None;
    /// In preorder.
    std::vector<TreeNodeCode> nodes;
    std::uint32_t leafCount = 0;
    /// Null unless it is a `<BehaviorTree>`.
    std::shared_ptr<const XmlTreeCode> xml;

    /// Makes the last node a leaf that runs this routine.
    void setLeaf(RoutineId code, bool isInstant)
    {
        nodes.back().kind = isInstant ? TreeNodeKind::Instant : TreeNodeKind::Leaf;
        nodes.back().routine = code;
        nodes.back().leaf = isInstant ? 0 : leafCount++;
    }
};

struct StepCode {
    DefinitionId definition = DefinitionId::None;
    /// Its body, in Program::routineCalls.
    std::uint32_t call = 0;
    std::vector<std::uint32_t> after;
    /// Each leaves its value in the first temporaries.
    RoutineId by = RoutineId::None;
    RoutineId watch = RoutineId::None;
    Kind watchKind = Kind::Number;
    /// The counted entity of `each`.
    std::optional<std::uint32_t> group;
    std::uint32_t itemCount = 1;
    /// The number of its first item among all of the graph's.
    std::uint32_t firstItem = 0;
};

struct GraphCode {
    DefinitionId definition = DefinitionId::None;
    RoutineId routine = RoutineId::None;
    std::vector<StepCode> steps;
    std::uint32_t itemCount = 0;
};

/// One `entity`, `create` or `world-plan` form. The world plans come last.
struct SpeciesCode {
    DefinitionId definition = DefinitionId::None;
    Site site = Site::None;
    std::string side;
    std::string kind;
    /// The first is the group of all that share its name.
    std::vector<std::uint32_t> groups;
    bool counted = false;
    bool isWorldPlan = false;
    /// How many there are at the start: 0 for a `create`.
    std::uint32_t declared = 0;
    /// A declared entity's options: those that need no variable, and the rest.
    RoutineId earlySetup = RoutineId::None;
    RoutineId lateSetup = RoutineId::None;
};

struct GroupCode {
    std::string name;
    /// Whether members are found by the N of NAME-N, and not by their place among the living.
    bool numbered = false;
    /// Numbers that `create` passes over, because an entity was declared as NAME-N.
    std::vector<std::uint32_t> takenNumbers;
};

struct VariableCode {
    DefinitionId definition = DefinitionId::None;
    Operand place;
    Kind kind = Kind::Number;
    /// Leaves the value in the first temporaries.
    RoutineId initial = RoutineId::None;
};

struct HandlerCode {
    std::string name;
    bool isPool = false;
    double budget = 0;
    std::uint32_t threads = 1;
    std::uint32_t capacity = 16;
};

struct StoreCode {
    DefinitionId definition = DefinitionId::None;
    Kind kind = Kind::Any;
    std::vector<RoutineId> items;
};

struct MeasureCode {
    DefinitionId definition = DefinitionId::None;
    /// For no entity, between ticks. Leaves the value in the first temporaries.
    RoutineId routine = RoutineId::None;
};

/// The kinds of name that need no declaration. Each is numbered on its own.
enum class LabelKind : std::uint8_t { Signal, Message, Lock, Resource, Other };

enum class NoteKind : std::uint8_t {
    Statement,  ///< `site` is about to run.
    ShadyNode,  ///< The priorities of the node `index` have been evaluated.
    Connection, ///< The trigger of the connection `site` is about to be tested.
    Eligible,   ///< It holds.
    Expression, ///< The expression of the probe `index` is about to be evaluated.
    Term,       ///< In a probe: the sub-expression `site` begins.
    Value,      ///< In a probe: it has ended, and `index` is the Operand of its value.
};

/// What a tracer is told before an instruction runs.
struct Note {
    Address address = 0;
    NoteKind kind = NoteKind::Statement;
    Site site = Site::None;
    std::uint32_t index = 0;
    Kind valueKind = Kind::Any;
};

/// A second copy of an expression, which tells a tracer the value of each of its parts.
struct Probe {
    Site site = Site::None;
    /// The routine that holds the expression, and whose arguments the probe takes.
    RoutineId owner = RoutineId::None;
    Kind wanted = Kind::Any;
    RoutineId routine = RoutineId::None;
};

struct SnippetCode {
    /// Its place in Extras::snippets.
    std::uint32_t snippet = 0;
    /// The routine whose arguments it takes. A snippet is compiled for each that holds its context.
    RoutineId owner = RoutineId::None;
    RoutineId routine = RoutineId::None;
    Kind kind = Kind::Any;
    /// For a statement that may take time: its place in Program::routineCalls.
    std::optional<std::uint32_t> call;
};

enum class ClaimKind : std::uint8_t { Always, Never, Eventually, AtEnd };

struct ExpectationCode {
    DefinitionId definition = DefinitionId::None;
    /// Whom it is about, or empty for the world as a whole.
    std::optional<std::uint32_t> group;
    /// Narrows that to NAME-N.
    std::optional<std::uint32_t> number;
    ClaimKind claim = ClaimKind::Always;
    Site claimSite = Site::None;
    /// Leaves its value in the first temporary.
    RoutineId condition = RoutineId::None;
    /// The condition again, in Program::probes.
    std::uint32_t probe = 0;
    /// In seconds.
    std::optional<double> within;
    /// Whether the condition can change in a world where nothing happens.
    bool readsClock = false;
};

/// A compiled scenario. Names have become numbers, and a definition has been compiled once for each
/// combination of kinds that it is called with. Immutable, and shared by all entities and threads.
struct Program {
    std::vector<Instruction> code;
    /// For each instruction, the form that it came from.
    std::vector<Site> sites;
    std::vector<Note> notes;
    std::vector<Routine> routines;
    std::vector<Cell> constants;
    /// Enough for any chain of senses and Shady nodes.
    std::uint32_t temporaryCells = 0;
    double tickRate = 10;

    std::vector<PrimitiveCall> primitiveCalls;
    std::vector<RoutineCall> routineCalls;
    std::vector<TriggerCode> triggers;
    std::vector<ShadyNodeCode> shadyNodes;
    std::vector<ShadyCode> shadyTrees;
    std::vector<TreeCode> trees;
    std::vector<GraphCode> graphs;
    /// Only with Extras.
    std::vector<Probe> probes;
    std::vector<SnippetCode> snippets;
    std::vector<ExpectationCode> expectations;
    /// Set on a copy, for coverage: a tripwire then hears of each node of a behaviour tree that starts.
    bool reportsTreeNodes = false;

    /// Variables and globals, each after those that its initial value reads.
    std::vector<VariableCode> variables;
    std::uint32_t variableCells = 0;
    std::uint32_t globalCells = 0;
    /// Null unless there are XML trees. Its cells count among `variableCells`.
    std::shared_ptr<const script::Layout> blackboard;
    /// Whether any expression may read another entity's variables.
    bool readsOthers = false;

    std::vector<SpeciesCode> species;
    std::vector<GroupCode> groups;
    /// `main` is the first.
    std::vector<HandlerCode> handlers;
    std::vector<StoreCode> stores;
    std::vector<MeasureCode> measures;
    std::vector<std::string> texts;
    std::array<std::vector<std::string>, 5> labels;

    const Routine& routine(RoutineId id) const { return routines[static_cast<std::size_t>(id)]; }
    const std::vector<std::string>& labelsOf(LabelKind kind) const
    {
        return labels[static_cast<std::size_t>(kind)];
    }
};

} // namespace sandtable::language
