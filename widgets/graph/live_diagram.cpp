#include "widgets/graph/live_diagram.h"

#include "graph/passes.h"
#include "widgets/canvas/card.h"
#include "widgets/theme/looks.h"
#include "widgets/theme/words.h"

#include <QLocale>

namespace sandtable::ui {

using debug::GraphNodeView;
using debug::GraphView;
using debug::NodeState;

namespace {

bool hasEnded(NodeState state)
{
    return state != NodeState::Waiting && state != NodeState::Running && state != NodeState::Deferred;
}

bool isUnderWay(NodeState state)
{
    return state == NodeState::Running || state == NodeState::Deferred;
}

QString spellDuration(double seconds)
{
    const auto figure = [](double value) { return QLocale().toString(value, 'f', value < 9.95 ? 1 : 0); };
    return seconds < 0.9995e-6   ? LiveDiagram::tr("%L1 ns").arg(qRound(seconds * 1e9))
           : seconds < 0.9995e-3 ? LiveDiagram::tr("%1 µs").arg(figure(seconds * 1e6))
           : seconds < 0.0995    ? LiveDiagram::tr("%1 ms").arg(figure(seconds * 1e3))
                                 : LiveDiagram::tr("%1 s").arg(QLocale().toString(seconds, 'f', 1));
}

bool haveOneShape(const GraphView& one, const GraphView& other)
{
    const auto isSame = [](const GraphNodeView& a, const GraphNodeView& b) {
        return a.name == b.name && a.span == b.span && a.holder == b.holder && a.after == b.after;
    };
    return one.definition == other.definition && one.caller == other.caller &&
           std::ranges::equal(one.nodes, other.nodes, isSame);
}

/// As the frame gives it, or else by the time that each node has taken so far.
std::vector<bool> criticalNodes(const GraphView& view)
{
    std::vector<bool> flags;
    std::vector<double> costs;
    std::vector<graph::Edge> edges;
    for (const GraphNodeView& node : view.nodes) {
        for (const std::uint32_t earlier : node.after)
            edges.push_back({graph::NodeId{earlier}, static_cast<graph::NodeId>(flags.size())});
        flags.push_back(node.critical);
        costs.push_back(node.holder ? 0 : node.seconds);
    }
    if (std::ranges::count(flags, true) == 0 &&
        std::ranges::any_of(costs, [](double cost) { return cost > 0; })) {
        for (const graph::NodeId node : graph::criticalPath(costs, edges))
            flags[graph::toIndex(node)] = true;
    }
    return flags;
}

} // namespace

std::span<const GraphView> LiveDiagram::graphsOf(const debug::Frame& frame) const
{
    if (m_subject == Subject::Tick)
        return {&frame.tickGraph, 1};
    return frame.selected ? frame.selected->graphs : std::span<const GraphView>();
}

bool LiveDiagram::isTree(std::size_t index) const
{
    const language::DefinitionId id = graph(index).definition;
    return id != language::DefinitionId::None &&
           m_frame->scenario->definition(id).kind == language::DefinitionKind::Tree;
}

const GraphNodeView& LiveDiagram::node(ItemIndex item) const
{
    static const GraphNodeView wholeGraph{.state = NodeState::Running};
    const Part& part = m_parts[item];
    return part.node ? graph(part.graph).nodes[*part.node] : wholeGraph;
}

bool LiveDiagram::follow(std::shared_ptr<const debug::Frame> frame)
{
    if (frame->scenario != m_frame->scenario ||
        !std::ranges::equal(graphsOf(*frame), graphsOf(*m_frame), haveOneShape))
        return false;
    m_frame = std::move(frame);
    findCriticalPaths();
    return true;
}

void LiveDiagram::findCriticalPaths()
{
    std::vector<std::vector<bool>> flags;
    for (const GraphView& view : graphsOf(*m_frame))
        flags.push_back(isTree(flags.size()) ? std::vector<bool>(view.nodes.size()) : criticalNodes(view));
    for (Part& part : m_parts)
        part.isCritical = part.node && flags[part.graph][*part.node];
}

language::Span LiveDiagram::source(ItemIndex item) const
{
    const Part& part = m_parts[item];
    return part.node ? node(item).span
                     : m_frame->scenario->definition(graph(part.graph).definition).form.span();
}

bool LiveDiagram::runsNext(ItemIndex item) const
{
    return m_subject == Subject::Tick && node(item).state == NodeState::Waiting &&
           node(item).name == m_frame->nextNode;
}

std::optional<ItemIndex> LiveDiagram::busiest() const
{
    for (ItemIndex item = m_items.size(); item-- > 0;) {
        if (runsNext(item) || isUnderWay(node(item).state))
            return item;
    }
    return {};
}

Badge LiveDiagram::title() const
{
    if (m_subject == Subject::Tick)
        return {"loop", tr("Tick %L1").arg(m_frame->tick + !m_frame->nextNode.empty()), Colour::Held};
    QStringList names;
    Badge look = looks::of(language::DefinitionKind::Graph);
    for (const GraphView& view : graphsOf(*m_frame)) {
        if (view.caller)
            continue;
        const language::Definition& definition = m_frame->scenario->definition(view.definition);
        look = looks::of(definition.kind);
        names << toQString(definition.name);
    }
    look.word = names.join(QStringLiteral(", "));
    return look;
}

QString LiveDiagram::summary() const
{
    if (m_subject == Subject::Tick)
        return m_frame->nextNode.empty() ? tr("The tick graph")
                                         : tr("%1 runs next").arg(translated(m_frame->nextNode));
    if (m_items.empty())
        return {};
    const QString runner = tr("Run by %1.").arg(toQString(m_frame->selected->name));
    if (!m_parts[0].node || isTree(0))
        return runner;
    const auto& steps = graph(0).nodes;
    return runner + u' ' +
           tr("Steps done: %2 of %1.")
               .arg(steps.size())
               .arg(std::ranges::count_if(steps, [](const GraphNodeView& step) {
                   return step.state == NodeState::Done || step.state == NodeState::Cached;
               }));
}

Badge LiveDiagram::criticalPath() const
{
    double seconds = 0;
    for (ItemIndex item = 0; item < m_items.size(); ++item) {
        if (m_parts[item].isCritical && !m_items[item].holder)
            seconds += node(item).seconds;
    }
    if (seconds == 0)
        return {};
    // The steps of a pipeline overlap, so their times have no sum.
    return {"minus",
            m_subject == Subject::Tick ? tr("Critical path %1").arg(spellDuration(seconds))
                                       : tr("Critical path"),
            Colour::Current};
}

NodeState LiveDiagram::shownState(ItemIndex item) const
{
    return isTree(m_parts[item].graph) ? card::inTree(node(item).state) : node(item).state;
}

Badge LiveDiagram::state(ItemIndex item) const
{
    if (runsNext(item))
        return {"current", tr("Runs next"), Colour::Current};
    return looks::of(shownState(item));
}

QString LiveDiagram::detail(ItemIndex item) const
{
    const GraphNodeView& own = node(item);
    QStringList parts;
    if (own.state == NodeState::Waiting && !runsNext(item)) {
        for (const std::uint32_t index : own.after) {
            if (const GraphNodeView& earlier = graph(m_parts[item].graph).nodes[index];
                !hasEnded(earlier.state))
                parts << (earlier.span.empty() ? translated(earlier.name) : toQString(earlier.name));
        }
        return parts.empty() ? QString() : tr("for %1").arg(parts.join(QStringLiteral(", ")));
    }
    if (!own.items.empty())
        parts << card::describeItems(own.items);
    if (own.seconds > 0 && hasEnded(own.state))
        parts << spellDuration(own.seconds);
    if (!own.detail.empty())
        parts << toQString(own.detail);
    if (own.seconds > 0 && !hasEnded(own.state) && own.items.empty())
        parts << tr("%1 so far").arg(spellDuration(own.seconds));
    return parts.join(QStringLiteral(", "));
}

bool LiveDiagram::showsThread(ItemIndex item) const
{
    const NodeState state = node(item).state;
    return m_subject == Subject::Tick && !canOpen(item) &&
           (state == NodeState::Done || state == NodeState::Running);
}

QString LiveDiagram::text(ItemIndex item) const
{
    const Part& part = m_parts[item];
    QStringList facts{state(item).word, detail(item),
                      showsThread(item) ? tr("thread %1").arg(node(item).thread) : QString(),
                      part.isCritical ? tr("on the critical path") : QString()};
    facts.removeAll(QString());
    return (part.name + u' ' + toQString(part.aside)).simplified() + QStringLiteral(": ") +
           facts.join(QStringLiteral(", "));
}

QString LiveDiagram::toolTip(ItemIndex item) const
{
    const language::Span span = source(item);
    return text(item) +
           (span.empty() ? QString() : u'\n' + toQString(m_frame->scenario->sources.location(span)));
}

Colour LiveDiagram::colour(ItemIndex item) const
{
    const Colour own = state(item).colour;
    return own == Colour::Faint || node(item).state == NodeState::Done ? Colour::Border : own;
}

LinkLook LiveDiagram::look(const Link& link) const
{
    if (isTree(m_parts[link.to].graph))
        return isUnderWay(node(link.to).state) ? LinkLook{Colour::Running, true} : LinkLook{};
    const bool isAhead = !hasEnded(node(link.from).state);
    // An edge that cuts a corner of the critical path is not part of it.
    const auto isDetour = [&](const Link& other) {
        return other.from == link.from && other.to != link.to && m_parts[other.to].isCritical &&
               !path(other.to, link.to).empty();
    };
    if (m_parts[link.from].isCritical && m_parts[link.to].isCritical &&
        std::ranges::none_of(m_links, isDetour))
        return {Colour::Current, true, isAhead};
    return {Colour::Faint, false, isAhead};
}

void LiveDiagram::paintItem(QPainter& painter, ItemIndex item, Fidelity fidelity) const
{
    const Part& part = m_parts[item];
    const QRectF& box = m_items[item].box;
    const GraphNodeView& own = node(item);
    const Badge status = state(item);
    const bool isOpen = m_items[item].shape == Shape::Group;
    if (isOpen) {
        paint::rounded(painter, box, theme::cardRadius, theme::colour(Colour::Panel),
                       theme::tint(colour(item), colour(item) == Colour::Border ? 1 : 0.6));
    } else {
        paint::card(painter, box,
                    runsNext(item) ? CardStyle{Colour::Current, true} : card::styleOf(shownState(item)));
        if (part.isCritical)
            painter.fillRect(QRectF(box.left() + 1, box.top() + 6, 2, box.height() - 12),
                             theme::colour(Colour::Current));
    }
    QRectF line(box.topLeft(), QSizeF(box.width(), card::titleHeight));
    if (part.canOpen) {
        paint::icon(painter, {line.topLeft() + QPointF(6, 0), QSizeF(14, line.height())},
                    isOpen ? "chevron-down" : "chevron-right", Colour::Muted, 14);
        line.setLeft(line.left() + 16);
    }
    card::title(painter, line, {status.icon, part.name, status.colour}, {}, fidelity);
    if (fidelity != Fidelity::Full)
        return;

    line.adjust(card::indent + card::titleWidth(part.name) + 6, 0, -card::inset, 0);
    const Colour ink = own.state == NodeState::Done ? Colour::Muted : status.colour;
    if (isOpen || box.height() <= card::titleHeight) {
        const QString more = isOpen && own.state == NodeState::Done ? detail(item) : QString();
        line.setRight(line.right() - 4 -
                      paint::text(painter, line, (status.word + u' ' + more).trimmed(), ink, Font::Caption,
                                  Qt::AlignRight));
    } else {
        QRectF under(box.left() + card::indent, box.top() + 21, box.width() - card::indent - card::inset,
                     card::lineHeight);
        if (showsThread(item))
            under.setRight(
                paint::badge(painter, under.translated(3, 0), {{}, tr("T%1").arg(own.thread), Colour::Accent})
                    .left() -
                2);
        under.setLeft(under.left() + paint::text(painter, under, status.word, ink, Font::Caption) + 4);
        paint::text(painter, under, detail(item),
                    own.state == NodeState::Waiting ? Colour::Faint : Colour::Muted, Font::Caption);
    }
    paint::code(painter, line, part.aside, Font::SmallCode);
    if (!isOpen)
        card::gauge(painter, box, own);
}

} // namespace sandtable::ui
