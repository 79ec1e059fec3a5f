#include "behaviour/decider.h"

namespace sandtable::behaviour {

using graph::Status;

/// Runs the steps of one strand's graph for the graph executor.
class Decider::GraphSteps final : public graph::TaskGraphHost
{
public:
    GraphSteps(Decider& decider, StrandId id)
        : m_decider(decider), m_id(id), m_holder(decider.strand(id)),
          m_code(decider.m_program.graphs[m_holder.activity].steps),
          m_steps(decider.m_library.steps(*decider.m_records, m_holder)),
          m_items(decider.m_library.leaves(*decider.m_records, m_holder))
    {
    }

    /// Marks each step whose watched value has changed. Returns whether any step watches.
    bool watch(const graph::TaskGraph& graph, std::span<std::byte> state)
    {
        bool watches = false;
        for (std::uint32_t step = 0; step < m_code.size(); ++step) {
            const Cell* value =
                m_code[step].watch == language::RoutineId::None ? nullptr : evaluate(m_code[step].watch);
            if (!value)
                continue;
            watches = true;
            const std::span now(value, language::cellCount(m_code[step].watchKind));
            if (std::exchange(m_steps[step].isWatched, 1) &&
                !std::equal(now.begin(), now.end(), m_steps[step].watched))
                graph.markDirty(state, graph::NodeId{step});
            std::ranges::copy(now, m_steps[step].watched);
        }
        return watches;
    }

    Status run(graph::NodeId node, std::uint32_t item, bool starting) override
    {
        const language::StepCode& code = m_code[toIndex(node)];
        StepMemory& step = m_steps[toIndex(node)];
        StrandId& leaf = m_items[code.firstItem + item];
        if (m_decider.stopped())
            return Status::Deferred;
        if (starting) {
            if (item == 0 || step.started == 0) {
                step.started = m_decider.m_now;
                step.failure = {};
            }
            leaf = start(code, item);
        }
        Failure failure;
        const Status status = m_decider.advanceLeaf(leaf, failure);
        step.ended = m_decider.m_now;
        if (failure) {
            step.failure = failure;
            // A graph may go on for long, or for ever, after one of its steps has failed.
            if (!m_decider.catches(m_holder))
                m_decider.m_surroundings.warn(failure);
        }
        return status;
    }

    void halt(graph::NodeId node, std::uint32_t item) override
    {
        if (StrandId& leaf = m_items[m_code[toIndex(node)].firstItem + item]; leaf != StrandId::None)
            m_decider.removePlan(std::exchange(leaf, StrandId::None));
    }

    Failure firstFailure() const
    {
        const auto failed =
            std::ranges::find_if(m_steps, [](const StepMemory& step) { return bool(step.failure); });
        return failed == m_steps.end() ? Failure{} : failed->failure;
    }

private:
    const Cell* evaluate(language::RoutineId routine)
    {
        if (m_decider.stopped())
            return nullptr;
        const Exit exit = m_decider.execute(m_decider.entry(routine), StrandId::None, nullptr,
                                            m_decider.locals(m_holder.environment));
        return exit == Exit::Stopped ? nullptr : m_decider.m_temporaries;
    }

    StrandId start(const language::StepCode& code, std::uint32_t item)
    {
        const language::RoutineCall& call = m_decider.m_program.routineCalls[code.call];
        const StrandId id = m_decider.addLeaf(m_id, call.routine, code.call);
        if (id == StrandId::None || (!code.group && code.by == language::RoutineId::None))
            return id;

        Surroundings& surroundings = m_decider.m_surroundings;
        const Cell* chosen = code.group ? nullptr : evaluate(code.by);
        const Cell entity = code.group ? surroundings.named(*code.group, item + 1)
                            : chosen   ? *chosen
                                       : language::noEntity;
        Strand& remote = m_decider.strand(id);
        remote.site = call.site;
        if (!surroundings.exists(entity)) {
            remote.state = StrandState::Ended;
            remote.failure = {FailureKind::NoEntity, call.site};
            return id;
        }
        remote.state = StrandState::Remote;
        remote.activity = static_cast<std::uint32_t>(toEntity(entity));
        remote.ticket = ++m_decider.m_records->lastTicket;
        surroundings.assign({toEntity(entity), id, remote.ticket}, code.call,
                            m_decider.locals(m_holder.environment));
        return id;
    }

    Decider& m_decider;
    StrandId m_id;
    Strand& m_holder;
    std::span<const language::StepCode> m_code;
    std::span<StepMemory> m_steps;
    std::span<StrandId> m_items;
};

/// Executes the graph once. Returns whether it has ended.
bool Decider::advanceGraph(StrandId id)
{
    Strand& current = strand(id);
    const graph::TaskGraph& graph = m_library.graph(current.activity);
    const std::span<std::byte> state = m_library.state(*m_records, current);
    GraphSteps steps(*this, id);
    const bool watches = steps.watch(graph, state);
    const Status status = graph.execute(state, steps);
    m_staysAwake |= watches;
    if (stopped() || watches || has(status, Status::Deferred))
        return false;
    const Failure failure = steps.firstFailure();
    stopActivity(id);
    if (failure && catches(current))
        fail(id, failure);
    return true;
}

} // namespace sandtable::behaviour
