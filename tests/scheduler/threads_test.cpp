#include "scheduler/scheduler.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTest>

#include <latch>
#include <random>
#include <thread>

using namespace sandtable::scheduler;
using namespace std::chrono_literals;

namespace {

constexpr int rounds = 1500;

/// Its counts are plain, so ThreadSanitizer reports any two calls that the scheduler fails to order.
class CountingTask : public Task
{
public:
    explicit CountingTask(std::function<Step(CountingTask&)> body) : m_body(std::move(body)) {}

    int steps = 0;
    int aborts = 0;
    int endings = 0;

private:
    Step step() override
    {
        ++steps;
        return m_body(*this);
    }

    void onAbort() override { ++aborts; }
    void onFinish() override { ++endings; }

    std::function<Step(CountingTask&)> m_body;
};

std::shared_ptr<CountingTask> counting(std::function<Step(CountingTask&)> body)
{
    return std::make_shared<CountingTask>(std::move(body));
}

/// Three pool threads, and an engine on a thread of its own.
struct Threads {
    Scheduler scheduler{3};
    Engine engine = scheduler.addEngine();
    std::jthread loop{[this](const std::stop_token& stop) {
        const std::stop_callback wake(stop, [this] { engine.wakeUp(); });
        while (!stop.stop_requested()) {
            engine.mainloop();
            engine.waitForWork();
        }
    }};

    /// Each kind in turn.
    Handler handler(unsigned number) const
    {
        const Handler handlers[] = {Handler::immediate(), engine, scheduler.pool()};
        return handlers[number % 3];
    }
};

} // namespace

/// A lost wake-up shows here as a test that never ends.
class ThreadsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void rule6AnEarlyWakeUpIsNotLost()
    {
        Scheduler scheduler(0);
        const Engine engine = scheduler.addEngine();
        engine.wakeUp();
        engine.waitForWork();

        // That wake-up is used, so this wait lasts until there is work.
        const auto task = counting([](Task&) { return Step::finish(); });
        const std::jthread producer([&] {
            std::this_thread::sleep_for(10ms);
            scheduler.run(task, engine);
        });
        engine.waitForWork();
        engine.mainloop();
        QCOMPARE(task->status(), Status::Finished);
    }

    void rule9ABoundLimitsTheThreadsThatAQueueTakes()
    {
        Scheduler scheduler(3);
        const PoolQueue queue = scheduler.addQueue({.priority = 1, .capacity = 2});
        std::latch entered(2);
        std::latch leave(1);
        for (int task = 0; task < 2; ++task) {
            scheduler.run(counting([&](Task&) {
                              entered.count_down();
                              leave.wait();
                              return Step::finish();
                          }),
                          queue);
        }
        entered.wait();
        const auto third = counting([](Task&) { return Step::finish(); });
        const auto lower = counting([](Task&) { return Step::finish(); });
        scheduler.run(third, queue);
        scheduler.run(lower, scheduler.pool());
        lower->join();
        const Status whileFull = third->status();
        leave.count_down();
        third->join();
        scheduler.shutDown();
        QCOMPARE(whileFull, Status::Queued);
        QCOMPARE(third->status(), Status::Finished);
    }

    void rule10TheMutexExcludesAcrossThreads()
    {
        Threads threads;
        const TaskMutex mutex(threads.scheduler);
        int shared = 0;
        std::vector<std::shared_ptr<CountingTask>> tasks;
        for (unsigned number = 0; number < 12; ++number) {
            tasks.push_back(counting([&, read = 0](CountingTask& self) mutable {
                if (self.steps % 3 == 1)
                    return Step::lock(mutex);
                if (self.steps % 3 == 2) {
                    read = shared;
                    return Step::yield();
                }
                shared = read + 1;
                self.unlock(mutex);
                return self.steps == 600 ? Step::finish() : Step::next();
            }));
            threads.scheduler.run(tasks.back(), threads.handler(number));
        }
        for (const auto& task : tasks)
            task->join();
        QCOMPARE(shared, 12 * 200);
    }

    void thePoolWakesSleepers()
    {
        Threads threads;
        threads.scheduler.run(counting([](Task&) { return Task::sleepFor(1h); }));
        const Duration start = RealClock::now();
        for (unsigned kind = 0; kind < 3; ++kind) {
            const auto task = counting(
                [](CountingTask& self) { return self.steps <= 2 ? Task::sleepFor(2ms) : Step::finish(); });
            threads.scheduler.run(task, threads.handler(kind));
            QCOMPARE(task->join(), Status::Finished);
        }
        QVERIFY(RealClock::now() - start >= 12ms);
    }

    void rule12SignalAgainstWait()
    {
        Threads threads;
        for (unsigned kinds = 0; kinds < 9; ++kinds) {
            std::shared_ptr<CountingTask> pair[2];
            for (int side = 0; side < 2; ++side) {
                pair[side] = counting([&pair, side](CountingTask& self) {
                    if (self.steps > 1)
                        pair[1 - side]->signal(1);
                    return self.steps > rounds ? Step::finish() : Step::wait(1);
                });
            }
            threads.scheduler.run(pair[0], threads.handler(kinds));
            threads.scheduler.run(pair[1], threads.handler(kinds / 3));
            pair[0]->signal(1);
            for (const auto& task : pair) {
                QCOMPARE(task->join(), Status::Finished);
                QCOMPARE(task->steps, rounds + 1);
            }
        }
    }

    void rule12SignalWhileAnotherThreadIsInTheStep()
    {
        Threads threads;
        for (unsigned kind = 0; kind < 3; ++kind) {
            std::atomic<int> sent = 0;
            const auto task = counting([&](Task&) {
                const bool complete = sent.load(std::memory_order_relaxed) == 3 * rounds;
                std::this_thread::yield();
                return complete ? Step::finish() : Step::wait(1);
            });
            threads.scheduler.run(task, threads.handler(kind));
            const auto send = [&] {
                for (int round = 0; round < rounds; ++round) {
                    sent.fetch_add(1, std::memory_order_relaxed);
                    task->signal(1);
                }
            };
            const std::jthread senders[] = {std::jthread(send), std::jthread(send), std::jthread(send)};
            QCOMPARE(task->join(), Status::Finished);
            QCOMPARE(task->endings, 1);
        }
    }

    void rule12AbortAgainstFinish()
    {
        Threads threads;
        for (unsigned round = 0; round < rounds; ++round) {
            std::latch inStep(1);
            const auto task = counting([&](Task&) {
                inStep.count_down();
                return Step::finish();
            });
            std::vector<Outcome> outcomes;
            threads.scheduler.run(task, threads.handler(1 + round % 2),
                                  [&](Task&, Outcome outcome) { outcomes.push_back(outcome); });
            if (round % 3 != 0)
                inStep.wait();
            const bool aborted = task->abort();
            QCOMPARE(task->join(), aborted ? Status::Aborted : Status::Finished);
            QVERIFY(outcomes == std::vector{aborted ? Outcome::Aborted : Outcome::Finished});
            QCOMPARE(task->aborts, aborted ? 1 : 0);
            QCOMPARE(task->endings, 1);
        }
    }

    void rule12TwoTasksAbortEachOther()
    {
        Threads threads;
        for (unsigned round = 0; round < rounds; ++round) {
            std::latch bothInStep(2);
            std::shared_ptr<CountingTask> pair[2];
            for (int side = 0; side < 2; ++side) {
                pair[side] = counting([&, side](Task&) {
                    bothInStep.arrive_and_wait();
                    pair[1 - side]->abort("rival");
                    return Step::wait(1);
                });
            }
            threads.scheduler.run(pair[0], threads.scheduler.pool());
            threads.scheduler.run(pair[1], threads.handler(round));
            for (const auto& task : pair) {
                QCOMPARE(task->join(), Status::Aborted);
                QCOMPARE(task->steps, 1);
                QCOMPARE(task->aborts, 1);
            }
        }
    }

    void rule12AStaleEntryForATaskThatHasMoved()
    {
        Threads threads;
        const Engine neglected = threads.scheduler.addEngine();
        const auto task = counting([](Task&) { return Step::yield(); });
        for (unsigned round = 0; round < rounds; ++round) {
            threads.scheduler.run(task, neglected);
            for (unsigned move = 0; move < 4; ++move) {
                task->setTarget(threads.handler(round + move));
                task->setTarget(neglected);
            }
            task->abort();
            task->join();
        }
        const int steps = task->steps;
        QVERIFY(!neglected.mainloop());
        threads.scheduler.shutDown();
        QCOMPARE(task->steps, steps);
        QCOMPARE(task->endings, rounds);
    }

    void rule12ShutdownWithWorkQueued()
    {
        for (unsigned round = 0; round < 60; ++round) {
            Threads threads;
            const TaskMutex mutex(threads.scheduler);
            const Step steps[] = {Step::yield(), Step::wait(1), Step::lock(mutex), Task::sleepFor(10us)};
            std::vector<std::shared_ptr<CountingTask>> tasks;
            for (unsigned number = 0; number < 48; ++number) {
                tasks.push_back(counting([step = steps[number % 4]](CountingTask& self) {
                    return step.kind == Step::Kind::Lock && self.steps > 1 ? Step::yield() : step;
                }));
                threads.scheduler.run(tasks.back(), threads.handler(number));
            }
            tasks.push_back(counting([](Task&) { return Step::next(); }));
            std::jthread caller([&] {
                tasks[9]->signal(1);
                threads.scheduler.run(tasks.back());
            });
            threads.scheduler.shutDown();
            caller.join();
            for (const auto& task : tasks) {
                QCOMPARE(task->status(), Status::Killed);
                QCOMPARE(task->endings, 0);
                QCOMPARE(task.use_count(), 1);
            }
        }
    }

    void rule12FamiliesUnderRandomAborts()
    {
        Threads threads;
        const TaskMutex mutex(threads.scheduler);
        std::mt19937 random(3);
        for (unsigned round = 0; round < rounds / 5; ++round) {
            const auto child = counting([&](CountingTask& self) {
                return self.unlock(mutex) ? Step::finish()
                                          : Step::lock(mutex).on(threads.handler(self.steps));
            });
            // The parent runs its child again at once, perhaps while that is still in its callback.
            const auto parent = counting([&, round](CountingTask& self) {
                self.runChild(child, threads.handler(self.steps), {.onAbort = OnChildAbort(round % 2)},
                              [](Task&, Outcome) { std::this_thread::yield(); });
                return Step::wait(1);
            });
            threads.scheduler.run(parent, threads.handler(1 + round / 2 % 2));
            for (auto aborts = random() % 8; aborts > 0; --aborts) {
                std::this_thread::sleep_for(20us);
                child->abort();
            }
            parent->abort();
            QCOMPARE(parent->join(), Status::Aborted);
            child->join();
            QCOMPARE(child->endings, parent->steps);
        }
    }

    /// Runs itself in a child process, where two tasks write one variable with nothing to order them.
    void threadSanitizerReportsAPlantedRace()
    {
#ifndef __SANITIZE_THREAD__
        QSKIP("This needs the ThreadSanitizer build: ./dev test --sanitize");
#endif
        const char* const marker = "SANDTABLE_PLANT_RACE";
        if (qEnvironmentVariableIsSet(marker)) {
            Scheduler scheduler(2);
            std::atomic<int> stage = 0;
            int unguarded = 0;
            const auto meet = [&](int count) {
                stage.fetch_add(1, std::memory_order_relaxed);
                while (stage.load(std::memory_order_relaxed) < count)
                    std::this_thread::yield();
            };
            const auto race = [&](Task&) {
                meet(2);
                for (int write = 0; write < rounds; ++write) {
                    ++unguarded;
                    std::this_thread::yield();
                }
                meet(4);
                return Step::finish();
            };
            const auto other = makeTask(race);
            scheduler.run(other, scheduler.pool());
            scheduler.run(makeTask(race));
            other->join();
            return;
        }
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(marker, "1");
        environment.insert("TSAN_OPTIONS", "halt_on_error=1 exitcode=66");
        QProcess child;
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(), {"threads_test", QTest::currentTestFunction()});
        QVERIFY(child.waitForFinished(-1));
        const QByteArray report = child.readAllStandardError();
        QVERIFY2(report.contains("ThreadSanitizer: data race") && report.contains("threads_test.cpp"),
                 report);
        QCOMPARE(child.exitCode(), 66);
    }
};

SANDTABLE_SUITE(ThreadsTest)
#include "threads_test.moc"
