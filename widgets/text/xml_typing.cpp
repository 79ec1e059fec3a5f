#include "widgets/text/xml_typing.h"

#include "language/comments.h"
#include "language/xml/completion.h"
#include "language/xml/layout.h"

#include <fmt/format.h>

namespace sandtable::ui {

using namespace language;

namespace {

typing::Typed newXmlLine(const SourceFile& file, Span selection, const xml::CaretContext& context)
{
    const std::string_view text = file.text();
    const bool isBetweenTags = context.scanner.state == xml::Scanner::State::Text;
    const bool isInTag = context.scanner.state == xml::Scanner::State::Tag;
    // After an end tag or a tag of several lines, it is where that tag starts that counts.
    const bool followsTag =
        isInTag || (isBetweenTags && text.substr(0, selection.begin).ends_with('>') && !context.tag.empty() &&
                    !text.substr(0, selection.begin).ends_with("-->"));
    const std::string outer =
        lineEndOf(file) + xml::indentAt(file, followsTag ? context.tagBegin : selection.begin);
    const bool opens =
        followsTag &&
        (isInTag || (!context.open.empty() && context.open.back().data() == context.tag.data()));
    const std::string inner = outer + (opens ? xml::indentStep(file.root()) : "");
    return {{selection, inner + (opens && text.substr(selection.end).starts_with("</") ? outer : "")},
            inner.size()};
}

} // namespace

std::optional<typing::Typed> typing::typeXml(const SourceFile& file, Span selection, char key)
{
    if (key != '\r' && (!selection.empty() || (key != '>' && key != '"')))
        return {};
    const xml::CaretContext context = xml::contextAt(file, selection.begin);
    if (key == '\r')
        return newXmlLine(file, selection, context);
    const char before = selection.begin > 0 ? file.text()[selection.begin - 1] : '\0';
    const char after = file.text()[selection.begin];
    const bool isInTag = context.scanner.state == xml::Scanner::State::Tag;
    if (key == after && (key == '"' ? context.scanner.state == xml::Scanner::State::Value : isInTag))
        return Typed{{{selection.file, selection.begin, selection.begin + 1}, {key}}, 1};
    if (key == '"' && isInTag && before == '=' && !xml::isNameByte(after))
        return Typed{{selection, "\"\""}, 1};
    // With more on the line, the new tag is more likely meant to go around that.
    if (key == '>' && isInTag && !context.isEndTag && !context.tag.empty() && before != '/' &&
        selection.end == file.lineAt(selection.end).end)
        return Typed{{selection, fmt::format("></{}>", context.tag)}, 1};
    return {};
}

std::vector<Splice> typing::toggleXmlComment(const SourceFile& file, const std::vector<Span>& lines)
{
    const auto trimmed = [&](Span line) {
        line.begin += static_cast<std::uint32_t>(xml::indentAt(file, line.begin).size());
        line.end = line.begin + static_cast<std::uint32_t>(file.text(line).find_last_not_of(" \t") + 1);
        return line;
    };
    const auto isComment = [&](Span line) {
        const std::string_view text = file.text(trimmed(line));
        return text.starts_with("<!--") && text.size() >= 7 && text.find("-->", 4) == text.size() - 3;
    };
    const bool allComments = std::ranges::all_of(lines, isComment);
    std::vector<Splice> splices;
    for (const Span line : lines) {
        const Span span = trimmed(line);
        std::string_view text = file.text(span);
        if (!allComments) {
            // Comments cannot nest, so what a line holds of one stays outside.
            text =
                text.find("-->") < text.find("<!--") ? std::string_view() : text.substr(0, text.find("<!--"));
            if (!text.empty())
                splices.push_back(
                    {{span.file, span.begin, span.begin + static_cast<std::uint32_t>(text.size())},
                     fmt::format("<!-- {} -->", text)});
            continue;
        }
        text = text.substr(4, text.size() - 7);
        text.remove_prefix(text.starts_with(' '));
        text.remove_suffix(text.ends_with(' '));
        splices.push_back({span, std::string(text)});
    }
    return splices;
}

} // namespace sandtable::ui
