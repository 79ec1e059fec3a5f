// The edits that wrap, unwrap and disable forms, and those on comments.
#include "language/comments.h"
#include "language/edits_target.h"
#include "language/translation.h"
#include "language/xml/edits.h"

#include <fmt/format.h>

namespace sandtable::language {

using namespace editing;

namespace {

std::vector<std::string_view> linesOf(std::string_view text)
{
    std::vector<std::string_view> lines;
    for (;;) {
        const std::size_t end = text.find_first_of("\r\n");
        lines.push_back(text.substr(0, end));
        if (end == std::string_view::npos)
            return lines;
        text.remove_prefix(end + (text.substr(end, 2) == "\r\n" ? 2 : 1));
    }
}

/// Lines of comment, each starting with `mark`.
Pieces commentPieces(Draft& draft, std::string_view mark, std::string_view text, std::string_view indent)
{
    Pieces pieces;
    for (const std::string_view words : linesOf(text)) {
        std::string line = fmt::format("{} {}", mark, words);
        line.erase(line.find_last_not_of(" \t") + 1);
        pieces.push_back(commentPiece(draft.keep(std::move(line)), indent));
    }
    return pieces;
}

/// Puts pieces that start a line before one that does too, taking over the blank lines above it.
PieceRange putAbove(Draft& draft, PieceAt position, Pieces pieces)
{
    const PieceRange made{pieces.begin(), std::prev(pieces.end())};
    made.first->lineEnds = std::exchange(position->lineEnds, {});
    draft.pieces().splice(position, pieces);
    return made;
}

/// The form's text as it would stand at the left margin, with the comment beside it.
std::string unindented(Draft& draft, Node node)
{
    const PieceRange range = draft.rangeOf(node);
    const std::size_t margin = range.first->gap.size();
    std::string text;
    std::string_view trailing;
    for (const Piece& piece : range) {
        if (&piece != &*range.first) {
            if (piece.startsLine)
                text.append(std::exchange(trailing, {})).append(piece.followsBlankLine() ? "\n\n" : "\n");
            text += piece.gap.substr(piece.startsLine ? std::min(margin, piece.gap.size()) : 0);
        }
        text += piece.text;
        if (!piece.trailing.empty())
            trailing = piece.trailing;
    }
    return text.append(trailing);
}

/// Takes out the pieces of a form's head, but keeps the comments among them.
void eraseKeepingComments(Draft& draft, PieceAt from, PieceAt to)
{
    while (from != to) {
        const PieceAt piece = from++;
        if (piece->kind == TokenKind::Comment)
            continue;
        if (const std::string_view note = std::exchange(piece->trailing, {}); !note.empty())
            putAbove(draft, piece, {commentPiece(note.substr(note.find(';')), piece->gap)});
        draft.erase({piece, piece});
    }
}

PieceRange rangeOfDisabled(const Draft& draft, const SourceFile& file, Span span)
{
    return {draft.at(span.begin), draft.at(file.lineAt(span.end).begin)};
}

} // namespace

Edit wrap(Nodes nodes, std::string_view wrapper)
{
    if (xml::isXml(nodes))
        return xml::wrapElements(nodes, wrapper);
    if (std::string reason = damage(nodes); !reason.empty())
        return Edit::refuse(std::move(reason));
    const std::vector<Node> wrapped = outermost(nodes);
    const Target target = targetOf(wrapped[0]);
    for (std::size_t index = 1; index < wrapped.size(); ++index) {
        if (wrapped[index - 1].next() != wrapped[index] || target.isSingle)
            return Edit::refuse(tr("Only neighbours in one block can be wrapped together."));
    }
    const SourceFile snippet{std::string(wrapper)};
    if (std::string reason = misfit(snippet, target); !reason.empty())
        return Edit::refuse(std::move(reason));
    const Form outer(snippet.root().first(), target.category, coreVocabulary(), target.owner);
    const Parameter* body = outer.body();
    if (!body || target.owner == "order" || (body->kind != Kind::Statement && body->kind != Kind::TreeNode))
        return Edit::refuse(tr("That cannot hold these."));
    Target inner = target;
    inner.category = categoryOf(body->kind);
    inner.isSingle = true;
    for (const Node node : wrapped) {
        if (std::string reason = misfit(node, inner); !reason.empty())
            return Edit::refuse(std::move(reason));
    }

    const Node filler = outer.argument(*body).first;
    const std::uint32_t headEnd = filler ? filler.span().begin : outer.node().span().end - 1;
    const SourceFile head(std::string(snippet.text({snippet.id(), 0, headEnd})) + ')');
    Draft draft(wrapped[0].file());
    Pieces opening = piecesOf(draft, head, target);
    opening.pop_back();
    if (body->presence != Presence::Repeated && wrapped.size() > 1)
        opening.splice(opening.end(), groupOpening(inner.category));
    return finish(draft, enclose(draft, wrapped.front(), wrapped.back(), std::move(opening)));
}

Edit unwrap(Node node)
{
    if (xml::isXml(node))
        return xml::unwrapElement(node);
    if (std::string reason = damage({&node, 1}); !reason.empty())
        return Edit::refuse(std::move(reason));
    const Form form(node, coreVocabulary());
    const Target target = targetOf(node);
    if (!form.body() || (target.category != Category::Statement && target.category != Category::TreeNode))
        return Edit::refuse(tr("This holds nothing that could stand in its place."));
    std::vector<Node> items;
    for (const Argument& argument : form.arguments()) {
        if (argument.parameter == form.body())
            items.push_back(argument.first);
        else if (form.child(argument).isItem() && !isPlaceholder(argument.first))
            return Edit::refuse(
                tr("Its {} would be lost. Move or delete that first.", argument.parameter->name));
    }
    if (items.empty())
        return Edit::refuse(tr("There is nothing inside it."));
    const bool staysGrouped =
        target.isSingle && (items.size() > 1 || !disabledForms(node.file(), node.span()).empty());
    if (staysGrouped && (node.head() == "do" || node.head() == "sequence"))
        return Edit::refuse(tr("Only one form can stand here, so these must stay together."));

    Draft draft(node.file());
    draft.giveOwnLine(node);
    draft.openUp(node);
    const PieceRange whole = draft.rangeOf(node);
    const std::string_view indent = whole.first->gap;
    PieceRange kept{draft.rangeOf(items.front()).first, draft.rangeOf(items.back()).last};
    const PieceAt before = std::prev(whole.first);
    eraseKeepingComments(draft, whole.first, kept.first);
    eraseKeepingComments(draft, kept.end(), whole.last);
    PieceRange all{std::next(before), std::prev(whole.last)};
    if (staysGrouped) {
        all = {putAbove(draft, all.first, groupOpening(target.category)).first, whole.last};
    } else {
        const PieceAt closer = whole.last;
        if (const std::string_view note = std::exchange(closer->trailing, {}); !note.empty())
            all.last = draft.pieces().insert(closer, commentPiece(note.substr(note.find(';')), indent));
        draft.erase({closer, closer});
    }
    draft.layOut(all, indent);
    return finish(draft, kept);
}

Edit disable(Nodes nodes)
{
    if (std::string reason = damage(nodes); !reason.empty())
        return Edit::refuse(std::move(reason));
    Draft draft(nodes[0].file());
    std::optional<PieceRange> result;
    for (const Node node : outermost(nodes)) {
        const Target target = targetOf(node);
        if (target.category == Category::Value || !node.isList() || target.owner == "order")
            return Edit::refuse(tr("This cannot be disabled by itself."));
        draft.giveOwnLine(node);
        if (node.next() && node.parent().isList())
            draft.giveOwnLine(node.next());
        if (target.isSingle)
            enclose(draft, node, node, groupOpening(target.category));
        const PieceRange range = draft.rangeOf(node);
        const PieceRange made =
            putAbove(draft, range.first,
                     commentPieces(draft, disabledMark, unindented(draft, node), range.first->gap));
        draft.erase(range);
        result = {result ? result->first : made.first, made.last};
    }
    return finish(draft, *result);
}

Edit enable(const SourceFile& file, std::span<const Span> disabled)
{
    Draft draft(file);
    std::deque<SourceFile> snippets;
    std::optional<PieceRange> result;
    for (const Span span : disabled) {
        const std::vector<DisabledForm> forms = disabledForms(file, span);
        if (forms.size() != 1)
            return Edit::refuse(tr("This is not a disabled form."));
        const SourceFile& snippet = snippets.emplace_back(forms[0].text);
        const Node parent = file.nodeAt(span.begin);
        Target target = resolve({Place::Inside, parent});
        if (coreVocabulary().option(target.owner, snippet.root().first().head()))
            target.category = Category::Option;
        if (target.refusal.empty() && (target.isSingle || target.parent != parent))
            return Edit::refuse(tr("Only one form can stand here."));
        if (std::string reason = misfit(snippet, target); !reason.empty())
            return Edit::refuse(std::move(reason));
        const PieceRange old = rangeOfDisabled(draft, file, span);
        const PieceRange made = putAbove(draft, old.first, piecesOf(draft, snippet, target));
        draft.layOut(made, old.first->gap);
        draft.erase(old);
        result = {result ? result->first : made.first, made.last};
    }
    return result ? finish(draft, *result) : Edit::refuse(tr("Nothing is selected."));
}

Edit removeDisabled(const SourceFile& file, std::span<const Span> disabled, Nodes alsoRemoved)
{
    Draft draft(file);
    const std::vector<Node> nodes = outermost(alsoRemoved);
    for (const Span span : disabled) {
        PieceRange range = rangeOfDisabled(draft, file, span);
        if (const auto above = attachedComments(file, span.begin).above; !above.empty())
            range.first = draft.at(above.front().begin);
        draft.erase(range);
    }
    for (const Node node : nodes)
        takeOut(draft, node);
    return {draft.splices()};
}

Edit setComment(Node node, std::string_view text)
{
    if (xml::isXml(node))
        return xml::setElementComment(node, text);
    if (std::string reason = damage({&node, 1}); !reason.empty())
        return Edit::refuse(std::move(reason));
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    if (text == commentText(node))
        return {{}, {}, node.span()};
    Draft draft(node.file());
    const PieceRange range = draft.rangeOf(node);
    const PieceAt top = draft.wholeOf(node).first;
    Piece& open = *range.first;
    const std::string_view beside = std::exchange(open.trailing, {});
    const bool hasAbove = top != range.first;
    // Above the first line of a file, a comment would be about the file.
    const bool goesBeside = !hasAbove && (!beside.empty() || range.first == draft.pieces().begin());
    if (!text.empty() && goesBeside && linesOf(text).size() == 1) {
        const std::string_view blanks = beside.empty() ? " " : beside.substr(0, beside.find(';'));
        open.trailing = draft.keep(fmt::format("{}; {}", blanks, text));
        return finish(draft, range);
    }
    if (hasAbove)
        draft.erase({top, std::prev(range.first)});
    if (!text.empty()) {
        draft.giveOwnLine(node);
        const PieceRange made = putAbove(draft, range.first, commentPieces(draft, ";", text, open.gap));
        const bool joinsOthers = made.first != draft.pieces().begin() &&
                                 std::prev(made.first)->kind == TokenKind::Comment &&
                                 !std::prev(made.first)->text.starts_with(disabledMark);
        if (joinsOthers && !made.first->followsBlankLine())
            made.first->lineEnds = draft.blankLine();
    }
    return finish(draft, range);
}

} // namespace sandtable::language
