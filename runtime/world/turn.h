#pragma once

#include "scheduler/step.h"
#include "world/movement.h"

namespace sandtable::world {

using scheduler::Step;

/// What a task may see and do in its turn on an engine. Turns run one at a time, in Act.
class Turn
{
public:
    Turn(const Rules& rules, World& world, EntityId entity, behaviour::Task& task,
         scheduler::SimulatedClock& clock)
        : m_rules(rules), m_world(world), m_entity(entity), m_task(task), m_clock(clock)
    {
    }

    const Rules& rules() const { return m_rules; }
    const World& world() const { return m_world; }
    Tick tick() const { return m_world.tick; }
    EntityId entity() const { return m_entity; }
    const behaviour::Task& task() const { return m_task; }
    Body& body() const { return m_world.block(m_entity).bodies[rowOf(m_entity)]; }
    const Build& build() const { return m_world.build(m_entity); }
    std::optional<double>& head() const { return m_world.block(m_entity).heads[rowOf(m_entity)]; }
    const Motion& motion() const { return m_world.block(m_entity).motions[rowOf(m_entity)]; }
    /// Whether this is the first turn since the task was started or resumed.
    bool isFirst() const { return !m_task.begun; }

    /// Whether this task has given the entity a course, and has not halted it.
    bool isMoving() const { return motion().task == m_task.scheduled; }
    void halt() const { stopMoving(m_world, m_entity, m_task.scheduled); }

    /// Counts against the engine's budget.
    void spend(double milliseconds) const
    {
        constexpr double longest = 1e9;
        m_clock.advance(scheduler::Duration(std::llround(std::clamp(milliseconds, 0.0, longest) * 1e6)));
    }

    // Each of these gives the step for the task to return.

    Step fail(behaviour::FailureKind reason) const
    {
        m_task.failure = {reason, m_task.site};
        return Step::abort();
    }
    /// The next turn is in the Act of that tick, and needs no place in the queue.
    static Step sleepUntil(Tick tick) { return Step::sleepUntil(tick).on(scheduler::Handler::immediate()); }
    /// Moves from this tick on. The task is parked, and ends on arrival.
    Step travel(const Course& course) const { return steer(course, Step::wait(1)); }
    /// The same, but with another turn on each tick, in which to change course.
    Step pursue(const Course& course) const { return steer(course, Step::yield()); }
    /// Moves through the corners. The next turn is at the end of that, or of a set-location on the way.
    Step travelAlong(std::vector<Position> corners) const
    {
        return steer(courseAlong(m_world, std::move(corners)),
                     Step::wait(1).on(scheduler::Handler::immediate()));
    }
    /// Starts the task's child on its pool. The next turn is when that has ended.
    static Step awaitChild() { return Step::wait(childEnded).on(scheduler::Handler::immediate()); }

    static constexpr scheduler::Signals childEnded = 2;

private:
    Step steer(const Course& course, Step next) const
    {
        return setCourse(m_world, m_entity, m_task.scheduled, course)
                   ? next
                   : fail(behaviour::FailureKind::OffTerrain);
    }

    const Rules& m_rules;
    World& m_world;
    EntityId m_entity;
    behaviour::Task& m_task;
    scheduler::SimulatedClock& m_clock;
};

} // namespace sandtable::world
