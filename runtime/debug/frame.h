#pragma once

#include "debug/breakpoint.h"
#include "debug/entity_view.h"
#include "debug/log.h"
#include "debug/recording.h"

namespace sandtable::debug {

/// What the entities of one `entity` or `create` form share.
struct Species {
    std::string name;
    std::string side;
    std::string kind;
    language::DefinitionId definition = language::DefinitionId::None;
};

enum class Activity : std::uint8_t {
    Idle,
    Moving,
    Waiting, ///< For time, a condition, a signal, a message or an item.
    Working, ///< On any other task.
    Held,    ///< By a page, a budget or a lock.
    Failed,  ///< Stopped by a run-time error.
};

/// The little that is sent about every entity.
struct EntityMark {
    EntityId id = EntityId::None;
    std::uint32_t species = 0;
    /// The N of NAME-N, or 0 if it is just NAME.
    std::uint32_t number = 0;
    /// For Frame::statement().
    std::uint32_t statement = ~0U;
    double x = 0;
    double y = 0;
    float heading = 0;
    /// Degrees to the right of the heading. NaN unless it has turned its head.
    float head = std::numeric_limits<float>::quiet_NaN();
    Activity activity = Activity::Idle;
    /// Whether a trigger's block is on its stack.
    bool triggered = false;
    /// False for a world plan.
    bool hasPlace = true;
};

enum class TaskState : std::uint8_t { Ran, Finished, Queued, PutOff, Parked, Overflow };

struct TaskView {
    EntityId entity = EntityId::None;
    std::string entityName;
    language::Span span;
    /// "work", "move-to"
    std::string name;
    std::string detail;
    TaskState state = TaskState::Queued;
    Wait wait;
    /// Each is an engine's or pool's name, "immediate" or "idle".
    std::string targetHandler;
    std::string currentHandler;
    std::string defaultHandler;
    /// The plan that issued it, and the tasks that it has started.
    std::string parent;
    std::vector<std::string> children;
};

/// An engine or a pool queue.
struct HandlerView {
    std::string name;
    bool isPool = false;
    /// Simulated milliseconds; a budget of 0 is none.
    double budget = 0;
    double used = 0;
    std::uint32_t threads = 0;
    std::uint32_t capacity = 0;
    /// Those that had a turn in this tick, then the queue in order, then the parked: a few hundred at most.
    std::vector<TaskView> tasks;
    std::uint32_t taskCount = 0;
    std::uint32_t putOffCount = 0;
    /// How many tasks it had on each recent tick, the newest last.
    std::vector<std::uint32_t> depths;
};

enum class PageState : std::uint8_t { Loading, Resident, Evicted };

enum class PageReason : std::uint8_t { Start, Creation, SetLocation, HeldMover, Query, Predicted };

struct PageView {
    PageIndex page;
    PageState state = PageState::Resident;
    PageReason reason = PageReason::Start;
    EntityId requester = EntityId::None;
    /// When it will arrive, was last used or was evicted, by its state.
    Tick tick = 0;
    std::uint32_t standing = 0;
};

/// A creation, a set-location or a mover that waits for a page.
struct PageWaiter {
    /// For a creation, the creator.
    EntityId entity = EntityId::None;
    std::string name;
    language::Span span;
    PageIndex page;
    Tick arrives = 0;
    /// For a set-location that was replaced lately: when, and by which statement.
    std::optional<Tick> cancelledOn;
    language::Span cancelledBy;
};

struct TerrainView {
    std::vector<PageView> pages;
    /// Each holds the first few hundred at most.
    std::vector<PageWaiter> creations;
    std::vector<PageWaiter> setLocations;
    std::vector<PageWaiter> held;
    std::uint32_t creationCount = 0;
    std::uint32_t setLocationCount = 0;
    std::uint32_t heldCount = 0;
};

/// The detail that the window wants in its frames.
struct Subscription {
    EntityId entity = EntityId::None;
    bool handlers = true;
    bool tickGraph = true;
    bool terrain = true;

    bool operator==(const Subscription&) const = default;
};

/// What came of running edited text from the start. For the first tick that differs, and the old paths as
/// ghosts, ask compare(*previous, *frame.history, previous->end, Ghosts::With).
struct Rerun {
    /// The old run, which can still be recorded.
    std::shared_ptr<const History> previous;
    /// Those that have been come to so far.
    std::vector<LapsedInput> lapsed;
};

/// One moment of a run, as the window sees it. Immutable, so any thread may read it.
struct Frame {
    /// The version of the text that is running. Every span in the frame points into its sources.
    std::shared_ptr<const language::Scenario> scenario;
    std::uint64_t seed = 0;
    Tick tick = 0;
    Tick lastTick = 0;
    double seconds = 0;
    /// The duration is over, or nothing more can happen.
    bool ended = false;
    /// While stepping through tick + 1 by node: the name of the node that runs next. Else empty.
    std::string nextNode;
    /// Whether the clock had to wait, since the last frame, for heights that were still being read.
    bool waitedForTerrain = false;
    std::uint32_t threads = 1;

    /// Its tick is `tick`. Inside a tick, the frame shows the world as that entity sees it at that instant.
    Moment moment;
    /// Inside a tick: the statement or connection that is next.
    language::Span nextStatement;
    Stop stop;
    /// In the order in which they were set.
    std::vector<BreakpointStatus> breakpoints;
    /// The recorded range, the inputs and the memory in use; and what every query takes.
    std::shared_ptr<const History> history;
    std::optional<Rerun> rerun;
    /// Set if this is what could be replayed of a recording that diverged.
    std::optional<Divergence> divergence;

    std::shared_ptr<const std::vector<Species>> species;
    /// The living ones, in order of id.
    std::vector<EntityMark> entities;
    std::vector<VariableView> globals;
    /// Up to this moment, so it shrinks on a rewind. Lines keep their numbers while History::branch is the
    /// same. A line's span points into History::scenarioAt() of its tick.
    Log log;

    std::optional<EntityView> selected;
    std::vector<HandlerView> handlers;
    GraphView tickGraph;
    TerrainView terrain;

    /// Null if it is not alive.
    const EntityMark* find(EntityId id) const;
    const EntityMark* find(std::string_view entityName) const;
    /// Whether later ticks have been recorded.
    bool isInPast() const { return history && tick < history->end; }
    std::string name(const EntityMark& entity) const;
    /// The statement that the entity is busy with, or a null node.
    language::Node statement(const EntityMark& entity) const;
};

} // namespace sandtable::debug
