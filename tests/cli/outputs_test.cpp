#include "tests/support/command.h"

#include <QTest>

using namespace sandtable::test;

/// Each option that names an output, with each kind of place that it can name.
class OutputsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data();
    void init();
    void aStreamGetsWhatAFileWould();
    void aFileBehindADescriptorKeepsWhatItHad();
    void whatCannotBeWrittenIsAnError();
    void aMissingFolderIsRefusedBeforeTheRun();

private:
    /// In a script, `cli OUTPUT` is the command of this row.
    Finished shell(const QString& script) const
    {
        QFETCH_GLOBAL(QString, command);
        QProcess process;
        process.setWorkingDirectory(m_scratch->folder.path());
        process.start("sh", {"-c", "cli() { \"$0\" " + command + " \"$@\"; }; " + script,
                             programPath("sandtable-cli")});
        const bool hasEnded = process.waitForFinished(300'000);
        return {hasEnded ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
                QString::fromUtf8(process.readAllStandardError())};
    }

    std::optional<Scratch> m_scratch;
    QByteArray m_expected;
};

void OutputsTest::initTestCase_data()
{
    QTest::addColumn<QString>("command");
    for (const char* command :
         {"run a.sand --record", "test a.sand --junit", "test a.sand --coverage", "sweep a.sand --out"})
        QTest::newRow(command) << command;
}

void OutputsTest::init()
{
    m_scratch.emplace().write("a.sand",
                              "(entity e (run p)) (plan p (say 1)) (expect fine (always 1)) (measure m 1)");
    QCOMPARE(shell("cli 'à la côte'").status, 0);
    m_expected = m_scratch->read("à la côte");
    QVERIFY(!m_expected.isEmpty());
}

void OutputsTest::aStreamGetsWhatAFileWould()
{
    for (const char* script :
         {"cli /dev/stdout | cat >got", "cli /dev/stdout >got", "cli /dev/fd/3 3>&1 >/dev/null | cat >got",
          "mkfifo fifo; timeout 200 cat fifo >got & cli fifo; wait"}) {
        const Finished finished = shell(QString("rm -f got; ") + script);
        QVERIFY2(m_scratch->read("got") == m_expected, qPrintable(script + finished.error));
    }
    QCOMPARE(shell("cli /dev/null").status, 0);
}

void OutputsTest::aFileBehindADescriptorKeepsWhatItHad()
{
    for (const char* script : {"cli /dev/stdout >>got", "cli /dev/stderr 2>>got", "cli /dev/fd/3 3>>got"}) {
        m_scratch->write("got", "before\n");
        QCOMPARE(shell(script).status, 0);
        QCOMPARE(m_scratch->read("got"), "before\n" + m_expected);
    }
}

void OutputsTest::whatCannotBeWrittenIsAnError()
{
    for (const auto& [script, words] : {std::pair("cli ''", "this is empty; expected the name of a file"),
                                        {"cli /dev/full", "No space left on device"},
                                        {"cli /dev/stdout >/dev/full", "No space left on device"},
                                        {"cli /dev/fd/99", "Bad file descriptor"},
                                        {"cli .", "Is a directory"}}) {
        const Finished finished = shell(script);
        QVERIFY2(finished.status == 2 && finished.error.contains(words), qPrintable(script + finished.error));
    }
}

void OutputsTest::aMissingFolderIsRefusedBeforeTheRun()
{
    const Finished finished = shell("cli no/such");
    QCOMPARE(finished.status, 2);
    QCOMPARE(finished.out, "");
    QVERIFY2(finished.error.startsWith("no/such: error:"), qPrintable(finished.error));
}

SANDTABLE_SUITE(OutputsTest)
#include "outputs_test.moc"
