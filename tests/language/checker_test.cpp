#ifndef Q_MOC_RUN
#include "language/formatter.h"
#include "language/limit.h"
#include "language/scenario.h"
#include "tests/support/suite.h"
#endif

#include <QDir>
#include <QTest>

#include <random>

using namespace sandtable;
using namespace sandtable::language;

class CheckerTest : public QObject
{
    Q_OBJECT

    static std::shared_ptr<const Scenario> check(const QByteArray& text)
    {
        static const Vocabulary vocabulary;
        return compile(SourceSet::fromText(text.toStdString(), "t.sand"), vocabulary);
    }

    static QStringList errorsOf(const QByteArray& text)
    {
        const auto scenario = check(text);
        QStringList errors;
        for (const Diagnostic& diagnostic : scenario->diagnostics) {
            if (diagnostic.severity == Severity::Error)
                errors << QString::fromStdString(scenario->sources.location(diagnostic.span) + ": " +
                                                 diagnostic.message);
        }
        return errors;
    }

private Q_SLOTS:
    void reportsOneLocatedError_data();
    void reportsOneLocatedError()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        // The mistake is where the text has a ^.
        const qsizetype at = text.indexOf('^');
        const QByteArray before = text.left(at);
        const QString place =
            QString("t.sand:%1:%2: ")
                .arg(before.count('\n') + 1)
                .arg(QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1)).size() + 1);
        const QStringList errors = errorsOf(text.remove(at, 1));
        QVERIFY2(errors.size() == 1 && errors[0].startsWith(place) && errors[0].contains(message),
                 qPrintable(place + " wanted; got " + errors.join('\n')));
        QVERIFY(!check(text)->program);
    }

    void reportsAllInOnePass();
    void rendersTheLineAndACaret();
    void quickFixesMend_data();
    void quickFixesMend()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, mended);
        const auto scenario = check(text);
        const auto error = std::ranges::find(scenario->diagnostics, Severity::Error, &Diagnostic::severity);
        QVERIFY(error != scenario->diagnostics.end() && error->fix);
        QCOMPARE(QByteArray::fromStdString(
                     applySplices(scenario->sources.file(FileId::Main), error->fix->splices)),
                 mended);
        QCOMPARE(errorsOf(mended), QStringList());
    }

    void keepsTheFormsAroundAnUnclosedOne();
    void limitsHoldExactly();
    void refusesWhatWouldNeverEnd();
    void survivesDamagedText();
};

#ifndef Q_MOC_RUN
void CheckerTest::reportsOneLocatedError_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("message");
    const auto row = [](const char* text, const char* message) {
        QTest::newRow(text) << QByteArray(text) << QString(message);
    };
    row("^(plan p (do)", "never closed");
    row("(plan p\n  ^(if 1 (do)\n  (do))", "never closed");
    row("(plan p)^)", "closes nothing");
    row("(var t ^\"open)\n(var u 1)", "not closed");
    row(R"((var t ^"\q"))", "unknown escape");
    row("(var n ^1,5)", "no commas");
    row("(point p ^(/ 10) 0)", "made of numbers and params");
    row("(point p ^(mod 7 4 2) 0)", "made of numbers and params");
    row("(point p ^(< 5) 0)", "made of numbers and params");
    row("(point p ^(not 1 2 3) 0)", "made of numbers and params");
    row("(point p ^(succeed 1) 0)", "made of numbers and params");
    row("(var v 1) (global g (+ 1 ^(v)))", "belongs to no entity");
    row("(var v 1) (sense s (v)) (store jobs 1 ^(s))", "belongs to no entity");
    row("(var n ^1e999)", "no larger than");
    row("(var t ^\u201cx\u201d)", "curly quote");
    row("(var \u00e9 ^1\u00a0)", "no-break space");
    row("; caf^\xE9\n(var n 1)", "not UTF-8");
    row("(^plna p)", "did you mean plan?");
    row("^hello", "expected a definition");
    row("(include ^\"missing.sand\")", "cannot include");
    row("(plan p) (plan ^p)", "already a plan");
    row("(plan ^if)", "part of the language");
    row("(settings (tick-rate ^0))", "at least");
    row("(settings (seed 1) ^(seed 2))", "twice");
    row("^(terrain (size 100))", "lacks a source");
    row("(route r 1 2 ^3)", "has no Y");
    row("^(area a 0 0 1 1)", "too few corners");
    row("(entity a (count ^1.5))", "whole number");
    row("(entity a (count 2)) (entity ^a-2)", "already one of a");
    row("(entity a (run ^delivr)) (plan deliver)", "did you mean deliver?");
    row("(entity a (count 2)) (var v ^a-3)", "there is no a-3");
    row("(entity a (count 2)) (entity b (at ^a))", "(member GROUP 1)");
    row("(global g 0) (entity a (set ^g 1))", "is a global");
    row("(var n 0) (plan p (set n ^\"x\"))", "this is a text; expected a number");
    row("(var t none) (plan p (add ^t 1))", "holds an entity");
    row("(plan p (if (= 1 ^none) (do)))", "to compare");
    row("(plan p ^(if 1))", "lacks THEN");
    row("(plan p (if 1 (do) (do) ^(do)))", "inside (do ...)");
    row("(plan p (when 1 ^:resumes))", ":resume");
    row("(plan p (^+ 1 2))", "expected a statement");
    row("(plan p ^(q)) (plan q (if *0* (do)))", "gives 0 arguments to q; expected 1");
    row("(plan p (q \"x\")) (plan q (if (< ^*0* 1) (do)))", "this is a text");
    row("(var v ^*0*)", "no arguments here");
    row("(var a (b)) (var b ^(a))", "depends on itself");
    row("(sense s (+ 1 ^(s)))", "calls itself");
    row("(plan p (finally ^(q))) (plan q (wait-until 0))", "could issue a task");
    row("(engine planner) (plan p (on ^planer))", "did you mean planner?");
    row("(shady ^s (node start \"\"))", "node named root");
    row("(shady s (node root \"\" ^((fix 10))))", "lacks its trigger and call");
    row("(shady s (node ^root \"\" (1 1 (b))) (node b \"\" (1 1 (root))))", "root -> b -> root");
    row("(graph g (step ^a (after c)) (step b (after a)) (step c (after b)))", "a -> b -> c -> a");
    row("(graph g (step scout) (step b (after ^scuot)))", "did you mean scout?");
    row("(entity drone) (graph g (step a (by ^dron)))", "did you mean drone?");
    row("(tree t (^sequnce))", "did you mean sequence?");
    row("(store s 1) (var e none) (plan p (take s ^e))", "which this store carries");
}

void CheckerTest::reportsAllInOnePass()
{
    const QStringList errors = errorsOf(
        "(var n 1,5)\n(plan p\n  (sett n 1)\n  (if (nn) (q)))\n(plan broken (do\n(entity a (speed -1))\n");
    QStringList lines;
    for (const QString& error : errors)
        lines << error.section(':', 1, 1);
    QCOMPARE(lines.join(' '), "1 3 4 4 5 6");
}

void CheckerTest::rendersTheLineAndACaret()
{
    const auto scenario = check("\xEF\xBB\xBF; \u00e9\r\n\t(var \u00e9 (oops))\r\n");
    QCOMPARE(QString::fromStdString(scenario->sources.render(scenario->diagnostics.at(0))),
             "t.sand:2:10: error: unknown name oops; expected a variable, sense or operator\n\t(var \u00e9 "
             "(oops))\n\t        ^~~~\n");
}

void CheckerTest::quickFixesMend_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QByteArray>("mended");
    const auto row = [](const char* wrong, const char* right) {
        const QByteArray around = "(global g 0) (var fuel 0) (plan p %1)";
        QTest::newRow(wrong) << QByteArray(around).replace("%1", wrong)
                             << QByteArray(around).replace("%1", right);
    };
    row("(set g (+ (g) 1))", "(add g 1)");
    row("(set g (- (g) 2))", "(add g -2)");
    row("(set g (+ (fuel) (g) 3))", "(add g (+ (fuel) 3))");
    row("(set g fuel)", "(set g (fuel))");
    row("(set (fuel) 1)", "(set fuel 1)");
    row("(set Fuel 1)", "(set fuel 1)");
}

void CheckerTest::keepsTheFormsAroundAnUnclosedOne()
{
    const auto scenario = check("(plan first)\n(plan broken\n  (do\n(plan last (broken) (first))\n");
    QCOMPARE(scenario->definitions.size(), 3U);
    QVERIFY(scenario->definitions[1].form.isBroken());
    QCOMPARE(scenario->definitions[2].form.text(), "(plan last (broken) (first))");
    QCOMPARE(scenario->references.size(), 2U);
}

void CheckerTest::limitsHoldExactly()
{
    const auto nested = [](int levels) {
        return "(plan p " + QByteArray("(do ").repeated(levels - 1) + QByteArray(levels, ')');
    };
    QCOMPARE(errorsOf(nested(256)), QStringList());
    QVERIFY(errorsOf(nested(257)).join("").contains("limit of 256 levels"));
    QCOMPARE(errorsOf(nested(1'000'000)).size(), 1);

    QCOMPARE(errorsOf("(entity a (count 1999999)) (entity b)"), QStringList());
    QVERIFY(errorsOf("(entity a (count 2000000)) (entity b)").join("").contains("limit of 2000000 entities"));
    QVERIFY(errorsOf("(entity a (count 1e18))").join("").contains("limit of 2000000 entities"));

    QCOMPARE(errorsOf(QByteArray(limits::fileBytes, ' ')), QStringList());
    QVERIFY(errorsOf(QByteArray(limits::fileBytes + 1, ' ')).join("").contains("limit of 64 MB"));
    QCOMPARE(errorsOf(QByteArray(100'000, ')')).size(), qsizetype{limits::diagnostics + 1});
}

void CheckerTest::refusesWhatWouldNeverEnd()
{
    QByteArray senses = "(sense s0 (+ *0* 1))";
    QByteArray nodes = "(shady s (node root \"\" (1 1 (n60))) (node n0 \"\" (1 0 (do)))";
    QByteArray chain = "(var v0 0)";
    for (int level = 1; level <= 60; ++level) {
        senses += QString("(sense s%1 (+ (s%2 *0*) (s%2 *0*)))").arg(level).arg(level - 1).toUtf8();
        nodes += QString("(node n%1 \"\" (1 1 (n%2)) (1 1 (n%2)))").arg(level).arg(level - 1).toUtf8();
    }
    for (int level = 1; level <= 5000; ++level)
        chain.prepend(QString("(var v%1 (v%2))").arg(level).arg(level - 1).toUtf8());
    QVERIFY(errorsOf(senses + "(var v (s60 1))").join("").contains("limit of 10000000 operations"));
    QVERIFY(errorsOf(nodes + ")").join("").contains("more ways to a leaf"));
    QVERIFY(errorsOf(chain).join("").contains("nested past the limit"));
}

void CheckerTest::survivesDamagedText()
{
    const QByteArrayList pieces{"(",  ")",  " ",    "\"",     "*0*",    "none", "1",   ":resume",
                                "()", "\n", "root", "(node)", "(step)", "'",    "\xFF"};
    std::mt19937 random(1);
    for (const QString folder : {"tests/cases", "resources/examples"}) {
        for (const QFileInfo& entry : QDir(test::sourcePath(folder)).entryInfoList({"*.sand"})) {
            QFile file(entry.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QByteArray whole = file.readAll();
            for (int attempt = 0; attempt < 150; ++attempt) {
                QByteArray text = whole;
                for (int edit = 0; edit <= attempt % 3; ++edit)
                    text.replace(static_cast<qsizetype>(random() % text.size()),
                                 static_cast<qsizetype>(random() % 12),
                                 pieces[static_cast<qsizetype>(random() % pieces.size())]);
                const auto scenario = check(text);
                QCOMPARE(hasErrors(scenario->diagnostics), !scenario->program);
                for (const Diagnostic& diagnostic : scenario->diagnostics)
                    QVERIFY(diagnostic.span.end <= text.size() &&
                            !scenario->sources.render(diagnostic).empty());
            }
        }
    }
}
#endif

SANDTABLE_SUITE(CheckerTest)
#include "checker_test.moc"
