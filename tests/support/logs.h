#pragma once

#include "tests/support/repeats.h"

#include <QTest>

namespace sandtable::test {

/// Adds the columns that verifyLogs() reads. Returns a function that adds a row, with `prefix` before its
/// text.
inline auto logRows(const QString& prefix = {})
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("log");
    QTest::addColumn<QString>("problems");
    return [prefix](const char* name, const QString& text, const QString& log, const QString& problems = {}) {
        QTest::newRow(name) << prefix + text << log << problems;
    };
}

/// Plays the row's text, compares what Played gathers, and tries restoring it at every `stride`th tick.
inline void verifyLogs(Tick ticks, Tick stride = 1)
{
    QFETCH(QString, text);
    const Played played = play(text, ticks);
    QTEST(played.log, "log");
    QTEST(played.problems, "problems");
    QVERIFY(survivesRestoring(text, ticks, stride));
}

} // namespace sandtable::test
