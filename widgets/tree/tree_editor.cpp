#include "widgets/tree/tree_editor.h"

#include "language/xml/model.h"
#include "widgets/canvas/layout.h"
#include "widgets/theme/looks.h"
#include "widgets/theme/words.h"

namespace sandtable::ui {

using namespace language;
using Growth = TreeDiagram::Growth;
using Takes = TreeNodeOutline::Takes;

TreeEditor::TreeEditor(Session& session, DefinitionKey key)
    : DiagramEditor(session, std::move(key),
                    tr("This tree is empty. Type the name of its first node, or drag one from the palette."))
{
    const auto holderOf = [this](ItemIndex item) { return diagram().items()[item].holder; };
    const auto hasChildren = [this](ItemIndex item) { return tree().hasChildren(item); };
    const auto earlierBranch = [this](ItemIndex item) {
        const auto earlier = diagram().sibling(item, -1);
        return earlier && isBranch(*earlier) ? earlier : std::nullopt;
    };
    QAction* add = canvas().addCommand(tr("Add Node"), "plus", {Qt::Key_Insert}, [this] { startAdding({}); });
    QAction* turn = canvas().addCommand(tr("Turn the Tree"), "tree", {}, [this] {
        m_growth = m_growth == Growth::Right  ? Growth::Down
                   : m_growth == Growth::Down ? Growth::List
                                              : Growth::Right;
        rebuild();
        canvas().frame(canvas().current());
    });
    turn->setToolTip(tr("Lay the tree out from the left, from the top or as a list"));
    m_commands = {
        addItemCommand(tr("Edit"), "edit", {Qt::Key_Return, Qt::Key_Enter},
                       [this](ItemIndex item) { startEditing(item, {}); }),
        add,
        addItemCommand(tr("Add Node After"), {}, {tr("Ctrl+Return")},
                       [this](ItemIndex item) { askToAdd(slotBeside(item, Place::After), {}); }),
        addItemCommand(
            tr("Unwrap"), {}, {tr("Ctrl+U")},
            [this](ItemIndex item) { applyEdit(this->session(), unwrap(nodeOf(item)), tr("Unwrap")); },
            hasChildren),
        addItemCommand(
            tr("Fold or Unfold"), {}, {Qt::Key_Space}, [this](ItemIndex item) { toggleFold(item); },
            hasChildren),
        addItemCommand(
            tr("Move into the Branch Before"), "chevron-right", {tr("Alt+Right")},
            [=, this](ItemIndex item) {
                perform(proposeMoving(selectedNodes(), slotInside(*earlierBranch(item))));
            },
            [=](ItemIndex item) { return earlierBranch(item).has_value(); }),
        addItemCommand(
            tr("Move out of Its Branch"), "chevron-left", {tr("Alt+Left")},
            [=, this](ItemIndex item) {
                perform(proposeMoving(selectedNodes(), slotBeside(*holderOf(item), Place::After)));
            },
            [=](ItemIndex item) { return holderOf(item) && holderOf(*holderOf(item)); })};
    addButton(add, tr("Node"));
    addButton(turn, tr("Turn"));
    if (xml::isXml(form()))
        addXmlCommands();
    connect(&canvas(), &Canvas::clicked, this, [this](ItemIndex item, QPointF point) {
        if (diagram().items()[item].hasPortAt(point))
            tree().hasChildren(item) ? toggleFold(item) : startAdding({});
    });
}

std::shared_ptr<SourceDiagram> TreeEditor::read()
{
    const Document& document = session().document();
    std::set<std::uint32_t> offsets;
    for (const Span opening : std::exchange(m_folded, {})) {
        if (const auto now = document.toCurrent(m_foldedIn, opening)) {
            m_folded.push_back(*now);
            offsets.insert(now->begin);
        }
    }
    m_foldedIn = document.sources();
    m_xml = xml::isXml(form()) ? std::make_shared<xml::Model>(m_foldedIn) : nullptr;
    const auto grown = [&](Growth growth) {
        TreeOutline outline = m_xml ? readXmlTree(form(), *m_xml, m_showsPorts)
                                    : readTree(form().child(2), *scenario().vocabulary);
        return std::make_shared<TreeDiagram>(m_foldedIn, std::move(outline), offsets, growth);
    };
    if (!m_growth) {
        // From the left, unless that is cut off and from the top it would fit better, or most of it is cut
        // off.
        const QSizeF fromLeft = grown(Growth::Right)->bounds().size();
        const qreal fit = layout::scaleToFit(fromLeft, canvas().size());
        if (fit < 0.9 && layout::scaleToFit(grown(Growth::Down)->bounds().size(), canvas().size()) > fit)
            m_growth = Growth::Down;
        else
            m_growth = m_xml && fromLeft.width() > 3 * canvas().width() ? Growth::List : Growth::Right;
    }
    return grown(*m_growth);
}

void TreeEditor::toggleFold(ItemIndex item)
{
    const Span span = diagram().span(item);
    if (const Span opening{span.file, span.begin, span.begin + 1}; std::erase(m_folded, opening) == 0)
        m_folded.push_back(opening);
    canvas().stopFraming();
    rebuild();
}

void TreeEditor::fillMenu(QMenu& menu)
{
    menu.addActions(m_commands.first(3));
    if (const auto item = canvas().current())
        m_xml ? addXmlKinds(menu, *item) : addKinds(menu, *item);
    menu.addActions(m_commands.sliced(3));
}

void TreeEditor::addKinds(QMenu& menu, ItemIndex item)
{
    const Signature* own = isBranch(item) ? tree().node(item).signature : nullptr;
    QMenu* changes = own ? menu.addMenu(tr("Change To")) : nullptr;
    QMenu* wraps = menu.addMenu(tr("Wrap In"));
    for (const Signature& kind : scenario().vocabulary->signatures()) {
        if (kind.role != Role::Composite || kind.parameters.back().kind != Kind::TreeNode)
            continue;
        const Badge look = looks::of(kind);
        const auto offer = [&](QMenu& into, const QString& label, auto make) {
            into.addAction(theme::icon(look.icon, look.colour), look.word, this,
                           [this, label, make] { applyEdit(session(), make(), label); })
                ->setStatusTip(translated(kind.help));
        };
        const std::string wrapper =
            '(' + kind.name + (kind.parameters.size() > 1 ? ' ' + kind.parameters[0].initial : "") + ')';
        offer(*wraps, tr("Wrap"), [this, wrapper] { return wrap(selectedNodes(), wrapper); });
        const bool holdsAsMany = own && (kind.parameters.back().presence == Presence::Repeated ||
                                         own->parameters.back().presence != Presence::Repeated);
        if (holdsAsMany && own != &kind && kind.parameters.size() == own->parameters.size())
            offer(*changes, tr("Change Node"),
                  [this, item, name = kind.name] { return replace(nodeOf(item).first(), name); });
    }
}

void TreeEditor::startEditing(ItemIndex item, std::optional<QPointF> point)
{
    const TreeNodeOutline& node = tree().node(item);
    const QRectF& box = diagram().items()[item].box;
    if (node.isUnread) {
        session().goToSource(node.span, Session::Focus::MovesToText);
    } else if (m_xml) {
        startEditingXml(item, point);
    } else if (node.isVacancy) {
        startAdding({});
    } else if (!isBranch(item)) {
        editCall(item, box, nodeOf(item), Kind::TreeNode);
    } else if (!node.values.empty()) {
        editArgument(item, box, nodeOf(item).child(1));
    } else {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addKinds(*menu, item);
        connect(&canvas(), &Canvas::diagramChanged, menu, &QMenu::close);
        // Wrapping acts on the selection, and a run that stops moves that.
        connect(&session(), &Session::cursorChanged, menu, &QMenu::close);
        menu->popup(canvas().mapToGlobal(canvas().toWidget(box.bottomLeft())));
    }
}

DiagramEditor::Slot TreeEditor::slotInside(ItemIndex item) const
{
    return {{Place::Inside, nodeOf(item)}, diagram().items()[item].box, item};
}

DiagramEditor::Slot TreeEditor::slotBeside(ItemIndex item, Place::Relation side) const
{
    const QRectF box = diagram().items()[item].box;
    const bool isBefore = side == Place::Before;
    const QRectF mark = m_growth != Growth::Down
                            ? QRectF(box.left(), isBefore ? box.top() - 4 : box.bottom() + 4, box.width(), 0)
                            : QRectF(isBefore ? box.left() - 6 : box.right() + 6, box.top(), 0, box.height());
    return {{side, nodeOf(item)}, tree().node(item).isVacancy ? box : mark, diagram().items()[item].holder};
}

std::optional<DiagramEditor::Slot> TreeEditor::slotAt(std::optional<QPointF> point) const
{
    if (diagram().items().empty())
        return Slot{{Place::Inside, form()}};
    if (!point) {
        const ItemIndex item = canvas().current().value_or(0);
        const bool hasRoom =
            tree().node(item).takes == Takes::Many ||
            (isBranch(item) && (!diagram().items()[item].holder || !tree().hasChildren(item)));
        return hasRoom ? slotInside(item) : slotBeside(item, Place::After);
    }
    // The gap between two cards counts as theirs.
    const QPointF across = m_growth != Growth::Down ? QPointF(0, 8) : QPointF(8, 0);
    for (const QPointF probe : {*point, *point - across, *point + across}) {
        const auto item = diagram().itemAt(probe);
        if (!item)
            continue;
        const QRectF& box = diagram().items()[*item].box;
        const qreal offCentre = QPointF::dotProduct(*point - box.center(), across) /
                                QPointF::dotProduct({box.width(), box.height()}, across);
        if (isBranch(*item) && (std::abs(offCentre) < 0.3 || !diagram().items()[*item].holder))
            return slotInside(*item);
        return slotBeside(*item, offCentre < 0 ? Place::Before : Place::After);
    }
    return {};
}

Proposal TreeEditor::proposeMoving(const std::vector<Node>& nodes, const Slot& slot) const
{
    if (std::ranges::find(nodes, slot.place.node) != nodes.end())
        return {};
    for (const Node node : nodes) {
        if (slot.holder && node.span().contains(diagram().span(*slot.holder)))
            return *refusedCycle(*slot.holder, *diagram().itemHolding(node.span()), slot.mark);
    }
    return Proposal::of(slot.holder ? tr("Move to %1").arg(diagram().name(*slot.holder)) : tr("Move Here"),
                        slot.mark, refusalToMove(nodes, slot.place),
                        [nodes, place = slot.place] { return language::move(nodes, place); });
}

Proposal TreeEditor::proposeDrag(Canvas::Grab grab, QPointF point)
{
    const Diagram::Item& grabbed = diagram().items()[grab.item];
    if (!grabbed.hasPortAt(grab.point)) {
        const auto slot = slotAt(point);
        return slot ? proposeMoving(selectedNodes(), *slot)
                    : Proposal::refused(tr("Drop it on a branch, or beside another node."));
    }
    Proposal proposal;
    if (const auto child = targetAt(point)) {
        proposal = proposeMoving({nodeOf(*child)}, slotInside(grab.item));
        proposal.feedback.mark = diagram().items()[*child].box;
    } else {
        proposal.feedback.text = tr("Add a Child");
        proposal.act = [this, item = grab.item] { askToAdd(slotInside(item), {}); };
    }
    proposal.feedback.wire = grabbed.port;
    return proposal;
}

Proposal TreeEditor::proposeAdding(const std::optional<Slot>& slot, const std::string& text) const
{
    if (!slot)
        return Proposal::refused(tr("Drop it on a branch, or beside another node."));
    std::string refusal = refusalToInsert(slot->place, text);
    const SourceFile read(text);
    for (const TreeNodeOutline& node :
         readTree(m_xml ? Node() : read.root().first(), *scenario().vocabulary)) {
        if (refusal.empty() && !node.signature)
            refusal = node.isUnread ? tr("Only a tree node can go here.").toStdString()
                                    : unknownStatement(scenario(), read.text(node.span));
    }
    return Proposal::of(slot->holder ? tr("Add to %1").arg(diagram().name(*slot->holder)) : tr("Add Node"),
                        slot->mark, refusal, [place = slot->place, text] { return insert(place, text); });
}

Proposal TreeEditor::proposeText(const SourceFile& text, std::optional<QPointF> point)
{
    return proposeAdding(slotAt(point), text.text());
}

void TreeEditor::startAdding(const QString& typed)
{
    if (!canvas().current() && !diagram().items().empty())
        canvas().choose({0});
    askToAdd(slotAt({}), typed);
}

void TreeEditor::askToAdd(const std::optional<Slot>& slot, const QString& typed)
{
    if (m_xml)
        return askToAddXml(slot, typed);
    askForNew(slot, Kind::TreeNode, typed, tr("Add Node"),
              [this, slot](const std::string& text) { return proposeAdding(slot, text).edit(); });
}

} // namespace sandtable::ui
