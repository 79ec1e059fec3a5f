#pragma once

#include "language/sources.h"

#include <deque>

namespace sandtable::ui {

/// A replacement in one of a document's buffers, by sizes alone.
struct Shift {
    std::size_t buffer = 0;
    std::uint32_t begin = 0;
    std::uint32_t removed = 0;
    std::uint32_t inserted = 0;
};

/// Where a span is after a replacement. Text added at its edges stays outside it. Empty if it was deleted.
std::optional<language::Span> shifted(language::Span span, const Shift& shift);

/// The edits since the oldest version of a document that anyone still holds.
class History
{
public:
    /// One file of a version.
    struct File {
        std::size_t buffer = 0;
        std::size_t hash = 0;

        bool operator==(const File&) const = default;
    };

    /// `shifts` lead from the last version to this one, each applying to the result of those before it.
    void add(const language::SourceSet& version, std::vector<File> files, std::vector<Shift> shifts);
    void clear() { m_versions.clear(); }

    /// The files of the newest version, by FileId.
    const std::vector<File>& files() const { return m_versions.back().files; }
    std::optional<language::Span> toNewest(const language::SourceSet& version, language::Span span) const;
    bool equalsNewest(const language::SourceSet& version) const;

private:
    struct Version {
        /// Tells the version, and whether anyone holds it.
        std::weak_ptr<const language::SourceFile> main;
        std::vector<File> files;
        std::vector<Shift> shifts;
    };

    std::deque<Version>::const_iterator find(const language::SourceSet& version) const;

    std::deque<Version> m_versions;
};

} // namespace sandtable::ui
