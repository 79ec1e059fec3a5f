#include "tests/support/command.h"

#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

using namespace sandtable::test;

namespace {

constexpr const char* leakyTank = "(param leak 1) (var fuel 3) (sense dry (<= (fuel) 0))\n"
                                  "(entity truck (count 2) (run drive))\n"
                                  "(plan drive\n"
                                  "  (when (> (fuel) 9) (say 1))\n"
                                  "  (repeat 2 (wait 1) (add fuel (* (leak) (index) -1))))\n"
                                  "(expect has-fuel (of truck) (never (dry)))\n"
                                  "(expect starts-full (of truck) (eventually (= (fuel) 3)))\n";

/// Runs any program, and gives what it prints. Null if it fails.
QString printedBy(const QString& program, const QStringList& arguments, const QString& folder)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    return process.waitForFinished(300'000) && process.exitCode() == 0 ? QString(process.readAll())
                                                                       : QString();
}

/// "TAG NAME-OR-MESSAGE" for each test case, failure and error. Empty if the XML is not well formed.
QStringList junitEntries(const QByteArray& xml)
{
    QStringList entries;
    QXmlStreamReader reader(xml);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement &&
            QStringList{"testcase", "failure", "error"}.contains(reader.name()))
            entries << reader.name().toString() + ' ' +
                           reader.attributes()
                               .value(reader.name() == u"testcase" ? "name" : "message")
                               .toString();
    }
    return reader.hasError() ? QStringList() : entries;
}

} // namespace

class TestingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aFailureNamesItsPlaceAndValues()
    {
        const Scratch scratch;
        scratch.write("tank.sand", leakyTank);
        const Finished finished = scratch.run({"test", "tank.sand", "--seeds", "4..6"});
        QCOMPARE(finished.out, "tank.sand, seeds 4..6\n"
                               "FAIL has-fuel, with 3 of 3 seeds\n"
                               "  tank.sand:6:29: seed 4, tick 21, truck-2: (never (dry)) does not hold\n"
                               "    (dry) is true\n"
                               "      (<= (fuel) 0) is true: -1 <= 0\n"
                               "        (fuel) is -1\n"
                               "  To see it: sandtable tank.sand --seed 4 --at 21 --entity truck-2\n"
                               "  It also fails with seeds 5, 6.\n"
                               "ok   starts-full\n"
                               "ok   (no run-time error or deadlock)\n\n"
                               "2 passed, 1 failed\n");
        QCOMPARE(finished.status, 1);
        QCOMPARE(scratch.run({"test", "tank.sand", "--set", "leak=0.5"}).status, 0);
    }

    void theShellReadsTheCommandBack()
    {
        const Scratch scratch;
        const QString file = "it's $(x) `y` é.sand";
        scratch.write(file, "(param word \"a\") (entity \"b'; *\") (expect e (of \"b'; *\") (always 0))");
        const QString out = scratch.run({"test", file, "--set", "word=two words"}).out;
        const QString arguments = out.section("To see it: sandtable ", 1).section('\n', 0, 0);
        QCOMPARE(printedBy("sh", {"-c", "printf '%s\\n' " + arguments}, scratch.folder.path()),
                 file + "\n--seed\n0\n--at\n1\n--entity\nb'; *\n--set=word=two words\n");
    }

    void aPluginIsUsedAndNamedInTheCommand()
    {
        const Scratch scratch;
        scratch.write("p.sand",
                      "(stand-in sense twice *0*) (entity a) (expect e (of a) (always (= (twice 2) 2)))");
        QCOMPARE(scratch.run({"test", "p.sand"}).status, 0);
        const QString out = scratch.run({"test", "p.sand", "--plugin", programPath("test-plugin.so")}).out;
        QVERIFY2(out.contains("(twice 2) is 4") &&
                     out.contains(QRegularExpression("--entity a '?--plugin=.*test-plugin.so")),
                 qPrintable(out));
    }

    void theOutputDoesNotDependOnTheThreads()
    {
        const Scratch scratch;
        scratch.write("luck.sand",
                      "(var n 0) (entity a (count 5) (run p)) (expect small (of a) (always (< (n) 0.97)))"
                      "(plan p (wait (* 20 (random))) (set n (random)) (if (> (n) 0.5) (say 1)))");
        const auto outputs = [&](const char* threads) {
            const QString out = scratch
                                    .run({"test", "luck.sand", "--seeds", "1..60", "--threads", threads,
                                          "--junit", "j.xml", "--coverage", "c.info"})
                                    .out;
            return QStringList{out, scratch.read("j.xml"), scratch.read("c.info")};
        };
        const QStringList one = outputs("1");
        QVERIFY(one[0].contains("It also fails with seeds"));
        QCOMPARE(outputs("5"), one);
    }

    void junitKeepsNamesAsText()
    {
        const Scratch scratch;
        scratch.write(
            "a.sand",
            "(entity a) (expect \"<x>&\\\"]]>\\u0001\" (of a) (always (< (x) 0))) (expect fine (always 1))");
        scratch.write("empty.sand", "(entity a)");
        scratch.write("wrong.sand", "(expect e (of nobody) (always 1))");
        QCOMPARE(scratch.run({"test", "a.sand", "empty.sand", "wrong.sand", "--junit", "out.xml"}).status, 2);
        const QString noErrors = "testcase (no run-time error or deadlock)";
        const QStringList entries = junitEntries(scratch.read("out.xml"));
        QCOMPARE(
            entries.mid(0, 5),
            (QStringList{"testcase <x>&\"]]>?", "failure seed 0, tick 1, a: (always (< (x) 0)) does not hold",
                         "testcase fine", noErrors, "testcase (something is expected)"}));
        QCOMPARE(entries.last(), "error the scenario cannot run");
        QVERIFY(scratch.read("out.xml").contains("<testsuites tests=\"6\" failures=\"2\" errors=\"1\">"));
    }

    void badInputDoesNotPass()
    {
        const Scratch scratch;
        scratch.write("empty.sand", "(entity a)");
        scratch.write("nobody.sand", "(entity a (count 0)) (expect e (of a) (always 1))");
        scratch.write("fine.sand", "(entity a) (expect e (of a) (always 1))");
        for (const auto& [file, words] :
             {std::pair("empty.sand", "expects nothing"), {"nobody.sand", "matches no entity"}}) {
            const Finished finished = scratch.run({"test", "fine.sand", file});
            QCOMPARE(finished.status, 1);
            QVERIFY2(finished.out.contains(words), qPrintable(finished.out));
        }
        for (const char* arguments :
             {"--seeds 5..1", "--seeds x", "--junit fine.sand", "--coverage no/such/folder", "--set x=1",
              "gone.sand", "--junit both --coverage ./both"})
            QVERIFY2(scratch.run(QString("test fine.sand %1").arg(arguments).split(' ')).status == 2,
                     arguments);
        QCOMPARE(scratch.run({"test", "fine.sand"}).status, 0);
    }

    void oneSeedCannotPassForMany()
    {
        const Scratch scratch;
        scratch.write("a.sand", "(entity a) (expect e (of a) (always 1)) (measure m 1)");
        const QString note =
            "sandtable-cli: note: --seeds 100 means seed 100 alone; for 100 seeds, write --seeds 1..100\n";
        for (const char* command : {"test", "profile", "sweep"}) {
            QCOMPARE(scratch.run({command, "a.sand", "--seeds", "100"}).error, note);
            QCOMPARE(scratch.run({command, "a.sand", "--seed", "100"}).error, "");
            QCOMPARE(scratch.run({command, "a.sand", "--seeds", "100..100"}).error, "");
            QCOMPARE(scratch.run({command, "a.sand", "--seed", "1", "--seeds", "1..2"}).status, 2);
        }
        QVERIFY(scratch.run({"test", "a.sand", "--seed", "100"}).out.startsWith("a.sand, seed 100\n"));
        QVERIFY(scratch.run({"test", "a.sand", "--seeds", "100"}).out.startsWith("a.sand, seed 100\n"));
        for (const char* option : {"--seed", "--seeds"}) {
            const Finished refused = scratch.run({"run", "a.sand", option, "1..5"});
            QVERIFY2(refused.status == 2 && refused.error.contains("test or sweep for --seeds A..B"),
                     qPrintable(refused.error));
        }
    }

    void anOutputNeverReplacesAnotherScenario()
    {
        const Scratch scratch;
        const QByteArray fine = "(entity a) (expect e (of a) (always 1))";
        const QByteArray tree = "<root><BehaviorTree><Go/></BehaviorTree></root>";
        scratch.write("a.sand", fine);
        scratch.write("b.sand", fine);
        scratch.write("tree.xml", tree);
        for (const char* arguments : {"test --coverage a.sand b.sand", "test --junit tree.xml b.sand",
                                      "run --record a.sand b.sand"}) {
            const Finished refused = scratch.run(QString(arguments).split(' '));
            QVERIFY2(refused.status == 2 && refused.error.contains("a scenario or a tree"), arguments);
        }
        QCOMPARE(scratch.read("a.sand"), fine);
        QCOMPARE(scratch.read("tree.xml"), tree);

        // An earlier report is replaced.
        for (int time = 0; time < 2; ++time)
            QCOMPARE(scratch.run({"test", "b.sand", "--junit", "out.xml"}).status, 0);
    }

    void genhtmlReadsTheCoverage()
    {
        const Scratch scratch;
        scratch.write("my tank.sand", QByteArray(leakyTank) + "(plan \"un,used\"\n  (say 2))");
        const QString warren = sourcePath("resources/examples/warren.sand");
        scratch.run(
            {"test", "my tank.sand", warren, "--seeds", "1..2", "--ticks", "30", "--coverage", "all.info"});
        const QString lcov = scratch.read("all.info");
        QCOMPARE(lcov.section("end_of_record", 0, 0).section('\n', 2),
                 "FN:3,drive\nFN:8,un_used\nFNDA:4,drive\nFNDA:0,un_used\nFNF:2\nFNH:1\n"
                 "BRDA:4,0,0,0\nBRDA:4,0,1,0\nBRDA:5,0,0,8\nBRDA:5,0,1,8\nBRF:4\nBRH:2\n"
                 "DA:4,4\nDA:5,4\nDA:9,0\nLF:3\nLH:2\n");
        QVERIFY(lcov.contains("rabbit.sde\n"));

        const QString said =
            printedBy("genhtml", {"--branch-coverage", "-o", "html", "all.info"}, scratch.folder.path());
        QVERIFY2(!said.isEmpty(), "genhtml failed, or the package lcov is not installed");
        QVERIFY2(!said.contains("WARNING"), qPrintable(said));
        QVERIFY2(said.contains(QString(" of %1 lines").arg(lcov.count("\nDA:"))), qPrintable(said));
        QVERIFY2(said.contains(QString(" of %1 branches").arg(lcov.count("\nBRDA:"))), qPrintable(said));
    }

    void profileNeedsNoExpectation()
    {
        const Scratch scratch;
        scratch.write("p.sand", "(entity a (count 3) (run p))\n(plan p\n  (wait 1)\n  (move-to 0 20))");
        const Finished finished = scratch.run({"profile", "p.sand", "--seeds", "1..2", "--top", "1"});
        QCOMPARE(finished.status, 0);
        QVERIFY2(finished.out.contains(QRegularExpression(
                     "where\n +6 +24.0 +[0-9.]+  p.sand:4:3: .move-to 0 20.\n\nBy real time")),
                 qPrintable(finished.out));
    }
};

SANDTABLE_SUITE(TestingTest)
#include "testing_test.moc"
