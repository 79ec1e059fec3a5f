#pragma once

#include "scheduler/step.h"

#include <atomic>
#include <functional>
#include <memory>
#include <string>

namespace sandtable::scheduler {

class SharedHost;
class Task;

/// Told how a run ended, after the task's hooks. It must not throw.
using Callback = std::function<void(Task&, Outcome)>;

/// How a child reports to its parent.
struct ChildOptions {
    Signals mask = 1; ///< What the parent is signalled with.
    OnChildAbort onAbort = OnChildAbort::AbortParent;
};

/// A state machine for Scheduler::run. Derive from it, or use makeTask. The scheduler shares ownership of a
/// task until it has ended, and the task may outlive the scheduler.
/// Its code never runs on two threads at once and never nests, so its own members need no lock.
class Task
{
public:
    Task() = default;
    virtual ~Task() = default;
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;

    // From any thread. These do nothing to a task that is not active.

    /// Wakes the task if it waits for any of these signals, and keeps the others for a later wait.
    void signal(Signals mask = 1);
    /// End the task. Its hooks and callback run inside this call or, if it is in a step, when that returns.
    /// The first request decides the outcome, and only it returns true.
    bool abort(std::string reason = {});
    bool finish();
    /// Chooses where the task runs from now on. Handler::idle() clears that choice.
    void setTarget(Handler target);

    Status status() const;
    /// What the last run was aborted with: the text given to `abort` or `fail`, or an exception's message.
    std::string reason() const;
    /// Blocks until the task has ended and its callback has returned. Not for task code.
    Status join() const;

    // From the task's own steps.

    /// Goes on once `condition` holds. It is tested at once, and again after each signal of `mask`.
    Step waitUntil(Signals mask, std::function<bool()> condition);
    /// Parks for a time, or until a signal of `mask`. The pool keeps the time.
    static Step sleepFor(Duration time, Signals mask = 0);
    /// Aborts with a reason.
    Step fail(std::string reason);
    /// The signals that ended the wait before this step: none, if a sleep ran its full time.
    Signals wokenBy() const { return m_record.wokenBy(); }
    /// Runs a task that signals this one when it ends, and that is aborted if this one is.
    void runChild(std::shared_ptr<Task> child, Handler handler = Handler::immediate(),
                  ChildOptions options = {}, Callback callback = {});
    /// Releases a mutex that Step::lock took. Returns false if this task does not own it.
    bool unlock(MutexId mutex);

    /// From the task's own callback: runs it again once that has returned, with the same default handler and
    /// callback, and no parent.
    void runAgain();

protected:
    /// Begins each run.
    virtual void initialise() {}
    /// Does a short piece of work. An exception aborts the task.
    virtual Step step() = 0;
    /// The hooks run also for a task that ends before `initialise`. They must not throw.
    virtual void onAbort() {}
    virtual void onFinish() {}

private:
    friend class SharedHost;

    struct Record : TaskRecord {
        explicit Record(Task& owner) : task(owner) {}
        Task& task;
    };

    SharedHost* host() const { return m_host.load(std::memory_order_acquire); }

    // Set once, by the first run.
    std::atomic<SharedHost*> m_host = nullptr;
    std::shared_ptr<SharedHost> m_hostOwner;

    // Guarded by the host's lock.
    Record m_record{*this};
    TaskId m_id;
    std::string m_reason;
    Callback m_callback;

    // Touched by task code alone.
    Callback m_endingCallback; ///< Apart from m_callback, which a new run may set while this one is called.
    bool m_keepsCallback = false;
    Signals m_conditionMask = 0;
    std::function<bool()> m_condition;
};

/// A task whose step is `function`, which takes a `Task&` and returns a Step.
template <class Function>
std::shared_ptr<Task> makeTask(Function function)
{
    class FunctionTask final : public Task
    {
    public:
        explicit FunctionTask(Function&& body) : m_body(std::move(body)) {}

    private:
        Step step() override { return m_body(static_cast<Task&>(*this)); }

        Function m_body;
    };
    return std::make_shared<FunctionTask>(std::move(function));
}

} // namespace sandtable::scheduler
