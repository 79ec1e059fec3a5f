#include "tests/monkey/monkey.h"
#include "tests/support/suite.h"

#include <QTest>

#include <ctime>

using namespace sandtable::test;

/// The short form. `./dev monkey` sets the two variables for the long one.
class MonkeyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void breaksNothing();
};

void MonkeyTest::breaksNothing()
{
    Monkey monkey(qEnvironmentVariable("SANDTABLE_MONKEY_SEED", "1").toUInt());
    const QString fault = monkey.play(qEnvironmentVariable("SANDTABLE_MONKEY_ACTIONS", "1500").toLongLong());

    const Monkey::Tally& tally = monkey.tally();
    qInfo(
        "%lld actions in %ld s of CPU: %lld edits, %lld frames, %lld dialogs, %lld windows, %lld undo checks",
        tally.actions, std::clock() / CLOCKS_PER_SEC, tally.edits, tally.frames, tally.dialogs, tally.windows,
        tally.undoChecks);
    QStringList unused;
    for (const auto& [title, times] : tally.menuItems) {
        if (times == 0)
            unused << title;
    }
    qInfo("%zu menu items were tried. Never enabled then: %s", tally.menuItems.size(),
          qPrintable(unused.join(", ")));
    if (!fault.isEmpty())
        std::fprintf(stderr, "%s\n", qPrintable(fault)); // Qt Test would cut it short.
    QVERIFY2(fault.isEmpty(), qPrintable(fault.section('\n', 0, 0)));
    QVERIFY(tally.edits > 0 && tally.frames > 0);
}

SANDTABLE_SUITE(MonkeyTest)
#include "monkey_test.moc"
