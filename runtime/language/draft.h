#pragma once

#include "language/form.h"
#include "language/lexer.h"

#include <list>

namespace sandtable::language {

/// A token with the blanks before it.
struct Piece {
    static constexpr std::uint32_t fresh = ~0U;

    TokenKind kind = TokenKind::End;
    std::string_view text;
    /// The blanks before it, up to the last line ending. If it starts a line, empty means one line ending.
    std::string_view lineEnds;
    /// The rest of them: its indentation, if it starts a line.
    std::string_view gap;
    /// A comment, with the blanks before it, that is written at the end of this piece's line. So closing
    /// parentheses may come and go in between.
    std::string_view trailing;
    /// Where it stands in the file, or `fresh`.
    std::uint32_t origin = fresh;
    bool startsLine = false;
    // For an opening parenthesis.
    bool isItem = false;
    /// Its lines are indented one step. Those of other lists stay where their author aligned them.
    bool isBlock = false;
    /// Runs of spaces in it make columns.
    bool isTabular = false;
    bool isOpenedUp = false;

    bool followsBlankLine() const;
};

using Pieces = std::list<Piece>;
using PieceAt = Pieces::iterator;

/// The pieces from `first` to `last`, both included.
struct PieceRange {
    PieceAt first;
    PieceAt last;

    PieceAt begin() const { return first; }
    PieceAt end() const { return std::next(last); }
};

/// A file as a list of pieces that can be rearranged, and then gives the splices that make it so. What is
/// left alone keeps its bytes. The formatter and the edits share it, and so agree on layout.
class Draft
{
public:
    /// `category` and `owner` say what the top-level forms are, for text that is meant to go elsewhere.
    explicit Draft(const SourceFile& file, Category category = Category::Definition,
                   std::string_view owner = {});
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    /// The last is of the kind End.
    Pieces& pieces() { return m_pieces; }
    /// The original piece that starts at or next after the offset.
    PieceAt at(std::uint32_t offset) const;
    PieceRange rangeOf(Node node) const;
    /// With the comments above it.
    PieceRange wholeOf(Node node) const;
    /// Gives a view that lasts as long as the draft.
    std::string_view keep(std::string text);

    std::string_view blankLine() const { return m_blankLine; }
    void setStep(std::string_view step) { m_step = step; }
    /// The indentation of the line that holds a piece.
    std::string_view indentAt(PieceAt piece) const;
    /// The indentation of the line on which a closing parenthesis was opened.
    std::string_view closerIndent(PieceAt closer) const;
    /// The indentation for a new line directly inside a list, or the root.
    std::string_view indentInside(Node list);

    /// Fresh pieces like these, which may be another draft's, with this file's line endings.
    Pieces copy(PieceRange range, std::string_view indent);
    /// Puts each item of a list on a line of its own, and the list too.
    void openUp(Node list);
    /// Moves a node to the start of a line, opening up what holds it.
    void giveOwnLine(Node node);
    /// Opens up the blocks that span lines or are too wide, and indents all but the first line.
    void layOut(PieceRange range, std::string_view indent);
    /// Takes pieces out, and closes the hole.
    void erase(PieceRange range);

    /// The splices in order, and where `marked` will then be.
    std::vector<Splice> splices(PieceRange marked = {}, Span* markedSpan = nullptr) const;

private:
    void read();
    void annotate(const Form& form);
    void breakBefore(PieceAt piece, std::string_view indent);
    void breakBlocks(PieceRange range, std::size_t column);
    void reindent(PieceRange range, std::string_view indent);

    const SourceFile& m_file;
    Pieces m_pieces;
    /// Kept, so that at() never gives a dead piece.
    Pieces m_erased;
    std::vector<std::pair<std::uint32_t, PieceAt>> m_byOffset;
    std::deque<std::string> m_kept;
    std::string_view m_lineEnding = "\n";
    std::string_view m_blankLine;
    std::string_view m_step;
};

inline bool isOneLine(std::string_view text)
{
    return std::ranges::none_of(text, isLineEnd);
}

/// The splice that turns the bytes of a span into `text`, less what the two share at either end.
Splice narrowSplice(const SourceFile& file, Span span, std::string_view text);

} // namespace sandtable::language
