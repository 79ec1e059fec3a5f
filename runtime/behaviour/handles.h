#pragma once

#include <cstdint>

namespace sandtable {

/// Tick 0 is the world before anything has run.
using Tick = std::int64_t;

/// Counts up in the order of creation, and is never used twice in a run.
enum class EntityId : std::uint32_t { None = ~0U };

} // namespace sandtable
