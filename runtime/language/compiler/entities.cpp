#include "language/compiler/entities.h"

#include "language/lexer.h"

namespace sandtable::language::compiler {
namespace {

/// Compiles the options of one `entity` or `create`.
class EntityOptions
{
public:
    EntityOptions(Compilation& compilation, Node form) : m_compilation(compilation), m_form(form) {}

    /// Where it starts, if that is a constant.
    std::optional<Coordinates> start;

    void compile(Writer& writer, Node node)
    {
        const Signature* signature = findOption(m_compilation, m_form.head(), node);
        if (!signature)
            return;
        const std::string_view name = signature->name;
        const bool mayRepeat = name == "set" || name == "run" || name == "group";
        if ((!mayRepeat && isRepeated(m_compilation, m_seen, *signature, node)) || name == "count")
            return;
        if ((name == "at" || name == "in") && std::exchange(m_placed, true))
            m_compilation.error(node, "this entity is already placed; expected either at or in");

        const std::uint32_t mark = writer.freeTemporary;
        FormReader option(m_compilation, node, *signature);
        compileSetting(writer, option);
        option.finish();
        writer.freeTemporary = mark;
    }

private:
    static void emit(Writer& writer, const FormReader& option, Setting setting, Operand value,
                     std::uint32_t which = 0)
    {
        writer.emit(option.node(),
                    {.opcode = Opcode::Setup, .n = immediate(setting), .a = value, .b = {which}});
    }

    Value takeNumber(Writer& writer, FormReader& option)
    {
        const Node node = option.take();
        const Value value = compileValue(writer, node, Kind::Number);
        if (value.isConstant())
            option.checkRange(node, m_compilation.valueOf(value), Severity::Error);
        return value;
    }

    void compileSetting(Writer& writer, FormReader& option)
    {
        const std::string_view name = option.signature().name;
        const Node node = option.node();
        if (name == "side" || name == "kind" || name == "group") {
            option.takeName();
        } else if (name == "at") {
            const Value position = asPosition(writer, node, takePosition(writer, option));
            if (position.isConstant())
                start = {m_compilation.valueOf(position, 0), m_compilation.valueOf(position, 1)};
            emit(writer, option, Setting::At, position.operand);
        } else if (name == "in") {
            emit(writer, option, Setting::In, compileValue(writer, option.take(), Kind::Area).operand);
        } else if (name == "footprint") {
            const Value length = takeNumber(writer, option);
            emit(writer, option, Setting::Footprint,
                 gather(writer, node, {length, takeNumber(writer, option)}).first);
        } else if (name == "set") {
            compileVariable(writer, option);
        } else if (name == "run") {
            if (const Node behaviour = option.take()) {
                if (const auto call = compileDeferredCall(writer, node, behaviour))
                    emit(writer, option, Setting::Run, call->second, call->first);
            }
            option.rest();
        } else {
            const Setting setting = name == "speed"     ? Setting::Speed
                                    : name == "heading" ? Setting::Heading
                                    : name == "flies"   ? Setting::Flies
                                                        : Setting::MaxSlope;
            emit(writer, option, setting, takeNumber(writer, option).operand);
        }
    }

    void compileVariable(Writer& writer, FormReader& option)
    {
        const Node name = option.peek();
        const auto variable = takeVariable(writer, option);
        const Kind kind = variable ? variable->kind : Kind::Any;
        const Value value = kind == Kind::Position
                                ? asPosition(writer, option.node(), takePosition(writer, option))
                                : compileValue(writer, option.take(), kind);
        if (variable && variable->place.space() == Space::Global)
            m_compilation.error(name, "{} is a global; expected a variable of the entity's own", name.text());
        for (std::uint32_t cell = 0; variable && cell < cellCount(kind); ++cell)
            emit(writer, option, Setting::Variable, value.operand + cell, variable->place.cell() + cell);
    }

    Compilation& m_compilation;
    Node m_form;
    std::vector<const Signature*> m_seen;
    bool m_placed = false;
};

/// Whether the option can be evaluated before the variables have their initial values, which may then use it.
bool needsNoVariable(const Compilation& compilation, Node option)
{
    return option.head() != "set" && option.head() != "run" && !anyNode(option, [&](Node node) {
               const DefinitionId id = findCallee(compilation, node.head(), Kind::Condition).definition;
               return node != option && id != DefinitionId::None &&
                      compilation.scenario.definition(id).kind != DefinitionKind::Param;
           });
}

} // namespace

void compileEntity(Compilation& compilation, DefinitionId id)
{
    const Node form = compilation.definition(id).form;
    Writer early(compilation, compilation.addRoutine());
    Writer late(compilation, compilation.addRoutine());
    EntityOptions options(compilation, form);
    for (const Node option : form.child(2).onwards())
        options.compile(needsNoVariable(compilation, option) ? early : late, option);
    early.emit(form, {Opcode::ExitTrue});
    late.emit(form, {Opcode::ExitTrue});

    SpeciesCode& species = compilation.program.species[compilation.speciesAt.at(compilation.site(form))];
    species.earlySetup = early.id();
    species.lateSetup = late.id();
    if (options.start)
        compilation.definition(id).points = {*options.start};
}

void declareWorldPlan(Compilation& compilation, DefinitionId id)
{
    const Definition& plan = compilation.definition(id);
    if (plan.argumentCount > 0)
        return compilation.error(plan.nameNode, "a world plan is given no arguments; expected no *0* in it");
    if (compilation.findGroup(plan.name))
        return compilation.error(plan.nameNode,
                                 "{} already names an entity or a group; expected another name",
                                 spellName(plan.name));
    const SpeciesCode species{.definition = id,
                              .site = compilation.site(plan.form),
                              .groups = {compilation.addGroup(plan.nameNode.name())},
                              .isWorldPlan = true,
                              .declared = 1};
    compilation.speciesAt[species.site] = append(compilation.program.species, species);
}

void startWorldPlan(Compilation& compilation, DefinitionId id)
{
    const Node form = compilation.definition(id).form;
    const auto found = compilation.speciesAt.find(compilation.site(form));
    if (found == compilation.speciesAt.end())
        return;
    Writer early(compilation, compilation.addRoutine());
    Writer late(compilation, compilation.addRoutine());
    late.emit(form, {.opcode = Opcode::Setup,
                     .n = immediate(Setting::Run),
                     .b = {callBehaviour(compilation, form, id, {})}});
    early.emit(form, {Opcode::ExitTrue});
    late.emit(form, {Opcode::ExitTrue});
    compilation.program.species[found->second].earlySetup = early.id();
    compilation.program.species[found->second].lateSetup = late.id();
}

void compileCreate(Writer& writer, FormReader& form)
{
    Compilation& compilation = writer.compilation();
    const Node node = form.node();
    form.takeName();
    const NodeRange written = form.rest();
    const auto species = compilation.speciesAt.find(compilation.site(node));
    if (species == compilation.speciesAt.end())
        return;

    const Operand count = writer.temporary();
    const Operand index = writer.temporary();
    writer.move(node, index, compilation.constant(0));
    const auto countOption = std::ranges::find(written, "count", &Node::head);
    if (countOption == written.end()) {
        writer.move(node, count, compilation.constant(1));
    } else {
        FormReader option(compilation, *countOption, *compilation.vocabulary.option("create", "count"));
        compileInto(writer, option.take(), Kind::Number, count);
        option.finish();
    }

    const std::uint32_t top =
        writer.emit(node, {.opcode = Opcode::BeginCreate, .a = count, .b = {species->second}, .c = index});
    writer.index = index;
    EntityOptions options(compilation, node);
    for (const Node option : written)
        options.compile(writer, option);
    writer.index.reset();
    writer.emit(node, {Opcode::EndCreate});
    writer.jumpBack(node, top);
    writer.land(top);
}

} // namespace sandtable::language::compiler
