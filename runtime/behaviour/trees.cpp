#include "behaviour/decider.h"

namespace sandtable::behaviour {

using graph::Status;

/// Runs the leaves of one strand's behaviour tree for the graph executor.
class Decider::TreeLeaves final : public graph::TreeHost
{
public:
    TreeLeaves(Decider& decider, StrandId id)
        : m_decider(decider), m_id(id), m_holder(decider.strand(id)),
          m_nodes(decider.m_program.trees[m_holder.activity].nodes),
          m_leaves(decider.m_library.leaves(*decider.m_records, m_holder)),
          m_arguments(decider.locals(m_holder.environment))
    {
    }

    Status tickLeaf(graph::NodeId node, bool starting) override
    {
        const language::TreeNodeCode& code = m_nodes[toIndex(node)];
        if (m_decider.stopped())
            return Status::Deferred;
        if (code.kind == language::TreeNodeKind::Instant)
            return run(code) == Exit::True ? Status::Success : Status::Failure;
        StrandId& leaf = m_leaves[code.leaf];
        if (starting)
            leaf = m_decider.addLeaf(m_id, code.routine, toIndex(node));
        Failure failure;
        return m_decider.advanceLeaf(leaf, failure);
    }

    void haltLeaf(graph::NodeId node) override
    {
        const language::TreeNodeCode& code = m_nodes[toIndex(node)];
        if (code.kind == language::TreeNodeKind::Leaf && m_leaves[code.leaf] != StrandId::None)
            m_decider.removePlan(std::exchange(m_leaves[code.leaf], StrandId::None));
    }

    std::optional<double> parameter(graph::NodeId node, graph::TreeParameter) override
    {
        const language::TreeNodeCode& code = m_nodes[toIndex(node)];
        if (code.routine == language::RoutineId::None || m_decider.stopped() || run(code) == Exit::Stopped)
            return {};
        return m_decider.m_temporaries[0];
    }

    double time() override { return static_cast<double>(m_decider.m_now) / m_decider.m_program.tickRate; }

private:
    Exit run(const language::TreeNodeCode& code)
    {
        return m_decider.execute(m_decider.entry(code.routine), StrandId::None, nullptr, m_arguments);
    }

    Decider& m_decider;
    StrandId m_id;
    Strand& m_holder;
    std::span<const language::TreeNodeCode> m_nodes;
    std::span<StrandId> m_leaves;
    Cell* m_arguments;
};

/// Puts the strand into a Shady tree, a tree or a graph.
void Decider::begin(Strand& current, StrandState state, std::uint32_t activity)
{
    current.state = state;
    current.activity = activity;
    current.path = noPath;
    m_claimsChanged |= m_mind->hasClaimed;
    const language::RoutineId routine = state == StrandState::Shady  ? m_program.shadyTrees[activity].choose
                                        : state == StrandState::Tree ? m_program.trees[activity].routine
                                                                     : m_program.graphs[activity].routine;
    current.leavesArm = m_program.routine(routine).arms;
    if (state != StrandState::Shady)
        current.memory = m_records->memory.add(m_library.layout(current).words());
}

/// Advances a leaf as a plan, and removes it once it has ended.
Status Decider::advanceLeaf(StrandId& leaf, Failure& failure)
{
    if (leaf == StrandId::None)
        return Status::Deferred; // It could not start, and everything is being stopped.
    Strand& plan = strand(leaf);
    advancePlan(leaf, plan);
    if (stopped() || plan.state != StrandState::Ended || plan.top != StrandId::None)
        return Status::Deferred;
    failure = plan.failure;
    removePlan(std::exchange(leaf, StrandId::None));
    return failure ? Status::Failure : Status::Success;
}

/// Ticks the tree once. Returns whether it has ended.
bool Decider::advanceTree(StrandId id)
{
    Strand& current = strand(id);
    TreeLeaves leaves(*this, id);
    const Status status = m_library.tree(current.activity).tick(m_library.state(*m_records, current), leaves);
    if (stopped() || has(status, Status::Deferred)) {
        m_staysAwake = true;
        return false;
    }
    stopActivity(id);
    if (has(status, Status::Failure))
        fail(id, {FailureKind::TreeFailed,
                  current.frame == FrameId::None ? current.site : frame(current.frame).site});
    return true;
}

} // namespace sandtable::behaviour
