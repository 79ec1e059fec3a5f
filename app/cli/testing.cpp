#include "app/cli/testing.h"

#include "app/cli/options.h"
#include "app/cli/output_files.h"
#include "language/replace_file.h"
#include "trials/test_runner.h"
#include "trials/test_wording.h"

#include <fmt/core.h>

namespace sandtable::cli {
namespace {

struct TestCommand {
    std::vector<std::string> files;
    trials::TestRequest request;
    ScenarioOptions options;
    std::string junit;
    std::string coverage;
    std::size_t rows = 15;
};

bool writeReport(const std::string& path, const std::string& bytes)
{
    const std::error_code error = language::replaceFile(path, bytes);
    if (error)
        fmt::print(stderr, "{}: error: cannot write this: {}\n", path, error.message());
    return !error;
}

ExitStatus test(TestCommand command)
{
    if (areOneFile(command.junit, command.coverage)) {
        fmt::print(stderr, "{}: error: --junit writes this too; expected another file for --coverage\n",
                   command.coverage);
        return ExitStatus::InvalidInput;
    }
    std::vector<trials::TestReport> reports;
    for (const std::string& file : command.files) {
        reports.push_back({loadAndReport(file, command.options)});
        const language::SourceSet& sources = reports.back().scenario->sources;
        if (refusesToReplace(command.junit, "--junit", sources) ||
            refusesToReplace(command.coverage, "--coverage", sources))
            return ExitStatus::InvalidInput;
    }

    const std::vector<std::string> options = argumentsOf(command.options);
    command.request.gathering =
        command.coverage.empty() ? trials::Gathering::Nothing : trials::Gathering::Coverage;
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
        std::fflush(stdout);
        passed += report.cases.size() - report.failedCases();
        failed += report.failedCases() + !report.hasExpectations();
        if (!report.passed())
            status = std::max(status, ExitStatus::Failure);
        if (report.coverage)
            lcov += toLcov(*report.coverage);
    }
    fmt::print("{} passed, {} failed\n", passed, failed);

    if (!command.junit.empty() && !writeReport(command.junit, toJUnit(reports, options)))
        status = ExitStatus::InvalidInput;
    if (!command.coverage.empty() && !writeReport(command.coverage, lcov))
        status = ExitStatus::InvalidInput;
    return status;
}

ExitStatus profile(TestCommand command)
{
    const auto scenario = loadAndReport(command.files.front(), command.options);
    if (!scenario->program)
        return ExitStatus::InvalidInput;
    command.request.gathering = trials::Gathering::Profile;
    command.request.judges = false;
    const trials::TestReport report = runTests(scenario, command.request);
    fmt::print("{}", profileTable(*report.coverage, command.rows));
    if (report.failedCases() == 0)
        return ExitStatus::Success;
    std::fflush(stdout);
    fmt::print(stderr, "{}", accountOf(report, report.cases.back(), argumentsOf(command.options)));
    return ExitStatus::Failure;
}

void addRunOptions(CLI::App& app, TestCommand& command)
{
    addSeedsOption(app, command.request.seeds);
    app.add_option("--ticks", command.request.lastTick, "End each run after so many ticks at most")
        ->type_name("N")
        ->transform(wholeNumber(0, 1'000'000'000'000'000));
    app.add_option("--threads", command.request.threads,
                   "Run so many seeds at once (default: one for each core)")
        ->type_name("N")
        ->transform(wholeNumber(1, 256));
    addScenarioOptions(app, command.options);
}

} // namespace

void addTestingCommands(CLI::App& app, ExitStatus& status)
{
    const auto tested = std::make_shared<TestCommand>();
    CLI::App* command = app.add_subcommand("test", "Check the expectations, with one seed or many");
    command->add_option("FILE", tested->files, "The scenarios")->required()->type_name("");
    addRunOptions(*command, *tested);
    command->add_option("--junit", tested->junit, "Also write the results as JUnit XML")->type_name("OUT");
    command->add_option("--coverage", tested->coverage, "Also write what ran, as an lcov file")
        ->type_name("OUT");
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
