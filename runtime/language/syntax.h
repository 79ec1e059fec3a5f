#pragma once

#include "language/diagnostic.h"

#include <filesystem>
#include <iterator>
#include <string_view>
#include <utility>

namespace sandtable::language {

enum class NodeKind : std::uint8_t {
    File,     ///< The root: its children are the top-level forms.
    List,     ///< From "(" to ")".
    Word,     ///< A bare name or a sign.
    Keyword,  ///< `:resume`
    Argument, ///< `*0*`
    Number,   ///< `-.5`, `1e3`, `1.5f`, `'z'`
    String,   ///< With its quotes.
    Error,    ///< Bytes that mean nothing. A diagnostic says why.
};

/// Counted from 1, the column in characters.
struct LineColumn {
    std::uint32_t line = 1;
    std::uint32_t column = 1;
};

class SourceFile;
class NodeRange;

/// A place in a file's syntax tree, valid while its SourceFile lives. A default one is null, and so is
/// the answer when there is no such child, sibling or parent. A null node is of no kind and has no children.
class Node
{
public:
    Node() = default;
    Node(const SourceFile* file, std::uint32_t index) : m_file(file), m_index(index) {}

    explicit operator bool() const { return m_file != nullptr; }
    bool operator==(const Node&) const = default;

    const SourceFile& file() const { return *m_file; }
    /// Its number in the file, in preorder. Layout and comments do not change it.
    std::uint32_t index() const { return m_index; }
    NodeKind kind() const;
    bool is(NodeKind wanted) const { return m_file && kind() == wanted; }
    bool isList() const { return is(NodeKind::List); }
    bool isName() const { return is(NodeKind::Word) || is(NodeKind::String); }
    /// Whether this holds an Error node or lacks a closing parenthesis, at any depth.
    bool isBroken() const;

    Span span() const;
    /// The bytes as written.
    std::string_view text() const;
    /// A word, or a string without its quotes and escapes. Empty for anything else.
    std::string_view name() const;
    /// A Number's value, or an Argument's index.
    double number() const;
    /// The name that a list starts with, or empty.
    std::string_view head() const { return first().name(); }

    Node parent() const;
    Node first() const;
    Node next() const;
    /// Walks from the first child, so prefer children() in a loop.
    Node child(std::size_t position) const;
    NodeRange children() const;
    /// The children after the head.
    NodeRange arguments() const;
    /// This node and the siblings after it.
    NodeRange onwards() const;
    /// How many nodes this one holds at any depth, itself included.
    std::uint32_t weight() const;

private:
    const SourceFile* m_file = nullptr;
    std::uint32_t m_index = 0;
};

/// A node and its later siblings.
class NodeRange
{
public:
    struct Iterator {
        using value_type = Node;
        using difference_type = std::ptrdiff_t;
        Node node;

        Node operator*() const { return node; }
        Iterator& operator++() { return *this = {node.next()}; }
        Iterator operator++(int) { return std::exchange(*this, {node.next()}); }
        bool operator==(const Iterator&) const = default;
    };

    explicit NodeRange(Node first) : m_first(first) {}
    Iterator begin() const { return {m_first}; }
    Iterator end() const { return {}; }
    std::size_t count() const { return static_cast<std::size_t>(std::ranges::distance(begin(), end())); }

private:
    Node m_first;
};

/// One file: its bytes, untouched, and the tree over them. Reading never fails: where the text is wrong
/// the tree has Error nodes or unclosed lists, and the forms around them stay whole. Immutable, so any
/// thread may read it.
class SourceFile
{
public:
    explicit SourceFile(std::string text, std::filesystem::path path = {}, FileId id = FileId::Main);
    SourceFile(const SourceFile&) = delete;
    SourceFile& operator=(const SourceFile&) = delete;

    FileId id() const { return m_id; }
    const std::filesystem::path& path() const { return m_path; }
    const std::string& text() const { return m_text; }
    std::string_view text(Span span) const
    {
        return std::string_view(m_text).substr(span.begin, span.size());
    }

    Node root() const { return {this, 0}; }
    /// The innermost node that holds the byte at `offset`; the root if there is none.
    Node nodeAt(std::uint32_t offset) const;
    /// From each ";" to the end of its line, in order.
    const std::vector<Span>& comments() const { return m_comments; }
    /// The syntax errors.
    const std::vector<Diagnostic>& diagnostics() const { return m_diagnostics; }

    LineColumn lineColumn(std::uint32_t offset) const;
    /// The line that holds `offset`, without its ending or a byte-order mark.
    Span lineAt(std::uint32_t offset) const;

private:
    friend class Node;
    friend class Reader;

    /// In preorder, so a node's first child follows it.
    struct Record {
        std::uint32_t begin;
        std::uint32_t end;
        std::uint32_t parent;
        std::uint32_t after;
        NodeKind kind;
        bool broken;
        bool escaped;
    };

    std::string_view unescaped(std::uint32_t index) const;
    std::size_t lineIndex(std::uint32_t offset) const;

    std::string m_text;
    std::filesystem::path m_path;
    FileId m_id;
    std::vector<Record> m_records;
    std::vector<std::pair<std::uint32_t, std::string>> m_unescaped;
    std::vector<Span> m_comments;
    std::vector<std::uint32_t> m_lineStarts;
    std::vector<Diagnostic> m_diagnostics;
};

inline NodeKind Node::kind() const
{
    return m_file->m_records[m_index].kind;
}

inline bool Node::isBroken() const
{
    return m_file && m_file->m_records[m_index].broken;
}

inline Span Node::span() const
{
    const auto& record = m_file->m_records[m_index];
    return {m_file->m_id, record.begin, record.end};
}

inline std::string_view Node::text() const
{
    return m_file ? m_file->text(span()) : std::string_view();
}

inline std::string_view Node::name() const
{
    if (!is(NodeKind::String))
        return is(NodeKind::Word) ? text() : std::string_view();
    return m_file->m_records[m_index].escaped ? m_file->unescaped(m_index)
                                              : text().substr(1, span().size() - 2);
}

inline std::uint32_t Node::weight() const
{
    return m_file ? m_file->m_records[m_index].after - m_index : 0;
}

inline Node Node::parent() const
{
    return m_index == 0 ? Node() : Node(m_file, m_file->m_records[m_index].parent);
}

inline Node Node::first() const
{
    return weight() > 1 ? Node(m_file, m_index + 1) : Node();
}

inline Node Node::next() const
{
    if (m_index == 0)
        return {};
    const auto& record = m_file->m_records[m_index];
    return record.after < m_file->m_records[record.parent].after ? Node(m_file, record.after) : Node();
}

inline NodeRange Node::children() const
{
    return NodeRange(first());
}

inline NodeRange Node::arguments() const
{
    return NodeRange(first().next());
}

inline NodeRange Node::onwards() const
{
    return NodeRange(*this);
}

} // namespace sandtable::language
