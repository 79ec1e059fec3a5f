#include "language/edits.h"

#include "language/comments.h"
#include "language/edits_target.h"
#include "language/formatter.h"
#include "language/translation.h"
#include "language/xml/edits.h"

#include <fmt/format.h>

#include <unordered_set>

namespace sandtable::language {

using namespace editing;

namespace {

using NameSet = std::unordered_set<std::string>;

/// Where the form has the name that it defines. Null if it defines none.
Node introducedName(Node node)
{
    if (node.head() == "stand-in")
        return node.child(2);
    const Signature* definition = coreVocabulary().definition(node.head());
    const bool startsWithName =
        (definition && !definition->parameters.empty() && definition->parameters[0].kind == Kind::NewName) ||
        node.head() == "node" || node.head() == "step" || node.head() == "create";
    return startsWithName ? node.child(1) : Node();
}

void collectNames(Node node, NameSet& names)
{
    if (const Node name = node.isList() ? introducedName(node) : Node())
        names.emplace(name.name());
    for (const Node child : node.children())
        collectNames(child, names);
}

std::string unusedName(const NameSet& names, std::string_view base)
{
    std::string name(base);
    if (names.contains(name)) {
        const std::size_t dash = base.find_last_not_of("0123456789");
        if (dash != std::string_view::npos && dash > 0 && dash + 1 < base.size() && base[dash] == '-')
            base = base.substr(0, dash);
    }
    for (int number = 2; names.contains(name) || isReserved(name); ++number)
        name = fmt::format("{}-{}", base, number);
    return name;
}

/// Copies of nodes, each starting a line.
Pieces copiesOf(Draft& into, Draft& from, Nodes nodes)
{
    Pieces pieces;
    for (const Node node : nodes) {
        const PieceRange whole = from.wholeOf(node);
        Pieces one = into.copy(whole, from.indentAt(whole.first));
        if (!pieces.empty() && whole.first->followsBlankLine())
            one.front().lineEnds = into.blankLine();
        pieces.splice(pieces.end(), one);
    }
    return pieces;
}

/// Sets a blank line between a new form and its neighbours, unless they are one-liners of its kind.
void spaceOut(Draft& draft, PieceRange made, Node form, Node before, Node after)
{
    const auto standsApart = [&](Node other) {
        const auto isLong = [](Node node) {
            return !isOneLine(node.text()) || Form(node, Category::Definition, coreVocabulary()).body();
        };
        return other.head() != form.head() || isLong(other) || isLong(form);
    };
    while (made.first != draft.pieces().begin() && std::prev(made.first)->origin == Piece::fresh)
        --made.first;
    if (made.first != draft.pieces().begin() && (!before || standsApart(before)))
        made.first->lineEnds = draft.blankLine();
    if (after && standsApart(after))
        made.end()->lineEnds = draft.blankLine();
}

/// Where a kind of definition usually stands. Others come last.
std::size_t rankOf(std::string_view head)
{
    static constexpr std::string_view order[] = {
        "settings",   "terrain", "include", "use",    "param", "engine",   "pool",  "point",
        "route",      "area",    "var",     "global", "store", "stand-in", "sense", "entity",
        "world-plan", "plan",    "shady",   "tree",   "graph", "measure",  "expect"};
    return static_cast<std::size_t>(std::ranges::find(order, head) - std::begin(order));
}

} // namespace

std::vector<Node> outermost(Nodes nodes)
{
    std::vector<Node> sorted(nodes.begin(), nodes.end());
    std::ranges::sort(sorted, {}, &Node::span);
    std::vector<Node> kept;
    for (const Node node : sorted) {
        if (kept.empty() || !kept.back().span().contains(node.span()))
            kept.push_back(node);
    }
    return kept;
}

Edit replace(Node node, std::string_view text)
{
    return replace(node, node, text);
}

Edit replace(Node first, Node last, std::string_view text)
{
    if (std::string reason = damage({&first, 1}); !reason.empty())
        return Edit::refuse(std::move(reason));
    const SourceFile& file = first.file();
    const Target target = targetOf(first);
    const SourceFile snippet{std::string(text)};
    if (std::string reason = misfit(snippet, target); !reason.empty())
        return Edit::refuse(std::move(reason));
    if (target.isSingle && snippet.root().first().next())
        return Edit::refuse(tr("Only one form can stand here."));

    const Span span{file.id(), first.span().begin, last.span().end};
    if (isOneLine(text) && snippet.comments().empty() && isOneLine(file.text(span))) {
        Draft spaced(snippet, target.category, target.owner);
        tidyBlanks(spaced);
        spaced.pieces().front().gap = {};
        spaced.pieces().back().startsLine = false;
        std::string tidy = applySplices(snippet, spaced.splices());
        const Span result{span.file, span.begin, span.begin + static_cast<std::uint32_t>(tidy.size())};
        if (tidy == file.text(span))
            return {{}, {}, result};
        // `(say"a")` has no blank to keep the new value from its neighbour.
        if (span.begin > 0 && first.parent().isList() &&
            std::string_view(" \t\r\n(").find(file.text()[span.begin - 1]) == std::string_view::npos)
            tidy.insert(0, " ");
        if (last.next() && last.next().span().begin == span.end)
            tidy += ' ';
        return {{{span, std::move(tidy)}}, {}, result};
    }

    Draft draft(file);
    Pieces pieces = piecesOf(draft, snippet, target);
    if (std::ranges::count_if(pieces, &Piece::startsLine) > 1 || !snippet.comments().empty())
        first.parent().isList() ? draft.openUp(first.parent()) : draft.giveOwnLine(first);
    const PieceRange old{draft.rangeOf(first).first, draft.rangeOf(last).last};
    const PieceRange made{pieces.begin(), std::prev(pieces.end())};
    if (made.first->kind == TokenKind::Comment || made.last->kind == TokenKind::Comment)
        return Edit::refuse(tr("A comment cannot be part of a value."));
    const std::string_view indent = draft.indentAt(old.first);
    // The comments inside what is replaced are kept, at the end of its line.
    std::string notes;
    for (const Piece& piece : old) {
        const std::string_view note = piece.kind == TokenKind::Comment ? piece.text : piece.trailing;
        if (!note.empty() && text.find(note.substr(note.find(';'))) == std::string_view::npos)
            notes.append(note.starts_with(';') ? " " : "").append(note);
    }
    old.first->trailing = {};
    made.first->startsLine = false;
    made.first->trailing = draft.keep(notes.append(made.first->trailing));
    draft.pieces().splice(old.end(), pieces);
    draft.erase(old);
    draft.layOut(made, indent);
    return finish(draft, made);
}

std::string refusalToInsert(Place place, std::string_view text)
{
    if (xml::isXml(place.node))
        return xml::refusalToInsertElements(place, text);
    return misfit(SourceFile(std::string(text)), resolve(place));
}

Edit insert(Place place, std::string_view text)
{
    if (xml::isXml(place.node))
        return xml::insertElements(place, text);
    const Target target = resolve(place);
    const SourceFile snippet{std::string(text)};
    if (std::string reason = misfit(snippet, target); !reason.empty())
        return Edit::refuse(std::move(reason));
    Draft draft(place.node.file());
    const PieceRange made =
        put(draft, target, piecesOf(draft, snippet, target), snippet.root().children().count());
    if (!target.parent.isList()) {
        Node before;
        for (const Node form : target.parent.children()) {
            if (form == target.neighbour && target.before)
                break;
            before = form;
            if (form == target.neighbour)
                break;
        }
        spaceOut(draft, made, snippet.root().first(), before, before ? before.next() : target.parent.first());
        if (made.end()->kind == TokenKind::End)
            made.end()->startsLine = true;
    }
    return finish(draft, made);
}

Edit remove(Node node)
{
    return remove(Nodes(&node, 1));
}

Edit remove(Nodes nodes)
{
    if (xml::isXml(nodes))
        return xml::removeElements(nodes);
    if (std::string reason = damage(nodes); !reason.empty())
        return Edit::refuse(std::move(reason));
    return removeDisabled(nodes[0].file(), {}, nodes);
}

std::string refusalToMove(Nodes nodes, Place place)
{
    if (xml::isXml(nodes))
        return xml::refusalToMoveElements(nodes, place);
    const Target target = resolve(place);
    std::string reason = target.refusal.empty() ? damage(nodes) : target.refusal;
    for (auto node = nodes.begin(); node != nodes.end() && reason.empty(); ++node) {
        if (*node == target.neighbour)
            reason = tr("It is here already.");
        else if (&node->file() == &place.node.file() && target.parent.isList() &&
                 node->span().contains(target.parent.span()))
            reason = tr("A block cannot go inside itself.");
        else if (target.category == Category::Value && targetOf(*node).category != Category::Value)
            reason = tr("This holds no block.");
        else
            reason = misfit(*node, target);
    }
    return reason;
}

Edit move(Nodes nodes, Place place)
{
    if (xml::isXml(nodes))
        return xml::moveElements(nodes, place);
    if (std::string reason = refusalToMove(nodes, place); !reason.empty())
        return Edit::refuse(std::move(reason));
    const std::vector<Node> moved = outermost(nodes);
    Draft draft(place.node.file());
    std::optional<Draft> other;
    if (&moved[0].file() != &place.node.file())
        other.emplace(moved[0].file());
    Draft& source = other ? *other : draft;
    const PieceRange made = put(draft, resolve(place), copiesOf(draft, source, moved), moved.size());
    for (const Node node : moved)
        takeOut(source, node);
    Edit edit = finish(draft, made);
    if (other) {
        std::ranges::move(other->splices(), std::back_inserter(edit.splices));
        std::ranges::sort(edit.splices, {}, &Splice::span);
    }
    return edit;
}

Edit duplicate(Nodes nodes)
{
    if (xml::isXml(nodes))
        return xml::duplicateElements(nodes);
    if (std::string reason = damage(nodes); !reason.empty())
        return Edit::refuse(std::move(reason));
    const std::vector<Node> originals = outermost(nodes);
    const Target target = resolve({Place::After, originals.back()});
    if (!target.refusal.empty())
        return Edit::refuse(target.refusal);
    const SourceFile& file = originals[0].file();
    Draft draft(file);
    NameSet names;
    Pieces pieces;
    for (const Node& node : originals) {
        if (targetOf(node).category != target.category)
            return Edit::refuse(tr("Only forms of one kind can be duplicated together."));
        Pieces one = copiesOf(draft, draft, {&node, 1});
        const bool isNamed = target.category == Category::Definition || target.category == Category::Option;
        if (const Node old = introducedName(node); isNamed && old.isName()) {
            if (names.empty())
                collectNames(file.root(), names);
            auto name = std::ranges::find_if(
                one, [&](const Piece& piece) { return piece.text.data() == old.text().data(); });
            name->text = draft.keep(spellName(*names.insert(unusedName(names, old.name())).first));
        }
        if (draft.wholeOf(node).first->followsBlankLine() && isNamed)
            one.front().lineEnds = draft.blankLine();
        pieces.splice(pieces.end(), one);
    }
    return finish(draft, put(draft, target, std::move(pieces), originals.size()));
}

Edit setOption(Node form, std::string_view name, std::optional<std::string_view> arguments)
{
    const Form owner(form, coreVocabulary());
    Node existing;
    Node lastOption;
    Node firstItem;
    for (const Argument& argument : owner.arguments()) {
        const Category category = owner.child(argument).category();
        if (category == Category::Option && !existing && argument.first.head() == name)
            existing = argument.first;
        if (category == Category::Option)
            lastOption = argument.first;
        else if (category != Category::Value && !firstItem)
            firstItem = argument.first;
    }
    if (!arguments)
        return existing ? remove(existing) : Edit();
    const std::string text = fmt::format("({} {})", name, *arguments);
    if (const SourceFile read(text); read.root().first().next() || !read.comments().empty())
        return Edit::refuse(tr("Expected only the values of this option."));
    if (existing)
        return replace(existing, text);
    if (lastOption || !owner.body())
        return insert(lastOption ? Place{Place::After, lastOption} : Place{Place::Inside, form}, text);
    // A step's first option goes after its name, ahead of its statements.
    return insert({Place::After, form.child(1)}, text);
}

Edit setKeyword(Node form, std::string_view keyword, std::optional<std::string_view> value)
{
    if (std::string reason = damage(form); !reason.empty())
        return Edit::refuse(std::move(reason));
    const Form owner(form, coreVocabulary());
    Node anchor = form.first();
    for (const Argument& argument : owner.arguments()) {
        if (argument.first.text() == keyword) {
            // A primitive's keyword is not in the core vocabulary, so its value comes as the next argument.
            const Node after = argument.first.next();
            const bool hasValue = argument.last != argument.first ||
                                  (!argument.parameter && after && !after.is(NodeKind::Keyword));
            if (!value)
                return hasValue ? remove(std::array{argument.first, after}) : remove(argument.first);
            if (value->empty())
                return {};
            return hasValue ? replace(after, *value) : insert({Place::After, argument.first}, *value);
        }
        if (owner.child(argument).category() == Category::Value)
            anchor = argument.last;
    }
    return value ? insert({Place::After, anchor}, fmt::format("{} {}", keyword, *value)) : Edit();
}

Edit addDefinition(const SourceFile& file, std::string_view text)
{
    if (xml::isXmlFile(file.path()))
        return Edit::refuse(
            tr("An XML file holds only behaviour trees. Put this in a scenario that includes it."));
    if (isShadyFile(file.path()))
        return Edit::refuse(tr("A .sde file holds only the nodes of one Shady tree."));
    const SourceFile snippet{std::string(text)};
    const std::size_t rank = rankOf(snippet.root().first().head());
    Node best;
    for (const Node form : file.root().children()) {
        if (!form.isBroken() && rankOf(form.head()) <= rank &&
            (!best || rankOf(form.head()) >= rankOf(best.head())))
            best = form;
    }
    if (best)
        return insert({Place::After, best}, text);
    const Node first = file.root().first();
    return insert(
        first && !first.isBroken() ? Place{Place::Before, first} : Place{Place::Inside, file.root()}, text);
}

std::string freshName(const SourceSet& sources, std::string_view base)
{
    NameSet names;
    for (const auto& file : sources.files()) {
        collectNames(file->root(), names);
        if (isShadyFile(file->path()))
            names.insert(file->path().stem().string());
    }
    return unusedName(names, base);
}

std::string freshName(const SourceFile& file, std::string_view base)
{
    NameSet names;
    collectNames(file.root(), names);
    return unusedName(names, base);
}

std::string copyText(Nodes nodes)
{
    if (xml::isXml(nodes))
        return xml::copyElements(nodes);
    if (nodes.empty())
        return {};
    const SourceFile empty("");
    Draft clipboard(empty);
    Draft source(nodes[0].file());
    Pieces pieces = copiesOf(clipboard, source, outermost(nodes));
    const PieceRange range{pieces.begin(), std::prev(pieces.end())};
    clipboard.pieces().splice(clipboard.pieces().begin(), pieces);
    clipboard.layOut(range, {});
    return applySplices(empty, clipboard.splices());
}

} // namespace sandtable::language
