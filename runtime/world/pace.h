#pragma once

#include <algorithm>

namespace sandtable::world {

/// How many times longer a metre of the map takes on this grade than on level ground. Uphill is positive.
inline double slownessOn(double grade)
{
    return 1 + std::max(3 * grade, -grade);
}

} // namespace sandtable::world
