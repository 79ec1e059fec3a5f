#include "language/xml/model.h"

#include <locale>
#include <set>

namespace sandtable::language::xml {
namespace {

std::optional<Format> statedFormat(Node root)
{
    const Attribute stated = attribute(root, "BTCPP_format");
    return stated ? std::optional(stated.value() == "3" ? Format::Three : Format::Four) : std::nullopt;
}

/// Any sign of format 4 counts for more, since files that were converted keep some of the old names.
std::optional<Format> evidentFormat(const SourceFile& file)
{
    std::optional<Format> format;
    forEachElement(file.root(), [&](Node element) {
        const NodeModel* model =
            knownNode(element.head() == "SubTree" ? "SubTree" : idNodeOf(element).name());
        if (model)
            format = std::max(format, model->onlyIn);
        for (const Attribute written : attributes(element)) {
            if (conditionPort(written.name()) || (element.head() == "SubTree" && keyOf(written)))
                format = Format::Four;
            else if (const Port* port = model ? model->port(written.name()) : nullptr)
                format = std::max(format, port->onlyIn);
        }
    });
    return format;
}

std::optional<Port> declaredPort(Node element)
{
    static const std::map<std::string_view, Direction> directions{{"input_port", Direction::In},
                                                                  {"output_port", Direction::Out},
                                                                  {"inout_port", Direction::InOut},
                                                                  {"bidirectional_port", Direction::InOut}};
    const auto direction = directions.find(element.head());
    const std::string_view name = attribute(element, "name").value();
    if (direction == directions.end() || name.empty())
        return {};
    const bool isBoolean = attribute(element, "type").value() == "bool";
    Port port{std::string(name),
              isBoolean ? PortType::Boolean : PortType::Any,
              {},
              innerText(element),
              direction->second};
    if (const Attribute byDefault = attribute(element, "default"))
        port.byDefault = byDefault.value();
    return port;
}

} // namespace

Model::Model(const SourceSet& sources)
{
    std::optional<Format> firstStated;
    for (const auto& file : sources.files()) {
        const Node root = m_roots.emplace_back(isXml(file->root()) ? file->root().first() : Node());
        std::optional<Format> format = statedFormat(root);
        firstStated = firstStated ? firstStated : format;
        if (root && !format)
            format = evidentFormat(*file);
        m_formats.push_back(format.value_or(firstStated.value_or(Format::Three)));
    }
    for (const Node form : sources.forms()) {
        if (isTree(form)) {
            m_trees.push_back({treeName(form), form});
        } else if (form.head() == "TreeNodesModel" && isXml(form)) {
            for (const Node element : childElements(form))
                declare(element);
        }
    }
    for (const Tree& tree : m_trees)
        m_treesByName.emplace(tree.name, &tree);
}

void Model::declare(Node element)
{
    const auto category = categoryOfTag(element.head());
    const std::string id(attribute(element, "ID").value());
    const NodeModel* known = knownNode(id);
    if (!category || id.empty() || (known && known->origin == Origin::BuiltIn))
        return;
    // Projects repeat a declaration in each file that uses it.
    auto& models = category == Category::SubTree ? m_subtrees : m_declared;
    const bool extendsNav2 = known && !known->isLeaf() && known->category == category;
    NodeModel& model =
        models.try_emplace(id, extendsNav2 ? *known : plainModel(id, *category, Origin::Declared))
            .first->second;
    if (!model.declaration)
        model.declaration = element;
    for (const Node child : childElements(element)) {
        if (auto port = declaredPort(child); port && !model.port(port->name))
            model.ports.push_back(std::move(*port));
    }
}

const Tree* Model::tree(std::string_view name) const
{
    const auto found = m_treesByName.find(name);
    return found == m_treesByName.end() ? nullptr : found->second;
}

const Tree* Model::mainTree(FileId file) const
{
    if (const Attribute named = attribute(m_roots[static_cast<std::size_t>(file)], "main_tree_to_execute"))
        return tree(named.value());
    std::vector<const Tree*> own;
    std::set<const Tree*> uncalled;
    for (const Tree& tree : m_trees) {
        uncalled.insert(&tree);
        if (tree.element.file().id() == file)
            own.push_back(&tree);
    }
    if (own.size() == 1)
        return own.front();
    for (const Tree& tree : m_trees)
        forEachElement(tree.top(), [&](Node element) { uncalled.erase(use(element).tree); });
    return uncalled.size() == 1 ? *uncalled.begin() : nullptr;
}

const NodeModel* Model::node(std::string_view id) const
{
    const auto found = m_declared.find(id);
    return found == m_declared.end() ? knownNode(id) : &found->second;
}

const NodeModel* Model::declaredSubtree(std::string_view name) const
{
    const auto found = m_subtrees.find(name);
    return found == m_subtrees.end() ? nullptr : &found->second;
}

Use Model::use(Node element) const
{
    const Node idNode = idNodeOf(element);
    const std::string_view id = idNode.name();
    const auto spelt = categoryOfTag(element.head());
    if (spelt == Category::SubTree)
        return {id, idNode, Category::SubTree, knownNode(element.head()), tree(id)};

    // Nav2's leaves have everyday names, which others give to nodes and trees of their own.
    const Node child = *childElements(element).begin();
    const NodeModel* model = node(id);
    if (model && model->origin == Origin::Nav2 && model->isLeaf() && (child || (!spelt && tree(id))))
        model = nullptr;
    if (model)
        return {id, idNode, model->category, model};
    if (!spelt && !child && tree(id) && tree(id)->element != treeOf(element))
        return {id, idNode, Category::SubTree, knownNode("SubTree"), tree(id)};
    const Category guess = !child ? Category::Action : child.next() ? Category::Control : Category::Decorator;
    return {id, idNode, spelt.value_or(guess)};
}

bool isTree(Node node)
{
    return node.head() == "BehaviorTree" && node.parent().is(NodeKind::File) && isXml(node);
}

Node treeOf(Node node)
{
    while (node && !isTree(node))
        node = node.parent();
    return node;
}

std::string treeName(Node tree)
{
    const std::string_view id = attribute(tree, "ID").value();
    return id.empty() ? tree.file().path().stem().string() : std::string(id);
}

Node idNodeOf(Node element)
{
    const Attribute id = categoryOfTag(element.head()) ? attribute(element, "ID") : Attribute();
    return id ? id.valueNode : element.first();
}

bool isPortName(std::string_view name)
{
    return !name.empty() && std::isalpha(name[0], std::locale::classic()) && name != "ID" && name != "name" &&
           name.find_first_of(":.") == name.npos;
}

std::optional<std::string_view> keyOf(std::string_view port, std::string_view value)
{
    value.remove_prefix(std::min(value.find_first_not_of(' '), value.size()));
    value = value.substr(0, value.find_last_not_of(' ') + 1);
    if (value == "{=}" || value == "=")
        return port;
    if (value.size() < 3 || value.front() != '{' || value.back() != '}')
        return {};
    return value.substr(1, value.size() - 2);
}

} // namespace sandtable::language::xml
