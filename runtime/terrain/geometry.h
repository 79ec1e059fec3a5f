#pragma once

#include <cmath>

namespace sandtable::terrain {

/// A place or a displacement in metres: x is east and y is north.
struct Position {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Position, Position) = default;
    friend constexpr Position operator+(Position a, Position b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Position operator-(Position a, Position b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Position operator*(Position a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Position operator/(Position a, double divisor) { return {a.x / divisor, a.y / divisor}; }
};

constexpr double dot(Position a, Position b)
{
    return a.x * b.x + a.y * b.y;
}

/// Positive when `b` points to the left of `a`.
constexpr double cross(Position a, Position b)
{
    return a.x * b.y - a.y * b.x;
}

inline double length(Position a)
{
    return std::sqrt(dot(a, a));
}

inline double distance(Position a, Position b)
{
    return length(b - a);
}

} // namespace sandtable::terrain
