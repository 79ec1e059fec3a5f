#include "tests/benchmarks/runtime/workloads.h"

#include <fmt/core.h>

#include <sstream>

using namespace sandtable;
using namespace sandtable::bench;

namespace {

constexpr int deciders = 10'000;
constexpr int decidingTicks = 500;

struct Decided {
    std::string total;
    Nanoseconds each = Nanoseconds::max();

    void keepFaster(const Decided& other)
    {
        if (!total.empty() && other.total != total)
            throw std::runtime_error(fmt::format("the results differ: {} and {}", total, other.total));
        *this = {other.total, std::min(each, other.each)};
    }
};

Decided decideInLua(const std::string& interpreter)
{
    Decided decided;
    double nanoseconds = 0;
    setenv("WORKLOAD", sourcePath("tests/benchmarks/workloads/decide.lua").c_str(), 1);
    std::istringstream(outputOf(interpreter + " \"$WORKLOAD\"")) >> decided.total >> nanoseconds;
    decided.each = Nanoseconds(nanoseconds);
    return decided;
}

Decided decideInSandtable(const std::shared_ptr<const world::Rules>& rules, std::uint32_t threads)
{
    world::Simulation simulation(rules, 0, threads);
    const Nanoseconds time = fastest(1, [&] {
        while (simulation.world().tick < decidingTicks)
            simulation.tick();
    });
    simulation.tick();
    simulation.tick();
    return {simulation.messages().at(0).text, time / (deciders * decidingTicks)};
}

std::string repeated(int count, std::string_view pattern)
{
    std::string text;
    for (int index = 0; index < count; ++index)
        text += fmt::format(fmt::runtime(pattern), index);
    return text;
}

} // namespace

SANDTABLE_BENCHMARK(shadyDecision)
{
    const auto rules = rulesFor(language::SourceSet(sourcePath("tests/benchmarks/workloads/decide.sand")));
    Decided lua, luaJit, oneThread, twoThreads, all;
    for (int round = 0; round < 5; ++round) {
        lua.keepFaster(decideInLua("lua5.4"));
        luaJit.keepFaster(decideInLua("luajit"));
        oneThread.keepFaster(decideInSandtable(rules, 1));
        twoThreads.keepFaster(decideInSandtable(rules, 2));
    }
    for (const Decided& each : {lua, luaJit, oneThread, twoThreads})
        all.keepFaster(each);
    report("A Shady decision, whole tick included, one thread", oneThread.each, "Lua 5.4", lua.each, "1x");
    report("The same", oneThread.each, "LuaJIT", luaJit.each);
    report("The same on two threads", twoThreads.each, "LuaJIT", luaJit.each);
}

SANDTABLE_BENCHMARK(waiting)
{
    const std::string busy = "(var n 0) (entity busy (run count)) (plan count (while 1 (add n 1) (wait 0))) ";
    const Nanoseconds alone = timeOfATick(rulesFor(busy), 20'000);
    const Nanoseconds beside =
        timeOfATick(rulesFor(busy + "(entity idle (count 100000) (run wait 1e6))"), 20'000);
    report("A tick of a one-entity world", alone, "under 1 µs");
    report("What 100,000 entities that only wait add to it", std::max(beside - alone, Nanoseconds(0)),
           "under 1 µs");
    report("One wait, from issued to woken",
           timeOfATick(rulesFor("(entity a (count 1000) (run p)) (plan p (while 1 (wait 0.5)))"), 500) * 5 /
               1000,
           "under 50 ns");
}

SANDTABLE_BENCHMARK(pendingTriggers)
{
    const auto rules = rulesFor("(var n 0) (entity a (count 500) (run p)) (plan p " +
                                repeated(40, "(when (> (n) {}) (add n 1))") + ")");
    report("A pending trigger whose condition is false", timeOfATick(rules, 50) / (500 * 40), "under 5 ns");
}

SANDTABLE_BENCHMARK(readingAndChecking)
{
    for (const int plans : {2'000, 20'000}) {
        const std::string text = "(var fuel 0) (point depot 1 2)\n" + repeated(plans, R"(
; Plan {0} refuels on its way.
(plan deliver-{0}
  (when (< (fuel) {0}) :resume
    (move-to depot)
    (set fuel (+ (fuel) 100)))
  (while (> (distance-to depot) 2.5)
    (move-to (* (random) 100) {0})
    (say "arrived with" (fuel))))
)");
        const Nanoseconds time = fastest(
            3, [&] { language::compile(language::SourceSet::fromText(text), world::builtInVocabulary()); });
        reportFigure(
            fmt::format("Reading, checking and compiling {:.1f} MB", static_cast<double>(text.size()) / 1e6),
            fmt::format("{:.0f} MB/s", static_cast<double>(text.size()) * 1e3 / time.count()), "50 MB/s");
    }
}

SANDTABLE_BENCHMARK(commandLineStart)
{
    setenv("WORKLOAD", sourcePath("tests/cases/move.sand").c_str(), 1);
    setenv("PROGRAM",
           (std::filesystem::read_symlink("/proc/self/exe").parent_path() / "sandtable-cli").c_str(), 1);
    report("sandtable-cli run on a small file",
           fastest(30, [] { outputOf(R"(exec "$PROGRAM" run "$WORKLOAD")"); }), "under 10 ms");
}
