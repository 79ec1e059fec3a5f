#pragma once

#include "language/diagnostic.h"
#include "language/lexer.h"

namespace sandtable::language::xml {

/// A file as the tokens of the tree that element.h describes, and its comments. Each Open has its Close.
struct Tokens {
    std::vector<Token> tokens;
    /// The tokens stop where the text is first malformed. An element that is cut short has an empty Close.
    std::optional<Diagnostic> error;
};

Tokens tokenise(std::string_view text);

} // namespace sandtable::language::xml
