#include "widgets/canvas/layout.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sandtable::ui::layout {
namespace {

/// How far a subtree reaches to each side at every depth, measured from the middle of its root.
using Contour = std::vector<std::pair<qreal, qreal>>;

/// Adds a subtree as close beside the others as it can stand, and returns where its root went.
qreal pack(Contour& others, const Contour& subtree, qreal gap)
{
    const std::size_t shared = std::min(others.size(), subtree.size());
    qreal offset = 0;
    for (std::size_t depth = 0; depth < shared; ++depth)
        offset = std::max(offset, others[depth].second + gap - subtree[depth].first);
    for (std::size_t depth = 0; depth < subtree.size(); ++depth) {
        if (depth >= shared)
            others.emplace_back(subtree[depth].first + offset, 0);
        others[depth].second = subtree[depth].second + offset;
    }
    return offset;
}

/// Starts a new column wherever the next box would pass the height.
std::vector<Sizes> fill(Sizes sizes, qreal height, qreal gap)
{
    std::vector<Sizes> columns;
    while (!sizes.empty()) {
        std::size_t count = 1;
        for (qreal bottom = sizes[0].height();
             count < sizes.size() && (bottom += gap + sizes[count].height()) <= height;)
            ++count;
        columns.push_back(sizes.first(count));
        sizes = sizes.subspan(count);
    }
    return columns;
}

QPolygonF elbow(QPointF from, QPointF to, qreal x)
{
    if (std::abs(from.y() - to.y()) < 1)
        return QList{from, QPointF(to.x(), from.y())};
    return QList{from, QPointF(x, from.y()), QPointF(x, to.y()), to};
}

QPointF leftMiddle(const QRectF& box)
{
    return {box.left(), box.center().y()};
}

QPointF rightMiddle(const QRectF& box)
{
    return {box.right(), box.center().y()};
}

Arrangement growingRight(Sizes sizes, Wires wires, Spacing spacing)
{
    const std::size_t count = sizes.size();
    std::vector<std::vector<std::size_t>> children(count);
    for (const Wire& wire : wires)
        children[wire.from].push_back(wire.to);

    // A middle is relative to the parent's until the last loop.
    std::vector<qreal> middles(count);
    std::vector<Contour> contours(count);
    for (std::size_t node = count; node-- > 0;) {
        Contour& contour = contours[node];
        qreal last = 0;
        for (const std::size_t child : children[node])
            last = middles[child] = pack(contour, std::exchange(contours[child], {}), spacing.across);
        const qreal centre = std::round(last / 2);
        for (const std::size_t child : children[node])
            middles[child] -= centre;
        for (auto& [near, far] : contour) {
            near -= centre;
            far -= centre;
        }
        contour.insert(contour.begin(), {-sizes[node].height() / 2, sizes[node].height() / 2});
    }
    Contour forest;
    for (std::size_t node = 0; node < count; ++node) {
        if (!contours[node].empty())
            middles[node] = pack(forest, contours[node], spacing.across);
    }

    std::vector<std::size_t> depths(count);
    std::vector<qreal> lefts(forest.size() + 1);
    qreal top = 0;
    for (std::size_t node = 0; node < count; ++node) {
        for (const std::size_t child : children[node]) {
            depths[child] = depths[node] + 1;
            middles[child] += middles[node];
        }
        lefts[depths[node] + 1] = std::max(lefts[depths[node] + 1], sizes[node].width() + spacing.along);
        top = std::min(top, middles[node] - sizes[node].height() / 2);
    }
    std::partial_sum(lefts.begin(), lefts.end(), lefts.begin());

    Arrangement result{.size = {0, 0}};
    for (std::size_t node = 0; node < count; ++node) {
        const QPointF corner(lefts[depths[node]], std::round(middles[node] - sizes[node].height() / 2 - top));
        const QRectF& box = result.boxes.emplace_back(corner, sizes[node]);
        result.size = result.size.expandedTo({box.right(), box.bottom()});
    }
    for (const Wire& wire : wires) {
        const QPointF end = leftMiddle(result.boxes[wire.to]);
        result.routes.push_back(
            elbow(rightMiddle(result.boxes[wire.from]), end, end.x() - std::round(spacing.along * 0.6)));
    }
    return result;
}

} // namespace

Arrangement asTree(Sizes sizes, Wires wires, Qt::Orientation growth, Spacing spacing)
{
    if (growth == Qt::Horizontal)
        return growingRight(sizes, wires, spacing);
    std::vector<QSizeF> turned;
    for (const QSizeF size : sizes)
        turned.push_back(size.transposed());
    Arrangement result = growingRight(turned, wires, spacing);
    for (QRectF& box : result.boxes)
        box = {box.topLeft().transposed(), box.size().transposed()};
    for (QPolygonF& route : result.routes) {
        for (QPointF& corner : route)
            corner = corner.transposed();
    }
    result.size.transpose();
    return result;
}

Arrangement asList(Sizes sizes, Wires wires, Spacing spacing)
{
    std::vector<std::optional<std::size_t>> parents(sizes.size());
    for (const Wire& wire : wires)
        parents[wire.to] = wire.from;
    Arrangement result{.size = {0, 0}};
    for (std::size_t node = 0; node < sizes.size(); ++node) {
        const QPointF corner(parents[node] ? result.boxes[*parents[node]].left() + spacing.along : 0,
                             node > 0 ? result.size.height() + spacing.across : 0);
        const QRectF& box = result.boxes.emplace_back(corner, sizes[node]);
        result.size = result.size.expandedTo({box.right(), box.bottom()});
    }
    for (const Wire& wire : wires) {
        const QPointF start = result.boxes[wire.from].bottomLeft() + QPointF(listStem, 0);
        const QPointF end = leftMiddle(result.boxes[wire.to]);
        result.routes.emplace_back(QList{start, QPointF(start.x(), end.y()), end});
    }
    return result;
}

bool isChain(std::size_t count, Wires wires)
{
    std::size_t next = 0;
    return wires.size() + 1 == count && std::ranges::all_of(wires, [&](const Wire& wire) {
               return wire.from == next && wire.to == ++next;
           });
}

Arrangement inColumns(Sizes sizes, Wires wires, qreal height, Spacing spacing)
{
    // The columns are then made as even as that many can be.
    std::vector<Sizes> columns = fill(sizes, height, spacing.across);
    for (qreal step = std::floor(height / 2); step >= 1; step = std::floor(step / 2)) {
        if (auto lower = fill(sizes, height - step, spacing.across); lower.size() == columns.size()) {
            columns = std::move(lower);
            height -= step;
        }
    }

    Arrangement result{.size = {0, 0}};
    QPointF corner;
    for (const Sizes column : columns) {
        const qreal width = std::ranges::max(column, {}, &QSizeF::width).width();
        for (const QSizeF size : column) {
            const QRectF& box = result.boxes.emplace_back(corner, QSizeF(width, size.height()));
            result.size = result.size.expandedTo({box.right(), box.bottom()});
            corner.setY(box.bottom() + spacing.across);
        }
        corner = {corner.x() + width + spacing.along, 0};
    }
    for (const Wire& wire : wires) {
        const QRectF& from = result.boxes[wire.from];
        const QRectF& to = result.boxes[wire.to];
        const qreal x = std::round(from.center().x());
        if (to.left() > from.left())
            result.routes.push_back(
                elbow(rightMiddle(from), leftMiddle(to), from.right() + std::round(spacing.along * 0.4)));
        else
            result.routes.emplace_back(QList{QPointF(x, from.bottom()), QPointF(x, to.top())});
    }
    return result;
}

} // namespace sandtable::ui::layout
