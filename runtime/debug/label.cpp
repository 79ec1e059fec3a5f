#include "debug/label.h"

#include "debug/anchor.h"
#include "language/xml/model.h"

#include <fmt/core.h>

namespace sandtable::debug {

std::string labelOf(language::Node form)
{
    constexpr std::uint32_t longestForm = 12;
    if (language::xml::isXml(form)) {
        const std::string_view id = language::xml::idNodeOf(form).name();
        const std::string_view name = language::xml::attribute(form, "name").value();
        return name.empty() ? std::string(id) : fmt::format("{} \"{}\"", id, name);
    }
    if (form.weight() <= longestForm)
        return plainText(form);
    return fmt::format("({}{}{} ...)", form.head(), form.child(1).isList() ? "" : " ",
                       form.child(1).isList() ? "" : form.child(1).text());
}

bool isTrigger(language::Node form)
{
    return form.head() == "when" || form.head() == "whenever";
}

std::string decodedText(const language::SourceFile& file, language::Span span)
{
    return language::xml::isXmlFile(file.path()) ? language::xml::decode(file.text(span))
                                                 : std::string(file.text(span));
}

} // namespace sandtable::debug
