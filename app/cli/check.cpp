#include "app/cli/commands.h"

#include "world/builtins.h"

#include <cstdio>

namespace sandtable::cli {

void printDiagnostic(const language::SourceSet& sources, const language::Diagnostic& diagnostic)
{
    std::fflush(stdout);
    std::fputs(sources.render(diagnostic).c_str(), stderr);
}

std::shared_ptr<const language::Scenario> loadAndReport(const std::string& file)
{
    auto scenario = language::compile(language::SourceSet(file), world::builtInVocabulary());
    for (const language::Diagnostic& diagnostic : scenario->diagnostics)
        printDiagnostic(scenario->sources, diagnostic);
    return scenario;
}

ExitStatus check(const std::vector<std::string>& files)
{
    ExitStatus status = ExitStatus::Success;
    for (const std::string& file : files) {
        if (!loadAndReport(file)->program)
            status = ExitStatus::InvalidInput;
    }
    return status;
}

} // namespace sandtable::cli
