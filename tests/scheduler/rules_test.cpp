#include "tests/scheduler/scripted_task.h"
#include "tests/support/suite.h"

#include <QTest>

#include <stdexcept>

using namespace sandtable::scheduler;
using namespace std::chrono_literals;
using test::Stage;

/// The rules of tasks, through a scheduler with no threads, so that every order is certain.
class RulesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("locks");
        QTest::newRow("thread-safe") << true;
        QTest::newRow("single-threaded") << false;
    }

    void init()
    {
        QFETCH_GLOBAL(bool, locks);
        Stage::locks = locks;
    }

    void rule1StepsFollowAtOnce()
    {
        Stage stage;
        stage.run("a", {Step::next(), Step::next()}, stage.engine);
        stage.run("b", {Step::abort()}, stage.engine);
        stage.logsHooks = true;
        QVERIFY(!stage.engine.mainloop());
        QCOMPARE(stage.takeLog(), "a-init a0 a1 a2 a-finish a. b-init b0 b-abort b-finish b!");
    }

    void rule1CodeNeverNests()
    {
        Stage stage;
        int steps = 0;
        const auto task = makeTask([&](Task& self) {
            stage.log << "in";
            self.signal(1);
            if (++steps == 2)
                self.abort("enough");
            stage.log << "out";
            return Step::wait(1);
        });
        stage.scheduler.run(task, Handler::immediate(), [&](Task&, Outcome) { stage.log << "end"; });
        QCOMPARE(stage.takeLog(), "in out in out end");
        QCOMPARE(task->reason(), "enough");
    }

    void rule1TheFirstEndingCounts()
    {
        Stage stage;
        const auto parked = stage.run("a", {Step::wait(1)});
        const auto queued = stage.run("b", {}, stage.engine);
        QVERIFY(parked->finish());
        QVERIFY(!parked->abort("late"));
        QVERIFY(queued->finish());
        QVERIFY(!stage.engine.mainloop());
        QCOMPARE(stage.takeLog(), "a0 a. b.");
        QCOMPARE(parked->status(), Status::Finished);
        QCOMPARE(parked->reason(), "");
    }

    void rule2ATargetLastsUntilChanged()
    {
        Stage stage;
        const Engine other = stage.scheduler.addEngine();
        const auto task = stage.run(
            "a", {Step::next().on(other), Step::wait(1), Step::yield(), Step::wait(1).on({})}, stage.engine);
        QVERIFY(!stage.engine.mainloop());
        QCOMPARE(stage.takeLog(), "a0");
        other.mainloop();
        task->signal(1);
        QVERIFY(other.mainloop());
        other.mainloop();
        QCOMPARE(stage.takeLog(), "a1 a2 a3");
        task->signal(1);
        other.mainloop();
        QCOMPARE(stage.takeLog(), "");
        stage.engine.mainloop();
        QCOMPARE(stage.takeLog(), "a4 a.");
    }

    void rule2TheCurrentHandlerLastsUntilAWait()
    {
        for (const bool early : {false, true}) {
            Stage stage;
            const Engine other = stage.scheduler.addEngine();
            const auto task = stage.run(
                "a", {Step::yield(other), Step::yield(Handler::idle()), Step::wait(1)}, stage.engine);
            stage.engine.mainloop();
            if (early)
                task->signal(1);
            other.mainloop();
            QVERIFY(!other.mainloop());
            QCOMPARE(stage.takeLog(), "a0 a1 a2");
            if (!early)
                task->signal(1);
            stage.engine.mainloop();
            QCOMPARE(stage.takeLog(), "a3 a.");
        }
    }

    void rule3ImmediateTasksRunInsideRunAndSignal()
    {
        Stage stage;
        const auto task = stage.run("a", {Step::wait(1)});
        QCOMPARE(stage.takeLog(), "a0");
        task->signal(1);
        QCOMPARE(stage.takeLog(), "a1 a.");
    }

    void rule3AnImmediateYieldGoesToTheHighestQueue()
    {
        Stage stage;
        const PoolQueue high = stage.scheduler.addQueue({.priority = 9, .capacity = 1});
        stage.run("low", {}, stage.scheduler.addQueue({.priority = 5}));
        stage.run("a", {Step::yield()});
        stage.run("b", {Step::yield()});
        QCOMPARE(high.overflow(), 1U);
        stage.drainPool();
        QCOMPARE(stage.takeLog(), "a0 b0 a1 a. b1 b. low0 low.");
    }

    void rule4EarlySignalsAreKeptOneForEachBit()
    {
        Stage stage;
        const auto task =
            stage.run("a", {Step::wait(8), Step::wait(1), Step::wait(2 | 4), Step::wait(1 | 2)});
        task->signal(1 | 2);
        task->signal(1);
        QCOMPARE(stage.takeLog(), "a0");
        task->signal(8);
        QCOMPARE(stage.takeLog(), "a1 a2 a3");
        QCOMPARE(task->wakings, QList<Signals>({0, 8, 1, 2}));
        QCOMPARE(task->status(), Status::Waiting);
    }

    void rule4RunClearsKeptSignals()
    {
        Stage stage;
        const auto task = stage.run("a", {Step::wait(1)});
        task->signal(2);
        task->abort();
        task->script = {Step::wait(2)};
        stage.scheduler.run(task);
        QCOMPARE(task->status(), Status::Waiting);
    }

    void rule4WaitUntilTestsAtOnceAndOnEachSignal()
    {
        Stage stage;
        int tests = 0;
        int steps = 0;
        const auto task = makeTask([&](Task& self) {
            return ++steps == 3 ? Step::finish() : self.waitUntil(4, [&] { return ++tests >= 3; });
        });
        stage.scheduler.run(task);
        QCOMPARE(tests, 1);
        task->signal(1);
        task->signal(4);
        QCOMPARE(tests, 2);
        QCOMPARE(steps, 1);
        task->signal(4);
        QCOMPARE(tests, 4);
        QCOMPARE(task->status(), Status::Finished);
    }

    void rule5YieldFramesSkipsPasses()
    {
        Stage stage;
        stage.engine.setBudget(1h);
        stage.run("a", {Step::yieldFrames(3), Step::yieldFrames(1), Step::yieldFrames(0)}, stage.engine);
        while (stage.engine.mainloop())
            stage.log << "|";
        QCOMPARE(stage.takeLog(), "a0 | | | a1 | a2 | a3 a.");
    }

    void rule5YieldForNeverWakesEarly()
    {
        Stage stage;
        stage.engine.setBudget(1h);
        const Duration start = RealClock::now();
        stage.run("a", {Step::yieldFor(20ms).on(stage.engine)});
        int passes = 0;
        for (; stage.engine.mainloop(); ++passes)
            stage.engine.waitForWork();
        QVERIFY(RealClock::now() - start >= 20ms);
        QVERIFY(passes <= 1);
        QCOMPARE(stage.takeLog(), "a0 a1 a.");

        const auto endless = stage.run("b", {Step::yieldFor(Duration::max()).on(stage.engine)});
        endless->signal(0xffff);
        QVERIFY(stage.engine.mainloop());
        endless->abort();
        QVERIFY(!stage.engine.mainloop());
        QCOMPARE(stage.takeLog(), "b0 b!");
    }

    void rule5DelaysNeedAnEngineWithABudget()
    {
        Stage stage;
        const auto unbudgeted = stage.run("a", {Step::yieldFrames(1).on(stage.engine)});
        const auto immediate = stage.run("b", {Step::yieldFor(1ms)});
        QCOMPARE(stage.takeLog(), "a0 a! b0 b!");
        QCOMPARE(unbudgeted->reason(), "yieldFrames and yieldFor need an engine with a budget");
        QCOMPARE(immediate->reason(), unbudgeted->reason());
    }

    void rule6AYieldRunsInTheNextCall()
    {
        Stage stage;
        stage.run("a", {Step::yield()}, stage.engine);
        stage.run("b", {Step::yield(), Step::yield()}, stage.engine);
        while (stage.engine.mainloop())
            stage.log << "|";
        QCOMPARE(stage.takeLog(), "a0 b0 | a1 a. b1 | b2 b.");
    }

    void rule6TheBudgetChangesAtAnyTimeAndStarvesNone()
    {
        Stage stage;
        stage.scheduler.run(makeTask([&](Task&) {
                                stage.engine.setBudget(0ms);
                                return Step::finish();
                            }),
                            stage.engine);
        for (const char* name : {"a", "b"})
            stage.run(name, {Step::yield(), Step::yield()}, stage.engine);
        for (int pass = 0; pass < 4; ++pass) {
            QVERIFY(stage.engine.mainloop());
            stage.log << "|";
        }
        stage.engine.setBudget({});
        stage.engine.mainloop();
        QCOMPARE(stage.takeLog(), "| a0 | b0 | a1 | b1 a2 a.");
    }

    void rule7FlushKillsWithNoCallback()
    {
        Stage stage;
        stage.engine.setBudget(1h);
        const std::vector tasks{stage.run("a", {}, stage.engine),
                                stage.run("b", {Step::yieldFrames(9).on(stage.engine)}),
                                stage.run("c", {Step::yieldFor(1h).on(stage.engine)})};
        const auto elsewhere = stage.run("d", {}, stage.scheduler.pool());
        stage.takeLog();
        stage.logsHooks = true;
        stage.engine.flush();
        QVERIFY(!stage.engine.mainloop());
        QCOMPARE(stage.takeLog(), "");
        for (const auto& task : tasks) {
            QCOMPARE(task->status(), Status::Killed);
            QCOMPARE(task.use_count(), 1);
        }
        QCOMPARE(elsewhere->status(), Status::Queued);
    }

    void rule8AChildSignalsItsParent()
    {
        Stage stage;
        const auto parent = stage.run("p", {Step::wait(4)});
        stage.runChild(*parent, "c", {}, {.mask = 4});
        stage.engine.mainloop();
        QCOMPARE(stage.takeLog(), "p0 c0 c. p1 p.");
    }

    void rule8AChildsAbortDoesAsChosen()
    {
        const std::pair<OnChildAbort, const char*> cases[] = {{OnChildAbort::AbortParent, "p0 c! p!"},
                                                              {OnChildAbort::SignalParent, "p0 c! p1 p."},
                                                              {OnChildAbort::LeaveParent, "p0 c!"}};
        for (const auto& [onAbort, expected] : cases) {
            Stage stage;
            const auto parent = stage.run("p", {Step::wait(1)});
            stage.runChild(*parent, "c", {}, {.onAbort = onAbort})->abort(); // Before it has started.
            stage.engine.mainloop();
            QCOMPARE(stage.takeLog(), expected);
        }
    }

    void rule8OnlyAnAbortReachesTheChildren()
    {
        for (const bool aborts : {true, false}) {
            Stage stage;
            const auto parent = stage.run("p", {Step::wait(2)});
            stage.runChild(*stage.runChild(*parent, "a", {Step::wait(2)}), "aa", {});
            stage.runChild(*parent, "b", {});
            QVERIFY(aborts ? parent->abort() : parent->finish());
            stage.engine.mainloop();
            QCOMPARE(stage.takeLog(), aborts ? "p0 b! aa! a! p!" : "p0 p. a0 aa0 aa. b0 b.");
        }
    }

    void rule8ACallbackRunsItsTaskAgainWithoutRecursion()
    {
        Stage stage;
        int runs = 0;
        int early = 0;
        const auto task = makeTask([&](Task&) { return ++runs % 2 ? Step::finish() : Step::abort(); });
        stage.scheduler.run(task, Handler::immediate(), [&, calls = 0](Task& self, Outcome) mutable {
            if (calls + 1 < 100'000)
                self.runAgain();
            early += runs != ++calls;
        });
        QCOMPARE(runs, 100'000);
        QCOMPARE(early, 0);

        stage.scheduler.run(task, Handler::immediate(),
                            [&](Task&, Outcome) { stage.scheduler.run(task, stage.engine); });
        QCOMPARE(task->status(), Status::Queued);
    }

    void rule9HigherQueuesGoFirstAndEqualsTakeTurns()
    {
        Stage stage;
        stage.run("low", {}, stage.scheduler.addQueue({.priority = -1}));
        stage.run("a", {Step::yield()}, stage.scheduler.pool());
        stage.run("b", {Step::yield()}, stage.scheduler.addQueue({}));
        stage.run("high", {}, stage.scheduler.addQueue({.priority = 1}));
        stage.drainPool();
        QCOMPARE(stage.takeLog(), "high0 high. a0 b0 a1 a. b1 b. low0 low.");
    }

    void rule9AFullQueueNeitherDropsNorBlocks()
    {
        Stage stage;
        const PoolQueue queue = stage.scheduler.addQueue({.capacity = 2});
        for (const char* name : {"a", "b", "c", "d"})
            stage.run(name, {}, queue);
        QCOMPARE(queue.overflow(), 2U);
        stage.drainPool();
        QCOMPARE(stage.takeLog(), "a0 a. b0 b. c0 c. d0 d.");
        QCOMPARE(queue.overflow(), 0U);
    }

    void rule10TheMutexHandsOverInOrder()
    {
        Stage stage;
        const TaskMutex mutex(stage.scheduler);
        std::vector<std::shared_ptr<Task>> tasks;
        for (const char* name : {"a", "b", "c", "d", "e"})
            tasks.push_back(stage.run(name, {Step::lock(mutex), Step::wait(2)}));
        QCOMPARE(stage.takeLog(), "a0 a1 b0 c0 d0 e0");
        tasks[3]->signal(1);
        QVERIFY(!tasks[1]->unlock(mutex));
        QVERIFY(tasks[0]->unlock(mutex));
        QCOMPARE(stage.takeLog(), "b1");
        tasks[2]->abort();
        tasks[1]->abort();
        QCOMPARE(stage.takeLog(), "c! d1 b!");
        tasks[3]->signal(2);
        QCOMPARE(stage.takeLog(), "d2 e1 d.");
    }

    void rule10AnEndingReleasesEveryMutex()
    {
        Stage stage;
        const TaskMutex x(stage.scheduler), y(stage.scheduler), z(stage.scheduler);
        const auto owner =
            stage.run("a", {Step::lock(x), Step::lock(y), Step::lock(z), Step::wait(1), Step::lock(x)});
        stage.run("x", {Step::lock(x)});
        stage.run("y", {Step::lock(y)});
        stage.run("z", {Step::lock(z)});
        stage.takeLog();
        owner->unlock(y);
        owner->signal(1);
        QCOMPARE(stage.takeLog(), "y1 y. a4 z1 z. x1 x. a!");
        QCOMPARE(owner->reason(), "the task asked for a mutex that it owns");
    }

    void rule11AnExceptionAbortsItsTaskAlone()
    {
        Stage stage;
        const auto standard = makeTask([](Task&) -> Step { throw std::runtime_error("no fuel"); });
        const auto odd = makeTask([](Task&) -> Step { throw 7; });
        const auto failing = makeTask([](Task& self) { return self.fail("no road"); });
        for (const auto& task : {standard, odd, failing})
            stage.scheduler.run(task, stage.engine);
        stage.run("a", {}, stage.engine);
        stage.engine.mainloop();
        QCOMPARE(standard->status(), Status::Aborted);
        QCOMPARE(standard->reason(), "no fuel");
        QCOMPARE(odd->reason(), "unknown exception");
        QCOMPARE(failing->reason(), "no road");
        QCOMPARE(stage.takeLog(), "a0 a.");
    }

    void aSignalEndsASleep()
    {
        Stage stage;
        const auto task = stage.run("a", {Task::sleepFor(1h, 2), Task::sleepFor(0ms, 2)});
        stage.drainPool();
        QCOMPARE(task->status(), Status::Sleeping);
        task->signal(2);
        stage.drainPool();
        QCOMPARE(stage.takeLog(), "a0 a1 a2 a.");
        QCOMPARE(task->wakings, QList<Signals>({0, 2, 0}));
    }

    void misuseIsRefused()
    {
        Stage stage;
        Scheduler other(0);
        const auto task = stage.run("a", {Step::wait(1)});
        QVERIFY_THROWS_EXCEPTION(std::logic_error, stage.scheduler.run(task));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, task->runAgain());
        QVERIFY_THROWS_EXCEPTION(std::logic_error, stage.scheduler.run(nullptr));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, other.addQueue({.capacity = 0}));
        task->signal(1);
        QVERIFY_THROWS_EXCEPTION(std::logic_error, other.run(task));
        QCOMPARE(stage.takeLog(), "a0 a1 a.");
    }

    void aTaskOutlivesItsScheduler()
    {
        const auto task = makeTask([](Task&) { return Step::wait(1); });
        QVERIFY(!task->abort());
        QCOMPARE(task->join(), Status::Fresh);
        Scheduler(0).run(task, Handler::immediate(), [task](Task&, Outcome) {});
        task->signal(1);
        QCOMPARE(task->join(), Status::Killed);
        QCOMPARE(task.use_count(), 1);
    }
};

SANDTABLE_SUITE(RulesTest)
#include "rules_test.moc"
