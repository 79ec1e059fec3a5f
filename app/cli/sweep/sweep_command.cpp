#include "app/cli/sweep/sweep_command.h"

#include "app/cli/interruption.h"
#include "app/cli/messages.h"
#include "app/cli/options.h"
#include "app/cli/sweep/progress_bar.h"
#include "app/cli/sweep/slurm.h"
#include "language/params.h"
#include "language/parse_number.h"
#include "language/streams.h"

#include <fmt/core.h>

#include <unistd.h>

namespace sandtable::cli {
namespace {

constexpr std::uint64_t mostShards = 1000;

/// Counted from 1.
struct Shard {
    std::uint64_t number = 1;
    std::uint64_t count = 1;
};

struct SweepRequest {
    std::string file;
    ScenarioOptions options;
    Seeds seeds;
    std::vector<trials::Variation> variations;
    std::uint32_t threads = 0;
    std::string out;
    std::optional<Shard> shard;
    bool usesSlurm = false;
    SlurmJob job;
};

Shard parseShard(const std::string& text)
{
    const std::size_t slash = text.find('/');
    const auto numberIn = [](const std::string& digits) {
        return language::parseNumber<std::uint64_t>(digits).value_or(0);
    };
    const Shard shard{numberIn(text.substr(0, slash)), numberIn(text.substr(slash + 1))};
    if (slash == std::string::npos || shard.number < 1 || shard.number > shard.count ||
        shard.count > mostShards)
        throw CLI::ValidationError(
            "--shard", fmt::format("expected K/N, with K from 1 to N and N up to {}", mostShards));
    return shard;
}

SlurmJob jobFor(const SweepRequest& request)
{
    SlurmJob job = request.job;
    job.out = request.out;
    job.arguments.insert(job.arguments.begin(),
                         {"sweep", request.file.starts_with('-') ? "./" + request.file : request.file});
    if (const auto& seeds = request.seeds.range)
        job.arguments.push_back((seeds->count() == 1 ? "--seed=" : "--seeds=") + seeds->text());
    std::ranges::move(argumentsOf(request.options), std::back_inserter(job.arguments));
    return job;
}

void sweepHere(const SweepRequest& request, const trials::Sweep& sweep, trials::RunRange range,
               trials::TableFile& table)
{
    const std::uint64_t before = table.missing().first - range.first;
    // Rows that go to the terminal show the progress themselves.
    ProgressBar bar(before, range.count(), !request.out.empty() || !isatty(STDOUT_FILENO));
    sweep.run(table.missing(),
              {.threads = request.threads,
               .cancel = interruption::isPending,
               .progress =
                   [&](std::uint64_t ended) {
                       table.flushIfDue();
                       bar.show(before + ended);
                   }},
              [&](const trials::SweepRun& run) { table.add(run); });
    table.flush();
}

ExitStatus fillTable(const SweepRequest& request, const trials::Sweep& sweep)
{
    using trials::TableFile;
    const Shard shard = request.shard.value_or(Shard());
    const trials::RunRange range = sweep.runs().part(shard.number - 1, shard.count);
    const std::string name = request.out.empty() ? request.file : request.out;
    const trials::Provenance provenance =
        request.out.empty()
            ? trials::Provenance()
            : provenanceOf(sweep, SANDTABLE_VERSION, argumentsOf(request.options), request.options.plugins);
    // A shard may be started again while its last job is still ending.
    TableFile table(request.out, sweep, range, provenance,
                    request.shard ? TableFile::IfLocked::Wait : TableFile::IfLocked::Refuse);
    const auto done = [&] { return table.missing().first - range.first; };
    if (done() > 0)
        printNote(name, fmt::format("{} of {} runs were done before", done(), range.count()));

    interruption::defer();
    if (request.usesSlurm)
        sweepOnSlurm(jobFor(request), sweep, provenance, table);
    else
        sweepHere(request, sweep, range, table);

    if (done() < range.count())
        printNote(name, fmt::format("the table has {} of {} runs{}", done(), range.count(),
                                    request.out.empty() ? "" : "; the same command resumes it"));
    if (table.errorCount() > 0)
        printError(
            name, fmt::format("{} of {} runs had an error; see the last column", table.errorCount(), done()));
    request.seeds.noteIfMistakable();
    interruption::allow();
    return done() == range.count() && table.errorCount() == 0 ? ExitStatus::Success : ExitStatus::Failure;
}

ExitStatus runSweep(const SweepRequest& request)
{
    const auto scenario = loadAndReport(request.file, request.options);
    if (!scenario->program)
        return ExitStatus::InvalidInput;
    try {
        for (const trials::Variation& variation : request.variations) {
            if (request.options.overrides.contains(variation.name))
                throw std::invalid_argument(variation.name +
                                            " is both set and varied; expected one or the other");
        }
        if (request.usesSlurm && language::isStream(request.out))
            throw trials::TableError(
                request.out, "the shards of --slurm are kept beside the table; expected a plain file");
        const trials::Sweep sweep(scenario, request.seeds.range, request.variations);
        if (sweep.measures().empty())
            printWarning(request.file, "there is no (measure NAME E), so the table shows only errors");
        return fillTable(request, sweep);
    } catch (const std::invalid_argument& refusal) {
        printError(request.file, refusal.what());
    } catch (const trials::TableError& error) {
        printError(error.path.string(), error.what());
    }
    return ExitStatus::InvalidInput;
}

} // namespace

void addSweepCommand(CLI::App& app, ExitStatus& status)
{
    const auto request = std::make_shared<SweepRequest>();
    CLI::App& command =
        *app.add_subcommand("sweep", "Run a grid of seeds and values, and write a CSV row for each run");
    command.add_option("FILE", request->file, "The scenario")->required()->type_name("");
    addSeedsOptions(command, request->seeds);
    addRepeated(
        command, "--vary", "Run with each of these values of a param, or each of 5..10; may be repeated",
        [request](const std::string& text) {
            const auto assignment = language::splitAssignment(text);
            if (!assignment)
                throw CLI::ValidationError("--vary", "expected NAME=V,V,...");
            request->variations.push_back({assignment->first, trials::splitValues(assignment->second)});
            request->job.arguments.push_back("--vary=" + text);
        })
        ->type_name("NAME=V,V,...");
    addThreadsOption(command, request->threads,
                     "Do so many runs at once (default: one for each core); the table is the same")
        // A job runs on another machine, which may have more cores.
        ->each([request](const std::string& text) {
            request->job.threads = *language::parseNumber<std::uint32_t>(text);
        });
    CLI::Option* out = addOutputOption(command, "--out", request->out,
                                       "Write the table here, or resume it (default: standard output)")
                           ->type_name("CSV");
    addScenarioOptions(command, request->options);

    CLI::Option* slurm =
        command
            .add_flag("--slurm", request->usesSlurm, "Run as a Slurm job array, wait, and merge its shards")
            ->needs(out);
    command.add_option("--shards", request->job.shards, "Cut the sweep into so many jobs (default: 32)")
        ->type_name("N")
        ->transform(wholeNumber(1, mostShards))
        ->needs(slurm);
    addRepeated(command, "--sbatch", "Pass an option to sbatch, as in --sbatch=--time=30; may be repeated",
                [request](const std::string& option) { request->job.sbatchOptions.push_back(option); })
        ->type_name("OPTION")
        ->needs(slurm);
    command
        .add_option_function<std::string>(
            "--shard", [request](const std::string& text) { request->shard = parseShard(text); },
            "Do only the Kth of N equal parts of the runs")
        ->type_name("K/N")
        ->excludes(slurm);
    command.callback([&status, request] { status = runSweep(*request); });
}

} // namespace sandtable::cli
