#include "gdal/ascii_grid.h"
#include "gdal/georeference.h"
#include "gdal/setup.h"

#include <fmt/core.h>

#include <algorithm>

namespace sandtable::gdal {
namespace {

using terrain::RasterRequest;
using terrain::Window;

/// A text file must be read from its start to reach its end, which is quick up to this size.
constexpr std::uintmax_t largestTextChecked = 8 << 20;

bool hasFormat(GDALDataset& dataset, const char* format)
{
    return EQUAL(dataset.GetDriverName(), format);
}

/// An open dataset, which one thread may use at a time.
struct Handle {
    GDALDatasetUniquePtr dataset;
    GDALRasterBand* band = nullptr;
    /// Null if every cell has data.
    GDALRasterBand* mask = nullptr;
    /// How many rows of an ASCII grid are known to be there.
    int rowsWalked = 0;

    /// `dataset` is null if it cannot be opened.
    explicit Handle(const std::filesystem::path& path)
        : dataset(GDALDataset::Open(path.c_str(), GDAL_OF_RASTER | GDAL_OF_INTERNAL))
    {
        if (!dataset || dataset->GetRasterCount() == 0) {
            dataset.reset();
            return;
        }
        band = dataset->GetRasterBand(1);
        if (band->GetMaskFlags() != GMF_ALL_VALID) {
            mask = band->GetMaskBand();
        } else if (hasFormat(*dataset, "VRT")) {
            // The gaps between tiles would read as 0. Without its name, the change is not saved to the file.
            dataset->SetDescription("");
            band->SetNoDataValue(NAN);
        }
    }

    bool canReach(int endRow)
    {
        return dataset && (!hasFormat(*dataset, "AAIGrid") || walkRows(*band, rowsWalked, endRow));
    }
};

double metresPerUnit(const char* unit)
{
    static constexpr std::pair<const char*, double> known[] = {{"m", 1},
                                                               {"metre", 1},
                                                               {"metres", 1},
                                                               {"meter", 1},
                                                               {"meters", 1},
                                                               {"ft", 0.3048},
                                                               {"foot", 0.3048},
                                                               {"feet", 0.3048},
                                                               {"international foot", 0.3048},
                                                               {"US survey foot", 1200.0 / 3937},
                                                               {"US survey feet", 1200.0 / 3937},
                                                               {"Foot_US", 1200.0 / 3937},
                                                               {"ftUS", 1200.0 / 3937},
                                                               {"us-ft", 1200.0 / 3937},
                                                               {"km", 1000},
                                                               {"dm", 0.1},
                                                               {"cm", 0.01},
                                                               {"mm", 0.001}};
    const auto* found =
        std::ranges::find_if(known, [unit](const auto& each) { return EQUAL(each.first, unit); });
    return found == std::end(known) ? NAN : found->second;
}

class GdalRaster final : public terrain::Raster
{
public:
    /// Throws Refusal.
    GdalRaster(const RasterRequest& request, Handle handle)
        : m_path(request.path), m_place(*handle.dataset, request.crs), m_facts(m_place.facts()),
          m_warning(m_place.warning())
    {
        const GDALColorInterp colour = handle.band->GetColorInterpretation();
        if (colour == GCI_RedBand || colour == GCI_PaletteIndex)
            throw Refusal{{.message = "it is a picture, with colours in place of heights; expected an "
                                      "elevation file"}};
        const double unit = chooseHeightUnit(handle, request.heightUnit);
        m_scale = handle.band->GetScale() * unit;
        m_offset = handle.band->GetOffset() * unit;

        std::error_code error;
        const bool isText = hasFormat(*handle.dataset, "AAIGrid") || hasFormat(*handle.dataset, "USGSDEM");
        const bool checksEnd = isText ? std::filesystem::file_size(m_path, error) <= largestTextChecked
                                      : !hasFormat(*handle.dataset, "VRT");
        if (checksEnd && hasFormat(*handle.dataset, "AAIGrid")) {
            if (auto mistake = findMistakeInGrid(m_path, std::int64_t{m_facts.columns} * m_facts.rows))
                throw Refusal{{.message = std::move(*mistake)}};
        }
        m_idle.push_back(std::move(handle));
        float last = 0;
        if (const auto problem =
                checksEnd ? read({m_facts.columns - 1, m_facts.rows - 1, 1, 1}, {&last, 1}) : std::nullopt)
            throw Refusal{{.message = fmt::format("it is truncated or damaged ({})", *problem)}};
    }

    const std::optional<RasterNote>& warning() const { return m_warning; }

    std::vector<std::filesystem::path> files() const override
    {
        const ErrorTrap ignored;
        std::vector<std::filesystem::path> found{m_path};
        for (std::size_t index = 0; index < found.size(); ++index) {
            // A mosaic lists its tiles, but not those of a mosaic among them.
            if (index > 0 && found[index].extension() != ".vrt")
                continue;
            const Handle handle(found[index]);
            const CPLStringList names(handle.dataset ? handle.dataset->GetFileList() : nullptr);
            for (int name = 0; name < names.size(); ++name) {
                std::filesystem::path path = std::filesystem::path(names[name]).lexically_normal();
                if (path.extension() != ".vrt" || std::ranges::count(found, path) == 0)
                    found.push_back(std::move(path));
            }
        }
        return found;
    }
    const terrain::RasterFacts& facts() const override { return m_facts; }

    Position toCells(Position at) const override
    {
        const ErrorTrap quiet;
        return m_place.toCells(at);
    }

    std::optional<Position> fromLonLat(LonLat place) const override
    {
        const ErrorTrap quiet;
        return m_place.fromLonLat(place);
    }

    std::optional<LonLat> toLonLat(Position at) const override
    {
        const ErrorTrap quiet;
        return m_place.toLonLat(at);
    }

    std::optional<std::string> read(Window window, std::span<float> heights) const override
    {
        const ErrorTrap errors;
        Handle handle = takeHandle();
        const auto fetch = [&](GDALRasterBand& band, void* cells, GDALDataType type) {
            return band.RasterIO(GF_Read, window.column * window.stride, window.row * window.stride,
                                 window.columns * window.stride, window.rows * window.stride, cells,
                                 window.columns, window.rows, type, 0, 0, nullptr) == CE_None;
        };
        std::vector<std::uint8_t> hasData(heights.size(), 1);
        // A handle that has failed is dropped, since some formats keep the half-read block as if it were
        // good.
        if (!handle.canReach((window.row + window.rows) * window.stride) ||
            !fetch(*handle.band, heights.data(), GDT_Float32) ||
            (handle.mask && !fetch(*handle.mask, hasData.data(), GDT_Byte)) || errors.failure())
            return errors.failure().value_or("its data ends too soon");

        for (std::size_t index = 0; index < heights.size(); ++index) {
            const double metres = heights[index] * m_scale + m_offset;
            // Some files mark no data with a huge number, and do not say so.
            heights[index] = hasData[index] && std::abs(metres) < 1e9
                                 ? static_cast<float>(std::round(metres * 1000) / 1000)
                                 : NAN;
        }
        const std::scoped_lock lock(m_mutex);
        m_idle.push_back(std::move(handle));
        return {};
    }

private:
    double chooseHeightUnit(const Handle& handle, std::optional<double> stated)
    {
        const OGRSpatialReference* system = handle.dataset->GetSpatialRef();
        const char* name = handle.band->GetUnitType();
        std::optional<double> own;
        if (*name)
            own = metresPerUnit(name);
        else if (system && system->IsVertical())
            own = system->GetTargetLinearUnits("VERT_CS", &name);

        if (own && std::isnan(*own) && !stated)
            throw Refusal{{RasterNote::About::HeightUnit,
                           fmt::format(R"(its heights are in "{}", which is no known unit; expected )"
                                       "(height-unit metres) or (height-unit feet)",
                                       name)}};
        if (own && stated && std::abs(*own - *stated) > 1e-3)
            m_warning = {RasterNote::About::HeightUnit,
                         fmt::format("this overrides the file's own unit of height, {}", name)};
        m_facts.assumesHeightUnit = !own && !stated;
        return stated.value_or(own.value_or(1));
    }

    /// Each reader has a handle of its own, so that a map which reads much does not hold up a page.
    Handle takeHandle() const
    {
        std::unique_lock lock(m_mutex);
        if (m_idle.empty()) {
            lock.unlock();
            return Handle(m_path);
        }
        Handle handle = std::move(m_idle.back());
        m_idle.pop_back();
        return handle;
    }

    std::filesystem::path m_path;
    Georeference m_place;
    terrain::RasterFacts m_facts;
    std::optional<RasterNote> m_warning;
    double m_scale = 1;
    double m_offset = 0;
    mutable std::mutex m_mutex;
    mutable std::vector<Handle> m_idle;
};

std::string whyUnreadable(const std::filesystem::path& path, const ErrorTrap& errors)
{
    if (errors.failure())
        return fmt::format("it is truncated or damaged ({})", *errors.failure());
    if (EQUAL(path.extension().c_str(), ".hgt"))
        return "it is truncated or misnamed; expected a whole SRTM tile, with a name such as N44W072.hgt";
    return "it is not an elevation file, or is truncated; expected GeoTIFF, DTED, SRTM, USGS DEM, an ASCII "
           "grid or a VRT mosaic";
}

} // namespace
} // namespace sandtable::gdal

void sandtableOpenRaster(const sandtable::terrain::RasterRequest& request,
                         sandtable::terrain::OpenedRaster& opened)
{
    using namespace sandtable::gdal;
    setUpGdal();
    const ErrorTrap errors;
    try {
        Handle handle(request.path);
        if (!handle.dataset)
            throw Refusal{{.message = whyUnreadable(request.path, errors)}};
        auto raster = std::make_unique<GdalRaster>(request, std::move(handle));
        opened.note = raster->warning();
        opened.raster = std::move(raster);
    } catch (const Refusal& refusal) {
        opened.note = refusal.note;
    }
}
