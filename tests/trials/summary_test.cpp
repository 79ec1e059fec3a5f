#include "tests/support/suite.h"
#include "trials/statistics/summary.h"

#include <QTest>

#include <cmath>

using namespace sandtable::trials;

class SummaryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aQuantityHasStudentsInterval()
    {
        // For 4 degrees of freedom, tables give 2.7764. The standard error here is the root of a half.
        const Summary summary = summarise({1e9 + 5, 1e9 + 1, 1e9 + 3, 1e9 + 2, 1e9 + 4}, Scale::Quantity);
        QCOMPARE(summary.mean, 1e9 + 3);
        QVERIFY(std::abs(summary.confidence->high - summary.mean - 2.7764 * std::sqrt(0.5)) < 1e-4);
        QVERIFY(std::abs(summary.mean - summary.confidence->low - 2.7764 * std::sqrt(0.5)) < 1e-4);
        QVERIFY(summary.usual.holds(1e9 - 1) && summary.usual.holds(1e9 + 7));
        QVERIFY(!summary.usual.holds(1e9 - 1.5) && !summary.usual.holds(1e9 + 7.5));
    }

    void twentySuccessesAreNoCertainty()
    {
        const Summary summary = summarise(std::vector<double>(20, 1), Scale::YesOrNo);
        QCOMPARE(summary.confidence->high, 1);
        QVERIFY(std::abs(summary.confidence->low - std::pow(0.025, 1.0 / 20)) < 1e-9);
    }

    void oneValueHasNoInterval()
    {
        const Summary summary = summarise({7}, Scale::Quantity);
        QVERIFY(!summary.confidence);
        QVERIFY(summary.usual.holds(7));
    }
};

SANDTABLE_SUITE(SummaryTest)
#include "summary_test.moc"
