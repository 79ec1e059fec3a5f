#include "language/formatter.h"
#include "tests/support/play.h"

#include <QTest>

using namespace sandtable::test;

class MeaningTest : public QObject
{
    Q_OBJECT

    static QStringList warningsOf(const QString& text)
    {
        QStringList warnings;
        const auto scenario = compileText(text);
        for (const auto& diagnostic : scenario->diagnostics)
            warnings << QString::fromStdString(diagnostic.message);
        return scenario->program ? warnings : QStringList{"error", "error"} + warnings;
    }

private Q_SLOTS:
    void warns_data();
    void warns()
    {
        QFETCH(QString, text);
        QFETCH(QString, warning);
        QFETCH(QString, fixed);
        const QStringList warnings = warningsOf(text);
        QVERIFY2(warning.isEmpty() ? warnings.isEmpty()
                                   : warnings.size() == 1 && warnings[0].contains(warning),
                 qPrintable(warnings.join('\n')));
        if (fixed.isEmpty())
            return;
        const auto scenario = compileText(text);
        QVERIFY(scenario->diagnostics[0].fix);
        const QString mended = QString::fromStdString(
            applySplices(*scenario->sources.files()[0], scenario->diagnostics[0].fix->splices));
        QVERIFY2(mended.contains(fixed), qPrintable(mended));
        QCOMPARE(warningsOf(mended), QStringList());
    }
};

#ifndef Q_MOC_RUN
void MeaningTest::warns_data()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("warning");
    QTest::addColumn<QString>("fixed");
    const auto row = [](const QString& body, const QString& rest, const char* warning,
                        const char* fixed = "") {
        QTest::newRow(qPrintable(body + rest))
            << "(entity a (run p))\n(plan p " + body + ")\n" + rest << QString(warning) << QString(fixed);
    };
    row("(abandon) (say 1) (say 2)", "", "unreachable", "(plan p (abandon))");
    row("(while 1 (wait 1)) (say 1)", "", "the loop before it never ends");
    row("(if (x) (abandon) (do (say 1) (restart))) (say 1)", "", "neither branch");
    row("(s) (say 1)", "(shady s (node root \"\"))", "Shady tree before it never ends");
    row("(until (x) (while 1 (wait 1))) (if (x) (abandon)) (say 1)", "", "");
    row("(if (< 1 (+ 1 1)) (say 1))", "", "always true");
    row("(when (and (x) 0) (say 1))", "", "always false");
    row("(when 1 (say 1)) (if (min 1 2) (say 1)) (wait-until 0)", "(sense min (+ (x) *0* *1*))", "");
    row("(s)", "(shady s (node root \"\" (1 1 (wander)) (0 (x) (say 1))))", "the call to wander outranks it",
        "(2 (x) (say 1))");
    row("(s)", "(shady s (node root \"\" (1 1 (n)) (1 (x) (say 1))) (node n \"\" (1 (succeed) (say 2))))",
        "can never win");
    row("(s)", "(shady s (node root \"\" (1 1 (n)) (1 (x) (say 1))) (node n \"\" (1 (y) (say 2))))", "");
    row("(s)", "(entity b (run wander) (run s)) (shady s (node root \"\" (2 1 (wander)) (1 1 (say 1))))", "");
    row("(s)", "(shady s (node root \"\" (1 (fail) (say 1))))", "always false", "(node root \"\")");
    row("(s)", "(shady s (node root \"\") (node spare \"\"))", "the node spare is unused");
    row("(say (v))", "(var v 3)", "read but never set", "(sense v 3)");
    row("(say (v))", "(var v (random))", "");
    row("(add g 1)", "(global g 0)", "set but never read");
    row("", "(plan q (wait 1) (q))\n", "the plan q is unused", "(plan p )");
    row("(q 1)", "(plan q)", "gives 1 argument to q; expected 0");
    row("(move-to 50 -1)", "(terrain (flat) (size 100))", "50 -1 is off the terrain");
    row("(move-along r)", "(terrain (flat) (size 100)) (route r 0 0 101 5)", "101 5 is off the terrain");
    row("(move-to -50 1e9)", "", "");
    row("(signal start) (await strat)", "", "did you mean start?", "(await start)");
    row("(q go) (await go)", "(plan q (signal *0*))", "");
    row("(receive news)", "", "no one sends the message news");
    row("(q 5) (wait 9)", "(plan q (when (> (x) *0*) (say 1)))", "only arms triggers", "(arm q 5)");
}
#endif

SANDTABLE_SUITE(MeaningTest)
#include "meaning_test.moc"
