#include "tests/support/command.h"

#include <QTest>

using namespace sandtable::test;

class ParamsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aParamStandsWhereverANumberDoes();
    void mistakesAreLocated_data();
    void mistakesAreLocated();
    void badOverridesAreRefused();
    void measuresAreTakenAtTheEndAndChangeNothing();
    void overridesReachRecordingsWhyAndDiff();
};

#ifndef Q_MOC_RUN
namespace {

const QByteArray walkers = R"((var fuel 10)
(entity walker (count (n)) (speed 10) (run walk))
(plan walk
  (if (> (n) 2) (say (word)))
  (move-to (* 10 (index)) 0)
  (set fuel (- (fuel) 3)))
(param n 2)
(param word "hello")
)";

} // namespace

void ParamsTest::aParamStandsWhereverANumberDoes()
{
    const QString text = R"((settings (seed %1) (tick-rate (* 2 %1)) (duration (* 10 %1)))
(terrain (generated %1) (size (* 1000 %1)) (page-size (* 100 %1)) (latency %1) (cache (* 9 %1)) (preload %1))
(engine slow (budget %1))
(pool crew (threads %1) (capacity %1))
(point home %1 (* 20 %1))
(route way home  %1 30  40 %1)
(area field (obstacle) 100 100  (+ 100 %1) 100  100 (+ 100 %1))
(var first (x))
(entity a (count %1) (at %1 %1) (speed (* 3 %1)) (run go))
(plan go
  (when (> (time) 1) :priority %1 (say "late" (random)))
  (on slow (work 3 %1))
  (on crew (work 1))
  (say (first) (random-position field) (altitude))
  (move-along way)
  (say (x) (y))
  (repeat %1 (create b (count %1) (at home) (run greet))))
(plan greet (say (y)))
)";
    const Scratch scratch;
    scratch.write("param.sand", (text.arg("(n)") + "(param n 3)").toUtf8());
    for (const QString number : {"3", "4"}) {
        scratch.write("plain.sand", text.arg(number).toUtf8());
        const Finished plain = scratch.run({"run", "plain.sand"});
        QVERIFY2(plain.out.contains("b-2"), qPrintable(plain.error));
        const Finished set = scratch.run(number == "3" ? QStringList{"run", "param.sand"}
                                                       : QStringList{"run", "--set", "n=4.0", "param.sand"});
        QCOMPARE(set.error, "");
        QCOMPARE(set.out, plain.out);
    }
}

void ParamsTest::mistakesAreLocated_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("error");
    const auto row = [](const char* text, const char* error) {
        QTest::newRow(text) << QByteArray(text) << error;
    };
    row("(param n (random))", "1:10: error: expected a number, or a text in double quotes");
    row("(param n)", "1:1: error: param lacks DEFAULT");
    row("(param n 1) (var n 2)", "1:18: error: n is already a param");
    row("(param n 1) (plan p (set n 2))", "1:26: error: n is a param; expected a variable");
    row("(param n 1) (plan p (say (n 2)))", "1:29: error: expected ), since a param takes no arguments");
    row("(param n 1) (entity a (count n))",
        "1:30: error: variables and senses are read as calls; expected (n)");
    row("(param size 1) (point p (sise) 0)", "1:26: error: unknown name sise");
    row("(param n 1.5) (entity a (count (n)))", "1:32: error: expected a whole number, but this is 1.5");
    row("(param n -1) (settings (duration (n)))", "1:34: error: -1 is past the limit for duration");
    row("(param n \"x\") (point p (n) 0)",
        "1:24: error: expected a number, made of numbers and params alone");
    row("(global n 1) (entity a (count (n)))", "1:31: error: expected a whole number, made of numbers and");
    row("(var v 1) (measure m (+ 1 (v)))",
        "1:27: error: a measure belongs to no entity; expected (of ENTITY (v))");
    row("(var v 1) (sense s (v)) (measure m (s))", "1:36: error: a measure belongs to no entity");
    row("(var v 1) (stand-in sense s (v)) (measure m (s))", "1:45: error: a measure belongs to no entity");
    row("(measure m 1) (measure m 2)", "1:24: error: m is already a measure");
    row("(measure m 1) (plan p (say (m)))", "1:29: error: m is a measure");
}

void ParamsTest::mistakesAreLocated()
{
    QFETCH(QByteArray, text);
    QFETCH(QString, error);
    const Scratch scratch;
    scratch.write("a.sand", text);
    const Finished checked = scratch.run({"check", "a.sand"});
    QCOMPARE(checked.status, 2);
    QVERIFY2(checked.error.startsWith("a.sand:" + error), qPrintable(checked.error));
}

void ParamsTest::badOverridesAreRefused()
{
    const Scratch scratch;
    scratch.write("a.sand", walkers);
    for (const auto& [given, error] :
         {std::pair("wrod=1", "no param is named wrod; did you mean word?"),
          {"n=many", "a.sand:7:10: error: the param n is given \"many\"; expected a number"},
          {"n=1 2", "expected a number"},
          {"n=1e999", "expected a number"},
          {"n=", "expected a number"},
          {"n=-1", "a.sand:2:23: error: -1 is past the limit for count"},
          {"n", "expected NAME=V"}}) {
        for (const char* command : {"run", "check"}) {
            const Finished refused = scratch.run({command, "a.sand", "--set", given});
            QCOMPARE(refused.status, 2);
            QVERIFY2(refused.error.contains(error), qPrintable(refused.error));
        }
    }
    // What only its present value makes constant earns no warning.
    QCOMPARE(scratch.run({"check", "a.sand"}).error, "");
}

void ParamsTest::measuresAreTakenAtTheEndAndChangeNothing()
{
    const Scratch scratch;
    scratch.write("a.sand", walkers);
    scratch.write("b.sand", walkers + "(measure took (time)) (measure fuel (of walker-2 (fuel)))\n"
                                      "(measure far (count-of walker (> (x) 15))) (measure said (word))");
    const Finished measured = scratch.run({"run", "b.sand", "--measures", "--set", "word=a=b", "--hash"});
    QCOMPARE(measured.error, "");
    QCOMPARE(measured.out, "measure took 2.1\nmeasure fuel 7\nmeasure far 1\nmeasure said a=b\n" +
                               scratch.run({"run", "a.sand", "--set", "word=a=b", "--hash"}).out);

    scratch.write("c.sand", "(measure bad (/ 1 (tick)))\n(measure good 2)");
    const Finished failed = scratch.run({"run", "c.sand", "--measures"});
    QCOMPARE(failed.status, 1);
    QCOMPARE(failed.out, "measure good 2\n");
    QVERIFY2(failed.error.startsWith("c.sand:1:14: error:"), qPrintable(failed.error));
}

void ParamsTest::overridesReachRecordingsWhyAndDiff()
{
    const Scratch scratch;
    scratch.write("a.sand", walkers);
    const QStringList set{"--set", "n=3", "--set", "word=two words"};
    const Finished run = scratch.run(QStringList{"run", "a.sand", "--record", "a.sandrec", "--hash"} + set);
    QVERIFY(run.out.contains("1 walker-3 two words\n"));
    QCOMPARE(scratch.run({"replay", "a.sandrec", "--hash"}).out, run.out);

    const QStringList question{"--at", "1", "--entity", "walker-3"};
    const Finished why = scratch.run(QStringList{"why", "a.sand"} + question + set);
    QVERIFY2(why.out.contains("(n) is 3"), qPrintable(why.out));
    QCOMPARE(scratch.run(QStringList{"why", "a.sandrec"} + question).out, why.out);

    QCOMPARE(scratch.run({"diff", "a.sandrec", "a.sand"}).status, 1);
    QCOMPARE(scratch.run(QStringList{"diff", "a.sandrec", "a.sand"} + set).status, 0);
    for (const QStringList& command : {QStringList{"replay", "a.sandrec"},
                                       {"diff", "a.sandrec", "a.sandrec"},
                                       QStringList{"why", "a.sandrec"} + question}) {
        const Finished refused = scratch.run(command + set);
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.error.contains("a recording has its own params"));
    }
}
#endif

SANDTABLE_SUITE(ParamsTest)
#include "params_test.moc"
