#include "trials/seed_range.h"

#include <charconv>

namespace sandtable::trials {
namespace {

std::optional<std::uint64_t> parseSeed(std::string_view text)
{
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(seed) : std::nullopt;
}

} // namespace

std::optional<SeedRange> SeedRange::parse(std::string_view text)
{
    const std::size_t dots = text.find("..");
    const auto first = parseSeed(text.substr(0, dots));
    const auto last = dots == std::string_view::npos ? first : parseSeed(text.substr(dots + 2));
    if (!first || !last || *last < *first || *last - *first >= mostSeeds)
        return {};
    return SeedRange{*first, *last};
}

std::string SeedRange::text() const
{
    return first == last ? std::to_string(first) : std::to_string(first) + ".." + std::to_string(last);
}

} // namespace sandtable::trials
