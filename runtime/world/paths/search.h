#pragma once

#include "world/paths/going.h"

namespace sandtable::world {

/// A way from a start to a goal, or why there is none.
struct Path {
    /// The start is not among them, and the goal is the last.
    std::vector<terrain::Position> corners;
    behaviour::FailureKind failure = behaviour::FailureKind::None;
};

/// The quickest way round steep ground, water and obstacles, by A*. It is a pure function, which blocks for
/// heights. Any thread may call it.
Path findPath(const terrain::Terrain& terrain, Obstacles obstacles, const PathRequest& request);

} // namespace sandtable::world
