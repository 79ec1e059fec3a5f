#include "app/cli/testing.h"

#include "app/cli/messages.h"
#include "app/cli/options.h"
#include "app/cli/output_files.h"
#include "trials/test_runner.h"
#include "trials/test_wording.h"

#include <fmt/core.h>

namespace sandtable::cli {
namespace {

struct TestCommand {
    std::vector<std::string> files;
    Seeds seeds;
    trials::TestRequest request;
    ScenarioOptions options;
    std::string junit;
    std::string coverage;
    std::size_t rows = 15;
};

ExitStatus test(TestCommand command)
{
    if (areOneFile(command.junit, command.coverage)) {
        printError(command.coverage, "--junit writes this too; expected another file for --coverage");
        return ExitStatus::InvalidInput;
    }
    const Output junit("--junit", command.junit);
    const Output coverage("--coverage", command.coverage);
    std::vector<trials::TestReport> reports;
    for (const std::string& file : command.files) {
        reports.push_back({loadAndReport(file, command.options)});
        const language::SourceSet& sources = reports.back().scenario->sources;
        if (junit.isRefused(sources) || coverage.isRefused(sources))
            return ExitStatus::InvalidInput;
    }

    const std::vector<std::string> options = argumentsOf(command.options);
    command.request.seeds = command.seeds.range;
    command.request.gathering =
        coverage.isWanted() ? trials::Gathering::Coverage : trials::Gathering::Nothing;
    ExitStatus status = ExitStatus::Success;
    std::string lcov;
    std::size_t passed = 0;
    std::size_t failed = 0;
    for (trials::TestReport& report : reports) {
        if (!report.scenario->program) {
            status = ExitStatus::InvalidInput;
            ++failed;
            continue;
        }
        report = runTests(report.scenario, command.request);
        fmt::print("{}\n", inWords(report, options));
        flushOutput();
        passed += report.cases.size() - report.failedCases();
        failed += report.failedCases() + !report.hasExpectations();
        if (!report.passed())
            status = std::max(status, ExitStatus::Failure);
        if (report.coverage)
            lcov += toLcov(*report.coverage);
    }
    fmt::print("{} passed, {} failed\n", passed, failed);
    command.seeds.noteIfMistakable();

    if (junit.isWanted() && !junit.save(toJUnit(reports, options)))
        status = ExitStatus::InvalidInput;
    if (coverage.isWanted() && !coverage.save(lcov))
        status = ExitStatus::InvalidInput;
    return status;
}

ExitStatus profile(TestCommand command)
{
    const auto scenario = loadAndReport(command.files.front(), command.options);
    if (!scenario->program)
        return ExitStatus::InvalidInput;
    command.request.seeds = command.seeds.range;
    command.request.gathering = trials::Gathering::Profile;
    command.request.judges = false;
    const trials::TestReport report = runTests(scenario, command.request);
    fmt::print("{}", profileTable(*report.coverage, command.rows));
    command.seeds.noteIfMistakable();
    if (report.failedCases() == 0)
        return ExitStatus::Success;
    flushOutput();
    std::fputs(accountOf(report, report.cases.back(), argumentsOf(command.options)).c_str(), stderr);
    return ExitStatus::Failure;
}

void addRunOptions(CLI::App& app, TestCommand& command)
{
    addSeedsOptions(app, command.seeds);
    app.add_option("--ticks", command.request.lastTick, "End each run after so many ticks at most")
        ->type_name("N")
        ->transform(tickNumber());
    addThreadsOption(app, command.request.threads, "Run so many seeds at once (default: one for each core)");
    addScenarioOptions(app, command.options);
}

} // namespace

void addTestingCommands(CLI::App& app, ExitStatus& status)
{
    const auto tested = std::make_shared<TestCommand>();
    CLI::App* command = app.add_subcommand("test", "Check the expectations, with one seed or many");
    command->add_option("FILE", tested->files, "The scenarios")->required()->type_name("");
    addRunOptions(*command, *tested);
    addOutputOption(*command, "--junit", tested->junit, "Also write the results as JUnit XML");
    addOutputOption(*command, "--coverage", tested->coverage, "Also write what ran, as an lcov file");
    command->callback([&status, tested] { status = test(*tested); });

    const auto profiled = std::make_shared<TestCommand>();
    command = app.add_subcommand("profile", "List the statements that take most simulated and real time");
    command->add_option("FILE", profiled->files, "The scenario")->required()->expected(1)->type_name("");
    addRunOptions(*command, *profiled);
    command->add_option("--top", profiled->rows, "List so many of each (default: 15)")
        ->type_name("N")
        ->transform(wholeNumber(1, 1'000'000'000));
    command->callback([&status, profiled] { status = profile(*profiled); });
}

} // namespace sandtable::cli
