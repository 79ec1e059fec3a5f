#pragma once

#include <optional>
#include <string>

namespace sandtable::gdal {

/// Registers the formats that a terrain may have, and takes away every way to the network. It does so once,
/// for the whole process. Any thread may call it.
void setUpGdal();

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
