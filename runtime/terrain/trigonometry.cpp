#include "terrain/trigonometry.h"

#include <array>
#include <numbers>

namespace sandtable::terrain {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;
constexpr double degreesPerRadian = 180 / std::numbers::pi;

using Series = std::array<double, 8>;

/// The Taylor coefficients -1/n!, 1/(n+2)!, -1/(n+4)!...
constexpr Series factorialSeries(int n)
{
    Series series{};
    double factorial = 1;
    int reached = 1;
    for (std::size_t i = 0; i < series.size(); ++i, n += 2) {
        while (reached < n)
            factorial *= ++reached;
        series[i] = (i % 2 == 0 ? -1 : 1) / factorial;
    }
    return series;
}

/// c[0] z + c[1] z^2 + ..., summed in pairs so that the multiplications overlap.
double sumSeries(const Series& c, double z)
{
    const double z2 = z * z;
    const double low = (c[0] + c[1] * z) + (c[2] + c[3] * z) * z2;
    const double high = (c[4] + c[5] * z) + (c[6] + c[7] * z) * z2;
    return z * (low + high * (z2 * z2));
}

/// The sine of an angle in [0, 45].
double sinOfAcute(double degrees)
{
    static constexpr Series sine = factorialSeries(3);
    // The only rational sine between the axes, which rounding the angle to radians would miss.
    if (degrees == 30)
        return 0.5;
    const double x = degrees * radiansPerDegree;
    return x + x * sumSeries(sine, x * x);
}

/// The sine of degrees + 90 x quarters, for degrees >= 0. Every step of the reduction is exact.
double sinOfTurned(double degrees, int quarters)
{
    static constexpr Series cosine = factorialSeries(2);
    if (degrees >= 360)
        degrees = std::fmod(degrees, 360);
    for (; degrees > 45; ++quarters)
        degrees -= 90;
    const double x = degrees * radiansPerDegree;
    const double value = quarters % 2 == 0 ? std::copysign(sinOfAcute(std::abs(degrees)), degrees)
                                           : 1 + sumSeries(cosine, x * x);
    return quarters % 4 < 2 ? value : 0 - value;
}

/// The arc tangent of a ratio in [0, 1], as that of the nearest eighth plus a small remainder.
double atanOfRatio(double ratio)
{
    static constexpr std::array<double, 9> ofEighths{0.0,
                                                     7.125016348901798,
                                                     14.036243467926479,
                                                     20.556045219583467,
                                                     26.56505117707799,
                                                     32.005383208083494,
                                                     36.86989764584402,
                                                     41.18592516570965,
                                                     45.0};
    static constexpr Series series{-1.0 / 3,  1.0 / 5,  -1.0 / 7,  1.0 / 9,
                                   -1.0 / 11, 1.0 / 13, -1.0 / 15, 1.0 / 17};
    const int eighths = (static_cast<int>(ratio * 16) + 1) / 2;
    const double nearest = eighths / 8.0;
    const double rest = (ratio - nearest) / (1 + ratio * nearest);
    return ofEighths[static_cast<std::size_t>(eighths)] +
           (rest + rest * sumSeries(series, rest * rest)) * degreesPerRadian;
}

} // namespace

double sinDegrees(double degrees)
{
    return sinOfTurned(std::abs(degrees), degrees < 0 ? 2 : 0);
}

double cosDegrees(double degrees)
{
    return sinOfTurned(std::abs(degrees), 1);
}

double atan2Degrees(double y, double x)
{
    if (x == 0 && y == 0)
        return 0;
    const bool steep = std::abs(y) > std::abs(x);
    const double ratio = std::abs(steep ? x / y : y / x);
    if (std::isnan(ratio))
        return ratio;
    double angle = atanOfRatio(ratio);
    if (steep)
        angle = 90 - angle;
    if (x < 0)
        angle = 180 - angle;
    return y < 0 ? 0 - angle : angle;
}

double headingOf(Position displacement)
{
    const double angle = atan2Degrees(displacement.x, displacement.y);
    const double heading = angle < 0 ? angle + 360 : angle;
    return heading == 360 ? 0 : heading;
}

Position directionOf(double heading)
{
    return {sinDegrees(heading), cosDegrees(heading)};
}

} // namespace sandtable::terrain
