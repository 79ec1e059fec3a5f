#include "tests/scheduler/simulated_host.h"
#include "tests/support/suite.h"

#include <QTest>

#include <cstring>
#include <map>
#include <random>

using namespace sandtable::scheduler;
using namespace std::chrono_literals;
using test::SimulatedHost;

namespace {

/// Each ending as "tick:name", with a "!" for an abort.
QString endingsOf(const SimulatedHost& host)
{
    QStringList words;
    for (const auto& [tick, name, outcome] : host.endings)
        words << QString("%1:%2%3").arg(tick).arg(name).arg(outcome == Outcome::Aborted ? "!" : "");
    return words.join(' ');
}

void act(SimulatedHost& host, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick)
        host.act();
}

#ifndef Q_MOC_RUN
/// Writes values to bytes, or reads them back, knowing only what `transfer` promises.
struct ByteArchive {
    bool reading = false;
    std::vector<char> bytes;
    std::size_t position = 0;

    void operator()(auto&... values) { (transfer(values), ...); }

    template <class T>
    void transfer(std::vector<T>& values)
    {
        static_assert(std::is_trivially_copyable_v<T>);
        std::size_t size = values.size();
        transfer(size);
        values.resize(size);
        for (T& value : values)
            transfer(value);
    }

    template <class T>
    void transfer(T& value)
    {
        if constexpr (!std::is_trivially_copyable_v<T>) {
            value.transfer(*this);
        } else {
            bytes.resize(std::max(bytes.size(), position + sizeof value));
            if (reading)
                std::memcpy(&value, &bytes[position], sizeof value);
            else
                std::memcpy(&bytes[position], &value, sizeof value);
            position += sizeof value;
        }
    }
};
#endif

/// A tick of random starts, ends and moves, some aimed at tasks that have ended.
void playRandomTick(SimulatedHost& host, std::mt19937& random)
{
    const auto below = [&](std::size_t limit) { return static_cast<std::int32_t>(random() % limit); };
    const auto anyTask = [&] { return host.tasks.empty() ? TaskId{} : host.idAt(below(host.tasks.size())); };
    const Handler handlers[] = {Handler::immediate(), Handler::engine(0), Handler::pool(0)};
    for (int count = below(6); count > 0; --count) {
        const SimulatedHost::Job job{.name = below(1000),
                                     .turns = below(3),
                                     .mutex = below(4) == 0 ? MutexId{0} : MutexId::None,
                                     .cost = 1ms,
                                     .sleep = below(40)};
        const Parent parent{below(2) == 0 ? anyTask() : TaskId{}, 1, static_cast<OnChildAbort>(below(3))};
        host.start(job, handlers[below(3)], parent);
    }
    host.core().abort(anyTask());
    host.core().finish(anyTask());
    host.core().setTarget(anyTask(), handlers[below(3)]);
    host.act();
}

/// Whether each queue and timer holds just the tasks whose records say that it does.
bool isConsistent(SimulatedHost& host)
{
    const auto count = [&](Status status, Handler current) {
        return std::ranges::count_if(host.tasks, [&](const SimulatedHost::Slot& slot) {
            return slot.record.status == status && slot.record.current == current;
        });
    };
    const auto holds = [&](const TaskQueue& queue, std::ptrdiff_t expected) {
        std::ptrdiff_t listed = 0;
        host.core().forEachQueued(queue, [&](const QueueEntry&) { ++listed; });
        return listed == expected && queue.size() == expected && queue.empty() == (expected == 0);
    };
    std::uint32_t sleepers = 0;
    host.core().forEachTimer(host.sleepers, [&](const Timer& timer) { sleepers += timer.due > host.tick; });
    return holds(host.mainEngine.queue, count(Status::Queued, Handler::engine(0))) &&
           holds(host.workers.queue, count(Status::Queued, Handler::pool(0))) &&
           holds(host.bridge.waiters, count(Status::Locking, {})) && sleepers == host.sleepers.size() &&
           sleepers == count(Status::Sleeping, {}) && (host.bridge.owner || host.bridge.waiters.empty());
}

} // namespace

class CoreTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void rule6BudgetPutsTasksOffInOrder()
    {
        SimulatedHost host;
        host.mainEngine.budget = 2500us;
        for (int name = 1; name <= 5; ++name)
            host.start({.name = name, .turns = 1, .cost = 1ms});
        host.act();
        QCOMPARE(host.mainEngine.used, 3ms);
        QCOMPARE(host.mainEngine.ran.size(), 3U);
        QList<std::uint32_t> putOff;
        host.core().forEachQueued(host.mainEngine.queue, [&](const QueueEntry& entry) {
            putOff << host.mainEngine.passesPutOff(entry);
        });
        QCOMPARE(putOff, QList<std::uint32_t>({1, 1}));
        host.act();
        QCOMPARE(endingsOf(host), "1:1 1:2 1:3 2:4 2:5");
    }

    void rule9SimulatedPoolKeepsItsOverflow()
    {
        SimulatedHost host;
        host.workers.capacity = 3;
        for (int name = 1; name <= 5; ++name)
            host.start({.name = name}, Handler::pool(0));
        QCOMPARE(host.workers.overflow(), 2U);
        act(host, 3);
        QCOMPARE(endingsOf(host), "1:1 1:2 2:3 2:4 3:5");
    }

    void rule10MutexSurvivesAborts()
    {
        SimulatedHost host;
        std::vector<TaskId> ids;
        for (int name = 1; name <= 4; ++name)
            ids.push_back(host.start({.name = name, .mutex = MutexId{0}, .sleep = 2}, Handler::immediate()));
        host.core().abort(ids[1]);
        host.core().abort(ids[0]);
        QCOMPARE(host.bridge.owner, ids[2]);
        act(host, 5);
        QCOMPARE(endingsOf(host), "0:2! 0:1! 2:3 4:4");
    }

    void aSuspendedTaskIgnoresItsOldEntries()
    {
        SimulatedHost host;
        const TaskId id = host.start({.name = 1, .keep = 1, .sleep = 2});
        host.core().abort(id);
        host.core().run(id, Handler::engine(0));
        host.act();
        QCOMPARE(host.mainEngine.ran.size(), 1U);
        host.core().abort(id);
        host.tasks[id.index].job.sleep = 5;
        host.core().run(id, Handler::engine(0));
        act(host, 10);
        QCOMPARE(endingsOf(host), "0:1! 1:1! 7:1");
    }

    void rule6StartsOneTaskOnAnEmptyBudget()
    {
        SimulatedHost host;
        host.mainEngine.budget = 0ms;
        host.start({.name = 1, .turns = 2, .cost = 5ms});
        host.start({.name = 2});
        act(host, 3);
        QCOMPARE(endingsOf(host), "2:2 3:1");
    }

    void rule8ChildrenCanBeListed()
    {
        SimulatedHost host;
        const TaskId parent = host.start({.name = 1});
        std::vector<TaskId> children;
        for (int name = 2; name <= 4; ++name)
            children.push_back(host.start({.name = name}, Handler::engine(0), {parent}));
        host.core().finish(children[1]);
        std::vector<TaskId> listed;
        host.core().forEachChild(*host.find(parent), [&](TaskId child) { listed.push_back(child); });
        QVERIFY(listed == std::vector({children[2], children[0]}));
        QCOMPARE(host.core().parentOf(*host.find(children[0])), parent);
    }

    void rule8ALongLineOfDescendantsNeedsNoStack()
    {
        for (const bool fromTheTop : {true, false}) {
            SimulatedHost host;
            const TaskId first = host.start({});
            TaskId last = first;
            for (int task = 1; task < 100'000; ++task)
                last = host.start({}, Handler::engine(0), {last});
            host.core().abort(fromTheTop ? first : last);
            QCOMPARE(host.endings.size(), 100'000U);
            QVERIFY(!host.mainEngine.hasWork());
        }
    }

    void rule10ALongLineOfWaitersNeedsNoStack()
    {
        SimulatedHost host;
        const TaskId owner = host.start({.mutex = MutexId{0}, .sleep = 9}, Handler::immediate());
        std::vector<TaskId> waiters;
        for (int name = 0; name < 100'000; ++name)
            waiters.push_back(host.start({.name = name, .mutex = MutexId{0}}, Handler::immediate()));
        for (std::size_t odd = 1; odd < waiters.size(); odd += 2)
            host.core().abort(waiters[waiters.size() - odd]);
        host.endings.clear();
        host.core().finish(owner);
        QCOMPARE(host.endings.size(), 50'001U);
        for (int turn = 0; turn < 50'000; ++turn)
            QCOMPARE(host.endings[turn].name, 2 * turn);
    }

    void reissuedTasksLeaveNoLitter()
    {
        SimulatedHost host;
        host.start({.mutex = MutexId{0}, .sleep = 1'000'000}, Handler::immediate());
        host.start({.mutex = MutexId{0}}, Handler::immediate());
        host.start({});
        for (int round = 0; round < 5000; ++round) {
            host.core().abort(host.start({.sleep = 500'000 + round}, Handler::immediate()));
            host.core().abort(host.start({.mutex = MutexId{0}}, Handler::immediate()));
            host.core().abort(host.start({}));
        }
        QVERIFY(host.sleepers.stored() < 40);
        QVERIFY(host.bridge.waiters.entries().size() < 40);
        QVERIFY(host.mainEngine.queue.entries().size() < 40);
        QVERIFY(isConsistent(host));
    }

    void sleepersWakeByTickThenByArrival()
    {
        std::mt19937_64 random(1);
        SimulatedHost host;
        std::multimap<Tick, std::int32_t> expected;
        std::vector<TaskId> ids;
        for (std::int32_t name = 0; name < 5000; ++name) {
            const Tick sleep = 1 + static_cast<Tick>(random() % (std::uint64_t{1} << random() % 20));
            ids.push_back(host.start({.name = name, .sleep = sleep}, Handler::immediate()));
            if (random() % 3 == 0)
                host.core().abort(ids.back());
            else
                expected.emplace(host.tick + sleep, name);
            host.endings.clear();
            host.tick += static_cast<Tick>(random() % (name % 100 == 99 ? 50'000 : 3));
            host.core().wakeSleepers(host.tick);
            for (const SimulatedHost::Ending& ending : host.endings) {
                QCOMPARE(ending.name, expected.begin()->second);
                QVERIFY(expected.begin()->first <= host.tick);
                expected.erase(expected.begin());
            }
            QVERIFY(expected.empty() || expected.begin()->first > host.tick);
        }
    }

    void aRestoredHostRunsOnAsTheOriginalDoes()
    {
        std::mt19937 random(2);
        SimulatedHost straight;
        straight.mainEngine.budget = 1500us;
        straight.workers.capacity = 2;
        SimulatedHost restored; // Never empty after the first round, so a restore must replace what is there.
        for (int round = 0; round < 30; ++round) {
            ByteArchive archive;
            archive(straight);
            archive.reading = true;
            archive.position = 0;
            archive(restored);
            std::mt19937 sameRandom = random;
            for (int tick = 0; tick < 50; ++tick) {
                playRandomTick(straight, random);
                playRandomTick(restored, sameRandom);
                QVERIFY(isConsistent(restored));
            }
            QVERIFY(straight.endings == restored.endings);
            playRandomTick(restored, sameRandom);
        }
        QVERIFY(straight.endings.size() > 1000);
    }
};

SANDTABLE_SUITE(CoreTest)
#include "core_test.moc"
