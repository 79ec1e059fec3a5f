#include "language/compiler/behaviours.h"
#include "language/compiler/conditions.h"
#include "language/compiler/xml_trees.h"

#include <map>

namespace sandtable::language::compiler {
namespace {

TreeNodeKind compositeKind(std::string_view name)
{
    using enum TreeNodeKind;
    static const std::map<std::string_view, TreeNodeKind> kinds{{"sequence", Sequence},
                                                                {"fallback", Fallback},
                                                                {"reactive-sequence", ReactiveSequence},
                                                                {"reactive-fallback", ReactiveFallback},
                                                                {"parallel", Parallel},
                                                                {"inverter", Inverter},
                                                                {"force-success", ForceSuccess},
                                                                {"force-failure", ForceFailure},
                                                                {"retry", Retry},
                                                                {"repeat", Repeat},
                                                                {"timeout", Timeout},
                                                                {"forever", Forever},
                                                                {"check", Instant}};
    return kinds.at(name);
}

void compileLeaf(Writer& writer, TreeCode& tree, Node node)
{
    Writer leaf = writer.nested();
    leaf.instant = isInstant(writer.compilation(), node);
    compileStatement(leaf, node);
    leaf.emit(node, {leaf.instant ? Opcode::ExitTrue : Opcode::EndPlan});
    writer.text().callees.push_back(leaf.id());
    tree.setLeaf(leaf.id(), leaf.instant);
}

void compileTreeNode(Writer& writer, TreeCode& tree, Node node, std::optional<std::uint32_t> parent)
{
    Compilation& compilation = writer.compilation();
    node = withoutRedundantParentheses(node);
    if (!node)
        return;
    const std::uint32_t index = append(tree.nodes, {.site = compilation.site(node), .parent = parent});
    const Callee callee = findCallee(compilation, node.head(), Kind::TreeNode);
    if (!callee.signature && callee.definition == DefinitionId::None && node.first().isName())
        return compilation.reportUnknown(node.first(), Kind::TreeNode);
    if (!callee.signature || callee.signature->role != Role::Composite)
        return compileLeaf(writer, tree, node);

    FormReader form(compilation, node, *callee.signature);
    tree.nodes[index].kind = compositeKind(callee.signature->name);
    for (const Parameter& parameter : callee.signature->parameters) {
        if (parameter.kind == Kind::Condition) {
            Writer check = writer.nested();
            check.note(NoteKind::Statement, node);
            tree.nodes[index].routine = compileCondition(check, form.take());
        } else if (parameter.kind == Kind::Number) {
            tree.nodes[index].routine = compileResult(writer.nested(), form.take(), Kind::Number).first;
        } else if (parameter.presence == Presence::Required &&
                   tree.nodes[index].kind != TreeNodeKind::Repeat) {
            compileTreeNode(writer, tree, form.take(), index);
        } else if (parameter.presence == Presence::Required) {
            // As in a plan, `repeat` may hold several, which then run in sequence.
            const Node first = form.take();
            const std::uint32_t holder =
                form.peek() ? append(tree.nodes, {.site = compilation.site(node), .parent = index}) : index;
            for (const Node child : first.onwards())
                compileTreeNode(writer, tree, child, holder);
            form.rest();
        } else {
            for (const Node child : form.rest())
                compileTreeNode(writer, tree, child, index);
        }
    }
    form.finish();
}

} // namespace

void compileTree(Compilation& compilation, const Instance& instance)
{
    if (xml::isXml(compilation.definition(instance.definition).form))
        return compilation.xml->compile(instance);
    FormReader form(compilation, compilation.definition(instance.definition).form,
                    *compilation.vocabulary.definition("tree"));
    Writer writer(compilation, instance.routine, instance.arguments);
    TreeCode tree{instance.definition, instance.routine};
    form.take();
    compileTreeNode(writer, tree, form.take(), {});
    form.finish();
    writer.text().effects.takesTime = true;
    writer.emit(form.node(), {.opcode = Opcode::StartTree,
                              .n = immediate(append(compilation.program.trees, std::move(tree)))});
    writer.emit(form.node(), {Opcode::EndPlan});
}

} // namespace sandtable::language::compiler
