#include "app/cli/messages.h"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>

namespace sandtable::cli {
namespace {

/// fmt::print would throw if standard error is closed or full, and the run would be lost with its message.
void printAside(const std::string& text)
{
    flushOutput();
    std::fwrite(text.data(), 1, text.size(), stderr);
}

} // namespace

std::error_code flushOutput()
{
    static std::error_code first;
    if ((std::fflush(stdout) != 0 || std::ferror(stdout)) && !first)
        first = {errno, std::generic_category()};
    return first;
}

void printDiagnostic(const language::SourceSet& sources, const language::Diagnostic& diagnostic)
{
    printAside(sources.render(diagnostic));
}

void printError(std::string_view place, std::string_view message)
{
    printAside(fmt::format("{}: error: {}\n", place, message));
}

void printWarning(std::string_view place, std::string_view message)
{
    printAside(fmt::format("{}: warning: {}\n", place, message));
}

void printNote(std::string_view place, std::string_view message)
{
    printAside(fmt::format("{}: note: {}\n", place, message));
}

} // namespace sandtable::cli
