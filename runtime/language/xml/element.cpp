#include "language/xml/element.h"

#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim_all.hpp>
#include <boost/locale/utf.hpp>

#include <array>
#include <charconv>

namespace sandtable::language::xml {
namespace {

constexpr std::array<std::pair<std::string_view, char>, 5> namedReferences{
    {{"&lt;", '<'}, {"&gt;", '>'}, {"&amp;", '&'}, {"&quot;", '"'}, {"&apos;", '\''}}};

/// Appends what the start of `written` stands for, and gives the number of bytes that it took.
std::size_t decodeOne(std::string_view written, std::string& text)
{
    if (written[0] == '\r') {
        text += '\n';
        return written.starts_with("\r\n") ? 2 : 1;
    }
    for (const auto& [reference, byte] : namedReferences) {
        if (written.starts_with(reference)) {
            text += byte;
            return reference.size();
        }
    }
    if (written.starts_with("&#")) {
        namespace utf = boost::locale::utf;
        const bool isHex = written.starts_with("&#x");
        const char* const last = written.data() + written.size();
        utf::code_point code = 0;
        const char* end = std::from_chars(written.data() + (isHex ? 3 : 2), last, code, isHex ? 16 : 10).ptr;
        if (end != last && *end == ';' && code != 0 && utf::is_valid_codepoint(code)) {
            utf::utf_traits<char>::encode(code, std::back_inserter(text));
            return static_cast<std::size_t>(end + 1 - written.data());
        }
    }
    text += written[0];
    return 1;
}

} // namespace

bool isXmlFile(const std::filesystem::path& path)
{
    const std::locale& plain = std::locale::classic();
    return boost::iends_with(path.native(), ".xml", plain) ||
           boost::iends_with(path.native(), ".btproj", plain);
}

bool isXml(Node node)
{
    // A top-level form's first byte tells, and is much cheaper to look at than the path.
    const Node first = node ? node.file().root().first() : Node();
    return first.isList() ? first.text().starts_with('<') : node && isXmlFile(node.file().path());
}

std::vector<Attribute> attributes(Node element)
{
    std::vector<Attribute> found;
    for (Node name = element.child(1); name.is(NodeKind::Keyword); name = name.next().next())
        found.push_back({name, name.next()});
    return found;
}

NodeRange childElements(Node element)
{
    Node child = element.first();
    while (child && !child.isList())
        child = child.next();
    return child.onwards();
}

Attribute attribute(Node element, std::string_view name)
{
    for (Node found = element.child(1); found.is(NodeKind::Keyword); found = found.next().next()) {
        if (found.text() == name)
            return {found, found.next()};
    }
    return {};
}

Span startTag(Node element)
{
    Node last = element.first();
    while (last.next() && !last.next().isList())
        last = last.next();
    Span span = element.span();
    const std::size_t close = element.file().text().find('>', last.span().end);
    if (close < span.end)
        span.end = static_cast<std::uint32_t>(close + 1);
    return span;
}

std::string innerText(Node element)
{
    const std::string_view rest = element.text().substr(startTag(element).size());
    return boost::trim_fill_copy_if(decode(rest.substr(0, rest.find('<'))), " ",
                                    boost::is_any_of(whiteSpace));
}

Span spanInValue(Node valueNode, std::size_t begin, std::size_t end)
{
    const std::string_view written = valueNode.text().substr(1, valueNode.span().size() - 2);
    std::size_t at = 0;
    std::size_t decoded = 0;
    const auto advanceTo = [&](std::size_t offset) {
        // A script asks this for each of its names, so what stands for itself is passed in one step.
        for (std::string text; decoded < offset && at < written.size(); text.clear()) {
            const std::string_view ahead = written.substr(at, offset - decoded);
            const std::string_view plain = ahead.substr(0, ahead.find('&'));
            const std::size_t size = std::min(plain.size(), plain.find('\r'));
            at += size > 0 ? size : decodeOne(written.substr(at), text);
            decoded += size + text.size();
        }
        return valueNode.span().begin + 1 + static_cast<std::uint32_t>(at);
    };
    return {valueNode.span().file, advanceTo(begin), advanceTo(end)};
}

std::string decode(std::string_view written)
{
    std::string text;
    while (!written.empty())
        written.remove_prefix(decodeOne(written, text));
    return text;
}

std::string encode(std::string_view text, char quote)
{
    std::string written;
    for (const char byte : text) {
        if (byte == '<' || byte == '&' || byte == quote)
            written += std::ranges::find(namedReferences, byte, [](auto pair) { return pair.second; })->first;
        else if (byte == '\n' || byte == '\r' || byte == '\t')
            written += "&#" + std::to_string(int{byte}) + ';';
        else if (static_cast<unsigned char>(byte) >= ' ') // XML has no way to write the other control codes.
            written += byte;
    }
    return written;
}

} // namespace sandtable::language::xml
