#include "language/comments.h"

#include "language/lexer.h"
#include "language/xml/layout.h"

namespace sandtable::language {
namespace {

/// Whether one line ending, and blanks, are all that lies between two offsets.
bool oneLineApart(const SourceFile& file, std::uint32_t from, std::uint32_t to)
{
    std::string_view between = file.text({file.id(), from, to});
    between.remove_prefix(between.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, between.size()));
    return between.find_first_not_of(" \t") == std::string_view::npos;
}

bool isMarked(std::string_view comment)
{
    return comment.starts_with(disabledMark) || comment.starts_with(";>") || comment.starts_with(";$");
}

} // namespace

bool startsLine(const SourceFile& file, std::uint32_t offset)
{
    const std::string& text = file.text();
    while (offset > 0 && (text[offset - 1] == ' ' || text[offset - 1] == '\t'))
        --offset;
    return offset == 0 || isLineEnd(text[offset - 1]) ||
           (offset == byteOrderMark.size() && text.starts_with(byteOrderMark));
}

std::string lineEndOf(const SourceFile& file)
{
    const std::string_view rest = std::string_view(file.text()).substr(file.lineAt(0).end);
    return rest.starts_with("\r\n") ? "\r\n" : rest.starts_with('\r') ? "\r" : "\n";
}

bool continuesComment(const SourceFile& file, Span earlier, Span comment)
{
    return oneLineApart(file, earlier.end, comment.begin) && !isMarked(file.text(comment)) &&
           file.lineColumn(earlier.begin).column == file.lineColumn(comment.begin).column;
}

AttachedComments attachedComments(const SourceFile& file, std::uint32_t offset)
{
    const std::vector<Span>& all = file.comments();
    if (all.empty() || !startsLine(file, offset))
        return {};
    const auto after = std::ranges::lower_bound(all, offset, {}, &Span::begin);

    auto top = after;
    for (std::uint32_t below = offset; top != all.begin(); below = (--top)->begin) {
        const Span earlier = top[-1];
        if (!oneLineApart(file, earlier.end, below) || isMarked(file.text(earlier)))
            break;
        if (!startsLine(file, earlier.begin)) {
            while (top != after && continuesComment(file, top[-1], *top))
                ++top;
            break;
        }
    }
    if (top != after && file.lineColumn(top->begin).line == 1)
        top = after;

    auto end = after;
    if (end != all.end() && end->begin > offset && end->begin < file.lineAt(offset).end) {
        for (++end; end != all.end() && continuesComment(file, end[-1], *end);)
            ++end;
    }
    return {{top, after}, {after, end}};
}

std::string commentText(const SourceFile& file, std::uint32_t offset)
{
    if (xml::isXml(file.root()))
        return file.nodeAt(offset).isList() ? xml::commentWords(file.nodeAt(offset)) : std::string();
    const AttachedComments comments = attachedComments(file, offset);
    std::string text;
    for (const auto& group : {comments.above, comments.beside}) {
        for (const Span span : group) {
            std::string_view words = file.text(span);
            words.remove_prefix(std::min(words.find_first_not_of(';'), words.size()));
            words.remove_prefix(words.starts_with(' '));
            (text += words) += '\n';
        }
    }
    text.erase(text.find_last_not_of(" \t\n") + 1);
    return text;
}

std::string commentText(Node node)
{
    return commentText(node.file(), node.span().begin);
}

std::vector<DisabledForm> disabledForms(const SourceFile& file, Span within)
{
    std::vector<DisabledForm> forms;
    DisabledForm open;
    int depth = 0;
    const std::vector<Span>& all = file.comments();
    for (auto at = std::ranges::lower_bound(all, within.begin, {}, &Span::begin);
         at != all.end() && at->end <= within.end; ++at) {
        std::string_view line = file.text(*at);
        if (!line.starts_with(disabledMark) || !startsLine(file, at->begin))
            continue;
        line.remove_prefix(disabledMark.size());
        line.remove_prefix(line.starts_with(' '));
        if (depth <= 0 || !oneLineApart(file, open.span.end, at->begin)) {
            depth = 0;
            if (!line.starts_with('('))
                continue;
            open = {*at, {}};
        } else {
            open.text += '\n';
        }
        open.span.end = at->end;
        open.text += line;
        for (Token token = nextToken(line, 0); token.kind != TokenKind::End;
             token = nextToken(line, token.end))
            depth += (token.kind == TokenKind::Open) - (token.kind == TokenKind::Close);
        if (depth == 0)
            forms.push_back(open);
    }
    return forms;
}

} // namespace sandtable::language
