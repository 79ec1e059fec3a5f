#pragma once

#include <cstddef>
#include <cstdint>

/// What a scenario may not exceed. docs/limits.md lists these.
namespace sandtable::limits {

inline constexpr std::size_t fileBytes = std::size_t{64} << 20;
inline constexpr std::uint32_t nesting = 256;
inline constexpr std::uint32_t stackFrames = 256;
inline constexpr std::uint32_t entities = 2'000'000;
inline constexpr std::uint32_t entitiesEver = 4'000'000'000;
inline constexpr std::uint32_t pendingTriggers = 4096;
inline constexpr std::uint32_t unreadMessages = 4096;
inline constexpr std::uint32_t unreadMessagesInAll = 10'000'000;
inline constexpr std::uint32_t storeItems = 10'000'000;
/// Messages, signals, orders, creations, puts and writes to globals. The jobs of Decide have equal shares,
/// and some more for each of their entities.
inline constexpr std::uint32_t effectsPerTick = 4'000'000;
inline constexpr std::uint32_t effectsPerEntity = 8;
/// One for each entity that a message, signal, order or `destroy` is addressed to.
inline constexpr std::uint32_t deliveriesPerTick = 20'000'000;
/// Edges and cells of terrain that one search for a path looks at.
inline constexpr std::uint64_t searchSteps = 40'000'000;
inline constexpr std::uint32_t statementsPerTick = 10'000;
/// For all the cleanups of one entity in one tick, since those cannot pause.
inline constexpr std::uint32_t cleanupStatements = 100'000;
inline constexpr std::uint32_t handlers = 1024;
inline constexpr std::uint32_t resources = 32;
inline constexpr std::uint32_t arguments = 256;
/// Ways from a Shady tree's root to its leaves, all of which one decision may have to try.
inline constexpr std::uint32_t shadyPaths = 10'000'000;
/// Operations in one evaluation of a sense, with the senses that it calls.
inline constexpr std::uint64_t senseOperations = 10'000'000;
inline constexpr std::uint32_t graphItems = 16'000'000;
/// Further combinations of kinds and names of arguments, for each of which a definition is compiled again.
inline constexpr std::size_t variants = 200'000;
inline constexpr std::size_t instructions = 40'000'000;
/// For all the XML trees of a scenario, with each subtree written out wherever it is used.
inline constexpr std::size_t xmlNodes = 100'000;
inline constexpr std::size_t xmlBytes = std::size_t{16} << 20;
inline constexpr std::uint32_t xmlDepth = 1024;
/// A text that a script has joined, or that a loop has taken from a queue.
inline constexpr std::size_t computedTextBytes = 512;
/// Ticks of the children of RecoveryNodes, in one tick of a tree.
inline constexpr std::uint32_t recoverySteps = 10'000;
inline constexpr std::size_t diagnostics = 1000;

} // namespace sandtable::limits
