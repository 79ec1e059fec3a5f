#include "tests/benchmarks/report.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace sandtable::bench {
namespace {

std::map<std::string_view, void (*)()>& benchmarks()
{
    static std::map<std::string_view, void (*)()> byName;
    return byName;
}

std::string timeText(Nanoseconds time)
{
    const double count = time.count();
    if (count < 1e3)
        return fmt::format("{:.1f} ns", count);
    return count < 1e6 ? fmt::format("{:.1f} µs", count / 1e3) : fmt::format("{:.1f} ms", count / 1e6);
}

void printRow(std::string_view work, std::string_view figure, std::string_view peer, std::string_view ratio,
              std::string_view target)
{
    fmt::print("| {:<58} | {:>10} | {:<28} | {:>7} | {:<14} |\n", work, figure, peer, ratio, target);
    std::fflush(stdout);
}

} // namespace

Nanoseconds fastest(int runs, const std::function<void()>& work)
{
    auto best = Nanoseconds::max();
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best = std::min(best, Nanoseconds(std::chrono::steady_clock::now() - start));
    }
    return best;
}

void report(std::string_view work, Nanoseconds time, std::string_view target)
{
    reportFigure(work, timeText(time), target);
}

void report(std::string_view work, Nanoseconds time, std::string_view peer, Nanoseconds peerTime,
            std::string_view target)
{
    printRow(work, timeText(time), fmt::format("{}: {}", peer, timeText(peerTime)),
             fmt::format("{:.2f}x", peerTime / time), target);
}

void reportGrowth(std::string_view work, const std::array<Nanoseconds, 3>& times)
{
    reportFigure(work, fmt::format("{}, {}, {}", timeText(times[0]), timeText(times[1]), timeText(times[2])),
                 "linear");
}

void reportFigure(std::string_view work, std::string_view figure, std::string_view target)
{
    printRow(work, figure, "", "", target);
}

std::filesystem::path sourcePath(std::string_view relative)
{
    return std::filesystem::path(SOURCE_DIR) / relative;
}

bool registerBenchmark(std::string_view name, void (*run)())
{
    return benchmarks().emplace(name, run).second;
}

int runBenchmarks(std::span<char*> filters)
{
    printRow("Work", "Sandtable", "Peer", "Ratio", "Target");
    printRow("---", "---:", "---", "---:", "---");
    int status = 0;
    for (const auto& benchmark : benchmarks()) {
        const auto matches = [&](const char* filter) {
            return benchmark.first.find(filter) != std::string_view::npos;
        };
        if (!filters.empty() && std::ranges::none_of(filters, matches))
            continue;
        try {
            benchmark.second();
        } catch (const std::exception& error) {
            fmt::print(stderr, "{} failed: {}\n", benchmark.first, error.what());
            status = 1;
        }
    }
    return status;
}

} // namespace sandtable::bench
