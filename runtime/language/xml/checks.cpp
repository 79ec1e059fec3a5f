#include "language/xml/checks.h"

#include "graph/cycles.h"
#include "language/limit.h"
#include "language/parse_number.h"
#include "language/suggestion.h"
#include "language/translation.h"

#include <fmt/format.h>

#include <charconv>
#include <set>

namespace sandtable::language::xml {
namespace {

/// What a plain value of this type must be, or null if it is that.
const char* expectedInstead(PortType type, std::string_view value)
{
    const auto isOneOf = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::find(words, value) != words.end();
    };
    int number = 0;
    if (type == PortType::Integer && std::from_chars(value.begin(), value.end(), number).ec != std::errc())
        return tr("a whole number");
    if (type == PortType::Boolean && !isOneOf({"true", "false", "True", "False", "TRUE", "FALSE", "1", "0"}))
        return "true, false";
    if (type == PortType::Status && !isOneOf({"SUCCESS", "FAILURE", "RUNNING", "SKIPPED", "IDLE"}))
        return "SUCCESS, FAILURE, RUNNING, SKIPPED";
    return nullptr;
}

/// Whether the table's default for this port is a number, and a file that declares the node agrees.
bool takesNumber(const NodeModel& model, const Port& port)
{
    const auto hasNumber = [](const Port* each) {
        return each && each->byDefault && parseNumber<double>(*each->byDefault);
    };
    const NodeModel* known = knownNode(model.id);
    return known && hasNumber(known->port(port.name)) && hasNumber(&port);
}

/// As a host would spell a constant of its own: MAX_SPEED.
bool looksLikeConstant(std::string_view value)
{
    return value.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789") == std::string_view::npos &&
           value.find_first_not_of("0123456789") == 0;
}

class Checker
{
public:
    Checker(const SourceSet& sources, const Model& model) : m_sources(sources), m_model(model) {}

    std::vector<Diagnostic> run()
    {
        for (const Node form : m_sources.forms()) {
            if (form.head() == "constant" && !isXml(form))
                m_constants.insert(form.child(1).name());
        }
        for (const auto& file : m_sources.files()) {
            if (isXml(file->root()) && !file->root().isBroken())
                checkFile(*file);
        }
        checkRecursion();
        return std::move(m_found);
    }

private:
    void report(Node at, std::string message, Severity severity = Severity::Error)
    {
        m_found.push_back({severity, at.span(), std::move(message)});
    }

    /// Adds to the last report what its name may have meant.
    template <class Range, class Name>
    void suggest(std::string_view written, const Range& candidates, Name name)
    {
        Suggestion suggestion(written);
        for (const auto& candidate : candidates)
            suggestion.consider(std::invoke(name, candidate));
        Diagnostic& last = m_found.back();
        if (suggestion.best().empty() || suggestion.best() == written)
            return;
        last.message += tr("; did you mean {}?", suggestion.best());
        const char first = m_sources.text(last.span).front();
        const std::string text = first == '"' || first == '\''
                                     ? first + encode(suggestion.best(), first) + first
                                     : suggestion.best();
        last.fix = QuickFix{tr("Change to {}", suggestion.best()), {{last.span, text}}};
    }

    void checkFile(const SourceFile& file)
    {
        const Node root = file.root().first();
        if (!root)
            return;
        if (root.head() != "root")
            return report(root.first(), tr("this is not a BehaviorTree.CPP file; expected <root>"));
        m_format = m_model.format(file.id());
        if (const Attribute format = attribute(root, "BTCPP_format");
            format && format.value() != "3" && format.value() != "4")
            report(format.valueNode, tr("this format is not known, and is read as 4"), Severity::Warning);
        if (const Attribute main = attribute(root, "main_tree_to_execute");
            main && !m_model.tree(main.value()))
            reportMissingTree(main.valueNode);
        for (const Node form : root.onwards()) {
            if (isTree(form))
                checkTree(form);
            else if (form.head() == "include" && !attribute(form, "path"))
                report(form.first(), tr("this names no file; expected path=\"FILE\""));
        }
    }

    void reportMissingTree(Node name)
    {
        // The tree may well be in what could not be read.
        if (hasErrors(m_sources.diagnostics()))
            return;
        report(name, tr("there is no tree called {} here or in an included file", name.name()));
        suggest(name.name(), m_model.trees(), &Tree::name);
    }

    void checkTree(Node element)
    {
        const Tree& tree = *m_model.tree(treeName(element));
        const Node name = attribute(element, "ID") ? attribute(element, "ID").valueNode : element.first();
        if (tree.element != element)
            report(name, tr("there is already a tree called {}, at {}; expected another ID", tree.name,
                            m_sources.location(tree.element.span())));
        if (const std::size_t count = childElements(element).count(); count != 1)
            report(name, tr("a tree takes exactly 1 child, but this has {}", count));
        for (const Node top : childElements(element)) {
            forEachElement(top, [&](Node node) {
                if (m_found.size() <= limits::diagnostics)
                    checkNode(tree, node);
            });
        }
    }

    void checkNode(const Tree& tree, Node element)
    {
        const Use use = m_model.use(element);
        if (categoryOfTag(element.head()) && attribute(element, "ID").value().empty())
            return report(element.first(), tr("this names no node; expected ID=\"NAME\""));
        if (use.category == Category::SubTree && !use.tree)
            reportMissingTree(use.idNode);
        if (use.tree) {
            m_edges.emplace_back(numberOf(tree), numberOf(*use.tree));
            m_calls.emplace(m_edges.back(), use.idNode);
        }

        const NodeModel plain = plainModel(std::string(use.id), use.category, Origin::Declared);
        const NodeModel& model = use.model ? *use.model : plain;
        if (const std::size_t count = childElements(element).count();
            count < model.minChildren || count > model.maxChildren)
            report(use.idNode, tr("{} takes {}, but this has {}", model.id, describeChildren(model), count));
        if (model.onlyIn == Format::Three && m_format == Format::Four)
            report(use.idNode, tr("{} belongs to format {}, and this file is in format {}", model.id, 3, 4),
                   Severity::Warning);

        for (const Attribute written : attributes(element))
            checkAttribute(use, written);
        for (const Port& port : model.ports) {
            if (port.isRequired && !attribute(element, port.name))
                report(use.idNode, tr("{} needs the port {}", model.id, port.name));
        }
    }

    void checkAttribute(const Use& use, Attribute written)
    {
        const std::string_view name = written.name();
        const Port* port = use.model ? use.model->port(name) : nullptr;
        if (port && port->onlyIn.value_or(m_format) != m_format)
            report(written.nameNode,
                   tr("{} belongs to format {}, and this file is in format {}", name,
                      static_cast<int>(*port->onlyIn), static_cast<int>(m_format)),
                   isPortName(name) ? Severity::Error : Severity::Warning);
        else if (port)
            checkValue(*use.model, *port, written);
        else if (!isPortName(name))
            checkVendorsAttribute(written);
        else if (const NodeModel* model =
                     use.category == Category::SubTree ? m_model.declaredSubtree(use.id) : use.model;
                 model && !model->port(name))
            reportUnknownPort(*model, written);
    }

    void checkValue(const NodeModel& model, const Port& port, Attribute written)
    {
        // Groot 1 writes every port, and leaves those without a value empty.
        if (keyOf(written) || (written.value().empty() && m_format == Format::Three))
            return;
        const std::string_view value = written.value();
        if (port.type != PortType::Status && m_constants.contains(value))
            return;
        const auto refuse = [&](const char* expected, Severity severity) {
            report(written.valueNode, tr("{} cannot be this; expected {} or a {{key}}", port.name, expected),
                   severity);
        };
        // The last two only warn, since a run may never read the port.
        const std::optional<double> number = parseNumber<double>(value);
        if (const char* expected = expectedInstead(port.type, value))
            refuse(expected, Severity::Error);
        else if (port.type == PortType::Integer && (!number || *number != std::trunc(*number)))
            refuse(tr("a whole number"), Severity::Warning);
        else if (!number && takesNumber(model, port) && !looksLikeConstant(value))
            refuse(tr("a number"), Severity::Warning);
    }

    /// Any attribute that starts with "_" is allowed, so a misspelt condition would go unnoticed.
    void checkVendorsAttribute(Attribute written)
    {
        if (!written.name().starts_with('_') || conditionPort(written.name()))
            return;
        report(written.nameNode, tr("{} has no effect", written.name()), Severity::Warning);
        suggest(written.name(), conditionPorts(), &Port::name);
        if (!m_found.back().fix)
            m_found.pop_back();
    }

    void reportUnknownPort(const NodeModel& model, Attribute written)
    {
        // Nav2's ports differ between its releases, and a subtree takes any port.
        const bool isNav2 = model.origin == Origin::Nav2;
        const bool isCertain = !(isNav2 && model.isLeaf()) && model.category != Category::SubTree;
        report(written.nameNode,
               tr("{} has no port {}", isNav2 ? tr("Nav2's {}", model.id) : model.id, written.name()),
               isCertain ? Severity::Error : Severity::Warning);
        suggest(written.name(), model.ports, &Port::name);
        if (m_found.back().fix)
            return;
        std::vector<std::string_view> names;
        for (const Port& port : model.ports) {
            if (port.onlyIn.value_or(m_format) == m_format)
                names.push_back(port.name);
        }
        if (isNav2)
            m_found.back().message += tr("; if yours has, declare it in a <TreeNodesModel>");
        else
            m_found.back().message +=
                names.empty() ? tr(", nor any other") : tr("; expected {}", fmt::join(names, ", "));
    }

    std::uint32_t numberOf(const Tree& tree) const
    {
        return static_cast<std::uint32_t>(&tree - m_model.trees().data());
    }

    void checkRecursion()
    {
        for (const auto& cycle : graph::findCycles(m_model.trees().size(), m_edges).cycles) {
            std::string chain;
            for (const std::uint32_t number : cycle)
                chain += m_model.trees()[number].name + " -> ";
            report(m_calls.at({cycle.back(), cycle.front()}),
                   tr("this subtree is recursive: {}{}", chain, m_model.trees()[cycle.front()].name));
        }
    }

    using Edge = std::pair<std::uint32_t, std::uint32_t>;

    const SourceSet& m_sources;
    const Model& m_model;
    Format m_format = Format::Four;
    std::set<std::string_view> m_constants;
    std::vector<Edge> m_edges;
    std::map<Edge, Node> m_calls;
    std::vector<Diagnostic> m_found;
};

} // namespace

std::vector<Diagnostic> check(const SourceSet& sources, const Model& model)
{
    return Checker(sources, model).run();
}

std::string describeChildren(const NodeModel& model)
{
    const char* noun = model.minChildren == 1 ? tr("child") : tr("children");
    if (model.isLeaf())
        return tr("no children");
    if (model.maxChildren == NodeModel::many)
        return tr("at least {} {}", model.minChildren, noun);
    return model.minChildren == model.maxChildren
               ? tr("exactly {} {}", model.minChildren, noun)
               : tr("{} or {} children", model.minChildren, model.maxChildren);
}

} // namespace sandtable::language::xml
