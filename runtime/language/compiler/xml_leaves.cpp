#include "language/compiler/xml_leaves.h"

#include "language/compiler/conditions.h"
#include "language/compiler/declarations.h"
#include "language/compiler/stand_ins.h"
#include "language/compiler/statements.h"
#include "language/lexer.h"
#include "language/translation.h"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>

namespace sandtable::language::compiler {
namespace {

Value emitCall(Writer& writer, Node at, const Signature& signature, std::vector<Value> values)
{
    const Arguments arguments = gather(writer, at, std::move(values));
    const std::uint32_t call = addPrimitiveCall(writer.compilation(), at, signature, arguments.values);
    emitPrimitive(writer, at, signature, call, arguments.first);
    return {Kind::Number, writer.text().code.back().c};
}

Value entryArgument(Compilation& compilation, EntryId id)
{
    return compilation.constant(static_cast<Cell>(id), Kind::Label);
}

/// A plain value is a number if it can be, unless a text is wanted. An entry gives its number.
Value valueOfPort(Writer& writer, Node at, const XmlPlace& place, const WrittenPort& port, Kind wanted)
{
    Compilation& compilation = writer.compilation();
    BlackboardBuilder& board = compilation.xml->blackboard;
    if (port.key)
        return emitCall(writer, at, *compilation.vocabulary.expression("entry"),
                        {entryArgument(compilation, board.key(*place.scope, *port.key))});
    const auto number = wanted == Kind::Text ? std::nullopt : board.layout().numberOf(port.value);
    return number ? compilation.constant(*number) : compilation.text(port.value);
}

std::vector<XmlStatus> readResults(Compilation& compilation, Node option)
{
    std::vector<XmlStatus> results;
    for (const Node word : option.arguments()) {
        if (const auto result = xmlResultNamed(word.name()))
            results.push_back(*result);
        else
            reportExpected(compilation, word, tr("running, success, failure or skipped"));
    }
    if (!option.child(1))
        compilation.error(option,
                          "this has no results; expected one or more, as in (results running success)");
    return results;
}

class MockCompiler
{
public:
    MockCompiler(Writer& treeWriter, const XmlPlace& place, TreeCode& tree, XmlNodeCode& node)
        : m_compilation(treeWriter.compilation()), m_treeWriter(treeWriter), m_place(place),
          m_element(place.element), m_tree(tree), m_node(node)
    {
    }

    void run()
    {
        m_node.name = xml::attribute(m_element, "name").value();
        DefinitionId id = m_node.name.empty() ? DefinitionId::None : find();
        if (id == DefinitionId::None ? !replacementOf(m_compilation.vocabulary, m_node.name)
                                     : !m_compilation.definition(id).isStandIn) {
            m_node.name = m_place.use.id;
            id = find();
        }
        const Signature* hosted = replacementOf(m_compilation.vocabulary, m_node.name);
        if (id != DefinitionId::None) {
            compileDefinition(id);
        } else if (hosted) {
            compileHosted(*hosted);
        } else {
            m_node.isDefault = true;
            m_node.results = {XmlStatus::Success};
        }
    }

private:
    /// `<NAME>` serves where NAME is taken, as by a tree.
    DefinitionId find() const
    {
        for (const std::string& name : {'<' + m_node.name + '>', m_node.name}) {
            for (const Namespace space : {Namespace::Behaviour, Namespace::Reading}) {
                const DefinitionId id = m_compilation.find(space, name);
                if (id != DefinitionId::None && !xml::isXml(m_compilation.definition(id).form) &&
                    (space == Namespace::Behaviour ||
                     m_compilation.definition(id).kind == DefinitionKind::Sense))
                    return id;
            }
        }
        return DefinitionId::None;
    }

    void compileDefinition(DefinitionId id)
    {
        const Definition& definition = m_compilation.definition(id);
        m_compilation.refer(m_node.name == m_place.use.id ? m_place.use.idNode
                                                          : xml::attribute(m_element, "name").valueNode,
                            id);
        if (definition.argumentCount > 0)
            return m_compilation.error(
                definition.nameNode ? definition.nameNode : definition.form,
                "this acts for a leaf of an XML tree, which passes no arguments; expected "
                "(port NAME) in a stand-in");
        if (isGarbled(definition.form))
            return;
        // A probe is compiled later, when the leaf is no longer known.
        const bool hidesProbes = anyNode(definition.form, [](Node node) { return node.head() == "port"; });
        m_compilation.expressionDepth += hidesProbes;
        m_compilation.xml->leaf = &m_place;
        if (definition.kind == DefinitionKind::Sense) {
            setRoutine(compileCondition(m_treeWriter.nested(), definition.nameNode.next()), true);
        } else if (definition.kind == DefinitionKind::Task) {
            compileStandIn(id);
        } else {
            Writer leaf = m_treeWriter.nested();
            compilePlanCall(leaf, m_element, {}, id, false);
            finish(leaf);
        }
        m_compilation.xml->leaf = nullptr;
        m_compilation.expressionDepth -= hidesProbes;
    }

    void compileStandIn(DefinitionId id)
    {
        const NodeRange options = m_compilation.definition(id).nameNode.next().onwards();
        const auto option = [&](std::string_view name) {
            return *std::ranges::find(options.begin(), options.end(), name, &Node::head);
        };
        const Node outcome = option("result").child(1);
        const bool takesTime = option("takes") || option("claims");
        if (const Node results = option("results"))
            m_node.results = readResults(m_compilation, results);
        if (option("results") && option("result"))
            m_compilation.error(option("result"),
                                "this stand-in also has results; expected one or the other");
        if (option("runs") && (takesTime || outcome))
            m_compilation.error(
                option("runs"),
                "this says how long it takes and how it ends; expected no takes, claims or result beside it");
        if ((takesTime || option("runs")) && std::ranges::count(m_node.results, XmlStatus::Running) > 0)
            m_compilation.error(option("results"),
                                "these say how each run ends; expected no running among them");

        if (const Node statement = option("runs").child(1)) {
            Writer leaf = m_treeWriter.nested();
            leaf.instant = isInstant(m_compilation, statement);
            compileStatement(leaf, statement);
            finish(leaf);
        } else if (takesTime) {
            Writer leaf = m_treeWriter.nested();
            compileStandInCall(leaf, m_element, id, {});
            finish(leaf);
        } else if (outcome && !outcome.isName()) {
            setRoutine(compileCondition(m_treeWriter.nested(), outcome), true);
        } else if (m_node.results.empty()) {
            m_node.results = {outcome.name() == "failure" ? XmlStatus::Failure : XmlStatus::Success};
        }
        if (option("output"))
            compileOutputs(options);
    }

    void compileOutputs(NodeRange options)
    {
        Writer outputs = m_treeWriter.nested();
        for (const Node option : options) {
            const Node name = option.child(1);
            if (option.head() != "output" || !name.isName())
                continue;
            const xml::NodeModel* model = m_place.use.model;
            const auto port = m_place.port(name.name());
            if (port && port->key)
                compileEntryWrite(outputs, m_compilation.xml->blackboard.key(*m_place.scope, *port->key),
                                  option.child(2));
            else if (port || !model || !model->port(name.name()))
                m_compilation.warn(name, "the {} at {} has no {}=\"{{KEY}}\", so this is not written there",
                                   m_place.use.id, m_compilation.scenario.sources.location(m_element.span()),
                                   name.name());
        }
        outputs.emit(m_element, {Opcode::ExitTrue});
        m_node.outputs = outputs.id();
    }

    /// Each parameter comes from the port of its name: MAX-SPEED from `max_speed`.
    void compileHosted(const Signature& signature)
    {
        Writer leaf = m_treeWriter.nested();
        std::vector<Value> values;
        for (const Parameter& parameter : signature.parameters) {
            const std::string name = boost::replace_all_copy(
                boost::to_lower_copy(parameter.name, std::locale::classic()), "-", "_");
            const auto port = m_place.port(name);
            if (!port && parameter.presence == Presence::Repeated)
                continue;
            const Value value = port ? valueOfPort(leaf, m_element, m_place, *port, parameter.kind)
                                     : m_compilation.constant(numberValue(parameter.initial).value_or(0));
            if ((!port && parameter.presence == Presence::Required) || !accepts(parameter.kind, value.kind))
                return m_compilation.error(m_place.use.idNode,
                                           "the host's {} takes {}; expected a port {} that is {}",
                                           signature.usage(), parameter.name, name, describe(parameter.kind));
            values.push_back(value);
        }
        const Value answer = emitCall(leaf, m_element, signature, std::move(values));
        leaf.instant = signature.role != Role::Task;
        if (signature.isExpression()) {
            if (signature.result != Kind::Number && signature.result != Kind::Condition)
                m_compilation.error(m_place.use.idNode, "the host's {} gives {}; expected a condition",
                                    signature.name, describe(signature.result));
            leaf.emit(m_element, {.opcode = Opcode::JumpIfUnequal,
                                  .n = 2,
                                  .a = answer.operand,
                                  .b = m_compilation.constant(0).operand});
            leaf.emit(m_element, {Opcode::ExitFalse});
        }
        finish(leaf);
    }

    void finish(Writer& leaf)
    {
        leaf.emit(m_element, {leaf.instant ? Opcode::ExitTrue : Opcode::EndPlan});
        setRoutine(leaf.id(), leaf.instant);
    }

    void setRoutine(RoutineId routine, bool instant)
    {
        m_treeWriter.text().callees.push_back(routine);
        m_tree.setLeaf(routine, instant);
    }

    Compilation& m_compilation;
    Writer& m_treeWriter;
    const XmlPlace& m_place;
    Node m_element;
    TreeCode& m_tree;
    XmlNodeCode& m_node;
};

} // namespace

void compileMock(Writer& treeWriter, const XmlPlace& place, TreeCode& tree, XmlNodeCode& node)
{
    MockCompiler(treeWriter, place, tree, node).run();
}

void compileEntryWrite(Writer& writer, EntryId id, Node value)
{
    Compilation& compilation = writer.compilation();
    const Value written = compileValue(writer, value, Kind::Any);
    if (written.kind != Kind::Number && written.kind != Kind::Text && written.kind != Kind::Any)
        compilation.error(value, "this is {}; expected a number or a text", describe(written.kind));
    if (id == EntryId::None || !value)
        return;
    compilation.xml->blackboard.noteWrite(id);
    emitCall(writer, value, *compilation.vocabulary.statement("set-entry"),
             {entryArgument(compilation, id), written});
}

Value compilePort(Writer& writer, FormReader& form)
{
    Compilation& compilation = writer.compilation();
    const Node name = form.takeName();
    const XmlPlace* place = compilation.xml->leaf;
    Node top = form.node();
    while (!top.parent().is(NodeKind::File))
        top = top.parent();
    if (top.head() != "stand-in")
        compilation.error(form.node(),
                          "only a stand-in for a leaf of an XML tree has ports; expected this in one");
    if (!place || !name || top.head() != "stand-in")
        return {};
    if (const auto port = place->port(name.name())) {
        compilation.program.readsOthers |= writer.onAnother;
        return valueOfPort(writer, form.node(), *place, *port, Kind::Any);
    }
    compilation.error(name, "the {} at {} has no port {}", place->use.id,
                      compilation.scenario.sources.location(place->element.span()), spellName(name.name()));
    return {};
}

bool isLeafOption(std::string_view name)
{
    return name == "results" || name == "output" || name == "runs";
}

void checkLeafOption(Writer& writer, FormReader option)
{
    const std::string_view name = option.signature().name;
    if (name == "results") {
        readResults(writer.compilation(), option.node());
        return;
    }
    if (name == "output") {
        option.takeName();
        compileEntryWrite(writer, EntryId::None, option.take());
    } else {
        compileStatement(writer, option.take());
    }
    option.finish();
}

} // namespace sandtable::language::compiler
