#include "language/xml/offers.h"

#include "language/translation.h"
#include "language/xml/layout.h"
#include "language/xml/scanner.h"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

#include <set>

namespace sandtable::language::xml {
namespace {

template <class Visit>
void forEachNode(const Model& model, Visit visit)
{
    for (const Tree& tree : model.trees()) {
        for (const Node top : childElements(tree.element))
            forEachElement(top, visit);
    }
}

void addWrittenPorts(NodeModel& node, Node element)
{
    for (const Attribute written : attributes(element)) {
        if (isPortName(written.name()) && !node.port(written.name()))
            node.ports.push_back({std::string(written.name())});
    }
}

/// The names in a script, outside its strings.
void collectWords(std::string_view script, std::set<std::string>& words)
{
    const auto isWordByte = [](char byte) { return isNameByte(byte) && byte != '-' && byte != ':'; };
    for (auto at = script.begin(); at != script.end();) {
        const auto end = *at == '\'' ? std::find(at + 1, script.end(), '\'')
                                     : std::find_if_not(at, script.end(), isWordByte);
        if (const std::string word(at, end); isName(word) && word != "true" && word != "false")
            words.insert(word);
        at = end == script.end() || (end != at && *at != '\'') ? end : end + 1;
    }
}

std::set<std::string> keysIn(const Model& model)
{
    std::set<std::string> keys;
    forEachNode(model, [&](Node element) {
        const NodeModel* node = model.use(element).model;
        for (const Attribute written : attributes(element)) {
            const Port* port = node && node->port(written.name()) ? node->port(written.name())
                                                                  : conditionPort(written.name());
            if (const auto key = keyOf(written))
                keys.emplace(*key);
            else if (port && (port->type == PortType::Script || port->type == PortType::Key))
                collectWords(written.value(), keys);
        }
    });
    return keys;
}

using PortValues = std::vector<std::pair<std::string, std::string>>;

std::string spellElement(const NodeModel& node, const SourceFile& file, PortValues values)
{
    bool isLong = node.category == Category::SubTree || !isName(node.id);
    if (node.origin != Origin::BuiltIn && node.isLeaf()) {
        for (const Node form : file.root().children())
            forEachElement(isTree(form) ? form : Node(),
                           [&](Node element) { isLong |= element.head() == "Action"; });
    }
    for (const Port& port : node.ports) {
        if (port.isRequired && std::ranges::count(values, port.name, &PortValues::value_type::first) == 0)
            values.emplace_back(port.name, sampleValue(port));
    }
    if (isLong)
        values.insert(values.begin(), {"ID", node.id});
    const char quote = file.root().first().child(2).text().starts_with('\'') ? '\'' : '"';
    std::string text = fmt::format("<{}", isLong ? tagOf(node.category) : node.id);
    for (const auto& [name, value] : values)
        text += fmt::format(" {0}={1}{2}{1}", name, quote, encode(value, quote));
    return text + "/>";
}

void skipBlanks(std::string_view& text)
{
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
}

/// Reads `name=value name="other value"`. Nothing if it is not that.
std::optional<PortValues> readPortValues(std::string_view rest)
{
    PortValues values;
    for (skipBlanks(rest); !rest.empty(); skipBlanks(rest)) {
        const std::size_t sign = rest.find('=');
        const std::string_view name = rest.substr(0, sign);
        if (sign == rest.npos || !isName(name) || name.ends_with(':') || rest.substr(sign).starts_with("=="))
            return {};
        rest.remove_prefix(sign + 1);
        const bool isQuoted = rest.starts_with('"');
        rest.remove_prefix(isQuoted);
        const std::size_t end = std::min(rest.find(isQuoted ? '"' : ' '), rest.size());
        values.emplace_back(name, rest.substr(0, end));
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return values;
}

} // namespace

std::vector<Choice> nodeChoices(const Model& model, FileId file, std::string_view within)
{
    std::vector<Choice> choices;
    std::set<std::string> taken;
    const auto offer = [&](NodeModel node) {
        if (taken.insert(node.id).second)
            choices.push_back(
                {node.id, nullptr, nullptr, std::make_shared<const NodeModel>(std::move(node))});
    };
    std::map<std::string_view, NodeModel> used;
    forEachNode(model, [&](Node element) {
        const Use use = model.use(element);
        if (use.category == Category::SubTree || use.id.empty() ||
            (use.model && use.model->origin == Origin::BuiltIn))
            return;
        const auto [entry, isNew] = used.try_emplace(use.id);
        if (isNew)
            entry->second =
                use.model ? *use.model : plainModel(std::string(use.id), use.category, Origin::Declared);
        entry->second.origin = Origin::Declared;
        if (!use.model)
            addWrittenPorts(entry->second, element);
    });
    for (const NodeModel& node : knownNodes()) {
        if (node.origin == Origin::BuiltIn && node.category != Category::SubTree &&
            node.onlyIn.value_or(model.format(file)) == model.format(file) &&
            node.id != "RetryUntilSuccesful")
            offer(node);
    }
    for (const Tree& tree : model.trees()) {
        const NodeModel* declared = model.declaredSubtree(tree.name);
        NodeModel node = declared ? *declared : plainModel(tree.name, Category::SubTree, Origin::Declared);
        node.help = commentWords(tree.element);
        if (tree.name != within)
            offer(std::move(node));
    }
    for (const auto& [id, node] : used)
        offer(node);
    for (const auto& [id, node] : model.declared())
        offer(node);
    for (const NodeModel& node : knownNodes()) {
        if (node.origin == Origin::Nav2)
            offer(node);
    }
    return choices;
}

std::vector<Port> portsOf(const Model& model, Node element)
{
    const Use use = model.use(element);
    NodeModel node = use.model ? *use.model : NodeModel();
    const Format format = model.format(element.file().id());
    std::erase_if(node.ports, [&](const Port& port) {
        return port.onlyIn.value_or(format) != format && !attribute(element, port.name);
    });
    if (const NodeModel* declared = use.tree ? model.declaredSubtree(use.id) : nullptr)
        node.ports.insert(node.ports.end(), declared->ports.begin(), declared->ports.end());
    if (!use.model || use.category == Category::SubTree) {
        forEachNode(model, [&](Node other) {
            if (idNodeOf(other).name() == use.id)
                addWrittenPorts(node, other);
        });
    }
    addWrittenPorts(node, element);
    return std::move(node.ports);
}

std::vector<Choice> valueChoices(const Model& model, const Port& port)
{
    std::vector<Choice> choices;
    if (port.type == PortType::Boolean)
        choices = {{"true"}, {"false"}};
    else if (port.type == PortType::Status)
        choices = {{"SUCCESS"}, {"FAILURE"}, {"RUNNING"}, {"SKIPPED"}};
    const bool isBare = port.type == PortType::Script || port.type == PortType::Key;
    for (const std::string& key : keysIn(model))
        choices.push_back({isBare ? key : '{' + key + '}'});
    return choices;
}

std::string sampleValue(const Port& port)
{
    if (port.type == PortType::Script)
        return "true";
    if (port.type == PortType::Integer)
        return port.name.ends_with("msec") ? "1000" : "3";
    return port.type == PortType::Key ? "key" : port.name == "queue" ? "{queue}" : "1";
}

std::string newElement(const NodeModel& node, const SourceFile& file)
{
    return spellElement(node, file, {});
}

Expansion expandElement(const std::vector<Choice>& choices, const SourceFile& file, std::string_view typed)
{
    skipBlanks(typed);
    if (typed.starts_with('<'))
        return {std::string(typed)};
    const std::string_view name = typed.substr(0, typed.find(' '));
    auto found = std::ranges::find(choices, name, &Choice::name);
    if (found == choices.end())
        found = std::ranges::find_if(choices, [&](const Choice& choice) {
            return choice.node->origin == Origin::BuiltIn &&
                   boost::iequals(choice.name, name, std::locale::classic());
        });
    if (found == choices.end() && (!isName(name) || categoryOfTag(name)))
        return {{}, tr("Expected the name of a node or of a tree.")};
    const NodeModel node = found != choices.end()
                               ? *found->node
                               : plainModel(std::string(name), Category::Action, Origin::Declared);

    std::string_view rest = typed.substr(name.size());
    skipBlanks(rest);
    auto values = readPortValues(rest);
    const bool takesScript = !node.ports.empty() && node.ports[0].type == PortType::Script;
    if (values && takesScript && !values->empty() && !node.port(values->front().first) &&
        values->front().first != "name")
        values.reset();
    if (!values && node.ports.empty())
        return {{}, tr("Expected port=value after the name.")};
    return {spellElement(node, file, values ? *values : PortValues{{node.ports[0].name, std::string(rest)}})};
}

std::string usageOf(const NodeModel& node)
{
    std::string usage = node.id;
    for (const Port& port : node.ports) {
        if (port.onlyIn != Format::Three)
            usage += ' ' + port.name;
    }
    return usage;
}

std::string describePort(const Port& port)
{
    std::string text = !port.help.empty()                 ? tr(port.help.c_str())
                       : port.direction == Direction::In  ? tr("An input: a value, or the {key} to read.")
                       : port.direction == Direction::Out ? tr("An output: the {key} to write.")
                                                          : tr("The {key} to read and write.");
    if (port.byDefault && !port.byDefault->empty())
        text += tr(" Default: {}", *port.byDefault);
    return text;
}

} // namespace sandtable::language::xml
