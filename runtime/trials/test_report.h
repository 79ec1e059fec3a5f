#pragma once

#include "debug/why.h"
#include "trials/coverage.h"
#include "trials/seed_range.h"

namespace sandtable::trials {

enum class TestCause : std::uint8_t {
    Broken,    ///< The condition of `always` or `at-end` was false, or that of `never` true.
    TooLate,   ///< The time of `within` was up.
    RunEnded,  ///< Before the condition of `eventually` held.
    Destroyed, ///< The entity was, before the condition of `eventually` held.
    NoEntity,  ///< There was no one to judge in the whole run.
    Error,     ///< A run-time error, in the claim or in the run, or a deadlock.
};

/// The first thing that went wrong with one test in one run.
struct TestFailure {
    TestCause cause = TestCause::Broken;
    std::uint64_t seed = 0;
    Tick tick = 0;
    /// Empty if it is about no one.
    std::string entity;
    /// The claim, or the place of the error.
    language::Span span;
    /// The claim's condition on that tick. For an error, `problem` is the message.
    debug::Evaluation values;
};

/// An expectation, or the rule that a run has no errors, over all seeds.
struct TestCase {
    static constexpr std::size_t mostFailuresKept = 1000;

    /// None for the rule about errors.
    language::DefinitionId expectation = language::DefinitionId::None;
    std::uint64_t failedSeeds = 0;
    /// In order of seed.
    std::vector<TestFailure> failures;
};

/// What came of testing one scenario. But for the real times of a profile, it is the same on any machine and
/// any number of threads. Plain data.
struct TestReport {
    /// Every span and id points into it.
    std::shared_ptr<const language::Scenario> scenario;
    SeedRange seeds;
    /// Fewer than all if it was cancelled. They are the first of the range.
    std::uint64_t seedsRun = 0;
    /// The expectations in written order, and then the rule about errors.
    std::vector<TestCase> cases;
    /// Null unless it was asked for.
    std::shared_ptr<const Coverage> coverage;

    /// A scenario that expects nothing does not pass.
    bool hasExpectations() const { return cases.size() > 1; }
    std::size_t failedCases() const
    {
        return static_cast<std::size_t>(
            std::ranges::count_if(cases, [](const TestCase& each) { return each.failedSeeds > 0; }));
    }
    bool passed() const { return hasExpectations() && seedsRun == seeds.count() && failedCases() == 0; }
};

} // namespace sandtable::trials
