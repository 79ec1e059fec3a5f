#pragma once

#include "app/cli/scenario_options.h"
#include "trials/seed_range.h"

#include <CLI/CLI.hpp>

namespace sandtable::cli {

/// Plain decimal digits. Left to itself, CLI11 reads 010 as 8 and -1 as a huge unsigned number.
CLI::Validator wholeNumber(std::uint64_t least, std::uint64_t most);

/// An empty value, as from a shell variable that is not set, must not pass for an option that was not given.
CLI::Validator notEmpty(const std::string& expected);

/// Adds an option that names a file, a pipe or a device to write to.
CLI::Option* addOutputOption(CLI::App& command, const std::string& name, std::string& path,
                             const std::string& help);

/// Adds an option that takes one value and may be given again. `take` hears of each in turn.
CLI::Option* addRepeated(CLI::App& command, const std::string& name, const std::string& help,
                         const std::function<void(const std::string&)>& take);

/// What --seeds or --seed asked for.
struct Seeds {
    std::optional<trials::SeedRange> range;
    /// Whether it was `--seeds 100`, which may have been meant as a count.
    bool looksLikeCount = false;

    /// Says that only that seed has run, if it looks like a count. It belongs after the results.
    void noteIfMistakable() const;
};

void addSeedsOptions(CLI::App& command, Seeds& seeds);
/// For a command that makes one run.
void addSeedOption(CLI::App& command, std::optional<std::uint64_t>& seed);
/// `threads` gets no more than this machine has cores.
CLI::Option* addThreadsOption(CLI::App& command, std::uint32_t& threads, const std::string& help);
/// A tick, or a number of them.
CLI::Validator tickNumber();

/// Each plugin is loaded as its option is read.
void addPluginOption(CLI::App& command, ScenarioOptions& options);

/// Gives a command the options that every command has that reads a scenario.
void addScenarioOptions(CLI::App& command, ScenarioOptions& options);

} // namespace sandtable::cli
