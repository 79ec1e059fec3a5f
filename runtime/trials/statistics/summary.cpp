#include "trials/statistics/summary.h"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>

namespace sandtable::trials {
namespace {

constexpr double chanceOnEachSide = 0.025;

double quantileOf(const std::vector<double>& sorted, double part)
{
    const double place = part * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)],
                     place - std::floor(place));
}

} // namespace

Summary summarise(std::vector<double> values, Scale scale)
{
    // Wider than a double, so that no sum or square of finite values overflows.
    long double mean = 0;
    long double squares = 0;
    double count = 0;
    for (const double value : values) {
        const long double step = value - mean;
        mean += step / ++count;
        squares += step * (value - mean);
    }
    std::ranges::sort(values);
    const Interval middle{quantileOf(values, 0.25), quantileOf(values, 0.75)};
    const double reach = 1.5 * (middle.high - middle.low);
    Summary summary{values.size(), static_cast<double>(mean), {}, {middle.low - reach, middle.high + reach}};
    if (values.size() < 2)
        return summary;

    if (scale == Scale::YesOrNo) {
        const double yeses = std::round(summary.mean * count);
        summary.confidence = {boost::math::binomial::find_lower_bound_on_p(count, yeses, chanceOnEachSide),
                              boost::math::binomial::find_upper_bound_on_p(count, yeses, chanceOnEachSide)};
    } else {
        const double margin = quantile(complement(boost::math::students_t(count - 1), chanceOnEachSide)) *
                              static_cast<double>(std::sqrt(squares / (count - 1) / count));
        summary.confidence = {summary.mean - margin, summary.mean + margin};
    }
    return summary;
}

} // namespace sandtable::trials
