#pragma once

#include "language/scenario.h"
#include "terrain/file_source.h"

namespace sandtable::world {

/// An elevation file as both the compiler and the pager use it. Any thread may use it.
class GroundFile final : public language::TerrainFile
{
public:
    GroundFile(std::filesystem::path absolute, std::shared_ptr<const terrain::Raster> raster);

    std::optional<language::Coordinates> fromLonLat(double longitude, double latitude) const override;

    const std::shared_ptr<const terrain::FileSource> source;
};

/// The source of a terrain that has a file, or else null.
std::shared_ptr<const terrain::FileSource> fileSourceOf(const language::TerrainSettings& settings);

/// A position as `(lonlat LON LAT)`, to a small part of a cell. Empty if the terrain has no longitudes.
std::optional<std::string> spellLonLat(const language::TerrainSettings& settings, terrain::Position at);

} // namespace sandtable::world
