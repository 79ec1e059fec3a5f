#pragma once

#include <filesystem>
#include <string>

namespace sandtable::ui {

/// The text of a new scenario, or else why there is none.
struct TerrainStarter {
    std::string text;
    std::string problem;
};

/// A scenario in which one entity roams the ground of an elevation file. It reads a little of the file.
TerrainStarter startOnTerrain(const std::filesystem::path& file);

} // namespace sandtable::ui
