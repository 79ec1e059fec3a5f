#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sandtable::language {

enum class TokenKind : std::uint8_t {
    End,
    Open,
    Close,
    Comment,
    Word,
    Keyword,
    Argument,
    Number,
    String,
    Error
};

struct Token {
    TokenKind kind = TokenKind::End;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    /// For an Error: what is wrong.
    const char* problem = nullptr;
};

/// The first token at or after `offset`. No token spans lines, so a highlighter may start at any line.
Token nextToken(std::string_view text, std::uint32_t offset);

/// The value of a Number token. Empty if it is not one, or is too large.
std::optional<double> numberValue(std::string_view token);

/// What stands between a string's quotes, with its escapes resolved. Empty if one of them is wrong.
std::optional<std::string> unescape(std::string_view quoted);

/// The text as a string literal.
std::string quote(std::string_view text);

/// A name as it must be written: bare if it can be, else quoted.
std::string spellName(std::string_view name);

/// A number as `say` prints it, whatever the locale.
std::string spellNumber(double number);

/// The offset of the first byte that is not UTF-8, if any.
std::optional<std::uint32_t> firstInvalidUtf8(std::string_view text);

std::size_t characterCount(std::string_view utf8);

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

inline bool isLineEnd(char byte)
{
    return byte == '\n' || byte == '\r';
}

inline bool startsCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0) != 0x80;
}

} // namespace sandtable::language
