#pragma once

#include "app/cli/scenario_options.h"

#include <string>
#include <vector>

namespace sandtable::cli {

enum class ExitStatus : int {
    Success = 0,
    /// A run-time error, a deadlock, a failed test or a difference.
    Failure = 1,
    InvalidInput = 2,
};

struct RunRequest {
    std::string file;
    std::optional<std::int64_t> ticks;
    std::optional<std::uint64_t> seed;
    std::uint32_t threads = 0;
    bool hash = false;
    /// Where to write a recording, if anywhere.
    std::string record;
    bool measures = false;
    ScenarioOptions options;
};

ExitStatus run(const RunRequest& request);
ExitStatus check(const std::vector<std::string>& files, const ScenarioOptions& options);
ExitStatus format(const std::vector<std::string>& files, bool onlyCheck);

} // namespace sandtable::cli
