#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace sandtable::trials {

struct Interval {
    double low = 0;
    double high = 0;

    bool holds(double value) const { return low <= value && value <= high; }
};

/// What some values of one measure come to.
struct Summary {
    std::size_t count = 0;
    double mean = 0;
    /// Holds the true mean with 95% confidence. Empty for a single value.
    std::optional<Interval> confidence;
    /// What lies outside is an outlier: more than 1.5 times the spread of the middle half beyond that half.
    Interval usual;
};

/// How the confidence interval is found.
enum class Scale : bool {
    Quantity, ///< By Student's t.
    YesOrNo,  ///< Each value is 0 or 1. By Clopper and Pearson, since t would claim certainty if all agree.
};

/// There must be a value.
Summary summarise(std::vector<double> values, Scale scale);

} // namespace sandtable::trials
