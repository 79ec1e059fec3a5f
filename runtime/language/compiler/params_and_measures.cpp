#include "language/compiler/params_and_measures.h"

#include "language/compiler/calls.h"
#include "language/compiler/declarations.h"
#include "language/compiler/expressions.h"
#include "language/constants.h"
#include "language/lexer.h"
#include "language/params.h"
#include "language/translation.h"

#include <set>

namespace sandtable::language::compiler {

Node readOfOwnVariable(const Compilation& compilation, Node expression)
{
    std::set<DefinitionId> seen;
    // Each node with the call in the expression that leads to it.
    std::vector<std::pair<Node, Node>> pending{{expression, {}}};
    while (!pending.empty()) {
        const auto [node, origin] = pending.back();
        pending.pop_back();
        const std::string_view head = node.head();
        const DefinitionId id = findCallee(compilation, head, Kind::Condition).definition;
        if (id != DefinitionId::None) {
            const Definition& definition = compilation.scenario.definition(id);
            if (definition.kind == DefinitionKind::Variable)
                return origin ? origin : node;
            if (definition.kind == DefinitionKind::Sense && seen.insert(id).second)
                pending.emplace_back(definition.nameNode.next(), origin ? origin : node);
        } else if (head == "of" || head == "any" || head == "all" || head == "count-of") {
            pending.emplace_back(node.child(1), origin);
            continue;
        }
        for (const Node child : node.children())
            pending.emplace_back(child, origin);
    }
    return {};
}

void declareParam(Compilation& compilation, DefinitionId id, FormReader& form)
{
    Definition& param = compilation.definition(id);
    const Node written = form.take();
    form.finish();
    if (!written.is(NodeKind::Number) && !written.is(NodeKind::String))
        return written ? reportExpected(compilation, written, tr("a number, or a text in double quotes"))
                       : void();
    param.valueKind = written.is(NodeKind::Number) ? Kind::Number : Kind::Text;
    param.value = written.is(NodeKind::Number) ? spellNumber(written.number()) : std::string(written.name());

    const Overrides& overrides = compilation.scenario.sources.overrides();
    const auto given = overrides.find(param.name);
    if (given == overrides.end())
        return;
    if (auto value = paramValue(param, given->second))
        param.value = std::move(*value);
    else
        compilation.error(written, "{}", refusalToOverride(compilation.scenario, param.name, given->second));
}

Value compileParam(Compilation& compilation, Node call, DefinitionId id)
{
    if (const Node extra = call.first().next())
        reportExpected(compilation, extra, tr("), since a param takes no arguments"));
    const Definition& param = compilation.definition(id);
    if (param.valueKind == Kind::Any)
        return {};
    return param.valueKind == Kind::Text ? compilation.text(param.value)
                                         : compilation.constant(*numberValue(param.value));
}

std::optional<double> constantNumber(Compilation& compilation, Node node)
{
    if (!node.isList())
        return node.is(NodeKind::Number) ? std::optional(node.number()) : std::nullopt;
    const auto find = [&](Node name) {
        return findCallee(compilation, name.name(), Kind::Condition).definition;
    };
    anyNode(node, [&](Node part) {
        if (const DefinitionId id = find(part.first()); id != DefinitionId::None)
            compilation.refer(part.first(), id);
        return false;
    });
    return valueWithParams(
        [&](Node name) {
            const DefinitionId id = find(name);
            return id == DefinitionId::None ? nullptr : &compilation.definition(id);
        },
        node);
}

void reportNotConstant(Compilation& compilation, Node node, std::string_view expected)
{
    const Callee callee = findCallee(compilation, node.isList() ? node.head() : node.name(), Kind::Condition);
    const bool isOwn = callee.definition != DefinitionId::None;
    if (node.isName() && isOwn && compilation.definition(callee.definition).kind == DefinitionKind::Param)
        compilation.reportUnknown(node, Kind::Number);
    else if (node.first().isName() && !node.child(1) && !isOwn && !callee.signature)
        compilation.reportUnknown(node.first(), Kind::Condition);
    else if (node.isList())
        compilation.error(node, "expected {}, made of numbers and params alone", expected);
    else
        reportExpected(compilation, node, expected);
}

void compileMeasures(Compilation& compilation)
{
    // Between ticks the variables of others are read where they are, so no tick need publish them.
    const bool readsOthers = compilation.program.readsOthers;
    for (std::uint32_t index = 0; index < compilation.symbols.size(); ++index) {
        Definition& measure = compilation.definition(DefinitionId{index});
        if (measure.kind != DefinitionKind::Measure || isGarbled(measure.form))
            continue;
        FormReader form(compilation, measure.form, *compilation.vocabulary.definition("measure"));
        form.take();
        const Node expression = form.take();
        form.finish();
        const auto [routine, kind] =
            compileResult(Writer(compilation, compilation.addRoutine()), expression, Kind::Any);
        measure.valueKind = kind;
        compilation.program.measures.push_back({DefinitionId{index}, routine});
        if (const Node own = readOfOwnVariable(compilation, expression))
            compilation.error(own, "a measure belongs to no entity; expected (of ENTITY {})", own.text());
    }
    compilation.program.readsOthers = readsOthers;
}

} // namespace sandtable::language::compiler
