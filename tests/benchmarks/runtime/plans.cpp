#include "tests/benchmarks/runtime/workloads.h"
#include "tests/benchmarks/shapes.h"

#include <fmt/core.h>

using namespace sandtable;
using namespace sandtable::bench;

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
    const auto measure = [](std::string_view work, int entities, int triggers, std::string_view pattern) {
        const auto rules = rulesFor(
            fmt::format("(var n 0) (var m 5) (point home 900 900) (entity a (count {}) (run p)) (plan p {})",
                        entities, repeated(triggers, pattern)));
        report(work, timeOfATick(rules, 1 + 1'000'000 / (entities * triggers)) / (entities * triggers),
               "under 5 ns");
    };
    measure("A pending trigger whose condition is false, 40 each on 500 entities", 500, 40,
            "(when (> (n) {}) (add n 1))");
    measure("  2 each on 100,000", 100'000, 2, "(when (> (n) {}) (add n 1))");
    measure("  4,000 on one", 1, 4000, "(when (> (n) {}) (add n 1))");
    measure("  with two comparisons and a sum", 500, 40,
            "(whenever (and (> (m) 1) (> (+ (n) (m)) 1{})) (add n 1))");
    measure("  with a distance", 500, 40, "(when (< (distance-to home) {}) (add n 1))");
}

SANDTABLE_BENCHMARK(readingAndChecking)
{
    for (const int plans : {200, 2'000, 20'000}) {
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
            fmt::format("Reading, checking and compiling {:.2g} MB", static_cast<double>(text.size()) / 1e6),
            fmt::format("{:.0f} MB/s", static_cast<double>(text.size()) * 1e3 / time.count()), "50 MB/s");
    }
}

SANDTABLE_BENCHMARK(commandLineStart)
{
    report("sandtable-cli run on a small file",
           fastest(30, [] { runCommandLine("run", sourcePath("tests/cases/move.sand")); }), "under 10 ms");
}
