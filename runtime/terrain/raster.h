#pragma once

#include "terrain/geometry.h"

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace sandtable::terrain {

/// Degrees east and north, on WGS 84.
struct LonLat {
    double longitude = 0;
    double latitude = 0;
};

/// An elevation file, and what its author says of it.
struct RasterRequest {
    std::filesystem::path path;
    /// Such as "EPSG:4326", or "local" for plain metres. Empty leaves it to the file.
    std::string crs;
    /// Metres in a unit of height. Empty leaves it to the file.
    std::optional<double> heightUnit;
};

/// What an open elevation file is like.
struct RasterFacts {
    int columns = 0;
    int rows = 0;
    /// The north-east corner, in metres, of the smallest rectangle that holds it.
    Position size;
    /// The shorter side of a cell, in metres.
    double cellSize = 0;
    /// The name of its coordinate system. Empty if it has no place on Earth.
    std::string crsName;
    /// Neither the file nor its author gave a unit for the heights, or for the cells.
    bool assumesHeightUnit = false;
    bool assumesCellUnit = false;
};

/// A rectangle of the grid that has one cell for each `stride` x `stride` of a file's.
struct Window {
    int column = 0;
    int row = 0;
    int columns = 0;
    int rows = 0;
    int stride = 1;
};

/// An open elevation file, laid out in metres east and north of its south-west corner. Any number of
/// threads may call it at once.
class Raster
{
public:
    virtual ~Raster() = default;

    virtual const RasterFacts& facts() const = 0;
    /// All that its heights and its place come from: the tiles of a mosaic too.
    virtual std::vector<std::filesystem::path> files() const { return {}; }

    /// A position as a column and a row of the file, where 0 0 is the outer corner of its first cell.
    virtual Position toCells(Position at) const = 0;
    /// Both are empty if the file has no place on Earth, or its projection does not reach so far.
    virtual std::optional<Position> fromLonLat(LonLat place) const = 0;
    virtual std::optional<LonLat> toLonLat(Position at) const = 0;

    /// Writes heights in metres, or NaN for no data, in the file's order. The window must lie within the
    /// file. Gives the reason if it cannot be read.
    virtual std::optional<std::string> read(Window window, std::span<float> heights) const = 0;
};

/// What an author must know about a file, in an author's words.
struct RasterNote {
    enum class About : std::uint8_t { File, Crs, HeightUnit };

    About about = About::File;
    std::string message;
    /// The coordinate system that the file seems to be in, if stating that would settle the matter.
    std::string likelyCrs;
};

/// A raster with perhaps a warning, or else why there is none.
struct OpenedRaster {
    std::unique_ptr<const Raster> raster;
    std::optional<RasterNote> note;
};

/// Opens a file, but reads few of its heights. The first call loads GDAL, and shuts it off from the network.
OpenedRaster openRaster(const RasterRequest& request);

inline constexpr std::array rasterEndings{".tif", ".tiff", ".dt0", ".dt1", ".dt2",
                                          ".hgt", ".dem",  ".asc", ".vrt"};

/// Whether the name has one of those endings, in either case.
bool isNamedLikeRaster(const std::filesystem::path& path);

} // namespace sandtable::terrain

/// The entry point of the module that holds all use of GDAL.
extern "C" void sandtableOpenRaster(const sandtable::terrain::RasterRequest& request,
                                    sandtable::terrain::OpenedRaster& opened);
