#include "terrain/source.h"

#include <algorithm>
#include <array>

namespace sandtable::terrain {
namespace {

constexpr double generatedWaterLevel = 100;

std::uint64_t scramble(std::uint64_t bits)
{
    bits = (bits ^ (bits >> 32)) * 0xd6e8feb86659fd93U;
    bits = (bits ^ (bits >> 32)) * 0xd6e8feb86659fd93U;
    return bits ^ (bits >> 32);
}

/// Rises smoothly from 0 at `from` to 1 at `to`.
double ramp(double from, double to, double value)
{
    const double t = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

/// Gradient noise of one wavelength, roughly within [-1, 1]. It remembers the corners of the last lattice
/// cell, which the next sample of a row nearly always shares.
class Noise
{
public:
    Noise(std::uint64_t& seed, double wavelength) : m_seed(seed = scramble(seed + 0x9e3779b97f4a7c15U))
    {
        // Each layer has its own turn and offset, so that no lattice shows.
        const Position axis = gradient(1, 2) + Position{1e-3, 0};
        m_axis = axis / (length(axis) * wavelength);
        m_offset = gradient(3, 4) * 64;
    }

    double operator()(Position position)
    {
        const Position at = Position{dot(m_axis, position), cross(m_axis, position)} + m_offset;
        Position in = at - m_cell;
        if (!(in.x >= 0 && in.x < 1 && in.y >= 0 && in.y < 1)) {
            enter(at);
            in = at - m_cell;
        }
        const double u = fade(in.x);
        const double south = mix(dot(m_corners[0], in), dot(m_corners[1], in - Position{1, 0}), u);
        const double north =
            mix(dot(m_corners[2], in - Position{0, 1}), dot(m_corners[3], in - Position{1, 1}), u);
        return 1.7 * mix(south, north, fade(in.y));
    }

private:
    static double fade(double t) { return t * t * t * (t * (t * 6 - 15) + 10); }
    static double mix(double a, double b, double t) { return a + (b - a) * t; }

    Position gradient(std::int64_t column, std::int64_t row) const
    {
        const std::uint64_t bits =
            scramble(m_seed + static_cast<std::uint64_t>(column) * 0x9e3779b97f4a7c15U +
                     static_cast<std::uint64_t>(row) * 0xc2b2ae3d27d4eb4fU);
        return Position{static_cast<double>(static_cast<std::int32_t>(bits)),
                        static_cast<double>(static_cast<std::int32_t>(bits >> 32))} *
               0x1p-31;
    }

    void enter(Position at)
    {
        m_cell = {std::floor(at.x), std::floor(at.y)};
        const auto column = static_cast<std::int64_t>(m_cell.x);
        const auto row = static_cast<std::int64_t>(m_cell.y);
        m_corners = {gradient(column, row), gradient(column + 1, row), gradient(column, row + 1),
                     gradient(column + 1, row + 1)};
    }

    std::uint64_t m_seed;
    Position m_axis;
    Position m_offset;
    Position m_cell{std::numeric_limits<double>::infinity(), 0};
    std::array<Position, 4> m_corners;
};

/// The layers that make up the land. One thread uses it at a time.
class Landscape
{
public:
    explicit Landscape(std::uint64_t seed) : m_seed(seed) {}

    double height(Position at)
    {
        at = at + m_origin;
        const Position bent = at + Position{m_bendX(at), m_bendY(at)} * 700;
        const Position wind{m_windX(at), m_windY(at)};
        const Position winding = bent + wind * 270;

        // Rivers and their side valleys follow the lines on which a slow noise is zero.
        const double bank = m_river(winding);
        const double fromRiver = std::abs(bank);
        const double fromStream = length({m_stream(winding), 0.008});
        const double inland = ramp(0, 0.25, fromRiver);
        const double aboveStream = ramp(-0.12, 0.45, fromStream);
        const double aboveBanks = ramp(-0.01, 0.07, fromRiver) * aboveStream;

        double hills = ridged(m_hills, at + wind * 40, 0.45);
        const double roughness = 0.4 + hills / 80;
        for (auto& [noise, amplitude] : m_bumps)
            hills += noise(at) * amplitude * roughness;
        double height = 1.5 + 30 * fromRiver + 25 * inland * aboveStream +
                        hills * (0.06 + aboveBanks * (0.5 + 0.3 * inland) + 0.25 * inland);

        const double upland = ramp(-0.15, 0.6, m_ranges(bent)) * ramp(0.02, 0.4, fromRiver);
        if (upland > 0) {
            const double mountains = ridged(m_mountains, at + (bent - at) * 0.4, 0.15);
            height += upland * (100 + hills * 0.8 + mountains * (0.75 + 0.25 * aboveStream));
        }

        const double lake = ramp(0.3, 0.8, m_lakes(winding)) * (1 - inland);
        const double river = 1 - ramp(0, 0.011, fromRiver);
        const double stream =
            (1 - ramp(0.008, 0.032, fromStream)) * (1 - ramp(0, 0.12, bank)) * ramp(-0.01, 0, bank);
        return generatedWaterLevel + height - 60 * lake - 11 * std::max(river, stream);
    }

    /// Moves the origin to dry lowland that has water and a hill nearby, since most scenarios play close to
    /// it.
    void settle()
    {
        for (int attempt = 0; attempt < 1000 && !isHomely(); ++attempt)
            m_origin = m_origin + Position{1700, 900};
    }

private:
    struct Octave {
        Noise noise;
        double amplitude;
    };

    /// Creased noise, in which each octave is strongest on the crests of the one before.
    static double ridged(std::span<Octave> octaves, Position at, double weightInHollows)
    {
        double sum = 0;
        double weight = 1;
        for (auto& [noise, amplitude] : octaves) {
            const double value = noise(at);
            const double crest = 1 - std::sqrt(value * value + 0.003);
            sum += crest * crest * weight * amplitude;
            weight = std::min(1.0, weightInHollows + crest * crest * weight);
        }
        return sum;
    }

    bool isHomely()
    {
        constexpr int inner = 7;
        constexpr int outer = 10;
        bool waterNearby = false;
        bool hillNearby = false;
        for (int row = 0; row < outer; ++row) {
            for (int column = 0; column < outer; ++column) {
                const double above = height({column * 200.0, row * 200.0}) - generatedWaterLevel;
                if (row < inner && column < inner && (above < 10 || above > 110))
                    return false;
                waterNearby = waterNearby || above < 0;
                hillNearby = hillNearby || above > 75;
            }
        }
        return waterNearby && hillNearby;
    }

    std::uint64_t m_seed;
    Position m_origin;
    Noise m_bendX{m_seed, 4300};
    Noise m_bendY{m_seed, 4300};
    Noise m_windX{m_seed, 800};
    Noise m_windY{m_seed, 800};
    Noise m_river{m_seed, 15000};
    Noise m_stream{m_seed, 3600};
    Noise m_lakes{m_seed, 3700};
    Noise m_ranges{m_seed, 21000};
    std::array<Octave, 3> m_hills{{{{m_seed, 1900}, 62}, {{m_seed, 900}, 32}, {{m_seed, 450}, 11}}};
    std::array<Octave, 3> m_bumps{{{{m_seed, 260}, 4.5}, {{m_seed, 125}, 2.2}, {{m_seed, 60}, 0.9}}};
    std::array<Octave, 4> m_mountains{
        {{{m_seed, 6500}, 680}, {{m_seed, 2900}, 300}, {{m_seed, 1300}, 130}, {{m_seed, 560}, 45}}};
};

class GeneratedSource final : public Source
{
public:
    explicit GeneratedSource(std::uint64_t seed) : m_landscape(seed) { m_landscape.settle(); }

    void sample(const Grid& grid, std::span<float> heights) const override
    {
        Landscape landscape = m_landscape;
        auto next = heights.begin();
        for (int row = 0; row < grid.rows; ++row) {
            for (int column = 0; column < grid.columns; ++column)
                *next++ = static_cast<float>(landscape.height(grid.at(column, row)));
        }
    }

    double spacing() const override { return 25; }
    double waterLevel() const override { return generatedWaterLevel; }

private:
    Landscape m_landscape;
};

} // namespace

std::shared_ptr<const Source> generatedSource(std::uint64_t seed)
{
    return std::make_shared<GeneratedSource>(seed);
}

} // namespace sandtable::terrain
