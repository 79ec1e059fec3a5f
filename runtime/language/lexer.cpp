#include "language/lexer.h"

#include "language/parse_number.h"
#include "language/translation.h"

#include <boost/locale/utf.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>

namespace sandtable::language {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;

enum class ByteClass : std::uint8_t { Plain, Space, Delimiter, Unusual };

constexpr auto byteClasses = [] {
    std::array<ByteClass, 256> classes{};
    for (std::size_t byte = 0; byte < 256; ++byte)
        classes[byte] = byte < 0x20 || byte >= 0x7F ? ByteClass::Unusual : ByteClass::Plain;
    for (const char byte : std::string_view(" \t\r\n\f"))
        classes[static_cast<std::size_t>(byte)] = ByteClass::Space;
    for (const char byte : std::string_view("();\""))
        classes[static_cast<std::size_t>(byte)] = ByteClass::Delimiter;
    return classes;
}();

constexpr std::string_view escapeLetters = "ntbrfs\\'\"";
constexpr std::string_view escapeMeanings = "\n\t\b\r\f \\'\"";

ByteClass classOf(char byte)
{
    return byteClasses[static_cast<unsigned char>(byte)];
}

bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/// The offset after the closing quote, or 0 if the line ends first.
std::uint32_t endOfQuoted(std::string_view text, std::uint32_t open)
{
    for (std::uint32_t at = open + 1; at < text.size() && !isLineEnd(text[at]); ++at) {
        if (text[at] == text[open])
            return at + 1;
        if (text[at] == '\\' && at + 1 < text.size() && !isLineEnd(text[at + 1]))
            ++at;
    }
    return 0;
}

std::uint32_t endOfLine(std::string_view text, std::uint32_t at)
{
    while (at < text.size() && !isLineEnd(text[at]))
        ++at;
    return at;
}

/// Takes up to `most` digits off the front, and returns how many it took.
std::size_t takeDigits(std::string_view& text, std::size_t most, int base, std::uint32_t& value)
{
    const char* end =
        std::from_chars(text.data(), text.data() + std::min(most, text.size()), value, base).ptr;
    const auto count = static_cast<std::size_t>(end - text.data());
    text.remove_prefix(count);
    return count;
}

/// Takes one escape off the front, its backslash already gone.
std::optional<std::uint32_t> takeEscape(std::string_view& text)
{
    std::uint32_t code = 0;
    if (text.empty())
        return {};
    if (const auto simple = escapeLetters.find(text[0]); simple != std::string_view::npos) {
        text.remove_prefix(1);
        return escapeMeanings[simple];
    }
    if (text[0] != 'u')
        return takeDigits(text, text[0] <= '3' ? 3 : 2, 8, code) > 0 ? std::optional(code) : std::nullopt;
    text.remove_prefix(1);
    if (takeDigits(text, 4, 16, code) != 4)
        return {};
    if (code >= 0xD800 && code < 0xDC00 && text.starts_with("\\u")) {
        std::uint32_t low = 0;
        text.remove_prefix(2);
        if (takeDigits(text, 4, 16, low) != 4 || low < 0xDC00 || low > 0xDFFF)
            return {};
        code = 0x10000 + ((code - 0xD800) << 10) + (low - 0xDC00);
    }
    return boost::locale::utf::is_valid_codepoint(code) ? std::optional(code) : std::nullopt;
}

/// What word processors and web pages put in place of the plain characters.
const char* unusualCharacter(std::string_view word)
{
    const auto has = [&](std::string_view part) { return word.find(part) != std::string_view::npos; };
    if (has("\u00A0") || has("\u202F"))
        return tr("this holds a no-break space; expected a plain space");
    if (has("\u201C") || has("\u201D") || has("\u201E"))
        return tr("this holds a curly quote; expected a straight one (\")");
    if (has("\u2212") || word.starts_with("\u2013"))
        return tr("this holds a typographic minus or dash; expected a plain one (-)");
    if (has("\u200B") || has(byteOrderMark))
        return tr("this holds an invisible character (a zero-width space or byte-order mark)");
    if (std::ranges::any_of(word, [](unsigned char byte) { return byte < 0x20 || byte == 0x7F; }))
        return tr("this holds a control character; expected plain text");
    return nullptr;
}

Token classifyNumeric(std::string_view word, Token token)
{
    if (numberValue(word)) {
        token.kind = TokenKind::Number;
    } else if (word.find_first_not_of("0123456789+-.,") == std::string_view::npos &&
               word.find(',') != std::string_view::npos) {
        token.problem = tr("a number has no commas: write 1.5 with a point, and separate values with spaces");
    } else if (word.find_first_not_of("0123456789+-.eE") == std::string_view::npos &&
               word.find_first_of(".eE") != std::string_view::npos) {
        token.problem = tr("expected a number such as 12, -0.5 or 1e3, no larger than 1e308");
    }
    return token;
}

Token readWord(std::string_view text, std::uint32_t begin)
{
    Token token{TokenKind::Word, begin, begin};
    bool unusual = false;
    for (; token.end < text.size(); ++token.end) {
        const ByteClass kind = classOf(text[token.end]);
        if (kind == ByteClass::Space || kind == ByteClass::Delimiter)
            break;
        unusual |= kind == ByteClass::Unusual;
    }
    const std::string_view word = text.substr(begin, token.end - begin);
    const std::size_t afterSign = std::min(word.find_first_not_of("+-."), word.size() - 1);
    if (unusual)
        token.problem = unusualCharacter(word);
    else if (isDigit(word[afterSign]))
        token = classifyNumeric(word, token);
    else if (word.size() > 1 && word[0] == ':')
        token.kind = TokenKind::Keyword;
    else if (word.size() > 2 && word[0] == '*' &&
             word.find_first_not_of("0123456789", 1) == word.size() - 1 && word.back() == '*')
        token.kind = TokenKind::Argument;
    if (token.problem)
        token.kind = TokenKind::Error;
    return token;
}

Token readString(std::string_view text, std::uint32_t begin)
{
    const std::uint32_t end = endOfQuoted(text, begin);
    if (end == 0)
        return {TokenKind::Error, begin, endOfLine(text, begin),
                tr("this text is not closed; expected \" on the same line")};
    const std::string_view inner = text.substr(begin + 1, end - begin - 2);
    if (inner.find('\\') != std::string_view::npos && !unescape(inner))
        return {TokenKind::Error, begin, end,
                tr(R"(this text has an unknown escape; expected \n, \t, \", \\ or \u0041)")};
    return {TokenKind::String, begin, end};
}

Token readCharacter(std::string_view text, std::uint32_t begin)
{
    constexpr std::uint32_t longest = 14; // '\uD83D\uDE00'
    const std::uint32_t end = endOfQuoted(text.substr(0, begin + longest), begin);
    if (end != 0 && numberValue(text.substr(begin, end - begin)))
        return {TokenKind::Number, begin, end};
    return {TokenKind::Error, begin, readWord(text, begin).end,
            tr("expected one character between single quotes, as in 'z'; a text takes double quotes")};
}

} // namespace

Token nextToken(std::string_view text, std::uint32_t offset)
{
    if (offset == 0 && text.starts_with(byteOrderMark))
        offset = byteOrderMark.size();
    while (offset < text.size() && classOf(text[offset]) == ByteClass::Space)
        ++offset;
    if (offset >= text.size())
        return {TokenKind::End, offset, offset};
    switch (text[offset]) {
    case '(': return {TokenKind::Open, offset, offset + 1};
    case ')': return {TokenKind::Close, offset, offset + 1};
    case ';': return {TokenKind::Comment, offset, endOfLine(text, offset)};
    case '"': return readString(text, offset);
    case '\'': return readCharacter(text, offset);
    default: return readWord(text, offset);
    }
}

std::optional<double> numberValue(std::string_view token)
{
    if (token.size() > 2 && token.front() == '\'') {
        const auto character = unescape(token.substr(1, token.size() - 2));
        if (!character || characterCount(*character) != 1 || firstInvalidUtf8(*character))
            return {};
        auto at = character->begin();
        return Utf8::decode_valid(at);
    }
    if (token.starts_with('+') && !token.starts_with("+-"))
        token.remove_prefix(1);
    if (token.size() > 1 && std::string_view("fFdD").find(token.back()) != std::string_view::npos)
        token.remove_suffix(1);
    if (token.empty() || !(isDigit(token.back()) || token.back() == '.'))
        return {};
    return parseNumber<double>(token);
}

std::optional<std::string> unescape(std::string_view quoted)
{
    std::string text;
    while (!quoted.empty()) {
        const char byte = quoted.front();
        quoted.remove_prefix(1);
        if (byte != '\\')
            text += byte;
        else if (const auto code = takeEscape(quoted))
            Utf8::encode(*code, std::back_inserter(text));
        else
            return {};
    }
    return text;
}

std::string quote(std::string_view text)
{
    std::string quoted = "\"";
    for (const char byte : text) {
        const auto simple = byte == ' ' || byte == '\'' ? std::string_view::npos : escapeMeanings.find(byte);
        if (simple != std::string_view::npos)
            quoted += {'\\', escapeLetters[simple]};
        else if (static_cast<unsigned char>(byte) < 0x20)
            quoted += fmt::format("\\u{:04x}", static_cast<int>(byte));
        else
            quoted += byte;
    }
    return quoted + '"';
}

std::string spellName(std::string_view name)
{
    const Token token = nextToken(name, 0);
    return token.kind == TokenKind::Word && token.begin == 0 && token.end == name.size() ? std::string(name)
                                                                                         : quote(name);
}

std::string spellNumber(double number)
{
    return fmt::format("{}", number + 0.0); // Adding zero turns -0 into 0.
}

std::optional<std::uint32_t> firstInvalidUtf8(std::string_view text)
{
    for (auto at = text.begin(); at != text.end();) {
        const auto start = at;
        if (static_cast<unsigned char>(*at) < 0x80)
            ++at;
        else if (Utf8::decode(at, text.end()) >= boost::locale::utf::incomplete)
            return static_cast<std::uint32_t>(start - text.begin());
    }
    return {};
}

std::size_t characterCount(std::string_view utf8)
{
    // Eight bytes at a time, since each mistake in a huge line counts its column from the start.
    constexpr std::uint64_t lowBits = 0x0101010101010101;
    std::size_t count = 0;
    for (std::uint64_t bytes = 0; utf8.size() >= sizeof bytes; utf8.remove_prefix(sizeof bytes)) {
        std::memcpy(&bytes, utf8.data(), sizeof bytes);
        count += ((~bytes >> 7 | bytes >> 6) & lowBits) * lowBits >> 56;
    }
    return count + static_cast<std::size_t>(std::ranges::count_if(utf8, startsCharacter));
}

} // namespace sandtable::language
