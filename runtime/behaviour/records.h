#pragma once

#include "behaviour/handles.h"
#include "behaviour/pool.h"
#include "language/program.h"
#include "scheduler/task_record.h"

namespace sandtable::behaviour {

using language::Address;
using language::Cell;
using language::DefinitionId;
using language::Resources;
using language::Site;

enum class StrandId : std::uint32_t { None };
enum class FrameId : std::uint32_t { None };
enum class TriggerId : std::uint32_t { None };
enum class TaskId : std::uint32_t { None };

enum class FailureKind : std::uint32_t {
    None,
    Dropped, ///< `cause` is the trigger.
    TreeFailed,
    NoEntity,
    EntityStopped,
    OffTerrain,
    NoData,
    TooSteep,
    NoPath,
    GoalInObstacle,
    GoalInWater,
    SearchLimit,
    Aborted,
    StatementLimit, ///< Not a failure, but warned of in the same way.
    StandInFailed,
    HostFailed,
};

/// Why a task did not do its job.
struct Failure {
    FailureKind kind = FailureKind::None;
    Site site = Site::None;
    Site cause = Site::None;

    explicit operator bool() const { return kind != FailureKind::None; }
};

/// What a statement inherits from the calls and blocks around it.
struct Environment {
    MemoryId locals = MemoryId::None;
    /// The call or `until` with which a trigger that is armed here ends.
    FrameId scope = FrameId::None;
    /// The outermost and the innermost plan that `arm` is running.
    DefinitionId outerArm = DefinitionId::None;
    DefinitionId innerArm = DefinitionId::None;
    /// What `using` claims.
    Resources claims = 0;
    std::uint16_t handler = 0;
    /// Calls, trigger blocks and leaves below this statement.
    std::uint16_t depth = 0;
};

enum class FrameKind : std::uint8_t { Call, Repeat, Until, Try, Finally, Using, On, Holding };

/// A call, or a block that has to remember something.
struct Frame {
    FrameKind kind = FrameKind::Call;
    /// Whether a trigger may have this as its scope.
    bool hasTriggers = false;
    FrameId parent = FrameId::None;
    Site site = Site::None;
    /// Where execution goes on after a call, a dropped `until` or a failed `try`.
    Address resume = 0;
    /// The RoutineCall, the RoutineId of a condition or cleanup, or the TaskId that holds a lock.
    std::uint32_t detail = 0;
    /// The turns of a `repeat` that have begun, and that there will be.
    double turn = 0;
    double turns = 0;
    /// What to go back to.
    Environment outer;
};

enum class StrandState : std::uint8_t {
    Free,
    Ready,
    Task,
    Guard, ///< Its instruction is run again until it passes.
    Shady,
    Tree,
    Graph,
    Remote, ///< Stands in for a step that another entity runs.
    Ended,
};

enum class StrandRole : std::uint8_t { Run, Order, Duty, Block, Leaf };

/// One line of execution. A `run`, an order, a duty (a step run for someone else's graph) and a leaf are
/// each a small plan, with triggers of their own. A firing trigger's block is a strand on top of that.
struct Strand {
    StrandState state = StrandState::Free;
    StrandRole role = StrandRole::Run;
    /// A block that has stopped the tasks below it.
    bool interrupts = false;
    /// A failure outside `try` ends the strand, and its holder deals with that.
    bool reportsFailure = false;
    /// An order or duty that is no longer wanted.
    bool cancelled = false;
    /// Whether a leaf of its Shady tree, tree or graph may have triggers.
    bool leavesArm = false;
    std::uint16_t untilCount = 0;
    /// The next run or duty of the entity; for a block, the strand below it.
    StrandId next = StrandId::None;
    /// For a plan: the newest block on it, if there is one.
    StrandId top = StrandId::None;
    TriggerId firstTrigger = TriggerId::None;
    TaskId task = TaskId::None;
    /// The Shady tree, tree or graph that it is in. For a Remote strand, the entity that runs the step.
    std::uint32_t activity = 0;
    /// A Shady tree's running leaf, and the number of the path that was last chosen.
    StrandId leaf = StrandId::None;
    std::uint32_t path = 0;
    Environment environment;
    Address address = 0;

    FrameId frame = FrameId::None;
    /// The statement at which it stands.
    Site site = Site::None;
    /// Its RoutineCall; for a block, its TriggerCode; for a tree's leaf, the node.
    std::uint32_t origin = 0;
    /// How many cells of arguments it owns.
    std::uint16_t ownedCells = 0;
    /// Statements that its triggers have run in this tick.
    std::uint16_t statementsUsed = 0;
    /// The state of its tree or graph.
    MemoryId memory = MemoryId::None;
    /// What behaviours that rank higher have claimed.
    Resources denied = 0;
    /// For a block: the plan that it stands on. For a leaf or a duty: the strand that holds it.
    StrandId holder = StrandId::None;
    /// For a block: the trigger that fired, while that exists.
    TriggerId trigger = TriggerId::None;
    /// For a block: the frame with which it ends.
    FrameId scope = FrameId::None;
    /// The `when` triggers that have fired, for the debugger.
    TriggerId firstSpent = TriggerId::None;
    /// Who gave this order or duty, and which of their requests it is.
    EntityId sender = EntityId::None;
    std::uint32_t ticket = 0;
    Failure failure;
    Tick since = 0;
};

/// The path of a Shady tree that has nothing eligible.
inline constexpr std::uint32_t noPath = ~0U;

struct Trigger {
    TriggerId next = TriggerId::None;
    /// An index into Program::triggers.
    std::uint32_t code = 0;
    /// It is no longer pending, and leaves the list at the next chance.
    bool removed = false;
    bool wasTrue = false;
    bool blockRuns = false;
    /// The debugger has said that it fires when it is next tested.
    bool forced = false;
    /// Where it was armed, with a copy of the arguments.
    Environment environment;
    Tick armedOn = 0;
    /// 0 if never.
    Tick firedOn = 0;
};

enum class TaskKind : std::uint8_t { Primitive, Condition, Signal, Message, Item, Lock };

/// A task as its plan sees it. While it runs, the scheduler has a record of it too.
struct Task {
    static constexpr std::size_t stateSize = 48;

    TaskKind kind = TaskKind::Primitive;
    /// It has ended; or for a lock or an item, been granted.
    bool done = false;
    /// Suspended by a trigger, or for want of a resource.
    bool paused = false;
    bool denied = false;
    /// Its plan has no more use for it. The world frees it once the scheduler has let it go.
    bool discarded = false;
    /// Waiting in the decider's list of tasks whose state has changed.
    bool touched = false;
    /// It has had a turn since it was last scheduled.
    bool begun = false;
    std::uint16_t handler = 0;
    /// The PrimitiveCall, or the signal, message, store or lock.
    std::uint32_t detail = 0;
    Resources claims = 0;
    Site site = Site::None;
    StrandId strand = StrandId::None;
    scheduler::TaskId scheduled;
    Failure failure;
    Tick since = 0;
    alignas(8) std::byte state[stateSize] = {};

    bool isGuard() const { return kind != TaskKind::Primitive; }
};

/// What an entity is doing.
struct Mind {
    StrandId firstRun = StrandId::None;
    /// Its order and duties, which rank above its runs.
    StrandId firstDuty = StrandId::None;
    std::uint16_t pendingTriggers = 0;
    /// Whether any of its strands has ever claimed a resource, or armed a trigger.
    bool hasClaimed = false;
    bool hasArmed = false;
    /// A signal or message might let it go on.
    bool listens = false;
    /// It has been destroyed or has had an error, so its behaviours are to end.
    bool stopping = false;
    bool failed = false;
};

/// The records of a block of entities. Only the thread that decides for that block changes them in Decide.
struct Records {
    Pool<Strand, StrandId> strands;
    Pool<Frame, FrameId> frames;
    Pool<Trigger, TriggerId> triggers;
    Pool<Task, TaskId> tasks;
    Memory memory;
    std::uint32_t lastTicket = 0;

    /// The strand of a plan that is on top: the newest block, or else the plan itself.
    StrandId topOf(StrandId plan) const
    {
        return strands[plan].top == StrandId::None ? plan : strands[plan].top;
    }
    /// The strand that a block stands on; none below a plan.
    StrandId below(StrandId strand) const
    {
        return strands[strand].role == StrandRole::Block ? strands[strand].next : StrandId::None;
    }

    template <class Archive>
    void transfer(Archive& archive)
    {
        archive(strands, frames, triggers, tasks, memory, lastTicket);
    }
};

} // namespace sandtable::behaviour
