#include "graph/cycles.h"
#include "language/compiler/behaviours.h"
#include "language/limit.h"
#include "language/translation.h"

namespace sandtable::language::compiler {
namespace {

void compileAfter(Compilation& compilation, DefinitionId graph, FormReader& option, StepCode& step)
{
    for (const Node name : option.rest()) {
        const DefinitionId id = compilation.find(Namespace::Member, name.name(), graph);
        if (!name.isName()) {
            reportExpected(compilation, name, tr("the name of a step"));
        } else if (id == DefinitionId::None) {
            compilation.reportUnknown(name, Kind::Step, graph);
        } else {
            compilation.refer(name, id);
            step.after.push_back(compilation.symbol(id).number);
        }
    }
    std::ranges::sort(step.after);
    step.after.erase(std::ranges::unique(step.after).begin(), step.after.end());
}

void compileEach(Writer& writer, FormReader& option, StepCode& step)
{
    Compilation& compilation = writer.compilation();
    const Node name = resolveName(writer, option.take(), Kind::Group);
    const DefinitionId id = compilation.find(Namespace::Thing, name.name());
    if (id != DefinitionId::None && compilation.definition(id).count) {
        compilation.refer(name, id);
        step.group = compilation.symbol(id).number;
        step.itemCount = *compilation.definition(id).count;
    } else if (compilation.findGroup(name.name())) {
        compilation.error(name, "expected a counted entity, one that is declared with (count N)");
    } else if (name) {
        compilation.reportUnknown(name, Kind::Group);
    }
}

StepCode compileStep(Writer& writer, DefinitionId graph, DefinitionId id)
{
    Compilation& compilation = writer.compilation();
    const Node form = compilation.definition(id).form;
    StepCode step{id};
    Writer body = writer.nested();
    std::vector<const Signature*> seen;
    for (const Node node : form.child(2).onwards()) {
        const Signature* signature = compilation.vocabulary.option("step", node.head());
        if (!signature ||
            (body.here() > 0 && compilation.find(Namespace::Behaviour, node.head()) != DefinitionId::None)) {
            compileStatement(body, node);
            continue;
        }
        if (signature->name != "after" && isRepeated(compilation, seen, *signature, node))
            continue;
        FormReader option(compilation, node, *signature);
        if (signature->name == "after")
            compileAfter(compilation, graph, option, step);
        else if (signature->name == "by")
            step.by = compileResult(writer.nested(), option.take(), Kind::Entity).first;
        else if (signature->name == "each")
            compileEach(writer, option, step);
        else
            std::tie(step.watch, step.watchKind) = compileResult(writer.nested(), option.take(), Kind::Any);
        option.finish();
    }
    body.emit(form, {Opcode::EndPlan});
    if (step.group && step.by != RoutineId::None)
        compilation.error(form.child(1), "this step has both by and each; expected one of them");
    if (!step.group && step.by == RoutineId::None)
        writer.text().callees.push_back(body.id());
    step.call = append(compilation.program.routineCalls,
                       {body.id(), compilation.site(form), layOut(writer.arguments), id});
    return step;
}

} // namespace

void compileGraph(Compilation& compilation, const Instance& instance)
{
    const Node form = compilation.definition(instance.definition).form;
    Writer writer(compilation, instance.routine, instance.arguments);
    GraphCode graph{instance.definition, instance.routine};
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
    // A graph's steps are defined right after it.
    for (auto id = static_cast<std::uint32_t>(instance.definition) + 1;
         id < compilation.symbols.size() &&
         compilation.definition(DefinitionId{id}).owner == instance.definition;
         ++id) {
        StepCode step = compileStep(writer, instance.definition, DefinitionId{id});
        for (const std::uint32_t earlier : step.after)
            edges.emplace_back(earlier, graph.steps.size());
        step.firstItem = graph.itemCount;
        graph.itemCount = std::min(graph.itemCount + step.itemCount, limits::graphItems + 1);
        graph.steps.push_back(std::move(step));
    }
    if (graph.itemCount > limits::graphItems)
        compilation.error(form.child(1), "this graph has more steps and items than the limit of {}",
                          limits::graphItems);
    for (const auto& cycle : graph::findCycles(graph.steps.size(), edges).cycles) {
        std::vector<DefinitionId> ids;
        for (const std::uint32_t index : cycle)
            ids.push_back(graph.steps[index].definition);
        reportCycle(compilation, ids, tr("these steps wait for each other"));
    }
    writer.text().effects.takesTime = true;
    writer.emit(form, {.opcode = Opcode::StartGraph,
                       .n = immediate(append(compilation.program.graphs, std::move(graph)))});
    writer.emit(form, {Opcode::EndPlan});
}

} // namespace sandtable::language::compiler
