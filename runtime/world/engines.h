#pragma once

#include "scheduler/host.h"
#include "world/stage.h"

namespace sandtable::world {

class Turn;
struct TaskType;

/// The world as a host of the scheduler's core: it runs the entities' tasks, in Act.
class Engines : public scheduler::HostDefaults
{
public:
    explicit Engines(Stage stage);

    /// Gives an empty world its engines, pools and locks.
    void start();

    /// Takes the tasks that Decide has suspended or dropped off the scheduler, and puts new ones on.
    void update(std::span<Effects> jobs);
    /// One pass of an engine or a pool. Sleepers wake with the first.
    void run(std::uint32_t handler);
    /// Ends the task that was moving this entity, or gives it a turn.
    void arrive(const Arrival& arrival);
    /// Gives the items of each store to those who wait for one.
    void serveStores();
    /// Call this when the world has been replaced or changed from outside.
    void forgetShortcuts() { m_shortcuts.clear(); }
    /// Whether any task is queued or asleep.
    bool hasWork() const;

    // What the core asks of its host.
    static constexpr bool recordsMove = false;
    scheduler::TaskRecord* find(scheduler::TaskId id)
    {
        ScheduledTask& slot = m_world.tasks[id.index];
        return slot.generation == id.generation ? &slot.record : nullptr;
    }
    scheduler::TaskId idAt(std::uint32_t index) const { return {index, m_world.tasks[index].generation}; }
    scheduler::EngineState& engine(std::uint32_t index) { return m_world.handlers[index].engine; }
    scheduler::PoolState& pool(std::uint32_t index) { return m_world.handlers[index].pool; }
    scheduler::MutexState& mutex(scheduler::MutexId id)
    {
        return m_world.locks[static_cast<std::size_t>(id)];
    }
    scheduler::Timers& timers() { return m_world.timers; }
    static scheduler::Handler highestQueue() { return scheduler::Handler::engine(0); }
    scheduler::Step step(scheduler::TaskId id, scheduler::TaskRecord& record);
    void callback(scheduler::TaskId id, scheduler::TaskRecord& record, scheduler::Outcome outcome);

private:
    /// What a slot leads to. Finding that takes several loads in a row, which is most of a short turn.
    struct Shortcut {
        behaviour::Task* task = nullptr;
        /// Null for a guard.
        scheduler::Step (*step)(std::byte* state, const Turn&) = nullptr;
    };

    Shortcut shortcutTo(behaviour::Task& task, bool isChild) const;
    void renewShortcuts();
    behaviour::Task& taskOf(TaskReference reference)
    {
        return m_world.block(reference.entity).records.tasks[reference.task];
    }
    [[gnu::always_inline]] inline scheduler::TaskId addSlot(TaskReference reference, behaviour::Task& task,
                                                            std::uint32_t handler, bool isChild);
    void startChildren();
    void schedule(TaskReference reference);
    void unschedule(TaskReference reference);
    void checkForDeadlock(std::uint32_t lock);

    Stage m_stage;
    World& m_world;
    /// For each of the program's handlers, and for each of its calls of a primitive.
    std::vector<scheduler::Handler> m_handlers;
    std::vector<const TaskType*> m_taskTypes;
    /// Only differences within a pass matter, so it is not part of the world.
    scheduler::SimulatedClock m_clock;
    /// Set while a task is being taken off the scheduler, which is not its end.
    bool m_unscheduling = false;
    /// One for each slot, or none at all.
    std::vector<Shortcut> m_shortcuts;
    /// The tasks that have just asked for a child. Records may not move while a task is in its step.
    std::vector<scheduler::TaskId> m_parents;
};

inline bool isLive(const World& world, scheduler::Ticket ticket)
{
    const ScheduledTask& slot = world.tasks[ticket.task.index];
    return slot.generation == ticket.task.generation && slot.record.serial == ticket.serial;
}

/// Calls `visit(const scheduler::QueueEntry&)` for each task in an engine's, a pool's or a lock's queue.
template <class Visit>
void forEachQueued(const World& world, const scheduler::TaskQueue& queue, Visit visit)
{
    for (const scheduler::QueueEntry& entry : queue.entries()) {
        if (isLive(world, entry.ticket))
            visit(entry);
    }
}

inline const scheduler::Lane& laneOf(const Rules& rules, const World& world, std::uint32_t handler)
{
    if (rules.program.handlers[handler].isPool)
        return world.handlers[handler].pool;
    return world.handlers[handler].engine;
}

} // namespace sandtable::world
