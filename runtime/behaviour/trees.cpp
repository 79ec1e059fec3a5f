#include "behaviour/xml_host.h"

namespace sandtable::behaviour {

using graph::Status;

Status Decider::TreeLeaves::tickLeaf(graph::NodeId node, bool starting)
{
    const language::TreeNodeCode& code = m_code.nodes[toIndex(node)];
    if (m_decider.stopped())
        return Status::Deferred;
    if (code.kind == language::TreeNodeKind::Instant)
        return run(code.routine) == Exit::True ? Status::Success : Status::Failure;
    StrandId& leaf = strandOf(code);
    if (starting)
        leaf = m_decider.addLeaf(m_id, code.routine, toIndex(node));
    Failure failure;
    return m_decider.advanceLeaf(leaf, failure);
}

void Decider::TreeLeaves::haltLeaf(graph::NodeId node)
{
    const language::TreeNodeCode& code = m_code.nodes[toIndex(node)];
    if (code.kind == language::TreeNodeKind::Leaf && strandOf(code) != StrandId::None)
        m_decider.removePlan(std::exchange(strandOf(code), StrandId::None));
}

void Decider::TreeLeaves::starts(graph::NodeId node)
{
    if (!m_decider.m_program.reportsTreeNodes || !m_decider.m_tripwire || m_decider.stopped())
        return;
    // The sequence inside a `repeat` of several is not written anywhere.
    const language::TreeNodeCode& code = m_code.nodes[toIndex(node)];
    if (!code.parent || m_code.nodes[*code.parent].site != code.site)
        m_decider.m_tripwire->treeNodeStarts(code.site);
}

std::optional<double> Decider::TreeLeaves::parameter(graph::NodeId node, graph::TreeParameter)
{
    const language::RoutineId routine = m_code.nodes[toIndex(node)].routine;
    if (routine == language::RoutineId::None || m_decider.stopped() || run(routine) == Exit::Stopped)
        return {};
    return m_decider.m_temporaries[0];
}

void Decider::TreeLeaves::ticked(graph::NodeId node, Status status)
{
    if (m_decider.m_tracer && !m_decider.stopped())
        m_decider.m_tracer->treeNode(m_holder, toIndex(node), status, Site::None);
}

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
    const Status status = m_program.trees[current.activity].xml ? XmlHost(*this, id, current).tickTree()
                                                                : TreeLeaves(*this, id, current).tickTree();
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

/// An XML tree's nodes hear that they are halted. The leaves of any other are just removed.
void Decider::haltTree(StrandId id)
{
    if (Strand& current = strand(id); m_program.trees[current.activity].xml)
        XmlHost(*this, id, current).haltTree();
}

} // namespace sandtable::behaviour
