#include "app/cli/scenario_options.h"

#include "app/cli/messages.h"
#include "language/params.h"
#include "language/xml/element.h"
#include "world/hosting/plugins.h"

#include <fmt/format.h>

namespace sandtable::cli {
namespace {

/// An XML file gets a scenario round it. `refusals` gets what is wrong with the options for that.
language::SourceSet sourcesOf(const std::string& file, const ScenarioOptions& options,
                              std::vector<std::string>& refusals)
{
    language::SourceSet files(file);
    const bool isXml = language::xml::isXmlFile(file);
    if (!isXml && !options.xml.arguments.empty())
        refusals.push_back(options.xml.arguments.front() +
                           " is for an XML file; expected a form in this scenario instead");
    if (!isXml || (options.onlyChecks && options.xml.arguments.empty()) || hasErrors(files.diagnostics()))
        return files;
    refusals = xmlSetupProblems(files, options.xml);
    return refusals.empty() ? xmlScenario(files, xmlScenarioText(files, options.xml)) : files;
}

} // namespace

std::shared_ptr<const language::Scenario> loadAndReport(const std::string& file,
                                                        const ScenarioOptions& options)
{
    std::vector<std::string> refusals;
    auto scenario = language::compile(sourcesOf(file, options, refusals).withOverrides(options.overrides),
                                      world::currentVocabulary());
    if (std::string refusal = scenario->program ? refusalOfOverrides(*scenario) : ""; !refusal.empty())
        refusals.push_back("--set: " + refusal);
    if (!refusals.empty()) {
        auto refused = std::make_shared<language::Scenario>(*scenario);
        refused->program = nullptr;
        for (std::string& refusal : refusals)
            refused->diagnostics.push_back({language::Severity::Error, {}, std::move(refusal)});
        scenario = std::move(refused);
    }
    for (const language::Diagnostic& diagnostic : scenario->diagnostics)
        printDiagnostic(scenario->sources, diagnostic);
    if (scenario->program && !options.onlyChecks) {
        if (const std::vector<std::string> leaves = defaultMocks(*scenario->program); !leaves.empty())
            printNote(file,
                      fmt::format("these leaves have no mock, and succeed: {}", fmt::join(leaves, ", ")));
    }
    return scenario;
}

std::vector<std::string> argumentsOf(const ScenarioOptions& options)
{
    std::vector<std::string> arguments = options.xml.arguments;
    for (const auto& [name, value] : options.overrides)
        arguments.push_back("--set=" + name + '=' + value);
    for (const std::string& plugin : options.plugins)
        arguments.push_back("--plugin=" + plugin);
    return arguments;
}

} // namespace sandtable::cli
