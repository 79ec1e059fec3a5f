#pragma once

#include "world/simulation.h"

#include <map>

namespace sandtable::cli {

/// Prints a run's log: what is said to standard output, and warnings and errors to standard error.
class LogPrinter
{
public:
    /// The messages of the simulation's last tick.
    void print(const world::Simulation& simulation);
    /// How often each warning and error was repeated.
    void printCounts(const world::Simulation& simulation) const;

private:
    std::map<language::Site, std::uint64_t> m_errorCounts;
    std::string m_line;
};

} // namespace sandtable::cli
