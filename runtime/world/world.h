#pragma once

#include "behaviour/records.h"
#include "scheduler/states.h"
#include "terrain/pager.h"
#include "world/bit_set.h"
#include "world/shape.h"

namespace sandtable::world {

using language::Cell;
using language::Site;
using terrain::Position;

class HostLink;

/// What an entity can change about itself.
struct Body {
    Position position;
    double heading = 0;
    double speed = 5;
    double odometer = 0;
};

/// What is fixed when an entity is created.
struct Build {
    double length = 0;
    double width = 0;
    /// Rise over run.
    double steepestGrade = std::numeric_limits<double>::infinity();
    /// Above the ground. Empty for one that does not fly.
    std::optional<double> flightHeight;
};

/// Who an entity is. This outlives it, so that its name can still be printed.
struct Identity {
    std::uint32_t species = 0;
    /// The N of NAME-N, or 0 if it is just NAME.
    std::uint32_t number = 0;
    /// What `(index)` gives.
    std::uint32_t index = 1;
};

/// What happens at the end of a course.
enum class Ending : std::uint8_t {
    Finishes, ///< The task does.
    Holds,    ///< Nothing: the task says itself when it is done.
    Wakes,    ///< The task gets a turn.
    Repeats,  ///< The entity goes back along the route, or round it again.
};

/// Where a task sends its entity.
struct Course {
    static constexpr std::uint32_t noRoute = ~0U;
    static constexpr std::uint32_t firstPath = 1U << 31;

    Position target;
    /// What goes on from there: a route's DefinitionId, or `firstPath` and a place in World::paths.
    std::uint32_t route = noRoute;
    /// Which of its corners the target is.
    std::uint32_t corner = 0;
    Ending ending = Ending::Finishes;
    bool backwards = false;

    /// Whether it follows a path that a search has found to be safe.
    bool isPlanned() const { return route >= firstPath && route != noRoute; }
};

/// An entity's movement along a straight leg of its course.
struct Motion {
    Course course;
    Position direction;
    double remaining = 0;
    /// Of the ground under the entity, along `direction`. NaN until it has been looked up.
    double grade = 0;
    /// Metres until the preloader next looks ahead.
    double untilPreload = 0;
    /// The page that the entity stands on, also when it is not moving.
    terrain::PageId page;
    /// The task that moves it.
    scheduler::TaskId task;
    /// The last tick on which it was moving, or 0, and where it was before that.
    Tick movedOn = 0;
    Position cameFrom;
    /// While it holds: the page that it lacks, and the tick on which it stopped. Else 0.
    terrain::PageId missing;
    Tick heldSince = 0;
};

enum class LetterId : std::uint32_t { None };

struct Letter {
    LetterId next = LetterId::None;
    std::uint32_t name = 0;
    EntityId sender = EntityId::None;
    Site site = Site::None;
    Cell value[2] = {};
};

struct Mailbox {
    LetterId first = LetterId::None;
    LetterId last = LetterId::None;
    std::uint32_t count = 0;
};

/// Consecutive entities, as columns. It is the unit of parallel work, so all that an entity changes in
/// Decide is in its block.
struct Block {
    static constexpr std::uint32_t capacity = 256;
    using Members = FixedBitSet<capacity>;

    Members alive;
    /// Those that decide on the next tick.
    Members awake;
    Members moving;
    /// Those that nothing has woken since lockstep looked at them. It is only a hint, and is not saved.
    Members undisturbed;
    std::vector<Identity> identities;

    // These are let go once the block is full and all its entities are gone.
    std::vector<Body> bodies;
    std::vector<Build> builds;
    std::vector<Motion> motions;
    /// Degrees to the right of the heading, once the entity has turned its head.
    std::vector<std::optional<double>> heads;
    std::vector<behaviour::Mind> minds;
    std::vector<std::uint64_t> randomStates;
    std::vector<Mailbox> mailboxes;
    /// A row for each entity.
    std::vector<Cell> variables;
    /// The variables as of the last Commit, if the program reads those of others.
    std::vector<Cell> published;
    /// A row for each entity: whether each signal is kept.
    std::vector<std::uint8_t> keptSignals;
    behaviour::Records records;
    behaviour::Pool<Letter, LetterId> letters;

    template <class Archive>
    void transfer(Archive& archive)
    {
        archive(alive, awake, moving, identities, bodies, builds, motions, heads, minds, randomStates,
                mailboxes, variables, published, keptSignals, records, letters);
    }
};

inline std::uint32_t blockOf(EntityId entity)
{
    return static_cast<std::uint32_t>(entity) / Block::capacity;
}

inline std::uint32_t rowOf(EntityId entity)
{
    return static_cast<std::uint32_t>(entity) % Block::capacity;
}

inline EntityId entityAt(std::uint32_t block, std::uint32_t row)
{
    return EntityId{block * Block::capacity + row};
}

/// The scheduler's record of a task that is running.
struct ScheduledTask {
    scheduler::TaskRecord record;
    std::uint32_t generation = 0;
    EntityId entity = EntityId::None;
    behaviour::TaskId task = behaviour::TaskId::None;
    Site site = Site::None;
    std::uint32_t handler = 0;
    /// Whether this is not the task itself, but the child that works for it on a pool.
    bool isChild = false;
};

/// An engine or a pool queue, whichever the program says.
struct Handler {
    scheduler::EngineState engine;
    scheduler::PoolState pool;
    /// Its tasks, queued or parked.
    std::uint32_t taskCount = 0;
    /// Those that ended in their turn of the last pass.
    std::uint32_t finishedCount = 0;

    template <class Archive>
    void transfer(Archive& archive)
    {
        archive(engine, pool, taskCount, finishedCount);
    }
};

using Item = std::array<Cell, 2>;

struct Store {
    std::vector<Item> items;
    /// Oldest first. Some may have ended.
    std::vector<scheduler::TaskId> takers;

    template <class Archive>
    void transfer(Archive& archive)
    {
        archive(items, takers);
    }
};

struct Group {
    /// The living, in order of creation.
    std::vector<EntityId> members;
    /// The highest N of a NAME-N so far, where NAME counts as 1.
    std::uint32_t lastNumber = 0;

    template <class Archive>
    void transfer(Archive& archive)
    {
        archive(members, lastNumber);
    }
};

/// An entity that has been asked for, with its options as its creator evaluated them.
struct Creation {
    struct Header {
        std::uint32_t species = 0;
        std::uint32_t index = 1;
        EntityId creator = EntityId::None;
        Body body;
        Build build;
    } header;
    /// For each `set` and `run`: the Setting, its variable or call, and its cells.
    std::vector<Cell> settings;

    template <class Archive>
    void transfer(Archive& archive)
    {
        archive(header, settings);
    }
};

/// A set-location that waits for its page, or that was replaced while it waited.
struct Relocation {
    EntityId entity = EntityId::None;
    Site site = Site::None;
    Position position;
    Site cancelledBy = Site::None;
    Tick cancelledOn = 0;
};

/// How often a statement has been warned of.
struct WarningCount {
    Site site = Site::None;
    bool isLimit = false;
    std::uint64_t count = 0;
};

/// A run-time error that has ended an entity's behaviours.
struct Fault {
    EntityId entity = EntityId::None;
    Site site = Site::None;
    Tick tick = 0;
    std::vector<char> message;

    template <class Archive>
    void transfer(Archive& archive)
    {
        archive(entity, site, tick, message);
    }
};

/// All that a run has come to, as plain data: a copy is a keyframe. It points at nothing but the terrain,
/// and means nothing without its program. One thread owns it.
struct World {
    Tick tick = 0;
    std::uint64_t seed = 0;
    std::uint32_t entitiesCreated = 0;
    std::uint32_t entitiesAlive = 0;
    std::uint32_t lettersWaiting = 0;
    std::vector<Block> blocks;
    /// The blocks that may have such members.
    BitSet awakeBlocks;
    BitSet movingBlocks;
    std::vector<Group> groups;
    std::vector<Cell> globals;
    std::vector<Store> stores;

    std::vector<ScheduledTask> tasks;
    std::vector<std::uint32_t> freeTasks;
    std::vector<Handler> handlers;
    std::vector<scheduler::MutexState> locks;
    scheduler::Timers timers;

    /// The paths that entities are on, and the places that are free for more.
    std::vector<Shape> paths;
    std::vector<std::uint32_t> freePaths;

    terrain::Pager pager;
    std::vector<Creation> creations;
    /// In order of entity.
    std::vector<Relocation> relocations;
    /// The last few.
    std::vector<Relocation> cancelledRelocations;

    /// In order of site.
    std::vector<WarningCount> warnings;
    /// The first few.
    std::vector<Fault> faults;
    /// Run-time errors and deadlocks.
    std::uint64_t errorCount = 0;

    /// No part of the state: the simulation that runs this world sets it, if its program calls a host.
    HostLink* host = nullptr;

    Block& block(EntityId entity) { return blocks[blockOf(entity)]; }
    const Block& block(EntityId entity) const { return blocks[blockOf(entity)]; }
    bool isAlive(EntityId entity) const
    {
        return static_cast<std::uint32_t>(entity) < entitiesCreated && block(entity).alive.has(rowOf(entity));
    }
    const Body& body(EntityId entity) const { return block(entity).bodies[rowOf(entity)]; }
    const Build& build(EntityId entity) const { return block(entity).builds[rowOf(entity)]; }
    std::optional<double> head(EntityId entity) const { return block(entity).heads[rowOf(entity)]; }
    const Identity& identity(EntityId entity) const { return block(entity).identities[rowOf(entity)]; }

    void wake(EntityId entity)
    {
        block(entity).awake.add(rowOf(entity));
        block(entity).undisturbed.remove(rowOf(entity));
        awakeBlocks.add(blockOf(entity));
    }

    /// Calls `visit(EntityId)` for each living entity, in order.
    template <class Visit>
    void forEachEntity(Visit visit) const
    {
        for (std::uint32_t index = 0; index < blocks.size(); ++index)
            blocks[index].alive.forEach([&](std::uint32_t row) { visit(entityAt(index, row)); });
    }

    template <class Archive>
    void transfer(Archive& archive)
    {
        archive(tick, seed, entitiesCreated, entitiesAlive, lettersWaiting, blocks, awakeBlocks, movingBlocks,
                groups, globals, stores, tasks, freeTasks, handlers, locks, timers, paths, freePaths, pager,
                creations, relocations, cancelledRelocations, warnings, faults, errorCount);
    }
};

} // namespace sandtable::world
