#include "widgets/graph/live_diagram.h"

#include "widgets/canvas/card.h"
#include "widgets/theme/words.h"

#include <map>

namespace sandtable::ui {
namespace {

constexpr qreal groupPadding = 8;
constexpr qreal widestCard = 300;

} // namespace

/// Lays out from the inside outwards: each level about its own origin, which its holder then moves.
class LiveDiagram::Builder
{
public:
    Builder(LiveDiagram& diagram, const QSet<QString>& closed, QSizeF room)
        : m_diagram(diagram), m_closed(closed), m_room(room)
    {
        const auto graphs = diagram.graphsOf(*diagram.m_frame);
        for (std::uint32_t graph = 0; graph < graphs.size(); ++graph) {
            m_called[graphs[graph].caller].push_back(graph);
            for (std::uint32_t node = 0; node < graphs[graph].nodes.size(); ++node)
                m_held[{graph, diagram.isTree(graph) ? std::nullopt : graphs[graph].nodes[node].holder}]
                    .push_back(node);
        }
        diagram.m_size = addGraphs(m_called[{}], {}, room.height());
    }

private:
    using Holder = std::optional<ItemIndex>;

    /// How many items and links there were at some moment.
    struct Mark {
        std::size_t item;
        std::size_t link;
    };

    Mark mark() const { return {m_diagram.m_items.size(), m_diagram.m_links.size()}; }

    void move(Mark from, Mark to, QPointF by)
    {
        for (std::size_t item = from.item; item < to.item; ++item)
            m_diagram.m_items[item].box.translate(by);
        for (std::size_t link = from.link; link < to.link; ++link)
            m_diagram.m_links[link].route.translate(by);
    }

    QSizeF addGraphs(const std::vector<std::uint32_t>& graphs, Holder holder, qreal height)
    {
        if (graphs.size() == 1)
            return addLevel(graphs[0], {}, holder, height);
        std::vector<Part> parts;
        for (const std::uint32_t graph : graphs)
            parts.push_back({graph});
        return addParts(std::move(parts), {}, holder, height);
    }

    QSizeF addLevel(std::uint32_t graph, std::optional<std::uint32_t> within, Holder holder, qreal height)
    {
        const std::vector<std::uint32_t>& members = m_held[{graph, within}];
        std::vector<Part> parts;
        std::vector<layout::Wire> wires;
        for (const std::uint32_t member : members) {
            const auto join = [&](std::uint32_t earlier) {
                if (const auto found = std::ranges::lower_bound(members, earlier);
                    found != members.end() && *found == earlier)
                    wires.push_back({static_cast<std::size_t>(found - members.begin()), parts.size()});
            };
            const debug::GraphNodeView& node = m_diagram.graph(graph).nodes[member];
            if (!m_diagram.isTree(graph))
                std::ranges::for_each(node.after, join);
            else if (node.holder)
                join(*node.holder);
            parts.push_back({graph, member});
        }
        return addParts(std::move(parts), wires, holder, height);
    }

    QSizeF addParts(std::vector<Part> parts, layout::Wires wires, Holder holder, qreal height)
    {
        if (parts.empty())
            return {0, 0};
        const bool isTree = parts[0].node && m_diagram.isTree(parts[0].graph);
        std::vector<Mark> marks;
        std::vector<QSizeF> sizes;
        for (Part& part : parts) {
            marks.push_back(mark());
            sizes.push_back(addPart(std::move(part), holder, height));
        }
        marks.push_back(mark());

        const bool isChain = layout::isChain(sizes.size(), wires);
        layout::Arrangement arranged;
        if (isTree) {
            arranged = std::max(layout::asTree(sizes, wires, Qt::Horizontal, {28, 6}),
                                layout::asTree(sizes, wires, Qt::Vertical, {18, 8}),
                                [&](const auto& one, const auto& other) {
                                    return layout::scaleToFit(one.size, {m_room.width(), height}) <
                                           layout::scaleToFit(other.size, {m_room.width(), height});
                                });
        } else if (wires.empty() || (holder && isChain)) {
            arranged = layout::inColumns(sizes, wires, height,
                                         wires.empty() ? layout::Spacing{8, 8} : layout::Spacing{22, 14});
        } else {
            // The phases of a tick stand side by side as equals.
            const qreal tallest = std::ranges::max(sizes, {}, &QSizeF::height).height();
            for (std::size_t place = 0; isChain && place < sizes.size(); ++place) {
                if (m_diagram.m_items[marks[place].item].shape == Shape::Group)
                    sizes[place].setHeight(tallest);
            }
            arranged = layout::inLayers(sizes, wires, {isChain ? 16.0 : 40.0, height < 240 ? 6.0 : 14.0});
        }
        for (std::size_t place = 0; place < sizes.size(); ++place) {
            move(marks[place], marks[place + 1], arranged.boxes[place].topLeft());
            m_diagram.m_items[marks[place].item].box = arranged.boxes[place];
        }
        for (std::size_t wire = 0; wire < wires.size(); ++wire)
            m_diagram.m_links.push_back(
                {marks[wires[wire].from].item, marks[wires[wire].to].item, arranged.routes[wire]});
        return arranged.size;
    }

    void name(Part& part, Holder holder) const
    {
        const debug::GraphView& graph = m_diagram.graph(part.graph);
        const language::Scenario* scenario = m_diagram.m_frame->scenario.get();
        part.name =
            toQString(part.node ? graph.nodes[*part.node].name : scenario->definition(graph.definition).name);
        // A graph gets a group only while there are several, which must not change its nodes' keys.
        const bool lacksGroup = !holder && part.node && m_diagram.m_subject != Subject::Tick;
        const QString above = holder       ? m_diagram.key(*holder)
                              : lacksGroup ? u'/' + toQString(scenario->definition(graph.definition).name)
                                           : QString();
        part.key = above + u'/' + part.name;
        const language::Span span = part.node ? graph.nodes[*part.node].span : language::Span();
        if (span.empty()) {
            // A stage of the tick, which no one wrote.
            if (part.node)
                part.name = translated(graph.nodes[*part.node].name);
            return;
        }
        part.key += u'@' + QString::number(*part.node);
        const bool isTree = m_diagram.isTree(part.graph);
        const bool isLeaf =
            *part.node + 1 == graph.nodes.size() || graph.nodes[*part.node + 1].holder != part.node;
        for (const language::Node argument :
             scenario->sources.file(span.file).nodeAt(span.begin).arguments()) {
            const std::string_view head = argument.head();
            if (isTree ? isLeaf || !argument.isList() : head == "by" || head == "each" || head == "watch")
                part.aside.append(part.aside.empty() ? "" : " ").append(argument.text().substr(0, 200));
        }
    }

    QSizeF addPart(Part part, Holder holder, qreal height)
    {
        name(part, holder);
        const auto held = part.node ? m_held.find({part.graph, part.node}) : m_held.end();
        const auto called = part.node ? m_called.find(std::pair(part.graph, *part.node)) : m_called.end();
        part.canOpen = !part.node || held != m_held.end() || called != m_called.end();
        const ItemIndex item = m_diagram.m_items.size();
        m_diagram.m_items.push_back({Shape::Card, {}, holder});
        m_diagram.m_parts.push_back(part);

        const qreal words = card::indent + card::titleWidth(part.name) + card::inset +
                            (part.aside.empty() ? 0 : card::codeWidth(part.aside) + 6) +
                            (part.canOpen ? 16 : 0);
        if (!part.canOpen || m_closed.contains(part.key)) {
            if (part.node && m_diagram.isTree(part.graph))
                return {std::min(words + card::stateWidth() - 20, widestCard), card::titleHeight};
            const QSizeF least = m_diagram.m_subject == Subject::Tick ? QSizeF(152, 42) : QSizeF(248, 46);
            return least.expandedTo({std::min(words, widestCard), 0});
        }
        const Mark inside = mark();
        height -= card::titleHeight + groupPadding;
        const QSizeF size = called != m_called.end() ? addGraphs(called->second, item, height)
                                                     : addLevel(part.graph, part.node, item, height);
        const qreal width = std::max(size.width() + 2 * groupPadding, std::min(words + 84, widestCard));
        move(inside, mark(), {std::round((width - size.width()) / 2), card::titleHeight});
        // A lone column of cards fills its group.
        const qreal spare = std::round((width - size.width()) / 2) - groupPadding;
        const auto members = std::span(m_diagram.m_items).subspan(inside.item);
        if (std::ranges::all_of(members, [&](const Item& one) { return one.box.width() == size.width(); })) {
            for (Item& member : members)
                member.box.adjust(-spare, 0, spare, 0);
        }
        m_diagram.m_items[item].shape = Shape::Group;
        m_diagram.m_items[item].header = card::titleHeight;
        return {width, size.height() + card::titleHeight + groupPadding};
    }

    LiveDiagram& m_diagram;
    const QSet<QString>& m_closed;
    QSizeF m_room;
    /// The nodes of each level, by graph and holder. A tree is one level.
    std::map<std::pair<std::uint32_t, std::optional<std::uint32_t>>, std::vector<std::uint32_t>> m_held;
    std::map<decltype(debug::GraphView::caller), std::vector<std::uint32_t>> m_called;
};

LiveDiagram::LiveDiagram(std::shared_ptr<const debug::Frame> frame, Subject subject,
                         const QSet<QString>& closed, QSizeF room)
    : m_frame(std::move(frame)), m_subject(subject)
{
    const Builder builder(*this, closed, room);
    findCriticalPaths();
}

} // namespace sandtable::ui
