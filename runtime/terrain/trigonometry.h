#pragma once

#include "terrain/geometry.h"

// The C library picks its sin and atan2 by processor, so their last bits differ between machines. These use
// plain arithmetic, and give the same bits everywhere. They are exact at multiples of 90 degrees, within a
// few units in the last place elsewhere, and never return -0.
namespace sandtable::terrain {

double sinDegrees(double degrees);
double cosDegrees(double degrees);

/// The angle from the x axis to (x, y), in [-180, 180]. It is 0 at the origin.
double atan2Degrees(double y, double x);

/// The heading of a displacement, clockwise from north, in [0, 360).
double headingOf(Position displacement);

/// The unit vector along a heading.
Position directionOf(double heading);

} // namespace sandtable::terrain
