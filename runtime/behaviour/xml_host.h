#pragma once

#include "behaviour/tree_building.h"
#include "behaviour/tree_leaves.h"

namespace sandtable::behaviour {

/// Adds what an XML tree needs: its blackboard, scripts, ports and mocks.
class Decider::XmlHost final : public Decider::TreeLeaves
{
public:
    XmlHost(Decider& decider, StrandId id, Strand& holder)
        : TreeLeaves(decider, id, holder), m_xml(*m_code.xml),
          m_board(decider.m_program, decider.m_surroundings.variables)
    {
    }

    graph::Status tickTree();
    void haltTree();

    graph::Status tickLeaf(graph::NodeId node, bool starting) override;
    void haltLeaf(graph::NodeId node) override;
    std::optional<double> parameter(graph::NodeId node, graph::TreeParameter parameter) override;
    graph::Status before(graph::NodeId node, bool running) override;
    void starts(graph::NodeId node) override;
    void ticked(graph::NodeId node, graph::Status status) override;
    void after(graph::NodeId node, graph::Status status) override;
    void halted(graph::NodeId node) override;

private:
    using EntryId = language::script::EntryId;
    using Value = language::script::Value;

    const language::XmlNodeCode& codeOf(graph::NodeId node) const { return m_xml.nodes[toIndex(node)]; }
    Site siteOf(graph::NodeId node) const { return m_code.nodes[toIndex(node)].site; }

    // xml_host.cpp
    graph::Status tickMock(graph::NodeId node, bool starting);
    void setStatus(language::XmlStatus status);
    void perform(graph::NodeId node, language::XmlScript which);
    std::optional<bool> holds(graph::NodeId node, language::XmlScript which);

    // xml_ports.cpp. After a run-time error each gives what does least.
    void refuse(graph::NodeId node, EntryId port, const Value& value, std::string_view expected);
    double number(graph::NodeId node, std::size_t port, double least);
    bool truth(graph::NodeId node, EntryId port, const Value& value);
    graph::Status status(graph::NodeId node);
    double threshold(graph::NodeId node, std::size_t port);
    bool match(EntryId one, EntryId other) const
    {
        return m_board.matches(m_board.get(one), m_board.get(other));
    }
    double chosenCase(graph::NodeId node) const;
    bool wasUpdated(graph::NodeId node);
    bool takeItem(graph::NodeId node, bool first);
    graph::Status setEntry(graph::NodeId node);
    bool mayRecover(graph::NodeId node);

    const language::XmlTreeCode& m_xml;
    language::script::Blackboard m_board;
    /// The script whose answer has just stood in for a tick.
    Site m_decidedBy = Site::None;
    std::uint32_t m_recoveries = 0;
};

} // namespace sandtable::behaviour
