#include "tests/fuzz/scenario_checks.h"
#include "tests/fuzz/target.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace sandtable::test;

/// Gives each fuzz target its seeds, and the inputs with which it once found a fault.
class FindingsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void keepsItsInvariants_data();
    void keepsItsInvariants();
    void opensNoTerrainFile();
};

void FindingsTest::keepsItsInvariants_data()
{
    QTest::addColumn<QByteArray>("target");
    QTest::addColumn<QByteArray>("input");
    for (const auto& [name, target] : fuzz::targets()) {
        auto inputs = fuzz::findings(name);
        for (int number = 0; const std::string& seed : target.seeds())
            inputs["seed " + std::to_string(++number)] = seed;
        for (const auto& [title, input] : inputs)
            QTest::addRow("%s %s", name.c_str(), title.c_str())
                << QByteArray::fromStdString(name) << QByteArray::fromStdString(input);
    }
}

void FindingsTest::keepsItsInvariants()
{
    QFETCH(QByteArray, target);
    QFETCH(QByteArray, input);
    try {
        fuzz::targets().at(target.toStdString()).tryInput(input.toStdString());
    } catch (const std::logic_error& broken) {
        QFAIL(broken.what());
    }
}

void FindingsTest::opensNoTerrainFile()
{
    const auto scenario = fuzz::compileChecked({{"main.sand", "(terrain (file \"hill.tif\"))"}});
    QVERIFY(scenario->diagnostics.at(0).message.ends_with("a fuzz target opens no files"));
}

SANDTABLE_SUITE(FindingsTest)
#include "findings_test.moc"
