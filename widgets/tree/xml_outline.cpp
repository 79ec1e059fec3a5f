#include "widgets/tree/tree_outline.h"

#include "language/xml/layout.h"
#include "language/xml/model.h"
#include "widgets/theme/looks.h"

#include <QCoreApplication>

namespace sandtable::ui {

using namespace language;

namespace {

struct XmlOutline {
    Q_DECLARE_TR_FUNCTIONS(XmlOutline)
};

using CardLine = TreeNodeOutline::Line;

/// Breaks a line at its spaces into at most `most` of about `columns` characters. The last is cut short.
void addWrapped(std::vector<CardLine>& lines, CardLine line, qsizetype columns, int most)
{
    QString rest = line.text.left(1000).simplified();
    for (; most > 0; --most, line.key.clear()) {
        const qsizetype room = std::max<qsizetype>(columns - line.key.size() - 1, 12);
        const qsizetype space = most > 1 && rest.size() > room ? rest.lastIndexOf(u' ', room) : -1;
        line.text = space > 0                         ? rest.left(space)
                    : most == 1 && rest.size() > room ? rest.left(room - 1) + u'…'
                                                      : rest;
        lines.push_back(line);
        if (space <= 0)
            return;
        rest.remove(0, space + 1);
    }
}

void addAttributeLines(TreeNodeOutline& node, Node element, const xml::Use& use, bool showsPorts)
{
    constexpr qsizetype codeColumns = 42;
    std::vector<CardLine> ports;
    std::vector<CardLine> afterwards;
    for (const xml::Attribute written : xml::attributes(element)) {
        const std::string_view name = written.name();
        CardLine line{toQString(name), toQString(written.value()), name};
        const xml::Port* port = use.model ? use.model->port(name) : nullptr;
        if (written.valueNode == use.idNode || name == "name")
            continue;
        node.values +=
            std::string(node.values.empty() ? "" : " ").append(name).append("=").append(written.value());
        if (xml::conditionPort(name)) {
            line.key.remove(0, 1);
            line.keyColour = Colour::Trigger;
            addWrapped(name.ends_with("If") || name == "_while" ? node.lines : afterwards, line, codeColumns,
                       4);
        } else if (xml::isPortName(name) &&
                   (showsPorts || (use.model && use.model->origin == xml::Origin::BuiltIn))) {
            if (xml::keyOf(written))
                line.colour = Colour::Page;
            if (port && port->direction == xml::Direction::Out)
                line.key += QStringLiteral(" →");
            if (port && port->type == xml::PortType::Script)
                line.key.clear();
            addWrapped(ports, line, codeColumns, 4);
        }
    }
    node.lines.insert(node.lines.end(), ports.begin(), ports.end());
    node.lines.insert(node.lines.end(), afterwards.begin(), afterwards.end());
}

QString subtreeWords(Node element)
{
    for (const char* name : {"_autoremap", "__autoremap", "__shared_blackboard"}) {
        if (const std::string_view value = xml::attribute(element, name).value();
            value == "true" || value == "1")
            return XmlOutline::tr("Subtree, shared keys ›");
    }
    return XmlOutline::tr("Subtree ›");
}

void readElement(TreeOutline& outline, Node element, std::optional<std::size_t> parent,
                 const xml::Model& model, bool showsPorts)
{
    using Takes = TreeNodeOutline::Takes;
    const xml::Use use = model.use(element);
    const xml::NodeModel& type =
        use.model ? *use.model : xml::plainModel({}, use.category, xml::Origin::Declared);
    const bool hasChildren = static_cast<bool>(*xml::childElements(element).begin());
    TreeNodeOutline node{element.span(), parent, use.id, {}, xml::commentWords(element)};
    node.look = looks::of(type);
    node.help = type.help;
    // Nothing says how many children an undeclared node takes, but an end tag is there to hold some.
    const bool isOpenEnded = !use.model && use.idNode == element.first() && !xml::endTag(element).empty();
    node.takes = isOpenEnded || type.maxChildren > 1    ? Takes::Many
                 : type.maxChildren == 1 || hasChildren ? Takes::One
                                                        : Takes::Nothing;
    node.isUnread = element.isBroken() && !hasChildren;
    if (const std::string_view name = xml::attribute(element, "name").value(); !name.empty())
        addWrapped(node.lines, {{}, toQString(name), "name", Colour::Muted, Font::Secondary}, 42, 3);
    if (use.category == xml::Category::SubTree)
        node.lines.push_back({{}, subtreeWords(element), {}, Colour::Accent, Font::Secondary});
    addAttributeLines(node, element, use, showsPorts);

    const std::size_t index = outline.size();
    outline.push_back(std::move(node));
    for (const Node child : xml::childElements(element))
        readElement(outline, child, index, model, showsPorts);
}

} // namespace

TreeOutline readXmlTree(Node tree, const xml::Model& model, bool showsPorts)
{
    TreeOutline outline;
    for (const Node element : xml::childElements(tree))
        readElement(outline, element, {}, model, showsPorts);
    return outline;
}

} // namespace sandtable::ui
