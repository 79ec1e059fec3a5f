#include "behaviour/lockstep/lanes.h"

#include "language/arithmetic.h"
#include "language/limit.h"

#include <cassert>
#include <limits>
#include <utility>

namespace sandtable::behaviour {
namespace {

using language::Opcode;
using language::Space;

/// Each try of a ranked node looks at all its priorities, which pays only for a few.
constexpr std::size_t mostRanked = 32;
/// Columns that lay a power of two apart would compete for the same lines of the cache.
constexpr std::size_t columnCells = Lanes::most + 8;
constexpr std::size_t temporarySpace = 1;
constexpr Cell alreadyTried = -std::numeric_limits<Cell>::infinity();

} // namespace

/// An operand that is the same in every lane.
struct Lanes::Shared {
    Cell value;

    Cell operator()(const Lane*) const { return value; }
};

struct Lanes::Own {
    std::size_t space;
    std::size_t cell;

    Cell& operator()(const Lane* lane) const { return lane->start[space][cell]; }
};

inline Lanes::Own Lanes::own(Operand operand, const Level& level)
{
    static_assert(static_cast<std::size_t>(Space::Temporary) - 1 == temporarySpace);
    const std::size_t space = static_cast<std::size_t>(operand.space()) - 1;
    return {space,
            space == temporarySpace ? (level.firstTemporary + operand.cell()) * columnCells : operand.cell()};
}

template <class Visit>
void Lanes::withOperand(Operand operand, const Level& level, Visit visit) const
{
    if (operand.space() == Space::Constant)
        visit(Shared{m_program.constants[operand.cell()]});
    else if (operand.space() == Space::Global)
        visit(Shared{m_globals[operand.cell()]});
    else
        visit(own(operand, level));
}

template <class Visit>
void Lanes::withOperands(const Instruction& instruction, const Level& level, Visit visit) const
{
    withOperand(instruction.a, level,
                [&](auto a) { withOperand(instruction.b, level, [&](auto b) { visit(a, b); }); });
}

/// Moves those that pass the test to `passed`. Each is written to both squads, and counted in one.
template <class Test>
void Lanes::sort(Squad& squad, Squad& passed, Test test)
{
    const Lane** staying = squad.items;
    const Lane** leaving = passed.end();
    for (const Lane* lane : Squad(squad)) {
        const std::size_t passes = test(lane);
        *staying = *leaving = lane;
        leaving += passes;
        staying += 1 - passes;
    }
    squad.size = static_cast<std::size_t>(staying - squad.items);
    passed.size = static_cast<std::size_t>(leaving - passed.items);
}

template <class Compare>
void Lanes::jumpIf(const Instruction* at, Squad& squad, const Level& level, Compare compare)
{
    Squad& jumped = waitingAt(at, at + at->n, level);
    withOperands(*at, level, [&](auto a, auto b) {
        sort(squad, jumped, [=](const Lane* lane) { return compare(a(lane), b(lane)); });
    });
}

template <Opcode opcode>
void Lanes::calculate(const Instruction* at, Squad& squad, const Level& level)
{
    withOperands(*at, level, [&, c = own(at->c, level)](auto a, auto b) {
        for (const Lane **item = squad.begin(), **end = squad.end(); item != end; ++item) {
            const Cell result = language::calculate(opcode, a(*item), b(*item));
            if (std::isfinite(result)) [[likely]] {
                c(*item) = result;
            } else {
                fail(at, **item, level, language::arithmeticProblem(opcode, b(*item)));
                *item-- = *--end;
                --squad.size;
            }
        }
    });
}

Lanes::Lanes(const language::Program& program, LaneHost& host)
    : m_program(program), m_host(host),
      m_temporaries(std::make_unique_for_overwrite<Cell[]>(columnCells * (program.temporaryCells + 2)))
{
    assert(suit(program));
    m_enlisted = recruit();
}

void Lanes::enlist(std::span<Lane> lanes)
{
    assert(m_enlisted.size + lanes.size() <= most);
    Cell* temporaries = &m_temporaries[m_enlisted.size];
    const Lane** item = m_enlisted.end();
    for (Lane& lane : lanes) {
        // Without a write, a lane that has left the nearest cache need not be written back.
        if (lane.start[temporarySpace] != temporaries)
            lane.start[temporarySpace] = temporaries;
        ++temporaries;
        *item++ = &lane;
    }
    m_enlisted.size += lanes.size();
}

void Lanes::run(Address entry, const Cell* globals, std::uint32_t argumentCells)
{
    m_globals = globals;
    const Squad all = std::exchange(m_enlisted, recruit());
    for (std::uint32_t cell = 0; cell < argumentCells; ++cell)
        move(Operand::at(Space::Local, cell), Operand::at(Space::Temporary, cell), all, {});
    // Only a Shady tree's root returns, when nothing is eligible.
    Squad idle = call(m_program.code.data() + entry, all, 0, 0);
    choose(idle, noPath);
    dismiss(idle);
}

/// Takes the squad over, and gives one of those that return.
Lanes::Squad Lanes::call(const Instruction* at, Squad squad, std::uint32_t firstTemporary, std::uint32_t path)
{
    Level level{firstTemporary, path, m_waiting.size(), recruit()};
    // All the lanes at one instruction go on together, however they came to it.
    while (true) {
        const bool othersWait = m_waiting.size() > level.firstWaiting;
        if (othersWait && (squad.size == 0 || m_waiting.back().at == at)) {
            at = m_waiting.back().at;
            merge(squad, m_waiting.back().squad);
            dismiss(std::exchange(squad, m_waiting.back().squad));
            m_waiting.pop_back();
        } else if (squad.size > 0) {
            step(at++, squad, level);
        } else {
            dismiss(squad);
            return level.returned;
        }
    }
}

/// Leaves in the squad those that go on to the next instruction.
inline void Lanes::step(const Instruction* at, Squad& squad, Level& level)
{
    ++steps;
    laneSteps += squad.size;
    if (at->dispatch == Opcode::Trap)
        return giveUp(squad);
    switch (at->opcode) {
    case Opcode::Statement: return;
    case Opcode::Move: return move(at->a, at->c, squad, level);
    case Opcode::Add: return calculate<Opcode::Add>(at, squad, level);
    case Opcode::Subtract: return calculate<Opcode::Subtract>(at, squad, level);
    case Opcode::Multiply: return calculate<Opcode::Multiply>(at, squad, level);
    case Opcode::Divide: return calculate<Opcode::Divide>(at, squad, level);
    case Opcode::Modulo: return calculate<Opcode::Modulo>(at, squad, level);
    case Opcode::Minimum: return calculate<Opcode::Minimum>(at, squad, level);
    case Opcode::Maximum: return calculate<Opcode::Maximum>(at, squad, level);
    case Opcode::Jump: return merge(squad, waitingAt(at, at + at->n, level));
    case Opcode::JumpIfLess: return jumpIf(at, squad, level, std::less());
    case Opcode::JumpIfAtMost: return jumpIf(at, squad, level, std::less_equal());
    case Opcode::JumpIfEqual: return jumpIf(at, squad, level, std::equal_to());
    case Opcode::JumpIfUnequal: return jumpIf(at, squad, level, std::not_equal_to());
    case Opcode::Primitive:
    case Opcode::PositionOf: return sense(at, squad, level);
    case Opcode::CallSense:
    case Opcode::Descend:
        squad = call(at + at->n, squad, level.firstTemporary + at->a.cell(), level.path + at->b.bits);
        return;
    case Opcode::Return:
    case Opcode::Ascend: return merge(squad, level.returned);
    case Opcode::ExitTrue:
    case Opcode::ExitFalse:
        if (!level.isInLeaf(at)) {
            for (const Lane* lane : squad) {
                if (lane->usualAnswer != (at->opcode == Opcode::ExitTrue))
                    eventful.push_back(lane->entity);
            }
        }
        [[fallthrough]];
    case Opcode::WaitUntil: squad.size = 0; return;
    case Opcode::Rank: return rank(*at, squad, level);
    case Opcode::NextRanked: return takeNextRanked(at, squad, level);
    case Opcode::SkipIfHeld:
        return sort(squad, waitingAt(at, at + at->n, level), [&](const Lane* lane) {
            return lane->isOutranked && (lane->shady->denied & at->b.bits) != 0;
        });
    case Opcode::ChooseInline: return chooseInline(at, squad, level);
    case Opcode::ChooseLeaf:
        // Only a leaf that goes on is uneventful.
        for (const Lane* lane : std::exchange(squad, {squad.items, 0})) {
            if (!lane->hasLeaf || lane->shady->path != level.path + at->b.bits)
                eventful.push_back(lane->entity);
        }
        return;
    default: return giveUp(squad);
    }
}

/// The squad that will go on from `target`. Those that jump back wait until all ahead have been served.
Lanes::Squad& Lanes::waitingAt(const Instruction* from, const Instruction* target, const Level& level)
{
    const auto turnOf = [&](const Instruction* at) { return static_cast<std::size_t>(at - from - 1); };
    const auto first = m_waiting.begin() + static_cast<std::ptrdiff_t>(level.firstWaiting);
    auto place = m_waiting.end();
    while (place != first && turnOf(place[-1].at) < turnOf(target))
        --place;
    if (place != first && place[-1].at == target)
        return place[-1].squad;
    return m_waiting.insert(place, {target, recruit()})->squad;
}

/// A primitive's arguments and its result stand side by side, so they are copied out of their columns.
void Lanes::sense(const Instruction* at, Squad& squad, const Level& level)
{
    if (!onlyComputes(*at))
        return giveUp(squad);
    const language::PrimitiveCall* code = at->opcode == Opcode::Primitive
                                              ? &m_program.primitiveCalls[static_cast<std::size_t>(at->n)]
                                              : nullptr;
    const PrimitiveFunction function = code ? m_host.reading(code->primitive) : nullptr;
    m_arguments.resize(code ? code->arguments.cells : 1);
    const Own first = own(at->c, level);
    const Own second = own(at->c + 1, level);
    const bool inColumns = first.space == temporarySpace;

    const bool areShared = at->a.space() == Space::Constant || at->a.space() == Space::Global;
    const Own arguments = areShared ? Own{} : own(at->a, level);
    const std::size_t stride = arguments.space == temporarySpace ? columnCells : 1;
    if (areShared)
        std::copy_n((at->a.space() == Space::Global ? m_globals : m_program.constants.data()) + at->a.cell(),
                    m_arguments.size(), m_arguments.begin());

    std::size_t kept = 0;
    for (const Lane* lane : squad) {
        for (std::size_t cell = 0; !areShared && cell < m_arguments.size(); ++cell)
            m_arguments[cell] = (&arguments(lane))[cell * stride];
        Cell pair[2] = {0, inColumns ? second(lane) : 0};
        Cell* const result = inColumns ? pair : &first(lane);
        Surroundings& surroundings = m_host.surroundingsOf(lane->entity);
        if (code)
            function(surroundings, {*code, m_arguments.data(), result});
        else
            surroundings.positionOf(m_arguments[0], result);
        if (inColumns) {
            first(lane) = pair[0];
            second(lane) = pair[1];
        }
        if (surroundings.problem) [[unlikely]]
            fail(at, *lane, level, *std::exchange(surroundings.problem, {}));
        else
            squad.items[kept++] = lane;
    }
    squad.size = kept;
}

/// Copies the priorities to where takeNextRanked() strikes them out.
void Lanes::rank(const Instruction& instruction, Squad& squad, const Level& level)
{
    const auto& connections = m_program.shadyNodes[static_cast<std::size_t>(instruction.n)].connections;
    if (connections.size() > mostRanked)
        return giveUp(squad);
    for (std::uint32_t place = 0; place < connections.size(); ++place)
        move(connections[place].priority, instruction.c + place, squad, level);
}

void Lanes::move(Operand from, Operand to, const Squad& squad, const Level& level)
{
    withOperand(from, level, [&, target = own(to, level)](auto source) {
        for (const Lane* lane : squad)
            target(lane) = source(lane);
    });
}

/// A jump for each connection follows, and one more for when none is left.
void Lanes::takeNextRanked(const Instruction* at, Squad& squad, const Level& level)
{
    const auto count = static_cast<std::size_t>(at->n);
    std::array<Squad, mostRanked + 1> byPlace;
    for (std::size_t place = 0; place <= count; ++place)
        byPlace[place] = recruit();
    const Own priorities = own(at->c, level);
    for (const Lane* lane : std::exchange(squad, {squad.items, 0})) {
        Cell* const first = &priorities(lane);
        Cell highest = alreadyTried;
        std::size_t best = count;
        for (std::size_t place = 0; place < count; ++place) {
            const Cell priority = first[place * columnCells];
            // As arithmetic, or the compiler would make a branch of it.
            best += (place - best) & -static_cast<std::size_t>(priority > highest);
            highest = std::max(highest, priority);
        }
        first[best * columnCells] = alreadyTried;
        byPlace[best].items[byPlace[best].size++] = lane;
    }
    for (std::size_t place = 0; place <= count; ++place) {
        const Instruction* jump = at + 1 + place;
        if (byPlace[place].size > 0)
            merge(byPlace[place], waitingAt(at, jump + jump->n, level));
        dismiss(byPlace[place]);
    }
}

/// A leaf may change variables, so it is begun only if it can be finished here.
void Lanes::chooseInline(const Instruction* at, Squad& squad, Level& level)
{
    const Instruction* end = at + 1;
    while (onlyComputes(*end) && end - at < limits::statementsPerTick)
        ++end;
    if (end->opcode != Opcode::ExitTrue || end->dispatch == Opcode::Trap)
        return giveUp(squad);
    level.leaf = {at, end};
    choose(squad, level.path + at->b.bits);
}

/// Those with a leaf to abort are eventful.
void Lanes::choose(Squad& squad, std::uint32_t path)
{
    std::size_t kept = 0;
    for (const Lane* lane : squad) {
        if (!lane->hasLeaf) [[likely]] {
            lane->shady->path = path;
            squad.items[kept++] = lane;
        } else {
            eventful.push_back(lane->entity);
        }
    }
    squad.size = kept;
}

bool Lanes::onlyComputes(const Instruction& instruction) const
{
    const Opcode opcode = instruction.opcode;
    if (instruction.dispatch == Opcode::Trap)
        return false;
    if (opcode == Opcode::Primitive)
        return m_host.reading(m_program.primitiveCalls[static_cast<std::size_t>(instruction.n)].primitive);
    if (opcode >= Opcode::Jump && opcode <= Opcode::JumpIfUnequal)
        return instruction.n > 0;
    return (opcode >= Opcode::Move && opcode <= Opcode::Maximum) || opcode == Opcode::Statement ||
           opcode == Opcode::PositionOf;
}

void Lanes::fail(const Instruction* at, const Lane& lane, const Level& level, std::string message)
{
    eventful.push_back(lane.entity);
    if (level.isInLeaf(at))
        faults.push_back({lane.entity, m_program.sites[static_cast<std::size_t>(at - m_program.code.data())],
                          std::move(message)});
}

Lanes::Squad Lanes::recruit()
{
    // sort() writes one past the end.
    if (m_spare.empty())
        return {m_squads.emplace_back(std::make_unique_for_overwrite<const Lane*[]>(most + 8)).get()};
    const Squad squad{m_spare.back()};
    m_spare.pop_back();
    return squad;
}

void Lanes::merge(Squad& from, Squad& into)
{
    if (into.size < from.size)
        std::swap(from, into);
    std::ranges::copy(from, into.end());
    into.size += std::exchange(from.size, 0);
}

void Lanes::giveUp(Squad& squad)
{
    for (const Lane* lane : std::exchange(squad, {squad.items, 0}))
        eventful.push_back(lane->entity);
}

} // namespace sandtable::behaviour
