#include "tests/benchmarks/shapes.h"

#include <fmt/core.h>

namespace sandtable::bench {
namespace {

using Folder = const ScratchFolder&;

std::string crowdThatRuns(int count, const std::string& definitions)
{
    return fmt::format(
        "(var n 0) (entity unit (count {}) (set n (index)) (speed (min (n) 5)) (run main))\n{}", count,
        definitions);
}

std::string deepShady(int size, Folder)
{
    return crowdThatRuns(
        1000, "(shady main (node root \"\" (1 1 (n0)))\n" +
                  repeated(size, "(node n{0} \"\" (2 (= (mod (n) 997) {0}) (add n 3)) (1 1 (n{1})))\n") +
                  fmt::format("(node n{} \"\" (1 1 (add n 1))))", size));
}

std::string wideShady(int size, Folder)
{
    return crowdThatRuns(1000, "(shady main (node root \"\"\n" +
                                   repeated(size, "(2 (= (mod (n) 9973) {0}) (add n {1}))\n") +
                                   "(1 1 (add n 7))))");
}

std::string changingPriorities(int size, Folder)
{
    return crowdThatRuns(1000,
                         "(shady main (node root \"\"\n" +
                             repeated(size, "((mod (* (n) {1}) 101) (!= (mod (n) 3) 1) (add n {1}))\n") +
                             "(0 1 (add n 7))))");
}

std::string deepTree(int size, Folder)
{
    return crowdThatRuns(1000, "(tree main (forever\n" +
                                   repeated(size, "(reactive-sequence (check (> (n) -{1}))\n") + "(wait 1)" +
                                   std::string(static_cast<std::size_t>(size) + 2, ')'));
}

std::string wideTree(int size, Folder)
{
    return crowdThatRuns(200, "(tree main (forever (reactive-fallback\n" +
                                  repeated(size, "(sequence (check (= (n) -{1})) (wait 2))\n") +
                                  "(wait 1))))");
}

std::string xmlTree(int size, Folder folder)
{
    folder.write(
        "main.xml",
        "<root BTCPP_format='4'><BehaviorTree ID='main'><KeepRunningUntilFailure><Sequence>\n"
        "<Script code='n:=0'/>\n" +
            repeated(size, "<Fallback><ScriptCondition code='n > {0}'/><Script code='n+=1'/></Fallback>\n") +
            "</Sequence></KeepRunningUntilFailure></BehaviorTree></root>");
    return "(include \"main.xml\") (entity robot (count 100) (run main))";
}

std::string longGraph(int size, Folder)
{
    return crowdThatRuns(20, "(graph main (step s0 (wait 0))\n" +
                                 repeated(size, "(step s{1} (after s0) (wait (mod {0} 3)))\n") + ")");
}

std::string pendingTriggers(int size, Folder)
{
    return crowdThatRuns(100, "(plan main\n" + repeated(size, "(when (= (n) -{1}) (add n 1))\n") +
                                  "(while 1 (add n 1) (wait 1)))");
}

std::string crowdOnOneSpot(int size, Folder)
{
    return crowdThatRuns(size, "(shady main (node root \"\" (2 (> (count-within unit 5) 3) (wander 50))"
                               "(1 (> (nearest-distance unit) 9) (wait 1))))");
}

std::string comingAndGoing(int size, Folder)
{
    return crowdThatRuns(size, "(plan main (wait (random)) (create unit (run main)) (destroy))");
}

std::string messagesAndLocks(int size, Folder)
{
    return crowdThatRuns(
        size, "(engine slow (budget 50)) (entity judge (run queue))"
              "(plan queue (while 1 (signal go) (wait 0.5)))"
              "(plan main (while 1 (send (self) again) (receive again) (await go) (on slow (work 1))"
              "  (holding gate (wait 0))))");
}

std::string longLog(int size, Folder)
{
    return crowdThatRuns(size / 100,
                         "(plan main (while 1 (say \"seen at\" (position (x) (tick))) (wait 0)))");
}

std::string pagedTerrain(int size, Folder)
{
    return fmt::format("(terrain (generated 5) (size 8000) (page-size 500) (cache 300))"
                       "(area all 100 100 7900 100 7900 7900 100 7900)"
                       "(entity unit (count {}) (in all) (speed 40) (run move-to (random-position all)))",
                       size);
}

std::string manyIncludes(int size, Folder folder)
{
    for (int index = 0; index < size; ++index)
        folder.write(fmt::format("part-{}.sand", index),
                     fmt::format("(plan job-{0} (wait {0}) (add n 1))\n", index));
    return repeated(size, "(include \"part-{0}.sand\")\n") + crowdThatRuns(1, "(plan main (job-0))");
}

std::string manyPackages(int size, Folder)
{
    return repeated(size, "(use p{0}) (plan p{0}.job{0} (wait 1))\n") +
           crowdThatRuns(1, "(plan main" + repeated(size, " (job{0})\n") + ")");
}

std::string oneHugeLine(int size, Folder)
{
    return crowdThatRuns(1, "(plan main" + repeated(size / 2, " (set n (+ (n) {0})) (wait 0.1)") + ")");
}

} // namespace

std::span<const Shape> shapes()
{
    static constexpr Shape all[] = {
        {"A Shady tree {} deep", 20, 100, deepShady},
        {"A Shady node {} wide", 100, 100, wideShady},
        {"{} priorities that change", 20, 100, changingPriorities},
        {"A behaviour tree {} deep", 20, 100, deepTree},
        {"A behaviour tree {} wide", 100, 100, wideTree},
        {"An XML tree of {} branches with scripts", 100, 100, xmlTree},
        {"A graph of {} steps", 1000, 40, longGraph},
        {"{} pending triggers", 400, 100, pendingTriggers},
        {"{} on one spot", 10'000, 20, crowdOnOneSpot},
        {"{} that are replaced each second", 10'000, 40, comingAndGoing},
        {"{} with messages, an engine and a lock", 10'000, 40, messagesAndLocks},
        {"{} across paged terrain", 10'000, 100, pagedTerrain},
        {"A log of {} lines", 100'000, 100, longLog},
        {"{} small includes", 500, 10, manyIncludes},
        {"{} packages in use", 500, 10, manyPackages},
        {"One line of {} statements", 20'000, 10, oneHugeLine},
    };
    return all;
}

void reportShape(const Shape& shape, std::string_view through,
                 const std::function<Nanoseconds(const std::filesystem::path&)>& measure)
{
    const auto timeAt = [&](int size) {
        const ScratchFolder folder;
        return measure(folder.write("shape.sand", shape.generate(size, folder)));
    };
    reportGrowth(fmt::format("{}: {}", fmt::format(fmt::runtime(shape.name), shape.usualSize), through),
                 {timeAt(shape.usualSize / 10), timeAt(shape.usualSize), timeAt(shape.usualSize * 10)});
}

std::string repeated(int count, std::string_view pattern)
{
    std::string text;
    for (int index = 0; index < count; ++index)
        text += fmt::format(fmt::runtime(pattern), index, index + 1);
    return text;
}

} // namespace sandtable::bench
