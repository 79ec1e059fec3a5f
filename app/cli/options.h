#pragma once

#include "app/cli/scenario_options.h"
#include "trials/seed_range.h"

#include <CLI/CLI.hpp>

namespace sandtable::cli {

/// Plain decimal digits. Left to itself, CLI11 reads 010 as 8 and -1 as a huge unsigned number.
CLI::Validator wholeNumber(std::uint64_t least, std::uint64_t most);

/// Adds an option that takes one value and may be given again. `take` hears of each in turn.
CLI::Option* addRepeated(CLI::App& command, const std::string& name, const std::string& help,
                         const std::function<void(const std::string&)>& take);

void addSeedsOption(CLI::App& command, std::optional<trials::SeedRange>& seeds);

/// Each plugin is loaded as its option is read.
void addPluginOption(CLI::App& command, ScenarioOptions& options);

/// Gives a command the options that every command has that reads a scenario.
void addScenarioOptions(CLI::App& command, ScenarioOptions& options);

} // namespace sandtable::cli
