#include "tests/benchmarks/runtime/workloads.h"
#include "trials/test_runner.h"

using namespace sandtable;
using namespace sandtable::bench;

SANDTABLE_BENCHMARK(testing)
{
    constexpr Tick ticksTested = 100;
    constexpr double decisions = 10'000 * ticksTested;
    const std::string text =
        language::readFromDisk(sourcePath("tests/benchmarks/workloads/decide.sand")).bytes;
    const auto plain = rulesFor(text);
    const auto expecting = rulesFor(text + "(expect in-range (of agent) (always (< (a) 101)))");
    const auto timeOfTest = [&](bool judges, trials::Gathering gathering) {
        const trials::TestRequest request{
            .lastTick = ticksTested, .gathering = gathering, .judges = judges, .threads = 1};
        return fastest(5,
                       [&] {
                           if (runTests(expecting->scenario, request).failedCases() > 0)
                               throw std::runtime_error("the expectation failed");
                       }) /
               decisions;
    };

    report("A Shady decision, in a run", timeOfATick(plain, ticksTested / 5) / 10'000);
    report("The same, with an expectation that is not tested",
           timeOfATick(expecting, ticksTested / 5) / 10'000);
    report("The same, and testing one claim on its entity", timeOfTest(true, trials::Gathering::Nothing));
    report("The same, with coverage and no claim", timeOfTest(false, trials::Gathering::Coverage));
    report("The same, with a profile and no claim", timeOfTest(false, trials::Gathering::Profile));
}
