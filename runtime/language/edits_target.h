#pragma once

#include "language/draft.h"
#include "language/edits.h"

/// What the edits share among themselves.
namespace sandtable::language::editing {

/// A Place, worked out.
struct Target {
    std::string refusal;
    /// A list or the root.
    Node parent;
    /// The child to stand beside. Null for the end of the parent.
    Node neighbour;
    bool before = false;
    /// Only one form may stand there, and the neighbour does.
    bool isTaken = false;
    /// Only one form may stand there.
    bool isSingle = false;
    Category category = Category::Definition;
    /// The name of the parent's signature.
    std::string_view owner;
};

Target resolve(Place place);
/// Where the node itself stands.
Target targetOf(Node node);
/// Why the node may not go there, or empty.
std::string misfit(Node node, const Target& target);
/// Why a node cannot be edited, or empty.
std::string damage(Node node);
/// The first such reason among the nodes, which must also be some.
std::string damage(Nodes nodes);
/// Why text that has been read may not go there, or empty.
std::string misfit(const SourceFile& snippet, const Target& target);

/// Text as fresh pieces of `draft`, with canonical blanks. They point into `snippet`.
Pieces piecesOf(Draft& draft, const SourceFile& snippet, const Target& target);
/// The first and last pieces that are not comments.
PieceRange withoutComments(PieceRange range);
/// Puts `count` forms at the target.
PieceRange put(Draft& draft, const Target& target, Pieces pieces, std::size_t count);
/// Surrounds neighbours with the opening pieces of one or more lists, and their closing parentheses.
PieceRange enclose(Draft& draft, Node first, Node last, Pieces opening);
/// "(do" or "(sequence".
Pieces groupOpening(Category category);
void takeOut(Draft& draft, Node node);
Piece commentPiece(std::string_view text, std::string_view indent);

Edit finish(const Draft& draft, PieceRange result);

} // namespace sandtable::language::editing
