#include "language/compiler/expressions.h"

#include "language/arithmetic.h"
#include "language/compiler/asides.h"
#include "language/compiler/calls.h"
#include "language/compiler/conditions.h"
#include "language/compiler/declarations.h"
#include "language/compiler/names.h"
#include "language/compiler/params_and_measures.h"
#include "language/compiler/real_terrain.h"
#include "language/compiler/xml_leaves.h"
#include "language/core_forms.h"
#include "language/lexer.h"
#include "language/limit.h"
#include "language/translation.h"

namespace sandtable::language::compiler {
namespace {

/// A sense of at most so many nodes is written out where it is used.
constexpr std::uint32_t largestInlined = 24;

/// Whether a quoted string here is a name, and not a text.
bool wantsName(Kind wanted)
{
    return wanted != Kind::Any && wanted != Kind::Text && wanted != Kind::Number && wanted != Kind::Condition;
}

Value compileArithmetic(Writer& writer, FormReader& form, Opcode opcode, std::optional<Operand> into)
{
    Compilation& compilation = writer.compilation();
    const std::uint32_t mark = writer.freeTemporary;
    Value total = compileValue(writer, form.take(), Kind::Number);
    const auto combine = [&](Value left, Value right) {
        if (left.isConstant() && right.isConstant()) {
            // What is not finite is left for the run to report.
            const Cell folded = calculate(opcode, compilation.valueOf(left), compilation.valueOf(right));
            if (std::isfinite(folded))
                return compilation.constant(folded);
        }
        writer.freeTemporary = mark;
        const Operand result = into && !form.peek() ? *into : writer.temporary();
        writer.emit(form.node(), {.opcode = opcode, .a = left.operand, .b = right.operand, .c = result});
        return Value{Kind::Number, result};
    };

    if (opcode == Opcode::Subtract && !form.peek())
        return combine(compilation.constant(0), total);
    if (opcode == Opcode::Divide || opcode == Opcode::Modulo)
        total = combine(total, compileValue(writer, form.take(), Kind::Number));
    while (opcode != Opcode::Modulo && form.peek())
        total = combine(total, compileValue(writer, form.skip(), Kind::Number));
    return total;
}

Value makePosition(Writer& writer, Node from, Value x, Value y)
{
    Compilation& compilation = writer.compilation();
    if (x.isConstant() && y.isConstant())
        return compilation.constant(Coordinates{compilation.valueOf(x), compilation.valueOf(y)});
    x.kind = y.kind = Kind::Number;
    return {Kind::Position, gather(writer, from, {x, y}).first};
}

Value compileOperator(Writer& writer, FormReader& form, std::optional<Operand> into)
{
    const std::string_view name = form.signature().name;
    if (const auto opcode = arithmeticOpcode(name))
        return compileArithmetic(writer, form, *opcode, into);
    if (name == "fix")
        return compileValue(writer, form.take(), Kind::Number, into);
    if (name == "succeed" || name == "fail")
        return writer.compilation().constant(name == "succeed");
    if (name == "position") {
        const Value x = compileValue(writer, form.take(), Kind::Number);
        return makePosition(writer, form.node(), x, compileValue(writer, form.take(), Kind::Number));
    }
    if (name == "port")
        return compilePort(writer, form);
    if (name == "of")
        return compileOf(writer, form);
    return name == "any" || name == "all" || name == "count-of" ? compileOverGroup(writer, form)
                                                                : compileTruth(writer, form);
}

Value compileSenseCall(Writer& writer, Node call, DefinitionId id)
{
    Compilation& compilation = writer.compilation();
    std::vector<Value> values = compileArguments(writer, call, call.first().next(), id);
    const Instance& sense = instantiateSense(compilation, id, values, call);
    if (sense.compiling || sense.result == Kind::Any)
        return {};
    if (const Node body = inlinedSense(writer, id, sense)) {
        std::swap(writer.arguments, values);
        const Value result = compileValue(writer, body, Kind::Any);
        std::swap(writer.arguments, values);
        return {result.kind, result.operand};
    }
    compilation.program.readsOthers |= writer.onAnother;
    const Operand frame = gather(writer, call, std::move(values)).first;
    writer.emit(call, {.opcode = Opcode::CallSense, .n = immediate(sense.routine), .a = frame});
    writer.text().operations += compilation.routine(sense.routine).operations;
    writer.freeTemporary = frame.cell();
    return {sense.result, writer.temporary(cellCount(sense.result))};
}

Value compileVariable(Writer& writer, Node call, DefinitionId id)
{
    Compilation& compilation = writer.compilation();
    if (const Node extra = call.first().next())
        reportExpected(compilation, extra, tr("), since a variable takes no arguments"));
    const VariableCode* variable = variableOf(compilation, id, call);
    if (!variable)
        return {};
    compilation.program.readsOthers |= writer.onAnother && variable->place.space() == Space::Variable;
    return {variable->kind, variable->place};
}

Value compileList(Writer& writer, Node list, Kind wanted, std::optional<Operand> into)
{
    Compilation& compilation = writer.compilation();
    const Node head = list.first();
    if (!head) {
        compilation.error(list, "this is empty; expected {}", describe(wanted));
        return {};
    }
    if (!head.next() &&
        (head.is(NodeKind::Number) || (head.is(NodeKind::Argument) && !holdsReading(writer, head))))
        return compileValue(writer, head, wanted);

    const Callee callee = resolveCallee(writer, head, Kind::Condition);
    if (callee.definition != DefinitionId::None) {
        switch (compilation.definition(callee.definition).kind) {
        case DefinitionKind::Sense: return compileSenseCall(writer, list, callee.definition);
        case DefinitionKind::Param: return compileParam(compilation, list, callee.definition);
        default: return compileVariable(writer, list, callee.definition);
        }
    }
    if (!callee.signature) {
        for (const Node argument : list.arguments()) {
            if (argument.isList())
                compileValue(writer, argument, Kind::Any);
        }
        return {};
    }

    FormReader form(compilation, list, *callee.signature);
    if (callee.signature->primitive == Signature::core) {
        const Value value = compileOperator(writer, form, into);
        form.finish();
        return value;
    }
    if (callee.signature->name == "lonlat" && isPlainLonLat(list)) {
        const std::optional<Coordinates> at = readLonLat(compilation, list);
        return at ? compilation.constant(*at) : Value{Kind::Position, writer.temporary(2)};
    }
    if (callee.signature->name == "lonlat")
        checkIsOnEarth(compilation, list);
    if (writer.index && !writer.onAnother && callee.signature->name == "index")
        return {Kind::Number, *writer.index};
    const std::uint32_t mark = writer.freeTemporary;
    const auto [call, arguments] = compilePrimitiveCall(writer, form);
    const Kind kind = callee.signature->result == Kind::Condition ? Kind::Number : callee.signature->result;
    writer.freeTemporary = mark;
    const Operand result = writer.temporary(2);
    writer.freeTemporary = mark + cellCount(kind);
    writer.emit(list, {.opcode = Opcode::Primitive, .n = immediate(call), .a = arguments, .c = result});
    return {kind, result};
}

Value compileUnchecked(Writer& writer, Node node, Kind wanted, std::optional<Operand> into)
{
    Compilation& compilation = writer.compilation();
    switch (node.kind()) {
    case NodeKind::Number: return compilation.constant(node.number());
    case NodeKind::List: return compileList(writer, node, wanted, into);
    case NodeKind::Word: return compileName(writer, node, wanted);
    case NodeKind::String:
        return wantsName(wanted) ? compileName(writer, node, wanted) : compilation.text(node.name());
    case NodeKind::Argument: {
        const Value* argument = findArgument(writer, node);
        if (argument && holdsName(writer, node) && (argument->kind == Kind::Label || wantsName(wanted)))
            return compileName(writer, argument->name, wanted);
        return argument ? *argument : Value();
    }
    default: reportExpected(compilation, node, describe(wanted)); return {};
    }
}

} // namespace

bool accepts(Kind wanted, Kind kind)
{
    return kind == wanted || kind == Kind::Any || wanted == Kind::Any ||
           (wanted == Kind::Condition && kind == Kind::Number) ||
           (wanted == Kind::Who && (kind == Kind::Entity || kind == Kind::Group)) ||
           (wanted == Kind::Position && kind == Kind::Entity);
}

Node inlinedSense(const Writer& writer, DefinitionId id, const Instance& sense)
{
    Compilation& compilation = writer.compilation();
    const Node body = compilation.definition(id).nameNode.next();
    const bool small =
        body.weight() <= largestInlined && compilation.routine(sense.routine).operations <= largestInlined;
    return small && !sense.compiling && !compilation.symbol(id).callsItself && sense.result != Kind::Any &&
                   compilation.depth < limits::nesting / 4
               ? body
               : Node();
}

Value compileValue(Writer& writer, Node node, Kind wanted, std::optional<Operand> into)
{
    Compilation& compilation = writer.compilation();
    if (!node)
        return {};
    // Senses and variables that are defined in terms of each other add up their nesting.
    if (compilation.depth > 4 * limits::nesting) {
        compilation.error(node, "with the senses that lead here, this is nested past the limit of {} levels",
                          4 * limits::nesting);
        return {};
    }
    const ExpressionScope scope(writer, node, wanted);
    ++compilation.depth;
    noteTerm(writer, withoutRedundantParentheses(node));
    const Value value = compileUnchecked(writer, withoutRedundantParentheses(node), wanted, into);
    noteTerm(writer, node, value);
    --compilation.depth;
    if (accepts(wanted, value.kind))
        return value;
    const bool needsMember =
        value.kind == Kind::Group && (wanted == Kind::Entity || wanted == Kind::Position);
    compilation.error(node, "this is {}; expected {}{}", describe(value.kind),
                      describe(wanted == Kind::Condition ? Kind::Number : wanted),
                      needsMember ? tr(", such as (member GROUP 1)") : "");
    return {};
}

void compileInto(Writer& writer, Node node, Kind kind, Operand into)
{
    const std::uint32_t mark = writer.freeTemporary;
    Value value = compileValue(writer, node, kind, kind == Kind::Number ? std::optional(into) : std::nullopt);
    if (kind == Kind::Position)
        value = asPosition(writer, node, value);
    writer.move(node, into, value);
    writer.freeTemporary = mark;
}

std::pair<RoutineId, Kind> compileResult(Writer routine, Node node, Kind wanted)
{
    const Value value = compileValue(routine, node, wanted);
    routine.temporary(2);
    routine.move(node, Operand::at(Space::Temporary, 0), value);
    routine.emit(node, {Opcode::ExitTrue});
    return {routine.id(), value.kind};
}

Value takePosition(Writer& writer, FormReader& form)
{
    const Node first = form.take();
    if (!first || first.isName())
        return compileValue(writer, first, Kind::Position);

    const Value value = compileValue(
        writer, first, first.is(NodeKind::Argument) && holdsName(writer, first) ? Kind::Position : Kind::Any);
    const auto& parameters = form.signature().parameters;
    const auto later =
        std::count_if(&form.parameter() + 1, parameters.data() + parameters.size(),
                      [](const Parameter& parameter) { return parameter.presence == Presence::Required; });
    const bool hasY = std::cmp_greater(form.peek().onwards().count(), later);
    if (hasY && (value.kind == Kind::Number || value.kind == Kind::Any))
        return makePosition(writer, first, value, compileValue(writer, form.skip(), Kind::Number));
    if (accepts(Kind::Position, value.kind))
        return value;
    writer.compilation().error(first, "this is {}; expected a position: X Y, a point or an entity",
                               describe(value.kind));
    return {};
}

Value asPosition(Writer& writer, Node from, Value value)
{
    if (value.kind != Kind::Entity)
        return value;
    const Value position{Kind::Position, writer.temporary(2)};
    writer.emit(from, {.opcode = Opcode::PositionOf, .a = value.operand, .c = position.operand});
    return position;
}

const VariableCode* variableOf(Compilation& compilation, DefinitionId id, Node use)
{
    Program& program = compilation.program;
    const Definition& definition = compilation.definition(id);
    if (compilation.symbol(id).compiling) {
        compilation.error(use, "the initial value of {} depends on itself", spellName(definition.name));
        return nullptr;
    }
    if (!std::exchange(compilation.symbol(id).instantiated, true)) {
        VariableCode variable{id, {}, Kind::Any};
        if (!isGarbled(definition.form)) {
            FormReader form(compilation, definition.form,
                            *compilation.vocabulary.definition(definition.form.head()));
            form.take();
            compilation.symbol(id).compiling = true;
            std::tie(variable.initial, variable.kind) =
                compileResult(Writer(compilation, compilation.addRoutine()), form.take(), Kind::Any);
            compilation.symbol(id).compiling = false;
            form.finish();
        }
        const bool global = definition.kind == DefinitionKind::Global;
        std::uint32_t& cells = global ? program.globalCells : program.variableCells;
        variable.place = Operand::at(global ? Space::Global : Space::Variable, cells);
        cells += cellCount(variable.kind);
        compilation.definition(id).valueKind = variable.kind;
        compilation.symbol(id).number = append(program.variables, variable);
    }
    return &program.variables[compilation.symbol(id).number];
}

const Instance& instantiateSense(Compilation& compilation, DefinitionId id,
                                 const std::vector<Value>& arguments, Node use)
{
    Definition& definition = compilation.definition(id);
    const auto [sense, isNew] = compilation.instantiate(id, arguments, Space::Temporary);
    compilation.symbol(id).callsItself |= compilation.symbol(id).compiling;
    if (compilation.symbol(id).compiling)
        compilation.error(use, "the sense {} calls itself; expected an expression that ends",
                          spellName(definition.name));
    if (!isNew || compilation.symbol(id).compiling || isGarbled(definition.form) ||
        compilation.instructionCount > limits::instructions)
        return sense;

    sense.compiling = compilation.symbol(id).compiling = true;
    FormReader form(compilation, definition.form,
                    definition.isStandIn ? standInSenseForm() : *compilation.vocabulary.definition("sense"));
    if (definition.isStandIn)
        form.take();
    form.take();
    Writer writer(compilation, sense.routine, sense.arguments);
    sense.result = compileResult(writer, form.take(), Kind::Any).second;
    writer.text().code.back().opcode = Opcode::Return;
    form.finish();
    sense.compiling = compilation.symbol(id).compiling = false;

    if (writer.text().operations > limits::senseOperations) {
        compilation.error(definition.nameNode,
                          "with the senses that it calls, this is past the limit of {} operations",
                          limits::senseOperations);
        sense.result = Kind::Any;
    }
    if (definition.valueKind == Kind::Any)
        definition.valueKind = sense.result;
    return sense;
}

} // namespace sandtable::language::compiler
