#include "widgets/graph/graph_editor.h"

#include "widgets/session/debugger.h"

namespace sandtable::ui {

using namespace language;
using Shape = Diagram::Shape;

GraphEditor::GraphEditor(Session& session, DefinitionKey key)
    : DiagramEditor(session, std::move(key),
                    tr("This graph has no steps yet. Press + Step, or drag a statement from the palette."))
{
    const auto isStep = [this](ItemIndex item) { return shapeOf(item) == Shape::Group; };
    const auto isInStep = [this](ItemIndex) { return stepAt({}).has_value(); };
    QAction* step =
        canvas().addCommand(tr("Add Step"), "plus", {tr("Ctrl+Shift+N")}, [this] { addStep(stepAt({})); });
    step->setToolTip(tr("Add a step, which comes after the selected one (Ctrl+Shift+N)"));
    QAction* statement = addItemCommand(
        tr("Add Statement"), "plus", {Qt::Key_Insert}, [this](ItemIndex) { startAdding({}); }, isInStep);
    m_commands = {
        addItemCommand(
            tr("Rename"), "edit", {Qt::Key_F2, Qt::Key_Return, Qt::Key_Enter},
            [this](ItemIndex item) { startRenaming(item); }, isStep),
        addItemCommand(
            tr("Edit"), "edit", {Qt::Key_Return, Qt::Key_Enter},
            [this](ItemIndex item) { startEditing(item, {}); },
            [this](ItemIndex item) { return shapeOf(item) == Shape::Row || shapeOf(item) == Shape::Card; }),
        addItemCommand(
            tr("Who Runs It, and When…"), "properties", {},
            [this](ItemIndex) { this->session().showPanel("properties"); }, isStep),
        statement, step};
    addButton(step, tr("Step"));
    addButton(statement, tr("Statement"));
}

std::shared_ptr<SourceDiagram> GraphEditor::read()
{
    return std::make_shared<StepDiagram>(session().document(), form());
}

std::optional<ItemIndex> GraphEditor::stepAt(std::optional<QPointF> point) const
{
    const auto slot = rowSlot(point);
    return slot ? slot->holder : std::nullopt;
}

const Diagram::Link* GraphEditor::linkBetween(ItemIndex earlier, ItemIndex later) const
{
    const auto found = std::ranges::find_if(
        diagram().links(), [&](const auto& link) { return link.from == earlier && link.to == later; });
    return found == diagram().links().end() ? nullptr : &*found;
}

void GraphEditor::fillMenu(QMenu& menu)
{
    if (const auto later = stepAt({})) {
        QMenu* steps = menu.addMenu(theme::icon("graph"), tr("Comes After"));
        for (ItemIndex earlier = 0; earlier < diagram().items().size(); ++earlier) {
            if (shapeOf(earlier) != Shape::Group || earlier == later)
                continue;
            QAction* action = steps->addAction(menuText(diagram().name(earlier)), this, [=, this] {
                if (const Diagram::Link* link = linkBetween(earlier, *later))
                    applyEdit(session(), remove(unlinking({*link->arrow})), tr("Disconnect"));
                else
                    perform(proposeLink(earlier, *later));
            });
            action->setCheckable(true);
            action->setChecked(linkBetween(earlier, *later));
        }
        steps->setEnabled(!steps->isEmpty());
    }
    menu.addActions(m_commands);
}

std::vector<Node> GraphEditor::unlinking(std::vector<ItemIndex> arrows) const
{
    std::map<std::uint32_t, std::size_t> counts;
    for (const ItemIndex arrow : arrows)
        ++counts[nodeOf(arrow).parent().index()];
    std::vector<Node> nodes;
    for (const ItemIndex arrow : arrows) {
        const Node option = nodeOf(arrow).parent();
        nodes.push_back(counts[option.index()] == option.arguments().count() ? option : nodeOf(arrow));
    }
    return outermost(nodes);
}

std::vector<Node> GraphEditor::removal() const
{
    std::vector<bool> isSelected(diagram().items().size());
    for (const ItemIndex item : canvas().selection())
        isSelected[item] = true;
    std::vector<ItemIndex> arrows;
    for (const Diagram::Link& link : diagram().links()) {
        if (isSelected[link.from] || isSelected[*link.arrow])
            arrows.push_back(*link.arrow);
    }
    std::vector<Node> nodes = unlinking(std::move(arrows));
    for (const ItemIndex item : canvas().selection())
        nodes.push_back(nodeOf(item));
    return outermost(nodes);
}

Proposal GraphEditor::proposeStep(std::optional<ItemIndex> earlier, const std::string& body) const
{
    const std::string after = earlier ? " (after " + std::string(nodeOf(*earlier).child(1).text()) + ')' : "";
    Proposal proposal = proposeMembers(
        SourceFile("(step new-step" + after + (body.empty() ? "" : " " + body + '\n') + ')'), earlier,
        earlier ? tr("Add a Step After %1").arg(diagram().name(*earlier)) : tr("Add Step"));
    if (earlier)
        proposal.feedback.mark = diagram().items()[*earlier].box;
    return proposal;
}

void GraphEditor::addStep(std::optional<ItemIndex> earlier)
{
    if (form() && perform(proposeStep(earlier, {})) && canvas().current())
        startRenaming(*canvas().current());
}

Proposal GraphEditor::proposeLink(ItemIndex earlier, ItemIndex later) const
{
    const QRectF& mark = diagram().items()[later].box;
    const QString first = diagram().name(earlier);
    const QString second = diagram().name(later);
    if (linkBetween(earlier, later))
        return Proposal::refused(tr("%1 comes after %2 already.").arg(second, first), mark);
    if (auto refusal = refusedCycle(earlier, later, mark))
        return *refusal;
    const Node step = nodeOf(later);
    const std::string name(nodeOf(earlier).child(1).text());
    const NodeRange parts = step.children();
    const Node option = *std::ranges::find(parts, "after", &Node::head);
    return Proposal::of(tr("Run %1 After %2").arg(second, first), mark,
                        refusalToInsert({Place::After, step.child(1)}, name), [=] {
                            Edit edit = option ? insert({Place::Inside, option}, name)
                                               : setOption(step, "after", name);
                            edit.result = {};
                            return edit;
                        });
}

Proposal GraphEditor::proposeDrag(Canvas::Grab grab, QPointF point)
{
    if (shapeOf(grab.item) == Shape::Row) {
        const auto slot = rowSlot(point);
        const std::vector<Node> rows = selectedNodes();
        if (!slot)
            return Proposal::refused(tr("A statement goes in a step."));
        if (std::ranges::find(rows, slot->place.node) != rows.end())
            return {};
        return Proposal::of(tr("Move to %1").arg(diagram().name(*slot->holder)), slot->mark,
                            refusalToMove(rows, slot->place),
                            [rows, place = slot->place] { return language::move(rows, place); });
    }
    if (shapeOf(grab.item) != Shape::Group)
        return {};
    const Diagram::Item& grabbed = diagram().items()[grab.item];
    Proposal proposal;
    if (const auto later = stepAt(point); later && later != grab.item) {
        proposal = proposeLink(grab.item, *later);
    } else if (!later && grabbed.hasPortAt(grab.point)) {
        proposal.feedback.text = tr("Add a Step After %1").arg(diagram().name(grab.item));
        proposal.act = [this, earlier = grab.item] { addStep(earlier); };
    } else if (!later) {
        proposal.feedback.text = tr("Drop on the step that is to come after it");
    }
    proposal.feedback.wire = grabbed.port;
    return proposal;
}

Proposal GraphEditor::proposeStatements(const std::optional<Slot>& slot, const std::string& text) const
{
    const SourceFile read(text);
    const bool areCalls =
        std::ranges::none_of(read.root().children(), [](Node node) { return node.head().empty(); });
    const std::string unknown = areCalls ? unknownStatement(scenario(), text)
                                         : tr("Only a step or a statement can go here.").toStdString();
    if (!unknown.empty())
        return Proposal::refused(toQString(unknown), slot ? slot->mark : QRectF());
    if (!slot)
        return proposeStep({}, text);
    return Proposal::of(tr("Add to %1").arg(diagram().name(*slot->holder)), slot->mark,
                        refusalToInsert(slot->place, text),
                        [place = slot->place, text] { return insert(place, text); });
}

Proposal GraphEditor::proposeText(const SourceFile& text, std::optional<QPointF> point)
{
    const Node first = text.root().first();
    if (first.head() != "step")
        return proposeStatements(rowSlot(point), text.text());
    const bool isBlank = !first.child(2) && !first.next();
    return isBlank && point ? proposeStep(stepAt(point), {})
                            : proposeMembers(text, targetAt(point), tr("Add Step"));
}

void GraphEditor::startAdding(const QString& typed)
{
    const auto slot = rowSlot({});
    askForNew(slot, Kind::Statement, typed, tr("Add Statement"),
              [this, slot](const std::string& text) { return proposeStatements(slot, text).edit(); });
}

void GraphEditor::startEditing(ItemIndex item, std::optional<QPointF> point)
{
    const Diagram::Item& edited = diagram().items()[item];
    if (edited.shape == Shape::Group)
        !point || edited.face().contains(*point) ? startRenaming(item) : startAdding({});
    else if (edited.shape == Shape::Row && StepDiagram::isStatement(nodeOf(item)))
        editCall(item, edited.box, nodeOf(item), Kind::Statement);
    else
        session().goToSource(diagram().span(item), Session::Focus::MovesToText);
}

} // namespace sandtable::ui
