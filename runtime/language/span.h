#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace sandtable::language {

/// A file's place in a SourceSet. The scenario's own file is the first.
enum class FileId : std::uint32_t { Main = 0 };

/// The bytes [begin, end) of one file, counted from its very start, byte-order mark included.
struct Span {
    FileId file = FileId::Main;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    std::uint32_t size() const { return end - begin; }
    bool empty() const { return begin == end; }
    bool contains(std::uint32_t offset) const { return begin <= offset && offset < end; }
    bool contains(Span other) const { return file == other.file && begin <= other.begin && other.end <= end; }
    auto operator<=>(const Span&) const = default;
};

/// The one kind of edit: replaces the bytes of a span.
struct Splice {
    Span span;
    std::string text;

    bool operator==(const Splice&) const = default;
};

} // namespace sandtable::language
