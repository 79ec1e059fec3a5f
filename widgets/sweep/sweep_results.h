#pragma once

#include "trials/statistics/summary.h"
#include "trials/sweep/sweep.h"

#include <QString>

namespace sandtable::ui {

/// A measure that is a number, over the runs of a sweep.
struct MeasureSeries {
    QString name;
    /// For each run. NaN where it could not be taken.
    std::vector<double> values;
    /// For each combination of values. Its count is 0 if no run has the measure.
    std::vector<trials::Summary> summaries;
    /// For each run: whether it stands out among the runs of its combination.
    std::vector<bool> isOutlier;
    /// From the least value to the greatest. Empty if there is none.
    std::optional<trials::Interval> range;
};

/// The runs of a sweep, or the first of them, with their statistics. Made on any thread, and then immutable.
struct SweepResults {
    SweepResults(trials::Sweep swept, std::vector<trials::SweepRun> done);

    const trials::Sweep sweep;
    const std::vector<trials::SweepRun> runs;
    std::vector<MeasureSeries> series;
    /// The runs that had an error.
    std::vector<std::size_t> failed;

    /// "pace 20, runners 3": the varied values of a run, but for one variation.
    QStringList valuesOf(std::size_t run, std::optional<std::size_t> without = {}) const;
    /// The same, after its seed.
    QString nameOf(std::size_t run) const;
    /// What sandtable-cli writes for these runs.
    std::string csv() const;
};

/// With its place, in the window's language. Empty if it had none.
QString errorOf(const trials::SweepRun& run);

/// To six digits, in the user's locale.
QString shortNumber(double number);

/// "mean 4.2 (95%: 3.9 to 4.5), 100 runs"
QString describeSummary(const trials::Summary& summary);

} // namespace sandtable::ui
