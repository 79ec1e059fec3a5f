#pragma once

#include "language/completion.h"
#include "language/xml/scanner.h"

namespace sandtable::language::xml {

/// What the text before a caret leaves open. The views are into the file.
struct CaretContext {
    Scanner scanner;
    /// The tags of the elements around the caret, the innermost last.
    std::vector<std::string_view> open;
    /// Of the tag that the caret is in: where it starts, its name and `ID`, and its attributes so far.
    std::uint32_t tagBegin = 0;
    std::string_view tag;
    std::string_view id;
    std::vector<std::string_view> attributes;
    bool isEndTag = false;
};

CaretContext contextAt(const SourceFile& file, std::uint32_t offset);

/// As complete() and helpAt(), which lead here: nodes, trees, ports, conditions, keys and end tags.
Completions completeXml(const SourceFile& file, std::uint32_t offset, const SourceSet& sources);
std::optional<Help> xmlHelpAt(const SourceFile& file, std::uint32_t offset, const SourceSet& sources);

} // namespace sandtable::language::xml
