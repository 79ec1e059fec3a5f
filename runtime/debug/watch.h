#pragma once

#include "debug/why.h"

namespace sandtable::debug {

/// An expression that the user has typed. Evaluating it changes nothing, not even a random stream.
struct WatchValue {
    /// As `say` prints it.
    std::string value;
    /// Set if it is a number.
    std::optional<double> number;
    /// In place of a value: why it does not compile, or its run-time error.
    std::string problem;
};

/// One value for each expression. `entity` may be None, for expressions that need none. A bare name of a
/// variable or sense is accepted for its call.
std::optional<std::vector<WatchValue>> evaluate(const History& history, Moment moment, EntityId entity,
                                                const std::vector<std::string>& expressions,
                                                const Cancel& cancel = {});

/// The values at the ends of the ticks `first` to `last`.
struct PlotPoint {
    Tick first = 0;
    Tick last = 0;
    double lowest = 0;
    double highest = 0;
    /// On the tick `last`.
    double latest = 0;
};

struct Plot {
    /// In order. Ticks on which the entity did not exist, or the expression had an error, are left out.
    std::vector<PlotPoint> points;
    /// Why it does not compile or is no number, or its first run-time error.
    std::string problem;
};

/// Ticks are gathered so that there are about `mostPoints` at most, and no peak is lost.
std::optional<Plot> plot(const History& history, Tick first, Tick last, EntityId entity,
                         const std::string& expression, std::size_t mostPoints = 4096,
                         const Cancel& cancel = {});

} // namespace sandtable::debug
