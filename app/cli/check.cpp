#include "app/cli/commands.h"

#include <cstdio>

namespace sandtable::cli {

void printDiagnostic(const language::SourceSet& sources, const language::Diagnostic& diagnostic)
{
    std::fflush(stdout);
    std::fputs(sources.render(diagnostic).c_str(), stderr);
}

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
