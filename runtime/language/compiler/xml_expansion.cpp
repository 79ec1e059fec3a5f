#include "language/compiler/xml_expansion.h"

#include "language/compiler/xml_leaves.h"
#include "language/translation.h"
#include "language/xml_scenario.h"

namespace sandtable::language::compiler {
namespace {

std::optional<XmlKind> xmlKindOf(std::string_view id)
{
    using enum XmlKind;
    static const std::map<std::string_view, XmlKind> kinds{
        {"Script", Script},
        {"ScriptCondition", ScriptCondition},
        {"SetBlackboard", SetBlackboard},
        {"UnsetBlackboard", UnsetBlackboard},
        {"WasEntryUpdated", WasEntryUpdated},
        {"AlwaysSuccess", AlwaysSuccess},
        {"AlwaysFailure", AlwaysFailure},
        {"Sleep", Sleep},
        {"Inverter", Inverter},
        {"ForceSuccess", ForceSuccess},
        {"ForceFailure", ForceFailure},
        {"RetryUntilSuccessful", Retry},
        {"RetryUntilSuccesful", Retry},
        {"Repeat", Repeat},
        {"Timeout", Timeout},
        {"Delay", Delay},
        {"KeepRunningUntilFailure", KeepRunningUntilFailure},
        {"RunOnce", RunOnce},
        {"Precondition", Precondition},
        {"BlackboardCheckInt", BlackboardCheck},
        {"BlackboardCheckBool", BlackboardCheck},
        {"BlackboardCheckDouble", BlackboardCheck},
        {"BlackboardCheckString", BlackboardCheck},
        {"SkipUnlessUpdated", SkipUnlessUpdated},
        {"WaitValueUpdate", WaitValueUpdate},
        {"LoopInt", LoopInt},
        {"LoopBool", LoopBool},
        {"LoopDouble", LoopDouble},
        {"LoopString", LoopString},
        {"Sequence", Sequence},
        {"AsyncSequence", AsyncSequence},
        {"SequenceWithMemory", SequenceWithMemory},
        {"SequenceStar", SequenceWithMemory},
        {"ReactiveSequence", ReactiveSequence},
        {"Fallback", Fallback},
        {"AsyncFallback", AsyncFallback},
        {"ReactiveFallback", ReactiveFallback},
        {"Parallel", Parallel},
        {"ParallelAll", ParallelAll},
        {"IfThenElse", IfThenElse},
        {"WhileDoElse", WhileDoElse},
        {"Switch2", Switch},
        {"Switch3", Switch},
        {"Switch4", Switch},
        {"Switch5", Switch},
        {"Switch6", Switch},
        {"TryCatch", TryCatch},
        {"RateController", RateController},
        {"SingleTrigger", SingleTrigger},
        {"PipelineSequence", PipelineSequence},
        {"NonblockingSequence", NonblockingSequence},
        {"RecoveryNode", Recovery},
        {"RoundRobin", RoundRobin},
        {"GoalUpdater", SubTree},
        {"PathLongerOnApproach", SubTree}};
    const auto found = kinds.find(id);
    return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

bool isSwitchedOn(Node element, std::string_view name)
{
    const std::string_view value = xml::attribute(element, name).value();
    return value == "true" || value == "True" || value == "TRUE" || value == "1";
}

class XmlExpander
{
public:
    XmlExpander(Compilation& compilation, const xml::Tree& written, TreeCode& tree, XmlTreeCode& code,
                Writer* writer)
        : m_compilation(compilation), m_trees(*compilation.xml), m_board(m_trees.blackboard),
          m_written(written), m_tree(tree), m_code(code), m_writer(writer)
    {
    }

    void expand(Node element, const KeyScope& scope, std::optional<std::uint32_t> parent, std::uint32_t depth)
    {
        if (!element || !m_trees.admit(element, m_written.element, depth))
            return;
        XmlPlace place{element, m_trees.model.use(element), &scope};
        const std::uint32_t index = append(
            m_tree.nodes, {.kind = TreeNodeKind::Xml, .site = m_compilation.site(element), .parent = parent});
        m_code.nodes.emplace_back();
        addNode(place);
        if (place.use.tree)
            return expand(place.use.tree->top(),
                          isSwitchedOn(element, "__shared_blackboard") ? scope : scopeOf(place), index,
                          depth + 1);
        for (const Node child : xml::childElements(element))
            expand(child, scope, index, depth + 1);
    }

private:
    XmlNodeCode& node() { return m_code.nodes.back(); }

    void addNode(XmlPlace& place)
    {
        if (place.use.category != xml::Category::SubTree)
            place.substitute = m_trees.substituteFor(place.use.id);
        if (place.substitute)
            substitute(place);
        const xml::NodeModel* model = place.use.model;
        const auto kind =
            model && model->origin != xml::Origin::Declared ? xmlKindOf(model->id) : std::nullopt;
        node().kind = place.use.tree ? XmlKind::SubTree : kind.value_or(XmlKind::Mock);
        for (std::size_t which = 0; which < xml::conditionPorts().size(); ++which) {
            if (const auto condition = place.port(xml::conditionPorts()[which].name)) {
                node().scripts[which] = bind(place, *condition);
                node().hasConditions = true;
            }
        }
        if (!place.use.tree)
            notePorts(place);
        addPorts(place);
        if (!m_writer)
            return;

        Writer marker = m_writer->nested();
        marker.note(NoteKind::Statement, place.element);
        marker.emit(place.element, {Opcode::ExitTrue});
        node().marker = marker.id();
        if (node().kind != XmlKind::Mock)
            return;
        if (place.use.category > xml::Category::Condition || *xml::childElements(place.element).begin())
            return refuseUnknown(place);
        compileMock(*m_writer, place, m_tree, node());
        if (node().results.size() > 1)
            remember();
    }

    void refuseUnknown(const XmlPlace& place)
    {
        if (isSetUpByOptions(m_compilation.scenario.sources))
            m_compilation.error(place.use.idNode,
                                "{0} is not supported; expected a known node to stand in for it, as in "
                                "--stand-in {0}=Sequence, or (stand-in-node {0} Sequence) in a scenario",
                                place.use.id);
        else
            m_compilation.error(
                place.use.idNode,
                "{0} is not supported; expected a known node to stand in for it: choose one in "
                "the Mocks panel, or write (stand-in-node {0} Sequence)",
                place.use.id);
    }

    void substitute(XmlPlace& place)
    {
        const xml::NodeModel& known = *(place.use.model = xml::knownNode(place.substitute.child(2).name()));
        const std::size_t count = xml::childElements(place.element).count();
        if (count < known.minChildren || count > known.maxChildren)
            m_compilation.error(place.use.idNode, "{} cannot stand in for this {}, which has {} {}", known.id,
                                place.use.id, count, count == 1 ? tr("child") : tr("children"));
        for (const xml::Port& port : known.ports) {
            if (!port.isRequired || place.port(port.name))
                continue;
            if (isSetUpByOptions(m_compilation.scenario.sources))
                m_compilation.error(
                    place.use.idNode,
                    "{0} stands in for this, and needs its port {1}; expected --stand-in {2}={0},{1}=VALUE, "
                    "or (with {1} VALUE) in the stand-in-node",
                    known.id, port.name, place.use.id);
            else
                m_compilation.error(place.use.idNode,
                                    "{0} stands in for this, and needs its port {1}; expected a value in the "
                                    "Mocks panel, or (with {1} VALUE) in the stand-in-node",
                                    known.id, port.name);
        }
    }

    /// A port whose direction is not known may be an output.
    void notePorts(const XmlPlace& place)
    {
        for (const xml::Attribute written : xml::attributes(place.element)) {
            const auto key = xml::isPortName(written.name()) ? xml::keyOf(written) : std::nullopt;
            if (!key)
                continue;
            const EntryId id = m_board.key(*place.scope, *key);
            const xml::Port* port = place.use.model ? place.use.model->port(written.name()) : nullptr;
            m_board.entry(id).isDeclared = true;
            if (port && (port->direction == xml::Direction::In || port->name == "queue"))
                m_board.noteRead(id, written.valueNode.span());
            else
                m_board.noteWrite(id);
        }
    }

    /// A port that is read: an entry, or else its text. None if it is not given.
    EntryId input(const XmlPlace& place, std::string_view name)
    {
        const auto port = place.port(name);
        if (!port)
            return EntryId::None;
        return port->key ? m_board.key(*place.scope, *port->key) : m_board.fixed(m_board.text(port->value));
    }

    /// The same, but a plain number is read once, here. The ports of format 3 have other names.
    EntryId number(const XmlPlace& place, std::string_view name, std::string_view oldName = {})
    {
        if (!oldName.empty() && place.port(oldName, false))
            name = oldName;
        const auto port = place.port(name);
        const auto value = port ? script::numberIn(port->value) : std::nullopt;
        return value ? m_board.fixed(script::Value::of(*value)) : input(place, name);
    }

    /// A port that names an entry, with or without braces.
    EntryId keyIn(const XmlPlace& place, std::string_view name)
    {
        const auto port = place.port(name);
        return m_board.key(*place.scope, !port ? "" : port->key ? *port->key : port->value);
    }

    void remember() { node().memory = m_board.memory(memoryName("place"), script::Value::of(0.0)); }
    std::string memoryName(std::string_view what) const
    {
        return fmt::format("{}/{}/{}", m_written.name, m_code.nodes.size() - 1, what);
    }

    void addPorts(const XmlPlace& place)
    {
        using enum XmlKind;
        std::vector<EntryId>& ports = node().ports;
        switch (node().kind) {
        case Script:
        case ScriptCondition: return addOwnScript(place, "code");
        case Precondition: ports = {input(place, "else")}; return addOwnScript(place, "if");
        case SetBlackboard:
        case UnsetBlackboard: return addWrite(place);
        case WasEntryUpdated:
        case SkipUnlessUpdated:
        case WaitValueUpdate:
            ports = {keyIn(place, "entry")};
            m_board.noteRead(ports[0], place.use.idNode.span());
            m_board.noteWatched(ports[0]);
            return remember();
        case LoopInt:
        case LoopBool:
        case LoopDouble:
        case LoopString: return addLoop(place);
        case Sleep:
        case Timeout: ports = {number(place, "msec")}; break;
        case Delay: ports = {number(place, "delay_msec")}; break;
        case Retry: ports = {number(place, "num_attempts")}; break;
        case Repeat: ports = {number(place, "num_cycles")}; break;
        case Recovery: ports = {number(place, "number_of_retries")}; break;
        case RateController: ports = {number(place, "hz")}; break;
        case RunOnce: ports = {number(place, "then_skip")}; break;
        case TryCatch: ports = {number(place, "catch_on_halt")}; break;
        case ParallelAll: ports = {number(place, "max_failures")}; break;
        case Parallel:
            ports = {number(place, "failure_count", "failure_threshold"),
                     number(place, "success_count", "success_threshold")};
            break;
        case RoundRobin:
            // The releases of Nav2 that read format 3 always wrapped round.
            ports = {isFormatThree(place) && !place.port("wrap_around", false)
                         ? m_board.fixed(script::Value::of(1.0))
                         : number(place, "wrap_around")};
            break;
        case BlackboardCheck:
            ports = {input(place, "return_on_mismatch"), input(place, "value_A"), input(place, "value_B")};
            break;
        case Switch:
            for (const xml::Port& port : place.use.model->ports)
                ports.push_back(input(place, port.name));
            break;
        default: break;
        }
    }

    bool isFormatThree(const XmlPlace& place) const
    {
        return m_trees.model.format(place.element.file().id()) == xml::Format::Three;
    }

    void addOwnScript(const XmlPlace& place, std::string_view name)
    {
        const auto port = place.port(name);
        if (port && !port->key)
            node().scripts[static_cast<std::size_t>(XmlScript::Own)] = bind(place, *port);
        else if (port && m_writer)
            m_compilation.error(
                port->at,
                "a script that comes from the blackboard is not supported; expected the script itself");
    }

    void addWrite(const XmlPlace& place)
    {
        const bool sets = node().kind == XmlKind::SetBlackboard;
        const std::string_view name = sets ? "output_key" : "key";
        const auto port = place.port(name);
        if (port && port->key && !isFormatThree(place))
            m_compilation.warn(
                port->at,
                "BehaviorTree.CPP takes the name of the key from the value of {0}, but here it is "
                "{0} itself; expected it without braces",
                *port->key);
        const EntryId target = keyIn(place, name);
        if (!sets) {
            const bool isOwn = port && m_board.entry(target).name ==
                                           place.scope->prefix + std::string(port->key.value_or(port->value));
            node().ports = {isOwn ? target : EntryId::None};
            return;
        }
        node().ports = {target, input(place, "value")};
        m_board.noteWrite(target);
        m_board.noteText(target, node().ports[1]);
    }

    void addLoop(const XmlPlace& place)
    {
        const auto item = place.port("value");
        const EntryId queue = input(place, "queue");
        const EntryId target = item && item->key ? keyIn(place, "value") : EntryId::None;
        const EntryId copy = m_board.memory(memoryName("queue"), {});
        node().ports = {input(place, "if_empty"), queue, target, copy};
        m_board.noteText(copy, queue);
        if (target != EntryId::None && node().kind == XmlKind::LoopString)
            m_board.noteText(target);
        remember();
    }

    /// Looks up a script's names, and gives its place among the tree's.
    std::uint32_t bind(const XmlPlace& place, const WrittenPort& port)
    {
        using enum script::Operation;
        const script::Script* parsed = m_trees.scriptOf(port);
        if (!parsed)
            return 0;
        script::BoundScript bound{parsed->steps, m_compilation.site(port.at)};
        // What may have given the value that is assigned next: all that was read since the last statement.
        std::vector<EntryId> sources;
        bool joins = false;
        // For each step, whether a text may be on top when it begins, from the step before or from a jump.
        std::vector<bool> meetsText(bound.steps.size() + 1);
        for (std::size_t at = 0; at < bound.steps.size(); ++at) {
            script::Step& step = bound.steps[at];
            if (step.operation == Text || step.operation == Name || step.operation == Add ||
                step.operation == Join || script::isAssignment(step.operation))
                meetsText[at + 1] = true;
            else if (step.operation == Jump && meetsText[at])
                meetsText[step.index] = true;
            joins = step.operation != Discard &&
                    (joins || step.operation == Join ||
                     ((step.operation == Add || step.operation == AddTo) && meetsText[at]));
            if (step.operation == Discard)
                sources.clear();
            if (step.operation == Text)
                step.index = m_board.text(parsed->texts[step.index]).place;
            if (step.operation != Name && !script::isAssignment(step.operation))
                continue;
            const std::string_view name = parsed->names[step.index];
            const auto& constants = m_board.layout().constants;
            if (const auto constant = constants.find(name);
                constant != constants.end() && step.operation == Name) {
                step = {.operation = Real, .number = constant->second, .begin = step.begin, .end = step.end};
                continue;
            }
            const EntryId id = m_board.key(*place.scope, name);
            step.index = static_cast<std::uint32_t>(id);
            if (step.operation == Create || step.operation == Assign)
                m_board.noteWrite(id);
            else if (!m_board.isRead(id))
                m_board.noteRead(id, spanIn(port, step.begin, step.end));
            if (step.operation != Name && joins)
                m_board.noteText(id);
            if (step.operation != Name) {
                for (const EntryId source : std::exchange(sources, {}))
                    m_board.noteText(id, source);
            }
            sources.push_back(id);
        }
        return append(m_code.scripts, std::move(bound));
    }

    KeyScope scopeOf(const XmlPlace& place)
    {
        const Node element = place.element;
        const std::string_view name = xml::attribute(element, "name").value();
        KeyScope scope{place.scope,
                       m_trees.newPrefix(name.empty() ? place.use.id : name),
                       {},
                       isSwitchedOn(element, "_autoremap") || isSwitchedOn(element, "__autoremap")};
        const bool remapsAll = isFormatThree(place) && element.head() != "SubTreePlus";
        const auto add = [&](std::string_view port, std::string_view value) {
            const auto key = xml::keyOf(port, value);
            if (!scope.remapped.emplace(port, key ? *key : remapsAll ? value : "").second || key || remapsAll)
                return;
            const auto number = script::numberIn(value);
            const bool isWhole = value.find_first_of(".eE") == value.npos;
            const EntryId id = m_board.key(scope, port);
            m_board.entry(id).start = script::encode(
                number ? script::Value::of(*number, isWhole ? script::Type::Whole : script::Type::Real)
                       : m_board.text(value));
            m_board.noteWrite(id);
        };
        for (const xml::Attribute written : xml::attributes(element)) {
            if (xml::isPortName(written.name()))
                add(written.name(), written.value());
        }
        const xml::NodeModel* declared = m_trees.model.declaredSubtree(place.use.id);
        if (!declared || scope.sharesKeys || remapsAll)
            return scope;
        for (const xml::Port& port : declared->ports) {
            if (port.byDefault && !port.byDefault->empty())
                add(port.name, *port.byDefault);
        }
        return scope;
    }

    Compilation& m_compilation;
    XmlTrees& m_trees;
    BlackboardBuilder& m_board;
    const xml::Tree& m_written;
    TreeCode& m_tree;
    XmlTreeCode& m_code;
    Writer* m_writer;
};

} // namespace

bool canStandIn(std::string_view id)
{
    return xmlKindOf(id).has_value();
}

void expandXmlTree(Compilation& compilation, const xml::Tree& written, TreeCode& tree, XmlTreeCode& code,
                   Writer* writer)
{
    if (writer && !written.top())
        compilation.error(written.element.first(), "this tree is empty; expected a node to run");
    XmlExpander(compilation, written, tree, code, writer).expand(written.top(), {}, {}, 1);
}

} // namespace sandtable::language::compiler
