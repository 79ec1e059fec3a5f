#include "debug/inspector.h"

namespace sandtable::debug {

void ChoiceTracer::clear()
{
    m_connections.clear();
    m_open.clear();
}

void ChoiceTracer::shadyNode(std::uint32_t node, std::span<const language::Cell> priorities,
                             const language::Cell*)
{
    m_open.push_back({node, m_connections.size(), m_connections.size()});
    for (std::size_t place = 0; place < priorities.size(); ++place)
        m_connections.push_back(
            {m_rules.scenario->sources.span(m_rules.program.shadyNodes[node].connections[place].site),
             priorities[place], Verdict::Outranked});
}

void ChoiceTracer::connection(language::Site site)
{
    OpenNode& open = m_open.back();
    const auto& connections = m_rules.program.shadyNodes[open.node].connections;
    open.tried =
        open.first + static_cast<std::size_t>(
                         std::ranges::lower_bound(connections, site, {}, &language::ConnectionCode::site) -
                         connections.begin());
    m_connections[open.tried].verdict = Verdict::False;
}

void ChoiceTracer::eligible(language::Site, const behaviour::Strand&)
{
    m_connections[m_open.back().tried].verdict = Verdict::Chosen;
}

void ChoiceTracer::resourceHeld(language::Resources)
{
    m_connections[m_open.back().tried].verdict = Verdict::ResourceHeld;
}

void ChoiceTracer::nothingEligible()
{
    m_open.pop_back();
    if (!m_open.empty())
        m_connections[m_open.back().tried].verdict = Verdict::NothingEligible;
}

} // namespace sandtable::debug
