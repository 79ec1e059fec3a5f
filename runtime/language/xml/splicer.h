#pragma once

#include "language/edits.h"

namespace sandtable::language::xml {

/// Gathers the splices of one edit, in any order. Insertions at one offset keep the order in which they were
/// added, and a splice that lies inside another is dropped.
class Splicer
{
public:
    void replace(Span span, std::string text) { m_entries.push_back({{span, std::move(text)}}); }
    void insert(FileId file, std::uint32_t offset, std::string text)
    {
        replace({file, offset, offset}, std::move(text));
    }
    /// The edit's result starts, or ends, so far into the text that was added last.
    void beginResult(std::size_t offset) { m_entries.back().resultBegin = offset; }
    void endResult(std::size_t offset) { m_entries.back().resultEnd = offset; }

    /// As the function of that name, but without its checks.
    void setAttribute(Node element, std::string_view name, std::optional<std::string_view> value);
    void setTag(Node element, std::string_view tag);

    Edit finish();

private:
    struct Entry {
        Splice splice;
        std::optional<std::size_t> resultBegin;
        std::optional<std::size_t> resultEnd;
    };

    void setValue(Node valueNode, std::string_view value);

    std::vector<Entry> m_entries;
};

/// Why nothing in the node's file can be edited, or empty.
std::string malformation(Node node);

} // namespace sandtable::language::xml
