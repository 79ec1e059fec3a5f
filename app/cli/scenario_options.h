#pragma once

#include "language/xml_scenario.h"

namespace sandtable::cli {

/// What every command that reads a scenario can be told about it. options.h puts them on a command.
struct ScenarioOptions {
    language::Overrides overrides;
    language::XmlSetup xml;
    /// Whether an XML file is only to be checked, so that it needs no tree to run.
    bool onlyChecks = false;
    /// Absolute. Each was loaded when its option was read.
    std::vector<std::string> plugins;
};

/// Compiles the file with the options, and prints its diagnostics. It has no program if either is refused.
std::shared_ptr<const language::Scenario> loadAndReport(const std::string& file,
                                                        const ScenarioOptions& options);

/// The arguments that give another process the same options.
std::vector<std::string> argumentsOf(const ScenarioOptions& options);

} // namespace sandtable::cli
