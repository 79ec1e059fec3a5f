#include "terrain/terrain.h"

#include "terrain/height_cache.h"
#include "terrain/patch.h"

#include <stdexcept>

namespace sandtable::terrain {
namespace {

constexpr double maxCellsPerPage = 512;
constexpr std::size_t cacheBytes = std::size_t{64} << 20;

const Settings& validated(const Settings& settings, const Source& source)
{
    const auto require = [](bool holds, const char* message) {
        if (!holds)
            throw std::invalid_argument(message);
    };
    const Layout& layout = settings.layout;
    require(layout.width > 0 && layout.height > 0, "a terrain's size must be more than 0");
    require(layout.pageSize > 0 && std::isfinite(layout.pageSize), "the page size must be more than 0");
    require(!layout.isEndless() || source.isFlat(), "only a flat terrain can be endless");
    require(layout.isEndless() || std::max(layout.width, layout.height) <= 1e12,
            "a terrain can be at most 1e12 metres across");
    require(layout.isEndless() ||
                std::max(layout.width, layout.height) / layout.pageSize <= Layout::maxPagesAcross,
            "a terrain can be at most 1,000,000,000 pages across");
    require(settings.latency >= 0, "the latency cannot be negative");
    require(settings.preload >= 0, "the preload distance cannot be negative");
    return settings;
}

} // namespace

Terrain::Terrain(const Settings& settings, std::shared_ptr<const Source> source)
    : m_settings(validated(settings, *source)), m_source(std::move(source)),
      m_isFromFile(m_source->file() != nullptr),
      m_cells(static_cast<int>(
          std::clamp(std::ceil(layout().pageSize / m_source->spacing()), 1.0, maxCellsPerPage))),
      m_cellsPerMetre(m_cells / layout().pageSize)
{
    constexpr std::size_t bookkeepingBytes = 128;
    // A patch has a border and a frame.
    const int side = m_cells + (m_isFromFile ? 8 : 1);
    const std::size_t pageBytes =
        Grid{.columns = side, .rows = side}.size() * sizeof(float) + bookkeepingBytes;
    m_cache = std::make_unique<HeightCache>(m_source, layout().pageSize, m_cells, cacheBytes / pageBytes);
}

Terrain::~Terrain() = default;

Height Terrain::blockingHeight(Position at) const
{
    if (!layout().contains(at))
        return {0, Availability::OffTerrain};
    if (m_source->isFlat())
        return {};
    const PageId page = layout().pageOf(at);
    return heightIn(m_cache->get(page).get(), page, at);
}

std::vector<PageChecksum> Terrain::checksums() const
{
    std::vector<PageChecksum> sums;
    for (const auto& [page, reading] : m_cache->readings())
        sums.push_back({page, reading.checksum});
    return sums;
}

std::optional<std::string> Terrain::problemWith(PageId page) const
{
    return m_isFromFile ? m_cache->problemWith(page) : std::nullopt;
}

Height Terrain::heightInPatch(const float* heights, Position at)
{
    const double metres = Patch(heights).height(at);
    return std::isnan(metres) ? Height{0, Availability::NoData} : Height{metres};
}

Position Terrain::gradientInPatch(const float* heights, Position at)
{
    return Patch(heights).gradient(at);
}

} // namespace sandtable::terrain
