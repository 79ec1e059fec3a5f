#include "tests/scheduler/simulated_host.h"
#include "tests/support/suite.h"

#include <QTest>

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
};

SANDTABLE_SUITE(CoreTest)
#include "core_test.moc"
