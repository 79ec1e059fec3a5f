#include "app/cli/commands.h"

namespace sandtable::cli {

ExitStatus check(const std::vector<std::string>& files, const ScenarioOptions& options)
{
    ExitStatus status = ExitStatus::Success;
    for (const std::string& file : files) {
        if (!loadAndReport(file, options)->program)
            status = ExitStatus::InvalidInput;
    }
    return status;
}

} // namespace sandtable::cli
