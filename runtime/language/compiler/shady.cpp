#include "graph/cycles.h"
#include "language/compiler/behaviours.h"
#include "language/compiler/conditions.h"
#include "language/lexer.h"
#include "language/limit.h"
#include "language/translation.h"

#include <numeric>

namespace sandtable::language::compiler {
namespace {

std::vector<Node> connectionsOf(Compilation& compilation, Node form)
{
    std::vector<Node> connections;
    for (const Node node : form.child(form.child(2).is(NodeKind::String) ? 3 : 2).onwards()) {
        const std::size_t parts = node.children().count();
        if (parts == 3)
            connections.push_back(node);
        else if (parts > 3)
            reportExpected(compilation, node.child(3),
                           tr(") to end (PRIORITY TRIGGER CALL); several statements go inside (do ...)"));
        else
            reportExpected(compilation, node,
                           tr("a connection, (PRIORITY TRIGGER CALL){}",
                              parts == 1   ? tr("; this lacks its trigger and call")
                              : parts == 2 ? tr("; this lacks one of them")
                                           : ""));
    }
    return connections;
}

/// Until the paths are numbered, `b` holds the connection's place in its node.
void compileCall(Writer& writer, Node call, std::uint32_t place, ConnectionCode& connection,
                 PendingJumps& next)
{
    Compilation& compilation = writer.compilation();
    const DefinitionId node = compilation.find(Namespace::Member, call.head(), writer.tree);
    if (node != DefinitionId::None) {
        compilation.refer(call.first(), node);
        const Arguments arguments =
            gather(writer, call, compileArguments(writer, call, call.first().next(), node));
        connection.node = instantiateNode(compilation, node, arguments.values);
        const RoutineId routine = compilation.program.shadyNodes[*connection.node].routine;
        writer.text().callees.push_back(routine);
        writer.emit(call,
                    {.opcode = Opcode::Descend, .n = immediate(routine), .a = arguments.first, .b = {place}});
    } else if (isInstant(compilation, call)) {
        writer.emit(call, {.opcode = Opcode::ChooseInline, .b = {place}});
        compileStatement(writer, call);
        writer.emit(call, {Opcode::ExitTrue});
    } else {
        // The leaf keeps a copy of the node's arguments.
        std::vector<Value> kept = writer.arguments;
        for (Value& argument : kept)
            argument.operand = Operand::at(Space::Local, argument.operand.cell());
        Writer leaf(compilation, compilation.addRoutine(), kept);
        leaf.tree = writer.tree;
        compileStatement(leaf, call);
        leaf.emit(call, {Opcode::EndPlan});
        writer.text().callees.push_back(leaf.id());
        const std::uint32_t index =
            append(compilation.program.routineCalls, {leaf.id(), compilation.site(call), layOut(kept)});
        next.push_back(
            writer.emit(call, {.opcode = Opcode::SkipIfHeld, .b = {static_cast<std::uint32_t>(leaf.id())}}));
        writer.emit(call, {.opcode = Opcode::ChooseLeaf,
                           .n = immediate(index),
                           .a = Operand::at(Space::Temporary, 0),
                           .b = {place}});
    }
}

/// Falls through if the connection is not taken.
void compileConnection(Writer& writer, Node form, std::uint32_t place, ConnectionCode& connection)
{
    const std::uint32_t mark = writer.freeTemporary;
    PendingJumps next;
    writer.note(NoteKind::Connection, form);
    compileJump(writer, form.child(1), false, next);
    writer.note(NoteKind::Eligible, form);
    compileCall(writer, withoutRedundantParentheses(form.child(2)), place, connection, next);
    writer.land(next);
    writer.freeTemporary = mark;
}

void compileInFixedOrder(Writer& writer, const std::vector<Node>& forms,
                         std::vector<ConnectionCode>& connections)
{
    std::vector<std::uint32_t> order(forms.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::uint32_t place) {
        return writer.compilation().valueOf({Kind::Number, connections[place].priority});
    });
    for (const std::uint32_t place : order)
        compileConnection(writer, forms[place], place, connections[place]);
}

void compileRanked(Writer& writer, Node node, std::uint32_t index, const std::vector<Node>& forms,
                   std::vector<ConnectionCode>& connections)
{
    const auto count = static_cast<std::uint32_t>(forms.size());
    const Operand ranking = writer.temporary(count + 1);
    writer.emit(node, {.opcode = Opcode::Rank, .n = immediate(index), .c = ranking});
    const std::uint32_t next =
        writer.emit(node, {.opcode = Opcode::NextRanked, .n = immediate(count), .c = ranking});
    for (std::uint32_t place = 0; place <= count; ++place)
        writer.emit(node, {Opcode::Jump});
    for (std::uint32_t place = 0; place < count; ++place) {
        writer.land(next + 1 + place);
        compileConnection(writer, forms[place], place, connections[place]);
        writer.jumpBack(node, next);
    }
    writer.land(next + 1 + count);
}

} // namespace

std::uint32_t instantiateNode(Compilation& compilation, DefinitionId id, const std::vector<Value>& arguments)
{
    const auto [instance, isNew] = compilation.instantiate(id, arguments, Space::Temporary);
    if (isNew)
        instance.node = append(compilation.program.shadyNodes, {id, instance.routine, layOut(arguments)});
    return instance.node;
}

void compileShady(Compilation& compilation, const Instance& instance)
{
    const Node form = compilation.definition(instance.definition).form;
    const DefinitionId root = compilation.find(Namespace::Member, "root", instance.definition);
    if (root == DefinitionId::None)
        return;
    const std::uint32_t node = instantiateNode(compilation, root, instance.arguments);
    const RoutineId choose = compilation.program.shadyNodes[node].routine;
    Writer writer(compilation, instance.routine, instance.arguments);
    writer.text().effects.takesTime = true;
    writer.text().callees.push_back(choose);
    writer.emit(
        form, {.opcode = Opcode::StartShady,
               .n = immediate(append(compilation.program.shadyTrees, {instance.definition, node, choose}))});
    writer.emit(form, {Opcode::EndPlan});
}

void compileShadyNode(Compilation& compilation, const Instance& instance)
{
    const Definition& definition = compilation.definition(instance.definition);
    Writer writer(compilation, instance.routine, instance.arguments);
    writer.tree = definition.owner;
    writer.instant = true;

    const std::vector<Node> forms = connectionsOf(compilation, definition.form);
    std::vector<ConnectionCode> connections;
    for (const Node form : forms)
        connections.push_back(
            {compilation.site(form), compileValue(writer, form.first(), Kind::Number).operand});
    writer.note(NoteKind::ShadyNode, definition.form, instance.node);
    if (std::ranges::all_of(connections, [](const ConnectionCode& connection) {
            return connection.priority.space() == Space::Constant;
        }))
        compileInFixedOrder(writer, forms, connections);
    else
        compileRanked(writer, definition.form, instance.node, forms, connections);
    writer.emit(definition.form, {Opcode::Ascend});
    compilation.program.shadyNodes[instance.node].connections = std::move(connections);
}

void reportCycle(Compilation& compilation, const std::vector<DefinitionId>& cycle, std::string_view what)
{
    std::string names;
    for (const DefinitionId id : cycle)
        names += spellName(compilation.definition(id).name) + " -> ";
    const Definition& first = compilation.definition(cycle.front());
    compilation.error(first.nameNode, "{} in a cycle: {}{}; expected no way back", what, names,
                      spellName(first.name));
}

void numberShadyPaths(Compilation& compilation)
{
    std::vector<ShadyNodeCode>& nodes = compilation.program.shadyNodes;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> calls;
    for (std::uint32_t index = 0; index < nodes.size(); ++index) {
        for (const ConnectionCode& connection : nodes[index].connections) {
            if (connection.node)
                calls.emplace_back(index, *connection.node);
        }
    }
    const graph::CycleSearch search = graph::findCycles(nodes.size(), calls);
    for (const auto& cycle : search.cycles) {
        std::vector<DefinitionId> ids;
        for (const std::uint32_t index : cycle)
            ids.push_back(nodes[index].definition);
        reportCycle(compilation, ids, tr("these nodes call each other"));
    }

    std::vector<std::uint32_t> paths(nodes.size(), 0);
    std::vector<std::uint32_t> depths(nodes.size(), 1);
    for (const std::uint32_t index : search.order) {
        ShadyNodeCode& node = nodes[index];
        for (ConnectionCode& connection : node.connections) {
            connection.pathOffset = paths[index];
            paths[index] =
                std::min(paths[index] + (connection.node ? std::max(paths[*connection.node], 1U) : 1),
                         limits::shadyPaths + 1);
            if (connection.node)
                depths[index] = std::max(depths[index], depths[*connection.node] + 1);
        }
        const Node name = compilation.definition(node.definition).nameNode;
        if (std::exchange(paths[index], paths[index] % (limits::shadyPaths + 1)) > limits::shadyPaths)
            compilation.error(name, "from this node there are more ways to a leaf than the limit of {}",
                              limits::shadyPaths);
        if (depths[index] == limits::stackFrames + 1)
            compilation.error(name,
                              "from this node, nodes call each other deeper than the limit of {} frames",
                              limits::stackFrames);
        for (Instruction& instruction : compilation.routine(node.routine).code) {
            if (instruction.opcode == Opcode::Descend || instruction.opcode == Opcode::ChooseInline ||
                instruction.opcode == Opcode::ChooseLeaf)
                instruction.b.bits = node.connections[instruction.b.bits].pathOffset;
        }
    }
}

} // namespace sandtable::language::compiler
