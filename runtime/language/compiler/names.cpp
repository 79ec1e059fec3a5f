#include "language/compiler/names.h"

#include "language/compiler/expressions.h"
#include "language/lexer.h"
#include "language/limit.h"
#include "language/translation.h"

namespace sandtable::language::compiler {
namespace {

bool isEverCreated(const Compilation& compilation, DefinitionId id)
{
    return std::ranges::any_of(compilation.program.species, [&](const SpeciesCode& species) {
        return species.definition == id && compilation.scenario.sources.node(species.site).head() == "create";
    });
}

/// NAME-N, or NAME itself for 0.
Value compileEntity(Writer& writer, Node name, DefinitionId id, std::uint32_t number)
{
    Compilation& compilation = writer.compilation();
    const Symbol& symbol = compilation.symbol(id);
    const auto count = compilation.definition(id).count;
    if (symbol.firstEntity && (number == 0 || number <= count.value_or(0)))
        return compilation.constant(*symbol.firstEntity + std::max(number, 1U) - 1, Kind::Entity);
    if (symbol.firstEntity && !isEverCreated(compilation, id)) {
        compilation.error(name, "there is no {}; expected {}", spellName(name.name()),
                          count ? tr("a number up to {}", *count)
                                : spellName(compilation.definition(id).name));
        return {};
    }
    const Value entity{Kind::Entity, writer.temporary()};
    writer.emit(name, {.opcode = Opcode::Named,
                       .n = immediate(symbol.number),
                       .a = compilation.constant(std::max(number, 1U)).operand,
                       .c = entity.operand});
    return entity;
}

} // namespace

Value compileName(Writer& writer, Node name, Kind wanted)
{
    Compilation& compilation = writer.compilation();
    if (name.name() == "none")
        return compilation.constant(noEntity, Kind::Entity);

    const DefinitionId id = compilation.find(Namespace::Thing, name.name());
    const auto group = compilation.findGroup(name.name());
    const Definition* definition = id == DefinitionId::None ? nullptr : &compilation.definition(id);
    const bool isEntity = definition && definition->kind == DefinitionKind::Entity;
    // A group leaves out whoever addresses it, so the name of just one entity must not become one.
    const bool isOne = isEntity && wanted == Kind::Who && !definition->count &&
                       compilation.symbol(id).firstEntity && compilation.speciesInGroup[*group] == 1;
    if (group && !isOne &&
        (wanted == Kind::Who || wanted == Kind::Group || !definition || definition->count)) {
        if (isEntity)
            compilation.refer(name, id);
        return compilation.constant(*group, Kind::Group);
    }
    if (definition) {
        compilation.refer(name, id);
        if (isEntity)
            return compileEntity(writer, name, id, 0);
        if (definition->kind == DefinitionKind::Point)
            return compilation.constant(definition->points.empty() ? Coordinates{} : definition->points[0]);
        return compilation.constant(static_cast<std::uint32_t>(id),
                                    definition->kind == DefinitionKind::Route ? Kind::Route : Kind::Area);
    }
    if (const auto [family, number] = compilation.findMember(name.name()); family != DefinitionId::None) {
        compilation.refer(name, family);
        return compileEntity(writer, name, family, number);
    }
    compilation.reportUnknown(name, wanted == Kind::Condition ? Kind::Number : wanted);
    return {};
}

const Value* findArgument(Writer& writer, Node argument)
{
    if (argument.number() < static_cast<double>(writer.arguments.size()))
        return &writer.arguments[static_cast<std::size_t>(argument.number())];
    if (argument.number() >= limits::arguments)
        writer.compilation().error(argument, "this is past the limit of {} arguments", limits::arguments);
    else
        writer.compilation().error(
            argument, "there are no arguments here; expected {} only in a plan, node, tree, graph or sense",
            argument.text());
    return nullptr;
}

bool holdsName(const Writer& writer, Node argument)
{
    if (argument.number() >= static_cast<double>(writer.arguments.size()))
        return false;
    const Value& value = writer.arguments[static_cast<std::size_t>(argument.number())];
    return value.kind == Kind::Label || (value.kind == Kind::Text && value.name);
}

bool holdsReading(const Writer& writer, Node argument)
{
    if (argument.number() >= static_cast<double>(writer.arguments.size()))
        return false;
    const Value& value = writer.arguments[static_cast<std::size_t>(argument.number())];
    return value.kind == Kind::Label ||
           writer.compilation().find(Namespace::Reading, value.name.name()) != DefinitionId::None;
}

Node resolveName(Writer& writer, Node node, Kind wanted)
{
    if (!node || node.isName())
        return node;
    if (node.is(NodeKind::Argument)) {
        const Value* argument = findArgument(writer, node);
        if (!argument || argument->name || argument->kind == Kind::Any)
            return argument ? argument->name : Node();
        writer.compilation().error(node, "{} is given {}; expected a bare name", node.text(),
                                   describe(argument->kind));
    } else if (wanted == Kind::Variable && node.isList() && node.first().isName() && !node.first().next()) {
        const std::string bare(node.first().text());
        writer.compilation().report({Severity::Error, node.span(),
                                     tr("expected the variable's name, {}, without parentheses", bare),
                                     QuickFix{tr("Change to {}", bare), {{node.span(), bare}}}});
    } else {
        reportExpected(writer.compilation(), node,
                       wanted == Kind::Label ? tr("a name")
                                             : tr("the name of {}", wanted == Kind::Condition
                                                                        ? tr("a variable, sense or operator")
                                                                        : describe(wanted)));
    }
    return {};
}

} // namespace sandtable::language::compiler
