#include "language/xml/tokens.h"

#include "language/translation.h"
#include "language/xml/element.h"

#include <pugixml.hpp>

#include <unordered_set>

namespace sandtable::language::xml {
namespace {

const char* describe(pugi::xml_parse_status status)
{
    switch (status) {
    case pugi::status_unrecognized_tag:
        return tr("this < begins no element; expected a name, or &lt; for the sign");
    case pugi::status_bad_pi: return tr("this declaration is malformed; expected <?name ...?>");
    case pugi::status_bad_comment:
        return tr("this comment is malformed or never closed; expected <!-- ... -->");
    case pugi::status_bad_cdata: return tr("this CDATA section is malformed or never closed; expected ]]>");
    case pugi::status_bad_doctype: return tr("this DOCTYPE is malformed");
    case pugi::status_bad_start_element: return tr("this tag is malformed; expected an attribute, > or />");
    case pugi::status_bad_attribute: return tr("this attribute is malformed; expected name=\"value\"");
    case pugi::status_bad_end_element: return tr("this end tag is malformed; expected </name>");
    case pugi::status_end_element_mismatch: return tr("this end tag closes nothing");
    case pugi::status_no_document_element: return tr("this file holds no element; expected <root>");
    default: return tr("this is not XML");
    }
}

/// pugixml parses a copy in place and converts nothing, so each name and value points at its own offset.
class Tokeniser
{
public:
    explicit Tokeniser(std::string_view text) : m_text(text), m_copy(std::string(text) + '\n') {}

    Tokens run()
    {
        pugi::xml_document document;
        const auto parsed = document.load_buffer_inplace(
            m_copy.data(), m_copy.size(), pugi::parse_comments | pugi::parse_cdata | pugi::parse_pi,
            pugi::encoding_utf8);
        m_status = parsed.status;
        if (const std::size_t zero = m_text.find('\0'); zero != m_text.npos) {
            m_text = m_text.substr(0, zero);
            fail(zero, zero + 1, tr("XML cannot hold a zero byte"));
        }
        m_stop = std::min(static_cast<std::size_t>(parsed.offset), m_text.size());
        if (!parsed)
            m_text = m_text.substr(0, m_stop + (m_status == pugi::status_end_element_mismatch));

        // Without recursion, since the depth is not yet known to be within the limit.
        for (pugi::xml_node node = document.first_child(); node;) {
            enter(node);
            if (node.first_child()) {
                node = node.first_child();
                continue;
            }
            for (leave(node); !node.next_sibling() && node.parent(); leave(node))
                node = node.parent();
            node = node.next_sibling();
        }
        if (!parsed)
            fail(m_stop, m_stop, describe(m_status));
        return std::move(m_result);
    }

private:
    std::size_t offsetOf(const char* pointer) const
    {
        // A value that pugixml never reached is an empty string elsewhere.
        const bool isInside =
            std::less_equal()(m_copy.data(), pointer) && std::less()(pointer, m_copy.data() + m_text.size());
        return isInside ? static_cast<std::size_t>(pointer - m_copy.data()) : m_text.size();
    }

    std::size_t endOfName(std::size_t begin) const
    {
        return std::min(m_text.find_first_of(" \t\r\n=/>", begin), m_text.size());
    }

    void add(TokenKind kind, std::size_t begin, std::size_t end)
    {
        m_result.tokens.push_back({kind, static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)});
        m_at = end;
    }

    void fail(std::size_t begin, std::size_t end, std::string message)
    {
        if (!m_result.error)
            m_result.error = {
                Severity::Error,
                {FileId::Main, static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)},
                std::move(message)};
    }

    /// Moves past the next `ending`, if there is one.
    bool skipPast(std::string_view ending, std::size_t from)
    {
        const std::size_t found = m_text.find(ending, from);
        m_at = found == m_text.npos ? m_text.size() : found + ending.size();
        return found != m_text.npos;
    }

    static bool isOutermost(pugi::xml_node node) { return node.parent().type() == pugi::node_document; }

    void enter(pugi::xml_node node)
    {
        if (node.type() == pugi::node_element) {
            enterElement(node);
        } else if (node.type() == pugi::node_comment) {
            const std::size_t begin = m_text.find("<!--", m_at);
            if (skipPast("-->", offsetOf(node.value())))
                add(TokenKind::Comment, m_text.rfind("<!--", offsetOf(node.value()) - 4), m_at);
            else if (begin != m_text.npos)
                fail(begin, begin + 4, describe(pugi::status_bad_comment));
        } else if (node.type() == pugi::node_cdata) {
            skipPast("]]>", offsetOf(node.value()));
        } else if (node.type() == pugi::node_pi) {
            skipPast("?>", offsetOf(node.name()));
        }
    }

    void enterElement(pugi::xml_node node)
    {
        const std::size_t name = offsetOf(node.name());
        add(TokenKind::Open, name - 1, name);
        add(TokenKind::Word, name, endOfName(name));
        if (isOutermost(node) && std::exchange(m_hasRoot, true))
            fail(name, m_at, tr("this element stands outside <root>; expected the end of the file"));

        std::unordered_set<std::string_view> names;
        for (const pugi::xml_attribute attribute : node.attributes()) {
            const std::size_t begin = offsetOf(attribute.name());
            const std::size_t value = offsetOf(attribute.value());
            if (value == m_text.size())
                break;
            const std::size_t close = m_text.find(m_text[value - 1], value);
            if (close == m_text.npos)
                break;
            add(TokenKind::Keyword, begin, endOfName(begin));
            if (!names.insert(attribute.name()).second)
                fail(begin, m_at, tr("the attribute {} is given twice", attribute.name()));
            add(TokenKind::String, value - 1, close + 1);
        }
        const bool isWhole = skipPast(">", m_at);
        m_isEmpty = isWhole && m_text[m_at - 2] == '/';
        if (isOutermost(node))
            add(TokenKind::Close, m_at - isWhole, m_at);
    }

    void leave(pugi::xml_node node)
    {
        if (node.type() != pugi::node_element)
            return;
        const bool isWhole = std::exchange(m_isEmpty, false) || skipEndTag(node);
        if (!isOutermost(node))
            add(TokenKind::Close, m_at - isWhole, m_at);
    }

    bool skipEndTag(pugi::xml_node node)
    {
        const std::size_t name = skipPast("</", m_at) ? m_at : m_stop;
        if (skipPast(">", m_at) && m_text.substr(name, endOfName(name) - name) == node.name())
            return true;
        if (m_status == pugi::status_end_element_mismatch && !m_result.error) {
            const std::string_view before = m_text.substr(0, offsetOf(node.name()));
            fail(std::min(name, m_stop), m_stop,
                 tr("expected </{0}>, since the <{0}> of line {1} is still open", node.name(),
                    std::ranges::count(before, '\n') + 1));
        }
        return false;
    }

    /// As far as it is well-formed.
    std::string_view m_text;
    std::string m_copy;
    Tokens m_result;
    pugi::xml_parse_status m_status = pugi::status_ok;
    std::size_t m_stop = 0;
    std::size_t m_at = 0;
    bool m_isEmpty = false;
    bool m_hasRoot = false;
};

} // namespace

Tokens tokenise(std::string_view text)
{
    return Tokeniser(text).run();
}

} // namespace sandtable::language::xml
