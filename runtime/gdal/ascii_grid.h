#pragma once

#include <gdal_priv.h>

#include <filesystem>
#include <optional>
#include <string>

// What GDAL's reader of ASCII grids leaves to its caller.
namespace sandtable::gdal {

/// Lets the registered driver take a byte order mark, and refuse a truncated tile of a mosaic.
void mendAsciiDriver();

/// Reads the rows of a grid in order, from `next` to just before `end`, and gives false at the first that
/// fails. Asked for a row beyond the end of a truncated grid, GDAL takes exponential time to give up.
bool walkRows(GDALRasterBand& band, int& next, int end);

/// Reads the whole file for a word, which GDAL would take as 0, or a wrong number of values.
std::optional<std::string> findMistakeInGrid(const std::filesystem::path& path, std::int64_t cells);

} // namespace sandtable::gdal
