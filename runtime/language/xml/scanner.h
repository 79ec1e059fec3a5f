#pragma once

#include <cstdint>
#include <string_view>

namespace sandtable::language::xml {

/// Tells what each piece of unfinished XML is, for colours, indentation and completion. It judges nothing.
/// The text may be fed to it in parts that end at line ends.
struct Scanner {
    /// What the next byte is part of.
    enum class State : std::uint8_t {
        Text,
        TagName,
        EndTagName,
        Tag,
        Value,
        SingleQuotedValue,
        Comment,
        Other
    };
    enum class Piece : std::uint8_t {
        Text,
        Open,       ///< `<`
        OpenEnd,    ///< `</`
        Close,      ///< `>`
        CloseEmpty, ///< `/>`
        TagName,
        AttributeName,
        Quote,
        Value,
        Comment, ///< Also a declaration, and the like.
    };

    State state = State::Text;

    bool isInValue() const { return state == State::Value || state == State::SingleQuotedValue; }
    /// Takes the piece at the start of `rest`, which must not be empty, and gives its kind.
    Piece take(std::string_view& rest);

    /// Calls `visit` with the kind and the text of each piece.
    template <class Visit>
    void scan(std::string_view text, Visit visit)
    {
        while (!text.empty()) {
            const std::string_view before = text;
            const Piece piece = take(text);
            visit(piece, before.substr(0, before.size() - text.size()));
        }
    }
};

/// Whether the byte may be part of a tag or of an attribute's name.
bool isNameByte(char byte);
/// Whether the text can be written as one of those.
bool isName(std::string_view text);

} // namespace sandtable::language::xml
