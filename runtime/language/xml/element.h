#pragma once

#include "language/syntax.h"

#include <span>

/// BehaviorTree.CPP's XML, seen through the syntax tree of any other file, so that sites, spans and splices
/// serve both. An element is a List: a Word for its tag, a Keyword and a String for each attribute, then its
/// child elements. The start tag of `<root>` is the first top-level form, and its children are the others.
namespace sandtable::language::xml {

/// Whether the name ends in .xml or .btproj.
bool isXmlFile(const std::filesystem::path& path);
/// Whether the node is part of such a file.
bool isXml(Node node);
inline bool isXml(std::span<const Node> nodes)
{
    return !nodes.empty() && isXml(nodes[0]);
}

/// `name="value"`, or two null nodes.
struct Attribute {
    Node nameNode;
    /// With its quotes.
    Node valueNode;

    explicit operator bool() const { return bool(nameNode); }
    std::string_view name() const { return nameNode.text(); }
    /// With references such as `&lt;` resolved, and each line end as "\n". Empty if there is no attribute.
    std::string_view value() const { return valueNode.name(); }
    Span span() const { return {nameNode.span().file, nameNode.span().begin, valueNode.span().end}; }
};

/// These are in written order.
std::vector<Attribute> attributes(Node element);
NodeRange childElements(Node element);
Attribute attribute(Node element, std::string_view name);

/// Calls `visit` with the element and each one inside it, in written order.
template <class Visit>
void forEachElement(Node element, Visit visit)
{
    for (std::uint32_t offset = 0; offset < element.weight(); ++offset) {
        if (const Node node(&element.file(), element.index() + offset); node.isList())
            visit(node);
    }
}

/// From "<" to the first ">" after the attributes.
Span startTag(Node element);
/// The text that follows the start tag, such as the description of a port, with single spaces.
std::string innerText(Node element);

/// Where the bytes [begin, end) of an attribute's value() are written.
Span spanInValue(Node valueNode, std::size_t begin, std::size_t end);

/// Resolves references. An "&" that begins none stands for itself, as BehaviorTree.CPP has it.
std::string decode(std::string_view written);
/// The text as it must be written between two `quote`s.
std::string encode(std::string_view text, char quote = '"');

inline constexpr std::string_view whiteSpace = " \t\r\n";

} // namespace sandtable::language::xml
