#include "tests/support/suite.h"
#include "trials/batch.h"
#include "trials/seed_range.h"

#include <QTest>

#include <atomic>
#include <numeric>

using namespace sandtable;
using namespace sandtable::trials;

class BatchTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void seedRanges()
    {
        QVERIFY(SeedRange::parse("1..100") == (SeedRange{1, 100}));
        QVERIFY(SeedRange::parse("010") == (SeedRange{10, 10}));
        QCOMPARE(SeedRange::parse("18446744073709551614..18446744073709551615")->count(), 2U);
        QCOMPARE(SeedRange::parse("1..1000000000")->text(), "1..1000000000");
        for (const char* bad : {"", "..", "1..", "..2", "2..1", "-1", "1...3", "1..2..3", "1.5", "x",
                                "0..1000000000", "0..18446744073709551615", "18446744073709551616"})
            QVERIFY2(!SeedRange::parse(bad), bad);
    }

    void resultsComeInOrder()
    {
        std::vector<std::uint64_t> expected(3000);
        std::iota(expected.begin(), expected.end(), 0);
        for (const std::uint32_t threads : {1U, 2U, 7U}) {
            std::vector<std::uint64_t> delivered;
            std::vector<std::uint64_t> progress;
            QVERIFY(runInOrder(
                {expected.size(), threads, {}, [&](std::uint64_t ended) { progress.push_back(ended - 1); }},
                [](std::uint64_t index, const debug::Cancel&) {
                    return std::make_unique<std::uint64_t>(index);
                },
                [&](std::uint64_t, std::unique_ptr<std::uint64_t> result) { delivered.push_back(*result); }));
            QCOMPARE(delivered, expected);
            QCOMPARE(progress, expected);
        }
    }

    void cancellingLeavesNoGap()
    {
        std::atomic<bool> cancelled = false;
        std::uint64_t next = 0;
        bool inOrder = true;
        QVERIFY(!runInOrder(
            {1'000'000, 4, [&] { return cancelled.load(); }},
            [&](std::uint64_t index, const debug::Cancel&) { return index == 50 && (cancelled = true); },
            [&](std::uint64_t index, bool) { inOrder &= index == next++; }));
        QVERIFY(inOrder);
        QVERIFY(next <= 50);
    }

    void anExceptionStopsTheBatch()
    {
        const auto work = [](std::uint64_t index, const debug::Cancel&) {
            return index == 3 ? throw std::runtime_error("no") : 0;
        };
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, runInOrder({1'000'000, 3}, work, [](auto, int) {}));
    }
};

SANDTABLE_SUITE(BatchTest)
#include "batch_test.moc"
