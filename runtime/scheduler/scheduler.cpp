#include "scheduler/scheduler.h"

#include "scheduler/shared_host.h"

namespace sandtable::scheduler {

bool Engine::mainloop() const
{
    return m_host->mainloop(m_handler.index());
}

void Engine::waitForWork() const
{
    m_host->waitForWork(m_handler.index());
}

void Engine::wakeUp() const
{
    m_host->wakeUp(m_handler.index());
}

void Engine::setBudget(std::optional<Duration> budget) const
{
    m_host->setBudget(m_handler.index(), budget.value_or(EngineState::noBudget));
}

void Engine::flush() const
{
    m_host->flush(m_handler.index());
}

std::uint32_t PoolQueue::overflow() const
{
    return m_host->overflow(m_handler.index());
}

Scheduler::Scheduler() : Scheduler(std::max(1U, std::thread::hardware_concurrency())) {}

// It delegates so that, if a thread cannot start, the destructor stops those that did.
Scheduler::Scheduler(unsigned poolThreads) : Scheduler(std::make_shared<SharedHost>(true))
{
    m_host->startThreads(poolThreads);
}

Scheduler::Scheduler(SingleThreaded) : Scheduler(std::make_shared<SharedHost>(false)) {}

Scheduler::~Scheduler()
{
    shutDown();
}

Engine Scheduler::addEngine(std::optional<Duration> budget)
{
    Engine engine(m_host, m_host->addEngine());
    engine.setBudget(budget);
    return engine;
}

PoolQueue Scheduler::addQueue(QueueOptions options)
{
    return {m_host, m_host->addQueue(options)};
}

void Scheduler::run(std::shared_ptr<Task> task, Handler handler, Callback callback)
{
    m_host->run(std::move(task), handler, std::move(callback));
}

bool Scheduler::runPoolTurn()
{
    return m_host->runPoolTurn();
}

void Scheduler::shutDown()
{
    m_host->shutDown();
}

TaskMutex::TaskMutex(Scheduler& scheduler) : m_host(scheduler.m_host), m_id(m_host->addMutex()) {}

TaskMutex::~TaskMutex()
{
    m_host->removeMutex(m_id);
}

} // namespace sandtable::scheduler
