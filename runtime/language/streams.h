#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

/// Outputs that can be neither replaced nor read back: pipes, devices and the process's own descriptors.
namespace sandtable::language {

/// 1 for /dev/stdout, 2 for /dev/stderr, and N for /dev/fd/N or /proc/self/fd/N.
std::optional<int> descriptorNamed(const std::filesystem::path& path);

/// A descriptor is one even if it leads to a plain file, which holds what else has been written there.
bool isStream(const std::filesystem::path& path);

/// A new descriptor that writes to the stream, or -1 with the reason in errno. A pipe waits for its reader.
int openStream(const std::filesystem::path& path);

/// Writes to a stream, or else as replaceFile() does.
std::error_code writeOutput(const std::filesystem::path& path, std::string_view bytes);

} // namespace sandtable::language
