#pragma once

#include "terrain/pager.h"

namespace sandtable::terrain {

/// The rectangle whose corners carry an entity, in metres. An empty one stands on a single point.
struct Footprint {
    double length = 0;
    double width = 0;
};

/// Where an entity is and how it lies. Angles are degrees.
struct Pose {
    Position position;
    double heading = 0;
    double altitude = 0;
    double pitch = 0; ///< Positive with the nose up.
    double roll = 0;  ///< Positive with the right side down.

    friend bool operator==(const Pose&, const Pose&) = default;
};

/// What place() does when a support point has no height.
enum class IfMissing : std::uint8_t {
    PlaceAsAsked,  ///< The pose becomes the one asked for, regardless of terrain.
    ChangeNothing, ///< Requires all data, so the call can be polled.
};

/// Sets `pose` to the position and heading of `asked`, resting on the ground. To clamp an entity where it is,
/// pass its pose as both. Every missing page is appended to `requests`. A corner that overhangs the terrain's
/// edge rests on that edge. It never blocks, and threads may call it as they do the pager's queries.
Availability place(const Pager& pager, Pose& pose, const Pose& asked, Footprint footprint,
                   IfMissing ifMissing, Asker asker, Requests& requests);

/// Whether a straight step over resident pages ends on, or passes over, ground for which there is no data.
bool crossesNoData(const Pager& pager, Position from, Position to);

} // namespace sandtable::terrain
