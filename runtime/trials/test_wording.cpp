#include "trials/test_wording.h"

#include "debug/anchor.h"
#include "debug/wording.h"
#include "language/lexer.h"
#include "language/xml_scenario.h"
#include "trials/shell.h"

#include <fmt/format.h>

namespace sandtable::trials {
namespace {

std::string commandToOpen(const TestReport& report, const TestFailure& failure,
                          const std::vector<std::string>& options)
{
    const std::string path = mainPathOf(report);
    std::vector<std::string> words{"sandtable", (path.starts_with('-') ? "./" : "") + path,
                                   "--seed",    std::to_string(failure.seed),
                                   "--at",      std::to_string(failure.tick)};
    // By itself, such a name could be taken for one of Qt's options.
    if (failure.entity.starts_with('-'))
        words.push_back("--entity=" + failure.entity);
    else if (!failure.entity.empty())
        words.insert(words.end(), {"--entity", failure.entity});
    words.insert(words.end(), options.begin(), options.end());
    return shellCommand(words);
}

std::string otherSeeds(const TestCase& testCase)
{
    constexpr std::size_t mostListed = 20;
    std::vector<std::uint64_t> seeds;
    for (std::size_t index = 1; index < testCase.failures.size() && seeds.size() < mostListed; ++index)
        seeds.push_back(testCase.failures[index].seed);
    const std::uint64_t unlisted = testCase.failedSeeds - 1 - seeds.size();
    return seeds.empty() ? ""
                         : fmt::format("  It also fails with seed{} {}{}.\n", seeds.size() == 1 ? "" : "s",
                                       fmt::join(seeds, ", "),
                                       unlisted == 0 ? "" : fmt::format(" and {} more", unlisted));
}

std::string coverageLine(const Coverage& coverage)
{
    std::vector<std::string> parts;
    for (const auto& [part, noun] : {std::pair(Part::Statement, "statements"),
                                     {Part::Trigger, "triggers"},
                                     {Part::Connection, "connections"},
                                     {Part::TreeNode, "tree nodes"}}) {
        if (const Tally tally = coverage.tally(part); tally.total > 0)
            parts.push_back(fmt::format("{} of {} {}", tally.covered, tally.total, noun));
    }
    return parts.empty() ? "" : fmt::format("Covered: {}\n", fmt::join(parts, ", "));
}

double inMilliseconds(std::chrono::nanoseconds time)
{
    return std::chrono::duration<double, std::milli>(time).count();
}

} // namespace

std::string mainPathOf(const TestReport& report)
{
    return language::namedFileOf(report.scenario->sources).path().string();
}

std::string nameOf(const TestReport& report, const TestCase& testCase)
{
    return testCase.expectation == language::DefinitionId::None
               ? "(no run-time error or deadlock)"
               : language::spellName(report.scenario->definition(testCase.expectation).name);
}

std::string headlineOf(const TestReport& report, const TestFailure& failure)
{
    const std::string place = fmt::format("seed {}, tick {}{}{}", failure.seed, failure.tick,
                                          failure.entity.empty() ? "" : ", ", failure.entity);
    const auto about = [&](std::string_view words) {
        return fmt::format("{}: {} {}", place,
                           debug::plainText(debug::formAt(report.scenario->sources, failure.span)), words);
    };
    switch (failure.cause) {
    case TestCause::Broken: return about("does not hold");
    case TestCause::TooLate: return about("has not held, and its time is up");
    case TestCause::RunEnded: return about("has not held, and the run has ended");
    case TestCause::Destroyed: return about("has not held, and the entity has been destroyed");
    case TestCause::NoEntity: return about("matches no entity");
    case TestCause::Error: break;
    }
    return fmt::format("{}: error: {}", place, failure.values.problem);
}

std::string accountOf(const TestReport& report, const TestCase& testCase,
                      const std::vector<std::string>& options)
{
    const TestFailure& first = testCase.failures.front();
    return fmt::format("  {}: {}\n{}  To see it: {}\n{}", report.scenario->sources.location(first.span),
                       headlineOf(report, first), debug::inWords({first.values.terms}, report.scenario),
                       commandToOpen(report, first, options), otherSeeds(testCase));
}

std::string inWords(const TestReport& report, const std::vector<std::string>& options)
{
    const bool isRange = report.seeds.count() > 1;
    std::string text =
        fmt::format("{}, seed{} {}\n", mainPathOf(report), isRange ? "s" : "", report.seeds.text());
    if (!report.hasExpectations())
        text += fmt::format("FAIL {}\n", nothingExpected);
    for (const TestCase& testCase : report.cases) {
        if (testCase.failedSeeds == 0)
            text += fmt::format("ok   {}\n", nameOf(report, testCase));
        else
            text += fmt::format(
                "FAIL {}{}\n{}", nameOf(report, testCase),
                isRange ? fmt::format(", with {} of {} seeds", testCase.failedSeeds, report.seedsRun) : "",
                accountOf(report, testCase, options));
    }
    return report.coverage ? text + coverageLine(*report.coverage) : text;
}

std::string profileTable(const Coverage& profile, std::size_t rows)
{
    const language::Scenario& scenario = *profile.scenario;
    std::string text;
    const auto addTable = [&](std::string_view title, auto amountOf) {
        std::vector<CoverageItem> items = profile.items;
        std::erase_if(items, [&](const CoverageItem& item) { return amountOf(item) == 0; });
        std::ranges::stable_sort(items, std::greater(), amountOf);
        items.resize(std::min(items.size(), rows));
        text +=
            fmt::format("{}\n{:>12} {:>14} {:>12}  {}\n", title, "runs", "simulated s", "real ms", "where");
        for (const CoverageItem& item : items) {
            const language::Node form = scenario.sources.node(item.site);
            text += fmt::format("{:>12} {:>14.1f} {:>12.3f}  {}: {}{}\n", item.runs,
                                static_cast<double>(item.ticks) / scenario.settings.tickRate,
                                inMilliseconds(item.realTime), scenario.sources.location(form.span()),
                                item.part == Part::Trigger ? "fires: " : "", summaryOf(form));
        }
    };
    addTable("By simulated time", [](const CoverageItem& item) { return item.ticks; });
    addTable("\nBy real time", [](const CoverageItem& item) { return item.realTime.count(); });
    return text +
           fmt::format(
               "\nThe ticks took {:.3f} ms, of which {:.3f} ms went to engines, movement and Commit.\n",
               inMilliseconds(profile.realTime), inMilliseconds(profile.realTimeElsewhere()));
}

} // namespace sandtable::trials
