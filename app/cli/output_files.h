#pragma once

#include "language/sources.h"

#include <string>

namespace sandtable::cli {

/// What an option such as --junit names: a file, a pipe, a device or standard output. The main thread's.
class Output
{
public:
    /// With an empty path, nothing is wanted. If it is standard output, this takes that for itself, and what
    /// the command prints from now on goes to standard error.
    Output(std::string_view option, std::string path);

    bool isWanted() const { return !m_path.empty(); }

    /// Whether it is one of the sources, or any other scenario or tree, or in no folder that can be written.
    /// That has then been reported, so that no one waits for a long run to hear of it.
    bool isRefused(const language::SourceSet& sources) const;

    /// `write` is given the path to write to. False, with a report, if it fails.
    bool save(const std::function<std::error_code(const std::filesystem::path&)>& write) const;
    bool save(std::string_view bytes) const;

private:
    bool report(std::error_code error) const;

    std::string_view m_option;
    std::string m_path;
    std::filesystem::path m_target;
};

/// Whether two outputs name one file, which need not exist yet. An empty name is no file, nor is /dev/null.
bool areOneFile(const std::string& one, const std::string& other);

} // namespace sandtable::cli
