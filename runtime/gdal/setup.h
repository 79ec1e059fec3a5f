#pragma once

#include <gdal_priv.h>

#include <optional>
#include <string>

namespace sandtable::gdal {

/// Registers the formats that a terrain may have, and takes away every way to the network. It does so once,
/// for the whole process. Any thread may call it.
void setUpGdal();

/// Reads the rows of an ASCII grid in order, from `next` to just before `end`, and gives false at the first
/// that fails. Asked for a row beyond the end of a truncated grid, GDAL takes exponential time to give up.
bool walkRows(GDALRasterBand& band, int& next, int end);

/// While it lives, what GDAL would print on this thread is kept here instead.
class ErrorTrap
{
public:
    ErrorTrap();
    ErrorTrap(const ErrorTrap&) = delete;
    ErrorTrap& operator=(const ErrorTrap&) = delete;
    ~ErrorTrap();

    /// The first error, which is the cause of any others, as one line.
    const std::optional<std::string>& failure() const { return m_failure; }

private:
    std::optional<std::string> m_failure;
};

} // namespace sandtable::gdal
