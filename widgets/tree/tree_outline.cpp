#include "widgets/tree/tree_outline.h"

#include "language/comments.h"

namespace sandtable::ui {

using namespace language;

namespace {

void readTreeNode(TreeOutline& outline, Node node, std::optional<std::size_t> parent,
                  const Vocabulary& vocabulary)
{
    const Form form(node, Category::TreeNode, vocabulary);
    TreeNodeOutline own{node.span(), parent, node.head(), {}, commentText(node), form.signature()};
    if (const Parameter* body = form.body(); body && body->kind == Kind::TreeNode)
        own.takes =
            body->presence == Presence::Repeated ? TreeNodeOutline::Takes::Many : TreeNodeOutline::Takes::One;
    const bool isLeaf = own.takes == TreeNodeOutline::Takes::Nothing;
    own.isUnread = own.name.empty() || (isLeaf && node.isBroken());
    own.isVacancy = isPlaceholder(node);

    // A decorator has at most one value, which stands ahead of its child.
    const Node first = own.isUnread ? Node() : node.first().next();
    const bool hasValue = first && (isLeaf || form.signature()->parameters.size() > 1);
    if (hasValue)
        own.values =
            isLeaf ? node.file().text({own.span.file, first.span().begin, own.span.end - 1}) : first.text();
    const std::size_t index = outline.size();
    outline.push_back(std::move(own));
    for (const Node child : (isLeaf ? Node() : hasValue ? first.next() : first).onwards())
        readTreeNode(outline, child, index, vocabulary);
}

} // namespace

TreeOutline readTree(Node first, const Vocabulary& vocabulary)
{
    TreeOutline outline;
    for (const Node node : first.onwards())
        readTreeNode(outline, node, {}, vocabulary);
    return outline;
}

} // namespace sandtable::ui
