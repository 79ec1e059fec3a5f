#include "language/compiler/writer.h"

namespace sandtable::language::compiler {

Writer::Writer(Compilation& compilation, RoutineId routine, std::vector<Value> values)
    : arguments(std::move(values)), m_compilation(compilation), m_id(routine),
      m_text(compilation.routine(routine))
{
    m_text.arguments = arguments;
    for (const Value& argument : arguments) {
        if (argument.operand.space() == Space::Temporary)
            temporary(cellCount(argument.kind));
    }
}

Writer Writer::nested() const
{
    Writer writer(m_compilation, m_compilation.addRoutine(), arguments);
    writer.tree = tree;
    return writer;
}

Operand Writer::temporary(std::uint32_t cells)
{
    const Operand first = Operand::at(Space::Temporary, freeTemporary);
    freeTemporary += cells;
    m_text.temporaries = std::max(m_text.temporaries, freeTemporary);
    return first;
}

std::uint32_t Writer::emit(Node from, Instruction instruction)
{
    ++m_compilation.instructionCount;
    ++m_text.operations;
    m_text.sites.push_back(m_compilation.site(from));
    return append(m_text.code, instruction);
}

void Writer::move(Node from, Operand to, Value value)
{
    for (std::uint32_t cell = 0; cell < cellCount(value.kind) && to != value.operand; ++cell)
        emit(from, {.opcode = Opcode::Move, .a = value.operand + cell, .c = to + cell});
}

void Writer::note(NoteKind kind, Node at, std::uint32_t number)
{
    m_text.notes.push_back({here(), kind, m_compilation.site(at), number});
}

void Writer::land(const PendingJumps& jumps)
{
    for (const std::uint32_t jump : jumps)
        land(jump);
}

void Writer::jumpBack(Node from, std::uint32_t target, Opcode opcode)
{
    emit(from, {.opcode = opcode, .n = immediate(target) - immediate(here())});
}

} // namespace sandtable::language::compiler
