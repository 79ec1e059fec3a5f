#pragma once

#include "graph/status.h"

namespace sandtable::graph {

/// A task is what an executor runs: a node, one of its items, or one call of its `generate`.
using TaskId = std::uint32_t;

/// What a context holds for each task. An executor may use a larger type derived from this one, if it is
/// plain data without padding and starts as zeros.
struct NodeData {
    std::uint32_t arrived; ///< Parents that have ended.
    std::uint32_t round;   ///< GraphData::round when it last ran.
    std::uint32_t link;    ///< For TaskStack. Zero between executions.
    Status status;         ///< What its children see. Below a failure, that is Failure | Skip.
    NodeState state;
    bool dirty;       ///< It was requested, or a parent has computed.
    bool dirtyInside; ///< A node of its nested graph was requested.
};

/// What a context holds for each use of a graph, ahead of the tasks' data.
struct GraphData {
    std::uint32_t round;    ///< Counts fresh starts. What was done in an earlier round shows as cached.
    std::uint32_t failures; ///< Tasks whose failure still stands, visited in this execution or not.
    Status status;          ///< Of the last execution.
    std::uint8_t unused[7];
};

/// A stack threaded through the tasks' own data, so that walking a graph neither allocates nor recurses.
/// A task is on one stack at most. `data` maps a task to its NodeData.
template <class DataOf>
class TaskStack
{
public:
    explicit TaskStack(DataOf data) : m_data(data) {}

    bool empty() const { return m_top == 0; }

    void push(TaskId task)
    {
        m_data(task).link = m_top;
        m_top = task + 1;
    }

    TaskId pop()
    {
        const TaskId task = m_top - 1;
        m_top = m_data(task).link;
        m_data(task).link = 0;
        return task;
    }

private:
    DataOf m_data;
    std::uint32_t m_top = 0;
};

} // namespace sandtable::graph
