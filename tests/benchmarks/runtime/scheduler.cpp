#include "scheduler/scheduler.h"
#include "tests/benchmarks/report.h"
#include "tests/scheduler/simulated_host.h"

#include <utility> // Before Asio, which forgets it.

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <fmt/core.h>

#include <stdexcept>
#include <thread>

namespace sandtable::scheduler {
namespace {

constexpr int turnCount = 100'000;
constexpr int schedulerRuns = 30;

void expectTurns(std::size_t turns)
{
    if (turns != turnCount)
        throw std::runtime_error(fmt::format("{} turns were taken, not {}", turns, turnCount));
}

/// A handler that posts itself again, which is Asio's form of a yield and its cheapest post.
struct Repost {
    boost::asio::io_context& context;
    int& turns;

    void operator()() const
    {
        if (++turns < turnCount)
            boost::asio::post(context, *this);
    }
};

bench::Nanoseconds timeTurns(const std::function<int()>& takeTurns)
{
    return bench::fastest(schedulerRuns, [&] { expectTurns(takeTurns()); }) / turnCount;
}

int postWithAsio()
{
    boost::asio::io_context context(1);
    int turns = 0;
    boost::asio::post(context, Repost{context, turns});
    context.run();
    return turns;
}

int yieldOn(Scheduler& scheduler, const Engine& engine)
{
    int turns = 0;
    scheduler.run(makeTask([&](Task&) { return ++turns < turnCount ? Step::yield() : Step::finish(); }),
                  engine);
    while (engine.mainloop()) {
    }
    return turns;
}

/// Signals each of some tasks, then calls `runQueued` to give them their turns, and so on.
int signalOn(Scheduler& scheduler, Handler handler, int taskCount, const auto& runQueued)
{
    int turns = -taskCount;
    std::vector<std::shared_ptr<Task>> tasks;
    for (int task = 0; task < taskCount; ++task) {
        tasks.push_back(makeTask([&](Task&) {
            ++turns;
            return Step::wait(1);
        }));
        scheduler.run(tasks.back(), handler);
    }
    runQueued();
    for (int round = 0; round < turnCount / taskCount; ++round) {
        for (const auto& task : tasks)
            task->signal(1);
        runQueued();
    }
    for (const auto& task : tasks)
        task->finish();
    return turns;
}

void compareWithAsio(Scheduler& scheduler, std::string_view locking, std::string_view target)
{
    const Engine engine = scheduler.addEngine();
    const auto compare = [&](std::string_view work, const std::function<int()>& takeTurns) {
        bench::report(fmt::format("{}, {}", work, locking), timeTurns(takeTurns), "Asio post",
                      timeTurns(postWithAsio), target);
    };
    compare("Scheduler yield", [&] { return yieldOn(scheduler, engine); });
    compare("Signal and wake at once", [&] { return signalOn(scheduler, Handler::immediate(), 1, [] {}); });
    for (const int taskCount : {1, 100}) {
        compare(fmt::format("Signal and wake on an engine, {} a pass", taskCount),
                [&] { return signalOn(scheduler, engine, taskCount, [&] { engine.mainloop(); }); });
    }
}

} // namespace

SANDTABLE_BENCHMARK(schedulerTurns)
{
    // The C library's locks are cheaper until a process has had a second thread, whatever ran before this.
    std::thread([] {}).join();
    Scheduler alone(SingleThreaded{});
    compareWithAsio(alone, "single-threaded", "2x");
    Scheduler shared(1);
    compareWithAsio(shared, "thread-safe", "");
}

SANDTABLE_BENCHMARK(schedulerCore)
{
    constexpr int batch = 1000;
    test::SimulatedHost host;
    const test::SimulatedHost::Job wait{.sleep = 3};
    const auto waits = [&] {
        host.endings.clear();
        for (int round = 0; round < turnCount / batch; ++round) {
            for (int task = 0; task < batch; ++task)
                host.start(wait);
            for (int tick = 0; tick < 4; ++tick)
                host.act();
        }
        return static_cast<int>(host.endings.size());
    };
    bench::report("Scheduler core: run, step, sleep, wake, finish", timeTurns(waits));

    for (int task = 0; task < 100'000; ++task)
        host.start({.sleep = 1'000'000'000 + task}, Handler::immediate());
    const auto idleTicks = [&] {
        const Tick before = host.tick;
        for (int tick = 0; tick < turnCount; ++tick)
            host.act();
        return static_cast<int>(host.tick - before);
    };
    bench::report("Scheduler core: a pass beside 100,000 sleepers", timeTurns(idleTicks));
}

} // namespace sandtable::scheduler
