#include "app/cli/commands.h"
#include "app/cli/debugging.h"
#include "app/cli/describe.h"
#include "app/cli/messages.h"
#include "app/cli/options.h"
#include "app/cli/reference.h"
#include "app/cli/sweep/sweep_command.h"
#include "app/cli/testing.h"
#include "world/hosting/plugins.h"

#include <CLI/CLI.hpp>

#include <csignal>
#include <fcntl.h>
#include <unistd.h>

using namespace sandtable::cli;

namespace {

void addDebuggingCommands(CLI::App& app, ExitStatus& status)
{
    const auto asked = std::make_shared<WhyRequest>();
    CLI::App* command =
        app.add_subcommand("why", "Explain an entity's decisions on one tick, with the values behind them");
    command->add_option("FILE", asked->file, "A scenario or a recording")->required()->type_name("");
    command->add_option("--at", asked->tick, "The tick")
        ->required()
        ->type_name("TICK")
        ->transform(tickNumber());
    command->add_option("--entity", asked->entity, "The entity")
        ->required()
        ->type_name("NAME")
        ->check(notEmpty("a name"));
    addSeedOption(*command, asked->seed);
    command->add_option("--line", asked->line, "Say instead why the statement on this line is not running")
        ->type_name("[FILE:]LINE")
        ->check(notEmpty("the number of a line"));
    command->add_option("--variable", asked->variable, "Say instead who last wrote this")
        ->type_name("NAME")
        ->check(notEmpty("a name"));
    addScenarioOptions(*command, asked->options);
    command->callback([&status, asked] { status = why(*asked); });

    const auto replayed = std::make_shared<ReplayRequest>();
    command = app.add_subcommand("replay", "Check a recording, and print its log as run did");
    command->add_option("RECORDING", replayed->file, "The recording")->required()->type_name("");
    command->add_option("--at", replayed->tick, "Stop after this tick")
        ->type_name("TICK")
        ->transform(tickNumber());
    addThreadsOption(*command, replayed->threads, "Use so many threads (default: one for each core)");
    command->add_flag("--hash", replayed->hash, "End with a hash of the final state");
    addScenarioOptions(*command, replayed->options);
    command->callback([&status, replayed] { status = replay(*replayed); });

    const auto files = std::make_shared<std::array<std::string, 2>>();
    command = app.add_subcommand("diff", "Find the first decision on which two runs differ");
    command->add_option("A", (*files)[0], "A scenario or a recording")->required()->type_name("");
    command->add_option("B", (*files)[1], "Another")->required()->type_name("");
    const auto options = std::make_shared<ScenarioOptions>();
    addScenarioOptions(*command, *options);
    command->callback([&status, files, options] { status = diff((*files)[0], (*files)[1], *options); });
}

ExitStatus dispatch(int argc, char** argv)
{
    CLI::App app("Runs, checks and formats Sandtable scenarios.", "sandtable-cli");
    app.set_version_flag("--version", "sandtable-cli " SANDTABLE_VERSION);
    app.require_subcommand(1);
    app.footer(
        "Exit status: 0 on success, warnings or not; 1 for a run-time error, a deadlock, a failed test\n"
        "or a difference; 2 for invalid input or usage.");
    ExitStatus status = ExitStatus::Success;

    RunRequest request;
    CLI::App* runCommand =
        app.add_subcommand("run", "Run a scenario, and print a line for each say: TICK ENTITY TEXT");
    runCommand->add_option("FILE", request.file, "The scenario")->required()->type_name("");
    runCommand->add_option("--ticks", request.ticks, "Run so many ticks, and not the scenario's duration")
        ->type_name("N")
        ->transform(tickNumber());
    addSeedOption(*runCommand, request.seed);
    addThreadsOption(*runCommand, request.threads,
                     "Use so many threads (default: one for each core); the result is the same");
    runCommand->add_flag("--hash", request.hash, "End with a hash of the final state");
    addOutputOption(*runCommand, "--record", request.record,
                    "Also write a recording, for replay, why and diff");
    runCommand->add_flag("--measures", request.measures,
                         "End with a line for each measure: measure NAME VALUE");
    addScenarioOptions(*runCommand, request.options);
    runCommand->callback([&] { status = run(request); });

    std::vector<std::string> files;
    CLI::App* checkCommand = app.add_subcommand("check", "Report every mistake, without running");
    checkCommand->add_option("FILE", files, "The scenarios")->required()->type_name("");
    ScenarioOptions checkOptions;
    checkOptions.onlyChecks = true;
    addScenarioOptions(*checkCommand, checkOptions);
    checkCommand->callback([&] { status = check(files, checkOptions); });

    bool onlyCheck = false;
    CLI::App* formatCommand =
        app.add_subcommand("format", "Rewrite files in the canonical layout, keeping comments");
    formatCommand->add_option("FILE", files, "The files")->required()->type_name("");
    formatCommand->add_flag("--check", onlyCheck, "Change nothing, and exit with 1 if a file would change");
    formatCommand->callback([&] { status = format(files, onlyCheck); });

    addTestingCommands(app, status);
    addDebuggingCommands(app, status);
    addSweepCommand(app, status);

    CLI::App* referenceCommand =
        app.add_subcommand("reference", "Print every form of the language, as Markdown");
    ScenarioOptions referenceOptions;
    addPluginOption(*referenceCommand, referenceOptions);
    referenceCommand->callback([] { printReference(sandtable::world::currentVocabulary()); });

    addDescribeCommand(app);
    for (CLI::App* command : app.get_subcommands({})) {
        for (CLI::Option* option : command->get_options(&CLI::Option::get_positional))
            option->check(notEmpty("a name"));
    }

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        // CLI11 would only say that a subcommand is required.
        if (error.get_exit_code() != 0 && app.get_subcommands().empty() && !app.remaining().empty()) {
            app.exit(CLI::ValidationError(app.remaining().front(),
                                          "expected a command, such as run, check, test or sweep"));
            return ExitStatus::InvalidInput;
        }
        return app.exit(error) == 0 ? ExitStatus::Success : ExitStatus::InvalidInput;
    }
    return status;
}

/// If a standard stream is closed, the next file that is opened takes its number, and would get its text.
void fillClosedStreams()
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
    }
}

} // namespace

int main(int argc, char** argv)
{
    // Past `ulimit -f`, a write should fail as on a full disk, and not end the process with its draft left
    // behind.
    std::signal(SIGXFSZ, SIG_IGN);
    fillClosedStreams();
    ExitStatus status = ExitStatus::InvalidInput;
    try {
        status = dispatch(argc, argv);
    } catch (const std::bad_alloc&) {
        std::fputs("sandtable-cli: error: out of memory\n", stderr);
    } catch (const std::exception& error) {
        // fmt throws when it cannot write, which is reported below.
        if (!flushOutput())
            printError("sandtable-cli", error.what());
    }
    if (const std::error_code error = flushOutput()) {
        printError("sandtable-cli", "cannot write the output: " + error.message());
        status = ExitStatus::InvalidInput;
    }
    return static_cast<int>(status);
}
