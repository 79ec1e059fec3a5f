#include "widgets/document/history.h"

namespace sandtable::ui {

using language::Span;

std::optional<Span> shifted(Span span, const Shift& shift)
{
    const std::uint32_t end = shift.begin + shift.removed;
    const auto moved = [&](std::uint32_t offset) { return offset - shift.removed + shift.inserted; };
    if (end <= span.begin)
        return Span{span.file, moved(span.begin), moved(span.end)};
    if (shift.begin >= span.end)
        return span;
    const bool coversAll = shift.begin <= span.begin && span.end <= end;
    const bool replacesExactly = shift.begin == span.begin && end == span.end && shift.inserted > 0;
    if (coversAll && !replacesExactly)
        return {};
    return Span{span.file, shift.begin < span.begin ? moved(end) : span.begin,
                end > span.end ? shift.begin : moved(span.end)};
}

void History::add(const language::SourceSet& version, std::vector<File> files, std::vector<Shift> shifts)
{
    while (!m_versions.empty() && m_versions.front().main.expired())
        m_versions.pop_front();
    m_versions.push_back({version.files().front(), std::move(files), std::move(shifts)});
}

std::deque<History::Version>::const_iterator History::find(const language::SourceSet& version) const
{
    if (version.files().empty())
        return m_versions.end();
    const auto& main = version.files().front();
    return std::ranges::find_if(m_versions, [&](const Version& held) {
        return !held.main.owner_before(main) && !main.owner_before(held.main);
    });
}

std::optional<Span> History::toNewest(const language::SourceSet& version, Span span) const
{
    auto at = find(version);
    const auto index = static_cast<std::size_t>(span.file);
    if (at == m_versions.end() || index >= at->files.size())
        return {};
    const File then = at->files[index];
    const auto now = std::ranges::find(files(), then.buffer, &File::buffer);
    if (now == files().end())
        return {};
    span.file = static_cast<language::FileId>(now - files().begin());
    // Also right when the span was deleted and that was undone.
    if (*now == then)
        return span;

    std::optional<Span> result = span;
    for (++at; at != m_versions.end(); ++at) {
        for (const Shift& shift : at->shifts) {
            if (result && shift.buffer == then.buffer)
                result = shifted(*result, shift);
        }
    }
    return result;
}

bool History::equalsNewest(const language::SourceSet& version) const
{
    const auto at = find(version);
    return at != m_versions.end() && at->files == files();
}

} // namespace sandtable::ui
