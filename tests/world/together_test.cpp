#ifndef Q_MOC_RUN
#include "language/limit.h"
#include "tests/support/logs.h"
#endif

#include <QTest>

using namespace sandtable;
using namespace sandtable::test;

class TogetherTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void logs_data();
    void logs() { verifyLogs(30); }

    void creationsInOneRunAreLimited();
    void whatMultipliesMeetsALimit_data();
    void whatMultipliesMeetsALimit()
    {
        QFETCH(QString, text);
        QFETCH(QString, limit);
        world::Simulation simulation(rulesOf(compileText(text)), 0, 2);
        while (simulation.world().errorCount == 0 && simulation.world().tick < 40)
            simulation.tick();
        QVERIFY(!simulation.world().faults.empty());
        const std::vector<char>& message = simulation.world().faults[0].message;
        QVERIFY2(std::string(message.begin(), message.end()).find(limit.toStdString()) != std::string::npos,
                 std::string(message.begin(), message.end()).c_str());
    }

    void aWorldPlanIsChecked();
};

void TogetherTest::logs_data()
{
    const auto row = logRows();

    row("a message to a side leaves out its sender",
        "(var at (position 0 0)) (var from none) (entity u (count 3) (side blue) (at (index) 0) (run p))"
        "(plan p (if (= (index) 2) (send blue here (position (x) 7))) (receive here at from) (say (at) "
        "(from)))",
        "2 u-1 2 7 u-2; 2 u-3 2 7 u-2");
    row("each name has its own order",
        "(var n 0) (entity e (run p)) (plan p (send (self) a 1) (send (self) b 2) (send (self) a 3) (say "
        "(received b))"
        "(receive b n) (say (n) (received b) (received a)) (receive a n) (say (n)) (send (self) a 4)"
        "(repeat 2 (receive a n) (say (n))))",
        "1 e 0; 2 e 2 0 1; 2 e 1; 2 e 3; 3 e 4");
    row("a message to no one is lost", "(entity e (run p)) (plan p (send none a) (order none (say)) (say 1))",
        "1 e 1");
    row("an order takes the legs and gives them back",
        "(entity u (speed 10) (run p)) (entity boss (run q)) (plan p (move-to 0 6) (say (odometer)))"
        "(plan q (wait 0.2) (order u (move-to 0 -1)))",
        "15 u 14");
    row("a trigger outranks an order",
        "(entity u (speed 10) (run p)) (entity boss (run q)) (plan q (order u (go))) (plan go (move-to 5 0) "
        "(say (odometer)))"
        "(plan p (when (= (x) 2) (move-to 0 0)))",
        "11 u 9");
    row("an empty order withdraws the last",
        "(entity u (run wait 0)) (entity boss (run q)) (plan q (order u (job)) (wait 0.3) (order u))"
        "(plan job (finally (say \"stopped\") (wait 9)))",
        "5 u stopped");
    row("takers are served oldest first",
        "(store s) (var n 0) (entity t (count 3) (run p)) (entity giver (run q))"
        "(plan p (wait (/ (- 3 (index)) 5)) (take s n) (say (n))) (plan q (wait 1) (repeat 4 (add n 1) (put "
        "s (n)))"
        "(wait 0) (say (size-of s)))",
        "12 t-1 3; 12 t-2 2; 12 t-3 1; 12 giver 1");
    row("a taker that is destroyed loses no item",
        "(store s 5) (var n 0) (entity t (count 2) (run p)) (entity k (run destroy t-1)) (plan p (take s n) "
        "(say (n)))",
        "3 t-2 5");
    row("conditions over groups",
        "(var hp (index)) (entity u (count 3) (group team)) (entity nobody (count 0)) (entity e (run p))"
        "(plan p (say (any team (> (hp) 2)) (all team (> (hp) 1)) (count-of u (> (hp) 1)) (any nobody 1) "
        "(all nobody 0)))",
        "1 e 1 0 2 0 1");
    row("destroying a group",
        "(entity u (count 2) (side red) (run p)) (entity e (side red) (run q)) (plan p (finally (say "
        "\"gone\") (wait 9)))"
        "(plan q (destroy red) (destroy u-1) (say (exists u-1)) (wait 0) (say (exists u-1) (count-of red "
        "1)))",
        "1 e 1; 2 u-1 gone; 2 u-2 gone; 2 e 0 1");

    row("a world plan creates, orders and listens",
        "(var home (position-of (self))) (terrain (flat) (size 50)) (entity old (at 1 1))"
        "(world-plan events (wait 0.2) (create new (at 3 4) (speed 10)) (wait 0) (order new (go)) (receive "
        "done)"
        "(say (of new (x)) (exists old))) (plan go (move-to 5 4) (send events done))",
        "8 events 5 1");
    row("a world plan has triggers", "(world-plan events (whenever (= (mod (tick) 12) 0) (say (tick))))",
        "12 events 12; 24 events 24");
    const QString nowhere = "error: events is a world plan, and has no place; expected an entity";
    for (const char* statement :
         {"(move-to 1 1)", "(say (x))", "(set-location 1 1)", "(set-speed 1)", "(scan)", "(navigate-to 1 1)",
          "(flee-from 0 0)", "(say (position-of (self)))", "(say (sees 1 1))"})
        row(statement, QString("(terrain (flat)) (world-plan events %1)").arg(statement), "",
            "1 events " + nowhere);
    row("no one can go to a world plan",
        "(world-plan events) (entity e (run p)) (plan p (move-to (member events 1)))", "", "1 e " + nowhere);
}

void TogetherTest::creationsInOneRunAreLimited()
{
    // So many would not fit in memory, so the count is set. The new ones wait for their page, and take no
    // row.
    const auto problemsOf = [](int count) {
        world::Simulation simulation(
            rulesOf(compileText(QString("(terrain (generated 1)) (entity e (run p))"
                                        "(plan p (create u (count %1) (at 5000 5000)))")
                                    .arg(count))),
            0, 1);
        world::World late = simulation.world();
        late.entitiesCreated = limits::entitiesEver - 2;
        simulation.restore(late);
        return playOn(simulation, 1).problems;
    };
    QCOMPARE(problemsOf(2), "");
    QCOMPARE(problemsOf(3), "1 e error: this is past the limit of 4000000000 creations in one run");
}

void TogetherTest::whatMultipliesMeetsALimit_data()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("limit");
    const QString effects = QString("limit of %1 effects").arg(limits::effectsPerTick);
    const QString deliveries = QString("limit of %1 deliveries").arg(limits::deliveriesPerTick);

    QTest::newRow("an echo") << "(entity e (count 3) (run p)) (plan p (while 1 (send e ping) (receive ping)))"
                                "(entity f (count 9) (group e) (run p))"
                             << "limit of 4096 unread messages";
    QTest::newRow("a crowd that sends without pause")
        << "(entity e (count 20000) (run p)) (plan p (while 1 (send none ping)))" << effects;
    QTest::newRow("a crowd in which all signal all")
        << "(entity e (count 50000) (run signal go))" << deliveries;
    QTest::newRow("too many at once") << "(entity e (run p)) (plan p (create e (count 2000000)))"
                                      << "limit of 2000000 entities";
}

void TogetherTest::aWorldPlanIsChecked()
{
    const auto complaint = [](const QString& text) {
        const auto scenario = compileText(text);
        return scenario->program ? std::string() : scenario->diagnostics.at(0).message;
    };
    QCOMPARE(complaint("(world-plan w (say *0*))"),
             "a world plan is given no arguments; expected no *0* in it");
    QCOMPARE(complaint("(world-plan red) (entity e (side red))"),
             "red already names an entity or a group; expected another name");
}

SANDTABLE_SUITE(TogetherTest)
#include "together_test.moc"
