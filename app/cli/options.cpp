#include "app/cli/options.h"

#include "language/params.h"
#include "world/hosting/plugins.h"

#include <charconv>

namespace sandtable::cli {

CLI::Validator wholeNumber(std::uint64_t least, std::uint64_t most)
{
    return {[=](std::string& text) -> std::string {
                std::uint64_t number = 0;
                const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
                if (error != std::errc() || end != text.data() + text.size() || number < least ||
                    number > most)
                    return "expected a whole number from " + std::to_string(least) + " to " +
                           std::to_string(most);
                text = std::to_string(number);
                return {};
            },
            ""};
}

CLI::Option* addRepeated(CLI::App& command, const std::string& name, const std::string& help,
                         const std::function<void(const std::string&)>& take)
{
    return command.add_option_function<std::string>(name, take, help)->trigger_on_parse();
}

void addSeedsOption(CLI::App& command, std::optional<trials::SeedRange>& seeds)
{
    const auto take = [&seeds](const std::string& text) {
        seeds = trials::SeedRange::parse(text);
        if (!seeds)
            throw CLI::ValidationError("--seeds", trials::SeedRange::expected);
    };
    command
        .add_option_function<std::string>("--seeds", take,
                                          "Run once with each of these seeds, and not with the scenario's")
        ->type_name("A..B");
}

void addPluginOption(CLI::App& command, ScenarioOptions& options)
{
    addRepeated(command, "--plugin", "Load this library's senses, tasks and terrain; may be repeated",
                [&options](const std::string& path) {
                    if (const auto refusal = world::loadPlugin(path))
                        throw std::runtime_error("the plugin " + path + " is refused: " + *refusal);
                    options.plugins.push_back(std::filesystem::absolute(path).string());
                })
        ->type_name("LIB");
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
            if (!options.xml.add(option.name, text))
                throw CLI::ValidationError(std::string(option.name) + ' ' + text,
                                           std::string("expected ") + option.form + ". " + option.help);
        })->type_name(option.form);
    }
}

} // namespace sandtable::cli
