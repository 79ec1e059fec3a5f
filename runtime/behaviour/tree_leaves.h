#pragma once

#include "behaviour/decider.h"

namespace sandtable::behaviour {

/// Runs the leaves of one strand's behaviour tree for the graph executor, during one tick or halt.
class Decider::TreeLeaves : public graph::TreeHost
{
public:
    TreeLeaves(Decider& decider, StrandId id, Strand& holder)
        : m_decider(decider), m_id(id), m_holder(holder), m_code(decider.m_program.trees[holder.activity])
    {
        // A tracer must hear each condition.
        numbers = decider.m_tracer ? nullptr : decider.m_surroundings.variables;
    }

    graph::Status tickTree() { return tree().tick(state(), *this); }

    graph::Status tickLeaf(graph::NodeId node, bool starting) override;
    void haltLeaf(graph::NodeId node) override;
    std::optional<double> parameter(graph::NodeId node, graph::TreeParameter) override;
    void starts(graph::NodeId node) override;
    void ticked(graph::NodeId node, graph::Status status) override;
    double time() override { return static_cast<double>(m_decider.m_now) / m_decider.m_program.tickRate; }

protected:
    const graph::BehaviourTree& tree() const
    {
        return m_decider.m_library.tree(m_holder.activity, m_decider.m_tracer);
    }
    std::span<std::byte> state()
    {
        return {m_decider.m_records->memory.at<std::byte>(m_holder.memory), tree().stateSize()};
    }
    Exit run(language::RoutineId routine)
    {
        return m_decider.execute(m_decider.entry(routine), StrandId::None, nullptr,
                                 m_decider.locals(m_holder.environment));
    }
    StrandId& strandOf(const language::TreeNodeCode& leaf)
    {
        return m_decider.m_library.leaves(*m_decider.m_records, m_holder)[leaf.leaf];
    }

    Decider& m_decider;
    StrandId m_id;
    Strand& m_holder;
    const language::TreeCode& m_code;
};

} // namespace sandtable::behaviour
