#pragma once

#include <array>
#include <chrono>
#include <filesystem>
#include <functional>
#include <span>
#include <string_view>

namespace sandtable::bench {

using Nanoseconds = std::chrono::duration<double, std::nano>;

/// The shortest of several runs, which is the one that other work on the machine disturbed least.
Nanoseconds fastest(int runs, const std::function<void()>& work);

/// Prints a row of the table: a time, and what it should be under.
void report(std::string_view work, Nanoseconds time, std::string_view target = {});

/// Prints a row with a peer's time for the same work, and how many times faster Sandtable is.
void report(std::string_view work, Nanoseconds time, std::string_view peer, Nanoseconds peerTime,
            std::string_view target = {});

/// Prints a row with the times at a tenth of the usual size, at that size and at ten times that.
void reportGrowth(std::string_view work, const std::array<Nanoseconds, 3>& times);

/// Prints a row whose figure is not a time.
void reportFigure(std::string_view work, std::string_view figure, std::string_view target = {});

std::filesystem::path sourcePath(std::string_view relative);

bool registerBenchmark(std::string_view name, void (*run)());

/// Runs the benchmarks whose names contain one of the filters, or all. One that throws fails the run.
int runBenchmarks(std::span<char*> filters);

} // namespace sandtable::bench

#define SANDTABLE_BENCHMARK(name)                                                                            \
    static void name();                                                                                      \
    [[maybe_unused]] static const bool name##Registered = sandtable::bench::registerBenchmark(#name, name);  \
    static void name()
