#include "world/engines.h"

#include "scheduler/core.h"
#include "world/deadlock.h"
#include "world/primitives.h"

namespace sandtable::world {

using behaviour::Task;
using behaviour::TaskKind;
using Core = scheduler::Core<Engines>;

Engines::Engines(Stage stage) : m_stage(stage), m_world(stage.world)
{
    const language::Program& program = stage.rules.program;
    for (std::uint32_t index = 0; index < program.handlers.size(); ++index)
        m_handlers.push_back(program.handlers[index].isPool ? scheduler::Handler::pool(index)
                                                            : scheduler::Handler::engine(index));
    for (const language::PrimitiveCall& call : program.primitiveCalls)
        m_taskTypes.push_back(&stage.rules.primitives.taskType(call.primitive));
}

void Engines::start()
{
    const language::Program& program = m_stage.rules.program;
    m_world.locks.resize(program.labelsOf(language::LabelKind::Lock).size());
    for (const language::HandlerCode& code : program.handlers) {
        Handler& handler = m_world.handlers.emplace_back();
        handler.pool.capacity = code.capacity;
        if (code.budget > 0)
            handler.engine.budget = scheduler::Duration(std::llround(code.budget * 1e6));
    }
}

inline Engines::Shortcut Engines::shortcutTo(Task& task, bool isChild) const
{
    if (task.isGuard())
        return {&task};
    return {&task, isChild ? m_taskTypes[task.detail]->childStep : m_taskTypes[task.detail]->step};
}

void Engines::renewShortcuts()
{
    for (const ScheduledTask& slot : m_world.tasks)
        m_shortcuts.push_back(
            slot.record.isActive() ? shortcutTo(taskOf({slot.entity, slot.task}), slot.isChild) : Shortcut());
}

void Engines::update(std::span<Effects> jobs)
{
    if (m_shortcuts.empty())
        renewShortcuts();
    // All stop before any starts, so that a new move finds the legs free.
    for (Effects& job : jobs) {
        for (const TaskReference reference : job.unscheduled)
            unschedule(reference);
        job.unscheduled.clear();
    }
    for (Effects& job : jobs) {
        for (const TaskReference reference : job.scheduled)
            schedule(reference);
        job.scheduled.clear();
    }
}

inline scheduler::TaskId Engines::addSlot(TaskReference reference, Task& task, std::uint32_t handler,
                                          bool isChild)
{
    const Shortcut shortcut = shortcutTo(task, isChild);
    if (m_world.freeTasks.empty()) {
        m_world.freeTasks.push_back(static_cast<std::uint32_t>(m_world.tasks.size()));
        m_world.tasks.emplace_back();
        m_shortcuts.emplace_back();
    }
    const scheduler::TaskId id = idAt(m_world.freeTasks.back());
    m_world.freeTasks.pop_back();
    ScheduledTask& slot = m_world.tasks[id.index];
    slot.record = scheduler::freshRecord;
    slot.entity = reference.entity;
    slot.task = reference.task;
    slot.handler = handler;
    slot.isChild = isChild;
    slot.site = task.site;
    m_shortcuts[id.index] = shortcut;
    ++m_world.handlers[handler].taskCount;
    return id;
}

void Engines::startChildren()
{
    for (const scheduler::TaskId parent : m_parents) {
        const TaskReference reference{m_world.tasks[parent.index].entity, m_world.tasks[parent.index].task};
        const std::uint32_t handler =
            m_stage.rules.program.primitiveCalls[taskOf(reference).detail].childHandler;
        Core(*this, m_clock)
            .run(addSlot(reference, taskOf(reference), handler, true), m_handlers[handler],
                 {parent, Turn::childEnded});
    }
    m_parents.clear();
}

inline void Engines::schedule(TaskReference reference)
{
    Task& task = taskOf(reference);
    task.scheduled = addSlot(reference, task, task.handler, false);
    task.begun = false;
    // A guard has nothing to compute, so no budget may change its place in line.
    Core(*this, m_clock)
        .run(task.scheduled, task.isGuard() ? scheduler::Handler::immediate() : m_handlers[task.handler]);
    if (task.kind == TaskKind::Lock && !task.done)
        checkForDeadlock(task.detail);
}

void Engines::unschedule(TaskReference reference)
{
    Task& task = taskOf(reference);
    const bool releasesLock = task.kind == TaskKind::Lock && task.done;
    if (task.kind == TaskKind::Primitive && task.begun && !task.done && !task.discarded) {
        if (const auto suspend = m_taskTypes[task.detail]->suspend)
            suspend(task.state, Turn(m_stage.rules, m_world, reference.entity, task, m_clock));
    } else if (task.kind == TaskKind::Item && task.done) {
        auto& items = m_world.stores[task.detail].items;
        std::memcpy(items.emplace(items.begin())->data(), task.state, sizeof(Item));
    }
    m_unscheduling = true;
    Core(*this, m_clock).abort(task.scheduled);
    m_unscheduling = false;
    if (releasesLock)
        checkForDeadlock(task.detail);
    if (task.discarded)
        m_world.block(reference.entity).records.tasks.remove(reference.task);
}

void Engines::checkForDeadlock(std::uint32_t lock)
{
    if (auto deadlock = findDeadlock(m_stage.rules, m_world, lock))
        m_stage.logError(std::move(*deadlock));
}

Step Engines::step(scheduler::TaskId id, scheduler::TaskRecord&)
{
    const ScheduledTask& slot = m_world.tasks[id.index];
    Task& task = *m_shortcuts[id.index].task;
    if (const auto takeStep = m_shortcuts[id.index].step) {
        const Step next = takeStep(task.state, Turn(m_stage.rules, m_world, slot.entity, task, m_clock));
        if (next.mask == Turn::childEnded) [[unlikely]]
            m_parents.push_back(id);
        task.begun = true;
        return next;
    }
    const bool first = !std::exchange(task.begun, true);
    if (task.kind == TaskKind::Lock && first)
        return Step::lock(scheduler::MutexId{task.detail});
    if (task.kind == TaskKind::Item && first) {
        m_world.stores[task.detail].takers.push_back(id);
    } else if (!first) {
        // It has its lock or its item, and keeps that until its plan lets go.
        task.done = true;
        m_world.wake(slot.entity);
    }
    return Step::wait(1);
}

void Engines::callback(scheduler::TaskId id, scheduler::TaskRecord&, scheduler::Outcome outcome)
{
    ScheduledTask& slot = m_world.tasks[id.index];
    --m_world.handlers[slot.handler].taskCount;
    ++slot.generation;
    m_world.freeTasks.push_back(id.index);
    if (slot.isChild)
        return;
    Task& task = *m_shortcuts[id.index].task;
    if (task.claims != 0 || m_world.block(slot.entity).moving.has(rowOf(slot.entity)))
        stopMoving(m_world, slot.entity, id);
    task.scheduled = {};
    if (m_unscheduling)
        return;
    task.done = true;
    if (outcome == scheduler::Outcome::Aborted && !task.failure)
        task.failure = {behaviour::FailureKind::Aborted, task.site};
    m_world.wake(slot.entity);
}

void Engines::run(std::uint32_t handler)
{
    m_clock = {};
    Core core(*this, m_clock);
    if (handler == 0)
        core.wakeSleepers(m_world.tick);
    const std::uint32_t before = m_world.handlers[handler].taskCount;
    if (const language::HandlerCode& code = m_stage.rules.program.handlers[handler]; code.isPool)
        core.runPoolPass(handler, code.threads);
    else
        core.runEngine(handler);
    m_world.handlers[handler].finishedCount = before - m_world.handlers[handler].taskCount;
    if (!m_parents.empty())
        startChildren();
}

void Engines::arrive(const Arrival& arrival)
{
    const Motion& motion = m_world.block(arrival.entity).motions[rowOf(arrival.entity)];
    const scheduler::TaskId id = motion.task;
    if (arrival.failure == behaviour::FailureKind::None && motion.course.ending == Ending::Wakes) {
        Core(*this, m_clock).signal(id, 1);
        return startChildren();
    }
    if (arrival.failure == behaviour::FailureKind::None) {
        Core(*this, m_clock).finish(id);
        return;
    }
    Task& task = taskOf({arrival.entity, m_world.tasks[id.index].task});
    task.failure = {arrival.failure, task.site};
    Core(*this, m_clock).abort(id);
}

void Engines::serveStores()
{
    for (Store& store : m_world.stores) {
        auto item = store.items.begin();
        auto taker = store.takers.begin();
        for (; taker != store.takers.end() && item != store.items.end(); ++taker) {
            if (!find(*taker))
                continue;
            const ScheduledTask& slot = m_world.tasks[taker->index];
            std::memcpy(taskOf({slot.entity, slot.task}).state, (item++)->data(), sizeof(Item));
            Core(*this, m_clock).signal(*taker, 1);
        }
        store.items.erase(store.items.begin(), item);
        store.takers.erase(store.takers.begin(), taker);
        if (scheduler::isWorthSweeping(store.takers.size(), m_world.tasks.size()))
            std::erase_if(store.takers, [&](scheduler::TaskId id) { return !find(id); });
    }
}

bool Engines::hasWork() const
{
    return !m_world.timers.empty() || std::ranges::any_of(m_world.handlers, [](const Handler& handler) {
        return handler.engine.hasWork() || !handler.pool.queue.empty();
    });
}

} // namespace sandtable::world
