#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace sandtable::language {

class Node;

/// Metres east and north of the terrain's south-west corner.
struct Coordinates {
    double x = 0;
    double y = 0;

    bool operator==(const Coordinates&) const = default;
};

/// An open elevation file, as far as the compiler needs to know it. Immutable, so any thread may use it.
class TerrainFile
{
public:
    virtual ~TerrainFile() = default;

    /// Empty if the file has no place on Earth, or its projection does not reach so far.
    virtual std::optional<Coordinates> fromLonLat(double longitude, double latitude) const = 0;

    /// Absolute.
    std::filesystem::path path;
    Coordinates size;
    /// The largest page that keeps every cell.
    double largestPage = 0;
    bool isOnEarth = false;
};

/// The `file`, `crs` and `height-unit` of a terrain.
struct TerrainFileRequest {
    std::filesystem::path path;
    std::string crs;
    /// Metres in a unit of height.
    std::optional<double> heightUnit;

    bool operator==(const TerrainFileRequest&) const = default;
};

/// A file with perhaps a warning, or else why there is none.
struct TerrainFileAnswer {
    enum class About : std::uint8_t { File, Crs, HeightUnit };

    std::shared_ptr<const TerrainFile> file;
    About about = About::File;
    std::string message;
    /// The coordinate system that the file seems to be in, if stating that would settle the matter.
    std::string likelyCrs;
};

/// It is called by every compilation, from any thread, so it must be quick when it is asked again.
using TerrainFileOpener = TerrainFileAnswer (*)(const TerrainFileRequest&);

/// Whether the form is `(lonlat LON LAT)` with both written as numbers.
bool isPlainLonLat(Node form);

/// Why `(lonlat LON LAT)` has no position on a terrain with this file, which may be null.
std::string whyNoPosition(const TerrainFile* file);

} // namespace sandtable::language
