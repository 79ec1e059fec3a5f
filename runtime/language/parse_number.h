#pragma once

#include <charconv>
#include <cmath>
#include <optional>
#include <string_view>

namespace sandtable::language {

/// The finite number that is the whole of a text, in plain decimal whatever the locale, if `Number` holds it.
template <class Number>
std::optional<Number> parseNumber(std::string_view text)
{
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number))
        return {};
    return number;
}

} // namespace sandtable::language
