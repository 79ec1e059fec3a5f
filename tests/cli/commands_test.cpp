#include "tests/support/command.h"

#include <QDir>
#include <QTest>

using namespace sandtable::test;

class CommandsTest : public QObject
{
    Q_OBJECT

    /// What follows the marker on each line that starts with it.
    static QStringList marked(const QByteArray& text, const QString& marker)
    {
        QStringList found;
        for (const QString& line : QString::fromUtf8(text).split('\n')) {
            if (line.startsWith(marker))
                found << line.mid(marker.size());
        }
        return found;
    }

private Q_SLOTS:
    void caseGivesItsLog_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(sourcePath("tests/cases")).entryInfoList({"*.sand"}))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

    void caseGivesItsLog()
    {
        QFETCH(QString, path);
        const QByteArray text = readBytes(path);
        const QStringList options = marked(text, ";$ ").join(' ').split(' ', Qt::SkipEmptyParts);
        const QString log = marked(text, ";> ").join('\n') + '\n';
        const Finished plain = runCli(QStringList{"run", path} + options);
        QCOMPARE(plain.out, log);
        QCOMPARE(plain.status, 0);

        const Scratch scratch;
        const QString name = "as s\u00e4ved, on Windows.sand";
        scratch.write(name, "\xEF\xBB\xBF" + QByteArray(text).replace("\n", "\r\n\r\n").replace("  ", "\t"));
        QCOMPARE(scratch.run(QStringList{"run", name} + options, {"LC_ALL=de_DE.UTF-8"}).out, log);
    }

    void includesAreRelativeAndReadOnce();
    void readsBothSpellingsOfAShadyFile();
    void locatesEachMistakeOfAnUnfinishedTree();
    void exitStatusSaysWhatHappened();
    void formatRewritesOnlyWhatItUnderstands();
    void theHashIsPinnedOnEveryProcessor();

    void aSayIsOneLine()
    {
        const Scratch scratch;
        scratch.write("s.sand", "(entity a (run say \"x\\n2 b y\"))");
        QCOMPARE(scratch.run({"run", "s.sand"}).out, "1 a x\\n2 b y\n");
    }

    void aShorterDurationIsADifference()
    {
        const Scratch scratch;
        scratch.write("short.sand", "(settings (duration 1)) (entity a (run wait 2))");
        scratch.write("long.sand", "(settings (duration 5)) (entity a (run wait 2))");
        QCOMPARE(scratch.run({"diff", "long.sand", "short.sand"}).out,
                 "The runs agree up to tick 10, where short.sand ends and long.sand goes on.\n");
    }

    void explainsItself()
    {
        QVERIFY(runCli({"--version"}).out.startsWith("sandtable-cli 0."));
        QVERIFY(runCli({"run", "--help"}).out.contains("--ticks"));
        for (const QStringList& wrong : {QStringList{},
                                         {"fly"},
                                         {"run"},
                                         {"run", "a", "--ticks", "-1"},
                                         {"run", "a", "--seed", "1.5"},
                                         {"run", "a", "--threads", "0"}}) {
            const Finished finished = runCli(wrong);
            QCOMPARE(finished.status, 2);
            QVERIFY(finished.out.isEmpty() && !finished.error.isEmpty());
        }
    }
};

#ifndef Q_MOC_RUN
void CommandsTest::includesAreRelativeAndReadOnce()
{
    const Scratch scratch;
    QDir(scratch.folder.path()).mkdir("lib");
    scratch.write("main.sand",
                  "(include \"lib/a.sand\") (include \"./lib/../lib/a.sand\") (entity e (run a))");
    scratch.write("lib/a.sand", "(include \"b.sand\") (include \"../main.sand\") (plan a (b))");
    scratch.write("lib/b.sand", "(plan b (say \"deep\"))");
    QCOMPARE(scratch.run({"run", "main.sand"}).out, "1 e deep\n");

    scratch.write("lib/b.sand", "(plan b\n  (sya))");
    QVERIFY(scratch.run({"check", "main.sand"}).error.startsWith("lib/b.sand:2:4: error: "));
}

void CommandsTest::readsBothSpellingsOfAShadyFile()
{
    const Scratch scratch;
    scratch.write(
        "main.sand",
        "(include \"hare.sde\") (use wild) (plan wild.eat (say \"eats\" *0*)) (entity e (run hare))");
    scratch.write(
        "hare.sde",
        R"(((node "root" "Top" ((fix 2) ((=< (tick) 1)) ("find food" 'a')) (1.5f (!= (tick) 3) (wild.eat -.5)))
                                  (node "find food" "" (1 (<= *0* 97) (eat *0*)))))");
    QCOMPARE(scratch.run({"run", "main.sand", "--ticks", "3"}).out, "1 e eats 97\n2 e eats -0.5\n");
}

void CommandsTest::locatesEachMistakeOfAnUnfinishedTree()
{
    const Scratch scratch;
    scratch.write("hare.sde", "(\n  (node \"root\" \"\"\n    ((fix 9) ((sleepy)) (\"doze\")))\n  (node "
                              "\"doze\" \"\"\n    ((fix 1) )\n  )\n)\n");
    const Finished finished = scratch.run({"check", "hare.sde"});
    QCOMPARE(finished.status, 2);
    QVERIFY2(finished.error.contains("hare.sde:3:16: error: unknown name sleepy"),
             qPrintable(finished.error));
    QVERIFY(finished.error.contains("hare.sde:5:5: error: expected a connection, (PRIORITY TRIGGER CALL); "
                                    "this lacks its trigger and call\n"
                                    "    ((fix 1) )\n    ^~~~~~~~~~\n"));
}

void CommandsTest::exitStatusSaysWhatHappened()
{
    const Scratch scratch;
    scratch.write("warns.sand",
                  "(terrain (flat)) (entity a (count 3) (run p)) (plan p (move-to (- (index)) 0))");
    scratch.write("fails.sand", "(entity a (run p)) (plan p (say 1) (wait 0)\n (say (/ 1 0)))");
    scratch.write("utf16.sand", QByteArray("\xFF\xFE(\0)\0", 6));

    const Finished warns = scratch.run({"run", "warns.sand"});
    QCOMPARE(warns.status, 0);
    QVERIFY(warns.error.contains("warning: tick 2, a-1: move-to failed") && warns.error.contains("3 times"));
    const Finished fails = scratch.run({"run", "fails.sand"});
    QCOMPARE(fails.status, 1);
    QCOMPARE(fails.out, "1 a 1\n");
    QVERIFY(fails.error.startsWith("fails.sand:2:7: error: tick 2, a: division by zero\n"));
    QVERIFY(scratch.run({"run", "utf16.sand"}).error.contains("UTF-16"));
    for (const QString file : {"missing.sand", "utf16.sand", "."})
        QCOMPARE(scratch.run({"run", file}).status, 2);
    QCOMPARE(scratch.run({"check", "warns.sand", "missing.sand"}).status, 2);
}

void CommandsTest::formatRewritesOnlyWhatItUnderstands()
{
    const Scratch scratch;
    scratch.write("untidy.sand", "(plan   p ; note\n(wait 1))");
    scratch.write("broken.sand", "(plan   p");
    QFile::setPermissions(scratch.folder.filePath("untidy.sand"),
                          QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup);
    QFile::link("untidy.sand", scratch.folder.filePath("link.sand"));

    QCOMPARE(scratch.run({"format", "--check", "untidy.sand"}).status, 1);
    QCOMPARE(scratch.read("untidy.sand"), "(plan   p ; note\n(wait 1))");
    QCOMPARE(scratch.run({"format", "broken.sand", "link.sand"}).status, 2);
    QCOMPARE(scratch.read("broken.sand"), "(plan   p");
    QCOMPARE(scratch.read("untidy.sand"), "(plan p ; note\n  (wait 1))\n");
    QVERIFY(QFileInfo(scratch.folder.filePath("link.sand")).isSymLink());
    QVERIFY(!QFile::permissions(scratch.folder.filePath("untidy.sand")).testFlag(QFile::ReadOther));
    QCOMPARE(scratch.run({"format", "--check", "untidy.sand"}).status, 0);
}

void CommandsTest::theHashIsPinnedOnEveryProcessor()
{
    const Scratch scratch;
    scratch.write("pinned.sand", "(terrain (generated 3) (size 4000) (page-size 200)) (area field 900 900 "
                                 "1500 950 1200 1600) (var v 0)"
                                 "(entity a (count 40) (in field) (speed 20) (footprint 4 2) (run roam))"
                                 "(plan roam (while 1 (move-to (random-position field))"
                                 "  (add v (+ (sin (heading)) (cos (x)) (atan2 (pitch) (roll)) (sqrt (abs "
                                 "(altitude))) (bearing-to 7 7)))))");
    const QStringList arguments{"run", "pinned.sand", "--ticks", "900", "--hash"};
    QCOMPARE(scratch.run(arguments).out, "hash 5c06006a1063efa5\n");
    QCOMPARE(scratch.run(arguments, {"GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-AVX2"}).out,
             scratch.run(arguments).out);
}
#endif

SANDTABLE_SUITE(CommandsTest)
#include "commands_test.moc"
