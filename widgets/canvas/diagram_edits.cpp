#include "widgets/canvas/diagram_editor.h"

#include "language/core_forms.h"
#include "language/formatter.h"
#include "language/lexer.h"
#include "language/xml/element.h"
#include "widgets/canvas/card.h"
#include "widgets/palette/form_drag.h"
#include "widgets/properties/comment_field.h"

#include <QClipboard>
#include <QGuiApplication>

#include <set>

namespace sandtable::ui {

using namespace language;
using Shape = Diagram::Shape;

Proposal Proposal::of(const QString& action, const QRectF& mark, const std::string& refusal,
                      std::function<Edit()> make)
{
    return refusal.empty() ? Proposal{{action, false, mark}, std::move(make)}
                           : refused(toQString(refusal), mark);
}

void DiagramEditor::addEditCommands()
{
    const auto isForm = [this](ItemIndex item) { return shapeOf(item) != Shape::Arrow; };
    const auto copy = [this](ItemIndex) {
        QGuiApplication::clipboard()->setMimeData(formMimeData(copyText(selectedNodes())));
    };
    const auto cut = [this, copy](ItemIndex item) {
        copy(item);
        removeSelection(tr("Cut"));
    };
    const auto paste = [this] {
        perform(proposeReading(formText(QGuiApplication::clipboard()->mimeData()).value_or(""), {}));
    };
    const auto comment = [this](ItemIndex item) {
        const QRect box = fieldBox(item, m_diagram->items()[item].face());
        CommentField::open(session(), *m_canvas, {box.topLeft(), QSize(std::max(box.width(), 240), 60)},
                           nodeOf(item));
    };
    const auto canShift = [this, isForm](int by) {
        return [this, isForm, by](ItemIndex item) { return isForm(item) && m_diagram->sibling(item, by); };
    };
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    m_editCommands = {
        addItemCommand(
            tr("Move Earlier"), "chevron-up", {tr("Alt+Up")}, [this](ItemIndex) { shiftSelection(-1); },
            canShift(-1)),
        addItemCommand(
            tr("Move Later"), "chevron-down", {tr("Alt+Down")}, [this](ItemIndex) { shiftSelection(1); },
            canShift(1)),
        addItemCommand(tr("Comment…"), "comment", {Qt::Key_Semicolon}, comment, isForm),
        addItemCommand(tr("Show in the Text"), "file", {},
                       [this](ItemIndex item) {
                           session().goToSource(m_diagram->span(item), Session::Focus::MovesToText);
                       }),
        separator,
        addItemCommand(tr("Cut"), {}, {QKeySequence::Cut}, cut, isForm),
        addItemCommand(tr("Copy"), "copy", {QKeySequence::Copy}, copy, isForm),
        m_canvas->addCommand(tr("Paste"), {}, {QKeySequence::Paste}, paste),
        addItemCommand(
            tr("Duplicate"), {}, {tr("Ctrl+D")},
            [this](ItemIndex) { applyEdit(session(), duplicate(selectedNodes()), tr("Duplicate")); }, isForm),
        addItemCommand(tr("Delete"), "trash", {Qt::Key_Delete, Qt::Key_Backspace},
                       [this](ItemIndex) { removeSelection(tr("Delete")); })};
}

void DiagramEditor::removeSelection(const QString& label)
{
    const Edit edit = remove(removal());
    if (edit) {
        // So that the keyboard still has a place.
        const auto [first, last] = std::ranges::minmax(m_canvas->selection());
        const auto& holder = m_diagram->items()[first].holder;
        auto heir = shapeOf(first) == Shape::Arrow ? holder : m_diagram->sibling(last, 1);
        heir = heir ? heir : m_diagram->sibling(first, -1);
        heir = heir ? heir : holder;
        m_canvas->setSelection(heir ? std::vector{*heir} : std::vector<ItemIndex>());
    }
    if (applyEdit(session(), edit, label))
        publishSelection();
}

void DiagramEditor::shiftSelection(int by)
{
    const std::vector<Node> nodes = selectedNodes();
    if (const auto other =
            m_diagram->sibling(*m_diagram->itemHolding((by < 0 ? nodes.front() : nodes.back()).span()), by))
        applyEdit(session(), language::move(nodes, {by < 0 ? Place::Before : Place::After, nodeOf(*other)}),
                  tr("Move"));
}

Proposal DiagramEditor::proposeReading(const std::string& text, std::optional<QPointF> point)
{
    if (!form())
        return Proposal::refused(tr("There is nothing here to add to."));
    const SourceFile read(text);
    if (xml::isXml(form()))
        return proposeText(read, point);
    if (!read.diagnostics().empty())
        return Proposal::refused(
            tr("That cannot be read: %1.").arg(toQString(read.diagnostics()[0].message)));
    if (!read.root().first() ||
        !std::ranges::all_of(read.root().children(), [](Node node) { return node.weight() > 1; }))
        return Proposal::refused(tr("That is not scenario text."));
    return proposeText(read, point);
}

void DiagramEditor::consider(const Proposal& proposal, bool isDrop)
{
    if (isDrop)
        perform(proposal);
    else
        m_canvas->setFeedback(proposal.feedback);
}

bool DiagramEditor::perform(const Proposal& proposal)
{
    if (proposal.feedback.isRefused) {
        session().showMessage(proposal.feedback.text);
        m_canvas->setFeedback(DragFeedback{.isRefused = true, .cycle = proposal.feedback.cycle});
    } else if (proposal.act) {
        proposal.act();
    }
    return proposal.make && applyEdit(session(), proposal.make(), proposal.feedback.text);
}

std::optional<Proposal> DiagramEditor::refusedCycle(ItemIndex from, ItemIndex to, const QRectF& mark) const
{
    const std::vector<ItemIndex> cycle = m_diagram->path(to, from);
    if (cycle.empty())
        return {};
    QStringList names{m_diagram->name(from)};
    for (const ItemIndex item : cycle)
        names << m_diagram->name(item);
    return Proposal{
        {tr("That would close a cycle: %1").arg(names.join(QStringLiteral(" → "))), true, mark, cycle}};
}

std::optional<ItemIndex> DiagramEditor::targetAt(std::optional<QPointF> point) const
{
    const auto item = point ? m_diagram->itemAt(*point) : m_canvas->current();
    if (item && shapeOf(*item) == Shape::Arrow)
        return point ? std::nullopt : m_diagram->items()[*item].holder;
    return item;
}

std::optional<DiagramEditor::Slot> DiagramEditor::rowSlot(std::optional<QPointF> point) const
{
    const auto item = targetAt(point);
    if (!item || shapeOf(*item) == Shape::Card)
        return {};
    const QRectF& box = m_diagram->items()[*item].box;
    const bool isBefore = point && shapeOf(*item) == Shape::Row && point->y() < box.center().y();
    const Place::Relation relation = shapeOf(*item) == Shape::Group ? Place::Inside
                                     : isBefore                     ? Place::Before
                                                                    : Place::After;
    return Slot{{relation, nodeOf(*item)},
                {isBefore ? box.topLeft() : box.bottomLeft(), QSizeF(box.width(), 0)},
                m_diagram->owner(*item)};
}

Proposal DiagramEditor::proposeMembers(const SourceFile& text, std::optional<ItemIndex> anchor,
                                       const QString& action) const
{
    std::set<std::string, std::less<>> taken;
    for (const Node member : form().children())
        taken.emplace(member.child(1).name());
    std::vector<Splice> renamings;
    for (const Node member : text.root().children()) {
        const Node name = member.child(1);
        if (!name.isName())
            return Proposal::refused(tr("That has no name."));
        std::string fresh(name.name());
        for (int number = 2; !taken.insert(fresh).second; ++number)
            fresh = std::string(name.name()) + '-' + std::to_string(number);
        if (fresh != name.name())
            renamings.push_back({name.span(), spellName(fresh)});
    }
    const Place place =
        anchor ? Place{Place::After, nodeOf(m_diagram->owner(*anchor))} : Place{Place::Inside, form()};
    const std::string renamed = applySplices(text, renamings);
    return Proposal::of(action, {}, refusalToInsert(place, renamed), [=] { return insert(place, renamed); });
}

QRect DiagramEditor::fieldBox(ItemIndex item, const QRectF& part)
{
    m_canvas->reveal(item);
    const QRect box = m_canvas->toWidget(part);
    return {std::max(box.left(), 0),
            std::clamp(box.center().y() - theme::rowHeight / 2, 0, m_canvas->height() - theme::rowHeight),
            box.width(), theme::rowHeight};
}

QRect DiagramEditor::newFieldBox(const std::optional<Slot>& slot)
{
    if (!slot || !m_canvas->current())
        return {m_canvas->rect().center() - QPoint(130, 48), QSize(260, theme::rowHeight)};
    return fieldBox(*m_canvas->current(),
                    {slot->mark.bottomLeft(), QSizeF(slot->mark.width(), theme::rowHeight + 4)});
}

void DiagramEditor::askForNew(const std::optional<Slot>& slot, Kind kind, const QString& typed,
                              const QString& action, Writer writer)
{
    if (!form())
        return;
    ValueField::open(session(), *m_canvas, newFieldBox(slot), {parameters::one("STATEMENT", kind)}, typed,
                     std::move(writer), action);
}

ValueField* DiagramEditor::editArgument(ItemIndex item, const QRectF& part, Node value)
{
    return ValueField::open(session(), *m_canvas, fieldBox(item, part),
                            Form(value.parent(), *scenario().vocabulary).argumentAt(value));
}

ValueField* DiagramEditor::editCall(ItemIndex item, const QRectF& part, Node call, Kind kind, Writer writer)
{
    const Parameter parameter = parameters::one("CALL", kind);
    const QString text =
        isPlaceholder(call) ? QString() : toQString(shorthandOf(scenario(), {&parameter, call, call}));
    if (!writer)
        writer = [call](const std::string& typed) { return replace(call, typed); };
    return ValueField::open(session(), *m_canvas, fieldBox(item, part), {parameter}, text, std::move(writer),
                            tr("Change Call"));
}

void DiagramEditor::startRenaming(ItemIndex item)
{
    const Node name = nodeOf(item).child(1);
    const auto write = [this, name](const std::string& text) {
        return renameAt(session().document(), name, text);
    };
    const QRectF& box = m_diagram->items()[item].box;
    ValueField::open(
        session(), *m_canvas, fieldBox(item, {box.topLeft(), QSizeF(box.width(), card::titleHeight)}),
        {parameters::one("NAME", Kind::NewName)}, toQString(spellName(name.name())), write, tr("Rename"));
}

} // namespace sandtable::ui
