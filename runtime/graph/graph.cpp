#include "graph/graph.h"

#include "graph/compiled_graph.h"

#include <cassert>

namespace sandtable::graph {

NodeId Graph::add(Node node)
{
    const auto id = NodeId(m_nodes.size());
    m_nodes.emplace_back();
    replace(id, std::move(node));
    return id;
}

NodeId Graph::add(std::string name, Function run, Scheduling scheduling)
{
    return add({.name = std::move(name),
                .definition = std::make_shared<Definition>(Definition{std::move(run)}),
                .scheduling = scheduling});
}

NodeId Graph::add(std::string name, std::shared_ptr<Graph> nested, Scheduling scheduling)
{
    return add({.name = std::move(name), .nested = std::move(nested), .scheduling = scheduling});
}

std::vector<NodeId> Graph::addSiblings(const std::string& name, std::uint32_t count, Function run)
{
    const auto shared = std::make_shared<Definition>(Definition{std::move(run)});
    std::vector<NodeId> ids;
    for (std::uint32_t i = 0; i < count; ++i)
        ids.push_back(add({.name = name + ' ' + std::to_string(i + 1), .definition = shared, .index = i}));
    return ids;
}

void Graph::replace(NodeId id, Node node)
{
    assert(toIndex(id) < m_nodes.size());
    assert(!(node.definition && node.nested) && "a node has a function or a graph, not both");
    m_nodes[toIndex(id)] = std::move(node);
    m_compiled.reset();
}

void Graph::connect(NodeId from, NodeId to)
{
    assert(toIndex(from) < m_nodes.size() && toIndex(to) < m_nodes.size());
    m_edges.push_back({from, to});
    m_compiled.reset();
}

void Graph::pipe(NodeId from, NodeId to)
{
    connect(from, to);
    m_edges.back().piped = true;
}

void Graph::disconnect(NodeId from, NodeId to)
{
    if (std::erase_if(m_edges, [&](const Edge& edge) { return edge.from == from && edge.to == to; }) > 0)
        m_compiled.reset();
}

std::shared_ptr<const CompiledGraph> Graph::compile()
{
    assert(!m_compiling && "a graph is nested within itself");
    m_compiling = true;
    std::vector<std::shared_ptr<const CompiledGraph>> nested(m_nodes.size());
    for (std::size_t i = 0; i < m_nodes.size(); ++i) {
        if (!m_nodes[i].nested)
            continue;
        nested[i] = m_nodes[i].nested->compile();
        if (m_compiled && m_compiled->nodes()[i].nested != nested[i])
            m_compiled.reset();
    }
    m_compiling = false;
    if (!m_compiled)
        m_compiled = std::make_shared<CompiledGraph>(*m_executor, m_nodes, nested, m_edges);
    return m_compiled;
}

} // namespace sandtable::graph
