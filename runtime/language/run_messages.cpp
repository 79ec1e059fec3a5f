#include "language/run_messages.h"

#include "language/translation.h"

#include <fmt/args.h>

#include <algorithm>
#include <optional>

namespace sandtable::language {
namespace {

/// A field of a finished message. It is formatted already, so it ignores what the format asks for.
struct FilledField {
    std::string text;
};

} // namespace
} // namespace sandtable::language

template <>
struct fmt::formatter<sandtable::language::FilledField> {
    static auto parse(format_parse_context& context)
    {
        return std::find(context.begin(), context.end(), '}');
    }
    static auto format(const sandtable::language::FilledField& field, format_context& context)
    {
        return std::copy(field.text.begin(), field.text.end(), context.out());
    }
};

namespace sandtable::language {
namespace {

/// A host's text can nest without end.
constexpr int deepestQuotation = 32;

std::vector<std::string>& messageFormats()
{
    static std::vector<std::string> formats;
    return formats;
}

/// What stands in a message where the format has its fields, if it is of that format.
std::optional<std::vector<std::string_view>> fieldsIn(std::string_view message, std::string_view format)
{
    const std::string_view opening = format.substr(0, format.find('{'));
    if (!message.starts_with(opening))
        return {};
    message.remove_prefix(opening.size());
    format.remove_prefix(opening.size());
    std::vector<std::string_view> fields;
    while (!format.empty()) {
        format.remove_prefix(format.find('}') + 1);
        const std::string_view words = format.substr(0, format.find('{'));
        format.remove_prefix(words.size());
        const std::size_t end = format.empty() ? message.rfind(words) : message.find(words);
        if (end == std::string_view::npos)
            return {};
        fields.push_back(message.substr(0, end));
        message.remove_prefix(end + words.size());
    }
    return message.empty() ? std::optional(fields) : std::nullopt;
}

std::string trMessage(std::string_view english, int depth)
{
    for (const std::string& format : messageFormats()) {
        if (const auto fields = depth < deepestQuotation ? fieldsIn(english, format) : std::nullopt) {
            fmt::dynamic_format_arg_store<fmt::format_context> arguments;
            for (const std::string_view field : *fields)
                arguments.push_back(FilledField{trMessage(field, depth + 1)});
            return fmt::vformat(tr(format.c_str()), arguments);
        }
    }
    return std::string(english);
}

} // namespace

void setMessageFormats(std::vector<std::string> formats)
{
    // Of two that fit, the longer says more.
    std::ranges::sort(formats, std::greater(), &std::string::size);
    messageFormats() = std::move(formats);
}

std::string trMessage(std::string_view english)
{
    return trMessage(english, 0);
}

} // namespace sandtable::language
