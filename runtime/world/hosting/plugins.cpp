#include "world/hosting/plugins.h"

#include "language/translation.h"
#include "world/builtins.h"
#include "world/digest.h"
#include "world/hosting/host_calls.h"

#include <sandtable/plugin.h>

#include <dlfcn.h>

namespace sandtable::world {
namespace {

struct Loaded {
    std::mutex mutex;
    std::vector<Plugin> plugins;
    /// One for each plugin, with all before it.
    std::vector<std::shared_ptr<const HostTable>> tables;
};

/// Never destroyed: by then the plugins' own statics would be gone.
Loaded& loaded()
{
    static auto* const all = new Loaded;
    return *all;
}

std::optional<std::string> registerFrom(const std::filesystem::path& path, host::Registry& registry)
{
    void* library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        std::string_view reason = dlerror();
        if (const std::string prefix = path.string() + ": "; reason.starts_with(prefix))
            reason.remove_prefix(prefix.size());
        return language::tr("{}; expected a shared library", reason);
    }
    const auto interface = reinterpret_cast<const char* (*)()>(dlsym(library, "sandtablePluginInterface"));
    const auto fill = reinterpret_cast<void (*)(host::Registry&)>(dlsym(library, "sandtableRegister"));
    if (!interface || !fill)
        return language::tr("this library is no plugin; expected one that uses SANDTABLE_PLUGIN");
    if (interface() != std::string_view(SANDTABLE_PLUGIN_INTERFACE))
        return language::tr(
            "it was built for {}; expected {}, so build it again against this version of Sandtable",
            interface(), SANDTABLE_PLUGIN_INTERFACE);
    try {
        fill(registry);
    } catch (...) {
        return language::tr("it threw while it registered: {}", currentExceptionText());
    }
    return {};
}

} // namespace

std::optional<std::string> loadPlugin(const std::filesystem::path& path)
{
    // Given a bare name, dlopen would search the system's folders.
    std::error_code error;
    Plugin plugin{std::filesystem::canonical(path, error)};
    if (error)
        return error.message();
    if (!std::filesystem::is_regular_file(plugin.path, error))
        return language::tr("it is a folder or a device; expected a shared library");

    Loaded& all = loaded();
    const std::lock_guard lock(all.mutex);
    Digest digest;
    digest.addFile(plugin.path);
    plugin.digest = digest.value();
    if (const auto same = std::ranges::find(all.plugins, plugin.path, &Plugin::path);
        same != all.plugins.end()) {
        if (same->digest == plugin.digest)
            return {};
        return language::tr("it has changed since it was loaded; start Sandtable again to use the new one");
    }
    host::Registry registry;
    if (auto refusal = registerFrom(plugin.path, registry))
        return refusal;
    Hosts hosts = all.tables.empty() ? Hosts() : all.tables.back()->hosts();
    if (auto refusal = hosts.add(registry, plugin.path.filename().string()))
        return refusal;
    for (const host::Primitive& primitive : registry.primitives())
        plugin.names.push_back(primitive.declaration.name);
    plugin.suppliesTerrain = static_cast<bool>(registry.height());
    all.tables.push_back(HostTable::make(std::move(hosts)));
    all.plugins.push_back(std::move(plugin));
    return {};
}

std::vector<Plugin> loadedPlugins()
{
    const std::lock_guard lock(loaded().mutex);
    return loaded().plugins;
}

const Hosts& hostsOfPlugins()
{
    static const Hosts none;
    const std::lock_guard lock(loaded().mutex);
    return loaded().tables.empty() ? none : loaded().tables.back()->hosts();
}

const language::Vocabulary& currentVocabulary()
{
    const std::lock_guard lock(loaded().mutex);
    return loaded().tables.empty() ? builtInVocabulary() : loaded().tables.back()->vocabulary();
}

} // namespace sandtable::world
