#include "language/compiler/statements.h"

#include "language/compiler/blocks.h"
#include "language/compiler/conditions.h"
#include "language/compiler/entities.h"
#include "language/compiler/stand_ins.h"
#include "language/lexer.h"
#include "language/translation.h"

namespace sandtable::language::compiler {
namespace {

void store(Writer& writer, Node from, const VariableCode& variable, Value value)
{
    if (variable.place.space() != Space::Global)
        return writer.move(from, variable.place, value);
    for (std::uint32_t cell = 0; cell < cellCount(variable.kind); ++cell)
        writer.emit(from,
                    {.opcode = Opcode::SetGlobal, .a = value.operand + cell, .c = variable.place + cell});
}

/// Where several entities add to a global through `set`, all but the last would be lost.
void refuseLostUpdate(Compilation& compilation, Node statement)
{
    const Node name = statement.child(1);
    const Node sum = withoutRedundantParentheses(statement.child(2));
    const auto isTheGlobal = [&](Node term) {
        term = withoutRedundantParentheses(term);
        return name.isName() && term.head() == name.name() && !term.first().next();
    };
    const bool adds = sum.head() == "+" && std::ranges::any_of(sum.arguments(), isTheGlobal);
    if (!adds && !(sum.head() == "-" && isTheGlobal(sum.child(1)) && sum.child(2)))
        return;

    std::string amount;
    std::size_t terms = 0;
    bool skipped = false;
    for (const Node term : sum.arguments()) {
        if (!isTheGlobal(term) || std::exchange(skipped, true))
            amount += fmt::format("{}{}", terms++ ? " " : "", term.text());
    }
    if (terms != 1)
        amount = terms == 0 ? "0" : "(+ " + amount + ")";
    if (!adds)
        amount = numberValue(amount) ? spellNumber(-*numberValue(amount)) : "(- " + amount + ")";
    const std::string better = fmt::format("(add {} {})", name.text(), amount);
    compilation.report(
        {Severity::Error, statement.span(),
         tr("if several entities set this global in one tick, only the last counts; expected {}", better),
         QuickFix{tr("Change to {}", better), {{statement.span(), better}}}});
}

void compileSet(Writer& writer, FormReader& form)
{
    const auto variable = takeVariable(writer, form);
    const Node node = form.peek();
    if (!variable) {
        compileValue(writer, form.take(), Kind::Any);
    } else if (variable->kind == Kind::Position) {
        store(writer, form.node(), *variable, asPosition(writer, node, takePosition(writer, form)));
    } else if (variable->place.space() == Space::Global) {
        refuseLostUpdate(writer.compilation(), form.node());
        store(writer, form.node(), *variable, compileValue(writer, form.take(), variable->kind));
    } else {
        compileInto(writer, form.take(), variable->kind, variable->place);
    }
}

void compileAdd(Writer& writer, FormReader& form)
{
    const Node name = form.peek();
    const auto variable = takeVariable(writer, form);
    const Value amount = compileValue(writer, form.take(), Kind::Number);
    if (!variable)
        return;
    if (variable->kind != Kind::Number && variable->kind != Kind::Any)
        writer.compilation().error(name, "this holds {}; expected a variable that holds a number",
                                   describe(variable->kind));
    if (variable->place.space() == Space::Global)
        writer.emit(form.node(), {.opcode = Opcode::AddGlobal, .a = amount.operand, .c = variable->place});
    else
        writer.emit(form.node(),
                    {.opcode = Opcode::Add, .a = variable->place, .b = amount.operand, .c = variable->place});
}

void compileWaitUntil(Writer& writer, FormReader& form)
{
    const std::uint32_t test = writer.here();
    PendingJumps holds;
    compileJump(writer, form.take(), true, holds);
    writer.jumpBack(form.node(), test, Opcode::WaitUntil);
    writer.land(holds);
    writer.emit(form.node(), {Opcode::Passed});
}

/// Stores what `receive` or `take` has left at `from` in the variable that is named next.
void storeTaken(Writer& writer, FormReader& form, Kind carrier, std::optional<std::uint32_t> number,
                Operand from)
{
    const Node name = form.peek();
    if (const auto variable = takeVariable(writer, form)) {
        if (number)
            writer.compilation().carry(carrier, *number, variable->kind, name);
        store(writer, form.node(), *variable, {variable->kind, from});
    }
}

void compileReceive(Writer& writer, FormReader& form)
{
    const std::uint32_t message = takeLabel(writer, form);
    const Operand taken = writer.temporary(3);
    writer.emit(form.node(), {.opcode = Opcode::Receive, .n = immediate(message), .c = taken});
    storeTaken(writer, form, Kind::Label, message, taken);
    const Node name = form.peek();
    if (const auto sender = takeVariable(writer, form)) {
        if (sender->kind != Kind::Entity && sender->kind != Kind::Any)
            writer.compilation().error(
                name, "this holds {}; expected a variable that holds an entity, such as (var sender none)",
                describe(sender->kind));
        store(writer, form.node(), *sender, {Kind::Entity, taken + 2});
    }
}

void compileTake(Writer& writer, FormReader& form)
{
    const auto number = takeStore(writer, form);
    const Operand taken = writer.temporary(2);
    writer.emit(form.node(), {.opcode = Opcode::Take, .n = immediate(number.value_or(0)), .c = taken});
    storeTaken(writer, form, Kind::Store, number, taken);
}

void compileOrder(Writer& writer, FormReader& form)
{
    const Value who = compileValue(writer, form.take(), Kind::Who);
    Instruction order{.opcode = Opcode::Order, .single = who.kind == Kind::Entity, .n = -1, .b = who.operand};
    const Node call = withoutRedundantParentheses(form.take());
    if (call && !call.first())
        reportExpected(writer.compilation(), call, tr("a call of a plan or task in parentheses"));
    else if (const auto deferred = call ? compileDeferredCall(writer, call, call.first()) : std::nullopt)
        std::tie(order.n, order.a) = std::pair(immediate(deferred->first), deferred->second);
    writer.emit(form.node(), order);
}

void compileArming(Writer& writer, FormReader& form)
{
    Compilation& compilation = writer.compilation();
    const Node name = form.take();
    const Callee plan = resolveCallee(writer, name, Kind::Statement);
    const bool found = plan.definition != DefinitionId::None;
    if (plan.signature || (found && compilation.definition(plan.definition).kind != DefinitionKind::Plan))
        compilation.error(name, "expected a plan, whose triggers are to be kept");
    if (form.signature().name == "disarm")
        writer.emit(form.node(), {.opcode = Opcode::Disarm, .n = immediate(plan.definition)});
    else if (const Node first = *form.rest().begin(); found)
        compilePlanCall(writer, form.node(), first, plan.definition, true);
}

void compileCore(Writer& writer, FormReader& form)
{
    const std::string_view name = form.signature().name;
    writer.text().effects.takesTime |= form.signature().role == Role::Task;
    if (name == "set") {
        compileSet(writer, form);
    } else if (name == "add") {
        compileAdd(writer, form);
    } else if (name == "wait-until") {
        compileWaitUntil(writer, form);
    } else if (name == "await") {
        writer.emit(form.node(), {.opcode = Opcode::Await, .n = immediate(takeLabel(writer, form))});
    } else if (name == "receive") {
        compileReceive(writer, form);
    } else if (name == "take") {
        compileTake(writer, form);
    } else if (name == "order") {
        compileOrder(writer, form);
    } else if (name == "create") {
        compileCreate(writer, form);
    } else if (name == "arm" || name == "disarm") {
        compileArming(writer, form);
    } else if (name == "abandon" || name == "restart") {
        writer.text().effects.endsRun = true;
        writer.emit(form.node(), {name == "abandon" ? Opcode::Abandon : Opcode::Restart});
    } else {
        compileBlockForm(writer, form);
    }
    form.finish();
}

} // namespace

void compilePlanCall(Writer& writer, Node call, Node firstArgument, DefinitionId id, bool keepsTriggers)
{
    Compilation& compilation = writer.compilation();
    const Arguments arguments = gather(writer, call, compileArguments(writer, call, firstArgument, id));
    const std::uint32_t index = callBehaviour(compilation, call, id, arguments.values);
    compilation.program.routineCalls[index].keepsTriggers = keepsTriggers;
    writer.text().callees.push_back(compilation.program.routineCalls[index].routine);
    writer.emit(call, {.opcode = Opcode::CallPlan, .n = immediate(index), .a = arguments.first});
}

void emitPrimitive(Writer& writer, Node node, const Signature& signature, std::uint32_t call,
                   Operand arguments)
{
    const bool isTask = signature.role == Role::Task;
    writer.text().effects.takesTime |= isTask;
    writer.text().effects.claims |= writer.compilation().program.primitiveCalls[call].claims;
    writer.emit(node, {.opcode = isTask ? Opcode::StartTask : Opcode::Primitive,
                       .n = immediate(call),
                       .a = arguments,
                       .c = writer.temporary(2)});
}

void compileStatement(Writer& writer, Node node)
{
    Compilation& compilation = writer.compilation();
    node = withoutRedundantParentheses(node);
    if (!node)
        return;
    if (!node.first())
        return reportExpected(compilation, node, tr("a statement in parentheses, such as (wait 1)"));

    const std::uint32_t mark = writer.freeTemporary;
    const Callee callee = resolveCallee(writer, node.first(), Kind::Statement);
    if (!callee.signature || callee.signature->name != "do") {
        writer.note(NoteKind::Statement, node);
        if (!writer.instant)
            writer.emit(node, {Opcode::Statement});
    }
    if (isStandInTask(compilation, callee.definition)) {
        compileStandInCall(writer, node, callee.definition,
                           compileArguments(writer, node, node.first().next(), callee.definition));
    } else if (callee.definition != DefinitionId::None) {
        compilePlanCall(writer, node, node.first().next(), callee.definition, false);
    } else if (callee.signature && callee.signature->primitive == Signature::core) {
        FormReader form(compilation, node, *callee.signature);
        compileCore(writer, form);
    } else if (callee.signature) {
        const auto [call, arguments] =
            compilePrimitiveCall(writer, FormReader(compilation, node, *callee.signature));
        emitPrimitive(writer, node, *callee.signature, call, arguments);
    }
    writer.freeTemporary = mark;
}

RoutineId compileBody(Writer routine, Node form, NodeRange statements)
{
    routine.text().expect(std::min(form.weight() / 2 + 1, 64U));
    for (const Node statement : statements)
        compileStatement(routine, statement);
    routine.emit(form, {Opcode::EndPlan});
    return routine.id();
}

bool isInstant(const Compilation& compilation, Node statement)
{
    statement = withoutRedundantParentheses(statement);
    const Signature* signature = findCallee(compilation, statement.head(), Kind::Statement).signature;
    if (!signature || (signature->name != "do" && signature->name != "if"))
        return signature && signature->role == Role::Action;
    return std::ranges::all_of(statement.child(signature->name == "do" ? 1 : 2).onwards(),
                               [&](Node inner) { return isInstant(compilation, inner); });
}

std::optional<std::pair<std::uint32_t, Operand>> compileDeferredCall(Writer& writer, Node call, Node name)
{
    Compilation& compilation = writer.compilation();
    const Callee callee = resolveCallee(writer, name, Kind::Statement);
    if (callee.definition != DefinitionId::None) {
        const Arguments arguments =
            gather(writer, call, compileArguments(writer, call, name.next(), callee.definition));
        const auto makeCall =
            isStandInTask(compilation, callee.definition) ? callStandInLater : callBehaviour;
        return std::pair(makeCall(compilation, call, callee.definition, arguments.values), arguments.first);
    }
    if (!callee.signature)
        return {};
    if (callee.signature->primitive == Signature::core) {
        compilation.error(name, "expected a plan or a task here; put this {} in a plan, and name that",
                          callee.signature->name);
        return {};
    }
    FormReader form(compilation, call, *callee.signature);
    if (name != call.first())
        form.skip();
    const auto [primitive, arguments] = compilePrimitiveCall(writer, form);
    Writer routine(compilation, compilation.addRoutine());
    routine.note(NoteKind::Statement, call);
    emitPrimitive(routine, call, *callee.signature, primitive, Operand::at(Space::Local, 0));
    routine.emit(call, {Opcode::EndPlan});
    return std::pair(
        append(compilation.program.routineCalls, {routine.id(), compilation.site(call),
                                                  compilation.program.primitiveCalls[primitive].arguments}),
        arguments);
}

std::optional<VariableCode> takeVariable(Writer& writer, FormReader& form)
{
    Compilation& compilation = writer.compilation();
    const Node name = resolveName(writer, form.take(), Kind::Variable);
    if (!name)
        return {};
    const DefinitionId id = findCallee(compilation, name.name(), Kind::Condition).definition;
    if (id == DefinitionId::None || compilation.definition(id).kind > DefinitionKind::Global) {
        compilation.reportUnknown(name, Kind::Variable);
        return {};
    }
    compilation.refer(name, id, true);
    const VariableCode* variable = variableOf(compilation, id, name);
    return variable ? std::optional(*variable) : std::nullopt;
}

} // namespace sandtable::language::compiler
