#pragma once

#include "tests/benchmarks/report.h"
#include "world/builtins.h"
#include "world/simulation.h"

#include <malloc.h>

namespace sandtable::bench {

inline std::shared_ptr<const world::Rules> rulesFor(language::SourceSet sources)
{
    const auto scenario = language::compile(std::move(sources), world::builtInVocabulary());
    if (!scenario->program)
        throw std::runtime_error(scenario->sources.render(scenario->diagnostics.front()));
    return std::make_shared<world::Rules>(scenario, world::builtInPrimitives());
}

inline std::shared_ptr<const world::Rules> rulesFor(std::string text)
{
    return rulesFor(language::SourceSet::fromText(std::move(text)));
}

inline std::size_t bytesAllocated()
{
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/// The time of one tick, once the first few have got everything under way.
inline Nanoseconds timeOfATick(const std::shared_ptr<const world::Rules>& rules, int ticks,
                               std::uint32_t threads = 1, int runs = 7)
{
    world::Simulation simulation(rules, 0, threads);
    const auto tick = [&](int count) {
        while (count-- > 0)
            simulation.tick();
    };
    tick(3);
    return fastest(runs, [&] { tick(ticks); }) / ticks;
}

/// What a command prints. Throws if it fails.
inline std::string outputOf(const std::string& command)
{
    std::FILE* pipe = popen(command.c_str(), "r");
    std::string output(4096, '\0');
    output.resize(pipe ? std::fread(output.data(), 1, output.size(), pipe) : 0);
    if (!pipe || pclose(pipe) != 0)
        throw std::runtime_error(command + " did not run");
    return output;
}

} // namespace sandtable::bench
