#pragma once

#include "tests/benchmarks/programs.h"
#include "tests/benchmarks/report.h"

namespace sandtable::bench {

/// A kind of scenario that is awkward in one way, and can be generated at any size.
struct Shape {
    /// "{}" stands for the usual size.
    std::string_view name;
    int usualSize = 0;
    int ticks = 0;
    /// Gives the scenario's text, and writes whatever that includes.
    std::string (*generate)(int size, const ScratchFolder&) = nullptr;
};

std::span<const Shape> shapes();

/// Prints a row for the shape at three sizes. `measure` opens the scenario and runs it for the shape's ticks.
void reportShape(const Shape& shape, std::string_view through,
                 const std::function<Nanoseconds(const std::filesystem::path& scenario)>& measure);

/// The pattern once for each number from 0, with that in place of `{0}` and the next in place of `{1}`.
std::string repeated(int count, std::string_view pattern);

} // namespace sandtable::bench
