#pragma once

#include "terrain/geometry.h"

#include <algorithm>
#include <compare>
#include <cstdint>
#include <limits>
#include <vector>

namespace sandtable::terrain {

/// A page, counted from the terrain's south-west corner.
struct PageId {
    std::int32_t column = 0;
    std::int32_t row = 0;

    friend constexpr auto operator<=>(PageId, PageId) = default;
    constexpr std::uint64_t key() const
    {
        return std::uint64_t{static_cast<std::uint32_t>(column)} << 32 | static_cast<std::uint32_t>(row);
    }
};

/// How a terrain is cut into square pages. A page owns its west and south edges, and the last ones own the
/// terrain's far edges too. The default is endless, with all of it in page 0 0. Pure, so any thread may ask.
struct Layout {
    static constexpr double endless = std::numeric_limits<double>::infinity();
    static constexpr double maxPagesAcross = 1e9;

    double width = endless;  ///< Metres from west to east.
    double height = endless; ///< Metres from south to north.
    double pageSize = 1000;

    friend bool operator==(const Layout&, const Layout&) = default;

    bool isEndless() const { return width == endless; }

    bool contains(Position at) const
    {
        return (at.x >= 0 && at.y >= 0 && at.x <= width && at.y <= height) || isEndless();
    }

    /// The nearest position on the terrain.
    Position clamp(Position at) const
    {
        return isEndless() ? at : Position{std::clamp(at.x, 0.0, width), std::clamp(at.y, 0.0, height)};
    }

    /// The page under a position, or the nearest one if that is off the terrain.
    PageId pageOf(Position at) const
    {
        return isEndless() ? PageId{} : PageId{indexOf(at.x, width), indexOf(at.y, height)};
    }

    /// The south-west corner of a page.
    Position originOf(PageId page) const { return {page.column * pageSize, page.row * pageSize}; }

    /// The nearest position for which pageOf() gives that page.
    Position clampToPage(Position at, PageId page) const;

    /// The page that a straight line enters after `page`, on its way to a target in another page.
    PageId nextPage(PageId page, Position from, Position target) const;

    /// Appends the pages that a mover enters in its next `metres` towards a target, nearest first. Its own
    /// page is left out, and so is whatever lies beyond the target or the terrain.
    void pagesAhead(Position from, Position target, double metres, std::vector<PageId>& pages) const;

    /// How many metres one can go from a position along a unit vector before leaving the terrain.
    double distanceToEdge(Position from, Position direction) const;

private:
    std::int32_t indexOf(double coordinate, double extent) const
    {
        if (coordinate >= extent) [[unlikely]]
            return static_cast<std::int32_t>(std::ceil(extent / pageSize)) - 1;
        return coordinate > 0 ? static_cast<std::int32_t>(coordinate / pageSize) : 0;
    }
};

} // namespace sandtable::terrain
