#pragma once

#include "behaviour/handles.h"
#include "language/scenario.h"

namespace sandtable::debug {

/// A page's column and row, from the south-west corner.
struct PageIndex {
    std::int32_t column = 0;
    std::int32_t row = 0;

    bool operator==(const PageIndex&) const = default;
};

enum class WaitKind : std::uint8_t {
    Nothing,
    Time,      ///< Goes on at `until`.
    Condition, ///< `wait-until`
    Page,      ///< `page` arrives at `until`.
    Budget,    ///< Put off by the engine `name`, with `ahead` tasks before it.
    Turn,      ///< In the queue of the engine or pool `name`, with `ahead` tasks before it.
    Signal,    ///< `name`
    Lock,      ///< `name`, which `holder` has; `ahead` others asked first.
    Message,   ///< `name`
    Item,      ///< From the store `name`.
    Resource,  ///< `name`, which the behaviour at `cause` has.
    Trigger,   ///< The block of the trigger at `cause` is above it.
    Steps,     ///< A graph, whose running steps `name` lists.
};

/// What something is waiting for, so that waiting never looks like a hang.
struct Wait {
    WaitKind kind = WaitKind::Nothing;
    std::string name;
    std::string holder;
    language::Span cause;
    PageIndex page;
    Tick since = 0;
    Tick until = 0;
    std::uint32_t ahead = 0;
};

enum class StackEntryKind : std::uint8_t {
    Behaviour, ///< A plan, Shady tree, tree or graph; `span` is the `run` or call.
    Order,     ///< Or a graph's step run for someone else; `name` is the sender.
    Block,     ///< `while`, `until`, `holding`...
    Trigger,   ///< A firing block; `span` is its `when`.
    Choice,    ///< A connection on a Shady tree's path; `name` is its node.
    Branch,    ///< A running tree leaf or graph step.
    Statement, ///< Where execution stands.
};

enum class RunState : std::uint8_t {
    Running,
    Waiting,
    Suspended, ///< It will carry on from where it was.
    Dropped,   ///< By the trigger at `wait.cause`. The plan will go on after it.
    Done,      ///< A task that has just ended, or a completed behaviour.
    Failed,    ///< With `detail` as the reason.
    Idle,      ///< A Shady tree with nothing eligible.
};

/// One line of an execution stack.
struct StackEntry {
    StackEntryKind kind = StackEntryKind::Statement;
    RunState state = RunState::Running;
    /// Entries form a tree in preorder; each of the entity's behaviours starts at depth 0.
    std::uint32_t depth = 0;
    language::Span span;
    /// The plan, node, step or statement: "deliver", "move-along".
    std::string name;
    /// Arguments as evaluated, or progress: "840 of 1354 m".
    std::string detail;
    /// From 0 to 1.
    std::optional<double> progress;
    Wait wait;
    Tick since = 0;
};

enum class TriggerState : std::uint8_t {
    NotArmed,  ///< It stands in one of the entity's running plans, but has not been reached.
    JustArmed, ///< First tested on the next tick.
    False,
    StillTrue, ///< A `whenever` that fires again once its condition has been false.
    Outranked, ///< Not tested while a more urgent block is on the stack.
    Running,   ///< It fired, and its block is on the stack.
    Fired,     ///< A `when` whose block has ended.
};

struct TriggerView {
    /// The whole `when` or `whenever`.
    language::Span span;
    language::Span condition;
    TriggerState state = TriggerState::NotArmed;
    bool repeats = false;
    bool resumes = false;
    double priority = 0;
    std::optional<Tick> armedOn;
    std::optional<Tick> firedOn;
};

struct VariableView {
    language::DefinitionId definition = language::DefinitionId::None;
    /// As `say` prints it.
    std::string value;
};

enum class Verdict : std::uint8_t { Chosen, False, Outranked, NothingEligible, ResourceHeld };

/// A connection of a node that the entity's Shady tree reached on this tick.
struct ConnectionView {
    language::Span span;
    double priority = 0;
    Verdict verdict = Verdict::False;
};

enum class NodeState : std::uint8_t { Waiting, Running, Done, Deferred, Cached, Failed, Skipped };

/// A node of the tick graph, a step of a graph or a node of a behaviour tree.
struct GraphNodeView {
    std::string name;
    /// Empty for the tick graph.
    language::Span span;
    NodeState state = NodeState::Waiting;
    /// The node that holds this one's nested graph; in a behaviour tree, its parent.
    std::optional<std::uint32_t> holder;
    /// The nodes that it comes after.
    std::vector<std::uint32_t> after;
    /// One for each item of an `each` step.
    std::vector<NodeState> items;
    /// Its task, or why it failed: "move-to east".
    std::string detail;
    std::optional<double> progress;
    /// Who runs a `by` step.
    EntityId entity = EntityId::None;
    /// Real for the tick graph, else simulated.
    double seconds = 0;
    std::uint32_t thread = 0;
    bool critical = false;
};

struct GraphView {
    /// None for the tick graph.
    language::DefinitionId definition = language::DefinitionId::None;
    EntityId entity = EntityId::None;
    /// The leaf or step of an earlier graph in the same list that called this one: graph, then node.
    std::optional<std::pair<std::uint32_t, std::uint32_t>> caller;
    /// A holder stands before the nodes that it holds.
    std::vector<GraphNodeView> nodes;
};

/// Everything about one entity.
struct EntityView {
    EntityId id = EntityId::None;
    std::string name;
    language::Coordinates position;
    double altitude = 0;
    double heading = 0;
    double pitch = 0;
    double roll = 0;
    double speed = 0;
    double odometer = 0;
    /// Where it is going: the corners that are still ahead.
    std::vector<language::Coordinates> path;
    std::vector<StackEntry> stack;
    std::vector<TriggerView> triggers;
    std::vector<VariableView> variables;
    std::vector<ConnectionView> connections;
    /// The graphs and behaviour trees that it is running.
    std::vector<GraphView> graphs;
};

} // namespace sandtable::debug
