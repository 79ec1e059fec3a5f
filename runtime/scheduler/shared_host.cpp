#include "scheduler/shared_host.h"

#include <stdexcept>
#include <utility>

namespace sandtable::scheduler {

/// Holds the lock for a call that may run task code. A shutdown waits for such calls to put their tasks down.
class SharedHost::Call
{
public:
    explicit Call(SharedHost& host) : m_host(host) { m_host.m_mutex.lock(); }
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;

    ~Call()
    {
        if (m_host.isStopping()) [[unlikely]]
            m_host.m_joiners.wakeAll();
        m_host.m_mutex.unlock();
    }

private:
    SharedHost& m_host;
};

void SharedHost::Sleepers::wait(OptionalMutex& mutex, Tick deadline)
{
    ++m_count;
    if (deadline == Timers::never)
        m_condition.wait(mutex);
    else
        m_condition.wait_until(mutex, std::chrono::steady_clock::time_point(Duration(deadline)));
    --m_count;
}

void SharedHost::Sleepers::wakeOne()
{
    if (m_count != 0) [[unlikely]]
        m_condition.notify_one();
}

void SharedHost::Sleepers::wakeAll()
{
    if (m_count != 0) [[unlikely]]
        m_condition.notify_all();
}

SharedHost::SharedHost(bool locks) : m_mutex(locks)
{
    addQueue({});
}

void SharedHost::startThreads(unsigned count)
{
    const std::lock_guard lock(m_mutex);
    while (m_threads.size() < count)
        m_threads.emplace_back([this] { work(); });
}

void SharedHost::shutDown()
{
    const std::lock_guard lock(m_mutex);
    m_stopping = true;
    m_idleThreads.wakeAll();
    for (const auto& slot : m_engines)
        slot->sleepers.wakeAll();
    for (std::thread& thread : std::exchange(m_threads, {})) {
        const Unlocked unlocked(m_mutex);
        thread.join();
    }
    while (m_ownedTasks != 0) {
        const auto isKillable = [](const Slot& slot) {
            return slot.task && slot.task->m_record.isActive() &&
                   slot.task->m_record.status != Status::Running;
        };
        if (std::ranges::none_of(m_slots, isKillable))
            m_joiners.wait(m_mutex);
        for (std::uint32_t index = 0; index < m_slots.size(); ++index) {
            if (isKillable(m_slots[index]))
                core().kill(idAt(index));
        }
    }
}

Handler SharedHost::addEngine()
{
    const std::lock_guard lock(m_mutex);
    if (m_engines.size() == Handler::limit)
        throw std::length_error("a scheduler has room for no more engines");
    m_engines.push_back(std::make_unique<EngineSlot>());
    return Handler::engine(static_cast<std::uint32_t>(m_engines.size() - 1));
}

Handler SharedHost::addQueue(QueueOptions options)
{
    if (options.capacity == 0)
        throw std::invalid_argument("a pool queue needs a capacity of at least 1");
    const std::lock_guard lock(m_mutex);
    const auto index = static_cast<std::uint32_t>(m_queues.size());
    if (index == Handler::limit)
        throw std::length_error("a scheduler has room for no more pool queues");
    m_queues.push_back(std::make_unique<QueueSlot>());
    pool(index).capacity = options.capacity;
    pool(index).priority = options.priority;
    const auto isLower = [&](std::uint32_t other) { return pool(other).priority < options.priority; };
    m_queueOrder.insert(std::ranges::find_if(m_queueOrder, isLower), index);
    if (isLower(m_highestQueue.index()))
        m_highestQueue = Handler::pool(index);
    return Handler::pool(index);
}

MutexId SharedHost::addMutex()
{
    const std::lock_guard lock(m_mutex);
    if (m_freeMutexes.empty()) {
        m_mutexes.emplace_back();
        return static_cast<MutexId>(m_mutexes.size() - 1);
    }
    const MutexId id = m_freeMutexes.back();
    m_freeMutexes.pop_back();
    return id;
}

void SharedHost::removeMutex(MutexId id)
{
    const std::lock_guard lock(m_mutex);
    // One that is destroyed in use keeps its slot, so that the tasks in its line still get their turns.
    if (!mutex(id).owner && mutex(id).waiters.empty())
        m_freeMutexes.push_back(id);
}

void SharedHost::run(std::shared_ptr<Task> task, Handler handler, Callback callback, const Task* parent,
                     ChildOptions options)
{
    if (!task)
        throw std::logic_error("there is no task to run");
    const Call call(*this);
    Task& started = *task;
    bind(started);
    if (!started.m_id) {
        if (m_freeSlots.empty()) {
            m_slots.emplace_back();
            m_freeSlots.push_back(static_cast<std::uint32_t>(m_slots.size() - 1));
        }
        started.m_id = idAt(m_freeSlots.back());
        m_freeSlots.pop_back();
        m_slots[started.m_id.index].task = std::move(task);
        ++m_ownedTasks;
    }
    started.m_callback.swap(callback);
    start(started, handler, {parent ? parent->m_id : TaskId{}, options.mask, options.onAbort});
}

void SharedHost::runAgain(Task& task)
{
    const Call call(*this);
    if (!task.m_record.inCallback)
        throw std::logic_error("runAgain is for a task's own callback");
    if (task.m_record.isActive())
        return;
    task.m_keepsCallback = true;
    start(task, task.m_record.defaultHandler, {});
}

void SharedHost::bind(Task& task)
{
    SharedHost* bound = nullptr;
    if (task.m_host.compare_exchange_strong(bound, this))
        task.m_hostOwner = shared_from_this();
    else if (bound != this)
        throw std::logic_error("the task belongs to another scheduler");
    if (task.m_record.isActive())
        throw std::logic_error("the task is active already");
}

void SharedHost::start(Task& task, Handler handler, Parent parent)
{
    const TaskId id = task.m_id;
    task.m_reason.clear();
    core().run(id, handler, parent);
    if (isStopping())
        core().kill(id);
}

void SharedHost::signal(Task& task, Signals mask)
{
    if (m_mutex.isEnabled())
        signalUnderLock(task, mask);
    else
        LoneCore(*this, m_clock).signal(task.m_id, mask);
}

void SharedHost::signalUnderLock(Task& task, Signals mask)
{
    const Call call(*this);
    core().signal(task.m_id, mask);
}

bool SharedHost::abort(Task& task, std::string reason)
{
    const Call call(*this);
    if (task.m_record.isActive() && task.m_record.outcome == Outcome::None)
        task.m_reason = std::move(reason);
    return core().abort(task.m_id);
}

bool SharedHost::finish(Task& task)
{
    const Call call(*this);
    return core().finish(task.m_id);
}

void SharedHost::setTarget(Task& task, Handler target)
{
    const Call call(*this);
    core().setTarget(task.m_id, target);
}

bool SharedHost::unlock(Task& task, MutexId id)
{
    const Call call(*this);
    return core().unlock(task.m_id, id);
}

Status SharedHost::status(const Task& task)
{
    const std::lock_guard lock(m_mutex);
    return task.m_record.status;
}

std::string SharedHost::reason(const Task& task)
{
    const std::lock_guard lock(m_mutex);
    return task.m_reason;
}

Status SharedHost::join(const Task& task)
{
    const std::lock_guard lock(m_mutex);
    while (task.m_id)
        m_joiners.wait(m_mutex);
    return task.m_record.status;
}

bool SharedHost::mainloop(std::uint32_t index)
{
    return m_mutex.isEnabled() ? mainloopUnderLock(index) : LoneCore(*this, m_clock).runEngine(index);
}

bool SharedHost::mainloopUnderLock(std::uint32_t index)
{
    const Call call(*this);
    return core().runEngine(index);
}

void SharedHost::waitForWork(std::uint32_t index)
{
    const std::lock_guard lock(m_mutex);
    EngineSlot& slot = engine(index);
    while (!std::exchange(slot.wokenUp, false) && !isStopping() && slot.queue.empty() &&
           slot.skipping.empty()) {
        if (slot.pausing.earliest() <= RealClock::now().count())
            return;
        slot.sleepers.wait(m_mutex, slot.pausing.earliest());
    }
}

void SharedHost::wakeUp(std::uint32_t index)
{
    const std::lock_guard lock(m_mutex);
    engine(index).wokenUp = true;
    engine(index).sleepers.wakeAll();
}

void SharedHost::setBudget(std::uint32_t index, Duration budget)
{
    const std::lock_guard lock(m_mutex);
    engine(index).budget = budget;
}

void SharedHost::flush(std::uint32_t index)
{
    const Call call(*this);
    core().flush(index);
}

bool SharedHost::runPoolTurn()
{
    const Call call(*this);
    return takePoolTurn();
}

std::uint32_t SharedHost::overflow(std::uint32_t index)
{
    const std::lock_guard lock(m_mutex);
    return pool(index).overflow();
}

void SharedHost::work()
{
    const Call call(*this);
    while (!isStopping()) {
        if (!takePoolTurn() && !isStopping())
            m_idleThreads.wait(m_mutex, m_timers.earliest());
    }
}

bool SharedHost::takePoolTurn()
{
    if (!m_timers.empty())
        core().wakeSleepers(RealClock::now().count());
    const auto chosen =
        std::ranges::find_if(m_queueOrder, [&](std::uint32_t index) { return pool(index).canStartTurn(); });
    if (chosen == m_queueOrder.end())
        return false;
    const std::uint32_t index = *chosen;
    const auto isLower = [&](std::uint32_t other) { return pool(other).priority < pool(index).priority; };
    std::rotate(chosen, chosen + 1, std::find_if(chosen, m_queueOrder.end(), isLower));
    core().runPoolTurn(index);
    // The turn has freed a place, and this thread may go to another queue.
    if (pool(index).canStartTurn())
        m_idleThreads.wakeOne();
    return true;
}

inline TaskRecord* SharedHost::find(TaskId id)
{
    const Slot& slot = m_slots[id.index];
    return slot.generation == id.generation ? &slot.task->m_record : nullptr;
}

void SharedHost::initialise(TaskId, TaskRecord& record)
{
    if (!isStopping())
        taskOf(record).initialise();
}

inline Step SharedHost::step(TaskId, TaskRecord& record)
{
    // Into a queue, where the shutdown can kill it.
    if (isStopping()) [[unlikely]]
        return Step::yield();
    Task& task = taskOf(record);
    if (!task.m_condition) [[likely]]
        return task.step();
    if (!task.m_condition())
        return Step::wait(task.m_conditionMask);
    task.m_condition = nullptr;
    return Step::next();
}

void SharedHost::onAbort(TaskId, TaskRecord& record)
{
    taskOf(record).onAbort();
}

void SharedHost::onFinish(TaskId, TaskRecord& record)
{
    Task& task = taskOf(record);
    task.onFinish();
    task.m_condition = nullptr;
    // The task is still active, so no `run` can be writing its callback.
    task.m_endingCallback.swap(task.m_callback);
}

void SharedHost::callback(TaskId, TaskRecord& record, Outcome outcome)
{
    Task& task = taskOf(record);
    if (task.m_endingCallback)
        task.m_endingCallback(task, outcome);
    if (std::exchange(task.m_keepsCallback, false))
        task.m_callback.swap(task.m_endingCallback);
    task.m_endingCallback = nullptr;
}

void SharedHost::onFault(TaskId id, const char* reason)
{
    m_slots[id.index].task->m_reason = reason;
}

inline void SharedHost::onQueued(Handler handler)
{
    if (handler.kind() == Handler::Kind::Engine)
        engine(handler.index()).sleepers.wakeAll();
    else if (pool(handler.index()).canStartTurn())
        m_idleThreads.wakeOne();
}

void SharedHost::onSleep(Tick tick)
{
    // All of them, since any one may be called away before the time comes.
    if (tick < m_timers.earliest())
        m_idleThreads.wakeAll();
}

void SharedHost::onRetired(TaskId id)
{
    Slot& slot = m_slots[id.index];
    std::shared_ptr<Task> task = std::move(slot.task);
    ++slot.generation;
    m_freeSlots.push_back(id.index);
    task->m_id = {};
    // A killed task still has these, and they may hold the task itself.
    Callback callback = std::exchange(task->m_callback, nullptr);
    std::function<bool()> condition = std::exchange(task->m_condition, nullptr);
    {
        const Unlocked unlocked(m_mutex);
        callback = nullptr;
        condition = nullptr;
        task = nullptr;
    }
    --m_ownedTasks;
    m_joiners.wakeAll();
}

} // namespace sandtable::scheduler
