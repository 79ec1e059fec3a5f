#include "tests/support/command.h"
#include "tests/trials/tested.h"

#include "trials/test_wording.h"

#include <QTest>

using namespace sandtable;
using namespace sandtable::test;

class ExamplesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void passWithAHundredSeeds_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString& path : scenariosIn("resources/examples"))
            QTest::newRow(qPrintable(QFileInfo(path).baseName())) << path;
    }

    void passWithAHundredSeeds()
    {
        QFETCH(QString, path);
        const QString name = QTest::currentDataTag();
        QByteArray text = readBytes(path);
        // The longest are cut after the last of their deadlines, and the largest is made smaller.
        const QHash<QString, Tick> cuts{{"predators", 300}, {"rescue", 3000}, {"warehouse", 900}};
        if (name == "predators")
            text.replace("98000", "200").replace("1978", "16").replace("3000", "300").replace("2000", "200");
        trials::TestRequest request{.seeds = trials::SeedRange{1, 100}};
        request.lastTick = cuts.value(name, request.lastTick);

        const auto scenario =
            language::compile(language::SourceSet::fromText(text.toStdString(), path.toStdString()),
                              world::builtInVocabulary());
        const trials::TestReport report = runTests(rulesOf(scenario)->scenario, request);
        QVERIFY2(report.passed(), inWords(report, {}).c_str());
    }
};

SANDTABLE_SUITE(ExamplesTest)
#include "examples_test.moc"
