#pragma once

#include "debug/why.h"

namespace sandtable::debug {

enum class DifferenceKind : std::uint8_t {
    // Decisions.
    Existence, ///< The entity is in one run only; the other's value is empty.
    Task,      ///< Its tasks, or the leaves that its Shady trees chose, as written.
    Said,      ///< What it said, or its errors.
    // State.
    Variable, ///< The variable or global `name`.
    Position,
};

/// Entities are paired by name.
struct Difference {
    Tick tick = 0;
    DifferenceKind kind = DifferenceKind::Task;
    /// Empty for a global.
    std::string entity;
    std::string name;
    /// In the first run, and in the second.
    std::array<std::string, 2> values;
    /// Empty for a global, and where the entity does not exist.
    std::array<std::optional<Explanation>, 2> explanations;
};

/// Where an entity went in the first run, from just before it parted from the second.
struct Ghost {
    struct Point {
        Tick tick = 0;
        language::Coordinates position;
    };

    std::string name;
    std::vector<Point> path;
};

struct Comparison {
    /// The earliest difference of any kind. Empty if the runs agree.
    std::optional<Difference> first;
    /// The earliest that is a decision.
    std::optional<Difference> firstDecision;
    /// The first few hundred entities whose paths part.
    std::vector<Ghost> ghosts;
    /// The last tick that was compared.
    Tick until = 0;
};

enum class Ghosts : std::uint8_t { Without, With };

/// Runs both side by side up to `until`, also past their recorded ends. Without ghosts, it stops at the first
/// decision that differs.
std::optional<Comparison> compare(const History& first, const History& second, Tick until, Ghosts ghosts,
                                  const Cancel& cancel = {});

} // namespace sandtable::debug
