#include "widgets/canvas/layout.h"

#include "graph/passes.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace sandtable::ui::layout {
namespace {

constexpr int orderingSweeps = 12;
constexpr int placingSweeps = 5;
constexpr qreal trackGap = 8;
constexpr qreal widestChannel = 160;

/// Sugiyama's method: rank the boxes, thread long wires through the layers, order each layer, place, route.
class Layers
{
public:
    Layers(Sizes sizes, Wires wires, Spacing spacing)
        : m_wires(wires), m_spacing(spacing), m_boxCount(sizes.size())
    {
        for (const QSizeF size : sizes)
            m_vertices.push_back({size});
        rank();
        thread();
        order();
        place();
    }

    Arrangement arrangement()
    {
        Arrangement result{.size = {0, m_height}};
        qreal left = 0;
        for (const Layer& layer : m_layers) {
            qreal width = 0;
            for (const std::size_t vertex : layer) {
                m_vertices[vertex].left = left;
                width = std::max(width, m_vertices[vertex].size.width());
            }
            result.size.setWidth(left + width);
            left += width + layChannel(layer, left + width);
        }
        for (std::size_t box = 0; box < m_boxCount; ++box)
            result.boxes.emplace_back(QPointF(m_vertices[box].left, m_vertices[box].top),
                                      m_vertices[box].size);
        for (std::size_t wire = 0; wire < m_wires.size(); ++wire)
            result.routes.push_back(route(wire, result.boxes));
        return result;
    }

private:
    enum Side : std::size_t { Left, Right };
    using Layer = std::vector<std::size_t>;

    /// A box, or the place where wires pass through a layer.
    struct Vertex {
        QSizeF size;
        std::size_t layer = 0;
        std::size_t order = 0;
        qreal left = 0;
        qreal top = 0;
        std::array<std::vector<std::size_t>, 2> hops;
    };

    struct End {
        std::size_t vertex = 0;
        qreal port = 0;

        auto operator<=>(const End&) const = default;
    };

    /// The part of a wire between neighbouring layers.
    struct Hop {
        std::array<End, 2> ends;
        qreal track = 0;
    };

    static Side opposite(Side side) { return side == Left ? Right : Left; }
    qreal heightOf(End end) const { return m_vertices[end.vertex].top + end.port; }

    qreal rankOf(End end) const
    {
        const Vertex& vertex = m_vertices[end.vertex];
        return static_cast<qreal>(vertex.order) + (end.port + 1) / (vertex.size.height() + 2);
    }

    std::array<End, 2> endsOf(std::size_t index) const
    {
        const Wire& wire = m_wires[index];
        const auto end = [&](std::size_t box, std::optional<qreal> port) {
            return End{box, port.value_or(std::round(m_vertices[box].size.height() / 2))};
        };
        const End from = end(wire.from, wire.fromPort);
        const End to = end(wire.to, wire.toPort);
        return m_isBack[index] ? std::array{to, from} : std::array{from, to};
    }

    void rank()
    {
        std::vector<graph::Edge> edges;
        for (const Wire& wire : m_wires)
            edges.push_back({static_cast<graph::NodeId>(wire.from), static_cast<graph::NodeId>(wire.to)});
        m_isBack = graph::findBackEdges(m_boxCount, edges);
        std::vector<std::vector<std::size_t>> later(m_boxCount);
        for (std::size_t wire = 0; wire < m_wires.size(); ++wire) {
            if (!m_isBack[wire])
                later[m_wires[wire].from].push_back(m_wires[wire].to);
        }
        for (const graph::NodeId id : graph::topologicalOrder(m_boxCount, edges)) {
            const auto box = static_cast<std::size_t>(id);
            for (const std::size_t next : later[box])
                m_vertices[next].layer = std::max(m_vertices[next].layer, m_vertices[box].layer + 1);
        }
    }

    /// Long wires that share a port share their way too, which keeps a fan from filling every layer.
    void thread()
    {
        std::map<std::pair<Side, End>, int> uses;
        for (std::size_t wire = 0; wire < m_wires.size(); ++wire) {
            for (const Side side : {Left, Right})
                ++uses[{side, endsOf(wire)[side]}];
        }
        std::map<std::tuple<Side, End, std::size_t>, std::size_t> passages;
        std::map<std::array<End, 2>, std::size_t> hops;
        m_paths.resize(m_wires.size());
        for (std::size_t wire = 0; wire < m_wires.size(); ++wire) {
            const auto ends = endsOf(wire);
            const Side busier = uses[{Left, ends[Left]}] >= uses[{Right, ends[Right]}] ? Left : Right;
            const std::size_t last = m_vertices[ends[Right].vertex].layer;
            End from = ends[Left];
            for (std::size_t layer = m_vertices[from.vertex].layer + 1; layer <= last; ++layer) {
                End to = ends[Right];
                if (layer < last) {
                    to = {
                        passages.try_emplace({busier, ends[busier], layer}, m_vertices.size()).first->second};
                    if (to.vertex == m_vertices.size())
                        m_vertices.push_back({{0, 0}, layer});
                }
                const auto [hop, isNew] = hops.try_emplace({from, to}, m_hops.size());
                if (isNew) {
                    m_vertices[from.vertex].hops[Right].push_back(hop->second);
                    m_vertices[to.vertex].hops[Left].push_back(hop->second);
                    m_hops.push_back({{from, to}});
                }
                m_paths[wire].push_back(hop->second);
                from = to;
            }
        }
        for (std::size_t vertex = 0; vertex < m_vertices.size(); ++vertex) {
            m_layers.resize(std::max(m_layers.size(), m_vertices[vertex].layer + 1));
            m_layers[m_vertices[vertex].layer].push_back(vertex);
        }
    }

    void number(const Layer& layer)
    {
        for (std::size_t place = 0; place < layer.size(); ++place)
            m_vertices[layer[place]].order = place;
    }

    std::size_t crossings() const
    {
        std::size_t count = 0;
        for (const Layer& layer : m_layers) {
            std::vector<std::pair<qreal, qreal>> pairs;
            for (const std::size_t vertex : layer) {
                for (const std::size_t hop : m_vertices[vertex].hops[Right])
                    pairs.emplace_back(rankOf(m_hops[hop].ends[Left]), rankOf(m_hops[hop].ends[Right]));
            }
            std::ranges::sort(pairs);
            std::vector<qreal> seen;
            for (const auto& [from, to] : pairs) {
                const auto place = std::ranges::upper_bound(seen, to);
                count += static_cast<std::size_t>(seen.end() - place);
                seen.insert(place, to);
            }
        }
        return count;
    }

    /// Visits the layers from one side to the other.
    template <class Visit>
    void sweep(Side from, Visit visit)
    {
        for (std::size_t step = 0; step < m_layers.size(); ++step)
            visit(m_layers[from == Left ? step : m_layers.size() - 1 - step]);
    }

    /// Those without a neighbour on that side stay where they are.
    void sortByNeighbours(Layer& layer, Side side)
    {
        std::vector<std::pair<qreal, std::size_t>> movable;
        for (const std::size_t vertex : layer) {
            const auto& hops = m_vertices[vertex].hops[side];
            qreal sum = 0;
            for (const std::size_t hop : hops)
                sum += rankOf(m_hops[hop].ends[side]);
            if (!hops.empty())
                movable.emplace_back(sum / static_cast<qreal>(hops.size()), vertex);
        }
        std::ranges::stable_sort(movable, {}, &std::pair<qreal, std::size_t>::first);
        auto next = movable.begin();
        for (std::size_t& vertex : layer) {
            if (!m_vertices[vertex].hops[side].empty())
                vertex = (next++)->second;
        }
        number(layer);
    }

    void order()
    {
        sweep(Left, [this](Layer& layer) { number(layer); });
        std::vector<Layer> best = m_layers;
        std::size_t fewest = crossings();
        for (int round = 0; round < orderingSweeps && fewest > 0; ++round) {
            const Side side = round % 2 == 0 ? Left : Right;
            sweep(side, [&](Layer& layer) { sortByNeighbours(layer, side); });
            if (const std::size_t count = crossings(); count < fewest) {
                fewest = count;
                best = m_layers;
            }
        }
        m_layers = std::move(best);
    }

    /// The top that would level the middle one of its wires.
    qreal wantedTop(const Vertex& vertex, Side side) const
    {
        if (vertex.hops[side].empty())
            side = opposite(side);
        std::vector<qreal> tops;
        for (const std::size_t hop : vertex.hops[side])
            tops.push_back(heightOf(m_hops[hop].ends[side]) - m_hops[hop].ends[opposite(side)].port);
        std::ranges::sort(tops);
        return tops.empty() ? vertex.top : std::midpoint(tops[tops.size() / 2], tops[(tops.size() - 1) / 2]);
    }

    qreal stackedHeight(const Layer& layer) const
    {
        qreal height = -m_spacing.across;
        for (const std::size_t vertex : layer)
            height += m_vertices[vertex].size.height() + m_spacing.across;
        return height;
    }

    /// The least-squares fit to the wanted tops that keeps the order: neighbours that collide move as one.
    void align(const Layer& layer, Side side)
    {
        struct Block {
            qreal sum;
            qreal weight;
            std::size_t count;
            qreal shift() const { return sum / weight; }
        };
        std::vector<Block> blocks;
        qreal stacked = 0;
        for (const std::size_t index : layer) {
            const Vertex& vertex = m_vertices[index];
            const qreal weight = vertex.hops[Left].empty() && vertex.hops[Right].empty() ? 1e-6 : 1;
            Block block{(wantedTop(vertex, side) - stacked) * weight, weight, 1};
            for (; !blocks.empty() && blocks.back().shift() > block.shift(); blocks.pop_back())
                block = {block.sum + blocks.back().sum, block.weight + blocks.back().weight,
                         block.count + blocks.back().count};
            blocks.push_back(block);
            stacked += vertex.size.height() + m_spacing.across;
        }
        const qreal slack = m_height - stackedHeight(layer);
        auto next = layer.begin();
        stacked = 0;
        for (const Block& block : blocks) {
            for (std::size_t member = 0; member < block.count; ++member) {
                Vertex& vertex = m_vertices[*next++];
                vertex.top = stacked + std::round(std::clamp(block.shift(), 0.0, slack));
                stacked += vertex.size.height() + m_spacing.across;
            }
        }
    }

    void place()
    {
        for (const Layer& layer : m_layers)
            m_height = std::max(m_height, stackedHeight(layer));
        for (Vertex& vertex : m_vertices)
            vertex.top = (m_height - vertex.size.height()) / 2;
        for (int round = 0; round < placingSweeps; ++round) {
            const Side side = round % 2 == 0 ? Left : Right;
            sweep(side, [&](const Layer& layer) { align(layer, side); });
        }
    }

    /// Gives the hops after a layer their upright tracks, and returns how wide that makes the gap. Hops that
    /// fan out from one port, or in to one, share a track.
    qreal layChannel(const Layer& layer, qreal left)
    {
        struct Bus {
            std::vector<std::size_t> hops;
            qreal top = std::numeric_limits<qreal>::max();
            qreal bottom = 0;
            qreal start = 0;
            qreal fall = 0;
            int track = 0;
        };
        std::map<End, int> fanOut;
        for (const std::size_t vertex : layer) {
            for (const std::size_t hop : m_vertices[vertex].hops[Right])
                ++fanOut[m_hops[hop].ends[Left]];
        }
        std::map<End, Bus> byPort;
        for (const std::size_t vertex : layer) {
            for (const std::size_t hop : m_vertices[vertex].hops[Right]) {
                const auto [from, to] = m_hops[hop].ends;
                Bus& bus = byPort[fanOut[from] > 1 ? from : to];
                bus.hops.push_back(hop);
                bus.top = std::min({bus.top, heightOf(from), heightOf(to)});
                bus.bottom = std::max({bus.bottom, heightOf(from), heightOf(to)});
                bus.start = heightOf(from);
                bus.fall += heightOf(to) - heightOf(from);
            }
        }
        std::vector<Bus> buses;
        for (auto& [port, bus] : byPort)
            buses.push_back(std::move(bus));
        // Of wires that fall, the lowest turns first, and of those that rise, the highest: so they nest.
        std::ranges::sort(buses, {}, [](const Bus& bus) {
            return std::pair(bus.fall > 0, bus.fall > 0 ? -bus.start : bus.start);
        });
        int last = 0;
        for (auto bus = buses.begin(); bus != buses.end(); ++bus) {
            for (auto other = buses.begin(); other != bus && bus->top < bus->bottom; ++other) {
                if (other->top < other->bottom && other->top <= bus->bottom + trackGap &&
                    bus->top <= other->bottom + trackGap)
                    bus->track = std::max(bus->track, other->track + 1);
            }
            last = std::max(last, bus->track);
        }
        const qreal pitch = std::min(trackGap, widestChannel / std::max(last, 1));
        for (const Bus& bus : buses) {
            for (const std::size_t hop : bus.hops)
                m_hops[hop].track = left + std::round(m_spacing.along * 0.45) + bus.track * pitch;
        }
        return m_spacing.along + std::round(last * pitch);
    }

    QPolygonF route(std::size_t wire, const std::vector<QRectF>& boxes) const
    {
        const auto [from, to] = endsOf(wire);
        QPolygonF corners(QList{QPointF(boxes[from.vertex].right(), heightOf(from))});
        if (from.vertex == to.vertex) {
            const QPointF start = corners.front();
            const qreal x = start.x() + 14;
            const qreal y = from.port == to.port ? start.y() + 10 : heightOf(to);
            corners << QPointF(x, start.y()) << QPointF(x, y) << QPointF(start.x(), y);
        } else {
            for (const std::size_t index : m_paths[wire]) {
                const Hop& hop = m_hops[index];
                if (const qreal y = corners.back().y(); y != heightOf(hop.ends[Right]))
                    corners << QPointF(hop.track, y) << QPointF(hop.track, heightOf(hop.ends[Right]));
            }
            corners << QPointF(boxes[to.vertex].left(), heightOf(to));
        }
        if (m_isBack[wire])
            std::ranges::reverse(corners);
        return corners;
    }

    Wires m_wires;
    Spacing m_spacing;
    std::size_t m_boxCount;
    std::vector<bool> m_isBack;
    std::vector<Vertex> m_vertices;
    std::vector<Hop> m_hops;
    /// For each wire, its hops from left to right.
    std::vector<std::vector<std::size_t>> m_paths;
    std::vector<Layer> m_layers;
    qreal m_height = 0;
};

} // namespace

Arrangement inLayers(Sizes sizes, Wires wires, Spacing spacing)
{
    return Layers(sizes, wires, spacing).arrangement();
}

} // namespace sandtable::ui::layout
