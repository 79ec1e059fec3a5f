#include "language/compiler/asides.h"

#include "language/compiler/statements.h"
#include "language/translation.h"

namespace sandtable::language::compiler {
namespace {

/// A routine that is handed the cells of another's arguments.
Writer writerBeside(Compilation& compilation, RoutineId owner)
{
    std::vector<Value> arguments;
    if (owner != RoutineId::None)
        arguments = compilation.routine(owner).arguments;
    for (Value& argument : arguments)
        argument.operand = Operand::at(Space::Local, argument.operand.cell());
    return {compilation, compilation.addRoutine(), std::move(arguments)};
}

void compileTypedStatement(Compilation& compilation, Node form, SnippetCode code)
{
    if (anyNode(form, [](Node node) { return node.head() == "create"; }))
        return compilation.error(form, "create cannot be typed; put it in a plan, and call that");
    Writer writer = writerBeside(compilation, RoutineId::None);
    writer.instant = isInstant(compilation, form);
    compileStatement(writer, form);
    writer.emit(form, {writer.instant ? Opcode::ExitTrue : Opcode::EndPlan});
    code.routine = writer.id();
    if (!writer.instant)
        code.call = append(compilation.program.routineCalls, {writer.id(), compilation.site(form)});
    compilation.program.snippets.push_back(code);
}

} // namespace

ExpressionScope::ExpressionScope(Writer& writer, Node node, Kind wanted) : m_compilation(writer.compilation())
{
    if (m_compilation.expressionDepth++ == 0 && m_compilation.notesExpressions && !writer.index &&
        (node.isList() || node.is(NodeKind::Argument)))
        writer.note(NoteKind::Expression, node,
                    append(m_compilation.program.probes, {m_compilation.site(node), writer.id(), wanted}));
}

void noteTerm(Writer& writer, Node node, std::optional<Value> value)
{
    if (!writer.compilation().inProbe)
        return;
    writer.note(value ? NoteKind::Value : NoteKind::Term, node, value ? value->operand.bits : 0);
    if (value)
        writer.text().notes.back().valueKind = value->kind;
    // The note has an instruction of its own, so that no jump to what follows sets it off.
    writer.emit(node, {.opcode = Opcode::Jump, .n = 1});
}

void keepNumbers(Compilation& compilation, const Program& earlier)
{
    for (const std::string& text : earlier.texts)
        compilation.text(text);
    for (std::size_t kind = 0; kind < earlier.labels.size(); ++kind) {
        for (const std::string& name : earlier.labels[kind])
            compilation.label(static_cast<LabelKind>(kind), name);
    }
}

void compileSnippet(Compilation& compilation, const Snippet& snippet, std::uint32_t number,
                    const SourceFile& file)
{
    const Node form = file.root().first();
    if (!file.diagnostics().empty())
        return compilation.report(file.diagnostics().front());
    if (!form || form.next())
        return compilation.error(form ? form.next() : file.root(), "{}",
                                 snippet.isStatement ? tr("expected one statement")
                                                     : tr("expected one expression"));
    if (snippet.isStatement)
        return compileTypedStatement(compilation, form, {number});

    std::vector<RoutineId> owners;
    if (snippet.context == Site::None)
        owners.push_back(RoutineId::None);
    for (std::uint32_t index = 0; index < compilation.routines.size(); ++index) {
        const auto& notes = compilation.routines[index].notes;
        if (std::ranges::find(notes, snippet.context, &Note::site) != notes.end())
            owners.push_back(RoutineId{index});
    }
    for (const RoutineId owner : owners) {
        const auto [routine, kind] = compileResult(writerBeside(compilation, owner), form, snippet.wanted);
        compilation.program.snippets.push_back({number, owner, routine, kind});
    }
}

void compileProbes(Compilation& compilation)
{
    compilation.inProbe = true;
    for (Probe& probe : compilation.program.probes)
        probe.routine = compileResult(writerBeside(compilation, probe.owner),
                                      compilation.scenario.sources.node(probe.site), probe.wanted)
                            .first;
    compilation.inProbe = false;
}

} // namespace sandtable::language::compiler
