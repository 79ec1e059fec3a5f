#include "widgets/text/typing.h"

#include "language/comments.h"
#include "language/completion.h"
#include "language/form.h"
#include "language/lexer.h"
#include "language/xml/element.h"
#include "widgets/text/xml_typing.h"
#include "world/hosting/plugins.h"

namespace sandtable::ui {

using namespace language;

namespace {

bool isBlank(char byte)
{
    return byte == ' ' || byte == '\t';
}

std::uint32_t skipBlanks(const SourceFile& file, std::uint32_t offset)
{
    while (offset < file.text().size() && isBlank(file.text()[offset]))
        ++offset;
    return offset;
}

/// Blanks as wide as what precedes the offset on its line.
std::string blanksUpTo(const SourceFile& file, std::uint32_t offset)
{
    std::string blanks;
    for (const char byte : file.text({file.id(), file.lineAt(offset).begin, offset})) {
        if (startsCharacter(byte))
            blanks += byte == '\t' ? '\t' : ' ';
    }
    return blanks;
}

std::string indentationAt(const SourceFile& file, std::uint32_t offset)
{
    const Node list = enclosingList(file, offset);
    if (!list)
        return {};
    // An author's own indentation is followed: that of the last item to start a line.
    Node model;
    for (Node item = list.first().next(); item && item.span().begin < offset; item = item.next()) {
        if (startsLine(file, item.span().begin))
            model = item;
    }
    if (!model && !list.first().isName() && list.first())
        model = list.first();
    if (!model && Form(list, world::currentVocabulary()).category() == Category::Value)
        model = list.child(1);
    if (model && model.span().begin < offset)
        return blanksUpTo(file, model.span().begin);
    const std::string outer = blanksUpTo(file, list.span().begin);
    return outer + (outer.ends_with('\t') ? "\t" : "  ");
}

/// The lines that a selection touches, but for one that it only reaches the start of.
std::vector<Span> linesOf(const SourceFile& file, Span selection)
{
    std::vector<Span> lines{file.lineAt(selection.begin)};
    while (true) {
        const std::uint32_t end = lines.back().end;
        const std::uint32_t next = end + (file.text().compare(end, 2, "\r\n") == 0 ? 2 : 1);
        if (next >= selection.end)
            return lines;
        lines.push_back(file.lineAt(next));
    }
}

} // namespace

Splice typing::newLine(const SourceFile& file, Span selection)
{
    Span replaced{file.id(), selection.begin, selection.end};
    if (isInCode(file, selection.begin)) {
        replaced.end = skipBlanks(file, selection.end);
        while (replaced.begin > 0 && isBlank(file.text()[replaced.begin - 1]))
            --replaced.begin;
    }
    return {replaced, lineEndOf(file) + indentationAt(file, selection.begin)};
}

std::vector<Splice> typing::toggleComment(const SourceFile& file, Span selection)
{
    std::vector<Span> lines = linesOf(file, selection);
    if (lines.size() > 1)
        std::erase_if(lines, [&](Span line) { return skipBlanks(file, line.begin) == line.end; });
    if (xml::isXmlFile(file.path()))
        return toggleXmlComment(file, lines);
    std::uint32_t indent = ~0U;
    bool allComments = true;
    for (const Span line : lines) {
        indent = std::min(indent, skipBlanks(file, line.begin) - line.begin);
        allComments = allComments && file.text()[skipBlanks(file, line.begin)] == ';';
    }

    std::vector<Splice> splices;
    for (const Span line : lines) {
        if (!allComments) {
            splices.push_back({{file.id(), line.begin + indent, line.begin + indent}, "; "});
            continue;
        }
        const std::uint32_t mark = skipBlanks(file, line.begin);
        std::uint32_t end =
            mark + (file.text().compare(mark, disabledMark.size(), disabledMark) == 0 ? 2 : 1);
        end += file.text()[end] == ' ';
        splices.push_back({{file.id(), mark, end}, {}});
    }
    return splices;
}

std::optional<std::pair<std::uint32_t, std::uint32_t>> typing::parenthesesAt(const SourceFile& file,
                                                                             std::uint32_t caret)
{
    for (const std::uint32_t at : {caret - 1, caret}) {
        const Node list = at < file.text().size() ? file.nodeAt(at) : Node();
        if (!isClosed(list))
            continue;
        if (at == list.span().begin)
            return std::pair(at, list.span().end - 1);
        if (at == list.span().end - 1)
            return std::pair(at, list.span().begin);
    }
    return {};
}

bool typing::wantsClosing(const SourceFile& file, std::uint32_t caret)
{
    const std::string_view rest = file.text(
        {file.id(), skipBlanks(file, caret), std::max(file.lineAt(caret).end, skipBlanks(file, caret))});
    return isInCode(file, caret) &&
           (rest.empty() || rest[0] == ')' || rest[0] == ';' || isBlank(file.text()[caret]));
}

bool typing::stepsOverClosing(const SourceFile& file, std::uint32_t caret)
{
    Node list = enclosingList(file, caret);
    if (file.text()[caret] != ')' || !list || !isInCode(file, caret))
        return false;
    while (list.parent().isList())
        list = list.parent();
    return isClosed(list);
}

} // namespace sandtable::ui
