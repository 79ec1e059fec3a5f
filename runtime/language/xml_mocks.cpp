#include "language/xml_mocks.h"

#include "language/compiler/xml_expansion.h"
#include "language/xml/model.h"
#include "language/xml_scenario.h"

#include <boost/algorithm/string.hpp>

#include <set>

namespace sandtable::language {
namespace {

Node formNamed(const SourceSet& sources, std::string_view head, std::string_view name)
{
    const auto found = std::ranges::find_if(sources.forms(), [&](Node form) {
        return !xml::isXml(form) && form.head() == head && form.child(1).name() == name;
    });
    return found == sources.forms().end() ? Node() : *found;
}

/// What follows the prefix of a subtree's entry.
std::string_view baseNameOf(std::string_view entry)
{
    return entry.substr(entry.rfind('/') + 1);
}

/// The entries that a script or a built-in node reads, and that nothing in a tree writes.
std::set<script::EntryId> unwrittenEntries(const Program& program)
{
    std::set<script::EntryId> read;
    std::set<script::EntryId> written;
    for (const TreeCode& tree : program.trees) {
        if (!tree.xml)
            continue;
        for (const script::BoundScript& script : tree.xml->scripts) {
            for (const script::Step& step : script.steps) {
                if (step.operation == script::Operation::Create ||
                    step.operation == script::Operation::Assign)
                    written.insert(script::EntryId{step.index});
                else if (step.operation == script::Operation::Name || isAssignment(step.operation))
                    read.insert(script::EntryId{step.index});
            }
        }
        for (const XmlNodeCode& node : tree.xml->nodes) {
            read.insert(node.ports.begin(), node.ports.end());
            if (node.kind == XmlKind::SetBlackboard || isLoop(node.kind))
                written.insert(node.ports[isLoop(node.kind) ? 2 : 0]);
        }
    }
    std::erase_if(read, [&](script::EntryId id) { return written.contains(id); });
    return read;
}

class SetupReader
{
public:
    explicit SetupReader(const Scenario& scenario)
        : m_scenario(scenario), m_sources(scenario.sources), m_model(scenario.sources)
    {
    }

    MockSetup read()
    {
        m_setup.file = mocksFileOf(m_sources);
        const bool isBare = m_setup.file != nullptr;
        if (!isBare)
            m_setup.file = &m_sources.file(FileId::Main);
        if (m_model.trees().empty() || xml::isXmlFile(m_setup.file->path()))
            return {};
        for (const xml::Tree& tree : m_model.trees())
            m_setup.trees.push_back(tree.name);
        std::vector<Node> entities;
        std::ranges::copy_if(m_sources.forms(), std::back_inserter(entities),
                             [](Node form) { return form.head() == "entity"; });
        const Node run = entities.size() == 1 ? optionNamed(entities[0], "run") : Node();
        const xml::Tree* main = m_model.tree(run.child(1).name());
        if (main || isBare)
            m_setup.run = run;
        for (const xml::Tree& tree : m_model.trees()) {
            if (!main || main == &tree)
                enqueue(&tree);
        }
        // A visit may add to the queue.
        for (std::size_t next = 0; next < m_queue.size();)
            xml::forEachElement(m_queue[next++]->top(), [&](Node element) { visit(element); });
        readValues();
        return std::move(m_setup);
    }

private:
    void enqueue(const xml::Tree* tree)
    {
        if (tree && m_seen.insert(tree).second)
            m_queue.push_back(tree);
    }

    void visit(Node element)
    {
        const xml::Use use = m_model.use(element);
        if (use.category == xml::Category::SubTree)
            return enqueue(use.tree);
        if (use.model && use.model->origin != xml::Origin::Declared && compiler::canStandIn(use.model->id))
            return;
        const std::size_t children = xml::childElements(element).count();
        const Node substitute = formNamed(m_sources, "stand-in-node", use.id);
        if (!substitute && children == 0 && use.category <= xml::Category::Condition)
            return addLeaf(element, use);
        if (!m_foreign.insert(use.id).second)
            return;
        ForeignNode& node =
            m_setup.foreignNodes.emplace_back(ForeignNode{std::string(use.id), element, substitute});
        for (const xml::NodeModel& known : xml::knownNodes()) {
            if (compiler::canStandIn(known.id) && children >= known.minChildren &&
                children <= known.maxChildren)
                node.candidates.push_back(known.id);
        }
    }

    void addLeaf(Node element, const xml::Use& use)
    {
        const std::string_view name = xml::attribute(element, "name").value();
        const bool isApart = !name.empty() && mockOf(m_scenario, name).form.head() == "stand-in";
        const std::string_view leaf = isApart ? name : use.id;
        const auto [place, isNew] = m_leaves.try_emplace(leaf, m_setup.leaves.size());
        if (isNew)
            m_setup.leaves.push_back(mockOf(m_scenario, leaf));
        LeafMock& mock = m_setup.leaves[place->second];
        if (isNew) {
            mock.element = element;
            mock.isCondition = use.category == xml::Category::Condition;
        }
        if (!name.empty() && name != leaf && std::ranges::count(mock.names, name) == 0)
            mock.names.emplace_back(name);
        for (const xml::Attribute written : xml::attributes(element)) {
            const auto key = xml::isPortName(written.name()) ? xml::keyOf(written) : std::nullopt;
            const xml::Port* port = use.model ? use.model->port(written.name()) : nullptr;
            if (!key || (port && port->direction == xml::Direction::In))
                continue;
            const Node value = optionNamed(mock.form, "output", written.name()).child(2);
            if (value)
                m_outputs.insert(*key);
            if (std::ranges::count(mock.outputs, written.name(), &LeafMock::Output::port) == 0)
                mock.outputs.push_back({std::string(written.name()), std::string(value.text())});
        }
    }

    void readValues()
    {
        std::set<std::string_view> listed;
        for (const Node form : m_sources.forms()) {
            if (!xml::isXml(form) && (form.head() == "constant" || form.head() == "blackboard") &&
                listed.insert(form.child(1).name()).second)
                m_setup.values.push_back(
                    {std::string(form.child(1).name()), form.head() == "constant", form});
        }
        if (!m_scenario.program || !m_scenario.program->blackboard)
            return;
        const std::set<script::EntryId> unwritten = unwrittenEntries(*m_scenario.program);
        const script::Entry::Cells nothing = script::encode({});
        m_scenario.program->blackboard->forEachStored([&](script::EntryId id, const script::Entry& entry) {
            const std::string_view base = baseNameOf(entry.name);
            const bool isMissing = unwritten.contains(id) && !m_outputs.contains(base) &&
                                   (entry.start[1] == nothing[1] || entry.start[1] == 0);
            // The two look alike in a script, but for the custom of writing constants in capitals.
            const bool isConstant = isMissing && !entry.isDeclared &&
                                    std::ranges::none_of(base, [](char c) { return c >= 'a' && c <= 'z'; });
            const std::string_view name = isConstant ? base : entry.name;
            if (entry.kind == script::EntryKind::Key && listed.insert(name).second)
                m_setup.values.push_back({std::string(name), isConstant, {}, isMissing});
        });
    }

    const Scenario& m_scenario;
    const SourceSet& m_sources;
    xml::Model m_model;
    MockSetup m_setup;
    std::vector<const xml::Tree*> m_queue;
    std::set<const xml::Tree*> m_seen;
    std::set<std::string_view> m_foreign;
    /// The keys that mocks write.
    std::set<std::string_view> m_outputs;
    std::map<std::string_view, std::size_t> m_leaves;
};

} // namespace

Node optionNamed(Node form, std::string_view head, std::string_view name)
{
    for (const Node option : form.arguments()) {
        if (option.head() == head && (name.empty() || option.child(1).name() == name))
            return option;
    }
    return {};
}

MockSetup readMockSetup(const Scenario& scenario)
{
    return SetupReader(scenario).read();
}

LeafMock mockOf(const Scenario& scenario, std::string_view leaf)
{
    LeafMock mock{std::string(leaf)};
    for (const std::string& name : {mock.leaf, '<' + mock.leaf + '>'}) {
        for (const Definition& definition : scenario.definitions) {
            const bool canAct =
                definition.kind == DefinitionKind::Sense ||
                (definition.kind >= DefinitionKind::Plan && definition.kind <= DefinitionKind::Graph);
            if (canAct && definition.name == name && !xml::isXml(definition.form))
                mock.form = definition.form;
        }
    }
    if (!mock.form)
        return mock;
    const bool isTask = mock.form.head() == "stand-in" && mock.form.child(1).name() == "task";
    const Node result = optionNamed(mock.form, "result").child(1);
    const Node results = optionNamed(mock.form, "results");
    mock.results.clear();
    if (!isTask || optionNamed(mock.form, "runs") || (result && !result.isName()))
        return mock;
    mock.seconds = optionNamed(mock.form, "takes").child(1).text();
    for (const Node word : result ? result.onwards() : results.arguments()) {
        if (const auto status = xmlResultNamed(word.name()))
            mock.results.push_back(*status);
    }
    if (mock.results.empty())
        mock.results = {XmlStatus::Success};
    return mock;
}

std::string spellResults(std::span<const XmlStatus> results)
{
    std::string text;
    for (const XmlStatus result : results)
        text.append(text.empty() ? "" : " ").append(xmlStatusWords[static_cast<std::size_t>(result)]);
    return text;
}

std::optional<std::vector<XmlStatus>> parseResults(std::string_view typed)
{
    std::vector<std::string> words;
    boost::split(words, boost::to_lower_copy(std::string(typed), std::locale::classic()),
                 boost::is_any_of(" ,"));
    std::erase(words, "");
    std::vector<XmlStatus> results;
    for (const std::string& word : words) {
        const auto found = std::find_if(xmlStatusWords.begin() + 1, xmlStatusWords.end(),
                                        [&](std::string_view whole) { return whole.starts_with(word); });
        if (found == xmlStatusWords.end())
            return {};
        results.push_back(*xmlResultNamed(*found));
    }
    return results;
}

std::vector<XmlStatus> flipped(std::vector<XmlStatus> results)
{
    const std::vector<XmlStatus> before = results;
    for (XmlStatus& result : results) {
        if (result == XmlStatus::Success || result == XmlStatus::Failure)
            result = result == XmlStatus::Success ? XmlStatus::Failure : XmlStatus::Success;
    }
    return results == before ? std::vector{XmlStatus::Success} : results;
}

} // namespace sandtable::language
