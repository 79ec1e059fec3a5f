#include "language/utf8.h"

#include "language/lexer.h"

namespace sandtable::language {

std::string asUtf8(std::string bytes)
{
    for (std::size_t at = 0; const auto invalid = firstInvalidUtf8(std::string_view(bytes).substr(at));)
        bytes[at += *invalid] = '?';
    return bytes;
}

} // namespace sandtable::language
