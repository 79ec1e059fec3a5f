#pragma once

#include "world/simulation.h"

#include <map>

namespace sandtable::cli {

/// Prints a run's log: what is said to standard output, and warnings and errors to standard error.
class LogPrinter
{
public:
    /// The messages of the simulation's last tick.
    void print(const world::Simulation& simulation)
    {
        print(simulation.rules(), simulation.world(), simulation.messages());
    }
    void print(const world::Rules& rules, const world::World& world,
               const std::vector<world::Message>& messages);
    /// How often each warning and error was repeated.
    void printCounts(const world::Simulation& simulation) const;

private:
    /// By FILE:LINE:COLUMN, which outlasts an edit in a recording.
    std::map<std::string, std::uint64_t> m_errorCounts;
    std::string m_line;
};

} // namespace sandtable::cli
