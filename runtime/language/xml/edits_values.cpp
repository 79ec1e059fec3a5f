#include "language/xml/edits.h"

#include "language/comments.h"
#include "language/translation.h"
#include "language/xml/layout.h"
#include "language/xml/offers.h"
#include "language/xml/scanner.h"
#include "language/xml/splicer.h"

#include <fmt/format.h>

#include <ranges>

// The edits of attributes, comments and whole trees.
namespace sandtable::language::xml {
namespace {

std::string unfitTreeName(const Model& model, std::string_view name)
{
    if (!isName(name) || name.find_first_of(":.") != name.npos || name == "Root" || name == "root")
        return tr("The name of a tree has only letters, digits, _ and -, and starts with a letter.");
    if (const NodeModel* node = model.node(name); node && node->origin != Origin::Nav2)
        return tr("{} is already a node.", name);
    return model.tree(name) ? tr("There is already a tree called {}.", name) : "";
}

/// `nodes` is unindented. The result is the new tree, if that is wanted.
void appendTree(Splicer& splicer, const SourceFile& file, std::string_view name, std::string_view nodes,
                bool isResult)
{
    const Node root = file.root().first();
    std::vector<Node> trees;
    std::ranges::copy_if(root.onwards(), std::back_inserter(trees), isTree);
    if (trees.size() == 1) {
        splicer.setAttribute(trees[0], "ID", treeName(trees[0]));
        if (!attribute(root, "main_tree_to_execute"))
            splicer.setAttribute(root, "main_tree_to_execute", treeName(trees[0]));
    }
    Node before = trees.empty() ? root : trees.back();
    while (before.next().head() == "include")
        before = before.next();
    const std::string step = indentStep(before);
    const std::string lineEnd = lineEndOf(file);
    const std::string indent = indentAt(file, before.span().begin) + (before == root ? step : "");
    const std::string gap = (before == root ? "" : lineEnd) + lineEnd + indent;
    const std::string tree = reindent(fmt::format("<BehaviorTree ID=\"{}\">\n{}{}\n</BehaviorTree>", name,
                                                  step, reindent(nodes, {}, step, "\n")),
                                      {}, indent, lineEnd);
    const bool isEmptyRoot = before == root && root.text().ends_with("/>");
    const std::uint32_t end = before == root ? root.span().end : wholeOf(before).end;
    splicer.replace({file.id(), isEmptyRoot ? end - 2 : end, end},
                    isEmptyRoot ? '>' + gap + tree + lineEnd + "</root>" : gap + tree);
    if (isResult) {
        splicer.beginResult(gap.size() + isEmptyRoot);
        splicer.endResult(gap.size() + isEmptyRoot + tree.size());
    }
}

} // namespace

Edit setAttribute(Node element, std::string_view name, std::optional<std::string_view> value)
{
    if (std::string reason = malformation(element); !reason.empty())
        return Edit::refuse(std::move(reason));
    if (!isName(name))
        return Edit::refuse(
            tr("The name of a port has only letters, digits, _ and -, and starts with a letter."));
    Splicer splicer;
    splicer.setAttribute(element, name, value);
    return splicer.finish();
}

Edit changeNode(const Model& model, Node element, const NodeModel& wanted)
{
    if (std::string reason = malformation(element); !reason.empty())
        return Edit::refuse(std::move(reason));
    const Use old = model.use(element);
    if (old.id == wanted.id)
        return {};
    if (wanted.isLeaf() && *childElements(element).begin())
        return Edit::refuse(tr("{} takes no children.", wanted.id));
    const bool wasSubtree = old.category == Category::SubTree;
    const bool isSubtree = wanted.category == Category::SubTree;
    const bool wasLong = old.idNode != element.first();
    const bool isLong = isSubtree || (wasLong && !wasSubtree) || !isName(wanted.id);

    Splicer splicer;
    if (!(wasSubtree && isSubtree && wasLong))
        splicer.setTag(element, isLong ? tagOf(wanted.category) : wanted.id);
    if (isLong || wasLong)
        splicer.setAttribute(element, "ID",
                             isLong ? std::optional<std::string_view>(wanted.id) : std::nullopt);
    for (const Attribute written : attributes(element)) {
        if (old.model && old.model->port(written.name()) && !wanted.port(written.name()) &&
            !(wasSubtree && isSubtree))
            splicer.setAttribute(element, written.name(), {});
    }
    for (const Port& port : wanted.ports) {
        if (port.isRequired && !attribute(element, port.name))
            splicer.setAttribute(element, port.name, sampleValue(port));
    }
    return splicer.finish();
}

Edit setElementComment(Node element, std::string_view text)
{
    if (std::string reason = malformation(element); !reason.empty())
        return Edit::refuse(std::move(reason));
    if (text.find("--") != text.npos)
        return Edit::refuse(tr("A comment in XML cannot hold two dashes in a row."));
    const SourceFile& file = element.file();
    if (!startsLine(file, element.span().begin))
        return Edit::refuse(tr("Only a node that starts a line can have a comment."));
    if (text == commentWords(element))
        return {};
    std::vector<std::string> lines;
    for (const auto line : std::views::split(text, '\n')) {
        if (const std::string_view words(line.begin(), line.end());
            words.find_first_not_of(whiteSpace) != words.npos)
            lines.push_back(fmt::format("<!-- {} -->", words));
    }
    // Old comments are written over from the last, so that one beside the element stays there.
    Splicer splicer;
    const std::vector<Span> old = commentsOf(element);
    for (const Span comment : std::views::reverse(old)) {
        const bool isBeside = comment.begin > element.span().begin;
        if (lines.empty()) {
            splicer.replace(isBeside ? Span{comment.file, startTag(element).end, comment.end}
                                     : withItsLines(file, comment),
                            {});
        } else {
            splicer.replace(comment, lines.back());
            lines.pop_back();
        }
    }
    for (const std::string& line : lines)
        splicer.insert(file.id(), wholeOf(element).begin,
                       line + lineEndOf(file) + indentAt(file, element.span().begin));
    return splicer.finish();
}

Edit addTree(const Model& model, const SourceFile& file, std::string_view name)
{
    for (const std::string& reason : {malformation(file.root()), unfitTreeName(model, name)}) {
        if (!reason.empty())
            return Edit::refuse(reason);
    }
    Splicer splicer;
    appendTree(splicer, file, name,
               fmt::format("<Sequence>\n{}<AlwaysSuccess/>\n</Sequence>", indentStep(file.root().first())),
               true);
    return splicer.finish();
}

Edit extractTree(const Model& model, Nodes nodes, std::string_view name)
{
    // What can be wrapped can be extracted.
    for (const std::string& reason :
         {wrapElements(nodes, "<Sequence/>").refusal, unfitTreeName(model, name)}) {
        if (!reason.empty())
            return Edit::refuse(reason);
    }
    const std::vector<Node> run = outermost(nodes);
    const SourceFile& file = run[0].file();
    const Span whole{file.id(), wholeOf(run.front()).begin, wholeOf(run.back()).end};
    std::string moved = reindent(file.text(whole), indentAt(file, whole.begin), {}, "\n");
    if (run.size() > 1) {
        // They go on as under their parent only if it treats any number of children alike.
        const std::string_view parent = idNodeOf(run[0].parent()).name();
        const NodeModel* control = knownNode(parent);
        if (!control || control->origin != Origin::BuiltIn || control->maxChildren != NodeModel::many ||
            !control->ports.empty())
            return Edit::refuse(tr("Several nodes can be extracted only from a sequence or a fallback."));
        const std::string step = indentStep(run[0]);
        moved = fmt::format("<{0}>\n{1}{2}\n</{0}>", parent, step, reindent(moved, {}, step, "\n"));
    }
    const std::string call =
        fmt::format("<SubTree ID=\"{}\" {}=\"true\"/>", name,
                    model.format(file.id()) == Format::Four ? "_autoremap" : "__shared_blackboard");
    Splicer splicer;
    splicer.replace(whole, call);
    splicer.beginResult(0);
    splicer.endResult(call.size());
    appendTree(splicer, file, name, moved, false);
    return splicer.finish();
}

Edit renameTree(const SourceSet& sources, Node tree, std::string_view name)
{
    const Model model(sources);
    const std::string old = treeName(tree);
    if (name == old)
        return {};
    if (hasErrors(sources.diagnostics()))
        return Edit::refuse(tr("A syntax error may hide some uses of the name. Mend that first."));
    if (std::string reason = unfitTreeName(model, name); !reason.empty())
        return Edit::refuse(std::move(reason));
    Splicer splicer;
    splicer.setAttribute(tree, "ID", name);
    // A second tree of one name has no uses.
    if (model.tree(old)->element != tree)
        return splicer.finish();
    for (const Node form : sources.forms()) {
        if (!isXml(form))
            continue;
        if (attribute(form, "main_tree_to_execute").value() == old)
            splicer.setAttribute(form, "main_tree_to_execute", name);
        forEachElement(form, [&](Node element) {
            const Use use = model.use(element);
            if (use.tree != model.tree(old))
                return;
            if (use.idNode != element.first())
                splicer.setAttribute(element, "ID", name);
            else if (isTree(form))
                splicer.setTag(element, name);
        });
    }
    return splicer.finish();
}

std::string freshTreeName(const Model& model, std::string_view base)
{
    std::string name(base);
    for (int number = 2; model.tree(name) || model.node(name); ++number)
        name = fmt::format("{}{}", base, number);
    return name;
}

} // namespace sandtable::language::xml
