#include "app/cli/options.h"

#include "app/cli/messages.h"
#include "language/lexer.h"
#include "language/params.h"
#include "language/parse_number.h"
#include "world/hosting/plugins.h"

#include <fmt/core.h>

#include <thread>

namespace sandtable::cli {

CLI::Validator wholeNumber(std::uint64_t least, std::uint64_t most)
{
    return {[=](std::string& text) -> std::string {
                const auto number = language::parseNumber<std::uint64_t>(text);
                if (!number || *number < least || *number > most)
                    return fmt::format("expected a whole number from {} to {}", least, most);
                text = std::to_string(*number);
                return {};
            },
            ""};
}

CLI::Validator tickNumber()
{
    return wholeNumber(0, 1'000'000'000'000'000);
}

CLI::Validator notEmpty(const std::string& expected)
{
    return {
        [=](const std::string& text) { return text.empty() ? "this is empty; expected " + expected : ""; },
        ""};
}

CLI::Option* addOutputOption(CLI::App& command, const std::string& name, std::string& path,
                             const std::string& help)
{
    return command.add_option(name, path, help)->type_name("OUT")->check(notEmpty("the name of a file"));
}

CLI::Option* addRepeated(CLI::App& command, const std::string& name, const std::string& help,
                         const std::function<void(const std::string&)>& take)
{
    return command.add_option_function<std::string>(name, take, help)->trigger_on_parse();
}

void Seeds::noteIfMistakable() const
{
    if (looksLikeCount)
        printNote("sandtable-cli",
                  fmt::format("--seeds {0} means seed {0} alone; for {0} seeds, write --seeds 1..{0}",
                              range->first));
}

void addSeedsOptions(CLI::App& command, Seeds& seeds)
{
    const auto add = [&](const std::string& name, const std::string& help) {
        const auto take = [&seeds, name](const std::string& text) {
            seeds.range = trials::SeedRange::parse(text);
            if (!seeds.range)
                throw CLI::ValidationError(name, trials::SeedRange::expected);
            seeds.looksLikeCount =
                name == "--seeds" && seeds.range->first > 1 && text.find("..") == std::string::npos;
        };
        return command.add_option_function<std::string>(name, take, help);
    };
    CLI::Option* many =
        add("--seeds", "Run once with each seed from A to B, as in 1..100, and not with the scenario's")
            ->type_name("A..B");
    add("--seed", "Use this one seed, and not the scenario's")->type_name("S")->excludes(many);
}

void addSeedOption(CLI::App& command, std::optional<std::uint64_t>& seed)
{
    static constexpr const char* oneRun =
        "this command makes one run; expected --seed S, or test or sweep for --seeds A..B";
    command.add_option("--seed", seed, "Use this seed, and not the scenario's")
        ->type_name("S")
        ->transform(wholeNumber(0, UINT64_MAX))
        ->transform(CLI::Validator{
            [](const std::string& text) { return text.find("..") == std::string::npos ? "" : oneRun; }, ""});
    // The empty group keeps it out of the help.
    command
        .add_option_function<std::string>(
            "--seeds", [](const std::string&) { throw CLI::ValidationError("--seeds", oneRun); })
        ->group("");
}

CLI::Option* addThreadsOption(CLI::App& command, std::uint32_t& threads, const std::string& help)
{
    // More than the cores would gain nothing, and their stacks can exhaust a limit on memory.
    const auto take = [&threads](const std::uint32_t& asked) {
        threads = std::min(asked, std::thread::hardware_concurrency());
    };
    return command.add_option_function<std::uint32_t>("--threads", take, help)
        ->type_name("N")
        ->transform(wholeNumber(1, 256));
}

void addPluginOption(CLI::App& command, ScenarioOptions& options)
{
    addRepeated(command, "--plugin", "Load this library's senses, tasks and terrain; may be repeated",
                [&options](const std::string& path) {
                    if (const auto refusal = world::loadPlugin(path))
                        throw std::runtime_error("the plugin " + path + " is refused: " + *refusal);
                    options.plugins.push_back(std::filesystem::absolute(path).string());
                })
        ->type_name("LIB")
        ->check(notEmpty("the name of a file"));
}

void addScenarioOptions(CLI::App& command, ScenarioOptions& options)
{
    addPluginOption(command, options);
    addRepeated(command, "--set", "Give a param this value, and not its default; may be repeated",
                [&options](const std::string& text) {
                    const auto assignment = language::splitAssignment(text);
                    if (!assignment)
                        throw CLI::ValidationError("--set", "expected NAME=V");
                    options.overrides[assignment->first] = assignment->second;
                })
        ->type_name("NAME=V");
    for (const language::XmlOption& option : language::xmlOptions()) {
        addRepeated(command, option.name, option.help, [&options, &option](const std::string& text) {
            if (language::firstInvalidUtf8(text))
                throw CLI::ValidationError(option.name, "expected text in UTF-8");
            if (!options.xml.add(option.name, text))
                throw CLI::ValidationError(std::string(option.name) + ' ' + text,
                                           std::string("expected ") + option.form + ". " + option.help);
        })->type_name(option.form);
    }
}

} // namespace sandtable::cli
