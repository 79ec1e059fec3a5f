#include "language/formatter.h"

#include "language/draft.h"
#include "language/xml/element.h"

namespace sandtable::language {
namespace {

bool allSpaces(std::string_view blanks)
{
    return !blanks.empty() && blanks.find_first_not_of(' ') == std::string_view::npos;
}

std::string_view withoutEndBlanks(std::string_view comment)
{
    // An expected line of the log may really end in a space.
    return comment.starts_with(";>") ? comment : comment.substr(0, comment.find_last_not_of(" \t") + 1);
}

void tidyComments(Draft& draft, Piece& piece)
{
    if (piece.kind == TokenKind::Comment && withoutEndBlanks(piece.text) != piece.text) {
        piece.text = withoutEndBlanks(piece.text);
        piece.origin = Piece::fresh;
    }
    if (piece.trailing.empty())
        return;
    const std::size_t mark = piece.trailing.find(';');
    if (!allSpaces(piece.trailing.substr(0, mark)))
        piece.trailing = draft.keep(" " + std::string(piece.trailing.substr(mark)));
    piece.trailing = withoutEndBlanks(piece.trailing);
}

/// Definitions share a line only if they are a row of plain variables.
void separateDefinitions(Draft& draft, const SourceFile& file)
{
    const auto isSmall = [&](Node node) {
        return node.weight() == 4 &&
               (node.head() == "var" || node.head() == "global" || node.head() == "param") &&
               isOneLine(node.text());
    };
    Node previous;
    for (const Node node : file.root().children()) {
        const PieceAt piece = draft.at(node.span().begin);
        if (!piece->startsLine && !(isSmall(previous) && isSmall(node))) {
            if (isOneLine(previous.text()))
                std::swap(piece->trailing, draft.at(previous.span().begin)->trailing);
            piece->gap = {};
            piece->startsLine = true;
        }
        previous = node;
    }
}

} // namespace

void tidyBlanks(Draft& draft)
{
    std::vector<PieceAt> open;
    // The comment that ends the line. One that goes on below stands between a "(" and its word.
    std::string_view endOfLine;
    Pieces& pieces = draft.pieces();
    for (PieceAt piece = pieces.begin(); piece != pieces.end(); ++piece) {
        tidyComments(draft, *piece);
        const bool isFirst = piece == pieces.begin();
        const TokenKind before = isFirst ? TokenKind::End : std::prev(piece)->kind;
        const bool closes = piece->kind == TokenKind::Close;
        const bool hugs = closes || before == TokenKind::Open;
        // The outer list of a .sde file has its parentheses on lines of their own.
        const bool closesFile =
            closes && open.size() == 1 && open[0]->isBlock &&
            (std::next(open[0])->isItem || std::next(open[0])->kind == TokenKind::Comment);
        if (hugs && before != TokenKind::Comment && piece->kind != TokenKind::Comment && !piece->isItem &&
            piece->trailing.empty() && !closesFile && (closes || isOneLine(endOfLine)))
            piece->startsLine = false;
        if (piece->startsLine)
            endOfLine = piece->trailing;

        const bool ends = piece->kind == TokenKind::End;
        piece->lineEnds = piece->startsLine && piece->followsBlankLine() && !isFirst && !ends && !hugs
                              ? draft.blankLine()
                              : std::string_view();
        if (ends) {
            piece->startsLine = true;
            piece->gap = {};
        } else if (!piece->startsLine && hugs) {
            piece->gap = {};
        } else if (!piece->startsLine &&
                   (open.empty() || !open.back()->isTabular || !allSpaces(piece->gap))) {
            piece->gap = " ";
        }
        if (piece->kind == TokenKind::Open)
            open.push_back(piece);
        else if (closes)
            open.pop_back();
    }
}

std::vector<Splice> formattingSplices(const SourceFile& file)
{
    if (!file.diagnostics().empty() || xml::isXmlFile(file.path()))
        return {};
    Draft draft(file);
    draft.setStep("  ");
    tidyBlanks(draft);
    separateDefinitions(draft, file);
    draft.layOut({draft.pieces().begin(), std::prev(draft.pieces().end())}, {});
    return draft.splices();
}

std::string formatted(const SourceFile& file)
{
    return applySplices(file, formattingSplices(file));
}

std::string applySplices(const SourceFile& file, const std::vector<Splice>& splices)
{
    std::string text;
    text.reserve(file.text().size());
    std::uint32_t done = 0;
    for (const Splice& splice : splices) {
        if (splice.span.file != file.id())
            continue;
        text.append(file.text(), done, splice.span.begin - done).append(splice.text);
        done = splice.span.end;
    }
    return text.append(file.text(), done);
}

} // namespace sandtable::language
