#include "debug/anchor.h"
#include "debug/inspector.h"

#include "language/translation.h"
#include "world/engines.h"
#include "world/primitives.h"

namespace sandtable::debug {
namespace {

using namespace behaviour;
using language::LabelKind;
using world::Rules;
using world::World;

/// Of each of: those that ran, those in the queue and those that are parked.
constexpr std::size_t mostTasksListed = 100;

/// Gives the task's entry in the queue, and how many are before it. Lists are short, but a queue may not be.
std::pair<const scheduler::QueueEntry*, std::uint32_t>
findInQueue(const World& world, const scheduler::TaskQueue& queue, scheduler::TaskId id)
{
    std::uint32_t ahead = 0;
    for (const scheduler::QueueEntry& entry : queue.entries()) {
        if (!world::isLive(world, entry.ticket))
            continue;
        if (entry.ticket.task == id)
            return {&entry, ahead};
        ++ahead;
    }
    return {nullptr, ahead};
}

Wait waitOfGuard(const Rules& rules, const World& world, const Task& task)
{
    const language::Program& program = rules.program;
    switch (task.kind) {
    case TaskKind::Signal: return {WaitKind::Signal, program.labelsOf(LabelKind::Signal)[task.detail]};
    case TaskKind::Message: return {WaitKind::Message, program.labelsOf(LabelKind::Message)[task.detail]};
    case TaskKind::Item:
        return {WaitKind::Item, rules.scenario->definition(program.stores[task.detail].definition).name};
    case TaskKind::Lock: {
        const scheduler::MutexState& lock = world.locks[task.detail];
        Wait wait{WaitKind::Lock, program.labelsOf(LabelKind::Lock)[task.detail]};
        if (lock.owner) {
            wait.holder = rules.nameOf(world, world.tasks[lock.owner.index].entity);
            wait.cause = rules.scenario->sources.span(world.tasks[lock.owner.index].site);
        }
        wait.ahead = findInQueue(world, lock.waiters, task.scheduled).second;
        return wait;
    }
    default:
        return {.kind = WaitKind::Condition,
                .cause = rules.scenario->sources.node(task.site).child(1).span()};
    }
}

/// What holds up a task that is queued, if anything does.
Wait waitInQueue(const Rules& rules, const World& world, std::uint32_t index)
{
    if (index == scheduler::noIndex)
        return {};
    const world::ScheduledTask& slot = world.tasks[index];
    if (slot.record.firstChild != scheduler::noIndex)
        return waitInQueue(rules, world, slot.record.firstChild);
    const language::HandlerCode& handler = rules.program.handlers[slot.handler];
    if ((!handler.isPool && handler.budget == 0) || slot.record.status != scheduler::Status::Queued)
        return {};
    const scheduler::Lane& lane = laneOf(rules, world, slot.handler);
    const auto [entry, ahead] = findInQueue(world, lane.queue, {index, slot.generation});
    if (!entry || lane.passesPutOff(*entry) == 0)
        return {};
    return {.kind = handler.isPool ? WaitKind::Turn : WaitKind::Budget,
            .name = handler.name,
            .since = world.tick - lane.passesPutOff(*entry) + 1,
            .ahead = ahead};
}

/// The task that has a resource which this one lacks.
Wait waitForResource(const Rules& rules, const World& world, EntityId entity, const Task& task)
{
    const Records& records = world.block(entity).records;
    Resources wanted = task.claims;
    for (StrandId id = task.strand; id != StrandId::None;
         id = records.strands[id].role == StrandRole::Leaf ? records.strands[id].holder : StrandId::None)
        wanted |= records.strands[id].environment.claims;
    if (const Resources lacking = wanted & records.strands[task.strand].denied)
        wanted = lacking;
    Wait wait{WaitKind::Resource,
              wanted ? rules.program.labelsOf(
                           LabelKind::Resource)[static_cast<std::size_t>(std::countr_zero(wanted))]
                     : ""};
    const Mind& mind = world.block(entity).minds[world::rowOf(entity)];
    for (const StrandId first : {mind.firstRun, mind.firstDuty}) {
        for (StrandId plan = first; plan != StrandId::None; plan = records.strands[plan].next) {
            const Strand& other = busiestStrand(rules, records, plan);
            if (other.task != TaskId::None && !records.tasks[other.task].denied &&
                ((records.tasks[other.task].claims | other.environment.claims) & wanted))
                wait.cause = rules.scenario->sources.span(other.site);
        }
    }
    return wait;
}

std::string handlerName(const Rules& rules, scheduler::Handler handler)
{
    if (handler.isIdle() || handler.isImmediate())
        return handler.isIdle() ? language::trLater("idle") : language::trLater("immediate");
    return rules.program.handlers[handler.index()].name;
}

class HandlerInspector
{
public:
    HandlerInspector(const Rules& rules, const World& world, std::uint32_t handler)
        : m_rules(rules), m_world(world), m_handler(handler), m_code(rules.program.handlers[handler]),
          m_lane(laneOf(rules, world, handler))
    {
    }

    HandlerView inspect(EntityId selected, std::span<const std::uint32_t> parked)
    {
        const world::Handler& handler = m_world.handlers[m_handler];
        m_view = {m_code.name, m_code.isPool, m_code.budget,
                  std::chrono::duration<double, std::milli>(handler.engine.used).count()};
        if (m_code.isPool)
            std::tie(m_view.threads, m_view.capacity) = std::pair(m_code.threads, m_code.capacity);

        std::size_t listed = 0;
        const auto wanted = [&](std::uint32_t index) {
            return listed++ < mostTasksListed || m_world.tasks[index].entity == selected;
        };
        for (const scheduler::TaskId id : m_lane.ran) {
            const bool ended = m_world.tasks[id.index].generation != id.generation;
            if (wanted(id.index))
                add(id.index, ended ? TaskState::Finished : TaskState::Ran);
        }
        m_view.taskCount = handler.taskCount + handler.finishedCount;

        listed = 0;
        std::uint32_t place = 0;
        world::forEachQueued(m_world, m_lane.queue, [&](const scheduler::QueueEntry& entry) {
            const bool overflows = m_code.isPool && place++ >= m_code.capacity;
            if (m_lane.passesPutOff(entry) == 0)
                return; // It had a turn, and has yielded.
            m_view.putOffCount += !m_code.isPool;
            if (wanted(entry.ticket.task.index))
                add(entry.ticket.task.index, overflows       ? TaskState::Overflow
                                             : m_code.isPool ? TaskState::Queued
                                                             : TaskState::PutOff);
        });
        for (const std::uint32_t index : parked) {
            if (std::ranges::find(m_listed, index) == m_listed.end())
                add(index, TaskState::Parked);
        }
        return std::move(m_view);
    }

private:
    void add(std::uint32_t index, TaskState state)
    {
        const world::ScheduledTask& slot = m_world.tasks[index];
        const language::Node statement = m_rules.scenario->sources.node(slot.site);
        TaskView& view = m_view.tasks.emplace_back(
            TaskView{slot.entity, m_rules.nameOf(m_world, slot.entity), statement.span()});
        m_listed.push_back(index);
        view.name = statement.head() == "run" ? statement.child(1).name() : statement.head();
        view.state = state;
        view.targetHandler = handlerName(m_rules, slot.record.target);
        view.currentHandler = handlerName(m_rules, slot.record.current);
        view.defaultHandler = handlerName(m_rules, slot.record.defaultHandler);
        const language::Node definition = topLevelOf(statement);
        view.parent = definition.child(1).isName() ? definition.child(1).name()
                                                   : definition.file().path().stem().string();

        const Task& task = m_world.block(slot.entity).records.tasks[slot.task];
        if (task.site == slot.site) {
            TaskStatus status = inspectTask(m_rules, m_world, slot.entity, task);
            view.detail = std::move(status.detail);
            view.wait = std::move(status.wait);
            if (slot.isChild || slot.record.firstChild != scheduler::noIndex)
                relate(view, slot, task);
        }
    }

    /// For a task that has a child, or is one.
    void relate(TaskView& view, const world::ScheduledTask& slot, const Task& task) const
    {
        const world::TaskType& type =
            m_rules.primitives.taskType(m_rules.program.primitiveCalls[task.detail].primitive);
        if (!slot.isChild) {
            view.children.emplace_back(type.childName);
            return;
        }
        world::TaskReport report = type.childReport(task.state, {m_rules, m_world, slot.entity, nullptr});
        view.parent = std::exchange(view.name, type.childName);
        view.detail = std::move(report.detail);
        if (report.wakesOn)
            view.wait = {.kind = WaitKind::Time, .since = task.since, .until = *report.wakesOn};
    }

    const Rules& m_rules;
    const World& m_world;
    std::uint32_t m_handler;
    const language::HandlerCode& m_code;
    const scheduler::Lane& m_lane;
    HandlerView m_view;
    std::vector<std::uint32_t> m_listed;
};

} // namespace

language::Span coveringTrigger(const Rules& rules, const Records& records, StrandId id)
{
    while (id != StrandId::None) {
        const StrandId plan = records.strands[id].role == StrandRole::Block ? records.strands[id].holder : id;
        for (StrandId block = records.topOf(plan); block != id; block = records.below(block)) {
            if (records.below(block) == id)
                return rules.scenario->sources.span(
                    rules.program.triggers[records.strands[block].origin].site);
        }
        id = records.strands[plan].role == StrandRole::Leaf ? records.strands[plan].holder : StrandId::None;
    }
    return {};
}

TaskStatus inspectTask(const Rules& rules, const World& world, EntityId entity, const Task& task)
{
    const world::Block& block = world.block(entity);
    const world::Motion& motion = block.motions[world::rowOf(entity)];
    const bool moves = task.scheduled && motion.task == task.scheduled;
    TaskStatus status;
    if (task.isGuard()) {
        status.wait = task.done ? Wait() : waitOfGuard(rules, world, task);
        status.wait.since = task.since;
    } else {
        world::TaskReport report =
            rules.primitives.taskType(rules.program.primitiveCalls[task.detail].primitive)
                .report(task.state, {rules, world, entity, moves ? &motion : nullptr});
        status.detail = std::move(report.detail);
        status.progress = report.progress;
        status.wait = waitInQueue(rules, world, task.scheduled.index);
        if (moves && motion.heldSince != 0)
            status.wait = {.kind = WaitKind::Page,
                           .page = {motion.missing.column, motion.missing.row},
                           .since = motion.heldSince,
                           .until = arrivalOf(world, motion.missing)};
        else if (report.wakesOn && status.wait.kind == WaitKind::Nothing && !task.done)
            status.wait = {.kind = WaitKind::Time, .since = task.since, .until = *report.wakesOn};
    }

    if (task.failure.kind == FailureKind::Dropped) {
        status = {RunState::Dropped};
        status.wait = {.kind = WaitKind::Trigger, .cause = rules.scenario->sources.span(task.failure.cause)};
    } else if (task.failure) {
        status = {RunState::Failed, world::explain(rules, task.failure)};
    } else if (task.paused || (task.denied && !task.done)) {
        status.state = RunState::Suspended;
        status.wait = task.paused ? Wait{.kind = WaitKind::Trigger,
                                         .cause = coveringTrigger(rules, block.records, task.strand)}
                                  : waitForResource(rules, world, entity, task);
    } else if (task.done) {
        status = {RunState::Done};
    } else if (status.wait.kind != WaitKind::Nothing) {
        status.state = RunState::Waiting;
    }
    return status;
}

std::vector<HandlerView> inspectHandlers(const Rules& rules, const World& world, EntityId selected)
{
    std::vector<std::vector<std::uint32_t>> parked(world.handlers.size());
    for (std::uint32_t index = 0; index < world.tasks.size(); ++index) {
        const world::ScheduledTask& slot = world.tasks[index];
        if (slot.record.status <= scheduler::Status::Queued)
            continue;
        std::vector<std::uint32_t>& list = parked[slot.handler];
        if (list.size() < mostTasksListed || slot.entity == selected)
            list.push_back(index);
    }
    std::vector<HandlerView> views;
    for (std::uint32_t handler = 0; handler < world.handlers.size(); ++handler) {
        std::ranges::sort(parked[handler], {}, [&](std::uint32_t index) {
            return std::pair(world.tasks[index].entity, world.tasks[index].site);
        });
        views.push_back(HandlerInspector(rules, world, handler).inspect(selected, parked[handler]));
    }
    return views;
}

} // namespace sandtable::debug
