#include "widgets/canvas/source_diagram.h"

#include "language/comments.h"
#include "widgets/session/debugger.h"
#include "widgets/theme/looks.h"

namespace sandtable::ui {

using language::Span;

ItemIndex SourceDiagram::add(Item item, Span span)
{
    m_items.push_back(item);
    m_spans.push_back(span);
    return m_items.size() - 1;
}

void SourceDiagram::place(std::span<const ItemIndex> groups, std::span<const QRectF> boxes)
{
    for (std::size_t index = 0; index < groups.size(); ++index) {
        for (ItemIndex item = groups[index];
             item == groups[index] || (item < m_items.size() && m_items[item].holder); ++item) {
            Item& moved = m_items[item];
            moved.box.setWidth(boxes[index].width());
            moved.box.translate(boxes[index].topLeft());
            if (moved.port)
                moved.port = QPointF(moved.box.right(), moved.box.top() + moved.port->y());
        }
    }
}

std::optional<ItemIndex> SourceDiagram::itemHolding(Span span) const
{
    const auto after = std::ranges::upper_bound(m_spans, span.begin, {}, &Span::begin);
    if (after == m_spans.begin())
        return {};
    std::optional item = static_cast<ItemIndex>(after - m_spans.begin() - 1);
    while (item && !m_spans[*item].contains(span))
        item = m_items[*item].holder;
    return item;
}

std::vector<ItemIndex> SourceDiagram::itemsFor(Span cursor) const
{
    std::vector<ItemIndex> covered;
    const auto first = std::ranges::lower_bound(m_spans, cursor.begin, {}, &Span::begin);
    for (auto span = first; span != m_spans.end() && cursor.contains(*span); ++span) {
        if (covered.empty() || !m_spans[covered.back()].contains(*span))
            covered.push_back(static_cast<ItemIndex>(span - m_spans.begin()));
    }
    if (const auto holder = covered.empty() ? itemHolding(cursor) : std::nullopt)
        covered.push_back(*holder);
    return covered;
}

std::optional<ItemIndex> SourceDiagram::sibling(ItemIndex item, int by) const
{
    const auto step = static_cast<ItemIndex>(by);
    for (ItemIndex other = item + step; other < m_items.size(); other += step) {
        if (m_items[other].holder == m_items[item].holder && m_items[other].shape != Shape::Arrow)
            return other;
    }
    return {};
}

void SourceDiagram::showProblems(const Document& document, Span definition)
{
    m_scenario = document.scenario();
    m_problems.clear();
    for (const language::Diagnostic& diagnostic : m_scenario->diagnostics) {
        const auto span = document.toCurrent(m_scenario->sources, diagnostic.span);
        if (!span || !definition.contains(*span))
            continue;
        for (const auto item : {itemHolding(*span), std::optional<ItemIndex>()}) {
            // Most trees for a robot have such an entry, and it is no fault of the tree as a whole.
            if (!item && diagnostic.unwrittenEntry)
                continue;
            const language::Diagnostic*& worst = m_problems[item];
            if (!worst || diagnostic.severity < worst->severity)
                worst = &diagnostic;
        }
    }
}

void SourceDiagram::showBreakpoints(const Session& session)
{
    m_breakpoints.clear();
    for (const BreakpointList::Entry& entry : session.debugger().breakpoints().entries()) {
        if (const auto item =
                entry.breakpoint.span.empty() ? std::nullopt : itemHolding(entry.breakpoint.span))
            m_breakpoints[*item] = entry.look();
    }
}

void SourceDiagram::showCoverage(const CoverageTint& coverage)
{
    m_coverage.clear();
    for (ItemIndex item = 0; item < m_items.size(); ++item) {
        if (const CoverageMark* mark = coverage.at(m_spans[item]))
            m_coverage[item] = *mark;
    }
}

void SourceDiagram::paintTint(QPainter& painter, ItemIndex item) const
{
    if (const auto covered = m_coverage.find(item); covered != m_coverage.end())
        covered->second.tint(painter, m_items[item].face());
}

const language::Diagnostic* SourceDiagram::problem(std::optional<ItemIndex> item) const
{
    const auto found = m_problems.find(item);
    return found == m_problems.end() ? nullptr : found->second;
}

QString SourceDiagram::problemText(ItemIndex item) const
{
    return problem(item) ? toQString(problem(item)->message) : QString();
}

Colour SourceDiagram::problemColour(ItemIndex item, Colour plain) const
{
    return problem(item) ? looks::of(problem(item)->severity).colour : plain;
}

std::optional<ItemIndex> SourceDiagram::itemRunning(const Session& session, Span running) const
{
    const auto span = session.toCurrent(running);
    return span ? itemHolding(*span) : std::nullopt;
}

bool SourceDiagram::showLive(const Session& session)
{
    const bool wasLive = !m_live.empty();
    m_live.clear();
    m_frame = session.frame();
    for (const debug::GraphView& graph : session.selectedView() ? std::span(session.selectedView()->graphs)
                                                                : std::span<const debug::GraphView>()) {
        for (const debug::GraphNodeView& node : graph.nodes) {
            const auto item = itemRunning(session, node.span);
            if (item)
                m_live.resize(m_items.size());
            // A subtree that is used twice shows the use that has most to show.
            const auto life = [](debug::NodeState state) {
                return (state != debug::NodeState::Waiting) + (state == debug::NodeState::Running);
            };
            if (item && (!m_live[*item] || life(node.state) > life(m_live[*item]->state)))
                m_live[*item] = &node;
        }
    }
    return wasLive || !m_live.empty();
}

std::optional<ItemIndex> SourceDiagram::foremost() const
{
    for (ItemIndex item = m_live.size(); item-- > 0;) {
        if (m_live[item] && m_live[item]->state == debug::NodeState::Running)
            return item;
    }
    return {};
}

const debug::GraphNodeView* SourceDiagram::liveNode(ItemIndex item) const
{
    return m_live.empty() ? nullptr : m_live[item];
}

QString SourceDiagram::toolTip(ItemIndex item) const
{
    QStringList lines{toQString(language::commentText(m_sources.file(span(item).file), span(item).begin)),
                      text(item), liveNode(item) ? toQString(liveNode(item)->detail) : QString(),
                      m_coverage.contains(item) ? m_coverage.at(item).look.word : QString(),
                      problemText(item)};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

std::vector<Badge> SourceDiagram::marks(ItemIndex item) const
{
    std::vector<Badge> all;
    if (const auto breakpoint = m_breakpoints.find(item); breakpoint != m_breakpoints.end())
        all.push_back(breakpoint->second);
    if (problem(item))
        all.push_back(looks::of(problem(item)->severity));
    if (const auto covered = m_coverage.find(item); covered != m_coverage.end() && !covered->second.isFull())
        all.push_back(covered->second.look);
    return all;
}

} // namespace sandtable::ui
