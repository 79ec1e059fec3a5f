#pragma once

#include <QPolygonF>

#include <optional>
#include <span>
#include <vector>

/// Pure geometry, for any thread. A result starts at (0, 0), and its boxes are on whole pixels.
namespace sandtable::ui::layout {

/// An arrow between two boxes. A port is a distance from the top of its box; without one, the middle.
struct Wire {
    std::size_t from = 0;
    std::size_t to = 0;
    std::optional<qreal> fromPort;
    std::optional<qreal> toPort;
};

struct Spacing {
    /// In the direction of the wires.
    qreal along = 40;
    qreal across = 12;
};

struct Arrangement {
    std::vector<QRectF> boxes;
    /// For each wire, its corners. Every stretch is level or upright, and passes through no box.
    std::vector<QPolygonF> routes;
    QSizeF size;
};

using Sizes = std::span<const QSizeF>;
using Wires = std::span<const Wire>;

/// Any graph, in layers from left to right with few crossings. Where it makes no difference, boxes keep
/// their order. A wire that closes a cycle runs from right to left.
Arrangement inLayers(Sizes sizes, Wires wires, Spacing spacing);

/// Trees, each parent centred on its children. A parent precedes its children, which keep their wires' order.
Arrangement asTree(Sizes sizes, Wires wires, Qt::Orientation growth, Spacing spacing);

/// Trees as an indented list, which is narrow however deep they are. The boxes must be in preorder.
Arrangement asList(Sizes sizes, Wires wires, Spacing spacing);

/// How far along the bottom of a box in such a list its wires start.
inline constexpr qreal listStem = 15;

/// How far a drawing must be scaled to fit.
inline qreal scaleToFit(QSizeF size, QSizeF room)
{
    return std::min(room.width() / std::max(size.width(), 1.0), room.height() / std::max(size.height(), 1.0));
}

/// Whether each box follows just the one before it.
bool isChain(std::size_t count, Wires wires);

/// A chain, or boxes without wires, down columns that are no higher than `height` if that can be.
Arrangement inColumns(Sizes sizes, Wires wires, qreal height, Spacing spacing);

} // namespace sandtable::ui::layout
