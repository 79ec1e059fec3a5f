#ifndef Q_MOC_RUN
#include "tests/support/play.h"
#endif

#include <QTest>

using namespace sandtable::test;

/// Each row is a scenario, what it says in 40 ticks, and a part of its warnings and errors, if it has any.
class BehaviourTest : public QObject
{
    Q_OBJECT

    static void addColumns()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("problem");
    }

    static void row(const char* name, const QString& text, const QString& log, const QString& problem = {})
    {
        QTest::newRow(name) << text << log << problem;
    }

    /// For one entity, a, that runs these statements.
    static void plan(const char* name, const QString& statements, const QString& rest, const QString& log,
                     const QString& problem = {})
    {
        row(name, "(var n 0) (entity a (speed 10) (run main)) (plan main " + statements + ") " + rest, log,
            problem);
    }

    static void verify()
    {
        QFETCH(QString, text);
        QFETCH(QString, log);
        QFETCH(QString, problem);
        const Played played = play(text, 40);
        QCOMPARE(played.log, log);
        QVERIFY2(problem.isEmpty() ? played.problems.isEmpty() : played.problems.contains(problem),
                 qPrintable(played.problems));
    }

private Q_SLOTS:
    void expressions_data();
    void expressions() { verify(); }
    void plans_data();
    void plans() { verify(); }
    void triggers_data();
    void triggers() { verify(); }
    void shady_data();
    void shady() { verify(); }
    void engines_data();
    void engines() { verify(); }
    void treesAndGraphs_data();
    void treesAndGraphs() { verify(); }
    void terrain_data();
    void terrain() { verify(); }
    void limits_data();
    void limits() { verify(); }

    void warnsOnceForEachStatement()
    {
        const Played played =
            play("(terrain (flat)) (entity a (count 3) (run p)) (plan p (repeat 4 (move-to -5 0)))", 20);
        QCOMPARE(played.problems.count("warning"), 1);
    }
};

#ifndef Q_MOC_RUN
void BehaviourTest::expressions_data()
{
    addColumns();
    plan("a quoted name as an argument", R"((go "my depot"))",
         R"((point "my depot" 3 4) (plan go (say *0* (distance-to *0*))))", "1 a my depot 5");
    plan("one's own name reaches oneself", "(send a m) (signal s a) (receive m) (await s) (say 1)", "",
         "2 a 1");
    plan("an argument keeps its value on another entity",
         "(set n 1) (set g 5) (say (beaten (n)) (ahead (n)) (onB (g))) (check (n)) (say 1)",
         "(global g 0) (entity b (kind rival) (set n 9)) (sense beaten (any rival (> (n) *0*)))"
         "(sense ahead (of b (- (n) *0*))) (sense onB (of b *0*))"
         "(stand-in task check (result (of b (= *0* 1))))",
         "1 a 1 8 5; 2 a 1");
    plan("a sense of any size gives the index of what is created",
         "(create m (count 2) (run say (small) (large)))",
         "(sense small (index)) (sense large (+ (index)" + QString(" 0").repeated(30) + "))",
         "2 m-1 1 1; 2 m-2 2 2");
    plan("NAME-1 leaves NAME its name", "(create m) (wait 0) (say (self) (exists m) m)",
         "(entity a-1) (point m-1 0 0)", "2 a a 1 m");
    plan("arithmetic", "(say (+ 1 2 3) (- 5) (- 9 2 3) (* 2 3) (/ 1 4) (min 3 1 2) (max 3 9))", "",
         "1 a 6 -5 4 6 0.25 1 9");
    plan("mod takes the divisor's sign",
         "(set n 3) (say (mod -7 (n)) (mod 7 (- (n))) (mod 7.5 (n)) (mod 6 (n)))", "", "1 a 2 -2 1.5 0");
    plan("degrees", "(say (sin 30) (cos 180) (atan2 1 1) (sqrt 9) (floor -.5) (abs -2))", "",
         "1 a 0.5 -1 45 3 -1 2");
    plan("literals", R"((say -.5 1e3 1.5f 'z' '\n' "a\"b\u00e9" 100000 (* -1 (n))))", "",
         "1 a -0.5 1000 1.5 122 10 a\"b\u00e9 100000 0");
    plan("comparisons", "(say (< (n) 0) (<= (n) 0) (=< 1 (n)) (> 1 (n)) (>= (n) 1) (!= (n) 0) (not (n)))", "",
         "1 a 0 1 0 1 0 0 1");
    plan(
        "equality of each kind",
        R"((say (= "x" "x") (= "x" "y") (= p (position 1 2)) (!= p (position 1 3)) (= a (self)) (= none a)))",
        "(point p 1 2)", "1 a 1 0 1 1 1 0");
    plan("and and or stop early", "(say (and (n) (/ 1 (n))) (or 5 (/ 1 (n))) (and 2 3) (or 0 0))", "",
         "1 a 0 1 1 0");
    plan("a target that is also an operand", "(set n 2) (set n (+ 1 (n) (n))) (say (n))", "", "1 a 5");
    plan("senses with arguments", "(say (twice (twice 3)) (far 1 2 (twice 1)) (+ (far 1 1 1) (far 2 2 2)))",
         "(sense twice (* *0* 2)) (sense far (+ (* *0* *0* 1 1 1 1 1) (* *1* *1* 1 1 1 1 1) (* *2* *2* 1 1 1 "
         "1 1)))",
         "1 a 12 9 15");
    plan("an argument is evaluated once", "(say (same (random)))", "(sense same (= *0* *0*))", "1 a 1");
    plan("a definition hides a built-in", "(say (x) (min 1)) (wait 5)",
         "(sense x 7) (sense min (+ *0* 1)) (plan wait (say *0*))", "1 a 7 2; 1 a 5");
    plan("one plan, several kinds", R"((show 1) (show "two") (show p) (show r) (show a))",
         "(plan show (say *0*)) (point p 3 4) (route r 0 0 1 1)", "1 a 1; 1 a two; 1 a 3 4; 1 a r; 1 a a");
    plan("names as arguments", "(bump n greet) (say (n))",
         "(plan bump (add *0* 2) (*1* (*0*))) (plan greet (say \"hi\" *0*))", "1 a hi 2; 1 a 2");
    plan("packages", "(eat) (say (hungry))",
         "(use wild) (plan wild.eat (say \"eats\")) (sense wild.hungry 3)", "1 a eats; 1 a 3");
    row("initial values in any order",
        "(var b (+ (c) 1)) (var c (* (index) (k))) (global k 10) (var home (position (x) (y)))"
        "(entity a (count 2) (at (index) 5) (run p)) (plan p (say (b) (home)))",
        "1 a-1 11 1 5; 1 a-2 21 2 5");
    row("others are seen as of the last Commit",
        "(var n 0) (entity a (count 2) (run p))"
        "(plan p (repeat 2 (add n 1) (set-location (n) 0) (say (n) (x) (of a-1 (n)) (of a-1 (x))) (wait 0)))",
        "1 a-1 1 1 0 0; 1 a-2 1 1 0 0; 2 a-1 2 2 1 1; 2 a-2 2 2 1 1");
    plan("division by zero", "(finally (say \"tidy\") (say (/ 1 (n)))) (say \"never\")",
         "(entity b (run wait-and-say)) (plan wait-and-say (wait 0) (say \"on\"))", "1 a tidy; 2 b on",
         "1 a error: division by zero");
    plan("overflow", "(set n 1e308) (add n (n)) (say (n))", "", "", "not a finite number");
    plan("none has no position", "(say (distance-to none))", "", "", "this entity is none");
}

void BehaviourTest::plans_data()
{
    addColumns();
    plan("waits round up, noise aside", "(wait 1.1) (say 1) (wait 0.01) (say 2) (wait 0.11) (say 3)", "",
         "12 a 1; 13 a 2; 15 a 3");
    plan("a wait-until that holds takes no time", "(wait-until 1) (say 1) (wait-until (= (tick) 4)) (say 2)",
         "", "1 a 1; 4 a 2");
    plan("no distance takes a tick", "(move-to 0 0) (say (heading))", "", "2 a 0");
    plan("a route loses no distance at a corner", "(move-along r) (say (x) (y) (odometer) (heading))",
         "(route r 0 0  0 1.5  2.5 1.5)", "5 a 2.5 1.5 4 90");
    plan("a route from its nearest point", "(move-along r :nearest) (say (odometer))",
         "(route r -50 0  0 0  3 0)", "4 a 3");
    plan("a move follows an entity", "(move-to b) (say (x))",
         "(entity b (at 2 0) (speed 5) (run move-to 4 0))", "4 a 3");
    plan("repeat counts on arrival", "(set n 2) (repeat (n) (add n 1)) (repeat 0 (say 0)) (say (n))", "",
         "1 a 4");
    plan("until is tested on arrival", "(until 1 (say \"never\")) (say 1)", "", "1 a 1");
    plan("until drops its block, with cleanup",
         "(until (= (tick) 4) (finally (say \"tidy\") (move-to 99 0) (say 0))) (wait 1) (say (x))", "",
         "4 a tidy; 14 a 3");
    plan("the outer until goes first",
         "(until (> (tick) 2) (until (> (tick) 2) (wait 9)) (say \"inner\")) (say \"outer\")", "",
         "3 a outer");
    plan("try sees a failure in a called plan", "(try (fall) (say \"caught\")) (say \"on\")",
         "(terrain (flat)) (plan fall (move-to -1 0) (say \"never\"))", "2 a caught; 2 a on");
    plan("without try the plan goes on", "(move-to -1 0) (say \"on\")", "(terrain (flat))", "2 a on",
         "warning: move-to failed: the position is off the edge");
    plan("abandon from any depth", "(finally (say \"tidy\") (deep)) (say \"never\")",
         "(plan deep (repeat 2 (abandon)))", "1 a tidy");
    plan("restart on the next tick", "(add n 1) (say (n)) (when 1 (say \"armed\")) (if (< (n) 3) (restart))",
         "", "1 a 1; 2 a 2; 3 a 3; 4 a armed");
    plan("restart from a trigger",
         "(say (n)) (when (and (= (tick) 3) (= (n) 0)) (add n 1) (restart)) (wait 9)", "", "1 a 0; 4 a 1");
    plan("created names",
         "(create a (run hi)) (create b (count 2) (at (index) (n)) (set n (* (index) 5)) (run hi)) (create b "
         "(run hi))",
         "(plan hi (say (x) (n) (index)))", "2 a-2 0 0 1; 2 b-1 1 5 1; 2 b-2 2 10 2; 2 b-3 0 0 1");
    plan("the creator evaluates the options",
         "(set n 7) (create b (run hi (n) (self))) (say (exists b)) (wait 0) (say (exists b))",
         "(plan hi (say *0* *1* (n)))", "1 a 0; 2 a 1; 2 b 7 a 0");
    plan("recursion that ends", "(down 200) (say (n))",
         "(plan down (add n 1) (if (> *0* 1) (down (- *0* 1))))", "1 a 200");
}

void BehaviourTest::triggers_data()
{
    addColumns();
    plan("disarm in a cleanup", "(arm r) (finally (disarm r) (wait 0.1)) (say 1)",
         "(plan r (whenever (> (tick) 5) (say 0)))", "2 a 1");
    plan("rule 7: a block asks for the lock that its plan waits for",
         "(wait 0) (when (= (tick) 5) (holding l (say 1))) (holding l (say 2))",
         "(entity b (run q)) (plan q (holding l (wait 1)))", "13 a 1; 14 a 2");
    plan("rule 8: a leaf's block outranks a trigger outside",
         "(when (>= (tick) 5) :resume (say 2) (wait 0)) (t)",
         "(tree t (do (when 1 :priority 9 :resume (wait 1) (say 1)) (wait 9)))", "12 a 1; 13 a 2");
    plan("an until in a covered leaf is still tested", "(when 1 :resume (wait 1)) (t) (say 1)",
         "(tree t (until (= (tick) 5) (wait 2)))", "12 a 1");
    plan("rule 1: arming again does nothing", "(repeat 3 (arm p 1)) (arm p 2)", "(plan p (when 1 (say *0*)))",
         "2 a 1; 2 a 2");
    plan("rule 2: in order of arming, before the plan", "(when 1 (say 1)) (when 1 (say 2)) (wait 0) (say 3)",
         "", "2 a 1; 2 a 2; 2 a 3");
    plan("rule 3: whenever fires on each rise", "(whenever (or (< (tick) 5) (= (tick) 8)) (say (tick)))", "",
         "2 a 2; 8 a 8");
    plan("rule 3: not while its block runs",
         "(whenever (and (< (tick) 11) (= (mod (tick) 2) 0)) (say (tick)) (wait 0.5))", "", "2 a 2; 8 a 8");
    plan("rule 4: the next trigger sees the block's work", "(when 1 (set n 1)) (when (n) (say \"seen\"))", "",
         "2 a seen");
    plan("rule 5: a guard that passes is no task", "(when 1 (wait-until 1)) (wait 0.5) (say \"whole\")", "",
         "6 a whole");
    plan("rule 6: a dropped move stops", "(when (= (tick) 3) (wait 0.2)) (move-to 99 0) (say (x))", "",
         "5 a 2", "move-to was dropped by the trigger");
    plan("rule 6: a task that has ended is not interrupted",
         "(when (= (tick) 3) (wait 0.2)) (wait 0.2) (say 1) (wait 0.1) (say 2)", "", "5 a 1; 6 a 2");
    plan("rule 6: a route is resumed for the same corner",
         "(when (= (tick) 4) :resume (move-to 2 4)) (move-along r) (say (odometer))",
         "(route r 0 0  2 0  2 2)", "9 a 8");
    plan("rule 7: await is suspended",
         "(when (= (tick) 2) (wait 0.5) (say \"block\")) (await go) (say \"went\")",
         "(entity b (run later)) (plan later (wait 0.2) (signal go))", "7 a block; 7 a went");
    plan("rule 7: a lock stays held", "(when (= (tick) 3) :resume (wait 0.5)) (holding l (wait 0.2))",
         "(entity b (run q)) (plan q (holding l (say \"mine\")))", "10 b mine");
    plan("rule 8: a higher priority interrupts a lower",
         "(when 1 (wait 1) (say \"low\")) (when (= (tick) 4) :priority 1 :resume (wait 0.2) (say \"high\"))",
         "", "6 a high; 14 a low");
    plan("rule 9: ends with its until, block and all",
         "(until (= (tick) 4) (when 1 (finally (say \"cut\") (wait 9))) (when (= (tick) 6) (say \"never\")) "
         "(wait-until 0)) (say \"on\")",
         "", "4 a cut; 4 a on");
    plan("rule 9: an outer block is left to finish",
         "(when 1 :resume (wait 0.5) (say \"block\")) (until (= (tick) 4) (wait 9)) (say \"on\")", "",
         "7 a block; 7 a on");
    plan("rule 9: one armed in a block lasts", "(when 1 (when (= (tick) 9) (say \"still\")))", "",
         "9 a still");
    plan("rule 9: what a called plan arms ends with it", "(outer) (say \"back\")",
         "(plan outer (arm inner) (wait 0.2)) (plan inner (whenever (= (mod (tick) 2) 0) (say \"in\")))",
         "2 a in; 3 a back");
    plan("disarm reaches what the plan armed in turn", "(arm outer) (wait 0.2) (disarm outer)",
         "(plan outer (arm inner)) (plan inner (whenever (= (mod (tick) 2) 0) (say \"in\")))", "2 a in");
}

void BehaviourTest::shady_data()
{
    addColumns();
    row("rule 6: an order for something else changes no rank",
        "(entity a (speed 10) (run first) (run second)) (entity b (run boss)) (plan boss (order a (wait 9)))"
        "(plan first (move-to 10 0) (say 1)) (plan second (when 1 (move-to 10 5) (say 2)))",
        "11 a 1; 16 a 2");
    const QString one = "(var n 0) (entity a (speed 10) (run main)) (plan main (until (> (tick) 5) (s))) ";
    row("rule 1: changing priorities",
        one + "(shady s (node root \"\" ((tick) (> (tick) 1) (say \"up\")) ((- 6 (tick)) (< (tick) 5) (say "
              "\"down\")) (-1 1 (say 0))))",
        "1 a down; 2 a down; 3 a up; 4 a up; 5 a up");
    row("rule 2: back to the caller's next",
        one + "(shady s (node root \"\" ((+ (n) 2) 1 (inner (tick))) (1 (= (tick) 1) (say \"outer\"))) (node "
              "inner \"\" (1 (= *0* 2) (say *0*))))",
        "1 a outer; 2 a 2");
    row("rule 3: a leaf's triggers end with it",
        one + "(shady s (node root \"\" (1 (< (tick) 4) (do (whenever (mod (tick) 2) (say \"odd\")) "
              "(wait-until 0)))))",
        "3 a odd");
    row("rule 4: a leaf keeps its arguments",
        one + "(shady s (node root \"\" (1 1 (inner (tick)))) (node inner \"\" (1 1 (do (wait 0.2) (say "
              "*0*)))))",
        "3 a 1; 5 a 3");
    row("rule 4: another path starts the leaf again",
        one + "(shady s (node root \"\" (2 (< (tick) 3) (inner)) (1 1 (inner))) (node inner \"\" (1 1 "
              "(finally (say \"stop\") (say \"start\") (wait 9)))))",
        "1 a start; 3 a stop; 3 a start; 6 a stop");
    row("rule 5: a node hides a plan",
        one + "(plan go (say \"plan\")) (shady s (node root \"\" (1 (= (tick) 1) (go))) (node go \"\" (1 1 "
              "(say \"node\"))))",
        "1 a node");
    row("rule 6: a later plan's task is suspended",
        "(entity a (speed 10) (run first) (run second)) (plan first (wait 0.2) (move-to 2 3) (say \"first\"))"
        "(plan second (move-to 2 0) (move-to 2 1) (say (odometer)))",
        "6 a first; 8 a 7");
    row("rule 6: a later tree passes over",
        "(entity a (speed 10) (run first) (run second)) (plan first (using legs (wait 0.2)))"
        "(shady second (node root \"\" (2 (< (tick) 4) (do (say \"walks\") (move-to 9 9))) (1 (< (tick) 4) "
        "(say \"looks\"))))",
        "1 a looks; 2 a looks; 3 a walks");
    row("rule 6: using holds up a wait",
        "(entity a (run first) (run second)) (plan first (using head (wait 0.3))) (plan second (using head "
        "(wait 0.1)) (say \"done\"))",
        "5 a done");
    row("rule 6: the first parallel leaf goes first",
        "(entity a (speed 10) (run t)) (tree t (parallel (do (move-to 2 0) (say 1)) (do (move-to 0 0) (say "
        "2))))",
        "3 a 1; 5 a 2");
}

void BehaviourTest::engines_data()
{
    addColumns();
    row("turns", "(entity a (run p)) (plan p (work 1 3) (say 1))", "4 a 1");
    row("a pool gives as many turns as it has threads",
        "(pool q (threads 2) (capacity 2)) (entity a (count 5) (run p)) (plan p (on q (work 1)) (say 1))",
        "2 a-1 1; 2 a-2 1; 3 a-3 1; 3 a-4 1; 4 a-5 1");
    row("a budget starves no one",
        "(engine e (budget 1)) (entity a (count 2) (run p)) (plan p (on e (work 5 2)) (say 1))",
        "4 a-1 1; 5 a-2 1");
    row("on reaches into called plans",
        "(engine e (budget 1)) (entity a (count 2) (run p)) (plan p (on e (q)) (say 1)) (plan q (work 1))",
        "2 a-1 1; 3 a-2 1");
    row("one signal is kept, not two",
        "(entity a (run p)) (entity b (run q)) (plan p (signal go b) (signal go)) (plan q (wait 0) (await "
        "go) (say 1) (await go) (say 2))",
        "2 b 1");
    row("a signal to all leaves out its sender", "(entity a (run p)) (plan p (signal go) (await go) (say 1))",
        "");
    row("a dropped block releases its lock",
        "(entity a (count 2) (run p)) (plan p (until (> (tick) (* (index) 3)) (holding l (say \"on\") (wait "
        "9))))",
        "2 a-1 on; 5 a-2 on");
    row("a waiter that gives up leaves the line",
        "(entity a (count 3) (run p)) (plan p (until (and (= (index) 2) (> (tick) 2)) (holding l (say "
        "\"on\") (wait 0.3))))",
        "2 a-1 on; 6 a-3 on");
    row("deadlock",
        "(entity a (run p left right)) (entity b (run p right left)) (plan p (holding *0* (holding *1* (say "
        "\"never\"))))",
        "", "2 b error: deadlock: a holds left and waits for right; b holds right and waits for left");
    plan("deadlock with oneself", "(holding l (holding l))", "", "", "deadlock: a holds l and waits for l");
    row("two runs of one entity take turns", "(entity a (run p 1) (run p 2)) (plan p (holding l (say *0*)))",
        "2 a 1; 3 a 2");
}

void BehaviourTest::treesAndGraphs_data()
{
    addColumns();
    const QString flat = "(terrain (flat)) (entity b (speed 10)) ";
    plan("a failed tree is a failed task", "(try (t) (say \"failed\")) (t) (say \"on\")",
         "(tree t (sequence (wait 0) (check 0)))", "2 a failed; 3 a on", "t failed");
    plan("a failed task fails its leaf", "(t)",
         flat + "(tree t (fallback (do (move-to -1 0) (say \"never\")) (say \"second\")))", "2 a second");
    plan("timeout halts", "(t)",
         "(tree t (fallback (timeout 0.3 (finally (say \"halted\") (wait 9))) (say \"late\")))",
         "4 a halted; 4 a late");
    plan("forever starts on the next tick", "(until (> (tick) 3) (t 7))", "(tree t (forever (say *0*)))",
         "1 a 7; 2 a 7; 3 a 7");
    plan("a trigger suspends the leaves", "(when (= (tick) 2) :resume (wait 0.3)) (t) (say \"done\")",
         "(tree t (parallel (wait 0.2) (wait 0.4)))", "8 a done");
    plan("a step by another", "(g) (say \"done\")",
         flat + "(graph g (step s (by b) (say \"starts\") (move-to 2 0)))", "2 b starts; 5 a done");
    plan("a failed step skips its descendants only", "(try (g) (say \"failed\"))",
         flat + "(graph g (step s (by b) (move-to -1 0)) (step t (after s) (say \"never\")) (step u (wait "
                "0.5) (say \"other\")))",
         "6 a other; 6 a failed");
    plan("a missing entity", "(g)", "(graph g (step s (by none) (say 1)) (step t (after s) (say 2)))", "",
         "step s failed: its entity is missing");
    plan("an entity that is destroyed meanwhile", "(when 1 (destroy b)) (g) (say \"on\")",
         flat + "(graph g (step s (by b) (wait 9)))", "4 a on", "its entity was destroyed");
    plan("a dropped graph recalls its steps", "(until (= (tick) 4) (g))",
         flat + "(graph g (step s (by b) (finally (say (x)) (move-to 99 0))))", "5 b 3");
    plan("a watched step is halted and starts again", "(until (> (tick) 6) (g))",
         "(graph g (step s (watch (> (tick) 2)) (say \"start\") (wait 0.3) (say \"end\")))",
         "1 a start; 3 a start; 6 a end");
}

void BehaviourTest::terrain_data()
{
    addColumns();
    const QString paged = "(terrain (flat) (size 1000) (page-size 10) (latency 5) (preload %1)) ";
    plan("rule 4: creations are served in order",
         "(create c (at 500 5) (run hi)) (create b (at 501 5) (run hi))",
         paged.arg("off") + "(plan hi (say (exists b)))", "6 c 1; 6 b 1");
    plan("rule 5: one that is met at once cancels the queued",
         "(set-location 500 5) (set-location 5 5) (say (x)) (wait 1) (say (x))", paged.arg("off"),
         "1 a 5; 11 a 5");
    plan("rule 6: a mover holds, and goes on with no jump",
         "(whenever (or (= (tick) 15) (= (tick) 17)) (say (floor (+ (x) 0.01)))) (move-to 15 0) (say (x))",
         paged.arg("off"), "15 a 10; 17 a 12; 20 a 15");
    plan("rule 6: the preloader keeps ahead", "(move-to 35 0) (say (x))", paged.arg(10), "36 a 35");
    plan("a move goes on after a set-location",
         "(when (= (tick) 2) (set-location 3 4)) (move-to 3 0) (say (odometer))", "", "6 a 5");
    plan("off the edge", "(set-location -1 0) (create b (at 0 2000)) (say (x))", paged.arg(10), "1 a 0",
         "set-location failed: the position is off the edge");
    row("a start off the terrain",
        "(terrain (flat) (size 100)) (entity a (at (* (index) 500) 0) (run say 1))", "",
        "0 a error: 500 0 is off the terrain");
}

void BehaviourTest::limits_data()
{
    addColumns();
    plan("a loop without a task pauses", "(when 1 (say (n))) (while 1 (add n 1))", "", "2 a 9998",
         "1 a warning: this plan reached the limit of 10000 statements");
    plan("an empty loop too", "(while 1)", "", "", "limit of 10000 statements");
    plan("a plan that calls itself for ever", "(main)", "", "", "limit of 256 frames");
    plan("a tree that calls itself for ever", "(t)", "(tree t (sequence (t)))", "", "limit of 256 frames");
    plan("cleanups that multiply", "(p)", "(plan p (finally (p) (p)))", "", "limit of 256 frames");
    plan("a cleanup that never ends", "(finally (while 1))", "", "", "limit of 100000 statements");
    plan("just under the limit of triggers", "(repeat 4096 (add n 1) (arm p (n))) (say (n))",
         "(plan p (when 0 (say *0*)))", "2 a 4096", "10000 statements");
    plan("just over it", "(repeat 4097 (add n 1) (arm p (n))) (say (n))", "(plan p (when 0 (say *0*)))", "",
         "limit of 4096 pending triggers");
    plan("too many creations", "(create b (count 2000000))", "", "", "limit of 2000000 entities");
}
#endif

SANDTABLE_SUITE(BehaviourTest)
#include "behaviour_test.moc"
