#include "debug/program_map.h"

#include "debug/anchor.h"
#include "language/xml_tree_code.h"

namespace sandtable::debug {
namespace {

using namespace language;

std::span<const Instruction> codeOf(const Program& program, std::uint32_t routine)
{
    const std::size_t end =
        routine + 1 < program.routines.size() ? program.routines[routine + 1].entry : program.code.size();
    return std::span(program.code).first(end).subspan(program.routines[routine].entry);
}

/// For each top-level form, the routines that were compiled from it. A routine's last instruction is its own.
std::map<Site, std::vector<std::uint32_t>> routinesByForm(const Scenario& scenario)
{
    const Program& program = *scenario.program;
    std::map<Site, std::vector<std::uint32_t>> routines;
    for (std::uint32_t routine = 0; routine < program.routines.size(); ++routine) {
        if (const std::size_t size = codeOf(program, routine).size(); size > 0) {
            const Node last =
                scenario.sources.node(program.sites[program.routines[routine].entry + size - 1]);
            routines[scenario.sources.site(topLevelOf(last))].push_back(routine);
        }
    }
    return routines;
}

bool haveSameKinds(const ArgumentList& one, const ArgumentList& other)
{
    return std::ranges::equal(one.entries, other.entries, {}, &ArgumentSlot::kind, &ArgumentSlot::kind);
}

/// The same text of an XML tree gives other nodes if a subtree or a stand-in has changed.
bool haveSameShape(const TreeCode& one, const TreeCode& other)
{
    const auto shape = [](const TreeNodeCode& node) {
        return std::pair(node.kind == TreeNodeKind::Leaf, node.parent);
    };
    return std::ranges::equal(one.nodes, other.nodes, {}, shape, shape) &&
           (!one.xml ||
            std::ranges::equal(one.xml->nodes, other.xml->nodes, {}, &XmlNodeCode::kind, &XmlNodeCode::kind));
}

auto identityOf(const Scenario& scenario, const Definition& definition)
{
    return std::tuple(definition.kind, definition.name,
                      definition.owner == DefinitionId::None ? ""
                                                             : scenario.definition(definition.owner).name);
}

} // namespace

ProgramMap::ProgramMap(const Scenario& from, const Scenario& to) : m_from(from), m_to(to)
{
    std::map<std::tuple<DefinitionKind, std::string, std::string>, DefinitionId> ids;
    for (std::uint32_t index = 0; index < to.definitions.size(); ++index)
        ids.emplace(identityOf(to, to.definitions[index]), DefinitionId{index});
    auto fromRoutines = routinesByForm(from);
    auto toRoutines = routinesByForm(to);
    for (const Definition& definition : from.definitions) {
        const auto found = ids.find(identityOf(from, definition));
        const DefinitionId id = found == ids.end() ? DefinitionId::None : found->second;
        if (definition.kind == DefinitionKind::Route || definition.kind == DefinitionKind::Area)
            m_keepsPlaces &= static_cast<std::size_t>(id) == m_definitions.size() &&
                             plainText(definition.form) == plainText(to.definition(id).form) &&
                             definition.points == to.definition(id).points;
        m_definitions.push_back(id);
        if (id != DefinitionId::None && definition.form == topLevelOf(definition.form))
            pairForms(definition.form, to.definition(id).form,
                      fromRoutines[from.sources.site(definition.form)],
                      toRoutines[to.sources.site(to.definition(id).form)]);
    }
}

void ProgramMap::pairForms(Node from, Node to, const std::vector<std::uint32_t>& fromRoutines,
                           const std::vector<std::uint32_t>& toRoutines)
{
    if (plainText(from) != plainText(to))
        return;
    for (std::uint32_t offset = 0; offset < from.weight(); ++offset)
        m_sites[m_from.sources.site({&from.file(), from.index() + offset})] =
            m_to.sources.site({&to.file(), to.index() + offset});

    // The same text gives other code if a sense that is written out in it has changed its shape.
    const Program& before = *m_from.program;
    const Program& after = *m_to.program;
    const std::size_t count = std::min(fromRoutines.size(), toRoutines.size());
    for (std::size_t index = 0; index < count; ++index) {
        if (!std::ranges::equal(codeOf(before, fromRoutines[index]), codeOf(after, toRoutines[index]), {},
                                &Instruction::opcode, &Instruction::opcode))
            return;
    }
    for (std::size_t index = 0; index < count; ++index) {
        pair(Table::Routine, fromRoutines[index], toRoutines[index]);
        for (Address offset = 0; offset < codeOf(before, fromRoutines[index]).size(); ++offset)
            pairInstructions(before.routines[fromRoutines[index]].entry + offset,
                             after.routines[toRoutines[index]].entry + offset);
    }
}

void ProgramMap::pairInstructions(Address from, Address to)
{
    const Program& before = *m_from.program;
    const Program& after = *m_to.program;
    const Instruction& old = before.code[from];
    const auto n = static_cast<std::uint32_t>(old.n);
    const auto newN = static_cast<std::uint32_t>(after.code[to].n);
    const auto pairCalls = [&](std::uint32_t call, std::uint32_t newCall) {
        if (haveSameKinds(before.routineCalls[call].arguments, after.routineCalls[newCall].arguments))
            pair(Table::RoutineCall, call, newCall);
    };
    pair(Table::Address, from, to);
    switch (old.opcode) {
    case Opcode::StartTask:
        if (before.primitiveCalls[n].primitive == after.primitiveCalls[newN].primitive)
            pair(Table::PrimitiveCall, n, newN);
        break;
    case Opcode::Order:
        if (old.n >= 0)
            pairCalls(n, newN);
        break;
    case Opcode::CallPlan:
    case Opcode::ChooseLeaf: pairCalls(n, newN); break;
    case Opcode::Setup:
        if (static_cast<Setting>(old.n) == Setting::Run)
            pairCalls(old.b.bits, after.code[to].b.bits);
        break;
    case Opcode::Arm:
        if (before.triggers[n].argumentCells == after.triggers[newN].argumentCells)
            pair(Table::Trigger, n, newN);
        break;
    case Opcode::StartShady: pair(Table::Shady, n, newN); break;
    case Opcode::StartTree:
        if (haveSameShape(before.trees[n], after.trees[newN]))
            pair(Table::Tree, n, newN);
        break;
    case Opcode::StartGraph:
        if (before.graphs[n].itemCount == after.graphs[newN].itemCount)
            pair(Table::Graph, n, newN);
        for (std::size_t step = 0; step < before.graphs[n].steps.size(); ++step)
            pairCalls(before.graphs[n].steps[step].call, after.graphs[newN].steps[step].call);
        break;
    default: break;
    }
}

void ProgramMap::pair(Table table, std::uint32_t from, std::uint32_t to)
{
    m_tables[static_cast<std::size_t>(table)][from] = to;
}

bool ProgramMap::carry(Table table, std::uint32_t& number) const
{
    const auto& pairs = m_tables[static_cast<std::size_t>(table)];
    const auto found = pairs.find(number);
    if (found != pairs.end())
        number = found->second;
    return found != pairs.end();
}

Site ProgramMap::carry(Site site)
{
    if (site == Site::None)
        return site;
    const auto [entry, isNew] = m_sites.try_emplace(site);
    if (const Node form =
            isNew ? followEdit(m_from.sources, m_from.sources.span(site), m_to.sources) : Node())
        entry->second = m_to.sources.site(form);
    return entry->second;
}

DefinitionId ProgramMap::carry(DefinitionId definition) const
{
    return definition == DefinitionId::None ? definition
                                            : m_definitions[static_cast<std::size_t>(definition)];
}

std::optional<std::uint32_t> ProgramMap::counterpart(std::uint32_t routineCall)
{
    const RoutineCall& old = m_from.program->routineCalls[routineCall];
    if (carry(Table::RoutineCall, routineCall))
        return routineCall;
    const Site site = carry(old.site);
    const std::vector<RoutineCall>& calls = m_to.program->routineCalls;
    const auto found = std::ranges::find_if(calls, [&](const RoutineCall& call) {
        return call.site == site && call.definition == carry(old.definition) &&
               haveSameKinds(call.arguments, old.arguments) &&
               (old.definition != DefinitionId::None ||
                plainText(m_from.sources.node(old.site)) == plainText(m_to.sources.node(site)));
    });
    return found == calls.end() ? std::nullopt
                                : std::optional(static_cast<std::uint32_t>(found - calls.begin()));
}

bool ProgramMap::holdsPlace(const ArgumentList& arguments)
{
    return std::ranges::any_of(arguments.entries, [](ArgumentSlot slot) {
        return slot.kind == Kind::Route || slot.kind == Kind::Area;
    });
}

} // namespace sandtable::debug
