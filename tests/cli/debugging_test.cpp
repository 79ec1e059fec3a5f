#include "tests/support/command.h"

#include <QDir>
#include <QTest>

using namespace sandtable::test;

class DebuggingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void whyExplainsATick();
    void whyAnswersForALineAndAVariable();
    void whyRefusesWhatIsNotThere();
    void aRecordingReplaysElsewhere();
    void aRecordingChecksItsTerrain();
    void theFirstFormatStillReplays();
    void badRecordingsAreRefusedByName();
    void aReplayThatDivergesSaysWhere();
    void diffFindsTheFirstDecision();
};

#ifndef Q_MOC_RUN
namespace {

const QByteArray truck = R"((var fuel 10)
(sense low (< (fuel) 8))
(entity truck (speed 10) (run drive) (run burn))
(plan drive
  (when (low) :resume
    (move-to 0 20))
  (move-to 100 0)
  (say "there" (> (random) 2)))
(plan burn (repeat 5 (wait 1) (add fuel -1)))
)";

/// A recording with this body, in one uncompressed zstd block.
QByteArray recordingOf(const QByteArray& body)
{
    const auto block = static_cast<quint32>(body.size()) << 3 | 1;
    return QByteArray("sandtable recording 1\n\x28\xb5\x2f\xfd\x00\x50", 28) + char(block) +
           char(block >> 8) + char(block >> 16) + body;
}

} // namespace

void DebuggingTest::whyExplainsATick()
{
    const Scratch scratch;
    scratch.write("a.sand", truck);
    const Finished why = scratch.run({"why", "a.sand", "--at", "32", "--entity", "truck"});
    QCOMPARE(why.status, 0);
    QCOMPARE(why.out.section("\nStack", 0, 0),
             R"(truck on tick 32: (move-to 0 20), because (when (low) ...) at a.sand:5 fired on tick 32.

Triggers
  (when (low) ...) at a.sand:5, priority 0: fired
    (low) is true
      (< (fuel) 8) is true: 7 < 8
        (fuel) is 7
    it suspended (move-to 100 0) at a.sand:7, 31% done

Statements
  (move-to 0 20) at a.sand:6
)");
}

void DebuggingTest::whyAnswersForALineAndAVariable()
{
    const Scratch scratch;
    scratch.write("a.sand", truck);
    const QStringList why{"why", "a.sand", "--at", "25", "--entity", "truck"};
    const QString answer = scratch.run(why + QStringList{"--line", "6"}).out;
    QVERIFY2(answer.startsWith(
                 "(move-to 0 20) at a.sand:6: the condition of (when (low) ...) at a.sand:5 is false."),
             qPrintable(answer));
    QVERIFY(answer.contains("8 < 8") && answer.endsWith("It has never run.\n"));
    QCOMPARE(scratch.run(why + QStringList{"--variable", "fuel"}).out,
             "fuel was last written on tick 21 for truck, by (add fuel -1) at a.sand:9:31\n");
}

void DebuggingTest::whyRefusesWhatIsNotThere()
{
    const Scratch scratch;
    scratch.write("a.sand", truck);
    scratch.run({"run", "a.sand", "--ticks", "5", "--record", "a.sandrec"});
    for (const auto& [arguments, message] : std::initializer_list<std::pair<QString, QString>>{
             {"why a.sand --at 3 --entity truk", "did you mean truck?"},
             {"why a.sand --at 3 --entity truck --line 99", "no form starts on line 99"},
             {"why a.sand --at 3 --entity truck --variable oil", "no variable or global is named oil"},
             {"why a.sand --at -1 --entity truck", "expected a whole number"},
             {"why a.sandrec --at 6 --entity truck", "ends on tick 5"},
             {"replay a.sandrec --at 6", "ends on tick 5"},
             {"run a.sand --ticks 1 --record a.sand", "a file of the scenario"},
             {"run a.sand --ticks 1 --record no/where", "cannot write this for --record"}}) {
        const Finished refused = scratch.run(arguments.split(' '));
        QVERIFY2(refused.status == 2 && refused.out.isEmpty() && refused.error.contains(message),
                 qPrintable(arguments + refused.error));
    }
    QCOMPARE(scratch.read("a.sand"), truck);
}

void DebuggingTest::aRecordingReplaysElsewhere()
{
    const Scratch elsewhere;
    Finished original;
    QString early;
    {
        const Scratch scratch;
        QDir(scratch.folder.path()).mkdir("parts");
        scratch.write("parts/roam.sand", "(plan roam (while 1 (wander 5) (if (< (random) 0.01) (say (x)))))");
        scratch.write(
            "crowd é.sand",
            "\xEF\xBB\xBF(include \"parts/roam.sand\")\r\n(entity ant (count 3000) (run roam))\r\n");
        original = scratch.run({"run", "crowd é.sand", "--ticks", "90", "--seed", "4", "--threads", "8",
                                "--hash", "--record", "out"});
        early = scratch.run({"run", "crowd é.sand", "--ticks", "31", "--seed", "4", "--hash"}).out;
        elsewhere.write("moved", scratch.read("out"));
    }
    QVERIFY(original.out.count('\n') > 50);
    const Finished replayed = elsewhere.run({"replay", "moved", "--threads", "1", "--hash"});
    QCOMPARE(replayed.status, 0);
    QCOMPARE(replayed.out, original.out);
    QCOMPARE(elsewhere.run({"replay", "moved", "--at", "31", "--hash"}).out, early);
    QVERIFY(elsewhere.run({"why", "moved", "--at", "31", "--entity", "ant-2999"})
                .out.contains("(wander 5) at roam.sand:1"));
}

void DebuggingTest::aRecordingChecksItsTerrain()
{
    const QByteArray grid =
        "ncols 3\nnrows 3\nxllcorner 500\nyllcorner 500\ncellsize 100\n1 2 3\n4 5 6\n7 8 9\n";
    const Scratch elsewhere;
    QString log;
    {
        const Scratch scratch;
        scratch.write("hill.asc", grid);
        scratch.write(
            "a.sand",
            "(terrain (file \"hill.asc\") (crs \"local\")) (entity a (at 90 90) (run say (altitude)))");
        log = scratch.run({"run", "a.sand", "--record", "a.sandrec"}).out;
        elsewhere.write("a.sandrec", scratch.read("a.sandrec"));
        QVERIFY(!log.isEmpty());
        QCOMPARE(elsewhere.run({"replay", "a.sandrec"}).out, log);
    }
    QVERIFY(elsewhere.run({"replay", "a.sandrec"}).error.contains("hill.asc"));
    elsewhere.write("hill.asc", grid);
    QCOMPARE(elsewhere.run({"replay", "a.sandrec"}).out, log);
    elsewhere.write("hill.asc", QByteArray(grid).replace("2 3", "2 4"));
    const Finished changed = elsewhere.run({"replay", "a.sandrec"});
    QCOMPARE(changed.status, 2);
    QVERIFY2(changed.error.contains("not those that were recorded"), qPrintable(changed.error));
}

void DebuggingTest::theFirstFormatStillReplays()
{
    const Finished replayed = runCli({"replay", sourcePath("tests/debug/format-1.sandrec")});
    QCOMPARE(replayed.status, 0);
    QCOMPARE(replayed.out, QString::fromUtf8(readBytes(sourcePath("tests/debug/format-1.log"))));
    QVERIFY(!replayed.out.isEmpty());
}

void DebuggingTest::badRecordingsAreRefusedByName()
{
    const Scratch scratch;
    const QByteArray good = readBytes(sourcePath("tests/debug/format-1.sandrec"));
    QByteArray flipped = good;
    flipped[good.size() - 2] = static_cast<char>(flipped[good.size() - 2] ^ 1);
    // Each block of four bytes stands for 128 KB of zeros.
    const QByteArray bomb = recordingOf("").chopped(3) + QByteArray("\x02\x00\x10\x00", 4).repeated(3000);
    const QByteArray start = "file 1:a 0:\nstart 1:0\n";
    for (const auto& [bytes, message] : std::initializer_list<std::pair<QByteArray, QString>>{
             {"", "not a recording"},
             {truck, "not a recording"},
             {good.left(21), "truncated"},
             {good.left(good.size() / 2), "truncated"},
             {good.chopped(1), "truncated"},
             {flipped, "damaged"},
             {good + "x", "damaged"},
             {QByteArray(good).replace("recording 1", "recording 3"), "version 3, which needs a newer"},
             {recordingOf(start + "weather 4:rain\nend\n"), "the record weather, which needs a newer"},
             {recordingOf("file 1:a 99999999999999:x\nend\n"), "damaged"},
             {recordingOf(start + "end\n"), "damaged"},
             {recordingOf(start + "checkpoint 1:5 1:0\ncheckpoint 1:4 1:0\nend\n"), "damaged"},
             {recordingOf("file 1:a 19:(include \"b.sand\") \nstart 1:0\nend\n"), "cannot include"},
             {bomb, "limit of 256 MB"}}) {
        scratch.write("b.sand", truck);
        scratch.write("bad.sandrec", bytes);
        const Finished refused = scratch.run({"replay", "bad.sandrec"});
        QVERIFY2(refused.status == 2 && refused.out.isEmpty() &&
                     refused.error.startsWith("bad.sandrec: error: ") && refused.error.contains(message),
                 qPrintable(message + ": " + refused.error));
    }
    QVERIFY(scratch.run({"replay", "missing"}).error.contains("cannot read"));
}

void DebuggingTest::aReplayThatDivergesSaysWhere()
{
    const Scratch scratch;
    const QByteArray text = "(entity a (run p)) (plan p (say 1) (wait 1) (say 2))";
    scratch.write("wrong.sandrec", recordingOf("file 1:a " + QByteArray::number(text.size()) + ':' + text +
                                               "\nstart 1:0\ncheckpoint 2:20 1:0\nend\n"));
    for (const QString command : {"replay wrong.sandrec", "why wrong.sandrec --at 1 --entity a",
                                  "diff wrong.sandrec wrong.sandrec"}) {
        const Finished diverged = scratch.run(command.split(' '));
        QCOMPARE(diverged.status, 1);
        QCOMPARE(diverged.out, "");
        QVERIFY2(diverged.error.contains("differs from the recorded run by tick 20"),
                 qPrintable(diverged.error));
    }
}

void DebuggingTest::diffFindsTheFirstDecision()
{
    const Scratch scratch;
    scratch.write("a.sand", truck);
    scratch.write("same.sand",
                  "; Only the layout differs.\n(var unused 1)" + QByteArray(truck).replace("\n  ", " "));
    scratch.write("b.sand", QByteArray(truck).replace("fuel -1", "fuel -2"));
    scratch.run({"run", "a.sand", "--record", "a.sandrec"});
    QCOMPARE(scratch.run({"diff", "a.sandrec", "same.sand"}).status, 0);

    const Finished differs = scratch.run({"diff", "a.sandrec", "b.sand"});
    QCOMPARE(differs.status, 1);
    for (const char* part :
         {"On tick 22, the runs differ in what truck does", "is false: 8 < 8", "is true: 6 < 8",
          "On tick 11, the runs differ in fuel of truck:\n  a.sandrec: 9\n  b.sand: 8"})
        QVERIFY2(differs.out.contains(part), qPrintable(differs.out));
}
#endif

SANDTABLE_SUITE(DebuggingTest)
#include "debugging_test.moc"
