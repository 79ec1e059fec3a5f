#pragma once

#include "language/compiler/compilation.h"

namespace sandtable::language::compiler {

/// Jumps that wait to learn where they go.
using PendingJumps = std::vector<std::uint32_t>;

/// Writes one routine.
class Writer
{
public:
    /// Temporaries start after any arguments that stand there.
    Writer(Compilation& compilation, RoutineId routine, std::vector<Value> values = {});
    /// Starts a new routine that sees the same arguments.
    Writer nested() const;

    Compilation& compilation() const { return m_compilation; }
    RoutineId id() const { return m_id; }
    RoutineText& text() const { return m_text; }

    /// What `*0*`, `*1*`... stand for.
    std::vector<Value> arguments;
    /// Whether the code cannot pause, so that its statements need not be counted.
    bool instant = false;
    /// Inside `of` and the like.
    bool onAnother = false;
    /// Inside the options of a `create`: where `(index)` is.
    std::optional<Operand> index;
    /// The Shady tree whose leaf this is.
    DefinitionId tree = DefinitionId::None;
    /// The first temporary that is free. Whoever takes some may give them back by resetting this.
    std::uint32_t freeTemporary = 0;

    Operand temporary(std::uint32_t cells = 1);
    std::uint32_t here() const { return static_cast<std::uint32_t>(m_text.code.size()); }
    std::uint32_t emit(Node from, Instruction instruction);
    void move(Node from, Operand to, Value value);
    void note(NoteKind kind, Node at, std::uint32_t number = 0);

    /// Makes the jump go to the next instruction that is emitted.
    void land(std::uint32_t jump) { m_text.code[jump].n = static_cast<std::int32_t>(here() - jump); }
    void land(const PendingJumps& jumps);
    void jumpBack(Node from, std::uint32_t target, Opcode opcode = Opcode::Jump);

private:
    Compilation& m_compilation;
    RoutineId m_id;
    RoutineText& m_text;
};

/// An index as an instruction's `n`.
template <class Index>
std::int32_t immediate(Index index)
{
    return static_cast<std::int32_t>(index);
}

/// Appends to one of the program's tables, and gives the new index.
template <class Table>
std::uint32_t append(Table& table, typename Table::value_type item)
{
    table.push_back(std::move(item));
    return static_cast<std::uint32_t>(table.size() - 1);
}

} // namespace sandtable::language::compiler
