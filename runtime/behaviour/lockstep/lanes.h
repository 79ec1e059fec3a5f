#pragma once

#include "behaviour/surroundings.h"

#include <memory>
#include <span>

namespace sandtable::behaviour {

/// What Lanes need of the world.
class LaneHost
{
public:
    /// The function of a sense that changes nothing, so that it may be evaluated early or twice. Else null.
    virtual PrimitiveFunction reading(std::uint32_t primitive) const = 0;
    virtual Surroundings& surroundingsOf(EntityId entity) = 0;

protected:
    ~LaneHost() = default;
};

/// One entity's place in a piece of code.
struct Lane {
    /// Where its variables, temporaries and locals begin. Lanes gives it the temporaries.
    Cell* start[3] = {};
    /// The strand whose Shady tree chooses. Null for a condition.
    Strand* shady = nullptr;
    EntityId entity = EntityId::None;
    /// For a condition: the answer with which nothing happens.
    bool usualAnswer = false;
    /// For a tree: whether a leaf runs, and whether higher behaviours may hold resources that it wants.
    bool hasLeaf = false;
    bool isOutranked = false;
};

struct LeafFault {
    EntityId entity = EntityId::None;
    Site site = Site::None;
    std::string message;
};

/// Runs one piece of code for many entities at once: each instruction for all that have come to it. A jump
/// sorts them without a branch, where the interpreter would have the processor guess for each. It knows only
/// the instructions that compute; an entity that comes to another is listed as eventful, before anything of
/// its own has changed. Each thread has its own.
class Lanes
{
public:
    static constexpr std::size_t most = 1024;

    /// Whether a column for each of the program's temporaries is a reasonable amount of memory.
    static bool suit(const language::Program& program) { return program.temporaryCells <= 2048; }

    Lanes(const language::Program& program, LaneHost& host);

    /// At most `most` of them before each run().
    void enlist(std::span<Lane> lanes);
    std::size_t enlisted() const { return m_enlisted.size; }
    /// The first `argumentCells` of each lane's locals become temporaries.
    void run(Address entry, const Cell* globals, std::uint32_t argumentCells);

    /// Those that need a Decider, in no order and maybe repeated.
    std::vector<EntityId> eventful;
    /// Those of them whose leaf has met a run-time error, and may have changed variables before that.
    std::vector<LeafFault> faults;
    /// The instructions that have been run, and for how many lanes in all.
    std::size_t steps = 0;
    std::size_t laneSteps = 0;

private:
    using Instruction = language::Instruction;
    using Operand = language::Operand;

    /// Lanes that stand at one instruction, in no order. It has room for all.
    struct Squad {
        const Lane** items = nullptr;
        std::size_t size = 0;

        const Lane** begin() const { return items; }
        const Lane** end() const { return items + size; }
    };
    struct Waiting {
        const Instruction* at;
        Squad squad;
    };
    /// One call of a sense or a Shady node.
    struct Level {
        std::uint32_t firstTemporary = 0;
        std::uint32_t path = 0;
        /// Where its part of m_waiting begins.
        std::size_t firstWaiting = 0;
        Squad returned;
        /// The first and last instruction of the leaf that was last chosen.
        std::pair<const Instruction*, const Instruction*> leaf;

        bool isInLeaf(const Instruction* at) const
        {
            return leaf.first && leaf.first <= at && at <= leaf.second;
        }
    };
    struct Shared;
    struct Own;

    Squad call(const Instruction* at, Squad squad, std::uint32_t firstTemporary, std::uint32_t path);
    void step(const Instruction* at, Squad& squad, Level& level);
    Squad& waitingAt(const Instruction* from, const Instruction* target, const Level& level);

    static Own own(Operand operand, const Level& level);
    template <class Visit>
    void withOperand(Operand operand, const Level& level, Visit visit) const;
    template <class Visit>
    void withOperands(const Instruction& instruction, const Level& level, Visit visit) const;
    template <class Test>
    static void sort(Squad& squad, Squad& passed, Test test);

    void move(Operand from, Operand to, const Squad& squad, const Level& level);
    template <language::Opcode opcode>
    void calculate(const Instruction* at, Squad& squad, const Level& level);
    template <class Compare>
    void jumpIf(const Instruction* at, Squad& squad, const Level& level, Compare compare);
    void sense(const Instruction* at, Squad& squad, const Level& level);
    void rank(const Instruction& instruction, Squad& squad, const Level& level);
    void takeNextRanked(const Instruction* at, Squad& squad, const Level& level);
    void chooseInline(const Instruction* at, Squad& squad, Level& level);
    void choose(Squad& squad, std::uint32_t path);
    bool onlyComputes(const Instruction& instruction) const;
    [[gnu::cold]] void fail(const Instruction* at, const Lane& lane, const Level& level, std::string message);

    Squad recruit();
    void dismiss(Squad squad) { m_spare.push_back(squad.items); }
    static void merge(Squad& from, Squad& into);
    void giveUp(Squad& squad);

    const language::Program& m_program;
    LaneHost& m_host;
    const Cell* m_globals = nullptr;
    /// A column for each temporary, with a cell for each lane.
    std::unique_ptr<Cell[]> m_temporaries;
    std::vector<std::unique_ptr<const Lane*[]>> m_squads;
    std::vector<const Lane**> m_spare;
    /// For each level, those that have jumped: the next to go on is last.
    std::vector<Waiting> m_waiting;
    std::vector<Cell> m_arguments;
    Squad m_enlisted;
};

} // namespace sandtable::behaviour
