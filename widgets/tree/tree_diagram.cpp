#include "widgets/tree/tree_diagram.h"

#include "widgets/canvas/card.h"
#include "widgets/canvas/layout.h"
#include "widgets/theme/looks.h"
#include "widgets/theme/words.h"

namespace sandtable::ui {

using debug::NodeState;
using Takes = TreeNodeOutline::Takes;

namespace {

qreal keyWidth(const TreeNodeOutline::Line& line)
{
    return line.key.isEmpty() ? 0 : card::codeWidth(line.key.toStdString() + ' ');
}

} // namespace

TreeDiagram::TreeDiagram(language::SourceSet sources, TreeOutline outline,
                         const std::set<std::uint32_t>& folded, Growth growth)
    : SourceDiagram(std::move(sources))
{
    std::vector<ItemIndex> itemOf;
    std::vector<layout::Wire> wires;
    for (TreeNodeOutline& node : outline) {
        const auto parent = node.parent ? std::optional(itemOf[*node.parent]) : std::nullopt;
        if (parent && folded.contains(span(*parent).begin)) {
            ++m_nodes[*parent].hidden;
            itemOf.push_back(*parent);
            continue;
        }
        itemOf.push_back(add({Shape::Card, {}, parent}, node.span));
        m_nodes.push_back({std::move(node)});
        if (parent)
            wires.push_back({*parent, itemOf.back()});
    }
    std::vector<QSizeF> sizes;
    for (ItemIndex item = 0; item < m_items.size(); ++item)
        sizes.push_back(measure(item));

    layout::Arrangement arranged =
        growth == Growth::Right  ? layout::asTree(sizes, wires, Qt::Horizontal, {36, 8})
        : growth == Growth::Down ? layout::asTree(sizes, wires, Qt::Vertical, {36, 12})
                                 : layout::asList(sizes, wires, {36, 8});
    for (ItemIndex item = 0; item < m_items.size(); ++item) {
        const QRectF& box = m_items[item].box = arranged.boxes[item];
        if (node(item).takes != Takes::Nothing)
            m_items[item].port = growth == Growth::Right ? QPointF(box.right(), box.center().y())
                                 : growth == Growth::Down
                                     ? QPointF(box.center().x(), box.bottom())
                                     : QPointF(box.left() + layout::listStem, box.bottom());
    }
    for (std::size_t wire = 0; wire < wires.size(); ++wire)
        m_links.push_back({wires[wire].from, wires[wire].to, std::move(arranged.routes[wire])});
    m_size = arranged.size;
}

QSizeF TreeDiagram::measure(ItemIndex item) const
{
    const TreeNodeOutline& own = node(item);
    if (own.isUnread)
        return card::unreadSize(source(item));
    const std::string_view values = own.look ? std::string_view() : own.values;
    const auto lines =
        static_cast<int>(own.lines.size()) + !values.empty() + !own.comment.empty() + isFolded(item);
    qreal width = std::max({card::titleWidth(name(item)) + card::stateWidth() - 8, card::codeWidth(values),
                            std::min(card::codeWidth(own.comment), 200.0), own.isVacancy ? 120.0 : 0.0});
    for (const TreeNodeOutline::Line& line : own.lines) {
        // Words take less room than a title does.
        width = std::max(width, line.font == Font::SmallCode
                                    ? keyWidth(line) + card::codeWidth(line.text.toStdString()) + 2
                                    : std::ceil(card::titleWidth(line.text) * 0.92));
    }
    return {std::min(card::indent + width + card::inset, own.look ? 400.0 : 340.0),
            card::titleHeight + lines * card::lineHeight};
}

QRectF TreeDiagram::lineBox(ItemIndex item, std::size_t line) const
{
    const QRectF& box = m_items[item].box;
    return {box.left() + card::indent, box.top() + 21 + static_cast<qreal>(line) * card::lineHeight,
            box.width() - card::indent - card::inset, card::lineHeight};
}

std::optional<NodeState> TreeDiagram::state(ItemIndex item) const
{
    return liveNode(item) ? std::optional(card::inTree(liveNode(item)->state)) : std::nullopt;
}

QString TreeDiagram::call(ItemIndex item) const
{
    return (node(item).isUnread ? toQString(source(item)) : name(item) + u' ' + toQString(node(item).values))
        .simplified();
}

Badge TreeDiagram::lookOf(NodeState state)
{
    // Unlike a graph's step, a tree's node may never get its turn.
    Badge look = looks::of(state);
    if (state == NodeState::Waiting)
        look.word = tr("Idle");
    return look;
}

QString TreeDiagram::runningLeaves() const
{
    QStringList leaves;
    for (ItemIndex item = 0; item < m_items.size() && leaves.size() < 8; ++item) {
        if (state(item) == NodeState::Running && node(item).takes == Takes::Nothing)
            leaves << (call(item).size() <= 40 ? call(item) : name(item));
    }
    return leaves.join(QStringLiteral(", "));
}

QString TreeDiagram::text(ItemIndex item) const
{
    return call(item) + (state(item) ? QStringLiteral(": ") + lookOf(*state(item)).word : QString());
}

QString TreeDiagram::toolTip(ItemIndex item) const
{
    return (SourceDiagram::toolTip(item) + u'\n' + translated(node(item).help)).trimmed();
}

Colour TreeDiagram::colour(ItemIndex item) const
{
    return problemColour(item, card::styleOf(state(item).value_or(NodeState::Waiting)).colour);
}

LinkLook TreeDiagram::look(const Link& link) const
{
    return state(link.to) == NodeState::Running ? LinkLook{Colour::Running, true} : LinkLook{};
}

void TreeDiagram::paintItem(QPainter& painter, ItemIndex item, Fidelity fidelity) const
{
    const TreeNodeOutline& own = node(item);
    const QRectF& box = m_items[item].box;
    if (own.isUnread)
        return card::unread(painter, box, source(item), problemText(item));
    if (own.isVacancy) {
        paint::card(painter, box, {Colour::Border, false, true});
        paint::text(painter, box, tr("Type or drop a node"), Colour::Faint, Font::Caption, Qt::AlignHCenter);
        return;
    }
    paint::card(painter, box, {colour(item), state(item) == NodeState::Running});
    if (fidelity != Fidelity::Full)
        return card::title(painter, box, {{}, name(item)}, {}, fidelity);
    Badge look = own.look        ? *own.look
                 : own.signature ? looks::of(*own.signature)
                                 : looks::of(language::DefinitionKind::Plan);
    look.word = name(item);
    card::title(painter, box, look, state(item) ? lookOf(*state(item)) : Badge{}, fidelity);

    auto nextLine = [&, number = std::size_t{0}]() mutable { return lineBox(item, number++); };
    for (const TreeNodeOutline::Line& line : own.lines) {
        const QRectF room = nextLine();
        paint::text(painter, room, line.key, line.keyColour, line.font);
        paint::text(painter, room.adjusted(keyWidth(line), 0, 0, 0), line.text, line.colour, line.font);
    }
    if (!own.look && !own.values.empty())
        paint::code(painter, nextLine(), own.values, Font::SmallCode);
    if (!own.comment.empty())
        paint::text(painter, nextLine(), toQString(own.comment).simplified(), Colour::Faint, Font::Caption);
    if (isFolded(item))
        paint::text(painter, nextLine(), tr("%n folded", nullptr, m_nodes[item].hidden), Colour::Accent,
                    Font::Caption);
    if (state(item) == NodeState::Running)
        card::gauge(painter, box, *liveNode(item));
}

} // namespace sandtable::ui
