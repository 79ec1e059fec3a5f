#include "tests/support/command.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

using namespace sandtable::test;

class XmlRunTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase();
    void generatedTreesGiveTheLibrarysLogs();
    void leavesWithoutAMockSucceedAndAreListed();
    void optionsGiveValuesAndStandIns();
    void badOptionsAreRefused_data();
    void badOptionsAreRefused();
    void aMissingFileIsOneError();
    void anUnknownDecoratorIsRefusedOnlyWhenRun();
    void aRunIsRecordedReplayedAndCompared();
    void aRecordingWithAPackageReplaysAnywhere();
    void aFilesNameNeedNotBeUtf8();
    void realFilesRun();
};

void XmlRunTest::initTestCase()
{
    m_scratch.write("door (1).xml", R"(<root BTCPP_format="4" main_tree_to_execute="Open">
  <BehaviorTree ID="Open">
    <Sequence><Knock name="first"/><Knock/><Action ID="Open"/></Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Paint">
    <Later wait="1"><Brush _skipIf="colour != RED || room != 'hall'"/></Later>
  </BehaviorTree>
</root>)");
}

void XmlRunTest::generatedTreesGiveTheLibrarysLogs()
{
    const QByteArrayList lines =
        readBytes(sourcePath("tests/cases/behaviour-trees.jsonl")).trimmed().split('\n');
    QCOMPARE(lines.size(), 300);
    for (const QByteArray& line : lines) {
        const QJsonObject each = QJsonDocument::fromJson(line).object();
        const QJsonObject mocks = each["mocks"].toObject();
        m_scratch.write("case.xml", each["xml"].toString().toUtf8());
        QStringList arguments{"run", "case.xml", "--ticks", QString::number(each["ticks"].toInt())};
        for (const QString& leaf : mocks.keys())
            arguments << "--mock" << leaf + '=' + mocks[leaf].toVariant().toStringList().join(',');
        const Finished finished = m_scratch.run(arguments);
        QVERIFY2(finished.out.split('\n', Qt::SkipEmptyParts) == each["log"].toVariant().toStringList() &&
                     finished.status == 0 && finished.error.isEmpty(),
                 qPrintable(line + '\n' + finished.out + finished.error));
    }
}

void XmlRunTest::leavesWithoutAMockSucceedAndAreListed()
{
    const Finished finished =
        m_scratch.run({"run", "door (1).xml", "--mock", "first=running,success", "--mock", "Open=failure"});
    QCOMPARE(finished.out, "1 robot first running\n2 robot first success\n2 robot Knock success\n"
                           "2 robot Open failure\n2 robot tree failure\n");
    QVERIFY2(finished.error.contains("these leaves have no mock, and succeed: Knock\n"),
             qPrintable(finished.error));
    QCOMPARE(finished.status, 0);
}

void XmlRunTest::optionsGiveValuesAndStandIns()
{
    const auto paint = [&](const QString& room) {
        return m_scratch
            .run({"run", "door (1).xml", "--tree", "Paint", "--stand-in", "Later=Delay,delay_msec=200",
                  "--constant", "RED=2", "--entry", "colour=2", "--entry", "room=" + room})
            .out;
    };
    QCOMPARE(paint("hall"), "3 robot Brush success\n3 robot tree success\n");
    QCOMPARE(paint("a \"quoted\") room"), "3 robot tree skipped\n");

    m_scratch.write("nap.xml",
                    "<root BTCPP_format='4'><BehaviorTree ID='M'><Sleep msec='NAP'/></BehaviorTree></root>");
    QCOMPARE(m_scratch.run({"run", "nap.xml", "--constant", "NAP=300"}).out, "4 robot tree success\n");
}

void XmlRunTest::badOptionsAreRefused_data()
{
    QTest::addColumn<QString>("options");
    QTest::addColumn<QString>("message");
    const auto row = [](const char* options, const char* message) {
        QTest::newRow(options) << options << message;
    };
    row("--mock Knok=success", "did you mean Knock?");
    row("--mock Sequence=success", "no leaf that can be mocked is named Sequence");
    row("--mock Knock=sucess", "expected LEAF=RESULT");
    row("--mock Knock=", "expected LEAF=RESULT");
    row("--mock Knock", "expected LEAF=RESULT");
    row("--mock Knock=success --mock Knock=failure", "mocked twice");
    row("--constant RED=red", "expected NAME=NUMBER");
    row("--tree Pant", "did you mean Paint?");
    row("--stand-in Latter=Delay", "did you mean Later?");
    row("--stand-in Later=Dellay", "did you mean Delay?");
    row("--stand-in Later=Delay,msec=1", "Delay has no port named msec");
    row("--tree Paint --stand-in Later=Delay", "needs its port delay_msec");
    row("--tree Paint --stand-in Later=RecoveryNode", "which has 1 child");
}

void XmlRunTest::badOptionsAreRefused()
{
    QFETCH(QString, options);
    QFETCH(QString, message);
    const Finished finished = m_scratch.run(QStringList{"run", "door (1).xml"} + options.split(' '));
    QVERIFY2(finished.error.contains(message), qPrintable(finished.error));
    QCOMPARE(finished.out, "");
    QCOMPARE(finished.status, 2);
}

void XmlRunTest::aMissingFileIsOneError()
{
    for (const char* command : {"check", "run", "test"}) {
        const Finished finished = m_scratch.run({command, "gone.xml"});
        QVERIFY2(finished.error.startsWith("gone.xml:1:1: error: cannot read this file") &&
                     finished.error.count('\n') == 1,
                 qPrintable(finished.error));
        QCOMPARE(finished.status, 2);
    }
}

void XmlRunTest::anUnknownDecoratorIsRefusedOnlyWhenRun()
{
    QCOMPARE(m_scratch.run({"check", "door (1).xml"}).status, 0);
    const Finished finished = m_scratch.run({"run", "door (1).xml", "--tree", "Paint"});
    QVERIFY2(finished.error.contains("door (1).xml:6:6: error: Later is not supported"),
             qPrintable(finished.error));
    QCOMPARE(finished.status, 2);
}

void XmlRunTest::aRunIsRecordedReplayedAndCompared()
{
    const auto record = [&](const QString& name, const QString& mock) {
        return m_scratch.run({"run", "door (1).xml", "--mock", mock, "--hash", "--record", name}).out;
    };
    const QString log = record("a.sandrec", "Knock=running,success");
    QVERIFY(log.contains("3 robot tree success"));
    QCOMPARE(m_scratch.run({"replay", "a.sandrec", "--hash"}).out, log);
    QCOMPARE(m_scratch.run({"replay", "a.sandrec", "--mock", "Knock=failure"}).status, 2);
    record("b.sandrec", "Knock=running,failure");
    QCOMPARE(m_scratch.run({"diff", "a.sandrec", "a.sandrec"}).status, 0);
    QCOMPARE(m_scratch.run({"diff", "a.sandrec", "b.sandrec"}).status, 1);
    const Finished why = m_scratch.run({"why", "door (1).xml", "--at", "1", "--entity", "robot"});
    QVERIFY2(why.status == 0 && why.out.contains("Knock"), qPrintable(why.out + why.error));
}

void XmlRunTest::aRecordingWithAPackageReplaysAnywhere()
{
    const QString trees = m_scratch.folder.filePath("robot/trees");
    QVERIFY(QDir().mkpath(trees));
    m_scratch.write("robot/sub.xml", "<root><BehaviorTree ID='Sub'><A/></BehaviorTree></root>");
    m_scratch.write("robot/trees/main.xml",
                    "<root><include ros_pkg='robot' path='sub.xml'/>"
                    "<BehaviorTree ID='Main'><SubTree ID='Sub'/></BehaviorTree></root>");
    const Finished run = runCli({"run", "main.xml", "--hash", "--record", "../../robot.sandrec"}, trees);
    QCOMPARE(run.status, 0);
    QVERIFY(QDir(m_scratch.folder.filePath("robot")).removeRecursively());
    QCOMPARE(m_scratch.run({"replay", "robot.sandrec", "--hash"}).out, run.out);
}

void XmlRunTest::aFilesNameNeedNotBeUtf8()
{
    // Qt cannot name such a file, so a shell does. The second name is what the first looks like in a message.
    QProcess shell;
    shell.setWorkingDirectory(m_scratch.folder.path());
    shell.start(
        "sh", {"-c",
               "name=$(printf 't\\374r.xml'); cp 'door (1).xml' \"$name\"; echo other >'t?r.xml';"
               "\"$0\" run \"$name\" --hash --record t.sandrec; rm \"$name\"; \"$0\" replay t.sandrec --hash",
               programPath("sandtable-cli")});
    QVERIFY(shell.waitForFinished(300'000));
    const Finished usual = m_scratch.run({"run", "door (1).xml", "--hash"});
    QCOMPARE(usual.status, 0);
    QCOMPARE(QString(shell.readAllStandardOutput()), usual.out + usual.out);
}

void XmlRunTest::realFilesRun()
{
    const QString folder = sourcePath("../shared/data/trees");
    if (!QFileInfo::exists(folder))
        QSKIP("Other people's trees are not beside the checkout");
    int count = 0;
    for (QDirIterator files(folder, {"*.xml", "*.btproj"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString file = files.next();
        const Finished checked = runCli({"check", file});
        QVERIFY2(checked.status == 0, qPrintable(checked.error));
        if (file.endsWith(".btproj") || file.endsWith("nav2_tree_nodes.xml"))
            continue;

        QStringList arguments{"run", file, "--ticks", "50"};
        const QByteArray text = readBytes(file);
        if (text.contains("<TickAfterTimeout"))
            arguments << "--stand-in" << "TickAfterTimeout=Delay,delay_msec=100";
        if (text.contains("<LoopPose"))
            arguments << "--stand-in" << "LoopPose=LoopString";
        // As a user would, it gives a value to each name that the run says it lacks.
        Finished finished = runCli(arguments);
        static const QRegularExpression lacking(R"(robot: (\S+) has no value)");
        static const QRegularExpression texts("state$|state_type$|role$|decision$|mode$");
        for (QRegularExpressionMatch match;
             (match = lacking.match(finished.error)).hasMatch() && arguments.size() < 200;) {
            const QString name = match.captured(1);
            const bool isText = file.contains("booster") && name != "control_state" && name.contains(texts);
            arguments << (name == name.toUpper() ? "--constant" : "--entry")
                      << name + (isText ? "=NONE" : "=0");
            finished = runCli(arguments);
        }
        QVERIFY2(finished.status == 0 && !finished.out.isEmpty(),
                 qPrintable(arguments.join(' ') + '\n' + finished.error.right(600)));
        ++count;
    }
    QVERIFY(count >= 30);
}

SANDTABLE_SUITE(XmlRunTest)
#include "xml_run_test.moc"
