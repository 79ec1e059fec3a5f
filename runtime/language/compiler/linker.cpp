#include "language/compiler/linker.h"

#include "language/translation.h"

#include <numeric>

namespace sandtable::language::compiler {
namespace {

/// Whether the caller gained anything.
bool inherit(Routine& caller, const Routine& callee)
{
    const bool gains = (callee.claims & ~caller.claims) != 0 || callee.takesTime > caller.takesTime ||
                       callee.arms > caller.arms || callee.endsRun > caller.endsRun;
    caller.claims |= callee.claims;
    caller.takesTime |= callee.takesTime;
    caller.arms |= callee.arms;
    caller.endsRun |= callee.endsRun;
    return gains;
}

/// Most conditions compare a variable with a constant. The processor often guesses those wrong, so it pays
/// to decide them with the fewest loads.
Opcode fastestForm(const Instruction& instruction)
{
    using enum Opcode;
    const std::pair spaces(instruction.a.space(), instruction.b.space());
    const bool variableFirst = spaces == std::pair(Space::Variable, Space::Constant);
    const bool constantFirst = spaces == std::pair(Space::Constant, Space::Variable);
    switch (instruction.opcode) {
    case JumpIfLess:
        return variableFirst ? JumpIfVariableLess : constantFirst ? JumpIfVariableGreater : JumpIfLess;
    case JumpIfAtMost:
        return variableFirst ? JumpIfVariableAtMost : constantFirst ? JumpIfVariableAtLeast : JumpIfAtMost;
    case JumpIfEqual: return variableFirst ? JumpIfVariableEqual : JumpIfEqual;
    case JumpIfUnequal: return variableFirst ? JumpIfVariableUnequal : JumpIfUnequal;
    default: return instruction.opcode;
    }
}

/// Only senses and Shady nodes run inside other routines, and none of those runs inside itself.
std::uint32_t temporariesNeeded(Compilation& compilation)
{
    std::uint32_t cells = 0;
    for (const RoutineText& routine : compilation.routines)
        cells = std::max(cells, routine.temporaries);
    for (const Instance& instance : compilation.instances) {
        const DefinitionKind kind = compilation.definition(instance.definition).kind;
        if (kind == DefinitionKind::Sense || kind == DefinitionKind::ShadyNode)
            cells += compilation.routine(instance.routine).temporaries;
    }
    return cells;
}

} // namespace

void spreadEffects(Compilation& compilation)
{
    auto& routines = compilation.routines;
    std::vector<std::vector<std::uint32_t>> callers(routines.size());
    for (std::uint32_t index = 0; index < routines.size(); ++index) {
        for (const RoutineId callee : routines[index].callees)
            callers[static_cast<std::size_t>(callee)].push_back(index);
    }
    std::vector<std::uint32_t> changed(routines.size());
    std::iota(changed.begin(), changed.end(), 0);
    while (!changed.empty()) {
        const std::uint32_t callee = changed.back();
        changed.pop_back();
        for (const std::uint32_t caller : callers[callee]) {
            if (inherit(routines[caller].effects, routines[callee].effects))
                changed.push_back(caller);
        }
    }

    for (const auto& [id, statement] : compilation.cleanups) {
        const Routine& effects = compilation.routine(id).effects;
        if (effects.takesTime || effects.arms || effects.endsRun)
            compilation.error(
                statement,
                "this cleanup could {}; expected statements that take no time and leave nothing behind",
                effects.takesTime ? tr("issue a task")
                : effects.arms    ? tr("arm a trigger")
                                  : tr("abandon or restart"));
    }
}

void link(Compilation& compilation)
{
    Program& program = compilation.program;
    program.tickRate = compilation.scenario.settings.tickRate;
    program.code.reserve(compilation.instructionCount);
    program.sites.reserve(compilation.instructionCount);
    program.routines.reserve(compilation.routines.size());
    program.notes.reserve(std::accumulate(
        compilation.routines.begin(), compilation.routines.end(), std::size_t{0},
        [](std::size_t sum, const RoutineText& routine) { return sum + routine.notes.size(); }));
    program.temporaryCells = temporariesNeeded(compilation);
    for (RoutineText& routine : compilation.routines) {
        routine.effects.entry = static_cast<Address>(program.code.size());
        program.routines.push_back(routine.effects);
        program.code.insert(program.code.end(), routine.code.begin(), routine.code.end());
        program.sites.insert(program.sites.end(), routine.sites.begin(), routine.sites.end());
        for (Note note : routine.notes) {
            note.address += routine.effects.entry;
            program.code[note.address].noted = true;
            program.notes.push_back(note);
        }
    }
    for (std::size_t address = 0; address < program.code.size(); ++address) {
        Instruction& instruction = program.code[address];
        instruction.dispatch = fastestForm(instruction);
        if (instruction.opcode == Opcode::CallSense || instruction.opcode == Opcode::Descend)
            instruction.n = static_cast<std::int32_t>(
                program.routine(static_cast<RoutineId>(instruction.n)).entry - address);
        else if (instruction.opcode == Opcode::SkipIfHeld)
            instruction.b.bits = program.routine(RoutineId{instruction.b.bits}).claims;
    }
}

} // namespace sandtable::language::compiler
