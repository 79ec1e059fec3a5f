#include "app/cli/output_files.h"

#include "language/xml/element.h"

#include <fmt/core.h>

#include <algorithm>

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

} // namespace

bool refusesToReplace(const std::string& output, std::string_view option, const language::SourceSet& sources)
{
    const bool isSource = std::ranges::any_of(sources.files(), [&](const auto& file) {
        std::error_code ignored;
        return std::filesystem::equivalent(file->path(), output, ignored);
    });
    // In `test --coverage *.sand`, the first scenario is taken for the output.
    if (!isSource && !holdsBehaviour(output))
        return false;
    fmt::print(stderr, "{}: error: this is {}; expected another file for {} to write\n", output,
               isSource ? "a file of the scenario" : "a scenario or a tree", option);
    return true;
}

bool areOneFile(const std::string& one, const std::string& other)
{
    const auto resolved = [](const std::string& path) {
        std::error_code ignored;
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
    };
    return !one.empty() && !other.empty() && !resolved(one).empty() && resolved(one) == resolved(other);
}

} // namespace sandtable::cli
