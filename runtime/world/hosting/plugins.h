#pragma once

#include "language/vocabulary.h"

#include <filesystem>
#include <optional>

/// The plugins of this process. Only a user's explicit request may load one, and none is ever unloaded. Any
/// thread may call these.
namespace sandtable::world {

struct Hosts;

struct Plugin {
    /// Canonical.
    std::filesystem::path path;
    /// Of the file's bytes.
    std::uint64_t digest = 0;
    /// Of its senses and tasks.
    std::vector<std::string> names;
    bool suppliesTerrain = false;
};

/// Runs the library's code. Says why, if it is refused; nothing is registered then. Loading one again does
/// nothing.
std::optional<std::string> loadPlugin(const std::filesystem::path& path);

/// In the order of loading.
std::vector<Plugin> loadedPlugins();
const Hosts& hostsOfPlugins();

/// The language with the built-in primitives and those of the plugins so far. It lasts for ever.
const language::Vocabulary& currentVocabulary();

} // namespace sandtable::world
