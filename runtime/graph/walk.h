#pragma once

#include "graph/compiled_graph.h"
#include "graph/observer.h"

namespace sandtable::graph {

/// Calls `work(frame, closure)` while holding whatever the task's Scheduling demands of the frame's gate.
Status runThroughGate(const Frame& frame, const Task& task, Status (*work)(const Frame&, void*),
                      void* closure);

/// One execution of one frame: what the parts of an executor have in common. Several threads may use it, each
/// for different tasks. `Attended` is whether there is an observer or a gate, which is decided once a frame.
template <class Visit, class Data, bool Attended>
class Walk
{
public:
    explicit Walk(const Frame& frame)
        : m_frame(frame), m_tasks(frame.graph.tasks().data()),
          m_data(reinterpret_cast<Data*>(frame.state + sizeof(GraphData)))
    {
    }

    const Frame& frame() const { return m_frame; }
    const CompiledGraph& graph() const { return m_frame.graph; }
    const Task& task(TaskId task) const { return m_tasks[task]; }
    Data& data(TaskId task) const { return m_data[task]; }
    GraphData& graphData() const { return CompiledGraph::graphData(m_frame.state); }
    void abandon(TaskId task) const { graph().abandon(m_frame, task); }
    auto stack() const
    {
        return TaskStack([data = m_data](TaskId task) -> NodeData& { return data[task]; });
    }

    /// The statuses of a task's parents, combined.
    Status upstream(TaskId task) const
    {
        Status status = Status::Unknown;
        for (const TaskId parent : graph().parents(task))
            status |= m_data[parent].status;
        return status;
    }

    /// Settles a task without running it, if a parent holds it back or the visit strategy passes it by.
    bool tryPass(TaskId task, Status upstream) const
    {
        if (has(upstream, Status::Failure))
            pass(task, Status::Failure | Status::Skip, NodeState::Skipped);
        else if (has(upstream, Status::Deferred))
            pass(task, Status::Deferred, NodeState::Waiting);
        else
            return Visit::tryPass(*this, task);
        return true;
    }

    /// Records how a task that does not run stands.
    void pass(TaskId task, Status status, NodeState state) const
    {
        abandon(task);
        record(task, status, state);
    }

    /// Runs a task through the visit strategy, and records the result.
    Status run(TaskId task) const
    {
        if constexpr (Attended) {
            if (m_frame.gate) {
                auto work = [&](const Frame& frame) { return Walk(frame).runObserved(task); };
                const auto call = [](const Frame& frame, void* closure) {
                    return (*static_cast<decltype(work)*>(closure))(frame);
                };
                return runThroughGate(m_frame, m_tasks[task], call, &work);
            }
            return runObserved(task);
        } else {
            return runAndRecord(task);
        }
    }

private:
    Status runObserved(TaskId task) const
    {
        const Call call(m_frame, m_tasks[task], true);
        Observer* observer = m_frame.context.observer;
        if (!observer || observer->starting(call.slot(), call.thread()))
            return runAndRecord(task);
        const bool begun = m_data[task].state == NodeState::Deferred;
        record(task, Status::Deferred, begun ? NodeState::Deferred : NodeState::Waiting);
        return Status::Deferred;
    }

    Status runAndRecord(TaskId task) const
    {
        const Status status = Visit::run(*this, task, [&] { return outcome(invoke(task)); });
        record(task, status, stateAfter(status));
        return status;
    }

    Status invoke(TaskId id) const
    {
        const Task& task = m_tasks[id];
        if (task.definition && !task.phase)
            return task.definition->run(Call(m_frame, task, m_data[id].state != NodeState::Deferred));
        return task.nested ? task.nested->executor().execute(nestedFrame(m_frame, task)) : Status::Success;
    }

    void record(TaskId task, Status status, NodeState state) const
    {
        m_data[task].status = status;
        m_data[task].state = state;
        if constexpr (Attended) {
            if (Observer* observer = m_frame.context.observer)
                observer->settled(Slot(m_frame.firstSlot + m_tasks[task].slot), state);
        }
    }

    const Frame& m_frame;
    const Task* m_tasks;
    Data* m_data;
};

} // namespace sandtable::graph
