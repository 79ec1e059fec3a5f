#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace sandtable::bench {

/// A temporary folder that goes with all that is in it.
class ScratchFolder
{
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return m_path; }
    std::filesystem::path write(const std::string& name, const std::string& text) const;

private:
    std::filesystem::path m_path;
};

std::string contentsOf(const std::filesystem::path& file);

/// Runs a program with its output thrown away, and gives its peak memory in bytes. Throws if it fails.
std::size_t runProgram(std::vector<std::string> words);

/// The same for sandtable-cli.
std::size_t runCommandLine(const std::string& command, const std::filesystem::path& file,
                           const std::vector<std::string>& options = {});

} // namespace sandtable::bench
