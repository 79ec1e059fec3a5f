#include "language/replace_file.h"

#include <fmt/core.h>

#include <cstdio>
#include <random>
#include <sys/stat.h>
#include <unistd.h>

namespace sandtable::language {

std::error_code replaceFile(const std::filesystem::path& path, std::string_view bytes)
{
    std::error_code error;
    const std::filesystem::path target = std::filesystem::weakly_canonical(path, error);
    if (error)
        return error;
    struct stat old{};
    const bool exists = stat(target.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return std::make_error_code(S_ISDIR(old.st_mode) ? std::errc::is_a_directory
                                                         : std::errc::not_supported);
    if (exists && access(target.c_str(), W_OK) != 0)
        return {errno, std::generic_category()};

    // The process's number is not enough: threads share it, and containers repeat it.
    const std::filesystem::path draft =
        target.parent_path() / fmt::format(".sandtable-{}-{:08x}.tmp", getpid(), std::random_device()());
    std::FILE* file = std::fopen(draft.c_str(), "wbx");
    if (!file)
        return {errno, std::generic_category()};
    bool written = (!exists || fchmod(fileno(file), old.st_mode & 07777) == 0) &&
                   std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
                   std::fflush(file) == 0 && fsync(fileno(file)) == 0;
    written = std::fclose(file) == 0 && written && std::rename(draft.c_str(), target.c_str()) == 0;
    if (!written) {
        error = {errno, std::generic_category()};
        std::remove(draft.c_str());
    }
    return error;
}

} // namespace sandtable::language
