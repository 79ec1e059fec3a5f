#include "scheduler/task.h"

#include "scheduler/shared_host.h"

#include <stdexcept>

namespace sandtable::scheduler {

void Task::signal(Signals mask)
{
    if (SharedHost* shared = host())
        shared->signal(*this, mask);
}

bool Task::abort(std::string reason)
{
    return host() && host()->abort(*this, std::move(reason));
}

bool Task::finish()
{
    return host() && host()->finish(*this);
}

void Task::setTarget(Handler target)
{
    if (host())
        host()->setTarget(*this, target);
}

Status Task::status() const
{
    return host() ? host()->status(*this) : Status::Fresh;
}

std::string Task::reason() const
{
    return host() ? host()->reason(*this) : std::string();
}

Status Task::join() const
{
    return host() ? host()->join(*this) : Status::Fresh;
}

Step Task::waitUntil(Signals mask, std::function<bool()> condition)
{
    m_conditionMask = mask;
    m_condition = std::move(condition);
    return Step::next();
}

Step Task::sleepFor(Duration time, Signals mask)
{
    return Step::sleepUntil(tickAfter(RealClock(), time), mask);
}

Step Task::fail(std::string reason)
{
    abort(std::move(reason));
    return Step::abort();
}

void Task::runChild(std::shared_ptr<Task> child, Handler handler, ChildOptions options, Callback callback)
{
    if (!host())
        throw std::logic_error("runChild is for a task's own steps");
    host()->run(std::move(child), handler, std::move(callback), this, options);
}

bool Task::unlock(MutexId mutex)
{
    return host() && host()->unlock(*this, mutex);
}

void Task::runAgain()
{
    if (!host())
        throw std::logic_error("runAgain is for a task's own callback");
    host()->runAgain(*this);
}

} // namespace sandtable::scheduler
