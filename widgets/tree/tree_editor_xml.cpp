#include "widgets/tree/tree_editor.h"

#include "language/xml/edits.h"
#include "language/xml/offers.h"
#include "widgets/canvas/card.h"
#include "widgets/plan/name_actions.h"
#include "widgets/properties/xml_fields.h"
#include "widgets/session/debugger.h"

#include <QSettings>

// What the tree editor does differently for BehaviorTree.CPP's XML, whose nodes have ports.
namespace sandtable::ui {

using namespace language;

void TreeEditor::addXmlCommands()
{
    const auto isSubtree = [this](ItemIndex item) { return m_xml && m_xml->use(nodeOf(item)).tree; };
    static constexpr const char* setting = "editor/showsPorts";
    m_showsPorts = QSettings().value(setting, true).toBool();
    QAction* ports = canvas().addCommand(tr("Show Ports"), "properties", {}, [this] {
        m_showsPorts = !m_showsPorts;
        QSettings().setValue(setting, m_showsPorts);
        rebuild();
        canvas().frame(canvas().current());
    });
    ports->setCheckable(true);
    ports->setChecked(m_showsPorts);
    ports->setToolTip(tr("Show the ports on the cards, or hide them to see more of the tree"));
    addButton(ports, tr("Ports"));
    m_commands << addItemCommand(
                      tr("Open the Subtree"), "tree", {Qt::Key_F12},
                      [this](ItemIndex item) { openSubtree(item); }, isSubtree)
               << addItemCommand(
                      tr("Rename"), {}, {Qt::Key_F2}, [this](ItemIndex item) { editAttribute(item, "name"); },
                      [isSubtree](ItemIndex item) { return !isSubtree(item); })
               << addItemCommand(tr("Extract Subtree…"), {}, {tr("Ctrl+Shift+X")},
                                 [this](ItemIndex) { askToExtract(session(), *this, selectedNodes()); });
}

void TreeEditor::openSubtree(ItemIndex item)
{
    session().openDefinition({DefinitionKind::Tree, m_xml->use(nodeOf(item)).tree->name});
}

QRectF TreeEditor::partFor(ItemIndex item, std::string_view attribute) const
{
    const auto& lines = tree().node(item).lines;
    const auto line = std::ranges::find(lines, attribute, &TreeNodeOutline::Line::attribute);
    const QRectF& box = diagram().items()[item].box;
    return line != lines.end() ? tree().lineBox(item, static_cast<std::size_t>(line - lines.begin()))
                               : QRectF(box.bottomLeft(), QSizeF(box.width(), theme::rowHeight + 4));
}

void TreeEditor::editAttribute(ItemIndex item, const std::string& name)
{
    const std::vector<Field> fields = xmlFields(session(), nodeOf(item));
    const auto field = std::ranges::find(fields, name, &Field::attribute);
    if (field == fields.end())
        return;
    const QRectF part = name == "ID" ? QRectF(diagram().items()[item].box.topLeft(),
                                              QSizeF(diagram().items()[item].box.width(), card::titleHeight))
                                     : partFor(item, name);
    ValueField* opened =
        ValueField::open(session(), canvas(), fieldBox(item, part), *field->plain, field->value, field->write,
                         name == "ID" ? tr("Change Node") : tr("Change Value"));
    opened->setPlaceholderText(field->placeholder);
    connect(opened, &ValueField::finished, this, [this, item, name](ValueField::Exit exit) {
        if (exit == ValueField::Exit::Next || exit == ValueField::Exit::Previous)
            editNeighbour(item, name, exit == ValueField::Exit::Next ? 1 : -1);
    });
}

void TreeEditor::editNeighbour(ItemIndex item, const std::string& name, int by)
{
    std::vector<std::string> names;
    for (const TreeNodeOutline::Line& line : tree().node(item).lines) {
        if (!line.attribute.empty() && (names.empty() || names.back() != line.attribute))
            names.emplace_back(line.attribute);
    }
    const auto place = std::ranges::find(names, name) - names.begin() + by;
    if (place >= 0 && place < std::ssize(names))
        editAttribute(item, names[static_cast<std::size_t>(place)]);
}

void TreeEditor::startEditingXml(ItemIndex item, std::optional<QPointF> point)
{
    const auto& lines = tree().node(item).lines;
    for (std::size_t line = 0; point && line < lines.size(); ++line) {
        if (!lines[line].attribute.empty() && tree().lineBox(item, line).contains(*point))
            return editAttribute(item, std::string(lines[line].attribute));
    }
    if (m_xml->use(nodeOf(item)).tree)
        return openSubtree(item);
    const auto port = std::ranges::find(lines, Font::SmallCode, &TreeNodeOutline::Line::font);
    editAttribute(item, !point && port != lines.end() ? std::string(port->attribute) : "ID");
}

void TreeEditor::addXmlKinds(QMenu& menu, ItemIndex item)
{
    const Node element = nodeOf(item);
    const auto addPorts = [&](const QString& title, std::span<const xml::Port> ports) {
        QMenu* into = menu.addMenu(title);
        for (const xml::Port& port : ports) {
            QAction* action = into->addAction(menuText(toQString(port.name)), this,
                                              [this, item, name = port.name] { editAttribute(item, name); });
            action->setCheckable(true);
            action->setChecked(static_cast<bool>(xml::attribute(element, port.name)));
            action->setStatusTip(toQString(xml::describePort(port)));
        }
        return into;
    };
    QMenu* ports = addPorts(tr("Set Port"), xml::portsOf(*m_xml, element));
    if (takesAnyPort(m_xml->use(element)))
        ports->addAction(tr("Another…"), this, [this, item] { editAttribute(item, {}); });
    ports->setEnabled(!ports->isEmpty());
    if (m_xml->format(element.file().id()) == xml::Format::Four)
        addPorts(tr("Set Condition"), xml::conditionPorts());
    menu.addAction(tr("Change To…"), this, [this, item] { editAttribute(item, "ID"); });

    QMenu* wraps = menu.addMenu(tr("Wrap In"));
    QMenu* controls = wraps->addMenu(tr("Control"));
    QMenu* decorators = wraps->addMenu(tr("Decorator"));
    for (const Choice& choice : xml::nodeChoices(*m_xml, element.file().id())) {
        if (choice.node->isLeaf())
            continue;
        const Badge look = lookOf(choice);
        (choice.node->category == xml::Category::Control ? controls : decorators)
            ->addAction(theme::icon(look.icon, look.colour), menuText(look.word), this,
                        [this, wrapper = xml::newElement(*choice.node, element.file())] {
                            applyEdit(session(), wrap(selectedNodes(), wrapper), tr("Wrap"));
                        })
            ->setStatusTip(helpOf(choice));
    }
}

void TreeEditor::askToAddXml(const std::optional<Slot>& slot, const QString& typed)
{
    if (!form())
        return;
    const PlainEntry entry = nodeEntry(*m_xml, form());
    const auto write = [this, slot, choices = entry.choices()](const std::string& text) {
        const Expansion element = xml::expandElement(choices, form().file(), text);
        return element ? proposeAdding(slot, element.text).edit() : Edit::refuse(element.problem);
    };
    ValueField::open(session(), canvas(), newFieldBox(slot), entry, {}, write, tr("Add Node"))->insert(typed);
}

} // namespace sandtable::ui
