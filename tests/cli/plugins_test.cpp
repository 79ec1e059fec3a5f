#include "tests/support/command.h"

#include <QTest>

using namespace sandtable::test;

class PluginsTest : public QObject
{
    Q_OBJECT

    const QString m_plugin = "--plugin=" + programPath("test-plugin.so");
    const QStringList m_noisy{"SANDTABLE_TEST_NOISY=1"};
    const QByteArray m_scenario = "(stand-in sense odds 0) (stand-in task drill (takes 1))"
                                  "(entity e (run p)) (plan p (say (odds)) (drill 3) (say (odds)))";

private Q_SLOTS:
    void replacesTheStandIns()
    {
        const Scratch scratch;
        scratch.write("a.sand", m_scenario);
        QCOMPARE(scratch.run({"run", "a.sand"}).out, "1 e 0\n11 e 0\n");
        QCOMPARE(scratch.run({"run", "a.sand", m_plugin, m_plugin}).out, "1 e 1\n4 e 3\n");
        QVERIFY(scratch.run({"reference", m_plugin})
                    .out.contains("| `(drill TURNS)` | Drills for so many turns. |"));
        QVERIFY(scratch.run({"why", "a.sand", "--at", "2", "--entity", "e", m_plugin})
                    .out.contains("in the host, 67%"));
    }

    void aRecordingNeedsNoPluginAndLoadsNone()
    {
        const Scratch scratch;
        scratch.write("a.sand", m_scenario);
        const Finished ran =
            scratch.run({"run", "a.sand", m_plugin, "--record", "a.sandrec", "--hash"}, m_noisy);
        QCOMPARE(ran.error.count("plugin: "), 6);
        for (const QStringList& loaded : {QStringList(), QStringList(m_plugin)}) {
            const auto quietly = [&](const QStringList& arguments) {
                const Finished finished = scratch.run(arguments + loaded, m_noisy);
                return finished.error == (loaded.isEmpty() ? "" : "plugin: loaded\n") ? finished.out
                                                                                      : finished.error;
            };
            QCOMPARE(quietly({"replay", "a.sandrec", "--hash"}), ran.out);
            QCOMPARE(quietly({"diff", "a.sandrec", "a.sandrec"}), "The runs agree up to tick 4.\n");
            QVERIFY(quietly({"why", "a.sandrec", "--at", "4", "--entity", "e"}).contains("(odds) is 3"));
        }
        // A scenario is a new run, so that does call the plugin, once for each answer.
        const Finished compared = scratch.run({"diff", "a.sandrec", "a.sand", m_plugin}, m_noisy);
        QCOMPARE(compared.status, 0);
        QCOMPARE(compared.error, ran.error);
        QCOMPARE(scratch.run({"diff", "a.sandrec", "a.sand"}).status, 1);
    }

    void aPurePrimitiveIsNotRecorded()
    {
        const Scratch scratch;
        scratch.write("a.sand", "(entity e (run p)) (plan p (say (twice 4)))");
        QCOMPARE(scratch.run({"run", "a.sand", m_plugin, "--record", "a.sandrec"}).out, "1 e 8\n");
        const Finished without = scratch.run({"replay", "a.sandrec"}, m_noisy);
        QCOMPARE(without.status, 2);
        QVERIFY2(without.error.contains("pure primitive twice") && without.error.contains("test-plugin.so") &&
                     !without.error.contains("plugin: loaded"),
                 qPrintable(without.error));
        QCOMPARE(scratch.run({"replay", "a.sandrec", m_plugin}).out, "1 e 8\n");
    }

    void aSweepResumesOnlyWithTheSamePlugin()
    {
        const Scratch scratch;
        scratch.write("a.sand", "(param n 1) (measure m (twice (n)))");
        scratch.write("own.so", readBytes(programPath("test-plugin.so")));
        const QStringList sweep{"sweep", "a.sand", "--vary=n=2,21", "--plugin=own.so", "--out=a.csv"};
        QCOMPARE(scratch.run(sweep).status, 0);
        QVERIFY2(scratch.read("a.csv").contains("21,42"), scratch.read("a.csv"));
        scratch.write("own.so", scratch.read("own.so") + "rebuilt");
        const Finished again = scratch.run(sweep);
        QVERIFY2(again.status == 2 && again.error.contains("the plugins"), qPrintable(again.error));
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("message");
        QTest::newRow("version") << m_plugin << "version"
                                 << "built for interface 0 on libstdc++; expected interface 1";
        QTest::newRow("clash") << m_plugin << "clash" << "altitude is already built in";
        QTest::newRow("throws") << m_plugin << "throws" << "it threw while it registered: no licence server";
        QTest::newRow("twin") << "--plugin=twin.so" << "" << "odds is already registered by twin.so";
        QTest::newRow("text") << "--plugin=a.sand" << "" << "expected a shared library";
        QTest::newRow("folder") << "--plugin=." << "" << "it is a folder";
        QTest::newRow("not searched for") << "--plugin=libm.so.6" << "" << "No such file";
        QTest::newRow("no plugin") << "--plugin=" + programPath("../lib/sandtable/sandtable-gdal.so") << ""
                                   << "is no plugin";
    }

    void refusals()
    {
        QFETCH(QString, option);
        QFETCH(QString, fault);
        QFETCH(QString, message);
        const Scratch scratch;
        scratch.write("a.sand", m_scenario);
        scratch.write("twin.so", readBytes(programPath("test-plugin.so")));
        const Finished finished =
            scratch.run({"run", "a.sand", option, m_plugin}, {"SANDTABLE_TEST_FAULT=" + fault});
        QCOMPARE(finished.status, 2);
        QCOMPARE(finished.out, "");
        QVERIFY2(finished.error.contains(message), qPrintable(finished.error));
    }

    void theManualPageAndTheCompletionKnowEachOption()
    {
        QVERIFY(runCli({"describe", "man"}).out.contains(".B \\&\\-\\-plugin LIB\n"));
        QProcess bash;
        bash.start("bash",
                   {"-c", runCli({"describe", "bash"}).out +
                              "COMP_WORDS=(x run --pl); COMP_CWORD=2; _sandtable_cli x --pl; echo $COMPREPLY;"
                              "COMP_CWORD=1; _sandtable_cli x rep; echo $COMPREPLY"});
        QVERIFY(bash.waitForFinished());
        QCOMPARE(bash.readAllStandardOutput(), "--plugin\nreplay\n");
    }
};

SANDTABLE_SUITE(PluginsTest)
#include "plugins_test.moc"
