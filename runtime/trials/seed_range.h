#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sandtable::trials {

/// The seeds from `first` to `last`, both included.
struct SeedRange {
    static constexpr std::uint64_t mostSeeds = 1'000'000'000;
    /// What to tell a user whose text parse() has refused.
    static constexpr const char* expected =
        "expected a seed, or a range such as 1..100 that counts upwards and holds a billion seeds at most";

    std::uint64_t first = 0;
    std::uint64_t last = 0;

    /// Reads "A..B" or "S", in plain decimal digits.
    static std::optional<SeedRange> parse(std::string_view text);

    std::uint64_t count() const { return last - first + 1; }
    /// As parse() reads it.
    std::string text() const;
    bool operator==(const SeedRange&) const = default;
};

} // namespace sandtable::trials
