#include "tests/support/command.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

using namespace sandtable::test;

/// Full disks, closed pipes, Ctrl+C and awkward paths.
class MishapsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init();
    void outputThatCannotBeWrittenIsAnError_data();
    void outputThatCannotBeWrittenIsAnError();
    void aFullDiskKeepsTheOldFile_data();
    void aFullDiskKeepsTheOldFile();
    void aClosedStreamSpoilsNoFile();
    void anEmptyArgumentIsRefused();
    void aClosedPipeEndsAnEndlessRun();
    void ctrlCLeavesWholeLinesAndARecordingOfThem();
    void pathsMayHaveSpacesAndAccents();

private:
    Finished runWith(const QString& command, const std::function<void()>& prepare) const
    {
        return runCli(command.split(' '), m_scratch->folder.path(), {}, prepare);
    }

    std::optional<Scratch> m_scratch;
};

#ifndef Q_MOC_RUN
namespace {

const QByteArray chatter = "(settings (duration 1))  (var n 0) (entity e (run p))\n"
                           "(plan p (while 1 (add n 1) (say \"said\" (n)) (wait 0)))\n"
                           "(measure said (of e (n)))\n";
const QString forEver = " --ticks 1000000000000";

} // namespace

void MishapsTest::init()
{
    m_scratch.emplace().write("a.sand", chatter);
    QCOMPARE(m_scratch->run({"run", "a.sand", "--record", "a.sandrec"}).status, 0);
}

void MishapsTest::outputThatCannotBeWrittenIsAnError_data()
{
    QTest::addColumn<QString>("command");
    for (const QString& command :
         QStringList{"run a.sand", "run a.sand" + forEver, "replay a.sandrec", "why a.sand --at 1 --entity e",
                     "diff a.sand a.sandrec", "sweep a.sand --seeds 1..1000000000", "reference",
                     "test a.sand --junit a.xml", "profile a.sand", "run a.sand --record b.sandrec",
                     "describe man", "--help", "--version"})
        QTest::newRow(qPrintable(command)) << command;
}

void MishapsTest::outputThatCannotBeWrittenIsAnError()
{
    QFETCH(QString, command);
    const Finished finished = runWith(command, [] { dup2(open("/dev/full", O_WRONLY), STDOUT_FILENO); });
    QCOMPARE(finished.status, 2);
    QVERIFY2(finished.error.contains(
                 QRegularExpression("cannot write the (output|table): No space left on device")),
             qPrintable(finished.error));
}

void MishapsTest::aFullDiskKeepsTheOldFile_data()
{
    QTest::addColumn<QString>("command");
    for (const char* command : {"format a.sand", "run a.sand --seed 2 --record a.sandrec"})
        QTest::newRow(command) << command;
}

void MishapsTest::aFullDiskKeepsTheOldFile()
{
    QFETCH(QString, command);
    const QString file = command.section(' ', -1);
    const QByteArray old = m_scratch->read(file);
    const Finished finished = runWith(command, [] {
        constexpr rlimit fewBytes{20, 20};
        setrlimit(RLIMIT_FSIZE, &fewBytes);
    });
    QCOMPARE(finished.status, 2);
    QVERIFY2(finished.error.contains(file + ':') && finished.error.contains("cannot write"),
             qPrintable(finished.error));
    QCOMPARE(m_scratch->read(file), old);
    QCOMPARE(QDir(m_scratch->folder.path()).entryList(QDir::Files | QDir::Hidden),
             (QStringList{"a.sand", "a.sandrec"}));
}

void MishapsTest::aClosedStreamSpoilsNoFile()
{
    // It has a note for standard error while the table is open.
    QCOMPARE(runWith("sweep a.sand --seeds 7 --out t.csv", [] { close(STDERR_FILENO); }).status, 0);
    QCOMPARE(m_scratch->read("t.csv"), "seed,said,error\n7,10,\n");
    const Finished finished = runWith("run a.sand --record b.sandrec", [] { close(STDOUT_FILENO); });
    QCOMPARE(finished.status, 2);
    QVERIFY2(finished.error.contains("Bad file descriptor"), qPrintable(finished.error));
}

void MishapsTest::anEmptyArgumentIsRefused()
{
    for (const char* command :
         {"run ", "check a.sand ", "diff a.sand ", "run a.sand --plugin ", "why a.sand --at 1 --entity ",
          "why a.sand --at 1 --entity e --line ", "why a.sand --at 1 --entity e --variable "}) {
        const Finished finished = runWith(command, {});
        QVERIFY2(finished.status == 2 && finished.error.contains("this is empty"),
                 qPrintable(command + finished.error));
    }
}

void MishapsTest::aClosedPipeEndsAnEndlessRun()
{
    // A program that ignores the signal passes that on to those that it starts.
    for (const auto response : {SIG_DFL, SIG_IGN}) {
        for (const QString& command :
             QStringList{"run a.sand --record a.sandrec" + forEver, "sweep a.sand --seeds 1..1000000000"}) {
            const QByteArray old = m_scratch->read("a.sandrec");
            const Finished finished = runWith(command, [response] {
                int ends[2] = {};
                if (pipe(ends) == 0 && close(ends[0]) == 0)
                    dup2(ends[1], STDOUT_FILENO);
                std::signal(SIGPIPE, response);
            });
            QCOMPARE(finished.status, response == SIG_IGN ? 2 : -1);
            QCOMPARE(finished.error.contains("Broken pipe"), response == SIG_IGN);
            QCOMPARE(m_scratch->read("a.sandrec"), old);
        }
    }
}

void MishapsTest::ctrlCLeavesWholeLinesAndARecordingOfThem()
{
    QProcess process;
    process.setWorkingDirectory(m_scratch->folder.path());
    process.start(programPath("sandtable-cli"),
                  ("run a.sand --hash --record a.sandrec" + forEver).split(' '));
    QVERIFY(process.waitForReadyRead(300'000));
    kill(static_cast<pid_t>(process.processId()), SIGINT);
    QVERIFY(process.waitForFinished(300'000));
    QCOMPARE(process.exitStatus(), QProcess::CrashExit);
    const QString log = QString::fromUtf8(process.readAllStandardOutput());
    QVERIFY(process.readAllStandardError().contains("interrupted after tick " +
                                                    QByteArray::number(log.count('\n'))));
    QCOMPARE(m_scratch->run({"replay", "a.sandrec"}).out, log);
}

void MishapsTest::pathsMayHaveSpacesAndAccents()
{
    QVERIFY(QDir(m_scratch->folder.path()).mkdir("côte d'été"));
    m_scratch->write("côte d'été/plan à deux.sand", "(include \"Straße 7.sand\")\n");
    m_scratch->write("côte d'été/Straße 7.sand", chatter);
    const QString log = m_scratch->run({"run", "a.sand"}).out;
    for (const QString locale : {"LC_ALL=C", "LC_ALL=C.UTF-8"}) {
        QCOMPARE(
            m_scratch
                ->run({"run", "côte d'été/plan à deux.sand", "--record", "côte d'été/é 1.sandrec"}, {locale})
                .out,
            log);
        QCOMPARE(m_scratch->run({"replay", "côte d'été/é 1.sandrec"}, {locale}).out, log);
        QVERIFY(m_scratch->run({"why", "côte d'été/é 1.sandrec", "--at", "1", "--entity", "e"}, {locale})
                    .out.contains("Straße 7.sand:"));
        QCOMPARE(m_scratch->run({"format", "côte d'été/Straße 7.sand"}, {locale}).status, 0);
    }
    QVERIFY(m_scratch->read("côte d'été/Straße 7.sand") != chatter);
}
#endif

SANDTABLE_SUITE(MishapsTest)
#include "mishaps_test.moc"
