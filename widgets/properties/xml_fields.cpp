#include "widgets/properties/xml_fields.h"

#include "language/refactor.h"
#include "language/xml/edits.h"
#include "language/xml/offers.h"
#include "language/xml/scanner.h"
#include "widgets/theme/words.h"

#include <QCoreApplication>

namespace sandtable::ui {

using namespace language;

namespace {

class XmlFieldMaker
{
    Q_DECLARE_TR_FUNCTIONS(XmlFields)

public:
    XmlFieldMaker(const Session& session, Node element)
        : m_session(session), m_element(element),
          m_model(std::make_shared<const xml::Model>(session.document().sources()))
    {
    }

    std::vector<Field> make()
    {
        if (xml::treeOf(m_element.parent()))
            addNode();
        else if (xml::isTree(m_element))
            addTree();
        else if (m_element.head() == "root")
            addMainTree();
        for (const xml::Attribute written : xml::attributes(m_element)) {
            if (std::ranges::count(m_fields, written.name(), &Field::attribute) == 0)
                addPort({std::string(written.name())}).help = tr("An attribute. Emptying it removes it.");
        }
        return std::move(m_fields);
    }

    static QString help(const xml::Model& model, Node element)
    {
        if (!xml::treeOf(element.parent()))
            return xml::isTree(element) ? tr("A behaviour tree, which others may run as a subtree.")
                                        : QString();
        const xml::Use use = model.use(element);
        if (!use.model)
            return tr("Nothing here declares this node, so it may have any ports.");
        return use.model->help.empty() ? tr("A TreeNodesModel declares this node.")
                                       : translated(use.model->help);
    }

private:
    Field& add(std::string attribute, const QString& label, const QString& help, std::string_view value,
               Writer write)
    {
        Field& field = m_fields.emplace_back();
        field.attribute = std::move(attribute);
        field.label = label;
        field.help = help;
        field.value = toQString(value);
        field.write = std::move(write);
        field.plain = PlainEntry{.hint = help};
        return field;
    }

    Field& addPort(const xml::Port& port)
    {
        Field& field =
            add(port.name, toQString(port.name), toQString(xml::describePort(port)),
                xml::attribute(m_element, port.name).value(),
                [element = m_element, name = port.name](const std::string& text) {
                    return xml::setAttribute(
                        element, name, text.empty() ? std::nullopt : std::optional<std::string_view>(text));
                });
        field.placeholder = port.byDefault                         ? toQString(*port.byDefault)
                            : port.isRequired                      ? tr("required")
                            : port.direction != xml::Direction::In ? tr("{key}")
                                                                   : QString();
        field.plain->hint = field.label + QStringLiteral(": ") + field.help;
        field.plain->choices = [model = m_model, port] { return xml::valueChoices(*model, port); };
        return field;
    }

    void addNode()
    {
        const xml::Use use = m_model->use(m_element);
        const PlainEntry types = nodeEntry(*m_model, xml::treeOf(m_element));
        const auto change = [model = m_model, element = m_element, types](const std::string& text) {
            const std::vector<Choice> choices = types.choices();
            if (const auto found = std::ranges::find(choices, text, &Choice::name); found != choices.end())
                return xml::changeNode(*model, element, *found->node);
            if (!xml::isName(text) || xml::categoryOfTag(text))
                return Edit::refuse(tr("Expected the name of a node or of a tree.").toStdString());
            return xml::changeNode(
                *model, element, xml::plainModel(text, model->use(element).category, xml::Origin::Declared));
        };
        const bool isSubtree = use.category == xml::Category::SubTree;
        Field& type =
            add("ID", isSubtree ? tr("Subtree") : tr("Node"), help(*m_model, m_element), use.id, change);
        type.plain = types;
        type.plain->hint.clear();

        Field& name = addPort({"name"});
        name.label = tr("Name");
        name.help = tr("What people and logs call this node.");
        name.plain = PlainEntry{.hint = name.help};
        // The conditions that it has come ahead of its ports, as on its card, and the others last.
        const auto addConditions = [this](bool areWritten) {
            for (const xml::Port& port : xml::conditionPorts()) {
                if (static_cast<bool>(xml::attribute(m_element, port.name)) == areWritten)
                    addPort(port);
            }
        };
        addConditions(true);
        for (const xml::Port& port : xml::portsOf(*m_model, m_element))
            addPort(port);
        if (takesAnyPort(use))
            add({}, tr("New port"), tr("Type name=value to add a port."), {},
                [element = m_element](const std::string& text) {
                    const std::size_t sign = text.find('=');
                    if (sign == text.npos)
                        return Edit::refuse(tr("Expected name=value.").toStdString());
                    return xml::setAttribute(
                        element, toQString(text.substr(0, sign)).trimmed().toStdString(),
                        toQString(text.substr(sign + 1)).trimmed().remove(u'"').toStdString());
                })
                .placeholder = tr("name=value");
        if (m_model->format(m_element.file().id()) == xml::Format::Four)
            addConditions(false);
    }

    void addTree()
    {
        add("ID", tr("Name"), tr("Changing it also changes every subtree that runs this tree."),
            xml::treeName(m_element),
            [&document = m_session.document(), element = m_element](const std::string& text) {
                const DefinitionId id = document.isCompiled()
                                            ? definitionAt(*document.scenario(), element.span())
                                            : DefinitionId::None;
                Edit edit = id != DefinitionId::None ? rename(*document.scenario(), id, text)
                                                     : xml::renameTree(document.sources(), element, text);
                edit.result = {};
                return edit;
            });
    }

    void addMainTree()
    {
        Field& field = addPort({"main_tree_to_execute"});
        field.label = tr("Main tree");
        field.plain->hint = field.help = tr("The tree that this file runs.");
        field.plain->choices = [model = m_model] {
            std::vector<Choice> choices;
            for (const xml::Tree& tree : model->trees())
                choices.push_back({tree.name});
            return choices;
        };
    }

    const Session& m_session;
    Node m_element;
    std::shared_ptr<const xml::Model> m_model;
    std::vector<Field> m_fields;
};

struct NodeEntry {
    Q_DECLARE_TR_FUNCTIONS(XmlFields)
};

} // namespace

std::vector<Field> xmlFields(const Session& session, Node element)
{
    return XmlFieldMaker(session, element).make();
}

QString xmlHelp(const Session& session, Node element)
{
    return XmlFieldMaker::help(xml::Model(session.document().sources()), element);
}

PlainEntry nodeEntry(const xml::Model& model, Node tree)
{
    return {[choices = xml::nodeChoices(model, tree.file().id(), xml::treeName(tree))] { return choices; },
            NodeEntry::tr("A name, then any ports: Sleep msec=500"), true};
}

bool takesAnyPort(const xml::Use& use)
{
    return !use.model || use.category == xml::Category::SubTree;
}

} // namespace sandtable::ui
