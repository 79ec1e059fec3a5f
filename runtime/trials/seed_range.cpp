#include "trials/seed_range.h"

#include "language/parse_number.h"

namespace sandtable::trials {

std::optional<SeedRange> SeedRange::parse(std::string_view text)
{
    const std::size_t dots = text.find("..");
    const auto first = language::parseNumber<std::uint64_t>(text.substr(0, dots));
    const auto last =
        dots == std::string_view::npos ? first : language::parseNumber<std::uint64_t>(text.substr(dots + 2));
    if (!first || !last || *last < *first || *last - *first >= mostSeeds)
        return {};
    return SeedRange{*first, *last};
}

std::string SeedRange::text() const
{
    return first == last ? std::to_string(first) : std::to_string(first) + ".." + std::to_string(last);
}

} // namespace sandtable::trials
