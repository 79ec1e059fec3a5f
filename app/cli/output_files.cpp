#include "app/cli/output_files.h"

#include "app/cli/messages.h"
#include "language/streams.h"
#include "language/xml/element.h"

#include <fmt/core.h>

#include <algorithm>
#include <unistd.h>

namespace sandtable::cli {
namespace {

bool holdsBehaviour(const std::filesystem::path& path)
{
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored))
        return false;
    // A JUnit report is XML too.
    if (language::xml::isXmlFile(path))
        return language::readFromDisk(path).bytes.find("<root") != std::string::npos;
    return path.extension() == ".sand" || language::isShadyFile(path);
}

std::error_code obstacleTo(const std::filesystem::path& path)
{
    std::error_code error;
    const std::filesystem::path target =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path), error);
    if (std::error_code ignored; std::filesystem::is_directory(target, ignored))
        return std::make_error_code(std::errc::is_a_directory);
    if (!error && access((target.parent_path() / ".").c_str(), W_OK) != 0)
        return {errno, std::generic_category()};
    return error;
}

} // namespace

Output::Output(std::string_view option, std::string path)
    : m_option(option), m_path(std::move(path)), m_target(m_path)
{
    if (language::descriptorNamed(m_path) != STDOUT_FILENO)
        return;
    flushOutput();
    m_target = fmt::format("/dev/fd/{}", language::openStream(m_path));
    dup2(STDERR_FILENO, STDOUT_FILENO);
}

bool Output::isRefused(const language::SourceSet& sources) const
{
    if (!isWanted() || language::isStream(m_path))
        return false;
    const bool isSource = std::ranges::any_of(sources.files(), [&](const auto& file) {
        std::error_code ignored;
        return std::filesystem::equivalent(file->path(), m_path, ignored);
    });
    // In `test --coverage *.sand`, the first scenario is taken for the output.
    if (!isSource && !holdsBehaviour(m_path))
        return !report(obstacleTo(m_path));
    printError(m_path, fmt::format("this is {}; expected another file for {} to write",
                                   isSource ? "a file of the scenario" : "a scenario or a tree", m_option));
    return true;
}

bool Output::save(const std::function<std::error_code(const std::filesystem::path&)>& write) const
{
    flushOutput();
    return report(write(m_target));
}

bool Output::save(std::string_view bytes) const
{
    return save([&](const std::filesystem::path& target) { return language::writeOutput(target, bytes); });
}

bool Output::report(std::error_code error) const
{
    if (error)
        printError(m_path, fmt::format("cannot write this for {}: {}", m_option, error.message()));
    return !error;
}

bool areOneFile(const std::string& one, const std::string& other)
{
    const auto resolved = [](const std::string& path) {
        std::error_code ignored;
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
    };
    if (one.empty() || other.empty() || one == "/dev/null")
        return false;
    return one == other ||
           (!language::isStream(one) && !resolved(one).empty() && resolved(one) == resolved(other));
}

} // namespace sandtable::cli
