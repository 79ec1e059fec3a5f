#include "tests/benchmarks/runtime/workloads.h"
#include "tests/benchmarks/shapes.h"

#include <fmt/core.h>

#include <random>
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

Decided decideInLua(const std::string& interpreter, const std::filesystem::path& script)
{
    Decided decided;
    double nanoseconds = 0;
    setenv("WORKLOAD", script.c_str(), 1);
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

/// decide.sand as a programmer would write it, in whole numbers.
Decided decideInCpp()
{
    struct Agent {
        int a, b, c, d, e, score;
    };
    const auto decide = [](Agent& s) {
        const auto act = [&](int points, int& changed) {
            s.score += points;
            changed = (changed + s.score + 37) % 101;
        };
        if (s.a < 25)
            s.b < 25 ? act(0, s.a) : s.c < 33 ? act(1, s.c) : s.d < 50 ? act(2, s.c) : act(3, s.c);
        else if (s.b < 33)
            s.c < 25 ? act(4, s.c) : s.d < 33 ? act(5, s.b) : s.e < 50 ? act(6, s.c) : act(7, s.a);
        else if (s.c < 50)
            s.d < 25 ? act(8, s.c) : s.e < 33 ? act(9, s.e) : s.a < 50 ? act(10, s.b) : act(11, s.e);
        else
            s.e < 25 ? act(12, s.e) : s.d < 33 ? act(13, s.c) : s.b < 50 ? act(14, s.e) : act(15, s.e);
    };
    std::vector<Agent> agents;
    for (int i = 1; i <= deciders; ++i)
        agents.push_back({i * 37 % 101, i * 53 % 103, i * 71 % 107, i * 89 % 109, i * 97 % 113, 0});
    const Nanoseconds time = fastest(1, [&] {
        for (int tick = 0; tick < decidingTicks; ++tick)
            std::ranges::for_each(agents, decide);
    });
    std::int64_t total = 0;
    for (const Agent& agent : agents)
        total += agent.score;
    return {std::to_string(total), time / (deciders * decidingTicks)};
}

/// A random tree for decide.sand's agents, and the same choice as Lua.
class TwinTrees
{
public:
    TwinTrees(int depth, int width, bool ranked) : m_width(width), m_ranked(ranked)
    {
        lua = node("root", depth);
    }

    std::string shady;
    std::string lua;

private:
    char variable() { return static_cast<char>('a' + m_random() % 5); }

    /// Adds the node to `shady`, and gives its Lua.
    std::string node(const std::string& name, int depth)
    {
        std::string connections;
        std::string ranking = "local best, choice = -1, 0\n";
        std::string branches;
        for (int place = 0; place < m_width; ++place) {
            const auto [call, body] = depth > 1 ? descent(depth - 1) : leaf();
            const char tested = variable();
            const char weighed = variable();
            // Each is about as likely to be taken as the others, and the last always may be.
            const int limit = place + 1 == m_width ? 1000 : m_ranked ? 70 : 1 + 100 / (m_width - place);
            const int low = m_ranked || limit > 100 ? 0 : static_cast<int>(m_random() % (102 - limit));
            const std::string trigger =
                fmt::format("(and (>= ({0}) {1}) (< ({0}) {2}))", tested, low, low + limit);
            const std::string test = fmt::format("s.{0} >= {1} and s.{0} < {2}", tested, low, low + limit);
            connections += fmt::format(
                "({} {} {})", m_ranked ? fmt::format("(+ ({}) {})", weighed, place) : "1", trigger, call);
            ranking += fmt::format("if s.{0} + {1} > best and {2} then best, choice = s.{0} + {1}, {1} end\n",
                                   weighed, place, test);
            branches += fmt::format("{} {} then {}\n", place == 0 ? "if" : "elseif",
                                    m_ranked ? fmt::format("choice == {}", place) : test, body);
        }
        shady += fmt::format("(node {} \"\" {})\n", name, connections);
        return (m_ranked ? ranking : "") + branches + "end";
    }

    std::pair<std::string, std::string> descent(int depth)
    {
        const std::string name = fmt::format("n{}", m_nodes++);
        return {"(" + name + ")", node(name, depth)};
    }

    std::pair<std::string, std::string> leaf()
    {
        const auto points = m_random() % 16;
        const char changed = variable();
        return {
            fmt::format("(do (add score {0}) (set {1} (mod (+ ({1}) (score) 37) 101)))", points, changed),
            fmt::format("s.score = s.score + {0}; s.{1} = (s.{1} + s.score + 37) % 101", points, changed)};
    }

    std::mt19937 m_random{7};
    int m_width;
    bool m_ranked;
    int m_nodes = 0;
};

std::string withPartReplaced(std::string text, std::string_view from, std::string_view until,
                             std::string_view by)
{
    const std::size_t start = text.find(from);
    return text.replace(start, text.find(until, start) - start, by);
}

void compareWithLua(std::string_view shape, const std::string& scenario, const std::string& script,
                    int rounds, const std::function<Decided()>& handWritten = {})
{
    const ScratchFolder folder;
    const std::filesystem::path file = folder.write("decide.lua", script);
    const auto rules = rulesFor(scenario);
    Decided lua, luaJit, oneThread, twoThreads, all;
    for (int round = 0; round < rounds; ++round) {
        lua.keepFaster(decideInLua("lua5.4", file));
        luaJit.keepFaster(decideInLua("luajit", file));
        oneThread.keepFaster(decideInSandtable(rules, 1));
        twoThreads.keepFaster(decideInSandtable(rules, 2));
    }
    for (const Decided& each : {lua, luaJit, oneThread, twoThreads})
        all.keepFaster(each);
    report(fmt::format("A Shady decision, whole tick included: {}", shape), oneThread.each, "Lua 5.4",
           lua.each, "3x");
    report("  on two threads", twoThreads.each, "LuaJIT", luaJit.each, "1.5x");
    if (!handWritten)
        return;
    Decided limit;
    for (int round = 0; round < rounds; ++round)
        limit.keepFaster(handWritten());
    all.keepFaster(limit);
    report("  on one thread", oneThread.each, "hand-written C++", limit.each);
}

} // namespace

SANDTABLE_BENCHMARK(shadyDecision)
{
    const std::string scenario = contentsOf(sourcePath("tests/benchmarks/workloads/decide.sand"));
    const std::string script = contentsOf(sourcePath("tests/benchmarks/workloads/decide.lua"));
    compareWithLua("decide.sand", scenario, script, 5, decideInCpp);
    const auto compare = [&](std::string_view shape, const TwinTrees& trees) {
        compareWithLua(
            shape, withPartReplaced(scenario, "(shady choose", ";>", "(shady choose " + trees.shady + ")\n"),
            withPartReplaced(script, "  if s.a < 25", "end\n\nlocal agents", trees.lua + "\n"), 2);
    };
    compare("2 wide and 6 deep", TwinTrees(6, 2, false));
    compare("2 wide and 9 deep", TwinTrees(9, 2, false));
    compare("40 wide", TwinTrees(1, 40, false));
    compare("5 wide and 2 deep, with priorities that change", TwinTrees(2, 5, true));
}

SANDTABLE_BENCHMARK(manyDeciders)
{
    const auto rulesOf = [](int count) {
        return rulesFor(withPartReplaced(contentsOf(sourcePath("tests/benchmarks/workloads/decide.sand")),
                                         "(count ", ")", fmt::format("(count {}", count)));
    };
    report("100,000 on decide.sand: a tick on two threads", timeOfATick(rulesOf(100'000), 20, 2),
           "one thread", timeOfATick(rulesOf(100'000), 20, 1), "1.7x");
    report("1,000,000 on decide.sand: a tick", timeOfATick(rulesOf(1'000'000), 5, 2, 4), "under 30 ms");
    const ScratchFolder folder;
    const auto file =
        folder.write("million.sand",
                     std::string(rulesOf(1'000'000)->scenario->sources.file(language::FileId::Main).text()));
    reportFigure("  peak memory of sandtable-cli",
                 fmt::format("{} MB", runCommandLine("run", file, {"--ticks", "20"}) >> 20), "under 1 GB");
}
