#include "language/xml/edits.h"

#include "language/comments.h"
#include "language/translation.h"
#include "language/xml/layout.h"
#include "language/xml/splicer.h"

#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

// The edits that add, move and remove elements.
namespace sandtable::language::xml {
namespace {

constexpr std::string_view fragmentStart = "<root>";

/// As far as the element itself and the table tell.
std::uint32_t mostChildren(Node element)
{
    if (element.head() == "BehaviorTree")
        return 1;
    if (const auto category = categoryOfTag(element.head()))
        return plainModel({}, *category, Origin::Declared).maxChildren;
    const NodeModel* model = knownNode(element.head());
    return model && !(model->origin == Origin::Nav2 && model->isLeaf()) ? model->maxChildren
                                                                        : NodeModel::many;
}

Node lastOf(NodeRange nodes)
{
    Node last;
    for (const Node node : nodes)
        last = node;
    return last;
}

Node parentAt(Place place)
{
    return place.relation == Place::Inside ? place.node : place.node.parent();
}

/// A tag and its end.
struct TagPair {
    std::string start;
    std::string end;
};

const TagPair sequenceTags{"<Sequence>", "</Sequence>"};

class Arranger : public Splicer
{
public:
    explicit Arranger(Node near) : m_file(near.file()), m_lineEnd(lineEndOf(m_file)), m_step(indentStep(near))
    {
    }

    /// `text` is unindented, and holds `count` elements.
    void put(Place place, std::string text, std::size_t count)
    {
        const Node parent = parentAt(place);
        const Node last = lastOf(childElements(parent));
        const bool holdsOne = mostChildren(parent) == 1;
        if (!last) {
            if (holdsOne && count > 1)
                text =
                    fmt::format("<Sequence>\n{0}{1}\n</Sequence>", m_step, reindent(text, {}, m_step, "\n"));
            return putInEmpty(parent, text);
        }
        if (place.relation == Place::Inside)
            place = {Place::After, last};
        const Span whole = wholeOf(place.node);
        const bool needsSequence = holdsOne && childElements(parent).count() == 1;
        const std::string indent = indentAt(m_file, whole.begin) + (needsSequence ? m_step : "");
        if (needsSequence)
            open(whole, {sequenceTags});
        if (place.relation == Place::Before)
            add({whole.file, whole.begin, whole.begin}, {}, text, indent, gap(whole, indent));
        else
            add({whole.file, whole.end, whole.end}, gap(whole, indent), text, indent, {});
        if (needsSequence)
            close(whole, {sequenceTags});
    }

    /// Writes start tags ahead of the span, and moves its lines further in.
    void open(Span whole, const std::vector<TagPair>& tags, bool isResult = false)
    {
        std::string text;
        std::string steps;
        for (const TagPair& pair : tags)
            text += pair.start + gap(whole, indentAt(m_file, whole.begin) + (steps += m_step));
        insert(whole.file, whole.begin, text);
        if (isResult)
            beginResult(0);
        const std::string indent = indentAt(m_file, whole.begin);
        for (const std::uint32_t start : indentedLines(m_file.text(whole))) {
            if (startsLine(m_file, whole.begin) && m_file.text(whole).substr(start).starts_with(indent))
                insert(whole.file, whole.begin + start + static_cast<std::uint32_t>(indent.size()), steps);
        }
    }

    void close(Span whole, const std::vector<TagPair>& tags, bool isResult = false)
    {
        std::string text;
        std::string indent = indentAt(m_file, whole.begin);
        for (const TagPair& pair : tags) {
            text.insert(0, gap(whole, indent) + pair.end);
            indent += m_step;
        }
        insert(whole.file, whole.end, text);
        if (isResult)
            endResult(text.size());
    }

private:
    /// Elements that share a line go on doing so.
    std::string gap(Span neighbour, const std::string& indent) const
    {
        return startsLine(m_file, neighbour.begin) ? m_lineEnd + indent : std::string();
    }

    void add(Span at, const std::string& before, const std::string& text, const std::string& indent,
             const std::string& after)
    {
        const std::string placed = reindent(text, {}, indent, m_lineEnd);
        const auto read = readElements(placed);
        replace(at, before + placed + after);
        beginResult(before.size() + read->root().child(1).span().begin - fragmentStart.size());
        endResult(before.size() + lastOf(read->root().children()).span().end - fragmentStart.size());
    }

    void putInEmpty(Node parent, const std::string& text)
    {
        const Span span = parent.span();
        const std::string outer = indentAt(m_file, span.begin);
        const std::string inner = outer + m_step;
        const Span end = endTag(parent);
        const std::uint32_t stop = end.empty() ? span.end - 2 : end.begin;
        const auto last =
            static_cast<std::uint32_t>(m_file.text().find_last_not_of(whiteSpace, stop - 1) + 1);
        if (end.empty())
            add({span.file, last, span.end}, '>' + gap(span, inner), text, inner,
                fmt::format("{}</{}>", gap(span, outer), parent.head()));
        else
            add({span.file, last, last}, gap(span, inner), text, inner,
                startsLine(m_file, end.begin) ? "" : gap(span, outer));
    }

    const SourceFile& m_file;
    std::string m_lineEnd;
    std::string m_step;
};

std::string refusalOfPlace(Place place)
{
    if (std::string reason = malformation(place.node); !reason.empty())
        return reason;
    const Node parent = parentAt(place);
    if (!treeOf(parent))
        return tr("A node can stand only in a tree.");
    return mostChildren(parent) == 0 ? tr("{} takes no children.", idNodeOf(parent).name()) : "";
}

std::string refusalOfNodes(Nodes nodes)
{
    if (std::string reason = malformation(nodes.empty() ? Node() : nodes[0]); !reason.empty())
        return reason;
    const auto isNode = [](Node node) { return node.isList() && treeOf(node.parent()); };
    return std::ranges::all_of(nodes, isNode) ? ""
                                              : tr("Only the nodes of a tree can be edited in this way.");
}

} // namespace

std::unique_ptr<const SourceFile> readElements(std::string_view text)
{
    return std::make_unique<SourceFile>(fmt::format("{}{}</root>", fragmentStart, text), "typed.xml");
}

std::string refusalToInsertElements(Place place, std::string_view text)
{
    if (std::string reason = refusalOfPlace(place); !reason.empty())
        return reason;
    const auto read = readElements(text);
    if (!read->diagnostics().empty())
        return tr("That cannot be read: {}.", read->diagnostics()[0].message);
    const Node first = read->root().child(1);
    const std::size_t start = text.find_first_not_of(whiteSpace);
    if (!first || text[start] != '<')
        return tr("Only XML can go into this tree.");
    return first.head() == "root" || isTree(first) ? tr("Only nodes can go into a tree, not whole trees.")
                                                   : "";
}

Edit insertElements(Place place, std::string_view text)
{
    if (std::string reason = refusalToInsertElements(place, text); !reason.empty())
        return Edit::refuse(std::move(reason));
    // Text that was selected by hand is indented, though perhaps not on its first line.
    const auto read = readElements(text);
    const Node last = lastOf(read->root().children());
    const std::string indent = indentAt(*read, (endTag(last).empty() ? last.span() : endTag(last)).begin);
    Arranger arranger(place.node);
    arranger.put(
        place,
        reindent(boost::trim_copy_if(std::string(text), boost::is_any_of(whiteSpace)), indent, {}, "\n"),
        read->root().children().count() - 1);
    return arranger.finish();
}

std::string refusalToMoveElements(Nodes nodes, Place place)
{
    if (std::string reason = refusalOfNodes(nodes); !reason.empty())
        return reason;
    if (std::string reason = refusalOfPlace(place); !reason.empty())
        return reason;
    const Node neighbour = place.relation == Place::Inside ? lastOf(childElements(place.node)) : place.node;
    for (const Node node : nodes) {
        if (node.span().contains(parentAt(place).span()))
            return tr("A node cannot go inside itself.");
        if (node == neighbour)
            return tr("It is here already.");
    }
    return {};
}

Edit moveElements(Nodes nodes, Place place)
{
    if (std::string reason = refusalToMoveElements(nodes, place); !reason.empty())
        return Edit::refuse(std::move(reason));
    const std::vector<Node> moved = outermost(nodes);
    Arranger arranger(place.node);
    arranger.put(place, copyElements(moved), moved.size());
    for (const Node node : moved)
        arranger.replace(withItsLines(node.file(), wholeOf(node)), {});
    return arranger.finish();
}

Edit removeElements(Nodes nodes)
{
    if (std::string reason = malformation(nodes.empty() ? Node() : nodes[0]); !reason.empty())
        return Edit::refuse(std::move(reason));
    Splicer splicer;
    for (const Node node : outermost(nodes)) {
        if (!node.isList() || node == node.file().root().first())
            return Edit::refuse(tr("Only an element inside <root> can be removed."));
        splicer.replace(withItsLines(node.file(), wholeOf(node)), {});
    }
    return splicer.finish();
}

Edit duplicateElements(Nodes nodes)
{
    if (std::string reason = refusalOfNodes(nodes); !reason.empty())
        return Edit::refuse(std::move(reason));
    const std::vector<Node> originals = outermost(nodes);
    Arranger arranger(originals.back());
    arranger.put({Place::After, originals.back()}, copyElements(originals), originals.size());
    return arranger.finish();
}

Edit wrapElements(Nodes nodes, std::string_view wrapper)
{
    if (std::string reason = refusalOfNodes(nodes); !reason.empty())
        return Edit::refuse(std::move(reason));
    const std::vector<Node> run = outermost(nodes);
    if (std::ranges::adjacent_find(run, [](Node one, Node next) { return one.next() != next; }) != run.end())
        return Edit::refuse(tr("Only neighbours can be wrapped together."));
    const auto read = readElements(wrapper);
    const Node outer = read->root().child(1);
    if (read->root().isBroken() || !outer || !endTag(outer).empty() || mostChildren(outer) == 0)
        return Edit::refuse(tr("Expected an empty control or decorator to wrap them in."));

    std::vector<TagPair> tags{{fmt::format("{}>", outer.text().substr(0, outer.span().size() - 2)),
                               fmt::format("</{}>", outer.head())}};
    if (mostChildren(outer) == 1 && run.size() > 1)
        tags.push_back(sequenceTags);
    const Span whole{run[0].span().file, wholeOf(run.front()).begin, wholeOf(run.back()).end};
    Arranger arranger(run[0]);
    arranger.open(whole, tags, true);
    arranger.close(whole, tags, true);
    return arranger.finish();
}

Edit unwrapElement(Node element)
{
    if (std::string reason = refusalOfNodes({&element, 1}); !reason.empty())
        return Edit::refuse(std::move(reason));
    const Node first = *childElements(element).begin();
    if (!first)
        return Edit::refuse(tr("This holds nothing."));
    if (first.next() && mostChildren(element.parent()) == 1)
        return Edit::refuse(tr("Only one node can stand here."));
    const SourceFile& file = element.file();
    const auto outer = static_cast<std::uint32_t>(indentAt(file, element.span().begin).size());
    const auto inner = static_cast<std::uint32_t>(indentAt(file, first.span().begin).size());
    Splicer splicer;
    splicer.replace(withItsLines(file, startTag(element)), {});
    Span end = endTag(element);
    if (startsLine(file, end.begin))
        end.begin = file.lineAt(file.lineAt(end.begin).begin - 1).end;
    splicer.replace(end, {});
    const Span content{file.id(), startTag(element).end, endTag(element).begin};
    for (const std::uint32_t offset : indentedLines(file.text(content))) {
        const std::uint32_t start = content.begin + offset;
        const auto blanks = std::min(inner, static_cast<std::uint32_t>(indentAt(file, start).size()));
        if (blanks > outer)
            splicer.replace({file.id(), start + outer, start + blanks}, {});
    }
    splicer.insert(file.id(), first.span().begin, {});
    splicer.beginResult(0);
    splicer.insert(file.id(), lastOf(first.onwards()).span().end, {});
    splicer.endResult(0);
    return splicer.finish();
}

std::string copyElements(Nodes nodes)
{
    std::string text;
    for (const Node node : outermost(nodes)) {
        const Span whole = wholeOf(node);
        text += text.empty() ? "" : "\n";
        text += reindent(node.file().text(whole), indentAt(node.file(), whole.begin), {}, "\n");
    }
    return text;
}

std::vector<Node> elementsAt(const SourceFile& file, Span cursor)
{
    // A caret is in the element that it has just closed.
    if (cursor.empty() && cursor.begin > 0 && file.text()[cursor.begin - 1] == '>' &&
        file.text()[cursor.begin] != '<')
        cursor = {cursor.file, cursor.begin - 1, cursor.begin - 1};
    Node holder = file.nodeAt(cursor.begin);
    while (holder.parent() && !(holder.isList() && holder.span().contains(cursor)))
        holder = holder.parent();
    std::vector<Node> covered;
    for (const Node child : childElements(holder)) {
        if (cursor != holder.span() && cursor.contains(child.span()))
            covered.push_back(child);
    }
    return covered.empty() && holder.isList() ? std::vector{holder} : covered;
}

} // namespace sandtable::language::xml
