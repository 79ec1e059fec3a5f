#include "language/compiler/conditions.h"

#include "language/compiler/asides.h"
#include "language/compiler/calls.h"

namespace sandtable::language::compiler {
namespace {

bool isComparison(std::string_view name)
{
    return name == "<" || name == ">" || name == "<=" || name == "=<" || name == ">=" || name == "=" ||
           name == "!=";
}

void compileEquality(Writer& writer, FormReader& form, bool whenEqual, PendingJumps& jumps)
{
    const Value left = compileValue(writer, form.take(), Kind::Any);
    const Node second = form.take();
    const Value right = compileValue(writer, second, Kind::Any);
    if (left.kind != right.kind && left.kind != Kind::Any && right.kind != Kind::Any)
        writer.compilation().error(second, "this is {}; expected {}, to compare with the first",
                                   describe(right.kind), describe(left.kind));

    const auto compare = [&](Opcode opcode, std::uint32_t cell) {
        return writer.emit(form.node(),
                           {.opcode = opcode, .a = left.operand + cell, .b = right.operand + cell});
    };
    PendingJumps unequal;
    if (left.kind == Kind::Position)
        (whenEqual ? unequal : jumps).push_back(compare(Opcode::JumpIfUnequal, 1));
    jumps.push_back(compare(whenEqual ? Opcode::JumpIfEqual : Opcode::JumpIfUnequal, 0));
    writer.land(unequal);
}

void compileOrdering(Writer& writer, FormReader& form, bool when, PendingJumps& jumps)
{
    const std::string_view name = form.signature().name;
    Operand left = compileValue(writer, form.take(), Kind::Number).operand;
    Operand right = compileValue(writer, form.take(), Kind::Number).operand;
    // No value is ever NaN, so "not less" is "at least".
    if (name.starts_with('>') == when)
        std::swap(left, right);
    const bool strict = (name.size() == 1) == when;
    jumps.push_back(writer.emit(
        form.node(), {.opcode = strict ? Opcode::JumpIfLess : Opcode::JumpIfAtMost, .a = left, .b = right}));
}

/// `decisive` is the truth at which it stops: false for `and`.
void compileChain(Writer& writer, FormReader& form, bool decisive, bool when, PendingJumps& jumps)
{
    PendingJumps past;
    Node condition = form.take();
    for (; form.peek(); condition = form.skip())
        compileJump(writer, condition, decisive, decisive == when ? jumps : past);
    compileJump(writer, condition, when, jumps);
    writer.land(past);
}

void compileLogic(Writer& writer, FormReader& form, bool when, PendingJumps& jumps)
{
    const std::string_view name = form.signature().name;
    ++writer.compilation().depth;
    if (name == "not")
        compileJump(writer, form.take(), !when, jumps);
    else if (name == "and" || name == "or")
        compileChain(writer, form, name == "or", when, jumps);
    else if (name == "=" || name == "!=")
        compileEquality(writer, form, (name == "=") == when, jumps);
    else
        compileOrdering(writer, form, when, jumps);
    --writer.compilation().depth;
}

/// Jumps on the expression of a small sense without arguments, in place of its 1 or 0.
bool compileSenseJump(Writer& writer, Node call, bool when, PendingJumps& jumps)
{
    Compilation& compilation = writer.compilation();
    const DefinitionId id =
        call.first().next() ? DefinitionId::None : compilation.find(Namespace::Reading, call.head());
    if (id == DefinitionId::None || compilation.definition(id).kind != DefinitionKind::Sense ||
        compilation.definition(id).argumentCount != 0)
        return false;
    const Instance& sense = instantiateSense(compilation, id, {}, call);
    const Node body = inlinedSense(writer, id, sense);
    if (!body || sense.result != Kind::Number)
        return false;
    compilation.refer(call.first(), id);
    ++compilation.depth;
    compileJump(writer, body, when, jumps);
    --compilation.depth;
    return true;
}

/// Compiles code that reads another entity, as of the last Commit.
template <class Compile>
void onEntity(Writer& writer, Node from, Operand entity, Compile compile)
{
    // A sense or stand-in that is written out reads its arguments where they stand, and those cells are about
    // to mean another's.
    std::vector<Value> arguments = writer.arguments;
    for (Value& argument : arguments) {
        if (argument.operand.space() != Space::Variable && argument.operand.space() != Space::Global)
            continue;
        const Operand copy = writer.temporary(cellCount(argument.kind));
        writer.move(from, copy, argument);
        argument.operand = copy;
    }
    const Operand before = writer.temporary();
    writer.emit(from, {.opcode = Opcode::Become, .a = entity, .c = before});
    const bool outer = std::exchange(writer.onAnother, true);
    std::swap(writer.arguments, arguments);
    compile();
    std::swap(writer.arguments, arguments);
    writer.onAnother = outer;
    writer.emit(from, {.opcode = Opcode::BecomeAgain, .a = before});
}

} // namespace

void compileJump(Writer& writer, Node node, bool when, PendingJumps& jumps)
{
    Compilation& compilation = writer.compilation();
    const std::uint32_t mark = writer.freeTemporary;
    const ExpressionScope scope(writer, node, Kind::Condition);
    node = withoutRedundantParentheses(node);
    // A probe wants the value of each part, so there nothing is only a jump.
    const std::string_view head = compilation.inProbe ? "" : node.head();
    if (isComparison(head) || head == "and" || head == "or" || head == "not") {
        FormReader form(compilation, node, *compilation.vocabulary.expression(head));
        compileLogic(writer, form, when, jumps);
        form.finish();
    } else if (compilation.inProbe || !compileSenseJump(writer, node, when, jumps)) {
        const Value value = compileValue(writer, node, Kind::Condition);
        if (!value.isConstant())
            jumps.push_back(writer.emit(node, {.opcode = when ? Opcode::JumpIfUnequal : Opcode::JumpIfEqual,
                                               .a = value.operand,
                                               .b = compilation.constant(0).operand}));
        else if ((compilation.valueOf(value) != 0) == when)
            jumps.push_back(writer.emit(node, {Opcode::Jump}));
    }
    writer.freeTemporary = mark;
}

RoutineId compileCondition(Writer routine, Node node)
{
    routine.text().expect(4);
    PendingJumps holds;
    compileJump(routine, node, true, holds);
    routine.emit(node, {Opcode::ExitFalse});
    routine.land(holds);
    routine.emit(node, {Opcode::ExitTrue});
    return routine.id();
}

Value compileTruth(Writer& writer, FormReader& form)
{
    Compilation& compilation = writer.compilation();
    const Value truth{Kind::Number, writer.temporary()};
    PendingJumps fails;
    writer.move(form.node(), truth.operand, compilation.constant(0));
    compileLogic(writer, form, false, fails);
    writer.move(form.node(), truth.operand, compilation.constant(1));
    writer.land(fails);
    writer.freeTemporary = truth.operand.cell() + 1;
    return truth;
}

Value compileOf(Writer& writer, FormReader& form)
{
    Value result{Kind::Any, writer.temporary(2)};
    onEntity(writer, form.node(), compileValue(writer, form.take(), Kind::Entity).operand, [&] {
        const Value value = compileValue(writer, form.take(), Kind::Any);
        writer.move(form.node(), result.operand, value);
        result.kind = value.kind;
    });
    writer.freeTemporary = result.operand.cell() + cellCount(result.kind);
    return result;
}

Value compileOverGroup(Writer& writer, FormReader& form)
{
    Compilation& compilation = writer.compilation();
    const Node node = form.node();
    const std::string_view name = form.signature().name;
    const Value zero = compilation.constant(0);
    const Value one = compilation.constant(1);
    const Value result{Kind::Number, writer.temporary()};
    const Value who = compileValue(writer, form.take(), Kind::Who);
    const Operand cursor = writer.temporary();
    const Operand member = writer.temporary();
    writer.move(node, result.operand, zero);
    writer.move(node, cursor, zero);

    // `all` counts those for which the condition is false. It and `any` stop at the first that they count.
    const std::uint32_t top = writer.emit(node, {.opcode = Opcode::NextMember,
                                                 .single = who.kind == Kind::Entity,
                                                 .a = who.operand,
                                                 .b = cursor,
                                                 .c = member});
    onEntity(writer, node, member, [&] {
        PendingJumps uncounted;
        compileJump(writer, form.take(), name == "all", uncounted);
        writer.emit(node,
                    {.opcode = Opcode::Add, .a = result.operand, .b = one.operand, .c = result.operand});
        writer.land(uncounted);
    });
    writer.jumpBack(node, top, name == "count-of" ? Opcode::Jump : Opcode::JumpIfEqual);
    writer.text().code.back().a = result.operand;
    writer.text().code.back().b = zero.operand;
    writer.land(top);
    if (name == "all")
        writer.emit(node,
                    {.opcode = Opcode::Subtract, .a = one.operand, .b = result.operand, .c = result.operand});
    writer.freeTemporary = result.operand.cell() + 1;
    return result;
}

} // namespace sandtable::language::compiler
