#pragma once

#include "world/rules.h"

namespace sandtable::world {

/// A digest of all that bears on how a run goes on. It covers values and not their layout, so it is the
/// same at any number of threads, on any machine, and however the scenario's text is spaced or commented.
std::uint64_t hashOf(const Rules& rules, const World& world);

/// The world as bytes, for this build and this scenario alone. It is no format to store: a run is kept as
/// its sources, seed and inputs.
std::vector<std::byte> save(const Rules& rules, const World& world);

/// The memory that a copy takes, without the allocator's own.
std::size_t sizeOf(const World& world);

/// Empty if the bytes are damaged, or are not of this scenario and build.
std::optional<World> load(const Rules& rules, std::span<const std::byte> bytes);

} // namespace sandtable::world
