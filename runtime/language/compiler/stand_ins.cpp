#include "language/compiler/stand_ins.h"

#include "language/compiler/calls.h"
#include "language/compiler/declarations.h"
#include "language/compiler/names.h"
#include "language/compiler/xml_leaves.h"
#include "language/lexer.h"
#include "language/translation.h"

namespace sandtable::language::compiler {
namespace {

/// What the options of a stand-in task come to, at one call.
struct StandInTask {
    Value seconds;
    Value succeeds;
    Resources claims = 0;
};

Value compileOutcome(Writer& writer, Node outcome)
{
    if (!outcome.isName())
        return compileValue(writer, outcome, Kind::Condition);
    if (outcome.name() != "success" && outcome.name() != "failure")
        reportExpected(writer.compilation(), outcome, tr("success, failure or a condition"));
    return writer.compilation().constant(outcome.name() == "success");
}

StandInTask compileStandInOptions(Writer& writer, Node call, const Definition& standIn)
{
    Compilation& compilation = writer.compilation();
    StandInTask task{compilation.constant(0), compilation.constant(1)};
    if (isGarbled(standIn.form))
        return task;
    std::vector<const Signature*> seen;
    for (const Node node : standIn.nameNode.next().onwards()) {
        const Signature* signature = findOption(compilation, "stand-in", node);
        if (!signature || (signature->name != "output" && isRepeated(compilation, seen, *signature, node)))
            continue;
        FormReader option(compilation, node, *signature);
        if (isLeafOption(signature->name)) {
            if (call == standIn.form)
                checkLeafOption(writer, option);
            else if (!xml::isXml(call))
                compilation.error(
                    call,
                    "this stand-in has ({} ...), which is for a leaf of an XML tree; expected one without",
                    signature->name);
            continue;
        }
        const Node value = option.take();
        if (signature->name == "takes") {
            task.seconds = compileValue(writer, value, Kind::Number);
            if (task.seconds.isConstant())
                option.checkRange(value, compilation.valueOf(task.seconds), Severity::Warning);
        } else if (signature->name == "result") {
            task.succeeds = compileOutcome(writer, value);
        } else if (const Node resource = resolveName(writer, value, Kind::Label)) {
            task.claims = compilation.resource(resource.name(), resource);
        }
        option.finish();
    }
    return task;
}

Kind valueKindOf(Kind kind)
{
    return kind == Kind::Condition ? Kind::Number : kind;
}

} // namespace

const Signature* replacementOf(const Vocabulary& vocabulary, std::string_view name)
{
    for (const Signature* signature : {vocabulary.statement(name), vocabulary.expression(name)}) {
        if (signature && signature->isHosted)
            return signature;
    }
    return nullptr;
}

bool isStandInTask(const Compilation& compilation, DefinitionId id)
{
    return id != DefinitionId::None && compilation.scenario.definition(id).kind == DefinitionKind::Task;
}

void compileStandInCall(Writer& writer, Node call, DefinitionId id, std::vector<Value> arguments)
{
    Compilation& compilation = writer.compilation();
    compilation.symbol(id).instantiated |= !xml::isXml(call);
    // Its expressions get no probes, which would be given the caller's arguments.
    ++compilation.expressionDepth;
    std::swap(writer.arguments, arguments);
    const StandInTask task = compileStandInOptions(writer, call, compilation.definition(id));
    std::swap(writer.arguments, arguments);
    --compilation.expressionDepth;

    const Signature* primitive = compilation.vocabulary.internal("stand-in");
    const Arguments values = gather(writer, call, {task.seconds, task.succeeds});
    const std::uint32_t index = append(compilation.program.primitiveCalls,
                                       {primitive ? primitive->primitive : Signature::core,
                                        compilation.site(call), layOut(values.values), task.claims});
    writer.text().effects.takesTime = true;
    writer.text().effects.claims |= task.claims;
    writer.emit(
        call,
        {.opcode = Opcode::StartTask, .n = immediate(index), .a = values.first, .c = writer.temporary(2)});
}

std::uint32_t callStandInLater(Compilation& compilation, Node call, DefinitionId id,
                               const std::vector<Value>& arguments)
{
    const ArgumentList list = layOut(arguments);
    std::vector<Value> locals = arguments;
    for (std::size_t index = 0; index < locals.size(); ++index)
        locals[index].operand = Operand::at(Space::Local, list.entries[index].cell);
    Writer routine(compilation, compilation.addRoutine(), locals);
    routine.note(NoteKind::Statement, call);
    compileStandInCall(routine, call, id, std::move(locals));
    routine.emit(call, {Opcode::EndPlan});
    return append(compilation.program.routineCalls, {routine.id(), compilation.site(call), list});
}

void checkStandInTask(Compilation& compilation, DefinitionId id, const std::vector<Value>& arguments)
{
    callStandInLater(compilation, compilation.definition(id).form, id, arguments);
}

void checkReplacement(Compilation& compilation, DefinitionId id)
{
    const Definition& standIn = compilation.definition(id);
    const Signature& real = *replacementOf(compilation.vocabulary, standIn.name);
    const bool isSense = standIn.kind == DefinitionKind::Sense;
    if (isSense != real.isExpression())
        return compilation.error(standIn.form.child(1),
                                 "the host's {0} is a {1}; expected (stand-in {1} {0} ...)",
                                 spellName(standIn.name), isSense ? "task" : "sense");
    const bool usesMore = anyNode(standIn.form, [&](Node node) {
        const bool isPast =
            node.is(NodeKind::Argument) && node.number() >= static_cast<double>(real.parameters.size());
        if (isPast)
            compilation.error(node, "the host's {} has no {}; expected only the arguments of {}",
                              spellName(standIn.name), node.text(), real.usage());
        return isPast;
    });
    if (usesMore)
        return;

    // With the kinds that the host takes, any other use of an argument is a mistake like any other.
    std::vector<Value> arguments;
    for (const Parameter& parameter : real.parameters)
        arguments.push_back({valueKindOf(parameter.kind)});
    if (!isSense)
        return checkStandInTask(compilation, id, arguments);
    const Kind given = instantiateSense(compilation, id, arguments, standIn.nameNode).result;
    if (given != Kind::Any && given != valueKindOf(real.result))
        compilation.error(standIn.nameNode.next(), "this is {}; expected {}, which the host's {} gives",
                          describe(given), describe(real.result), spellName(standIn.name));
}

} // namespace sandtable::language::compiler
