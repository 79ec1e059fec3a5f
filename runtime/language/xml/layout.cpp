#include "language/xml/layout.h"

#include "language/comments.h"
#include "language/lexer.h"
#include "language/xml/scanner.h"

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim_all.hpp>

namespace sandtable::language::xml {
namespace {

bool isBlank(std::string_view text)
{
    return text.find_first_not_of(" \t") == text.npos;
}

std::string wordsOf(const SourceFile& file, Span comment)
{
    return boost::trim_fill_copy_if(std::string(file.text(comment).substr(4, comment.size() - 7)), " ",
                                    boost::is_any_of(whiteSpace));
}

bool isRemark(const SourceFile& file, Span comment)
{
    const std::string words = wordsOf(file, comment);
    return !(words.starts_with('<') && words.ends_with('>')) &&
           words.find_first_not_of(" /#*=-_~") != words.npos;
}

std::string stepBetween(Node outer, Node inner)
{
    const SourceFile& file = inner.file();
    const std::string from = indentAt(file, outer.span().begin);
    const std::string to = indentAt(file, inner.span().begin);
    return to.starts_with(from) ? to.substr(from.size()) : std::string();
}

} // namespace

std::string indentAt(const SourceFile& file, std::uint32_t offset)
{
    const std::string_view line = file.text(file.lineAt(offset));
    return std::string(line.substr(0, line.find_first_not_of(" \t")));
}

std::string indentStep(Node element)
{
    const Node root = element.file().root().first();
    for (Node inner = element; inner.isList(); inner = inner.parent()) {
        if (std::string step = stepBetween(inner.parent().isList() ? inner.parent() : root, inner);
            !step.empty())
            return step;
    }
    for (const Node form : root.onwards()) {
        const Node child = *childElements(form).begin();
        if (std::string step = child ? stepBetween(form, child) : stepBetween(root, form); !step.empty())
            return step;
    }
    return "  ";
}

Span endTag(Node element)
{
    Span span = element.span();
    span.begin = startTag(element) == span
                     ? span.end
                     : span.begin + static_cast<std::uint32_t>(element.text().rfind('<'));
    return span;
}

std::vector<Span> commentsOf(Node element)
{
    const SourceFile& file = element.file();
    const std::vector<Span>& all = file.comments();
    if (all.empty() || !startsLine(file, element.span().begin))
        return {};
    const auto after = std::ranges::lower_bound(all, element.span().begin, {}, &Span::begin);
    auto top = after;
    for (std::uint32_t below = element.span().begin; top != all.begin(); below = (--top)->begin) {
        const Span line = file.lineAt(top[-1].end);
        const std::uint32_t start = file.lineAt(below).begin;
        if (start <= line.end || file.lineAt(start - 1) != line || !startsLine(file, top[-1].begin) ||
            !isBlank(file.text({file.id(), top[-1].end, line.end})) || !isRemark(file, top[-1]))
            break;
    }
    std::vector<Span> own(top, after);
    if (after != all.end() && isBlank(file.text({file.id(), startTag(element).end, after->begin})) &&
        isRemark(file, *after))
        own.push_back(*after);
    return own;
}

std::string commentWords(Node element)
{
    std::string words;
    for (const Span comment : commentsOf(element))
        words += (words.empty() ? "" : "\n") + wordsOf(element.file(), comment);
    return words;
}

Span wholeOf(Node element)
{
    Span span = element.span();
    for (const Span comment : commentsOf(element))
        span = {span.file, std::min(span.begin, comment.begin), std::max(span.end, comment.end)};
    return span;
}

Span withItsLines(const SourceFile& file, Span span)
{
    const std::uint32_t start = file.lineAt(span.begin).begin;
    const std::uint32_t end = file.lineAt(span.end).end;
    if (start == file.lineAt(0).begin || !startsLine(file, span.begin) ||
        !isBlank(file.text({span.file, span.end, end})))
        return span;
    return {span.file, file.lineAt(start - 1).end, end};
}

std::vector<std::uint32_t> indentedLines(std::string_view text)
{
    std::vector<std::uint32_t> starts;
    Scanner().scan(text, [&](Scanner::Piece kind, std::string_view piece) {
        for (const char& byte : kind == Scanner::Piece::Value ? std::string_view() : piece) {
            if (!isLineEnd(byte))
                continue;
            const auto next = static_cast<std::uint32_t>(&byte + 1 - text.data());
            const std::size_t first = text.find_first_not_of(" \t", next);
            if (first != text.npos && !isLineEnd(text[first]))
                starts.push_back(next);
        }
    });
    return starts;
}

std::string reindent(std::string_view text, std::string_view from, std::string_view to,
                     std::string_view lineEnd)
{
    std::string moved;
    std::size_t done = 0;
    for (const std::uint32_t start : indentedLines(text)) {
        moved.append(text.substr(done, start - done)).append(to);
        done = static_cast<std::size_t>(std::ranges::mismatch(text.substr(start), from).in1 - text.begin());
    }
    moved += text.substr(done);
    boost::replace_all(moved, "\r\n", "\n");
    std::ranges::replace(moved, '\r', '\n');
    return boost::replace_all_copy(moved, "\n", lineEnd);
}

} // namespace sandtable::language::xml
