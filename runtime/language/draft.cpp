#include "language/draft.h"

#include "language/comments.h"

namespace sandtable::language {
namespace {

/// A block on one line that is wider than this is opened up.
constexpr std::size_t widestLine = 120;

std::size_t blankWidth(std::string_view blanks)
{
    return blanks.size() + 3 * static_cast<std::size_t>(std::ranges::count(blanks, '\t'));
}

PieceAt closerOf(PieceAt piece)
{
    for (int depth = 0;; ++piece) {
        depth += (piece->kind == TokenKind::Open) - (piece->kind == TokenKind::Close);
        if (depth <= 0 || std::next(piece)->kind == TokenKind::End)
            return piece;
    }
}

} // namespace

bool Piece::followsBlankLine() const
{
    return std::ranges::count(lineEnds, '\n') > 1 || std::ranges::count(lineEnds, '\r') > 1;
}

Draft::Draft(const SourceFile& file, Category category, std::string_view owner) : m_file(file)
{
    m_lineEnding = keep(lineEndOf(file));
    m_blankLine = keep(std::string(m_lineEnding).append(m_lineEnding));
    read();
    for (const Node node : file.root().children())
        annotate(Form(node, category, coreVocabulary(), owner));
    if (m_step.empty())
        m_step = "  ";
}

void Draft::read()
{
    const std::string_view text = m_file.text();
    std::uint32_t end = m_file.lineAt(0).begin;
    Piece* lineStarter = nullptr;
    Span lastTrailing;
    for (;;) {
        const Token token = nextToken(text, end);
        const Span span{m_file.id(), token.begin, token.end};
        const std::string_view blanks = text.substr(end, token.begin - end);
        const std::size_t breakSize = blanks.find_last_of("\r\n") + 1;
        const bool starts = breakSize > 0 || !lineStarter;
        if (token.kind == TokenKind::Comment && (!starts || (lineStarter && lastTrailing.end == end &&
                                                             continuesComment(m_file, lastTrailing, span)))) {
            const char* from = starts ? lineStarter->trailing.data() : blanks.data();
            lineStarter->trailing = {from, text.data() + token.end};
            lastTrailing = span;
        } else {
            m_pieces.push_back({token.kind,
                                m_file.text(span),
                                blanks.substr(0, breakSize),
                                blanks.substr(breakSize),
                                {},
                                token.begin,
                                starts});
            m_byOffset.emplace_back(token.begin, std::prev(m_pieces.end()));
            if (starts)
                lineStarter = &m_pieces.back();
        }
        if (token.kind == TokenKind::End)
            return;
        end = token.end;
    }
}

void Draft::annotate(const Form& form)
{
    if (!form.node().isList() || form.category() == Category::Value)
        return;
    Piece& open = *at(form.node().span().begin);
    open.isItem = form.isItem();
    if (!form.signature())
        return;
    const std::string& name = form.signature()->name;
    const bool isRow = form.category() == Category::Connection;
    const bool isDefinition = form.category() == Category::Definition;
    // An area is laid out as its corners, also beside an option.
    const bool holdsForms =
        name != "area" && std::ranges::any_of(form.signature()->parameters, [](const Parameter& parameter) {
            return categoryOf(parameter.kind) != Category::Value;
        });
    open.isTabular = isRow || name == "step" || (isDefinition && (!holdsForms || name == "entity"));
    open.isBlock = !isRow && (holdsForms || (isDefinition && (name == "sense" || name == "stand-in")));
    if (!holdsForms)
        return;
    for (const Argument& argument : form.arguments()) {
        if (m_step.empty() && open.isBlock && open.startsLine && argument.first.isList()) {
            const Piece& child = *at(argument.first.span().begin);
            if (child.startsLine && child.gap.starts_with(open.gap))
                m_step = child.gap.substr(open.gap.size());
        }
        annotate(form.child(argument));
    }
}

PieceAt Draft::at(std::uint32_t offset) const
{
    return std::ranges::lower_bound(m_byOffset, offset, {}, [](const auto& entry) { return entry.first; })
        ->second;
}

PieceRange Draft::rangeOf(Node node) const
{
    const auto after = std::ranges::lower_bound(m_byOffset, node.span().end, {},
                                                [](const auto& entry) { return entry.first; });
    return {at(node.span().begin), after[-1].second};
}

PieceRange Draft::wholeOf(Node node) const
{
    PieceRange range = rangeOf(node);
    if (const auto above = attachedComments(m_file, node.span().begin).above; !above.empty())
        range.first = at(above.front().begin);
    return range;
}

std::string_view Draft::keep(std::string text)
{
    return m_kept.emplace_back(std::move(text));
}

std::string_view Draft::indentAt(PieceAt piece) const
{
    while (!piece->startsLine)
        --piece;
    return piece->gap;
}

std::string_view Draft::indentInside(Node list)
{
    if (!list.isList())
        return {};
    for (const Node child : list.children()) {
        if (const PieceAt piece = at(child.span().begin); piece->startsLine && piece->isItem)
            return piece->gap;
    }
    return keep(std::string(indentAt(at(list.span().begin))).append(m_step));
}

Pieces Draft::copy(PieceRange range, std::string_view indent)
{
    Pieces copied(range.begin(), range.end());
    for (Piece& piece : copied) {
        piece.origin = Piece::fresh;
        piece.lineEnds = piece.followsBlankLine() ? m_blankLine : std::string_view();
        if (isOneLine(piece.trailing))
            continue;
        std::string trailing;
        for (std::size_t at = 0; at < piece.trailing.size(); ++at) {
            if (!isLineEnd(piece.trailing[at]))
                trailing += piece.trailing[at];
            else if (!isLineEnd(piece.trailing[at + 1]))
                trailing += m_lineEnding;
        }
        piece.trailing = keep(std::move(trailing));
    }
    copied.front().lineEnds = {};
    copied.front().gap = indent;
    copied.front().startsLine = true;
    return copied;
}

void Draft::breakBefore(PieceAt piece, std::string_view indent)
{
    if (piece->startsLine)
        return;
    piece->gap = indentAt(piece);
    piece->startsLine = true;
    reindent({piece, closerOf(piece)}, indent);
}

void Draft::giveOwnLine(Node node)
{
    const Node parent = node.parent();
    const PieceAt piece = at(node.span().begin);
    if (parent.isList())
        openUp(parent);
    else if (node.next())
        breakBefore(at(node.next().span().begin), {});
    if (!piece->startsLine)
        breakBefore(piece, indentInside(parent));
}

void Draft::openUp(Node list)
{
    if (!list.isList() || at(list.span().begin)->isOpenedUp)
        return;
    const PieceAt open = at(list.span().begin);
    if (!list.parent().isList())
        giveOwnLine(list);
    else if (!open->startsLine)
        openUp(list.parent());
    const std::string_view indent = indentInside(list);
    for (const Node child : list.children()) {
        if (const PieceAt piece = at(child.span().begin); piece->isItem)
            breakBefore(piece, indent);
    }
    open->isOpenedUp = true;
}

void Draft::layOut(PieceRange range, std::string_view indent)
{
    breakBlocks(range, blankWidth(indent));
    reindent(range, indent);
}

void Draft::breakBlocks(PieceRange range, std::size_t column)
{
    struct Item {
        PieceAt piece;
        std::string_view indent;
        std::size_t line;
    };
    struct Level {
        std::size_t firstItem;
        std::size_t width;
        std::size_t lines;
    };
    std::vector<Item> items;
    std::vector<Level> levels;
    std::size_t width = 0;
    std::size_t lines = 0;
    std::string_view indent;
    for (PieceAt piece = range.begin(); piece != range.end(); ++piece) {
        if (piece->startsLine) {
            indent = piece->gap;
            ++lines;
        }
        width += piece->gap.size();
        if (piece->isItem && !levels.empty())
            items.push_back({piece, indent, lines});
        if (piece->kind == TokenKind::Open)
            levels.push_back({items.size(), width, lines});
        width += characterCount(piece->text);
        if (piece->kind != TokenKind::Close || levels.empty())
            continue;
        const Level level = levels.back();
        levels.pop_back();
        if (lines > level.lines || column + 2 * levels.size() + width - level.width > widestLine) {
            for (std::size_t index = level.firstItem; index < items.size(); ++index) {
                Piece& item = *items[index].piece;
                if (item.startsLine)
                    continue;
                item.startsLine = true;
                item.gap = items[index].indent;
                ++lines;
                // The comment that ended the line stays after the last item of that line.
                if (index > level.firstItem && items[index - 1].line == items[index].line)
                    std::swap(item.trailing, items[index - 1].piece->trailing);
            }
        }
        items.resize(level.firstItem);
    }
}

void Draft::reindent(PieceRange range, std::string_view indent)
{
    struct Level {
        std::string_view indent;
        std::size_t oldWidth;
        bool isBlock;
        std::string_view stepped;
    };
    std::vector<Level> levels;
    std::string_view lineIndent = indent;
    std::size_t oldWidth = blankWidth(indentAt(range.first));
    for (Piece& piece : range) {
        if (piece.startsLine) {
            oldWidth = blankWidth(piece.gap);
            lineIndent = indent;
            if (!levels.empty()) {
                Level& level = levels.back();
                if (level.stepped.empty())
                    level.stepped = keep(std::string(level.indent).append(m_step));
                lineIndent = level.isBlock || oldWidth <= level.oldWidth
                                 ? level.stepped
                                 : keep(std::string(level.indent).append(oldWidth - level.oldWidth, ' '));
                if (piece.kind == TokenKind::Close)
                    lineIndent = level.indent;
            }
            piece.gap = lineIndent;
        }
        if (piece.kind == TokenKind::Open)
            levels.push_back({lineIndent, oldWidth, piece.isBlock, {}});
        else if (piece.kind == TokenKind::Close && !levels.empty())
            levels.pop_back();
    }
}

void Draft::erase(PieceRange range)
{
    const Piece gone = *range.first;
    const bool wasFirst = range.first == m_pieces.begin();
    const bool endedInComment = range.last->kind == TokenKind::Comment;
    const PieceAt next = range.end();
    m_erased.splice(m_erased.end(), m_pieces, range.begin(), next);
    if (next->kind == TokenKind::End) {
        if (wasFirst)
            next->lineEnds = {};
        next->startsLine |= wasFirst;
    } else if (next->kind == TokenKind::Close) {
        if (std::prev(next)->kind != TokenKind::Comment) {
            // One that only a comment kept on its own line can now close up.
            if (next->startsLine && next->trailing.empty() && endedInComment)
                *next = {TokenKind::Close, next->text, {}, {}, {}, next->origin};
        } else if (!next->startsLine) {
            next->startsLine = true;
            next->gap = closerIndent(next);
        }
    } else if (!next->startsLine) {
        next->startsLine = gone.startsLine;
        next->lineEnds = gone.lineEnds;
        next->gap = gone.gap;
        if (next->trailing.empty())
            next->trailing = gone.trailing;
    } else if (wasFirst || gone.followsBlankLine()) {
        next->lineEnds = gone.lineEnds;
    }
}

std::string_view Draft::closerIndent(PieceAt closer) const
{
    for (int depth = 1; depth > 0;) {
        --closer;
        depth += (closer->kind == TokenKind::Close) - (closer->kind == TokenKind::Open);
    }
    return indentAt(closer);
}

std::vector<Splice> Draft::splices(PieceRange marked, Span* markedSpan) const
{
    std::vector<Splice> found;
    Span old{m_file.id(), m_file.lineAt(0).begin, 0};
    std::uint32_t written = old.begin;
    std::string between;
    std::string trailing;
    for (const Piece& piece : m_pieces) {
        if (piece.startsLine || piece.kind == TokenKind::End)
            between += std::exchange(trailing, {});
        const bool isFirst = &piece == &m_pieces.front();
        if (piece.startsLine)
            between += piece.lineEnds.empty() && !isFirst ? m_lineEnding : piece.lineEnds;
        between += piece.gap;
        trailing += piece.trailing;
        const auto begin = static_cast<std::uint32_t>(written + between.size());
        const auto end = static_cast<std::uint32_t>(begin + piece.text.size());
        if (markedSpan && &piece == &*marked.first)
            *markedSpan = {m_file.id(), begin, end};
        if (markedSpan && &piece == &*marked.last)
            markedSpan->end = end;
        if (piece.origin == Piece::fresh) {
            between += piece.text;
            continue;
        }
        old.end = piece.origin;
        if (m_file.text(old) != between)
            found.push_back(narrowSplice(m_file, old, between));
        old.begin = static_cast<std::uint32_t>(piece.origin + piece.text.size());
        written = end;
        between.clear();
    }
    return found;
}

Splice narrowSplice(const SourceFile& file, Span span, std::string_view text)
{
    const std::string_view old = file.text(span);
    const auto splitsAt = [](std::string_view whole, std::size_t at) {
        return at > 0 && at < whole.size() &&
               (!startsCharacter(whole[at]) || whole.substr(at - 1, 2) == "\r\n");
    };
    auto head = static_cast<std::size_t>(std::ranges::mismatch(old, text).in1 - old.begin());
    while (splitsAt(old, head) || splitsAt(text, head))
        --head;
    std::size_t tail = 0;
    while (head + tail < std::min(old.size(), text.size()) &&
           old[old.size() - tail - 1] == text[text.size() - tail - 1])
        ++tail;
    while (tail > 0 && (splitsAt(old, old.size() - tail) || splitsAt(text, text.size() - tail)))
        --tail;
    span.begin += static_cast<std::uint32_t>(head);
    span.end -= static_cast<std::uint32_t>(tail);
    return {span, std::string(text.substr(head, text.size() - head - tail))};
}

} // namespace sandtable::language
