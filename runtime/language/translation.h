#pragma once

#include <fmt/core.h>

#include <string>

/// Lets the window show the runtime's words in its own language. With no translator, all is English.
/// `./dev translate` collects each literal that is given to tr() or trLater().
namespace sandtable::language {

/// Called on any thread.
using Translator = std::string (*)(const char* english);

void setTranslator(Translator translator);

/// The result lasts for ever.
const char* tr(const char* english);

/// Like fmt::format(). A translation may number its fields, to put them in another order.
template <class First, class... Rest>
std::string tr(fmt::format_string<First, Rest...> english, First&& first, Rest&&... rest)
{
    return fmt::vformat(tr(fmt::string_view(english).data()), fmt::make_format_args(first, rest...));
}

/// Marks a literal that is translated only where it is shown.
constexpr const char* trLater(const char* english)
{
    return english;
}

/// While one lives, its thread gets English: for text that goes into a log or a file.
class InEnglish
{
public:
    InEnglish();
    ~InEnglish();
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;
};

} // namespace sandtable::language
