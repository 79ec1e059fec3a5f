#include "language/compiler/blocks.h"

#include "language/compiler/conditions.h"
#include "language/compiler/params_and_measures.h"
#include "language/translation.h"

namespace sandtable::language::compiler {
namespace {

void compileRest(Writer& writer, FormReader& form)
{
    for (const Node statement : form.rest())
        compileStatement(writer, statement);
}

/// Each turn counts as a statement at least, so that an empty loop pauses too.
void compileLoopBody(Writer& writer, FormReader& form, std::uint32_t top)
{
    const std::uint32_t start = writer.here();
    compileRest(writer, form);
    if (writer.here() == start)
        writer.emit(form.node(), {Opcode::Statement});
    writer.jumpBack(form.node(), top);
}

/// Compiles the optional last statement, which `entries` lead to and the code before it passes over.
void compileElse(Writer& writer, FormReader& form, const PendingJumps& entries)
{
    const Node otherwise = form.take();
    if (!otherwise)
        return writer.land(entries);
    const std::uint32_t past = writer.emit(form.node(), {Opcode::Jump});
    writer.land(entries);
    compileStatement(writer, otherwise);
    writer.land(past);
    if (const Node extra = *form.rest().begin())
        reportExpected(
            writer.compilation(), extra,
            tr(") to end {}; several statements in one branch go inside (do ...)", form.signature().usage()));
}

void compileFramed(Writer& writer, FormReader& form, Opcode push, std::int32_t n)
{
    writer.emit(form.node(), {.opcode = push, .n = n});
    compileRest(writer, form);
    writer.emit(form.node(), {Opcode::Pop});
}

void compileUntil(Writer& writer, FormReader& form)
{
    const RoutineId condition = compileCondition(writer.nested(), form.take());
    const std::uint32_t push =
        writer.emit(form.node(), {.opcode = Opcode::PushUntil, .b = {static_cast<std::uint32_t>(condition)}});
    compileRest(writer, form);
    writer.emit(form.node(), {Opcode::Pop});
    writer.land(push);
}

void compileFinally(Writer& writer, FormReader& form)
{
    const Node statement = form.take();
    Writer cleanup = writer.nested();
    compileStatement(cleanup, statement);
    cleanup.emit(form.node(), {Opcode::EndPlan});
    if (statement)
        writer.compilation().cleanups.emplace_back(cleanup.id(), statement);
    compileFramed(writer, form, Opcode::PushFinally, immediate(cleanup.id()));
}

std::uint32_t takeHandler(Writer& writer, FormReader& form)
{
    Compilation& compilation = writer.compilation();
    const Node name = resolveName(writer, form.take(), Kind::Handler);
    const DefinitionId id = compilation.find(Namespace::Handler, name.name());
    if (id != DefinitionId::None) {
        compilation.refer(name, id);
        return compilation.symbol(id).number;
    }
    if (name && name.name() != "main")
        compilation.reportUnknown(name, Kind::Handler);
    return 0;
}

void compileTrigger(Writer& writer, FormReader& form)
{
    Compilation& compilation = writer.compilation();
    TriggerCode trigger{compilation.site(form.node()), compileCondition(writer.nested(), form.take())};
    trigger.argumentCells = layOut(writer.arguments).cells;
    trigger.repeats = form.signature().name == "whenever";
    while (form.peek().is(NodeKind::Keyword)) {
        const Node keyword = form.skip();
        if (keyword.text() == ":resume")
            trigger.resumes = true;
        else if (keyword.text() != ":priority")
            reportExpected(compilation, keyword, tr(":resume, :priority N or a statement"));
        else if (constantNumber(compilation, form.peek()))
            trigger.priority = *constantNumber(compilation, form.skip());
        else
            reportExpected(compilation, keyword, tr("a number after :priority"));
    }
    trigger.block = compileBody(writer.nested(), form.node(), form.rest());
    writer.text().callees.push_back(trigger.block);
    writer.text().effects.arms = true;
    writer.emit(form.node(),
                {.opcode = Opcode::Arm, .n = immediate(append(compilation.program.triggers, trigger))});
}

} // namespace

void compileBlockForm(Writer& writer, FormReader& form)
{
    const std::string_view name = form.signature().name;
    const Node node = form.node();
    PendingJumps exits;
    if (name == "do") {
        compileRest(writer, form);
    } else if (name == "if") {
        compileJump(writer, form.take(), false, exits);
        compileStatement(writer, form.take());
        compileElse(writer, form, exits);
    } else if (name == "while") {
        const std::uint32_t top = writer.here();
        compileJump(writer, form.take(), false, exits);
        compileLoopBody(writer, form, top);
        writer.land(exits);
    } else if (name == "repeat") {
        writer.emit(node, {.opcode = Opcode::PushRepeat,
                           .a = compileValue(writer, form.take(), Kind::Number).operand});
        const std::uint32_t top = writer.emit(node, {Opcode::Repeat});
        compileLoopBody(writer, form, top);
        writer.land(top);
        writer.emit(node, {Opcode::Pop});
    } else if (name == "until") {
        compileUntil(writer, form);
    } else if (name == "try") {
        exits = {writer.emit(node, {Opcode::PushTry})};
        compileStatement(writer, form.take());
        writer.emit(node, {Opcode::Pop});
        compileElse(writer, form, exits);
    } else if (name == "finally") {
        compileFinally(writer, form);
    } else if (name == "using") {
        const Resources resource =
            writer.compilation().resource(resolveName(writer, form.take(), Kind::Label).name(), node);
        writer.text().effects.claims |= resource;
        compileFramed(writer, form, Opcode::PushUsing, immediate(resource));
    } else if (name == "holding") {
        writer.text().effects.takesTime = true;
        compileFramed(writer, form, Opcode::PushHolding, immediate(takeLabel(writer, form)));
    } else if (name == "on") {
        compileFramed(writer, form, Opcode::PushOn, immediate(takeHandler(writer, form)));
    } else {
        compileTrigger(writer, form);
    }
}

} // namespace sandtable::language::compiler
