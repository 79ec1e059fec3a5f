#pragma once

namespace sandtable::world {

/// How many times longer a metre of the map takes on this grade than on level ground. Uphill is positive.
inline double slownessOn(double grade)
{
    return 1 + (grade > 0 ? 3 * grade : -grade);
}

} // namespace sandtable::world
