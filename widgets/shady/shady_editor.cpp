#include "widgets/shady/shady_editor.h"

#include "language/core_forms.h"
#include "language/lexer.h"
#include "language/refactor.h"
#include "widgets/plan/name_actions.h"
#include "widgets/session/debugger.h"

namespace sandtable::ui {

using namespace language;
using Shape = Diagram::Shape;

ShadyEditor::ShadyEditor(Session& session, DefinitionKey key)
    : DiagramEditor(session, std::move(key), tr("This tree has no nodes yet. Press + Node to add its root."))
{
    const auto isRow = [this](ItemIndex item) { return shady().isConnection(item); };
    const auto isNode = [this](ItemIndex item) { return shapeOf(item) == Shape::Group; };
    const auto cell = [this](Cell part) { return [this, part](ItemIndex row) { editCell(row, part); }; };
    QAction* row = canvas().addCommand(tr("Add Row"), "plus", {Qt::Key_Insert}, [this] { startAdding({}); });
    QAction* node = canvas().addCommand(tr("Add Node"), "plus", {tr("Ctrl+Shift+N")}, [this] { addNode(); });
    QAction* extract = addItemCommand(
        tr("Extract Rows into a Node…"), "shady", {tr("Ctrl+Shift+X")},
        [this](ItemIndex) { askToExtract(this->session(), *this, selectedNodes()); }, isRow);
    addItemCommand(tr("Edit"), {}, {Qt::Key_Return, Qt::Key_Enter},
                   [this](ItemIndex item) { startEditing(item, {}); });
    m_commands = {
        addItemCommand(tr("Edit Priority"), {}, {tr("Shift+Return")}, cell(Cell::Priority), isRow),
        addItemCommand(tr("Edit Trigger"), {}, {tr("Ctrl+Return")}, cell(Cell::Trigger), isRow),
        addItemCommand(tr("Edit Call"), "edit", {Qt::Key_Return}, cell(Cell::Call), isRow),
        addItemCommand(
            tr("Rename"), "edit", {Qt::Key_F2}, [this](ItemIndex item) { startRenaming(item); }, isNode),
        addItemCommand(
            tr("Edit Description"), {}, {tr("Shift+Return")},
            [this](ItemIndex item) { editDescription(item); }, isNode),
        row,
        node,
        extract};
    addButton(row, tr("Row"));
    addButton(node, tr("Node"));
    addButton(extract, tr("Extract"));
}

std::shared_ptr<SourceDiagram> ShadyEditor::read()
{
    return std::make_shared<ShadyDiagram>(session().document(), form());
}

void ShadyEditor::fillMenu(QMenu& menu)
{
    if (const auto row = canvas().current(); row && shady().isConnection(*row)) {
        QMenu* targets = menu.addMenu(theme::icon("node"), tr("Call a Node"));
        for (ItemIndex node = 0; node < diagram().items().size(); ++node) {
            if (shapeOf(node) == Shape::Group && node != diagram().owner(*row))
                targets->addAction(menuText(diagram().name(node)), this,
                                   [=, this] { perform(proposeConnecting(*row, node)); });
        }
        targets->addSeparator();
        targets->addAction(theme::icon("plus"), tr("New Node"), this, [=, this] { callNewNode(*row); });
    }
    menu.addActions(m_commands);
}

std::vector<Node> ShadyEditor::removal() const
{
    std::vector<Node> nodes;
    for (const ItemIndex item : canvas().selection())
        nodes.push_back(nodeOf(item));
    for (const Diagram::Link& link : diagram().links()) {
        if (std::ranges::find(canvas().selection(), link.to) != canvas().selection().end())
            nodes.push_back(nodeOf(link.from).child(2));
    }
    return outermost(nodes);
}

std::string ShadyEditor::newNodeName() const
{
    return shady().nodeCalled("root") ? freshName(diagram().sources(), "new-node") : "root";
}

void ShadyEditor::addNode()
{
    const std::string name = newNodeName();
    if (form() &&
        perform(proposeMembers(SourceFile("(node " + name + " \"\")"), targetAt({}), tr("Add Node"))) &&
        name != "root")
        startRenaming(*shady().nodeCalled(name));
}

void ShadyEditor::callNewNode(ItemIndex row)
{
    const std::string name = freshName(diagram().sources(), "new-node");
    Edit edit = replace(nodeOf(row).child(2), '(' + name + ')');
    const Edit addition = insert({Place::After, nodeOf(diagram().owner(row))}, "(node " + name + " \"\")");
    edit.splices.insert(edit.splices.end(), addition.splices.begin(), addition.splices.end());
    std::ranges::stable_sort(edit.splices, {}, &Splice::span);
    if (!applyEdit(session(), addition ? edit : addition, tr("Call a New Node")))
        return;
    canvas().choose({*shady().nodeCalled(name)});
    startRenaming(*canvas().current());
}

void ShadyEditor::startEditing(ItemIndex item, std::optional<QPointF> point)
{
    if (shady().isConnection(item))
        editCell(item, point ? shady().cellAt(item, *point) : Cell::Call);
    else if (shapeOf(item) != Shape::Group)
        session().goToSource(diagram().span(item), Session::Focus::MovesToText);
    else if (!point || point->y() < shady().descriptionBox(item).top())
        startRenaming(item);
    else if (diagram().items()[item].face().contains(*point))
        editDescription(item);
    else
        startAdding({});
}

void ShadyEditor::editCell(ItemIndex row, Cell cell)
{
    const Node value = nodeOf(row).child(static_cast<std::size_t>(cell));
    const QRectF box = shady().cellBox(row, cell).adjusted(cell == Cell::Priority ? 0 : -6, 0, 6, 0);
    const auto writeCall = [this, row](const std::string& call) { return proposeCall(row, call).edit(); };
    const ValueField* field = cell == Cell::Call ? editCall(row, box, value, Kind::Statement, writeCall)
                                                 : editArgument(row, box, value);
    connect(field, &ValueField::finished, this, [this, row, cell](ValueField::Exit exit) {
        // Changing a value adds and removes no item, so the row is where it was.
        if (exit == ValueField::Exit::Next || exit == ValueField::Exit::Previous)
            editCell(row, static_cast<Cell>(
                              (static_cast<int>(cell) + (exit == ValueField::Exit::Next ? 1 : 2)) % 3));
    });
}

void ShadyEditor::editDescription(ItemIndex node)
{
    const Node name = nodeOf(node).child(1);
    const Node description = ShadyDiagram::descriptionOf(nodeOf(node));
    const auto write = [name, description](const std::string& text) {
        return description ? replace(description, text) : insert({Place::After, name}, text);
    };
    ValueField::open(session(), canvas(), fieldBox(node, shady().descriptionBox(node)),
                     {parameters::one("DESCRIPTION", Kind::Text)}, toQString(description.name()), write,
                     tr("Change Description"));
}

std::optional<DiagramEditor::Slot> ShadyEditor::slotForRow(std::optional<QPointF> point) const
{
    const auto root = shady().nodeCalled("root");
    return point || canvas().current() || !root ? rowSlot(point)
                                                : rowSlot(diagram().items()[*root].face().center());
}

void ShadyEditor::startAdding(const QString& typed)
{
    if (diagram().items().empty())
        addNode();
    const auto slot = slotForRow({});
    if (!slot)
        return session().showMessage(tr("Select the node that is to get the row."));
    if (!canvas().current())
        canvas().choose({*slot->holder});
    askForNew(slot, Kind::Statement, typed, tr("Add Row"), [this, slot](const std::string& call) {
        return proposeRows(slot, "(1 1 " + call + ')').edit();
    });
}

std::string ShadyEditor::callTo(ItemIndex node) const
{
    const Node name = nodeOf(node).child(1);
    std::string call = '(' + std::string(name.text());
    for (const Definition& definition : scenario().definitions) {
        if (definition.kind == DefinitionKind::ShadyNode && definition.name == name.name() &&
            scenario().definition(definition.owner).name == key().name) {
            for (std::uint32_t argument = 0; argument < definition.argumentCount; ++argument)
                call += " 0";
            break;
        }
    }
    return call + ')';
}

std::optional<Proposal> ShadyEditor::refusedCall(ItemIndex node, Node call, const QRectF& mark) const
{
    if (const auto called = shady().nodeCalled(call.head()))
        return refusedCycle(node, *called, mark);
    if (call.head().empty())
        return Proposal::refused(tr("Only a node, a connection, a sense or a statement can go here."), mark);
    const std::string reason = unknownStatement(scenario(), call.text());
    return reason.empty() ? std::nullopt : std::optional(Proposal::refused(toQString(reason), mark));
}

Proposal ShadyEditor::proposeCall(ItemIndex row, const std::string& call) const
{
    const QRectF& mark = diagram().items()[row].box;
    const SourceFile read(call);
    if (auto refusal = refusedCall(diagram().owner(row), read.root().first(), mark))
        return *refusal;
    const Edit edit = replace(nodeOf(row).child(2), call);
    return Proposal::of(tr("Call %1").arg(toQString(read.root().first().head())), mark, edit.refusal,
                        [edit] { return edit; });
}

Proposal ShadyEditor::proposeConnecting(ItemIndex row, ItemIndex node) const
{
    // Connecting it again would lose its arguments.
    if (diagram().name(row) == diagram().name(node))
        return Proposal::refused(tr("This row calls %1 already.").arg(diagram().name(node)));
    Proposal proposal = proposeCall(row, callTo(node));
    proposal.feedback.mark = diagram().items()[node].box;
    return proposal;
}

Proposal ShadyEditor::proposeRows(const std::optional<Slot>& slot, const std::string& rows) const
{
    if (!slot)
        return Proposal::refused(tr("A row goes in a node."));
    const SourceFile read(rows);
    for (const Node row : read.root().children()) {
        if (auto refusal = refusedCall(*slot->holder, ShadyDiagram::callOf(row), slot->mark))
            return *refusal;
    }
    return Proposal::of(tr("Add to %1").arg(diagram().name(*slot->holder)), slot->mark,
                        refusalToInsert(slot->place, rows),
                        [place = slot->place, rows] { return insert(place, rows); });
}

Proposal ShadyEditor::proposeMoving(QPointF point) const
{
    const auto slot = rowSlot(point);
    if (!slot)
        return Proposal::refused(tr("A row goes in a node."));
    const std::vector<Node> rows = selectedNodes();
    if (std::ranges::find(rows, slot->place.node) != rows.end())
        return {};
    for (const Node row : rows) {
        const auto called = shady().nodeCalled(ShadyDiagram::callOf(row).head());
        if (auto refusal = called && row.parent() != nodeOf(*slot->holder)
                               ? refusedCycle(*slot->holder, *called, slot->mark)
                               : std::nullopt)
            return *refusal;
    }
    return Proposal::of(rows[0].parent() == nodeOf(*slot->holder)
                            ? tr("Move Here")
                            : tr("Move to %1").arg(diagram().name(*slot->holder)),
                        slot->mark, refusalToMove(rows, slot->place),
                        [rows, place = slot->place] { return language::move(rows, place); });
}

Proposal ShadyEditor::proposeDrag(Canvas::Grab grab, QPointF point)
{
    const Diagram::Item& grabbed = diagram().items()[grab.item];
    const auto target = targetAt(point);
    if (grabbed.shape == Shape::Group && target && shady().isConnection(*target) &&
        diagram().owner(*target) != grab.item) {
        Proposal proposal = proposeConnecting(*target, grab.item);
        proposal.feedback.mark = diagram().items()[*target].box;
        return proposal;
    }
    if (grabbed.shape != Shape::Row)
        return Proposal::refused(
            tr("Nodes are placed automatically. Drop one on a row to have that row call it."));

    const bool isByPort = grabbed.hasPortAt(grab.point);
    const bool isByCall = shady().isConnection(grab.item) &&
                          shady().cellAt(grab.item, grab.point) == Cell::Call && selectedNodes().size() == 1;
    const bool isAtHome = target && diagram().owner(*target) == grabbed.holder;
    if (!isByPort && (!isByCall || isAtHome))
        return proposeMoving(point);
    Proposal proposal;
    if (target && shapeOf(diagram().owner(*target)) == Shape::Group && !grabbed.hasPortAt(point)) {
        proposal = proposeConnecting(grab.item, diagram().owner(*target));
    } else if (!target) {
        proposal.feedback.text = tr("Call a New Node");
        proposal.act = [this, row = grab.item] { callNewNode(row); };
    }
    proposal.feedback.wire = grabbed.port;
    return proposal;
}

Proposal ShadyEditor::proposeText(const SourceFile& text, std::optional<QPointF> point)
{
    const Node first = text.root().first();
    if (first.head() == "node")
        return proposeMembers(text, targetAt(point), tr("Add Node"));
    if (first.head().empty())
        return proposeRows(slotForRow(point), text.text());

    const bool isSense = namesSense(scenario(), first);
    const auto row = targetAt(point);
    if (row && shady().isConnection(*row) && !first.next()) {
        const QRectF& box = diagram().items()[*row].box;
        const bool isAimed = point && std::abs(point->y() - box.center().y()) < box.height() * 0.3;
        if (!isSense && isPlaceholder(nodeOf(*row).child(2)))
            return proposeCall(*row, text.text());
        if (isSense && isAimed) {
            const Edit edit = replace(nodeOf(*row).child(1), first.text());
            return Proposal::of(tr("Set the Trigger"), shady().cellBox(*row, Cell::Trigger), edit.refusal,
                                [edit] { return edit; });
        }
    }
    std::string rows;
    for (const Node form : text.root().children())
        rows += isSense ? "(1 " + std::string(form.text()) + " (do))\n"
                        : "(1 1 " + std::string(form.text()) + ")\n";
    return proposeRows(slotForRow(point), rows);
}

} // namespace sandtable::ui
