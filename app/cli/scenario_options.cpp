#include "app/cli/scenario_options.h"

#include "app/cli/commands.h"
#include "language/params.h"
#include "world/builtins.h"

namespace sandtable::cli {

std::shared_ptr<const language::Scenario> loadAndReport(const std::string& file,
                                                        const ScenarioOptions& options)
{
    auto scenario = language::compile(language::SourceSet(file).withOverrides(options.overrides),
                                      world::builtInVocabulary());
    if (std::string refusal = scenario->program ? refusalOfOverrides(*scenario) : ""; !refusal.empty()) {
        auto refused = std::make_shared<language::Scenario>(*scenario);
        refused->program = nullptr;
        refused->diagnostics.push_back({language::Severity::Error, {}, "--set: " + refusal});
        scenario = std::move(refused);
    }
    for (const language::Diagnostic& diagnostic : scenario->diagnostics)
        printDiagnostic(scenario->sources, diagnostic);
    return scenario;
}

std::vector<std::string> argumentsOf(const ScenarioOptions& options)
{
    std::vector<std::string> arguments;
    for (const auto& [name, value] : options.overrides)
        arguments.push_back("--set=" + name + '=' + value);
    return arguments;
}

} // namespace sandtable::cli
