#include "language/xml/scanner.h"

#include <algorithm>
#include <locale>

namespace sandtable::language::xml {

bool isNameByte(char byte)
{
    return std::isalnum(byte, std::locale::classic()) || static_cast<unsigned char>(byte) >= 0x80 ||
           std::string_view("_-.:").find(byte) != std::string_view::npos;
}

bool isName(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, isNameByte) &&
           std::string_view("0123456789-.").find(text[0]) == std::string_view::npos;
}

Scanner::Piece Scanner::take(std::string_view& rest)
{
    const auto give = [&](Piece piece, std::size_t size, State next) {
        rest.remove_prefix(std::min(size, rest.size()));
        state = next;
        return piece;
    };
    if (state == State::Comment || state == State::Other) {
        const std::string_view ending = state == State::Comment ? "-->" : ">";
        const std::size_t end = rest.find(ending);
        return end == rest.npos ? give(Piece::Comment, end, state)
                                : give(Piece::Comment, end + ending.size(), State::Text);
    }
    if (isInValue()) {
        const std::size_t end = rest.find(state == State::Value ? '"' : '\'');
        return end == 0 ? give(Piece::Quote, 1, State::Tag) : give(Piece::Value, end, state);
    }
    if (rest.starts_with("<!--"))
        return give(Piece::Comment, 4, State::Comment);
    if (rest.starts_with("<!") || rest.starts_with("<?"))
        return give(Piece::Comment, 2, State::Other);
    if (rest.starts_with("</"))
        return give(Piece::OpenEnd, 2, State::EndTagName);
    if (rest.starts_with('<'))
        return give(Piece::Open, 1, State::TagName);
    if (state == State::Text)
        return give(Piece::Text, rest.find('<'), state);

    if (const auto size = static_cast<std::size_t>(std::ranges::find_if_not(rest, isNameByte) - rest.begin()))
        return give(state == State::Tag ? Piece::AttributeName : Piece::TagName, size, State::Tag);
    if (rest.starts_with("/>"))
        return give(Piece::CloseEmpty, 2, State::Text);
    if (rest.starts_with('>'))
        return give(Piece::Close, 1, State::Text);
    if (rest.starts_with('"') || rest.starts_with('\''))
        return give(Piece::Quote, 1, rest[0] == '"' ? State::Value : State::SingleQuotedValue);
    return give(Piece::Text, 1, State::Tag);
}

} // namespace sandtable::language::xml
