#pragma once

#include "scheduler/scheduler.h"

#include <QStringList>

#include <utility>

namespace sandtable::scheduler::test {

/// What the tasks of a test have done: "a0" is task a's first step, "a." its success and "a!" its failure.
struct Journal {
    QStringList log;
    bool logsHooks = false;

    QString takeLog() { return std::exchange(log, {}).join(' '); }
};

/// Returns the steps of its script, and then finishes.
class ScriptedTask : public Task
{
public:
    ScriptedTask(Journal& journal, QString name, std::vector<Step> steps)
        : script(std::move(steps)), m_journal(journal), m_name(std::move(name))
    {
    }

    std::vector<Step> script;
    QList<Signals> wakings; ///< What wokenBy said at each step.

    Callback loggingCallback()
    {
        return [this](Task&, Outcome outcome) {
            m_journal.log << m_name + (outcome == Outcome::Finished ? "." : "!");
        };
    }

private:
    void initialise() override
    {
        m_next = 0;
        logHook("-init");
    }

    Step step() override
    {
        m_journal.log << m_name + QString::number(m_next);
        wakings << wokenBy();
        return m_next < script.size() ? script[m_next++] : Step::finish();
    }

    void onAbort() override { logHook("-abort"); }
    void onFinish() override { logHook("-finish"); }

    void logHook(const char* hook)
    {
        if (m_journal.logsHooks)
            m_journal.log << m_name + hook;
    }

    Journal& m_journal;
    QString m_name;
    std::size_t m_next = 0;
};

/// A scheduler with one engine and no threads.
struct Stage : Journal {
    static inline bool locks = true;

    Scheduler scheduler = locks ? Scheduler(0) : Scheduler(SingleThreaded{});
    Engine engine = scheduler.addEngine();

    std::shared_ptr<ScriptedTask> run(const char* name, std::vector<Step> script,
                                      Handler handler = Handler::immediate())
    {
        const auto task = std::make_shared<ScriptedTask>(*this, name, std::move(script));
        scheduler.run(task, handler, task->loggingCallback());
        return task;
    }

    std::shared_ptr<ScriptedTask> runChild(Task& parent, const char* name, std::vector<Step> script,
                                           ChildOptions options = {})
    {
        const auto task = std::make_shared<ScriptedTask>(*this, name, std::move(script));
        parent.runChild(task, engine, options, task->loggingCallback());
        return task;
    }

    void drainPool()
    {
        while (scheduler.runPoolTurn()) {
        }
    }
};

} // namespace sandtable::scheduler::test
