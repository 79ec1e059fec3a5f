#pragma once

#include "behaviour/library.h"
#include "behaviour/surroundings.h"
#include "behaviour/tracer.h"
#include "language/script/evaluator.h"

namespace sandtable::behaviour {

/// Starts a `run`, an order or a duty after the others of its list. It first advances in the next Decide.
StrandId addPlan(const language::Program& program, Records& records, StrandId& list, StrandRole role,
                 std::uint32_t call, const Cell* arguments, Tick now);

/// Runs the behaviours of one entity after another. It keeps nothing from one to the next, and each thread
/// has its own.
class Decider
{
public:
    Decider(const Library& library, std::span<const PrimitiveFunction> primitives,
            Surroundings& surroundings);

    /// Says whose records the next calls are about.
    void turnTo(Records& records, Tick now)
    {
        m_records = &records;
        m_now = now;
    }
    /// Null for none.
    void setTracer(Tracer* tracer) { m_tracer = tracer; }
    void setTripwire(Tripwire* tripwire) { m_tripwire = tripwire; }

    /// Tests the entity's triggers, then advances its behaviours. Returns whether it must decide on the next
    /// tick even if nothing wakes it.
    bool decide(Mind& mind);
    /// In place of decide(), for an entity that has met a run-time error in lockstep.
    bool stopWithError(Mind& mind, Site site, std::string message);

    /// Between ticks: stops a run or an order, and has it start again on the next tick.
    void restart(Mind& mind, StrandId plan);

    /// Runs a routine that takes no time, such as an initial value, and gives the cells of its result. Null
    /// after a run-time error.
    const Cell* evaluate(language::RoutineId routine, const Cell* arguments = nullptr);

private:
    class TreeLeaves;
    class XmlHost;
    class GraphSteps;

    enum class Exit : std::uint8_t { False, True, Paused, LeafChosen, Stopped };
    /// Why everything is being left, in rising order of force.
    enum class Stop : std::uint8_t { No, Restart, Abandon, Error };

    Strand& strand(StrandId id) { return m_records->strands[id]; }
    Frame& frame(FrameId id) { return m_records->frames[id]; }
    Trigger& trigger(TriggerId id) { return m_records->triggers[id]; }
    Task& task(TaskId id) { return m_records->tasks[id]; }
    Cell* locals(const Environment& environment) { return m_records->memory.at<Cell>(environment.locals); }
    Address entry(language::RoutineId routine) const { return m_program.routine(routine).entry; }
    bool stopped() const { return m_stop != Stop::No; }

    // interpreter.cpp
    template <bool traced>
    Exit interpret(Address start, StrandId id, Strand* current, Cell* arguments);
    Exit execute(Address start, StrandId id, Strand* current, Cell* arguments)
    {
        return m_tracer ? interpret<true>(start, id, current, arguments)
                        : interpret<false>(start, id, current, arguments);
    }
    bool holds(language::RoutineId condition, const Environment& environment)
    {
        return execute(entry(condition), StrandId::None, nullptr, locals(environment)) == Exit::True;
    }
    void trace(Address address, const Strand* current, Cell* const* spaces);
    void trap(Address address, const Strand* current, Cell* const* spaces);
    [[gnu::cold]] Exit raise(Site site, std::string message);

    // decider.cpp
    void beginTurn(Mind& mind);
    bool endTurn();
    void testTriggersOfAll(StrandId first);
    void advanceAll(StrandId first);
    void settleStop(StrandId id);
    void retireDuties();
    void stopEverything();

    // plans.cpp
    void advancePlan(StrandId id, Strand& plan);
    void resume(StrandId id, Strand& current);
    bool collectTask(StrandId id, Strand& current);
    void testUntils(StrandId plan, bool covered = false);
    void fail(StrandId id, Failure failure);
    bool catches(const Strand& current);
    StrandId addLeaf(StrandId holder, language::RoutineId routine, std::uint32_t origin);
    void removePlan(StrandId id);
    bool exceedsDepth(const Environment& environment, Site site);

    // frames.cpp
    Frame& push(Strand& current, FrameKind kind, Site site);
    void pop(StrandId id);
    void unwind(StrandId id, FrameId keep);
    void stopActivity(StrandId id);
    void clearPlan(StrandId id);
    void runCleanup(StrandId holder, const Frame& finally);

    // triggers.cpp
    void arm(StrandId id, std::uint32_t code);
    void disarm(StrandId id, DefinitionId plan);
    void testTriggers(StrandId plan);
    TriggerVerdict test(Trigger& pending, StrandId plan);
    bool isOutranked(StrandId plan, double priority);
    void fire(StrandId plan, TriggerId id);
    void settleBlock(StrandId block);
    void interrupt(StrandId id, const language::TriggerCode& cause);
    void removeBlock(StrandId block);
    void dropBlocks(StrandId plan, FrameId scope);
    void endTriggers(StrandId plan, std::optional<FrameId> scope);
    void retire(Trigger& pending);
    void sweepTriggers(Strand& plan);
    StrandId planOf(StrandId id) { return strand(id).role == StrandRole::Block ? strand(id).holder : id; }

    // tasks.cpp
    Task& issue(StrandId id, TaskKind kind, std::uint32_t detail, Site site);
    bool passGuard(StrandId id, const language::Instruction& instruction, Site site, Cell* into);
    void withdrawRequestsBelow(StrandId id, std::uint32_t lock);
    void discard(TaskId id);
    void touch(TaskId id);
    void unpause(TaskId id);
    void flushTasks();
    void arbitrate();
    void arbitrate(StrandId plan, Resources ordered, bool denied, Resources& claimed);
    Resources deniedTo(const Strand& current);

    // shady.cpp
    bool advanceShady(StrandId id, Strand& current);
    void readPriorities(const language::ShadyNodeCode& node, Cell* const* spaces);
    void rank(const language::ShadyNodeCode& node, Cell* const* spaces, Cell* ranking);

    // trees.cpp and graphs.cpp
    void begin(Strand& current, StrandState state, std::uint32_t activity);
    graph::Status advanceLeaf(StrandId& leaf, Failure& failure);
    bool advanceTree(StrandId id);
    void haltTree(StrandId id);
    bool advanceGraph(StrandId id);

    const Library& m_library;
    const language::Program& m_program;
    std::span<const PrimitiveFunction> m_primitives;
    Surroundings& m_surroundings;
    Tracer* m_tracer = nullptr;
    Tripwire* m_tripwire = nullptr;
    Records* m_records = nullptr;
    Mind* m_mind = nullptr;
    Tick m_now = 0;

    /// Twice Program::temporaryCells: a cleanup may run while a Shady tree's arguments are in use.
    std::vector<Cell> m_scratch;
    Cell* m_temporaries;
    std::vector<TaskId> m_touched;
    std::vector<FrameId> m_untils;
    std::vector<Cell> m_priorities;
    language::script::Evaluator m_evaluator;
    const language::Instruction* m_chosenLeaf = nullptr;
    std::uint32_t m_chosenPath = 0;
    const Cell* m_chosenArguments = nullptr;
    std::uint32_t m_statementsLeft = 0;
    std::uint32_t m_cleanupStatementsLeft = 0;
    std::uint32_t m_cleanupDepth = 0;
    std::uint32_t m_testDepth = 0;
    /// The end of the list that this turn last armed a trigger in, and the highest code in that list.
    struct {
        StrandId plan = StrandId::None;
        TriggerId* end = nullptr;
        std::uint32_t highestCode = 0;
    } m_armed;
    Stop m_stop = Stop::No;
    /// Whether this turn has met a trigger that is no longer pending.
    bool m_hasRetired = false;
    bool m_errorReported = false;
    bool m_staysAwake = false;
    bool m_claimsChanged = false;
};

} // namespace sandtable::behaviour
