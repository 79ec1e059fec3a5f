#include "language/compiler/xml_trees.h"

#include "language/compiler/declarations.h"
#include "language/compiler/xml_expansion.h"
#include "language/compiler/xml_leaves.h"
#include "language/lexer.h"
#include "language/limit.h"
#include "language/suggestion.h"
#include "language/translation.h"
#include "language/xml/checks.h"
#include "language/xml_forms.h"
#include "language/xml_scenario.h"

namespace sandtable::language::compiler {

std::optional<WrittenPort> XmlPlace::port(std::string_view name, bool orDefault) const
{
    xml::Attribute written = xml::attribute(element, name);
    for (const Node option : substitute.child(3).onwards()) {
        if (option.child(1).name() == name && option.child(2))
            written = {option.child(1), option.child(2)};
    }
    if (written)
        return WrittenPort{name, plainValue(written.valueNode), xml::keyOf(name, written.value()),
                           written.valueNode};
    const xml::Port* known = use.model && orDefault ? use.model->port(name) : nullptr;
    if (!known || !known->byDefault)
        return {};
    return WrittenPort{name, *known->byDefault, xml::keyOf(name, *known->byDefault), {}};
}

Span spanIn(const WrittenPort& port, std::uint32_t begin, std::uint32_t end)
{
    return xml::isXml(port.at) ? xml::spanInValue(port.at, begin, end) : port.at.span();
}

XmlTrees::XmlTrees(Compilation& compilation)
    : model(compilation.scenario.sources), blackboard(compilation), m_compilation(compilation)
{
    compilation.xml = this;
}

void XmlTrees::declare()
{
    const std::vector<Diagnostic> mistakes = xml::check(m_compilation.scenario.sources, model);
    m_isSound = !hasErrors(mistakes) && !hasErrors(m_compilation.scenario.sources.diagnostics());
    for (const Diagnostic& mistake : mistakes)
        m_compilation.report(mistake);
    for (const xml::Tree& tree : model.trees()) {
        const xml::Attribute id = xml::attribute(tree.element, "ID");
        if (model.tree(tree.name) == &tree)
            m_compilation.define(
                {DefinitionKind::Tree, tree.name, tree.element, id.value().empty() ? Node() : id.valueNode});
    }
    const auto refer = [&](Node name) {
        if (const DefinitionId id = m_compilation.find(Namespace::Behaviour, name.name());
            id != DefinitionId::None)
            m_compilation.refer(name, id);
    };
    for (const auto& file : m_compilation.scenario.sources.files()) {
        if (xml::isXml(file->root()))
            refer(xml::attribute(file->root().first(), "main_tree_to_execute").valueNode);
    }
    for (const xml::Tree& tree : model.trees()) {
        xml::forEachElement(tree.top(), [&](Node element) {
            const xml::Use use = model.use(element);
            const xml::NodeModel* known = use.model;
            if (use.tree)
                refer(use.idNode);
            for (const xml::Attribute written : xml::attributes(element)) {
                const xml::Port* port = xml::conditionPort(written.name());
                port = port || !known ? port : known->port(written.name());
                if (port && port->type == xml::PortType::Script && !xml::keyOf(written))
                    scriptOf({written.name(), written.value(), {}, written.valueNode});
            }
        });
    }
}

const script::Script* XmlTrees::scriptOf(const WrittenPort& port)
{
    const auto [known, isNew] = m_scripts.try_emplace(m_compilation.site(port.at));
    if (isNew) {
        auto parsed = script::parse(port.value);
        if (const auto* error = std::get_if<script::SyntaxError>(&parsed))
            m_compilation.report({Severity::Error, spanIn(port, error->begin, error->end), error->message});
        else
            known->second = std::get<script::Script>(std::move(parsed));
    }
    return known->second ? &*known->second : nullptr;
}

bool XmlTrees::declareForm(FormReader& form)
{
    const std::string_view head = form.signature().name;
    const bool isOwn =
        head == "constant" || head == "blackboard" || head == "stand-in-node" || head == "log-leaves";
    if (isOwn && !isGarbled(form.node()))
        m_forms.push_back(form);
    return isOwn;
}

void XmlTrees::readForms()
{
    for (FormReader form : m_forms) {
        const std::string_view head = form.signature().name;
        if (model.trees().empty()) {
            m_compilation.error(form.node().first(),
                                "{} is about XML trees; expected an (include \"FILE.xml\") that has one",
                                head);
        } else if (head == "constant") {
            readConstant(form);
        } else if (head == "blackboard") {
            readEntry(form);
        } else if (head == "stand-in-node") {
            readSubstitute(form);
        } else {
            m_logs = true;
            form.finish();
        }
    }
    if (model.trees().empty())
        return;
    script::Layout& layout = blackboard.layout();
    layout.isSetUpByOptions = isSetUpByOptions(m_compilation.scenario.sources);
    for (std::size_t index = 0; index < xmlStatusWords.size(); ++index)
        layout.statusTexts[index] = blackboard.text(xmlStatusWords[index]).place;
    layout.status = blackboard.memory("status", blackboard.text(xmlStatusWords.front()));
}

void XmlTrees::readConstant(FormReader form)
{
    const Node name = form.takeName();
    const Node written = form.take();
    form.finish();
    Writer writer(m_compilation, m_compilation.addRoutine());
    const Value value = compileValue(writer, written, Kind::Number);
    writer.emit(form.node(), {Opcode::ExitTrue});
    if (value.kind == Kind::Number && !value.isConstant())
        m_compilation.error(written, "this may change; expected a number or a param");
    else if (name && value.isConstant() &&
             !blackboard.layout().constants.emplace(name.name(), m_compilation.valueOf(value)).second)
        m_compilation.error(name, "{} is already a constant; expected it once", spellName(name.name()));
}

void XmlTrees::readEntry(FormReader form)
{
    const Node name = form.takeName();
    const Node value = form.take();
    form.finish();
    if (!name || !value)
        return;
    const EntryId id = blackboard.key({}, name.name());
    if (!m_initialised.insert(id).second)
        return m_compilation.error(name, "{} already has a first value; expected it once",
                                   spellName(name.name()));
    Writer writer(m_compilation, m_compilation.addRoutine());
    compileEntryWrite(writer, id, value);
    writer.emit(form.node(), {Opcode::ExitTrue});
    blackboard.noteGiven(id, name.span());
    blackboard.layout().initials.push_back({id, writer.id()});
}

void XmlTrees::readSubstitute(FormReader form)
{
    const Node name = form.takeName();
    const Node knownName = form.takeName();
    if (!name || !knownName)
        return;
    if (!canStandIn(knownName.name())) {
        Suggestion suggestion(knownName.name());
        for (const xml::NodeModel& known : xml::knownNodes()) {
            if (canStandIn(known.id))
                suggestion.consider(known.id);
        }
        return m_compilation.error(
            knownName, "{} is not a node that can be run; {}", spellName(knownName.name()),
            suggestion.best().empty() ? tr("expected one such as Sequence, Delay or LoopString")
                                      : tr("did you mean {}?", suggestion.best()));
    }
    for (const Node node : form.rest()) {
        const Signature* signature = findOption(m_compilation, "stand-in-node", node);
        if (!signature)
            continue;
        FormReader option(m_compilation, node, *signature);
        const Node port = option.takeName();
        if (port && !xml::knownNode(knownName.name())->port(port.name()))
            m_compilation.error(port, "{} has no port named {}", knownName.name(), spellName(port.name()));
        if (const Node value = option.take(); value.isList())
            reportExpected(m_compilation, value, tr("a number or a text, as the XML would have it"));
        option.finish();
    }
    if (!m_substitutes.emplace(name.name(), form.node()).second)
        m_compilation.error(name, "a node already stands in for {}; expected one", spellName(name.name()));
}

Node XmlTrees::substituteFor(std::string_view id) const
{
    const auto found = m_substitutes.find(id);
    return found == m_substitutes.end() ? Node() : found->second;
}

std::string XmlTrees::newPrefix(std::string_view name)
{
    const std::uint32_t count = ++m_prefixes[name];
    return count == 1 ? fmt::format("{}/", name) : fmt::format("{}#{}/", name, count);
}

bool XmlTrees::admit(Node element, Node tree, std::uint32_t depth)
{
    if (!m_isSound)
        return false;
    m_bytes += xml::startTag(element).size();
    m_isSound = ++m_nodes <= limits::xmlNodes && m_bytes <= limits::xmlBytes && depth <= limits::xmlDepth;
    if (!m_isSound)
        m_compilation.error(tree.first(), "with its subtrees written out, this tree is past the limit of {}",
                            m_nodes > limits::xmlNodes   ? tr("{} nodes", limits::xmlNodes)
                            : m_bytes > limits::xmlBytes ? tr("{} MB", limits::xmlBytes >> 20)
                                                         : tr("{} levels", limits::xmlDepth));
    return m_isSound;
}

void XmlTrees::compile(const Instance& instance)
{
    const Definition& definition = m_compilation.definition(instance.definition);
    if (blackboard.isSealed())
        return m_compilation.error(
            definition.form.first(),
            "the scenario does not run this tree; expected an entity or a plan that does");
    Writer writer(m_compilation, instance.routine);
    const xml::Tree& written = *m_compiled.emplace_back(model.tree(definition.name));
    TreeCode tree{instance.definition, instance.routine};
    auto code = std::make_shared<XmlTreeCode>();
    code->logs = m_logs;
    expandXmlTree(m_compilation, written, tree, *code, &writer);
    tree.xml = std::move(code);
    writer.text().effects.takesTime = true;
    writer.emit(definition.form, {.opcode = Opcode::StartTree,
                                  .n = immediate(append(m_compilation.program.trees, std::move(tree)))});
    writer.emit(definition.form, {Opcode::EndPlan});
}

void XmlTrees::finish()
{
    std::set<const xml::Tree*> covered(m_compiled.begin(), m_compiled.end());
    for (const xml::Tree& tree : model.trees())
        xml::forEachElement(tree.top(), [&](Node element) { covered.insert(model.use(element).tree); });
    blackboard.stores = false;
    for (const xml::Tree& tree : model.trees()) {
        TreeCode unused;
        XmlTreeCode code;
        if (!covered.contains(&tree))
            expandXmlTree(m_compilation, tree, unused, code, nullptr);
    }
    // Where a tree could not be read to its end, its writes are not known.
    blackboard.seal(m_isSound && !model.trees().empty());
}

void XmlTrees::checkCall(const Writer& writer, const FormReader& form)
{
    if (!takesBlackboardKey(form.signature()) &&
        (form.signature().isHosted || form.signature().name != "tree-status"))
        return;
    m_compilation.program.readsOthers |= writer.onAnother;
    if (model.trees().empty())
        m_compilation.error(form.node().first(),
                            "{} is about XML trees; expected an (include \"FILE.xml\") that has one",
                            form.signature().name);
}

std::optional<EntryId> XmlTrees::takeKey(FormReader& form)
{
    if (!takesBlackboardKey(form.signature()) || model.trees().empty())
        return {};
    const Node name = form.takeName();
    const EntryId id = name ? blackboard.key({}, name.name()) : EntryId::None;
    const bool isLate = blackboard.isSealed();
    if (name && isLate && (id == EntryId::None || blackboard.entry(id).cell == script::Entry::noCell))
        m_compilation.error(name, "no tree that runs has an entry named {}", spellName(name.name()));
    else if (name && form.signature().name == "set-entry")
        blackboard.noteWrite(id);
    else if (name)
        blackboard.noteRead(id, name.span());
    return id;
}

} // namespace sandtable::language::compiler
