#pragma once

#include <cstdint>

namespace sandtable::world {

class Shape;

/// The first thing that kept `sees` or `line-of-sight` from its target. It is noted only for an explanation.
struct Unseen {
    enum class Reason : std::uint8_t {
        Gone,
        OffTerrain,
        TooFar,     ///< It is `amount` metres away, and the range is `limit`.
        OutOfField, ///< It is `amount` degrees right of the gaze, or left if negative. The field is `limit`.
        Obstacle,
        Ground, ///< From about `amount` metres along the line.
        Unknown,
    };

    Reason reason = Reason::Gone;
    double amount = 0;
    double limit = 0;
    const Shape* obstacle = nullptr;
};

} // namespace sandtable::world
