#pragma once

#include "trials/batch.h"
#include "trials/test_report.h"

namespace sandtable::trials {

/// What is gathered beside the verdicts. A profile holds the coverage too.
enum class Gathering : std::uint8_t { Nothing, Coverage, Profile };

struct TestRequest {
    /// The scenario's own seed, if empty.
    std::optional<SeedRange> seeds;
    /// Cuts each run short.
    Tick lastTick = std::numeric_limits<Tick>::max();
    Gathering gathering = Gathering::Nothing;
    /// Without this the claims are not evaluated, and only errors are reported.
    bool judges = true;
    /// These three are as in a Batch of the seeds.
    std::uint32_t threads = 0;
    debug::Cancel cancel;
    std::function<void(std::uint64_t seedsEnded)> progress;
};

/// Runs a scenario that has a program once for each seed. If cancelled, it reports on the seeds up to there.
TestReport runTests(const std::shared_ptr<const language::Scenario>& scenario, const TestRequest& request);

} // namespace sandtable::trials
