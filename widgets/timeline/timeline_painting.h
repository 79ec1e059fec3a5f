#pragma once

#include "widgets/theme/painting.h"
#include "widgets/timeline/lane_store.h"
#include "widgets/timeline/plot_store.h"

#include <span>

namespace sandtable::ui {

/// Maps ticks to pixels. A tick's place is its end, where frames are made.
struct TimeAxis {
    double left = 0;
    double width = 1;
    double first = 0;
    /// How many are in sight.
    double ticks = 1;

    double x(Tick tick) const { return left + (static_cast<double>(tick) - first) * width / ticks; }
    double tickAt(double at) const { return first + (at - left) * ticks / width; }
    /// The last tick at or before a place.
    Tick floorAt(double at) const { return static_cast<Tick>(std::floor(tickAt(at))); }
};

/// Those between the axis's left and `right`, which a narrow panel may put before that. The items are in
/// order, and `extent` gives the ticks at which one begins and ends.
template <class Item, class Extent>
std::span<const Item> partInSight(const std::vector<Item>& items, const TimeAxis& axis, double right,
                                  Extent extent)
{
    const auto first = std::ranges::partition_point(
        items, [&](const Item& each) { return axis.x(extent(each).second) < axis.left; });
    return {first, std::partition_point(first, items.end(), [&](const Item& each) {
                return axis.x(extent(each).first) <= right;
            })};
}

Badge lookOf(debug::MarkKind kind);

/// The numbers go in `ruler`, clear of the playhead, and their lines down to `bottom`.
void paintRuler(QPainter& painter, const QRect& ruler, int bottom, const TimeAxis& axis, Tick playhead);

// These two take time in proportion to the width, however long the run.
void paintTimelineLane(QPainter& painter, const QRect& box, const TimeAxis& axis, const TimelineLane& lane);
void paintLaneMarks(QPainter& painter, const QRect& box, const TimeAxis& axis,
                    const std::vector<LaneMark>& marks);

/// Its expression and value go in `title`.
void paintWatch(QPainter& painter, const QRect& title, const QRect& box, const TimeAxis& axis,
                const Watch& watch);

/// The line down from the ruler, under a tag with its tick.
void paintPlayhead(QPainter& painter, const QRect& ruler, int bottom, const TimeAxis& axis, Tick tick);

} // namespace sandtable::ui
