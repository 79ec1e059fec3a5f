#pragma once

#include "world/effects.h"
#include "world/rules.h"

namespace sandtable::world {

/// What the serial parts of a tick work on.
struct Stage {
    const Rules& rules;
    World& world;
    /// The log of this tick.
    std::vector<Message>& messages;

    /// Logs a run-time error, and keeps it for the debugger.
    void logError(Message error) const;
    /// The same, for one that shows only now: the entity's behaviours end in its next Decide.
    void raise(EntityId entity, Site site, std::string text) const;
    /// Logs the first warning of each statement, and counts the rest.
    void warn(EntityId entity, const behaviour::Failure& failure) const;
    /// For a page that has just become resident: logs an error if its file could not be read.
    void checkPage(terrain::PageId page) const;
};

/// Why a task failed: "dropped by the trigger at convoy.sand:21:3".
std::string explain(const Rules& rules, const behaviour::Failure& failure);

} // namespace sandtable::world
