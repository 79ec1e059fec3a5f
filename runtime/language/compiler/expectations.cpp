#include "language/compiler/expectations.h"

#include "language/compiler/declarations.h"
#include "language/compiler/expressions.h"
#include "language/compiler/params_and_measures.h"

#include <map>

namespace sandtable::language::compiler {
namespace {

/// Whether the routine asks for the time, itself or through senses.
bool readsClock(Compilation& compilation, RoutineId routine)
{
    return std::ranges::any_of(compilation.routine(routine).code, [&](const Instruction& instruction) {
        if (instruction.opcode == Opcode::CallSense)
            return readsClock(compilation, static_cast<RoutineId>(instruction.n));
        const auto calls = [&](std::string_view name) {
            return compilation.program.primitiveCalls[static_cast<std::size_t>(instruction.n)].primitive ==
                   compilation.vocabulary.expression(name)->primitive;
        };
        return instruction.opcode == Opcode::Primitive && (calls("time") || calls("tick"));
    });
}

class ExpectationCompiler
{
public:
    ExpectationCompiler(Compilation& compilation, DefinitionId id)
        : m_compilation(compilation), m_form(compilation.definition(id).form), m_code{id}
    {
    }

    void compile(bool wanted)
    {
        std::vector<const Signature*> seen;
        bool isUnderstood = true;
        for (const Node node : m_form.child(2).onwards()) {
            const Signature* option = findOption(m_compilation, "expect", node);
            isUnderstood = isUnderstood && option;
            if (!option || isRepeated(m_compilation, seen, *option, node))
                continue;
            FormReader form(m_compilation, node, *option);
            option->name == "of" ? readSubject(form) : readClaim(form);
            form.finish();
        }
        if (isUnderstood && m_code.claimSite == Site::None)
            m_compilation.error(m_form, "this claims nothing; expected (always C), (never C), (eventually C) "
                                        "or (at-end C)");
        if (!m_condition)
            return;

        if (const Node own =
                isUnderstood && !m_hasSubject ? readOfOwnVariable(m_compilation, m_condition) : Node())
            m_compilation.error(own, "each entity has its own {}; expected (of WHO) before the claim",
                                own.text());
        if (!wanted)
            return;
        m_code.readsClock = readsClock(m_compilation, m_code.condition);
        Program& program = m_compilation.program;
        m_code.probe =
            append(program.probes, {m_compilation.site(m_condition), RoutineId::None, Kind::Condition});
        program.expectations.push_back(m_code);
    }

private:
    void readSubject(FormReader& form)
    {
        m_hasSubject = true;
        const Node name = form.takeName();
        // This notes the reference, or says what is wrong with the name.
        if (!name || compileResult(newWriter(), name, Kind::Who).second == Kind::Any)
            return;
        m_code.group = m_compilation.findGroup(name.name());
        if (m_code.group)
            return;
        const auto [family, number] = m_compilation.findMember(name.name());
        if (family == DefinitionId::None)
            return m_compilation.error(name,
                                       "this matches no entity; expected an entity, side, kind or group");
        m_code.group = m_compilation.symbol(family).number;
        m_code.number = number;
    }

    void readClaim(FormReader& form)
    {
        using enum ClaimKind;
        static const std::map<std::string_view, ClaimKind> kinds{
            {"always", Always}, {"never", Never}, {"eventually", Eventually}, {"at-end", AtEnd}};
        if (std::exchange(m_code.claimSite, m_compilation.site(form.node())) != Site::None)
            m_compilation.error(form.node(), "this is a second claim; expected it in an expect of its own");
        m_code.claim = kinds.at(form.signature().name);
        m_condition = form.take();
        if (m_condition)
            m_code.condition = compileResult(newWriter(), m_condition, Kind::Condition).first;
        if (m_code.claim != ClaimKind::Eventually)
            return;
        std::vector<const Signature*> seen;
        for (const Node node : form.rest()) {
            const Signature* option = findOption(m_compilation, "eventually", node);
            if (!option || isRepeated(m_compilation, seen, *option, node))
                continue;
            FormReader within(m_compilation, node, *option);
            m_code.within = within.takeLiteral();
            within.finish();
        }
    }

    Writer newWriter() const { return {m_compilation, m_compilation.addRoutine()}; }

    Compilation& m_compilation;
    Node m_form;
    ExpectationCode m_code;
    Node m_condition;
    bool m_hasSubject = false;
};

} // namespace

void declareExpectations(Compilation& compilation)
{
    for (const Node form : compilation.scenario.sources.forms()) {
        if (form.head() != "expect" || isShadyFile(form.file().path()))
            continue;
        if (const Node name =
                FormReader(compilation, form, *compilation.vocabulary.definition("expect")).takeName())
            compilation.define({DefinitionKind::Expectation, std::string(name.name()), form, name});
    }
}

void compileExpectations(Compilation& compilation, bool wanted)
{
    // As for measures, no tick need publish variables for them.
    const bool readsOthers = compilation.program.readsOthers;
    for (std::uint32_t index = 0; index < compilation.symbols.size(); ++index) {
        const Definition& definition = compilation.definition(DefinitionId{index});
        if (definition.kind == DefinitionKind::Expectation && !isGarbled(definition.form))
            ExpectationCompiler(compilation, DefinitionId{index}).compile(wanted);
    }
    compilation.program.readsOthers = readsOthers;
}

} // namespace sandtable::language::compiler
