#pragma once

#include "terrain/layout.h"
#include "terrain/source.h"

#include <optional>
#include <string>

namespace sandtable::terrain {

class HeightCache;

/// The options of a terrain. The default is endless and always resident, which only a flat source can be.
struct Settings {
    Layout layout;
    int latency = 5; ///< Ticks from a request to its page. A page never arrives before the next tick.
    std::uint32_t cachePages = 1024;
    double preload = 1000; ///< Metres ahead of a mover. 0 is off.
    bool assertOnBlocking = false;

    friend bool operator==(const Settings&, const Settings&) = default;

    /// A square, paged terrain that preloads one page ahead.
    static Settings paged(double size = 20000, double pageSize = 1000)
    {
        return {.layout = {size, size, pageSize}, .preload = pageSize};
    }
};

enum class Availability : std::uint8_t {
    Available,
    NotResident, ///< Ask again once the page has arrived.
    NoData,      ///< The source has no height there.
    OffTerrain,
};

/// The answer to a height query. It is true if the height is available.
struct Height {
    double metres = 0;
    Availability availability = Availability::Available;

    explicit operator bool() const { return availability == Availability::Available; }
};

/// A digest of the heights that were read from a file for a page.
struct PageChecksum {
    PageId page;
    std::uint64_t sum = 0;

    friend bool operator==(const PageChecksum&, const PageChecksum&) = default;
};

/// The ground itself: settings, source and cached heights. It lives outside the world, and all copies of a
/// world share one. Any thread may call it, and no call changes a simulation.
class Terrain
{
public:
    /// Throws std::invalid_argument, with a message for the author, if the settings make no sense.
    explicit Terrain(const Settings& settings = {}, std::shared_ptr<const Source> source = flatSource());
    ~Terrain();

    const Settings& settings() const { return m_settings; }
    const Layout& layout() const { return m_settings.layout; }
    const Source& source() const { return *m_source; }
    HeightCache& cache() const { return *m_cache; }

    /// How many cells lie along the side of a page.
    int cellsPerPage() const { return m_cells; }

    /// The height that a resident page would give, waiting for it if need be. This is the form for pool
    /// threads and views. Code that may run in a tick asks the Pager.
    Height blockingHeight(Position at) const;

    bool isUnderWater(double groundHeight) const { return groundHeight < m_source->waterLevel(); }

    /// Whether the source is a file, the only kind that may lack data.
    bool isFromFile() const { return m_isFromFile; }
    /// Of every page that has been read from a file so far, in order of page.
    std::vector<PageChecksum> checksums() const;
    /// Why a page that has been read has no data, if the file is at fault.
    std::optional<std::string> problemWith(PageId page) const;

    /// Interpolates a position's height from those of its page.
    Height heightIn(const float* heights, PageId page, Position at) const
    {
        if (m_isFromFile)
            return heightInPatch(heights, at);
        const Cell cell = cellAt(heights, page, at);
        const double south = cell.southWest + (cell.southEast - cell.southWest) * cell.within.x;
        const double north = cell.northWest + (cell.northEast - cell.northWest) * cell.within.x;
        const double metres = south + (north - south) * cell.within.y;
        return std::isnan(metres) ? Height{0, Availability::NoData} : Height{metres};
    }

    /// Metres of rise for a metre east and for a metre north.
    Position gradientIn(const float* heights, PageId page, Position at) const
    {
        if (m_isFromFile)
            return gradientInPatch(heights, at);
        const Cell cell = cellAt(heights, page, at);
        const double twist = (cell.northEast - cell.northWest) - (cell.southEast - cell.southWest);
        return Position{cell.southEast - cell.southWest + twist * cell.within.y,
                        cell.northWest - cell.southWest + twist * cell.within.x} *
               m_cellsPerMetre;
    }

private:
    struct Cell {
        double southWest, southEast, northWest, northEast;
        Position within;
    };

    static Height heightInPatch(const float* heights, Position at);
    static Position gradientInPatch(const float* heights, Position at);

    Cell cellAt(const float* heights, PageId page, Position at) const
    {
        const Position local = (at - layout().originOf(page)) * m_cellsPerMetre;
        const int column = std::min(static_cast<int>(local.x), m_cells - 1);
        const int row = std::min(static_cast<int>(local.y), m_cells - 1);
        const float* south = heights + row * (m_cells + 1) + column;
        const float* north = south + m_cells + 1;
        return {south[0], south[1], north[0], north[1], {local.x - column, local.y - row}};
    }

    Settings m_settings;
    std::shared_ptr<const Source> m_source;
    bool m_isFromFile;
    int m_cells;
    double m_cellsPerMetre;
    std::unique_ptr<HeightCache> m_cache;
};

} // namespace sandtable::terrain
