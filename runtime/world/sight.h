#pragma once

#include "world/rules.h"
#include "world/unseen.h"

namespace sandtable::world {

/// One end of a line of sight.
struct Viewpoint {
    Position position;
    /// Above the ground. Empty for what stands on it.
    std::optional<double> flightHeight;
};

enum class Sight : std::uint8_t {
    Clear,
    Blocked,
    Unknown, ///< Nothing that is known is in the way, but a page is missing or has no data.
};

/// Whether the ground, or between two that stand on it an obstacle, is in the way. Both are on the terrain.
/// It reads only resident pages, and adds the first few that are missing to `requests`. Any thread may ask.
/// `blocker`, if given, is told what has Blocked it.
Sight sightBetween(const Rules& rules, const terrain::Pager& pager, Viewpoint from, Viewpoint to,
                   terrain::Asker asker, terrain::Requests& requests, Unseen* blocker = nullptr);

} // namespace sandtable::world
