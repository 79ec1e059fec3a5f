#include "language/syntax.h"

#include "language/lexer.h"

namespace sandtable::language {

double Node::number() const
{
    const std::string_view written = text();
    return numberValue(is(NodeKind::Argument) ? written.substr(1, written.size() - 2) : written).value_or(0);
}

Node Node::child(std::size_t position) const
{
    Node node = first();
    for (; node && position > 0; --position)
        node = node.next();
    return node;
}

Node SourceFile::nodeAt(std::uint32_t offset) const
{
    const auto later = std::ranges::upper_bound(m_records, offset, {}, &Record::begin);
    auto index = static_cast<std::uint32_t>(later - m_records.begin() - 1);
    while (index != 0 && m_records[index].end <= offset)
        index = m_records[index].parent;
    return {this, index};
}

std::string_view SourceFile::unescaped(std::uint32_t index) const
{
    return std::ranges::lower_bound(m_unescaped, index, {}, [](const auto& entry) { return entry.first; })
        ->second;
}

std::size_t SourceFile::lineIndex(std::uint32_t offset) const
{
    const auto later = std::ranges::upper_bound(m_lineStarts, offset);
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(later - m_lineStarts.begin() - 1, 0));
}

LineColumn SourceFile::lineColumn(std::uint32_t offset) const
{
    const std::size_t line = lineIndex(offset);
    const std::string_view before = text({m_id, m_lineStarts[line], std::max(offset, m_lineStarts[line])});
    return {static_cast<std::uint32_t>(line + 1), static_cast<std::uint32_t>(characterCount(before) + 1)};
}

Span SourceFile::lineAt(std::uint32_t offset) const
{
    const std::size_t line = lineIndex(offset);
    Span span{m_id, m_lineStarts[line],
              line + 1 < m_lineStarts.size() ? m_lineStarts[line + 1]
                                             : static_cast<std::uint32_t>(m_text.size())};
    while (!span.empty() && isLineEnd(m_text[span.end - 1]))
        --span.end;
    return span;
}

} // namespace sandtable::language
