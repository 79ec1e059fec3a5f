#include "language/edits_target.h"

#include "language/formatter.h"
#include "language/limit.h"
#include "language/translation.h"
#include "language/xml/element.h"

namespace sandtable::language::editing {
namespace {

/// A new option or value that would pass this column starts a line.
constexpr std::size_t fillColumn = 100;

Target refused(std::string reason)
{
    Target target;
    target.refusal = std::move(reason);
    return target;
}

Target inParameter(const Form& form, const Parameter* parameter, Node neighbour)
{
    Target target;
    target.parent = form.node();
    target.neighbour = neighbour;
    target.category = parameter ? categoryOf(parameter->kind) : Category::Value;
    target.owner = form.signature() ? form.signature()->name : std::string_view();
    target.isSingle = target.category != Category::Value && parameter->presence != Presence::Repeated;
    target.isTaken = target.isSingle && neighbour;
    return target;
}

/// The end of a parameter's block, which may lie inside a `do` that fills the parameter.
Target endOf(const Form& form, const Parameter* parameter)
{
    if (!parameter || parameter->presence == Presence::Repeated)
        return inParameter(form, parameter, {});
    const Node filler = form.argument(*parameter).first;
    if (filler.head() == "do" && !isPlaceholder(filler) && parameter->kind == Kind::Statement)
        return resolve({Place::Inside, filler});
    return inParameter(form, parameter, filler);
}

/// The parameter that a form lacks before the one that is to be filled.
const Parameter* missingBefore(const Form& form, const Parameter* wanted)
{
    for (const Parameter& parameter : form.signature()->parameters) {
        if (&parameter == wanted)
            break;
        if (parameter.presence == Presence::Required && parameter.kind != Kind::Text &&
            !form.argument(parameter))
            return &parameter;
    }
    return nullptr;
}

std::size_t depthOf(Node node)
{
    std::size_t deepest = 0;
    for (const Node child : node.children())
        deepest = std::max(deepest, depthOf(child));
    return deepest + node.isList();
}

const char* categoryName(Category category)
{
    switch (category) {
    case Category::Definition: return tr("a definition");
    case Category::Option: return tr("an option");
    case Category::Statement: return tr("a statement");
    case Category::TreeNode: return tr("a tree node");
    case Category::Connection: return tr("a connection (PRIORITY TRIGGER CALL)");
    case Category::Value: break;
    }
    return tr("a value");
}

bool fits(Node node, const Target& target)
{
    const Vocabulary& core = coreVocabulary();
    const std::string_view head = node.head();
    switch (target.category) {
    case Category::Value: return true;
    case Category::Definition: return core.definition(head);
    case Category::Option: return core.option(target.owner, head);
    case Category::Connection: return node.isList() && node.children().count() == 3 && !node.first().isName();
    case Category::Statement:
    case Category::TreeNode: break;
    }
    if (head.empty())
        return node.first().isList() && !node.first().next() && fits(node.first(), target);
    if (core.statement(head) || (target.category == Category::TreeNode && core.composite(head)))
        return true;
    // A plan may be called `route` or `check`, so what is known to be something else counts only if it
    // also looks like that.
    const Form other(node, core.composite(head) ? Category::TreeNode : Category::Definition, core);
    const bool isOther = (other.signature() || head == "node" || head == "step") && node.first().next();
    return !isOther && !isReserved(head);
}

std::size_t columnAfter(PieceAt piece)
{
    std::size_t column = 0;
    for (;; --piece) {
        column += piece->gap.size() + characterCount(piece->text);
        if (piece->startsLine)
            return column;
    }
}

/// Options and values join their neighbour's line while there is room.
void putInline(Draft& draft, const Target& target, PieceAt position, Pieces& pieces)
{
    Piece& first = pieces.front();
    std::size_t width = 0;
    for (const Piece& piece : pieces)
        width += piece.gap.size() + characterCount(piece.text);
    const PieceAt previous = std::prev(position);
    const bool isCorner = target.owner == "route" || target.owner == "area";
    const bool wraps =
        (target.category == Category::Option || isCorner) && columnAfter(previous) + width > fillColumn;
    first.startsLine = wraps || previous->kind == TokenKind::Comment || first.kind == TokenKind::Comment;
    first.gap = isCorner && previous->kind == TokenKind::Number ? "  " : " ";
    if (std::ranges::any_of(pieces, &Piece::startsLine))
        draft.openUp(target.parent);
    if (first.startsLine)
        first.gap = draft.indentInside(target.parent);
    if (isCorner && !position->startsLine && position->kind == TokenKind::Number)
        position->gap = "  ";
}

} // namespace

std::string damage(Node node)
{
    if (!node)
        return tr("There is nothing here to edit.");
    if (xml::isXml(node))
        return tr("This cannot be done in an XML file.");
    while (node.parent().isList())
        node = node.parent();
    const bool isUnread = node.is(NodeKind::File) && node.isBroken() && !node.first();
    return isUnread || isUnclosed(node) ? tr("This has a syntax error. Mend that in the text first.") : "";
}

std::string damage(Nodes nodes)
{
    for (const Node node : nodes) {
        if (!node.parent())
            return damage(Node());
        if (std::string reason = damage(node); !reason.empty())
            return reason;
    }
    return nodes.empty() ? tr("Nothing is selected.") : "";
}

Target targetOf(Node node)
{
    if (!node.parent().isList())
        return {{}, node.parent(), node};
    const Form parent(node.parent(), coreVocabulary());
    return inParameter(parent, parent.argumentAt(node).parameter, node);
}

Target resolve(Place place)
{
    if (std::string reason = damage(place.node); !reason.empty())
        return refused(std::move(reason));
    if (place.node.is(NodeKind::File))
        return {{}, place.node};
    Target target;
    if (place.relation == Place::Before || place.relation == Place::After) {
        target = targetOf(place.node);
        target.before = place.relation == Place::Before;
    } else {
        const Form form(place.node, coreVocabulary());
        const Parameter* last = form.signature() && !form.signature()->parameters.empty()
                                    ? &form.signature()->parameters.back()
                                    : nullptr;
        const Parameter* parameter = form.body() && place.relation == Place::Inside ? form.body() : last;
        if (!place.node.isList())
            return refused(tr("Nothing can go inside a value."));
        if (place.relation == Place::Otherwise && (!last || last->name != "ELSE"))
            return refused(tr("Only if and try have an else."));
        if (const Parameter* missing = form.body() ? missingBefore(form, parameter) : nullptr)
            return refused(tr("This lacks its {}. Add that first.", missing->name));
        target = endOf(form, parameter);
    }
    if (target.owner == "order" && target.isTaken)
        return refused(tr("An order is one plan or task. Put several statements in a plan."));
    return target;
}

std::string misfit(Node node, const Target& target)
{
    std::size_t depth = depthOf(node) + target.isSingle;
    for (Node outer = target.parent; outer.isList(); outer = outer.parent())
        ++depth;
    if (depth > limits::nesting)
        return tr("That would nest deeper than the limit of {} levels.", limits::nesting);
    if (fits(node, target))
        return {};
    const bool holdsNodes = target.category == Category::Option && target.owner == "shady";
    const bool holdsSteps = target.category == Category::Option && target.owner == "graph";
    return tr("Only {} can go here.", holdsNodes   ? tr("a Shady node")
                                      : holdsSteps ? tr("a step")
                                                   : categoryName(target.category));
}

std::string misfit(const SourceFile& snippet, const Target& target)
{
    if (!target.refusal.empty())
        return target.refusal;
    if (!snippet.diagnostics().empty())
        return tr("That cannot be read: {}.", snippet.diagnostics().front().message);
    if (!snippet.root().first())
        return tr("Expected {}.", categoryName(target.category));
    for (const Node node : snippet.root().children()) {
        if (std::string reason = misfit(node, target); !reason.empty())
            return reason;
    }
    return {};
}

Pieces piecesOf(Draft& draft, const SourceFile& snippet, const Target& target)
{
    Draft read(snippet, target.category, target.owner);
    tidyBlanks(read);
    for (const Node node : snippet.root().children()) {
        const PieceAt piece = read.at(node.span().begin);
        if (!piece->startsLine && (piece->isItem || target.category == Category::Definition)) {
            piece->gap = read.indentAt(piece);
            piece->startsLine = true;
        }
    }
    const PieceAt first = read.pieces().begin();
    Pieces pieces = draft.copy({first, std::prev(read.pieces().end(), 2)}, first->gap);
    for (Piece& piece : pieces) {
        if (!piece.trailing.empty())
            piece.trailing = draft.keep(std::string(piece.trailing));
    }
    return pieces;
}

PieceRange withoutComments(PieceRange range)
{
    while (range.first != range.last && range.first->kind == TokenKind::Comment)
        ++range.first;
    while (range.first != range.last && range.last->kind == TokenKind::Comment)
        --range.last;
    return range;
}

Pieces groupOpening(Category category)
{
    Piece open{TokenKind::Open, "("};
    open.startsLine = open.isItem = open.isBlock = true;
    return {open, {TokenKind::Word, category == Category::TreeNode ? "sequence" : "do"}};
}

Piece commentPiece(std::string_view text, std::string_view indent)
{
    return {TokenKind::Comment, text, {}, indent, {}, Piece::fresh, true};
}

PieceRange enclose(Draft& draft, Node first, Node last, Pieces opening)
{
    draft.giveOwnLine(first);
    const PieceAt from = draft.wholeOf(first).first;
    const std::string_view indent = from->gap;
    int depth = 0;
    for (const Piece& piece : opening)
        depth += (piece.kind == TokenKind::Open) - (piece.kind == TokenKind::Close);
    opening.front().lineEnds = std::exchange(from->lineEnds, {});
    PieceRange range{opening.begin(), draft.rangeOf(last).last};
    draft.pieces().splice(from, opening);
    while (depth-- > 0)
        range.last = draft.pieces().insert(range.end(), {TokenKind::Close, ")"});
    draft.layOut(range, indent);
    return range;
}

PieceRange put(Draft& draft, const Target& target, Pieces pieces, std::size_t count)
{
    Pieces& all = draft.pieces();
    const PieceRange result{pieces.begin(), std::prev(pieces.end())};
    const Piece& opener = *withoutComments(result).first;
    const bool isRoot = !target.parent.isList();
    const bool replaces = target.isTaken && isPlaceholder(target.neighbour);
    const bool followsOwnLine = target.category == Category::Option && target.neighbour &&
                                draft.at(target.neighbour.span().begin)->startsLine;
    const bool ownLine = opener.isItem || isRoot || followsOwnLine;
    PieceRange laidOut = result;
    if (ownLine)
        draft.openUp(target.parent);
    if (isRoot && target.neighbour)
        draft.giveOwnLine(target.neighbour);
    std::string_view indent = draft.indentInside(target.parent);
    if (target.isTaken && !replaces) {
        enclose(draft, target.neighbour, target.neighbour, groupOpening(target.category));
    } else if (target.isSingle && count > 1) {
        pieces.splice(pieces.begin(), groupOpening(target.category));
        pieces.push_back({TokenKind::Close, ")"});
        laidOut = {pieces.begin(), std::prev(pieces.end())};
    }

    PieceAt position = isRoot ? std::prev(all.end()) : draft.rangeOf(target.parent).last;
    if (target.neighbour) {
        position =
            target.before ? draft.wholeOf(target.neighbour).first : draft.rangeOf(target.neighbour).end();
        if (ownLine)
            indent = draft.indentAt(draft.at(target.neighbour.span().begin));
    }
    const bool followedComment = position != all.begin() && std::prev(position)->kind == TokenKind::Comment;
    if (!ownLine) {
        putInline(draft, target, position, pieces);
        indent = pieces.front().startsLine ? pieces.front().gap : draft.indentInside(target.parent);
    } else if (target.before) {
        pieces.front().lineEnds = std::exchange(position->lineEnds, {});
    }
    all.splice(position, pieces);
    draft.layOut(laidOut, indent);

    if (position->kind == TokenKind::Close && followedComment && position->trailing.empty()) {
        position->startsLine = false;
        position->gap = {};
    }
    for (const PieceAt next : {result.end(), position}) {
        if (!next->startsLine && std::prev(next)->kind == TokenKind::Comment) {
            next->startsLine = true;
            next->gap = next->kind == TokenKind::Close ? draft.closerIndent(next) : indent;
        }
    }
    if (replaces) {
        const PieceRange placeholder = draft.rangeOf(target.neighbour);
        if (Piece& first = *withoutComments(result).first; first.trailing.empty())
            first.trailing = placeholder.first->trailing;
        else if (const std::string_view note = placeholder.first->trailing; !note.empty())
            all.insert(laidOut.first, commentPiece(note.substr(note.find(';')), indent));
        draft.erase(placeholder);
    }
    return withoutComments(result);
}

void takeOut(Draft& draft, Node node)
{
    const PieceRange whole = draft.wholeOf(node);
    if (const Target target = targetOf(node); target.isSingle) {
        const Form parent(node.parent(), coreVocabulary());
        if (parent.argumentAt(node).parameter->presence == Presence::Required) {
            Pieces placeholder = groupOpening(Category::Statement);
            placeholder.push_back({TokenKind::Close, ")"});
            placeholder.front().startsLine = false;
            // It takes the node's blanks as the hole closes, but not its comment.
            whole.first->trailing = {};
            draft.pieces().splice(whole.end(), placeholder);
        }
    }
    draft.erase(whole);
}

Edit finish(const Draft& draft, PieceRange result)
{
    Edit edit;
    edit.splices = draft.splices(result, &edit.result);
    return edit;
}

} // namespace sandtable::language::editing
