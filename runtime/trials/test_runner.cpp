#include "trials/test_runner.h"

#include "debug/version.h"
#include "trials/counter.h"
#include "trials/judge.h"

namespace sandtable::trials {
namespace {

/// What came of one seed.
struct SeedOutcome {
    /// One for each test case.
    std::vector<std::optional<TestFailure>> failures;
    Coverage counts;
};

class SeedRun
{
public:
    SeedRun(const std::shared_ptr<const world::Rules>& rules, std::uint64_t seed,
            const Instruments* instruments)
        : m_simulation(rules, seed), m_world(m_simulation.world())
    {
        for (const language::ExpectationCode& code : rules->program.expectations)
            m_judges.emplace_back(m_simulation, code);
        if (instruments)
            m_counter.emplace(*instruments);
        noteError();
    }

    SeedOutcome play(Tick last, const debug::Cancel& stop)
    {
        // Claims are first looked at after tick 1, so even a world in which nothing happens has that.
        while (m_world.tick < last && (m_world.tick == 0 || !m_simulation.isQuiet()) && !stop())
            tick();
        if (last == 0)
            std::ranges::for_each(m_judges, &Judge::look);
        SeedOutcome outcome{{}, m_counter ? m_counter->finish() : Coverage()};
        m_counter.reset();

        // No verdict but that of `at-end` depends on whether something else keeps the world busy.
        bool watchesClock = false;
        for (Judge& judge : m_judges)
            watchesClock |= judge.conclude(m_world.tick == last);
        while (watchesClock && m_world.tick < last && std::ranges::any_of(m_judges, &Judge::isOpen) &&
               !stop())
            tick();
        for (Judge& judge : m_judges) {
            judge.conclude(true);
            outcome.failures.push_back(judge.failure());
        }
        outcome.failures.push_back(std::move(m_error));
        return outcome;
    }

private:
    void tick()
    {
        m_counter ? m_counter->tick(m_simulation) : m_simulation.tick();
        noteError();
        std::ranges::for_each(m_judges, &Judge::look);
    }

    void noteError()
    {
        if (m_error || m_world.faults.empty())
            return;
        const world::Fault& fault = m_world.faults.front();
        const world::Rules& rules = m_simulation.rules();
        m_error = {TestCause::Error,
                   m_world.seed,
                   fault.tick,
                   fault.entity == EntityId::None ? "" : rules.nameOf(m_world, fault.entity),
                   rules.scenario->sources.span(fault.site),
                   {.problem = {fault.message.begin(), fault.message.end()}}};
    }

    world::Simulation m_simulation;
    const world::World& m_world;
    std::vector<Judge> m_judges;
    std::optional<Counter> m_counter;
    std::optional<TestFailure> m_error;
};

} // namespace

TestReport runTests(const std::shared_ptr<const language::Scenario>& scenario, const TestRequest& request)
{
    auto tested = request.judges
                      ? language::compile(scenario->sources, *scenario->vocabulary, {.expectations = true})
                      : scenario;
    if (!tested->program)
        throw std::runtime_error(debug::firstError(*tested));
    std::optional<Instruments> instruments;
    std::shared_ptr<Coverage> coverage;
    if (request.gathering != Gathering::Nothing) {
        instruments.emplace(*tested, request.gathering == Gathering::Profile);
        coverage = std::make_shared<Coverage>(instruments->blank());
        coverage->scenario = scenario;
        tested = instruments->trapped();
    }
    const auto rules = debug::Version::first(tested)->rules();

    const std::uint64_t ownSeed = scenario->settings.seed;
    TestReport report{.scenario = scenario,
                      .seeds = request.seeds.value_or(SeedRange{ownSeed, ownSeed}),
                      .coverage = coverage};
    for (const language::ExpectationCode& code : rules->program.expectations)
        report.cases.push_back({code.definition});
    report.cases.emplace_back();

    const auto play = [&](std::uint64_t index, const debug::Cancel& stop) {
        return SeedRun(rules, report.seeds.first + index, instruments ? &*instruments : nullptr)
            .play(std::min(request.lastTick, rules->lastTick()), stop);
    };
    const auto takeIn = [&](std::uint64_t, SeedOutcome outcome) {
        ++report.seedsRun;
        for (std::size_t index = 0; index < report.cases.size(); ++index) {
            TestCase& testCase = report.cases[index];
            if (outcome.failures[index] && ++testCase.failedSeeds <= TestCase::mostFailuresKept)
                testCase.failures.push_back(std::move(*outcome.failures[index]));
        }
        if (coverage)
            coverage->add(outcome.counts);
    };
    runInOrder({report.seeds.count(), request.threads, request.cancel, request.progress}, play, takeIn);
    return report;
}

} // namespace sandtable::trials
