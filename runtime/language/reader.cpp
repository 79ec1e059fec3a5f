#include "language/lexer.h"
#include "language/limit.h"
#include "language/syntax.h"
#include "language/translation.h"
#include "language/xml/element.h"
#include "language/xml/tokens.h"

namespace sandtable::language {

/// Builds a SourceFile's tree.
class Reader
{
public:
    explicit Reader(SourceFile& file) : m_file(file), m_records(file.m_records), m_text(file.m_text) {}

    void read()
    {
        m_records.push_back({0, size(), 0, 1, NodeKind::File, false, false});
        m_file.m_lineStarts.push_back(m_text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
        if (m_text.size() > limits::fileBytes)
            return error(0, 0, tr("this file is larger than the limit of {} MB", limits::fileBytes >> 20));
        findLines();
        if (isUtf16())
            return error(0, 0, tr("this file is UTF-16; expected UTF-8, so save it with that encoding"));
        if (const auto invalid = firstInvalidUtf8(m_text))
            error(*invalid, *invalid + 1,
                  tr("this file is not UTF-8 (byte 0x{:02X}); save it with that encoding",
                     static_cast<unsigned char>(m_text[*invalid])));

        m_encodingErrors = std::ssize(m_file.m_diagnostics);
        m_records.reserve(m_text.size() / 4);
        if (xml::isXmlFile(m_file.m_path))
            readXml();
        else
            readFrom(0);
        if (m_open != 0)
            readAgainByLayout();
        m_records[0].after = count();
    }

private:
    std::uint32_t size() const { return static_cast<std::uint32_t>(m_text.size()); }
    std::uint32_t count() const { return static_cast<std::uint32_t>(m_records.size()); }

    bool isUtf16() const
    {
        return m_text.starts_with("\xFF\xFE") || m_text.starts_with("\xFE\xFF") ||
               (m_text.size() > 3 &&
                ((m_text[0] == 0 && m_text[2] == 0) || (m_text[1] == 0 && m_text[3] == 0)));
    }

    void findLines()
    {
        for (std::uint32_t at = 0; at < size(); ++at) {
            if (m_text[at] == '\n' || (m_text[at] == '\r' && m_text.substr(at + 1, 1) != "\n"))
                m_file.m_lineStarts.push_back(at + 1);
        }
    }

    void error(std::uint32_t begin, std::uint32_t end, std::string_view message)
    {
        m_records[0].broken = true;
        if (m_file.m_diagnostics.size() <= limits::diagnostics)
            m_file.m_diagnostics.push_back(
                {Severity::Error, {m_file.m_id, begin, end}, std::string(message)});
    }

    void add(NodeKind kind, Token token)
    {
        m_records.push_back(
            {token.begin, token.end, m_open, count() + 1, kind, kind == NodeKind::Error, false});
        m_lastEnd = token.end;
    }

    void addError(Token token, std::string_view message)
    {
        add(NodeKind::Error, token);
        m_records[m_open].broken = true;
        error(token.begin, token.end, message);
    }

    std::string_view inner(Token string) const
    {
        return m_text.substr(string.begin + 1, string.end - string.begin - 2);
    }

    void setUnescaped(std::string text)
    {
        m_records.back().escaped = true;
        m_file.m_unescaped.emplace_back(count() - 1, std::move(text));
    }

    void addString(Token token)
    {
        add(NodeKind::String, token);
        if (inner(token).find('\\') != std::string_view::npos)
            setUnescaped(*unescape(inner(token)));
    }

    static std::string tooDeep()
    {
        return tr("this is nested deeper than the limit of {} levels", limits::nesting);
    }

    void close(std::uint32_t end)
    {
        SourceFile::Record& list = m_records[m_open];
        list.end = m_lastEnd = end;
        list.after = count();
        m_open = list.parent;
        m_records[m_open].broken |= list.broken;
        --m_depth;
    }

    /// Makes one Error node of a list that is nested too deeply.
    Token skipList(Token open)
    {
        std::uint32_t depth = 1;
        for (Token token = open; depth > 0 && token.kind != TokenKind::End; open.end = token.end) {
            token = nextToken(m_text, token.end);
            depth += token.kind == TokenKind::Open;
            depth -= token.kind == TokenKind::Close;
        }
        addError(open, tooDeep());
        return open;
    }

    void readFrom(std::uint32_t offset)
    {
        for (Token token = nextToken(m_text, offset); token.kind != TokenKind::End;
             token = nextToken(m_text, token.end)) {
            if (token.kind == TokenKind::Open && m_byLayout && token.begin > 0 &&
                isLineEnd(m_text[token.begin - 1]))
                closeUnclosed();
            if (token.kind == TokenKind::Open && m_depth == limits::nesting)
                token = skipList(token);
            else
                take(token);
        }
    }

    void take(Token token)
    {
        switch (token.kind) {
        case TokenKind::Open:
            add(NodeKind::List, token);
            m_open = count() - 1;
            ++m_depth;
            break;
        case TokenKind::Close:
            if (m_open == 0)
                addError(token, tr("this ) closes nothing; expected ( to begin a definition"));
            else
                close(token.end);
            break;
        case TokenKind::Comment: m_file.m_comments.push_back({m_file.m_id, token.begin, token.end}); break;
        case TokenKind::Word: add(NodeKind::Word, token); break;
        case TokenKind::Keyword: add(NodeKind::Keyword, token); break;
        case TokenKind::Argument: add(NodeKind::Argument, token); break;
        case TokenKind::Number: add(NodeKind::Number, token); break;
        case TokenKind::String: addString(token); break;
        case TokenKind::Error: addError(token, token.problem); break;
        case TokenKind::End: break;
        }
    }

    void readXml()
    {
        const xml::Tokens read = xml::tokenise(m_text);
        for (const Token token : read.tokens) {
            if (token.kind == TokenKind::Open && m_depth == limits::nesting) {
                addError(token, tooDeep());
                while (m_open != 0)
                    close(token.end);
                return;
            }
            if (token.kind == TokenKind::Close)
                m_records[m_open].broken |= token.begin == token.end;
            if (token.kind != TokenKind::String) {
                take(token);
                continue;
            }
            add(NodeKind::String, token);
            if (inner(token).find_first_of("&\r") != std::string_view::npos)
                setUnescaped(xml::decode(inner(token)));
        }
        if (read.error)
            error(read.error->span.begin, read.error->span.end, read.error->message);
    }

    /// A ")" is missing. So that one mistake does not swallow the rest of the file, this reads on from the
    /// unclosed form again, and takes each "(" in the first column as the start of a new form.
    void readAgainByLayout()
    {
        while (m_records[m_open].parent != 0)
            m_open = m_records[m_open].parent;
        const std::uint32_t begin = m_records[m_open].begin;
        m_records.resize(m_open);
        std::erase_if(m_file.m_unescaped, [&](const auto& entry) { return entry.first >= m_open; });
        std::erase_if(m_file.m_comments, [&](Span span) { return span.begin >= begin; });
        std::vector<Diagnostic>& all = m_file.m_diagnostics;
        all.erase(std::remove_if(all.begin() + m_encodingErrors, all.end(),
                                 [&](const Diagnostic& found) { return found.span.begin >= begin; }),
                  all.end());
        m_open = m_depth = 0;
        m_byLayout = true;
        readFrom(begin);
        closeUnclosed();
    }

    void closeUnclosed()
    {
        if (m_open == 0)
            return;
        const std::uint32_t missing = m_depth;
        std::uint32_t form = m_open;
        bool explained = false;
        while (m_open != 0) {
            form = m_open;
            // An unclosed text takes the rest of its line with it, and is the real mistake.
            explained |= missing == m_depth && m_records[form].broken;
            m_records[form].broken = true;
            close(m_lastEnd);
        }
        const std::uint32_t begin = m_records[likeliestUnclosed(form)].begin;
        if (!explained)
            error(begin, begin + 1,
                  missing == 1 ? std::string(tr("this ( is never closed; expected )"))
                               : tr("this ( is never closed; expected {} more )", missing));
    }

    /// The first list that seems, by the indentation, to have taken in a line that belongs outside it.
    std::uint32_t likeliestUnclosed(std::uint32_t form) const
    {
        const auto lineStart = [&](std::uint32_t index) {
            return m_file.m_lineStarts[m_file.lineIndex(m_records[index].begin)];
        };
        for (std::uint32_t index = form + 1; index < m_records[form].after; ++index) {
            const std::uint32_t parent = m_records[index].parent;
            if (m_records[index].kind == NodeKind::List && lineStart(index) != lineStart(parent) &&
                m_records[index].begin - lineStart(index) <= m_records[parent].begin - lineStart(parent))
                return parent;
        }
        return form;
    }

    SourceFile& m_file;
    std::vector<SourceFile::Record>& m_records;
    std::string_view m_text;
    std::uint32_t m_open = 0;
    std::uint32_t m_depth = 0;
    std::uint32_t m_lastEnd = 0;
    bool m_byLayout = false;
    /// These come first, and stay when a part is read again.
    std::ptrdiff_t m_encodingErrors = 0;
};

SourceFile::SourceFile(std::string text, std::filesystem::path path, FileId id)
    : m_text(std::move(text)), m_path(std::move(path)), m_id(id)
{
    Reader(*this).read();
}

} // namespace sandtable::language
