#pragma once

#include "scheduler/core.h"

#include <utility>

namespace sandtable::scheduler::test {

/// A host that is all plain data, as a simulation's is. A task works for some turns, then takes a mutex,
/// then sleeps, then finishes, and is freed in its callback.
struct SimulatedHost : HostDefaults {
    struct Job {
        std::int32_t name = 0;
        std::int32_t turns = 0;
        MutexId mutex = MutexId::None;
        std::int32_t keep = 0; ///< Not freed in its callback.
        Duration cost{0};
        Tick sleep = 0;
    };
    struct Slot {
        TaskRecord record;
        Job job;
        std::uint32_t generation = 0;
    };
    struct Ending {
        Tick tick = 0;
        std::int32_t name = 0;
        Outcome outcome = Outcome::None;
        bool operator==(const Ending&) const = default;
    };

    std::vector<Slot> tasks;
    std::vector<std::uint32_t> freeSlots;
    std::vector<Ending> endings;
    EngineState mainEngine;
    PoolState workers;
    MutexState bridge;
    Timers sleepers;
    SimulatedClock clock;
    Tick tick = 0;
    std::uint32_t threads = 2;

    Core<SimulatedHost> core() { return {*this, clock}; }

    TaskId start(const Job& job, Handler handler = Handler::engine(0), const Parent& parent = {})
    {
        if (freeSlots.empty()) {
            freeSlots.push_back(static_cast<std::uint32_t>(tasks.size()));
            tasks.emplace_back();
        }
        const TaskId id = idAt(freeSlots.back());
        freeSlots.pop_back();
        tasks[id.index].record = freshRecord;
        tasks[id.index].job = job;
        core().run(id, handler, parent);
        return id;
    }

    void act()
    {
        ++tick;
        core().wakeSleepers(tick);
        core().runEngine(0);
        core().runPoolPass(0, threads);
    }

    TaskRecord* find(TaskId id)
    {
        Slot& slot = tasks[id.index];
        return slot.generation == id.generation ? &slot.record : nullptr;
    }
    TaskId idAt(std::uint32_t index) const { return {index, tasks[index].generation}; }
    EngineState& engine(std::uint32_t) { return mainEngine; }
    PoolState& pool(std::uint32_t) { return workers; }
    MutexState& mutex(MutexId) { return bridge; }
    Timers& timers() { return sleepers; }
    static Handler highestQueue() { return Handler::pool(0); }

    Step step(TaskId id, TaskRecord&)
    {
        Job& job = tasks[id.index].job;
        if (job.turns > 0) {
            clock.advance(job.cost);
            if (--job.turns > 0)
                return Step::yield();
        }
        if (job.mutex != MutexId::None)
            return Step::lock(std::exchange(job.mutex, MutexId::None));
        if (job.sleep > 0)
            return Step::sleepUntil(tick + std::exchange(job.sleep, 0)).on(Handler::immediate());
        return Step::finish();
    }

    void callback(TaskId id, TaskRecord&, Outcome outcome)
    {
        Slot& slot = tasks[id.index];
        endings.push_back({tick, slot.job.name, outcome});
        if (slot.job.keep)
            return;
        ++slot.generation;
        freeSlots.push_back(id.index);
    }

    template <class Archive>
    void transfer(Archive& archive)
    {
        archive(tasks, freeSlots, endings, mainEngine, workers, bridge, sleepers, clock, tick, threads);
    }
};

} // namespace sandtable::scheduler::test
