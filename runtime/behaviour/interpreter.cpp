#include "behaviour/decider.h"

#include "language/arithmetic.h"
#include "language/limit.h"

#include <fmt/core.h>

namespace sandtable::behaviour {
namespace {

using language::Instruction;
using language::Opcode;
using language::Operand;
using language::Space;

/// Where to go on after a sense or a Shady node.
struct Continuation {
    const Instruction* call;
    Cell* temporaries;
    std::uint32_t path;
};

/// Senses nest at most as deep as the compiler's recursion, inside Shady nodes that nest to the stack's
/// limit.
constexpr std::size_t deepestCalls = 4 * limits::nesting + limits::stackFrames + 8;

constexpr std::size_t indexOf(Space space)
{
    return static_cast<std::size_t>(space);
}

/// Null for the arguments of a call that passes on all of none.
Cell* cellsAt(Cell* space, std::size_t bytes)
{
    return reinterpret_cast<Cell*>(reinterpret_cast<std::byte*>(space) + bytes);
}

/// A Shady node's arguments are among the temporaries.
const Cell* argumentsOf(const Strand* current, Cell* const* spaces)
{
    return spaces[indexOf(current && current->state == StrandState::Shady ? Space::Temporary : Space::Local)];
}

} // namespace

/// Runs code until it gives an answer or its strand has to wait. `current` is null for an expression.
template <bool traced>
Decider::Exit Decider::interpret(Address start, StrandId id, Strand* current, Cell* arguments)
{
    // A jump at the end of each instruction is predicted far better than the one jump of a switch.
#define SANDTABLE_LABEL(name) &&name,
    static const void* const labels[] = {SANDTABLE_OPCODES(SANDTABLE_LABEL)};
#undef SANDTABLE_LABEL
#define GO(offset)                                                                                           \
    do {                                                                                                     \
        at += (offset);                                                                                      \
        if (traced && at->noted)                                                                             \
            trace(address(), current, spaces);                                                               \
        goto* labels[static_cast<std::size_t>(at->dispatch)];                                                \
    } while (false)
#define CALCULATE(name)                                                                                      \
    name: {                                                                                                  \
        const Cell result = language::calculate(Opcode::name, cell(at->a), cell(at->b));                     \
        if (!std::isfinite(result)) [[unlikely]]                                                             \
            return raise(site(), language::arithmeticProblem(at->opcode, cell(at->b)));                      \
        cell(at->c) = result;                                                                                \
        GO(1);                                                                                               \
    }
#define JUMP_IF(name, left, comparison, right)                                                               \
    name:                                                                                                    \
    if (left(at->a) comparison right(at->b))                                                                 \
        GO(at->n);                                                                                           \
    GO(1);
// Else `at` would have to live in memory.
#define INLINE __attribute__((always_inline))

    const Instruction* at = m_program.code.data() + start;
    Cell* const constants = const_cast<Cell*>(m_program.constants.data());
    Cell* variables = m_surroundings.variables;
    Cell* spaces[] = {constants, variables, m_temporaries, arguments, m_surroundings.globals};
    Continuation continuations[deepestCalls];
    Continuation* continuation = continuations;
    std::uint32_t path = 0;

    const auto cells = [&](Operand operand)
                           INLINE { return cellsAt(spaces[operand.bits & 7], operand.bits & ~7U); };
    const auto cell = [&](Operand operand) INLINE -> Cell& { return *cells(operand); };
    const auto constant = [&](Operand operand)
                              INLINE { return *cellsAt(constants, operand.bits - indexOf(Space::Constant)); };
    const auto variable = [&](Operand operand)
                              INLINE { return *cellsAt(variables, operand.bits - indexOf(Space::Variable)); };
    const auto address = [&]() INLINE { return static_cast<Address>(at - m_program.code.data()); };
    const auto site = [&]() INLINE { return m_program.sites[address()]; };
    const auto number = [&]() INLINE { return static_cast<std::uint32_t>(at->n); };
    const auto waitAt = [&](std::int32_t offset) INLINE {
        current->address = address() + static_cast<Address>(offset);
        current->site = site();
        return Exit::Paused;
    };

    GO(0);

Trap:
    trap(address(), current, spaces);
    goto* labels[static_cast<std::size_t>(at->opcode)];
Move:
    cell(at->c) = cell(at->a);
    GO(1);
    CALCULATE(Add)
    CALCULATE(Subtract)
    CALCULATE(Multiply)
    CALCULATE(Divide)
    CALCULATE(Modulo)
    CALCULATE(Minimum)
    CALCULATE(Maximum)
Jump:
    GO(at->n);
    JUMP_IF(JumpIfLess, cell, <, cell)
    JUMP_IF(JumpIfAtMost, cell, <=, cell)
    JUMP_IF(JumpIfEqual, cell, ==, cell)
    JUMP_IF(JumpIfUnequal, cell, !=, cell)
    JUMP_IF(JumpIfVariableLess, variable, <, constant)
    JUMP_IF(JumpIfVariableAtMost, variable, <=, constant)
    JUMP_IF(JumpIfVariableEqual, variable, ==, constant)
    JUMP_IF(JumpIfVariableUnequal, variable, !=, constant)
    JUMP_IF(JumpIfVariableGreater, constant, <, variable)
    JUMP_IF(JumpIfVariableAtLeast, constant, <=, variable)

Primitive: {
    const language::PrimitiveCall& call = m_program.primitiveCalls[number()];
    m_primitives[call.primitive](m_surroundings, {call, cells(at->a), cells(at->c)});
}
checked:
    if (m_surroundings.problem) [[unlikely]]
        return raise(site(), *std::exchange(m_surroundings.problem, {}));
    GO(1);
Descend:
CallSense:
    *continuation++ = {at, spaces[indexOf(Space::Temporary)], path};
    spaces[indexOf(Space::Temporary)] = cells(at->a);
    path += at->b.bits;
    GO(at->n);
Ascend:
    if constexpr (traced)
        m_tracer->nothingEligible();
    if (continuation == continuations)
        return Exit::False;
Return:
    --continuation;
    at = continuation->call;
    spaces[indexOf(Space::Temporary)] = continuation->temporaries;
    path = continuation->path;
    GO(1);
ExitTrue:
    return Exit::True;
ExitFalse:
    return Exit::False;

PositionOf:
    m_surroundings.positionOf(cell(at->a), cells(at->c));
    goto checked;
Named:
    cell(at->c) = m_surroundings.named(number(), static_cast<std::uint32_t>(cell(at->a)));
    GO(1);
Become:
    cell(at->c) = m_surroundings.become(cell(at->a));
    goto became;
BecomeAgain:
    m_surroundings.becomeAgain(cell(at->a));
became:
    spaces[indexOf(Space::Variable)] = variables = m_surroundings.variables;
    spaces[indexOf(Space::Global)] = m_surroundings.globals;
    goto checked;
NextMember: {
    const auto place = static_cast<std::size_t>(cell(at->b)++);
    if (at->single)
        cell(at->c) = place == 0 && m_surroundings.exists(cell(at->a)) ? cell(at->a) : language::noEntity;
    else
        cell(at->c) = m_surroundings.member(static_cast<std::uint32_t>(cell(at->a)), place);
    GO(cell(at->c) == language::noEntity ? at->n : 1);
}
SetGlobal:
AddGlobal:
    m_surroundings.writeGlobal(at->c.cell(), cell(at->a), at->opcode == Opcode::AddGlobal, site());
    goto checked;

Statement:
    if (m_statementsLeft > 0) [[likely]] {
        --m_statementsLeft;
        GO(1);
    }
    if (m_cleanupDepth > 0)
        return raise(site(), fmt::format("cleanups have run past their limit of {} statements in a tick",
                                         limits::cleanupStatements));
    m_surroundings.warn({FailureKind::StatementLimit, site()});
    m_staysAwake = true;
    return waitAt(0);
StartTask: {
    const language::PrimitiveCall& call = m_program.primitiveCalls[number()];
    Task& issued = issue(id, TaskKind::Primitive, number(), call.site);
    m_primitives[call.primitive](m_surroundings, {call, cells(at->a), nullptr, issued.state});
    if (m_surroundings.problem) [[unlikely]]
        goto checked;
    return waitAt(1);
}
CallPlan: {
    const language::RoutineCall& call = m_program.routineCalls[number()];
    Environment& environment = current->environment;
    if (exceedsDepth(environment, call.site))
        return Exit::Stopped;
    Frame& called = push(*current, FrameKind::Call, call.site);
    called.resume = address() + 1;
    called.detail = number();
    ++environment.depth;
    environment.locals = m_records->memory.add(call.arguments.cells, cells(at->a));
    environment.innerArm = call.keepsTriggers ? call.definition : DefinitionId::None;
    if (!call.keepsTriggers)
        environment.scope = current->frame;
    if (!call.keepsTriggers || environment.outerArm == DefinitionId::None)
        environment.outerArm = environment.innerArm;
    spaces[indexOf(Space::Local)] = locals(environment);
    at = m_program.code.data() + entry(call.routine);
    GO(0);
}
EndPlan:
    if (current->frame == FrameId::None) {
        current->state = StrandState::Ended;
        return waitAt(0);
    }
    at = m_program.code.data() + frame(current->frame).resume - 1;
Pop:
    pop(id);
    spaces[indexOf(Space::Local)] = locals(current->environment);
unlessStopped:
    if (stopped()) [[unlikely]]
        return Exit::Stopped;
    GO(1);
PushRepeat:
    push(*current, FrameKind::Repeat, site()).turns = std::floor(cell(at->a));
    GO(1);
Repeat: {
    Frame& loop = frame(current->frame);
    if (loop.turn >= loop.turns)
        GO(at->n);
    ++loop.turn;
    GO(1);
}
PushUntil: {
    if (holds(language::RoutineId{at->b.bits}, current->environment))
        GO(at->n);
    Frame& until = push(*current, FrameKind::Until, site());
    until.resume = address() + number();
    until.detail = at->b.bits;
    current->environment.scope = current->frame;
    ++current->untilCount;
    m_staysAwake = true;
    goto unlessStopped;
}
PushTry:
    push(*current, FrameKind::Try, site()).resume = address() + number();
    GO(1);
PushFinally:
    push(*current, FrameKind::Finally, site()).detail = number();
    GO(1);
PushUsing:
    push(*current, FrameKind::Using, site());
    current->environment.claims |= number();
    m_claimsChanged = m_mind->hasClaimed = true;
    GO(1);
PushOn:
    push(*current, FrameKind::On, site());
    current->environment.handler = static_cast<std::uint16_t>(number());
    GO(1);
Arm:
    arm(id, number());
    goto unlessStopped;
Disarm:
    disarm(id, DefinitionId{number()});
    GO(1);
Abandon:
Restart:
    m_stop = at->opcode == Opcode::Abandon ? Stop::Abandon : Stop::Restart;
    return Exit::Stopped;

WaitUntil:
    if (current->task == TaskId::None)
        issue(id, TaskKind::Condition, 0, site());
    m_staysAwake = true;
    return waitAt(at->n);
Passed:
    if (current->task != TaskId::None)
        stopActivity(id);
    GO(1);
PushHolding:
Await:
Receive:
Take:
    if (!passGuard(id, *at, site(), cells(at->c)))
        return waitAt(0);
    GO(1);
Order:
    m_surroundings.order(cell(at->b), at->single, at->n < 0 ? std::nullopt : std::optional(number()),
                         cells(at->a), site());
    goto checked;

BeginCreate: {
    const Cell remaining = std::floor(cell(at->a)) - cell(at->c);
    if (remaining < 1)
        GO(at->n);
    m_surroundings.beginCreate(at->b.bits, static_cast<std::uint32_t>(++cell(at->c)), remaining);
    goto checked;
}
Setup:
    m_surroundings.setUp(static_cast<language::Setting>(at->n), at->b.bits, cells(at->a));
    goto checked;
EndCreate:
    m_surroundings.endCreate();
    goto checked;

StartShady:
StartTree:
StartGraph:
    begin(*current,
          at->opcode == Opcode::StartShady  ? StrandState::Shady
          : at->opcode == Opcode::StartTree ? StrandState::Tree
                                            : StrandState::Graph,
          number());
    return waitAt(1);
Rank:
    rank(m_program.shadyNodes[number()], spaces, cells(at->c));
    GO(1);
NextRanked: {
    Cell* ranking = cells(at->c);
    const auto tried = static_cast<std::int32_t>(ranking[0]++);
    GO(1 + (tried < at->n ? static_cast<std::int32_t>(ranking[1 + tried]) : at->n));
}
SkipIfHeld:
    if (const Resources held = at->b.bits == 0 ? 0 : at->b.bits & deniedTo(*current)) {
        if constexpr (traced)
            m_tracer->resourceHeld(held);
        GO(at->n);
    }
    GO(1);
ChooseInline:
    current->path = path + at->b.bits;
    if constexpr (traced)
        m_tracer->chose(*current);
    if (current->leaf == StrandId::None) [[likely]]
        GO(1);
    removePlan(std::exchange(current->leaf, StrandId::None));
    goto unlessStopped;
ChooseLeaf:
    m_chosenLeaf = at;
    m_chosenPath = path + at->b.bits;
    m_chosenArguments = cells(at->a);
    return Exit::LeafChosen;

#undef INLINE
#undef JUMP_IF
#undef CALCULATE
#undef GO
}

template Decider::Exit Decider::interpret<false>(Address, StrandId, Strand*, Cell*);
template Decider::Exit Decider::interpret<true>(Address, StrandId, Strand*, Cell*);

void Decider::trace(Address address, const Strand* current, Cell* const* spaces)
{
    const Cell* arguments = argumentsOf(current, spaces);
    for (const language::Note& note :
         std::ranges::equal_range(m_program.notes, address, {}, &language::Note::address)) {
        switch (note.kind) {
        case language::NoteKind::Statement:
            m_tracer->statement(note.site, address, current, arguments);
            break;
        case language::NoteKind::Connection: m_tracer->connection(note.site); break;
        case language::NoteKind::Eligible: m_tracer->eligible(note.site, *current); break;
        case language::NoteKind::Expression: m_tracer->expression(note.index, arguments); break;
        case language::NoteKind::Term: m_tracer->term(note.site); break;
        case language::NoteKind::Value:
            m_tracer->value(note.valueKind,
                            spaces[indexOf(Operand{note.index}.space())] + Operand{note.index}.cell());
            break;
        case language::NoteKind::ShadyNode:
            readPriorities(m_program.shadyNodes[note.index], spaces);
            m_tracer->shadyNode(note.index, m_priorities, arguments);
            break;
        }
    }
}

void Decider::trap(Address address, const Strand* current, Cell* const* spaces)
{
    if (m_tripwire)
        m_tripwire->trapped(address, argumentsOf(current, spaces));
}

Decider::Exit Decider::raise(Site site, std::string message)
{
    m_surroundings.becomeSelf();
    if (!std::exchange(m_errorReported, true))
        m_surroundings.error(site, std::move(message));
    m_stop = Stop::Error;
    return Exit::Stopped;
}

} // namespace sandtable::behaviour
