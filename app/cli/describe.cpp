#include "app/cli/describe.h"

#include <fmt/format.h>

namespace sandtable::cli {
namespace {

std::vector<const CLI::App*> listedCommands(const CLI::App& app)
{
    return app.get_subcommands([](const CLI::App* command) { return !command->get_group().empty(); });
}

std::vector<const CLI::Option*> listedOptions(const CLI::App& command)
{
    return command.get_options([&](const CLI::Option* option) {
        return !option->get_group().empty() && option != command.get_help_ptr();
    });
}

std::string asRoff(std::string_view text)
{
    std::string escaped = "\\&";
    for (const char letter : text)
        escaped += letter == '\\'   ? "\\e"
                   : letter == '-'  ? "\\-"
                   : letter == '\n' ? "\n\\&"
                                    : std::string(1, letter);
    return escaped;
}

/// "--seed S", or "FILE..."
std::string usageOf(const CLI::Option& option)
{
    if (option.get_positional())
        return option.get_name() + (option.get_expected_max() > 1 ? "..." : "");
    const std::string value = option.get_type_name();
    return option.get_name() + (option.get_type_size() == 0 || option.get_expected_max() == 0
                                    ? ""
                                    : ' ' + value.substr(0, value.find(":{")));
}

void printManualPage(const CLI::App& app)
{
    fmt::print(".TH SANDTABLE\\-CLI 1 \"\" \"Sandtable " SANDTABLE_VERSION "\"\n"
               ".SH NAME\nsandtable\\-cli \\- run, check and test the behaviour of simulated entities\n"
               ".SH SYNOPSIS\n.B sandtable\\-cli\n.I COMMAND\n.RI [ ARGUMENT ...]\n"
               ".SH DESCRIPTION\n{}\n.SH COMMANDS\n",
               asRoff(app.get_description()));
    for (const CLI::App* command : listedCommands(app)) {
        std::string usage = command->get_name();
        for (const CLI::Option* option : listedOptions(*command)) {
            if (option->get_required())
                usage += ' ' + usageOf(*option);
        }
        fmt::print(".SS {}\n{}.\n", asRoff(usage), asRoff(command->get_description()));
        for (const CLI::Option* option : listedOptions(*command))
            fmt::print(".TP\n.B {}\n{}.\n", asRoff(usageOf(*option)), asRoff(option->get_description()));
    }
    fmt::print(".SH EXIT STATUS\n{}\n.SH SEE ALSO\n.BR sandtable (1),\nand the manual in "
               "/usr/share/doc/sandtable.\n",
               asRoff(app.get_footer()));
}

/// Where it offers nothing, bash completes file names.
void printBashCompletion(const CLI::App& app)
{
    std::string names;
    std::string cases;
    for (const CLI::App* command : listedCommands(app)) {
        names += command->get_name() + ' ';
        cases += fmt::format("        {}) words='", command->get_name());
        for (const CLI::Option* option : listedOptions(*command)) {
            for (const std::string& name : option->get_lnames())
                cases += "--" + name + ' ';
        }
        cases += "--help' ;;\n";
    }
    fmt::print(R"(_sandtable_cli() {{
    local words=
    if ((COMP_CWORD == 1)); then
        words='{}--help --version'
    elif [[ $2 == -* ]]; then
        case ${{COMP_WORDS[1]}} in
{}        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _sandtable_cli sandtable-cli
)",
               names, cases);
}

} // namespace

void addDescribeCommand(CLI::App& app)
{
    const auto wanted = std::make_shared<std::string>();
    CLI::App* command = app.add_subcommand("describe", "Print the manual page, or the completion for bash");
    command->add_option("FORMAT", *wanted, "man or bash")
        ->required()
        ->type_name("")
        ->check(CLI::IsMember({"man", "bash"}).description(""));
    command->callback([&app, wanted] { *wanted == "man" ? printManualPage(app) : printBashCompletion(app); });
}

} // namespace sandtable::cli
