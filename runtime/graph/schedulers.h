#pragma once

#include "graph/compiled_graph.h"
#include "graph/threads.h"

// A scheduler runs the tasks that are ready, and those that they make ready, until there are none:
//
//     static bool staysOnCaller(const Frame&); // If so, a traversal may do without it, and without atomics.
//     static void run(const Frame&, Work);     // Empties CompiledGraph::ready(), calling work(task,
//     schedule).
//
// `work` calls schedule(task) for each task that it makes ready.
namespace sandtable::graph {

/// Runs tasks on the caller. Of those that are ready, the one that was added first goes first.
struct SerialScheduler {
    static bool staysOnCaller(const Frame&) { return true; }

    static void run(const Frame& frame, auto work)
    {
        TaskSet ready = frame.graph.ready(frame.state);
        for (TaskId task; (task = ready.takeFirst()) != TaskSet::none;)
            work(task, [&](TaskId next) { ready.insert(next); });
    }
};

/// Runs tasks on the context's threads. Without any, or on a chain, it is the serial scheduler.
class ParallelScheduler
{
public:
    using Work = std::function<void(TaskId, std::vector<TaskId>& madeReady)>;

    static bool staysOnCaller(const Frame& frame)
    {
        return !frame.context.threads || frame.context.threads->count() == 1 || frame.graph.isChain();
    }

    static void run(const Frame& frame, auto work)
    {
        if (staysOnCaller(frame))
            return SerialScheduler::run(frame, work);
        runOnThreads(frame, [&](TaskId task, std::vector<TaskId>& madeReady) {
            work(task, [&](TaskId next) { madeReady.push_back(next); });
        });
    }

private:
    static void runOnThreads(const Frame& frame, const Work& work);
};

} // namespace sandtable::graph
