#pragma once

#include "language/scenario.h"
#include "terrain/terrain.h"

namespace sandtable::world {

/// The ground that a scenario asks for. Throws std::invalid_argument as terrain::Terrain does.
std::shared_ptr<const terrain::Terrain> makeTerrain(const language::TerrainSettings& settings);

} // namespace sandtable::world
