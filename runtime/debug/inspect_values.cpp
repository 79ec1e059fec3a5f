#include "debug/inspector.h"

namespace sandtable::debug {

using language::Cell;
using world::Rules;
using world::World;

EntityId findEntity(const Rules& rules, const World& world, std::string_view name)
{
    for (std::size_t group = 0; group < world.groups.size(); ++group) {
        if (!name.starts_with(rules.program.groups[group].name))
            continue;
        for (const EntityId member : world.groups[group].members) {
            if (rules.nameOf(world, member) == name)
                return member;
        }
    }
    return EntityId::None;
}

const language::VariableCode* findVariable(const Rules& rules, std::string_view name)
{
    const auto found = std::ranges::find_if(rules.program.variables, [&](const language::VariableCode& code) {
        return rules.scenario->definition(code.definition).name == name;
    });
    return found == rules.program.variables.end() ? nullptr : &*found;
}

const language::VariableCode* findSameVariable(const language::VariableCode& variable, const Rules& own,
                                               const Rules& other)
{
    const language::VariableCode* found =
        findVariable(other, own.scenario->definition(variable.definition).name);
    return found && found->kind == variable.kind && found->place.space() == variable.place.space() ? found
                                                                                                   : nullptr;
}

std::span<const Cell> cellsOf(const Rules& rules, const World& world, EntityId entity,
                              const language::VariableCode& variable)
{
    const Cell* first = variable.place.space() == language::Space::Global
                            ? world.globals.data()
                            : world.block(entity).variables.data() +
                                  std::size_t{world::rowOf(entity)} * rules.program.variableCells;
    return {first + variable.place.cell(), language::cellCount(variable.kind)};
}

std::string printValue(const Rules& rules, const World& world, language::Kind kind, const Cell* cells)
{
    std::string text;
    rules.print(text, world, kind, cells);
    return text;
}

std::string printArguments(const Rules& rules, const World& world, const language::ArgumentList& list,
                           const Cell* cells)
{
    std::string text;
    for (const language::ArgumentSlot slot : list.entries) {
        if (slot.kind != language::Kind::Label && slot.kind != language::Kind::Flag)
            rules.print(text.empty() ? text : text += ' ', world, slot.kind, cells + slot.cell);
    }
    return text;
}

} // namespace sandtable::debug
