#include "language/streams.h"

#include "language/parse_number.h"
#include "language/replace_file.h"

#include <cerrno>
#include <fcntl.h>
#include <unistd.h>

namespace sandtable::language {

std::optional<int> descriptorNamed(const std::filesystem::path& path)
{
    if (path == "/dev/stdout")
        return STDOUT_FILENO;
    if (path == "/dev/stderr")
        return STDERR_FILENO;
    if (path.parent_path() == "/dev/fd" || path.parent_path() == "/proc/self/fd")
        return parseNumber<int>(path.filename().native());
    return {};
}

bool isStream(const std::filesystem::path& path)
{
    std::error_code ignored;
    return descriptorNamed(path) || std::filesystem::is_other(path, ignored);
}

int openStream(const std::filesystem::path& path)
{
    const std::optional<int> descriptor = descriptorNamed(path);
    return descriptor ? fcntl(*descriptor, F_DUPFD_CLOEXEC, 0) : open(path.c_str(), O_WRONLY | O_CLOEXEC);
}

std::error_code writeOutput(const std::filesystem::path& path, std::string_view bytes)
{
    if (!isStream(path))
        return replaceFile(path, bytes);
    const int descriptor = openStream(path);
    if (descriptor < 0)
        return {errno, std::generic_category()};
    std::error_code error;
    while (!bytes.empty() && !error) {
        if (const ssize_t written = write(descriptor, bytes.data(), bytes.size()); written >= 0)
            bytes.remove_prefix(static_cast<std::size_t>(written));
        else
            error = {errno, std::generic_category()};
    }
    close(descriptor);
    return error;
}

} // namespace sandtable::language
