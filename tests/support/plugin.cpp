#include <sandtable/plugin.h>

#include <cstdio>
#include <cstdlib>
#include <stdexcept>

// A plugin for the tests. SANDTABLE_TEST_FAULT makes it misbehave, and SANDTABLE_TEST_NOISY makes it write
// a line to standard error whenever it is loaded or called.

using namespace sandtable::host;

namespace {

bool hasFault(std::string_view fault)
{
    const char* wanted = std::getenv("SANDTABLE_TEST_FAULT");
    return wanted && wanted == fault;
}

void makeNoise(const char* what)
{
    if (std::getenv("SANDTABLE_TEST_NOISY"))
        std::fprintf(stderr, "plugin: %s\n", what);
}

} // namespace

extern "C" const char* sandtablePluginInterface()
{
    return hasFault("version") ? "interface 0 on libstdc++" : SANDTABLE_PLUGIN_INTERFACE;
}

extern "C" void sandtableRegister(Registry& registry)
{
    makeNoise("loaded");
    registry.sense({"odds", {}, "The next odd number."}, [next = -1](const Call&) mutable {
        makeNoise("odds");
        return next += 2;
    });
    registry.sense({.name = "twice", .parameters = {{"N"}}, .calling = Calling::Pure},
                   [](const Call& call) { return 2 * call.number(0); });
    registry.task({"drill", {{"TURNS"}}, "Drills for so many turns."}, [](const Call& call) {
        return [turns = call.number(0), taken = 0](Turn& turn) mutable {
            makeNoise("drill");
            turn.progress = ++taken / turns;
            return taken < turns ? Status::Running : Status::Success;
        };
    });
    if (hasFault("clash"))
        registry.sense({"altitude"}, [](const Call&) { return 0; });
    if (hasFault("throws"))
        throw std::runtime_error("no licence server");
}
