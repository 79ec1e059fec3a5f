#pragma once

#include "language/scenario.h"
#include "terrain/terrain.h"

namespace sandtable::world {

/// The ground that a scenario asks for. Throws std::invalid_argument as terrain::Terrain does.
std::shared_ptr<const terrain::Terrain> makeTerrain(const language::TerrainSettings& settings);

/// Opens an elevation file. The latest answers are kept until their files change on disk, so that checking
/// a text on every keystroke opens nothing. Any thread may call it.
language::TerrainFileAnswer openTerrainFile(const language::TerrainFileRequest& request);

/// What to tell an author of a page that could not be read, if this is one.
std::optional<std::string> problemWithPage(const terrain::Terrain& ground, terrain::PageId page);

/// Reads those pages, and says so if the file no longer gives the same heights for them.
std::optional<std::string> changedGround(const language::TerrainSettings& settings,
                                         std::span<const terrain::PageChecksum> checksums);

/// The `(file ...)` of a scenario's terrain, or null.
language::Node fileOptionOf(const language::Scenario& scenario);

} // namespace sandtable::world
