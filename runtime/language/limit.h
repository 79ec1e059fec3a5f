#pragma once

#include <cstddef>
#include <cstdint>

/// What a scenario may not exceed. docs/limits.md lists these.
namespace sandtable::limits {

inline constexpr std::size_t fileBytes = std::size_t{64} << 20;
inline constexpr std::uint32_t nesting = 256;
inline constexpr std::uint32_t stackFrames = 256;
inline constexpr std::uint32_t entities = 2'000'000;
inline constexpr std::uint32_t pendingTriggers = 4096;
inline constexpr std::uint32_t unreadMessages = 4096;
inline constexpr std::uint32_t statementsPerTick = 10'000;
inline constexpr std::size_t diagnostics = 1000;

} // namespace sandtable::limits
