#pragma once

#include "language/syntax.h"

#include <functional>
#include <map>
#include <memory>

namespace sandtable::language {

/// A node of a SourceSet as a plain value, which a world can hold.
enum class Site : std::uint32_t { None = ~0U };

/// A file's bytes, or why there are none.
struct FileContent {
    std::string bytes;
    std::error_code error;
};

/// Where files come from: the disk, an editor's unsaved buffers or a recording.
using FileReader = std::function<FileContent(const std::filesystem::path&)>;

/// Values for params by name, as they were typed, which stand in for the defaults in the text.
using Overrides = std::map<std::string, std::string>;

/// Reads just past the size limit at most, so a huge file is refused quickly.
FileContent readFromDisk(const std::filesystem::path& path);

/// A scenario's file and all that it includes, each once. Immutable, and cheap to copy.
class SourceSet
{
public:
    SourceSet() = default;
    /// Never fails: a file that cannot be read is a diagnostic, and the main one is then empty.
    explicit SourceSet(const std::filesystem::path& main, const FileReader& read = readFromDisk);
    /// A scenario that is not on disk, named `path` in messages. What it includes is read from disk.
    static SourceSet fromText(std::string text, const std::filesystem::path& path = "scenario.sand");

    /// They belong to the sources, so that whoever compiles these again gets the same program.
    const Overrides& overrides() const { return m_overrides; }
    SourceSet withOverrides(Overrides overrides) const;

    /// Adds a file whose forms are not the scenario's.
    const SourceFile& addSnippet(std::string text);
    bool isSnippet(FileId id) const
    {
        return static_cast<std::size_t>(id) + m_snippetCount >= m_files.size();
    }

    const std::vector<std::shared_ptr<const SourceFile>>& files() const { return m_files; }
    const SourceFile& file(FileId id) const { return *m_files[static_cast<std::size_t>(id)]; }
    std::string_view text(Span span) const { return file(span.file).text(span); }
    /// The top-level forms, those of an included file standing in the place of its first `include`.
    const std::vector<Node>& forms() const { return m_forms; }
    /// Syntax errors, and files that could not be read.
    const std::vector<Diagnostic>& diagnostics() const { return m_diagnostics; }

    Site site(Node node) const
    {
        return node ? Site{m_firstSites[static_cast<std::size_t>(node.file().id())] + node.index()}
                    : Site::None;
    }
    Node node(Site site) const;
    /// Empty for Site::None.
    Span span(Site site) const { return site == Site::None ? Span{} : node(site).span(); }

    /// "FILE:LINE:COLUMN"
    std::string location(Span span) const;
    /// The location, severity and message, then the line and a caret, each ending in a newline.
    std::string render(const Diagnostic& diagnostic) const;

private:
    std::vector<std::shared_ptr<const SourceFile>> m_files;
    std::vector<std::uint32_t> m_firstSites;
    std::vector<Node> m_forms;
    std::vector<Diagnostic> m_diagnostics;
    Overrides m_overrides;
    std::size_t m_snippetCount = 0;
};

/// Whether the file is in Pogamut's form: one outer list of Shady nodes.
bool isShadyFile(const std::filesystem::path& path);

} // namespace sandtable::language
