#pragma once

#include "app/cli/commands.h"

namespace sandtable::cli {

struct WhyRequest {
    /// A scenario or a recording.
    std::string file;
    std::int64_t tick = 0;
    std::string entity;
    std::optional<std::uint64_t> seed;
    /// LINE or FILE:LINE, to ask why the statement there is not running.
    std::string line;
    /// To ask who last wrote it.
    std::string variable;
    ScenarioOptions options;
};

struct ReplayRequest {
    std::string file;
    std::optional<std::int64_t> tick;
    std::uint32_t threads = 0;
    bool hash = false;
    ScenarioOptions options;
};

ExitStatus why(const WhyRequest& request);
ExitStatus replay(const ReplayRequest& request);
/// Each is a scenario or a recording.
ExitStatus diff(const std::string& first, const std::string& second, const ScenarioOptions& options);

} // namespace sandtable::cli
