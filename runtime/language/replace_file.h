#pragma once

#include <filesystem>
#include <string_view>

namespace sandtable::language {

/// Writes the file whole or not at all. An existing one keeps its permissions, and a link stays a link.
std::error_code replaceFile(const std::filesystem::path& path, std::string_view bytes);

} // namespace sandtable::language
