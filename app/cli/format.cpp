#include "app/cli/commands.h"

#include "app/cli/messages.h"
#include "language/formatter.h"
#include "language/replace_file.h"
#include "language/xml/element.h"

#include <fmt/core.h>

namespace sandtable::cli {
namespace {

ExitStatus formatFile(const std::string& path, bool onlyCheck)
{
    // Only the file that was named is read: what it includes has no bearing on its layout.
    const language::SourceSet sources(path, [&](const std::filesystem::path& wanted) {
        return wanted == path ? language::readFromDisk(wanted) : language::FileContent{};
    });
    const language::SourceFile& file = sources.file(language::FileId::Main);
    if (language::xml::isXmlFile(file.path()))
        return ExitStatus::Success;
    for (const language::Diagnostic& diagnostic : sources.diagnostics())
        printDiagnostic(sources, diagnostic);
    if (!sources.diagnostics().empty())
        return ExitStatus::InvalidInput;

    const std::string canonical = language::formatted(file);
    if (canonical == file.text())
        return ExitStatus::Success;
    if (onlyCheck) {
        const auto differs = static_cast<std::uint32_t>(std::ranges::mismatch(file.text(), canonical).in1 -
                                                        file.text().begin());
        printDiagnostic(sources, {language::Severity::Warning,
                                  {file.id(), differs, differs},
                                  "the layout differs from here on; sandtable-cli format would rewrite it"});
        return ExitStatus::Failure;
    }
    if (const std::error_code error = language::replaceFile(path, canonical)) {
        printDiagnostic(sources,
                        {language::Severity::Error,
                         {},
                         fmt::format("cannot write this file, so it is unchanged: {}", error.message())});
        return ExitStatus::InvalidInput;
    }
    return ExitStatus::Success;
}

} // namespace

ExitStatus format(const std::vector<std::string>& files, bool onlyCheck)
{
    ExitStatus status = ExitStatus::Success;
    for (const std::string& file : files)
        status = std::max(status, formatFile(file, onlyCheck));
    return status;
}

} // namespace sandtable::cli
