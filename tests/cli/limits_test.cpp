#include "tests/support/command.h"

#include <QTest>

#include <functional>
#include <sys/resource.h>

using namespace sandtable::test;

/// Runs a scenario that is at each limit of docs/limits.md, and one that is just past it, with memory and
/// time capped. Those that take seconds or gigabytes run only if SANDTABLE_LARGE_LIMITS is set.
class LimitsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void holds_data();
    void holds();
    void mistakesAreShownUpToAThousand();
    void aSweepHasATrillionRunsAtMost();
};

#ifndef Q_MOC_RUN
namespace {

/// The pattern so many times, with "#" as 0, 1, 2... and "@" as the number after that.
QString numbered(int count, const QString& pattern)
{
    QString text;
    for (int index = 0; index < count; ++index)
        text +=
            QString(pattern).replace('#', QString::number(index)).replace('@', QString::number(index + 1));
    return text;
}

QString nestedIn(const QString& opening, int depth, const QString& core)
{
    return opening.repeated(depth) + core + QString(depth, ')');
}

QString asPlan(const QString& statements)
{
    return "(entity e (run p))\n(plan p " + statements + ")\n";
}

QString asXml(const QString& nodes, const QString& moreTrees = {})
{
    return "<root BTCPP_format='4' main_tree_to_execute='Main'><BehaviorTree ID='Main'>" + nodes +
           "</BehaviorTree>" + moreTrees + "</root>";
}

QString asScript(const QString& code)
{
    return asXml("<Script code=\"" + code + "\"/>");
}

Finished runCapped(const QString& text, int ticks)
{
    const Scratch scratch;
    const QString file = text.startsWith('<') ? "a.xml" : "a.sand";
    scratch.write(file, text.toUtf8());
    return runCli({"run", file, "--threads", "1", "--ticks", QString::number(ticks)}, scratch.folder.path(),
                  {}, [] {
                      constexpr rlimit seconds{300, 300};
                      setrlimit(RLIMIT_CPU, &seconds);
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) // They reserve terabytes.
                      constexpr rlimit bytes{rlim_t{6} << 30, rlim_t{6} << 30};
                      setrlimit(RLIMIT_AS, &bytes);
#endif
                  });
}

using TextOf = std::function<QString(int)>;

/// `most` is the largest number for which the text is within the limit.
void limitRow(const char* name, int most, const QString& refusal, int ticks, const TextOf& text)
{
    QTest::newRow(name) << text(most) << text(most + 1) << refusal << ticks;
}

void addSmallLimits()
{
    limitRow("nested statements", 256, "limit of 256 levels", 2,
             [](int levels) { return asPlan(nestedIn("(repeat 1 ", levels - 2, "(wait 0)")); });
    limitRow("nested expressions", 256, "limit of 256 levels", 2,
             [](int levels) { return asPlan("(say " + nestedIn("(+ (tick) ", levels - 3, "1") + ')'); });
    limitRow("nested tree nodes", 256, "limit of 256 levels", 2, [](int levels) {
        return "(entity e (run t)) (tree t " + nestedIn("(sequence ", levels - 2, "(wait 0)") + ')';
    });
    limitRow("senses inside senses", 1024, "limit of 1024 levels", 2, [](int senses) {
        return asPlan("(say (s0))") + numbered(senses - 1, "(sense s# (s@))\n") +
               QString("(sense s%1 (tick))").arg(senses - 1);
    });
    limitRow("arguments", 256, "limit of 256 arguments", 2, [](int count) {
        return asPlan("(q" + numbered(count, " #") + ')') + QString("(plan q (say *%1*))").arg(count - 1);
    });
    limitRow("resources", 32, "limit of 32 resources", 40,
             [](int count) { return asPlan(numbered(count, "(using r# (wait 0))")); });
    limitRow("engines besides main", 1023, "limit of 1024 engines", 3, [](int count) {
        return numbered(count, "(engine g#)\n") + asPlan(numbered(count, "(on g# (work 1))\n"));
    });
    limitRow("ways to a leaf", 0, "limit of 10000000", 2, [](int more) {
        return "(entity e (run s)) (shady s (node root \"\"" + QString("(1 (tick) (n0))").repeated(10) +
               QString("(1 (tick) (wait 1))").repeated(more) + ')' +
               numbered(5, "(node n# \"\"" + QString("(1 (tick) (n@))").repeated(10) + ")\n") +
               "(node n5 \"\"" + QString("(1 (tick) (wait 1))").repeated(10) + "))";
    });
    limitRow("Shady nodes in a row", 256, "limit of 256 frames", 2, [](int nodes) {
        return "(entity e (run s)) (shady s (node root \"\" (1 1 (n0)))" +
               numbered(nodes - 2, "(node n# \"\" (1 1 (n@)))\n") +
               QString("(node n%1 \"\" (1 1 (wait 1))))").arg(nodes - 2);
    });
    limitRow("pages along a side", 1'000'000, "limit of 1000000 pages", 9, [](int pages) {
        return QString("(terrain (generated 1) (page-size 10) (size %1))").arg(pages * 10) +
               asPlan("(set-location 9999999 9999999) (wait 0.6) (say (altitude))");
    });
    limitRow("pages ahead", 64, "limit of 64 pages", 3, [](int pages) {
        return QString("(terrain (flat) (page-size 10) (preload %1))").arg(pages * 10) +
               asPlan("(move-to 9000 9000)");
    });
    limitRow("frames", 256, "limit of 256 frames", 2, [](int frames) {
        return QString("(entity e (run p %1)) (plan p (if (> *0* 1) (p (- *0* 1))) (wait 0))").arg(frames);
    });
    limitRow("pending triggers", 4096, "limit of 4096 pending", 4, [](int count) {
        return "(var n 0) (plan q (when (< (tick) (- 0 *0*)) (say 1)))" +
               asPlan(QString("(repeat %1 (add n 1) (arm q (n)))").arg(count));
    });
    limitRow("unread messages", 4096, "limit of 4096 unread", 3, [](int count) {
        return "(entity deaf (run q)) (plan q (wait 9) (receive news))" +
               asPlan(QString("(repeat %1 (send deaf news))").arg(count));
    });
    limitRow("statements in a cleanup", 100'000, "limit of 100000 statements", 3, [](int count) {
        return "(var n 0)" +
               asPlan("(finally (do " + QString("(add n 1)\n").repeated(count) + ") (wait 0)) (say (n))");
    });
    limitRow("statements in a tick", 10'000, "limit of 10000 statements", 3, [](int count) {
        return "(var n 0)" + asPlan(QString("(add n 1)\n").repeated(count - 1) + "(say (n))");
    });
}

void addXmlLimits()
{
    limitRow("nested elements inside root", 256, "limit of 256 levels", 2, [](int levels) {
        return asXml(QString("<Inverter>").repeated(levels - 2) + "<A/>" +
                     QString("</Inverter>").repeated(levels - 2));
    });
    limitRow("subtrees inside subtrees", 1024, "limit of 1024 levels", 2, [](int levels) {
        return asXml("<SubTree ID='T0'/>",
                     numbered(levels - 2, "<BehaviorTree ID='T#'><SubTree ID='T@'/></BehaviorTree>\n") +
                         QString("<BehaviorTree ID='T%1'><A/></BehaviorTree>").arg(levels - 2));
    });
    limitRow("bytes of tags", 16 << 20, "limit of 16 MB", 2, [](int bytes) {
        const auto leaf = [](int size) { return QString("<A note='").leftJustified(size - 3, 'x') + "'/>"; };
        const QString call = "<SubTree ID='T'/>";
        constexpr int calls = 255;
        constexpr int each = 1 << 16;
        return asXml("<Sequence>" + call.repeated(calls) + leaf(bytes - calls * each - 10) + "</Sequence>",
                     "<BehaviorTree ID='T'>" + leaf(each - int(call.size())) + "</BehaviorTree>");
    });
    limitRow("nesting in a script", 256, "limit of 256 levels", 2,
             [](int levels) { return asScript(nestedIn("(", levels - 1, "1")); });
    limitRow("a joined text", 512, "limit of 512 bytes", 2,
             [](int bytes) { return asScript("r := 'a' + '" + QString(bytes - 1, 'b') + '\''); });
    limitRow("an item of a queue", 512, "limit of 512 bytes", 2, [](int bytes) {
        return asXml("<LoopString queue='" + QString(bytes, 'b') + ";c' value='{item}'><A/></LoopString>");
    });
    // The first child is ticked once more than there are retries, and the second once for each.
    limitRow("recoveries", 4999, "limit of 10000 tries", 2, [](int retries) {
        return asXml(
            QString("<RecoveryNode number_of_retries='%1'><AlwaysFailure/><AlwaysSuccess/></RecoveryNode>")
                .arg(retries));
    });
}

void addLargeLimits()
{
    limitRow("XML nodes", 100'000, "limit of 100000 nodes", 2, [](int nodes) {
        return asXml("<Sequence>" + numbered(nodes - 1, "<A goal='{g#}'/>\n") + "</Sequence>");
    });
    limitRow("bytes in a file", 64 << 20, "limit of 64 MB", 1, [](int bytes) {
        const QString plan = asPlan(QString("(say \"one of many\")\n").repeated((bytes >> 20) * 52'000));
        return plan.leftJustified(bytes);
    });
    limitRow("declared entities", 2'000'000, "limit of 2000000 entities", 2,
             [](int count) { return QString("(entity u (count %1) (run move-to 9 9))").arg(count); });
    limitRow("living entities", 2'000'000, "limit of 2000000 entities", 3,
             [](int count) { return asPlan(QString("(create u (count %1))").arg(count - 1)); });
    // Each sense doubles the work of the next.
    limitRow("operations in a sense", 22, "limit of 10000000 operations", 1, [](int senses) {
        return asPlan("(say (s0))") + numbered(senses, "(sense s# (+ (s@) (s@)))\n") +
               QString("(sense s%1 (random))").arg(senses);
    });
    limitRow("items of a graph", 0, "limit of 16000000", 2, [](int more) {
        return "(entity e (run g)) (entity u (count 100000)) (graph g (step s0 (each u))" +
               numbered(159, "(step s@ (after s#) (each u) (wait 0))") + numbered(more, "(step t#)") + ')';
    });
    limitRow("combinations of arguments", 200, "200000", 1, [](int thousands) {
        return "(plan q (signal *0*))" + asPlan(numbered(thousands * 1000, "(q n#)\n"));
    });
    // Each hundred calls come to two million instructions and a few.
    limitRow("instructions", 19, "40000000", 1, [](int hundreds) {
        return "(var n 0) (plan q (signal *0*)" + QString("(add n 1)").repeated(10'000) + ')' +
               asPlan(numbered(hundreds * 100, "(q n#)\n"));
    });
    limitRow("items in a store", 0, "limit of 10000000 items", 12, [](int more) {
        return "(store pile) (entity u (count 500) (run q)) (plan q (repeat 10 (repeat 2000 (put pile 1)) "
               "(wait 0)))" +
               asPlan(QString("(repeat %1 (put pile 1))").arg(more));
    });
    limitRow("unread messages in all", 0, "limit of 10000000 unread", 4, [](int more) {
        return "(entity u (count 2500))" +
               asPlan(QString("(repeat 4000 (send u news)) (wait 0) (repeat %1 (send u-1 news))").arg(more));
    });
    limitRow("deliveries", 0, "limit of 20000000 deliveries", 2, [](int more) {
        return "(entity u (count 10000))" + asPlan(QString("(repeat %1 (signal go u))").arg(2000 + more));
    });
    // These 501 entities count as two full blocks.
    limitRow("effects", 4096, "limit of 4000000 effects", 2, [](int more) {
        return "(global g 0) (entity u (count 500) (run q)) (plan q " + QString("(add g 1)").repeated(8000) +
               ')' + asPlan(QString("(add g 1)").repeated(more));
    });
}

} // namespace

void LimitsTest::holds_data()
{
    QTest::addColumn<QString>("within");
    QTest::addColumn<QString>("past");
    QTest::addColumn<QString>("refusal");
    QTest::addColumn<int>("ticks");
    addSmallLimits();
    addXmlLimits();
    if (qEnvironmentVariableIsSet("SANDTABLE_LARGE_LIMITS"))
        addLargeLimits();
}

void LimitsTest::holds()
{
    QFETCH(QString, within);
    QFETCH(QString, past);
    QFETCH(QString, refusal);
    QFETCH(int, ticks);
    const Finished accepted = runCapped(within, ticks);
    QVERIFY2(accepted.status == 0 && !accepted.error.contains(refusal),
             qPrintable(QString("status %1: %2").arg(accepted.status).arg(accepted.error.right(600))));
    const Finished refused = runCapped(past, ticks);
    QVERIFY2(refused.status >= 0 && refused.error.contains(refusal),
             qPrintable(QString("status %1: %2").arg(refused.status).arg(refused.error.right(600))));
}

void LimitsTest::mistakesAreShownUpToAThousand()
{
    for (const int count : {1000, 1001}) {
        const QString shown = runCapped(asPlan(numbered(count, "(say (nothing#))\n")), 1).error;
        QCOMPARE(shown.count("error: unknown"), 1000);
        QCOMPARE(shown.contains("more mistakes from here on than the 1000"), count > 1000);
    }
}

void LimitsTest::aSweepHasATrillionRunsAtMost()
{
    const Scratch scratch;
    scratch.write("a.sand", "(param n 0) (measure m (n))");
    const auto sweep = [&](const QString& values) {
        // No one would wait for them, so the table goes where its first line cannot be written.
        return scratch
            .run({"sweep", "a.sand", "--seeds", "1..1000000000", "--vary", "n=" + values, "--out",
                  "/dev/full"})
            .error;
    };
    QVERIFY(sweep("1..1000").contains("cannot write the table"));
    QVERIFY(sweep("1..1001").contains("limit of 1000000000000 runs"));
    QVERIFY(sweep("1..100000").contains("limit of 1000000000000 runs"));
    QVERIFY(sweep("1..100001").contains("range of up to 100000"));
}
#endif

SANDTABLE_SUITE(LimitsTest)
#include "limits_test.moc"
