#pragma once

#include <sandtable/registry.h>

#if defined(_LIBCPP_VERSION)
#define SANDTABLE_STANDARD_LIBRARY "libc++"
#elif defined(_GLIBCXX_DEBUG)
#define SANDTABLE_STANDARD_LIBRARY "libstdc++ in debug mode"
#elif !_GLIBCXX_USE_CXX11_ABI
#define SANDTABLE_STANDARD_LIBRARY "libstdc++ with its old ABI"
#else
#define SANDTABLE_STANDARD_LIBRARY "libstdc++"
#endif

/// A plugin is loaded only if it was built with the same. The number goes up with any change to the layout
/// of a type in call.h or registry.h.
#define SANDTABLE_PLUGIN_INTERFACE "interface 1 on " SANDTABLE_STANDARD_LIBRARY

/// Starts the function with which a plugin fills a registry, once, when it is loaded:
///
///     SANDTABLE_PLUGIN(registry) { registry.sense(...); }
#define SANDTABLE_PLUGIN(registry)                                                                           \
    extern "C" [[gnu::visibility("default")]] const char* sandtablePluginInterface()                         \
    {                                                                                                        \
        return SANDTABLE_PLUGIN_INTERFACE;                                                                   \
    }                                                                                                        \
    extern "C" [[gnu::visibility("default")]] void sandtableRegister(sandtable::host::Registry& registry)
