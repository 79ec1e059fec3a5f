#include "world/hosting/host_link.h"

#include "world/hosting/host_calls.h"
#include "world/population.h"
#include "world/relocations.h"

#include <fmt/core.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace sandtable::world {
namespace {

/// Null once its plan has let go of it. The id is the first thing in its state.
const behaviour::Task* recordOf(const World& world, TaskReference reference, std::uint64_t id)
{
    const Block& block = world.block(reference.entity);
    if (block.minds.empty())
        return nullptr;
    const behaviour::Task& task = block.records.tasks[reference.task];
    return !task.discarded && !task.done && std::memcmp(task.state, &id, sizeof id) == 0 ? &task : nullptr;
}

void moveAsTold(World& world, EntityId entity, Site site, const Answer& answer)
{
    const auto& [x, y, heading, progress] = answer.numbers;
    Effects changes;
    Body& body = changes.bodies.emplace_back(BodyChange{entity, world.body(entity)}).body;
    if (heading)
        body.heading = normalHeading(*heading);
    if (x && y) {
        const terrain::Layout& layout = world.pager.layout();
        const bool isResident = world.pager.isResident(layout.pageOf({*x, *y}));
        if (isResident)
            body.position = {*x, *y};
        if (!layout.isEndless())
            changes.locations.push_back({{entity, site, {*x, *y}}, isResident});
    }
    applyOwnChanges(world, {&changes, 1});
}

} // namespace

bool asksHost(const language::Scenario& scenario)
{
    return findHostCall(scenario, [](const Hosted& primitive) { return !primitive.isPure(); }) != nullptr;
}

bool needsOneThread(const language::Scenario& scenario)
{
    return findHostCall(scenario, [](const Hosted& primitive) {
               return primitive.sense && primitive.declaration.calling == host::Calling::OneThread;
           }) != nullptr;
}

std::shared_ptr<HostLink> HostLink::reading(const language::Scenario& scenario,
                                            std::shared_ptr<const Journal> journal)
{
    if (!hostTableOf(scenario))
        return nullptr;
    std::shared_ptr<HostLink> link(new HostLink(scenario));
    link->m_journal = journal ? std::move(journal) : std::make_shared<Journal>();
    return link;
}

std::shared_ptr<HostLink> HostLink::calling(const language::Scenario& scenario,
                                            std::shared_ptr<Journal> journal)
{
    auto link = reading(scenario);
    if (link) {
        link->m_mayCall = true;
        link->exchangeJournal(std::move(journal));
    }
    return link;
}

HostLink::~HostLink()
{
    haltAll();
}

std::shared_ptr<Journal> HostLink::exchangeJournal(std::shared_ptr<Journal> journal)
{
    m_journal = journal;
    return std::exchange(m_written, std::move(journal));
}

void HostLink::beginInput(std::size_t ordinal, bool isNew)
{
    m_isLive = m_mayCall && isNew;
    m_phase = fmt::format(" in input {}", ordinal);
    m_answeredNow.clear();
    m_issuedNow.clear();
}

void HostLink::beginTick(Tick tick)
{
    m_isLive = m_mayCall && (!m_written || tick > m_written->end());
    if (m_isLive && m_written)
        m_written->extendTo(tick);
    m_phase.clear();
    m_answeredNow.clear();
    m_issuedNow.clear();
    m_deferred.clear();
}

std::optional<Answer> HostLink::answeredNow(const std::string& question)
{
    const std::lock_guard lock(m_mutex);
    const auto found = m_answeredNow.find(question);
    return found == m_answeredNow.end() ? std::nullopt : std::optional(found->second);
}

Answer HostLink::recall(const std::string& question, Tick tick, std::string_view name)
{
    if (auto answer = m_journal->on(question, tick))
        return std::move(*answer);
    const std::lock_guard lock(m_mutex);
    m_firstGap = m_firstGap.value_or(tick);
    return Answer::error(fmt::format("the host's answer for {} on this tick was not recorded", name));
}

/// A watch or a breakpoint gets the last answer that the entity has had. In the middle of a tick that must
/// not be one that is still to come, or a tick would look different when it is run again.
Answer HostLink::observe(const Actor& actor, const Hosted& sense, const std::string& question)
{
    const Tick tick = actor.world().tick;
    std::optional<Answer> answer;
    if (actor.stance == Stance::Explains)
        answer = m_journal->on(question, tick);
    else if (actor.stance == Stance::WatchesInside)
        answer = answeredNow(question);
    if (!answer && actor.stance != Stance::Explains)
        answer = m_journal->latest(question, tick - (actor.stance == Stance::WatchesInside));
    const std::string& name = sense.declaration.name;
    return answer ? std::move(*answer)
                  : Answer::error(
                        actor.stance == Stance::Explains
                            ? fmt::format("the entity has not asked the host's {} this on this tick", name)
                            : fmt::format("the entity has not asked the host's {} this yet", name));
}

Answer HostLink::ask(const Actor& actor, const Hosted& sense, const host::Call& call, std::string question)
{
    if (actor.stance != Stance::Acts && m_journal)
        return observe(actor, sense, question);
    question += m_phase;
    if (auto known = answeredNow(question))
        return std::move(*known);
    Answer answer = m_isLive ? askSense(sense, call) : recall(question, call.tick, sense.declaration.name);
    if (m_isLive && m_written)
        m_written->add(question, {call.tick, call.tick, answer});
    const std::lock_guard lock(m_mutex);
    m_answeredNow.emplace(std::move(question), answer);
    return answer;
}

std::uint64_t HostLink::issue(const std::string& question, Issued task)
{
    const std::lock_guard lock(m_mutex);
    const std::string whole =
        fmt::format("{}{} {} {}", question, m_phase, task.call.tick, m_issuedNow[question]++);
    const std::uint64_t id = XXH64(whole.data(), whole.size(), 0);
    if (m_written)
        m_issued.insert_or_assign(id, task);
    if (const std::pair key(task.reference.entity, id); m_isLive)
        m_open.try_emplace(key, OpenTask{std::move(task)});
    return id;
}

Answer HostLink::step(const Turn& turn, std::uint64_t id)
{
    const std::string question = fmt::format("task {:016x}", id);
    if (!m_isLive)
        return recall(question, turn.tick(), "this task");

    auto open = m_open.find({turn.entity(), id});
    if (open == m_open.end())
        open = m_open.emplace(std::pair(turn.entity(), id), OpenTask{m_issued.at(id)}).first;
    OpenTask& task = open->second;
    task.isSuspended = false;
    Answer answer = takeTurn(*task.issued.primitive, turn, [&](host::Turn& own) {
        if (!task.object)
            task.object = task.issued.primitive->start(task.issued.call);
        if (!task.object)
            return host::Status::Failure;
        const host::Status status = task.object->step(own);
        if (status != host::Status::Running)
            task.object.reset();
        return status;
    });
    if (answer.kind != Answer::Kind::Running) {
        close(task);
        m_open.erase(open);
    }
    if (m_written)
        m_written->add(question, {turn.tick(), turn.tick(), answer});
    return answer;
}

void HostLink::notify(OpenTask& task, void (host::Task::*event)())
{
    try {
        const auto lock = task.issued.primitive->lock();
        (*task.object.*event)();
    } catch (...) {
        // Nothing in the run waits for an answer, so there is no one to tell.
    }
}

void HostLink::close(OpenTask& task)
{
    if (!task.object)
        return;
    const auto lock = task.issued.primitive->lock();
    notify(task, &host::Task::halt);
    task.object.reset();
}

void HostLink::haltAll()
{
    for (auto& [key, task] : m_open)
        close(task);
    m_open.clear();
}

void HostLink::reportStops(const World& world)
{
    // An input may yet be refused, so what it stops is told on the next tick.
    if (!m_isLive || !m_phase.empty())
        return;
    for (auto open = m_open.begin(); open != m_open.end();) {
        OpenTask& task = open->second;
        const behaviour::Task* record = recordOf(world, task.issued.reference, open->first.second);
        if (!record)
            close(task);
        else if (task.object && !record->scheduled && !std::exchange(task.isSuspended, true))
            notify(task, &host::Task::suspend);
        open = record ? std::next(open) : m_open.erase(open);
    }
}

void HostLink::defer(const Turn& turn, Answer answer)
{
    if (!answer.texts.empty() || answer.numbers[Answer::X] || answer.numbers[Answer::Heading])
        m_deferred.push_back({turn.entity(), turn.task().site, std::move(answer)});
}

void HostLink::deliver(const Stage& stage)
{
    const std::size_t logged = stage.messages.size();
    for (auto& [entity, site, answer] : m_deferred) {
        if (answer.kind == Answer::Kind::Error) {
            stage.raise(entity, site, std::move(answer.texts.front()));
            continue;
        }
        for (std::string& text : answer.texts)
            stage.messages.push_back({entity, MessageKind::Say, site, std::move(text)});
        if (stage.world.isAlive(entity) && !stage.rules.isWorldPlan(entity))
            moveAsTold(stage.world, entity, site, answer);
    }
    m_deferred.clear();
    if (stage.messages.size() > logged)
        std::ranges::stable_sort(stage.messages, {}, &Message::entity);
}

} // namespace sandtable::world
