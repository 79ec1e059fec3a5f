#include "tests/support/command.h"

#include <QDir>
#include <QTest>

#include <csignal>
#include <thread>

using namespace sandtable::test;

class SweepTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void rowsComeInOrderAndAgreeWithRun();
    void anErrorMarksItsRow();
    void namesAndTextsStayText();
    void aRangeStandsForItsWholeNumbers();
    void badGridsAreRefused();
    void theTableIsTheSameAfterASignal_data();
    void theTableIsTheSameAfterASignal();
    void itStartsNoMoreThreadsThanThereAreCores();
    void itResumesFromAnyByte();
    void itResumesAfterAFullDisk();
    void whatHasChangedIsNamedAndTheFileKept();
    void aChangedTerrainIsNoticed();
    void aChangedPluginIsNoticed();
    void itNeverOverwritesAnotherFile();
    void shardsMergeAndFailedOnesResume();
};

#ifndef Q_MOC_RUN
namespace {

const QByteArray race = R"((param runners 2)
(param pace 10)
(global best 0)
(entity runner (count (runners)) (speed (pace)) (run race))
(plan race (move-to (* 100 (random)) 0) (add best (x)))
(measure took (time))
(measure sum (best))
)";

const QStringList grid{"sweep", "race.sand", "--seeds", "1..3", "--vary", "pace=10,20"};
const QStringList toTable{"--out", "t.csv"};

/// A folder with race.sand in it.
struct Racetrack : Scratch {
    Racetrack() { write("race.sand", race); }

    /// Checks that the command is refused, and that the file stays as it is.
    bool refuses(const QStringList& command, const QString& file, const QString& words) const
    {
        const QByteArray before = read(file);
        const Finished refused = run(command);
        if (refused.status != 2 || !refused.error.contains(words))
            qWarning() << refused.status << refused.error;
        return refused.status == 2 && refused.error.contains(words) && read(file) == before;
    }
};

} // namespace

void SweepTest::rowsComeInOrderAndAgreeWithRun()
{
    const Racetrack track;
    QString expected = "seed,runners,pace,took,sum,error\n";
    for (const QString pace : {"10", "2.5"}) {
        for (const QString runners : {"3", "1"}) {
            for (const QString seed : {"7", "8"}) {
                const QStringList words = track
                                              .run({"run", "race.sand", "--measures", "--seed", seed, "--set",
                                                    "pace=" + pace, "--set", "runners=" + runners})
                                              .out.simplified()
                                              .split(' ');
                expected += QStringList{seed, runners, pace, words.value(2), words.value(5), "\n"}.join(',');
            }
        }
    }
    for (const QString threads : {"1", "2", "5"}) {
        const Finished swept = track.run({"sweep", "race.sand", "--seeds", "7..8", "--vary", "pace=10, 2.50",
                                          "--vary", "runners=3,1", "--threads", threads});
        QCOMPARE(swept.error, "");
        QCOMPARE(swept.out, expected);
        QCOMPARE(swept.status, 0);
    }
    track.write("own.sand", "(param s 4) (settings (seed (s))) (measure m 1)");
    QCOMPARE(track.run({"sweep", "own.sand", "--vary", "s=5,6"}).out, "seed,s,m,error\n5,5,1,\n6,6,1,\n");
}

void SweepTest::anErrorMarksItsRow()
{
    const Scratch scratch;
    scratch.write("a.sand",
                  "(param n 1)\n(entity e (count (n)) (run p))\n(plan p (wait 1) (say (/ 1 (- (n) 2))))\n"
                  "(measure m (/ 6 (- (n) 3)))");
    const QStringList command{"sweep", scratch.folder.filePath("a.sand"), "--vary", "n=-1,1,2,3,4", "--out",
                              "t.csv"};
    for (int time = 0; time < 2; ++time) {
        const Finished swept = scratch.run(command);
        QCOMPARE(swept.status, 1);
        QVERIFY2(swept.error.contains("3 of 5 runs had an error"), qPrintable(swept.error));
    }
    const QByteArrayList rows = scratch.read("t.csv").split('\n');
    QCOMPARE(rows.size(), 7);
    QCOMPARE(rows[1], "0,-1,,\"a.sand:2:18: -1 is past the limit for count; expected at least 0\"");
    QCOMPARE(rows[2], "0,1,-3,");
    QVERIFY2(rows[3].startsWith("0,2,-6,\"a.sand:3:23: tick 11, e-1: "), rows[3]);
    QVERIFY2(rows[4].startsWith("0,3,,") && rows[4].contains("a.sand:4:12: "), rows[4]);
    QCOMPARE(rows[5], "0,4,6,");
}

void SweepTest::namesAndTextsStayText()
{
    const Scratch scratch;
    scratch.write("a.sand",
                  R"x((param "@p" "") (measure "=m()" ("@p")) (measure n -1) (measure at (position -1 2)))x");
    const QStringList command{"sweep", "a.sand", "--vary", "@p==1+1,-2,a\\,\"b\",x;=1,two\nlines,\t=1,"};
    const QByteArray expected = "seed,'@p,'=m(),n,at,error\n"
                                "0,'=1+1,'=1+1,-1,'-1 2,\n"
                                "0,'-2,'-2,-1,'-1 2,\n"
                                "0,\"a,\"\"b\"\"\",\"a,\"\"b\"\"\",-1,'-1 2,\n"
                                "0,\"x;=1\",\"x;=1\",-1,'-1 2,\n"
                                "0,two\\nlines,two\\nlines,-1,'-1 2,\n"
                                "0,\"'\t=1\",\"'\t=1\",-1,'-1 2,\n"
                                "0,,,-1,'-1 2,\n";
    for (int time = 0; time < 2; ++time) {
        QCOMPARE(scratch.run(command + toTable).status, 0);
        QCOMPARE(scratch.read("t.csv"), expected);
    }
}

void SweepTest::aRangeStandsForItsWholeNumbers()
{
    const Scratch scratch;
    scratch.write("a.sand", "(param n 0) (param word \"w\") (measure m (* 2 (n)))");
    QCOMPARE(scratch.run({"sweep", "a.sand", "--vary", "n=-1..1,0.5", "--vary", "word=1..2"}).out,
             "seed,n,word,m,error\n0,-1,1..2,-2,\n0,0,1..2,0,\n0,1,1..2,2,\n0,0.5,1..2,1,\n");
}

void SweepTest::badGridsAreRefused()
{
    const Racetrack track;
    const std::pair<QStringList, QString> cases[] = {
        {{"--vary", "pase=1"}, "no param is named pase; did you mean pace?"},
        {{"--vary", "pace=1,fast"}, "expected a number"},
        {{"--vary", "pace=1,"}, "expected a number"},
        {{"--vary", "pace=1,1.0"}, "expected each value once"},
        {{"--vary", "pace=0.5..2"}, "a list such as 0.5,1,1.5, or a rising range"},
        {{"--vary", "pace=2..1"}, "a rising range"},
        {{"--vary", "pace=1..3,2"}, "expected each value once"},
        {{"--vary", "pace"}, "expected NAME=V,V"},
        {{"--vary", "pace=1", "--vary", "pace=2"}, "varied twice"},
        {{"--vary", "pace=1", "--set", "pace=2"}, "both set and varied"},
        {{"--seeds", "3..1"}, "counts upwards"},
        {{"--shard", "3/2"}, "expected K/N"},
        {{"--shard", "1"}, "expected K/N"},
        {{"--shards", "2"}, "requires --slurm"}};
    for (const auto& [options, words] : cases)
        QVERIFY(track.refuses(QStringList{"sweep", "race.sand"} + options + toTable, "t.csv", words));
    QVERIFY(!QFile::exists(track.folder.filePath("t.csv")));
    QVERIFY(track.refuses(grid + QStringList{"--slurm"}, "t.csv", "requires --out"));
    for (const char* clash : {"(measure pace 1)", "(measure seed 1)", "(param error 1)"}) {
        track.write("race.sand", race + clash);
        QVERIFY(track.refuses(grid, "t.csv", "expected another name at race.sand:8:"));
    }
}

void SweepTest::theTableIsTheSameAfterASignal_data()
{
    QTest::addColumn<int>("number");
    QTest::newRow("kill -9") << SIGKILL;
    QTest::newRow("Ctrl+C") << SIGINT;
}

void SweepTest::theTableIsTheSameAfterASignal()
{
    QFETCH(int, number);
    const Racetrack track;
    // The range is far too long to end before the signal. So the tables are compared as far as they come.
    const QStringList endless{"sweep", "race.sand", "--seeds",  "1..1000000000",
                              "--out", "t.csv",     "--threads"};
    qsizetype rows = 0;
    for (const QString threads : {"2", "1", "2"}) {
        QProcess process;
        process.setWorkingDirectory(track.folder.path());
        process.start(programPath("sandtable-cli"), endless + QStringList{threads});
        QTRY_VERIFY_WITH_TIMEOUT(track.read("t.csv").count('\n') > rows + 20, 300'000);
        const Finished second = track.run(endless + QStringList{"1"});
        kill(static_cast<pid_t>(process.processId()), number);
        QVERIFY(process.waitForFinished(300'000));
        QVERIFY(second.error.contains("another sweep is writing this"));
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
        const QByteArray said = process.readAllStandardError();
        QCOMPARE(said.contains("runs were done before"), rows > 0);
        QCOMPARE(said.contains("the same command resumes it"), number == SIGINT);
        rows = track.read("t.csv").count('\n') - 1;
    }
    const QByteArray table = track.read("t.csv");
    QCOMPARE(table.left(table.lastIndexOf('\n') + 1),
             track.run({"sweep", "race.sand", "--seeds", QString("1..%1").arg(rows), "--threads", "1"})
                 .out.toUtf8());
}

void SweepTest::itStartsNoMoreThreadsThanThereAreCores()
{
    const Racetrack track;
    QProcess process;
    process.setWorkingDirectory(track.folder.path());
    process.start(programPath("sandtable-cli"),
                  QStringList{"sweep", "race.sand", "--seeds", "1..1000000000", "--threads", "256"} +
                      toTable);
    QTRY_VERIFY_WITH_TIMEOUT(track.read("t.csv").count('\n') > 200, 300'000);
    const qsizetype threads = QDir(QString("/proc/%1/task").arg(process.processId()))
                                  .entryList(QDir::Dirs | QDir::NoDotAndDotDot)
                                  .size();
    process.kill();
    QVERIFY(process.waitForFinished(300'000));
    // A sanitizer has one of its own.
    QVERIFY2(threads >= 1 && threads <= std::thread::hardware_concurrency() + 1, QByteArray::number(threads));
}

void SweepTest::itResumesFromAnyByte()
{
    const Racetrack track;
    QCOMPARE(track.run(grid + toTable).status, 0);
    const QByteArray whole = track.read("t.csv");
    QCOMPARE(whole, track.run(grid).out.toUtf8());
    for (qsizetype size = 0; size <= whole.size(); size += size < 70 || size > whole.size() - 10 ? 1 : 7) {
        track.write("t.csv", whole.left(size) + QByteArray(size < whole.size() ? size % 2 * 9 : 0, '\0'));
        QCOMPARE(track.run(grid + toTable).status, 0);
        QCOMPARE(track.read("t.csv"), whole);
    }
    // The rows that are there are not run again.
    const QByteArray marked = "seed,runners,pace,took,sum,error\n1,2,10,123,456,\n";
    track.write("t.csv", marked);
    QVERIFY(track.run(grid + toTable).error.contains("1 of 6 runs were done before"));
    QCOMPARE(track.read("t.csv"), marked + whole.mid(whole.indexOf("\n2,") + 1));
}

void SweepTest::itResumesAfterAFullDisk()
{
    const Racetrack track;
    const QStringList command{"sweep", "race.sand", "--seeds", "1..60"};
    QProcess limited;
    limited.setWorkingDirectory(track.folder.path());
    limited.start("sh", QStringList{"-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "sh",
                                    programPath("sandtable-cli")} +
                            command + toTable);
    QVERIFY(limited.waitForFinished(300'000));
    QCOMPARE(limited.exitCode(), 2);
    QVERIFY(limited.readAllStandardError().contains("t.csv: error: cannot write the table"));
    QVERIFY(track.run(command + toTable).error.contains("runs were done before"));
    QCOMPARE(track.read("t.csv"), track.run(command).out.toUtf8());
}

void SweepTest::whatHasChangedIsNamedAndTheFileKept()
{
    const Racetrack track;
    track.write("race.sand", race + "(include \"more.sand\")");
    track.write("more.sand", "(measure more 1)");
    QCOMPARE(track.run(grid + toTable).status, 0);
    track.write("t.csv", track.read("t.csv").chopped(40));

    for (const QStringList& other :
         {grid + QStringList{"--set", "runners=3"}, QStringList(grid).replaceInStrings("1..3", "1..4"),
          QStringList(grid).replaceInStrings("10,20", "10,30"), grid + QStringList{"--shard", "1/2"}})
        QVERIFY(track.refuses(other + toTable, "t.csv", "changed: the options;"));
    track.write("more.sand", "(measure more 2)");
    QVERIFY(track.refuses(grid + toTable, "t.csv", "changed: the sources;"));
    track.write("more.sand", "(measure more 1)");
    const QByteArray provenance = track.read("t.csv.resume");
    track.write("t.csv.resume", QByteArray(provenance).replace("version ", "version 0"));
    QVERIFY(track.refuses(grid + toTable, "t.csv", "changed: the version;"));
    track.write("t.csv.resume", provenance);
    QCOMPARE(
        track.run(QStringList(grid).replaceInStrings("race", track.folder.filePath("race")) + toTable).status,
        0);
}

void SweepTest::aChangedTerrainIsNoticed()
{
    const Scratch scratch;
    const QByteArray tile = "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 100\n1 2\n3 4\n";
    scratch.write("tile.asc", tile);
    scratch.write(
        "all.vrt",
        R"(<VRTDataset rasterXSize="2" rasterYSize="2"><GeoTransform>0,100,0,200,0,-100</GeoTransform>
<VRTRasterBand dataType="Float32" band="1"><SimpleSource><SourceFilename relativeToVRT="1">tile.asc</SourceFilename>
<SourceBand>1</SourceBand></SimpleSource></VRTRasterBand></VRTDataset>)");
    for (const QByteArray file : {"tile.asc", "all.vrt"}) {
        scratch.write("a.sand",
                      "(terrain (file \"" + file +
                          "\") (crs \"local\")) (entity e (at 50 50)) (measure m (of e (altitude)))");
        const QStringList command{"sweep", "a.sand", "--out", file + ".csv"};
        for (int time = 0; time < 2; ++time) {
            scratch.write("tile.asc", tile);
            QCOMPARE(scratch.run(command).status, 0);
        }
        scratch.write("tile.asc", QByteArray(tile).replace("3 4", "5 4"));
        QVERIFY(scratch.run(command).error.contains("changed: the terrain;"));
        QCOMPARE(scratch.read(file + ".csv"), "seed,m,error\n0,3,\n");
    }
}

void SweepTest::aChangedPluginIsNoticed()
{
    const Racetrack track;
    const QByteArray plugin = readBytes(programPath("test-plugin.so"));
    const QStringList command = grid + toTable + QStringList{"--plugin", "./own.so"};
    track.write("own.so", plugin);
    QCOMPARE(track.run(command).status, 0);
    QCOMPARE(track.run(command).status, 0);
    track.write("own.so", plugin + "rebuilt");
    QVERIFY(track.refuses(command, "t.csv", "changed: the plugins;"));
}

void SweepTest::itNeverOverwritesAnotherFile()
{
    const Racetrack track;
    QVERIFY(track.refuses(grid + QStringList{"--out", "race.sand"}, "race.sand", "the file is kept"));
    track.write("u.csv.resume", "my career so far");
    QVERIFY(track.refuses(grid + QStringList{"--out", "u.csv"}, "u.csv.resume", "no sweep wrote this"));
    QVERIFY(track.refuses(grid + QStringList{"--out", "."}, "race.sand", "cannot open the table"));
    QDir(track.folder.path()).mkdir("v.csv.shards");
    track.write("v.csv.shards/job.sh", "mine");
    QVERIFY(track.refuses(grid + QStringList{"--out", "v.csv", "--slurm"}, "v.csv.shards/job.sh",
                          "no sweep made this"));

    QCOMPARE(track.run(grid + toTable).status, 0);
    const QByteArray whole = track.read("t.csv");
    const QByteArray start = whole.left(whole.indexOf("\n2,") + 1);
    for (const QByteArray& other :
         {QByteArray("notes"), QByteArray("a,b\n1,2\n"), whole + "total", start + "a note",
          start + "3,2,10,1,1,\n", start + "2,2,10,1\n", QByteArray(whole).replace("\n", "\r\n")}) {
        track.write("t.csv", other);
        QVERIFY(track.refuses(grid + toTable, "t.csv", "is not what this sweep writes"));
    }
}

void SweepTest::shardsMergeAndFailedOnesResume()
{
    const Racetrack track;
    // Stands in for Slurm, which tests/slurm.sh tries for real.
    track.write("sbatch", R"(#!/bin/sh
while case $1 in --array=*) array=${1#*=} ;; --*) ;; *) false ;; esac; do shift; done
echo "$array" >>submitted
echo 42
for shard in $(echo "$array" | tr , ' '); do
    [ "$shard" = "$FAILING" ] || SLURM_ARRAY_TASK_ID=$shard sh "$@"
done
)");
    QVERIFY(QFile::setPermissions(track.folder.filePath("sbatch"), QFile::ReadOwner | QFile::ExeOwner));
    const QString path = "PATH=" + track.folder.path() + ':' + qEnvironmentVariable("PATH");
    const QString odd = "it's $(touch x) `touch x` %a\n#\";é";
    track.write(odd + ".sand", race + "(param word \"\") (measure said (word))");
    const QStringList sweep{"sweep",  odd + ".sand", "--seeds", "1..5",
                            "--vary", "pace=10,20",  "--set",   "word=" + odd};
    const QStringList onSlurm = sweep + QStringList{"--slurm", "--shards", "4", "--out", odd + ".csv"};

    const Finished failed = track.run(onSlurm, {path, "FAILING=2"});
    QCOMPARE(failed.status, 1);
    QVERIFY2(failed.error.contains("shard 2 of 4 ended after 0 of its 3 runs"), qPrintable(failed.error));
    QCOMPARE(failed.error.count("error: shard"), 1);
    QCOMPARE(track.run(onSlurm, {path}).status, 0);
    QCOMPARE(track.read("submitted"), "1,2,3,4\n2\n");
    QCOMPARE(track.read(odd + ".csv"), track.run(sweep).out.toUtf8());
    QCOMPARE(QDir(track.folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 6);

    const Finished absent = track.run(grid + toTable + QStringList{"--slurm"}, {"PATH=/nonexistent"});
    QCOMPARE(absent.status, 2);
    QVERIFY(absent.error.contains("cannot run Slurm's sbatch"));
}
#endif

SANDTABLE_SUITE(SweepTest)
#include "sweep_test.moc"
