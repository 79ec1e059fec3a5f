#pragma once

#include "debug/entity_view.h"
#include "debug/history.h"

namespace sandtable::debug {

enum class TermKind : std::uint8_t { Literal, Argument, Variable, Global, Param, Sense, BuiltIn, Operator };

/// One sub-expression, with the value that it had when the whole was evaluated.
struct Term {
    /// Terms form a tree in preorder. The child of a scenario's sense is its expression.
    std::uint32_t depth = 0;
    language::Span span;
    TermKind kind = TermKind::Literal;
    /// As `say` prints it. Empty if `and` or `or` stopped before it, or an error did.
    std::optional<std::string> value;
    /// Set where it is used as a condition, or is a comparison.
    std::optional<bool> truth;
    /// For an operator, its operands' values: "9.6 < 10". For a BuiltIn that sees nothing, why not.
    std::string working;
    /// For a Variable, Global or Sense.
    language::DefinitionId definition = language::DefinitionId::None;
};

/// An expression, taken apart. Literals are left out, unless the whole is one. Of `any`, `all` and
/// `count-of`, only the last member that was looked at is shown.
struct Evaluation {
    std::vector<Term> terms;
    /// The run-time error that it ends in, if any.
    std::string problem;

    bool holds() const { return !terms.empty() && terms[0].truth.value_or(false); }
};

enum class TriggerOutcome : std::uint8_t {
    Fired,
    Forced, ///< Fired by an intervention.
    False,
    StillTrue, ///< A `whenever` that has not been false since it fired.
    BlockRuns, ///< A `whenever` that holds, but whose block is still on the stack.
    Outranked, ///< Not tested, for the block of the trigger at `rival`. `condition` is what it would have
               ///< been.
    JustArmed,
    NotArmed,
    Spent,     ///< A `when` that fired on `firedOn`.
    NotTested, ///< It stands in a leaf that is interrupted, or an error came first.
};

/// A task that a trigger's block stopped on this tick.
struct Interruption {
    language::Span span;
    /// Suspended, and not dropped.
    bool resumes = false;
    std::optional<double> progress;
};

struct TriggerDecision {
    /// The whole `when` or `whenever`.
    language::Span span;
    double priority = 0;
    TriggerOutcome outcome = TriggerOutcome::False;
    Evaluation condition;
    language::Span rival;
    std::optional<Tick> firedOn;
    std::vector<Interruption> interruptions;
};

struct ConnectionDecision {
    language::Span span;
    double priority = 0;
    Verdict verdict = Verdict::False;
    /// Empty if the priority is a literal.
    Evaluation priorityTerms;
    /// For an Outranked one, what it would have been.
    Evaluation trigger;
    /// For an Outranked one: the connection that was taken.
    language::Span rival;
    double rivalPriority = 0;
    /// For ResourceHeld.
    std::string resource;
};

/// A Shady node that was entered.
struct NodeDecision {
    language::DefinitionId definition = language::DefinitionId::None;
    /// 0 for a root.
    std::uint32_t depth = 0;
    /// As evaluated, joined by spaces.
    std::string arguments;
    /// From the highest priority down.
    std::vector<ConnectionDecision> connections;
};

/// A statement that ran, or whose condition was tested again (`while`, `until`, `wait-until`).
struct StatementDecision {
    language::Span span;
    /// Empty if it was only tested again.
    std::optional<Moment> moment;
    /// Its condition or its arguments, where they are more than literals.
    std::vector<Evaluation> values;
};

/// A task that failed in the last Act, as its plan learns on this tick.
struct FailedTask {
    language::Span span;
    std::string reason;
};

enum class Cause : std::uint8_t {
    Absent,          ///< The entity does not exist on this tick.
    NotBegun,        ///< It is new on this tick. The behaviour at `because` begins on `since`, the next.
    Error,           ///< At `doing`, with the message in `detail`.
    Trigger,         ///< The trigger at `because` fired on `since`.
    Order,           ///< `sender` gave the order at `because`, which began on `since`.
    Choice,          ///< The connection at `because` was taken.
    NothingEligible, ///< In the Shady tree that `because` runs.
    Plan,            ///< The plan that `because` runs or calls came to `doing` on `since`.
    Idle,            ///< It has no behaviour, or all have completed.
};

/// The one thing that best answers "why is it doing that?".
struct Headline {
    Cause cause = Cause::Idle;
    /// The statement that it is busy with, or else the last that it ran on this tick. May be empty.
    language::Span doing;
    language::Span because;
    Tick since = 0;
    std::string sender;
    std::string detail;
};

/// One entity's decisions on one tick, each with the values at the instant that it was made.
struct Explanation {
    /// Every span points into its sources.
    std::shared_ptr<const language::Scenario> scenario;
    Tick tick = 0;
    /// The entity at the end of the tick.
    EntityView entity;
    Headline headline;
    /// Not those that a trigger dropped, which that trigger's decision lists.
    std::vector<FailedTask> failures;
    /// In the order of testing; then those that were not tested.
    std::vector<TriggerDecision> triggers;
    /// In the order of entering.
    std::vector<NodeDecision> nodes;
    /// In order; the first few hundred of `statementCount`.
    std::vector<StatementDecision> statements;
    std::uint32_t statementCount = 0;
};

std::optional<Explanation> explain(const History& history, Tick tick, EntityId entity,
                                   const Cancel& cancel = {});

enum class Obstacle : std::uint8_t {
    None,            ///< It is running, or ran on this tick.
    Waiting,         ///< It has begun, and `wait` says what for.
    Suspended,       ///< By the trigger at `cause`.
    Dropped,         ///< By the trigger at `cause`.
    ResourceHeld,    ///< `name` is the resource, and `rival` the statement that has it, if known.
    NotArmed,        ///< The trigger at `cause`, in whose block it stands.
    JustArmed,       ///< The same.
    Spent,           ///< The same: a `when` that has fired, on `tick`.
    StillTrue,       ///< The same: a `whenever` that has not been false since.
    False,           ///< The trigger, connection, `if`, `while` or `check` at `cause`; see `condition`.
    True,            ///< The `if` at `cause` took its other branch, or the `until` there has ended.
    Outranked,       ///< `cause`, by `rival`. `condition` says whether it would have held.
    NothingEligible, ///< The connection at `cause` holds, but nothing in its node does.
    NotReached,      ///< Its behaviour runs, but stands at `cause`, which comes earlier or in another branch.
    Passed,          ///< Its behaviour stands at `cause`, which comes later, or has completed.
    NotRun,          ///< The entity is not running the plan, tree or graph `name`.
    NotBegun,        ///< The entity is new on this tick, and runs nothing until the next.
    Stopped,         ///< By the run-time error at `cause`, whose message is `name`.
    Absent,          ///< The entity does not exist on this tick.
};

/// Why a statement, connection or Shady node is not running.
struct WhyNot {
    Obstacle obstacle = Obstacle::None;
    /// The form that was asked about.
    language::Span span;
    language::Span cause;
    language::Span rival;
    double priority = 0;
    double rivalPriority = 0;
    std::string name;
    Tick tick = 0;
    Wait wait;
    Evaluation condition;
};

/// `span` is in the explanation's text, and means the innermost statement or connection around it. This runs
/// nothing, so it is quick.
WhyNot whyNot(const Explanation& explanation, language::Span span);

/// Something that a search back through the history has found.
struct Occurrence {
    /// False if it has never happened; a variable then still has its first value.
    bool found = false;
    /// Just before it. For an intervention, the end of its tick.
    Moment moment;
    std::string entityName;
    /// The statement, in `scenario`.
    language::Span span;
    std::shared_ptr<const language::Scenario> scenario;
    bool isIntervention = false;
};

/// The last statement before `before` that wrote the entity's variable, or the global, of this name.
std::optional<Occurrence> lastWrite(const History& history, Moment before, EntityId entity,
                                    const std::string& variable, const Cancel& cancel = {});

/// When the entity last ran this statement, fired this trigger or took this connection, in any version.
std::optional<Occurrence> lastRun(const History& history, Moment before, EntityId entity,
                                  const Anchor& statement, const Cancel& cancel = {});

} // namespace sandtable::debug
