#include "language/compiler/calls.h"

#include "language/compiler/names.h"
#include "language/compiler/xml_trees.h"
#include "language/lexer.h"
#include "language/translation.h"

namespace sandtable::language::compiler {
namespace {

LabelKind labelKindOf(const Parameter& parameter)
{
    if (parameter.name == "SIGNAL")
        return LabelKind::Signal;
    if (parameter.name == "MESSAGE")
        return LabelKind::Message;
    return parameter.name == "LOCK" ? LabelKind::Lock : LabelKind::Other;
}

/// A bare word may be passed for the callee to use as a name, even if it is no value.
Value compileArgument(Writer& writer, Node node)
{
    Compilation& compilation = writer.compilation();
    if (node.is(NodeKind::Argument) && holdsName(writer, node))
        return *findArgument(writer, node);
    if (node.is(NodeKind::String)) {
        // It is a text, unless the callee wants what it names.
        Value text = compileValue(writer, node, Kind::Any);
        if (compilation.passesNames ||
            compilation.find(Namespace::Thing, node.name()) != DefinitionId::None ||
            compilation.findGroup(node.name()))
            text.name = node;
        return text;
    }
    if (!compilation.passesNames || !node.is(NodeKind::Word))
        return compileValue(writer, node, Kind::Any);
    const std::string_view name = node.name();
    const bool isValue = name == "none" || compilation.find(Namespace::Thing, name) != DefinitionId::None ||
                         compilation.findGroup(name) ||
                         compilation.findMember(name).first != DefinitionId::None;
    Value value = isValue ? compileValue(writer, node, Kind::Any) : Value{Kind::Label};
    value.name = node;
    return value;
}

/// The engine or pool of that name, which is added if the scenario has none.
std::uint32_t handlerNamed(Program& program, const std::string& name)
{
    const auto found = std::ranges::find(program.handlers, name, &HandlerCode::name);
    return found == program.handlers.end()
               ? append(program.handlers, {.name = name, .isPool = true, .threads = 8, .capacity = 64})
               : static_cast<std::uint32_t>(found - program.handlers.begin());
}

/// The arguments of a primitive, in the order of its parameters.
class PrimitiveArguments
{
public:
    PrimitiveArguments(Writer& writer, FormReader& form)
        : m_writer(writer), m_compilation(writer.compilation()), m_form(form)
    {
    }

    std::vector<Value> compile()
    {
        for (const Parameter& parameter : m_form.signature().parameters) {
            if (parameter.presence == Presence::Repeated) {
                for (const Node node : m_form.rest())
                    m_values.push_back(compileValue(m_writer, node, parameter.kind));
            } else if (parameter.presence == Presence::Optional && !m_form.peek()) {
                m_form.take();
                addDefault(parameter);
                if (parameter.kind == Kind::Any && m_carrier)
                    m_compilation.carry(m_carrier->first, m_carrier->second, Kind::Number, m_form.node());
            } else {
                m_values.push_back(compileOne(parameter));
            }
        }
        m_form.finish();
        return std::move(m_values);
    }

private:
    void addDefault(const Parameter& parameter)
    {
        if (parameter.kind == Kind::Entity || parameter.kind == Kind::Who)
            return m_values.push_back({Kind::Flag, m_compilation.constant(noEntity).operand});
        m_values.push_back(m_compilation.constant(numberValue(parameter.initial).value_or(0)));
    }

    Value compileOne(const Parameter& parameter)
    {
        switch (parameter.kind) {
        case Kind::Position: return takePosition(m_writer, m_form);
        case Kind::Flag: {
            const Node keyword = m_form.take();
            if (keyword.text() != parameter.name)
                reportExpected(m_compilation, keyword,
                               tr("{} or ), as in {}", parameter.name, m_form.signature().usage()));
            return m_compilation.constant(1);
        }
        case Kind::Label: {
            if (const auto entry = m_compilation.xml->takeKey(m_form))
                return m_compilation.constant(static_cast<Cell>(*entry), Kind::Label);
            const std::uint32_t label = takeLabel(m_writer, m_form);
            if (labelKindOf(parameter) == LabelKind::Message)
                m_carrier = {Kind::Label, label};
            return m_compilation.constant(label, Kind::Label);
        }
        case Kind::Store: {
            const auto store = takeStore(m_writer, m_form);
            if (store)
                m_carrier = {Kind::Store, *store};
            return m_compilation.constant(store.value_or(0), Kind::Store);
        }
        default: break;
        }
        const Node node = m_form.take();
        const Value value = compileValue(m_writer, node, parameter.kind);
        if (parameter.kind == Kind::Number && value.isConstant())
            m_form.checkRange(node, m_compilation.valueOf(value), Severity::Warning);
        if (parameter.kind == Kind::Any && m_carrier && node)
            m_compilation.carry(m_carrier->first, m_carrier->second, value.kind, node);
        return value;
    }

    Writer& m_writer;
    Compilation& m_compilation;
    FormReader& m_form;
    std::vector<Value> m_values;
    /// The message or store that a following value goes into.
    std::optional<std::pair<Kind, std::uint32_t>> m_carrier;
};

} // namespace

Callee findCallee(const Compilation& compilation, std::string_view name, Kind wanted)
{
    const Namespace space = wanted == Kind::Condition ? Namespace::Reading : Namespace::Behaviour;
    if (const DefinitionId id = compilation.find(space, name); id != DefinitionId::None)
        return {id};
    const Vocabulary& vocabulary = compilation.vocabulary;
    const Signature* signature = wanted == Kind::TreeNode ? vocabulary.composite(name) : nullptr;
    if (!signature)
        signature = wanted == Kind::Condition ? vocabulary.expression(name) : vocabulary.statement(name);
    return {signature ? DefinitionId::None : compilation.findInPackages(space, name), signature};
}

Callee resolveCallee(Writer& writer, Node head, Kind wanted)
{
    const Node name = resolveName(writer, head, wanted);
    if (!name)
        return {};
    const Callee callee = findCallee(writer.compilation(), name.name(), wanted);
    if (callee.definition != DefinitionId::None)
        writer.compilation().refer(name, callee.definition);
    else if (writer.compilation().find(Namespace::Member, name.name(), writer.tree) != DefinitionId::None &&
             !callee.signature)
        writer.compilation().error(name, "{} is a node, which only a connection can call; expected {}",
                                   spellName(name.name()), describe(wanted));
    else if (!callee.signature)
        writer.compilation().reportUnknown(name, wanted, writer.tree);
    return callee;
}

std::vector<Value> compileArguments(Writer& writer, Node call, Node first, DefinitionId callee)
{
    Compilation& compilation = writer.compilation();
    std::vector<Value> values;
    for (const Node node : first.onwards())
        values.push_back(compileArgument(writer, node));

    const Definition& definition = compilation.definition(callee);
    // A stand-in need not use all that the host's primitive will take.
    const bool hasSpare = definition.isStandIn && values.size() > definition.argumentCount;
    if (values.size() != definition.argumentCount && !hasSpare && !definition.form.isBroken())
        compilation.report({values.size() < definition.argumentCount ? Severity::Error : Severity::Warning,
                            call.span(),
                            tr("this gives {} to {}; expected {}",
                               values.size() == 1 ? tr("1 argument") : tr("{} arguments", values.size()),
                               spellName(definition.name), definition.argumentCount)});
    values.resize(definition.argumentCount);
    return values;
}

Arguments gather(Writer& writer, Node call, std::vector<Value> values)
{
    const ArgumentList list = layOut(values);
    const auto inPlace = [&](Operand first) {
        return std::ranges::equal(values, list.entries, [&](const Value& value, ArgumentSlot slot) {
            return value.operand == first + slot.cell;
        });
    };
    if (list.cells <= writer.freeTemporary) {
        // Only the newest will do, since a callee's own temporaries follow its arguments.
        const Operand newest = Operand::at(Space::Temporary, writer.freeTemporary - list.cells);
        const auto isOwnArgument = [&](const Value& argument) {
            return argument.operand.space() == Space::Temporary && argument.operand.bits >= newest.bits;
        };
        if (inPlace(newest) && std::ranges::none_of(writer.arguments, isOwnArgument))
            return {newest, std::move(values)};
    }
    const Operand first = writer.temporary(list.cells);
    for (std::size_t index = 0; index < values.size(); ++index) {
        writer.move(call, first + list.entries[index].cell, values[index]);
        values[index].operand = first + list.entries[index].cell;
    }
    return {first, std::move(values)};
}

std::uint32_t addPrimitiveCall(Compilation& compilation, Node call, const Signature& signature,
                               const std::vector<Value>& arguments)
{
    return append(compilation.program.primitiveCalls,
                  {signature.primitive, compilation.site(call), layOut(arguments),
                   signature.resource.empty() ? 0 : compilation.resource(signature.resource, call),
                   signature.pool.empty() ? 0 : handlerNamed(compilation.program, signature.pool)});
}

std::pair<std::uint32_t, Operand> compilePrimitiveCall(Writer& writer, FormReader form)
{
    Compilation& compilation = writer.compilation();
    compilation.xml->checkCall(writer, form);
    std::vector<Value> values = PrimitiveArguments(writer, form).compile();
    const std::uint32_t call = addPrimitiveCall(compilation, form.node(), form.signature(), values);
    // A primitive only reads its arguments, so a lone one may stay where it is.
    return {call,
            values.size() == 1 ? values[0].operand : gather(writer, form.node(), std::move(values)).first};
}

std::uint32_t callBehaviour(Compilation& compilation, Node call, DefinitionId id,
                            const std::vector<Value>& arguments)
{
    const RoutineId routine = compilation.instantiate(id, arguments, Space::Local).first.routine;
    return append(compilation.program.routineCalls, {routine, compilation.site(call), layOut(arguments), id});
}

std::optional<std::uint32_t> takeStore(Writer& writer, FormReader& form)
{
    Compilation& compilation = writer.compilation();
    const Node name = resolveName(writer, form.take(), Kind::Store);
    const DefinitionId id = compilation.find(Namespace::Store, name.name());
    if (id == DefinitionId::None) {
        if (name)
            compilation.reportUnknown(name, Kind::Store);
        return {};
    }
    compilation.refer(name, id);
    const std::uint32_t number = compilation.symbol(id).number;
    return number < compilation.program.stores.size() ? std::optional(number) : std::nullopt;
}

std::uint32_t takeLabel(Writer& writer, FormReader& form)
{
    const Node name = resolveName(writer, form.take(), Kind::Label);
    return writer.compilation().label(labelKindOf(form.parameter()), name.name());
}

} // namespace sandtable::language::compiler
