#include "language/xml/splicer.h"

#include "language/comments.h"
#include "language/lexer.h"
#include "language/translation.h"
#include "language/xml/layout.h"

#include <fmt/format.h>

#include <ranges>

namespace sandtable::language::xml {

void Splicer::setValue(Node valueNode, std::string_view value)
{
    const std::string_view old = valueNode.name();
    if (old == value)
        return;
    // Only what differs is written, so that a script keeps its line breaks and its way of writing signs.
    auto head = static_cast<std::size_t>(std::ranges::mismatch(old, value).in1 - old.begin());
    while (head > 0 && head < old.size() && !startsCharacter(old[head]))
        --head;
    std::size_t tail = 0;
    while (tail < std::min(old.size(), value.size()) - head &&
           old[old.size() - 1 - tail] == value[value.size() - 1 - tail])
        ++tail;
    while (tail > 0 && !startsCharacter(old[old.size() - tail]))
        --tail;

    const char quote = valueNode.text().front();
    const Span all = spanInValue(valueNode, 0, old.size());
    const Span part = spanInValue(valueNode, head, old.size() - tail);
    const std::string text = encode(value.substr(head, value.size() - tail - head), quote);
    const SourceFile& file = valueNode.file();
    // A bare "&" and what now follows it could make a reference.
    if (decode(fmt::format("{}{}{}", file.text({all.file, all.begin, part.begin}), text,
                           file.text({all.file, part.end, all.end}))) == value)
        replace(part, text);
    else
        replace(all, encode(value, quote));
}

void Splicer::setAttribute(Node element, std::string_view name, std::optional<std::string_view> value)
{
    const SourceFile& file = element.file();
    const std::vector<Attribute> all = attributes(element);
    const auto found = std::ranges::find(all, name, &Attribute::name);
    if (found != all.end() && value) {
        setValue(found->valueNode, *value);
    } else if (found != all.end()) {
        const Span before = found == all.begin() ? element.first().span() : found[-1].span();
        replace({file.id(), before.end, found->span().end}, {});
    } else if (value) {
        const Span last = all.empty() ? element.first().span() : all.back().span();
        const Node model = all.empty() ? file.root().first().child(2) : all.back().valueNode;
        const char quote = model ? model.text().front() : '"';
        const std::string gap =
            startsLine(file, last.begin) ? lineEndOf(file) + indentAt(file, last.begin) : " ";
        insert(file.id(), last.end, fmt::format("{0}{1}={2}{3}{2}", gap, name, quote, encode(*value, quote)));
    }
}

void Splicer::setTag(Node element, std::string_view tag)
{
    if (tag == element.head())
        return;
    replace(element.first().span(), std::string(tag));
    if (const Span end = endTag(element); !end.empty())
        replace({end.file, end.begin + 2, end.begin + 2 + element.first().span().size()}, std::string(tag));
}

Edit Splicer::finish()
{
    std::ranges::stable_sort(m_entries, {}, [](const Entry& entry) { return entry.splice.span; });
    Edit edit;
    std::uint32_t growth = 0;
    for (const auto& [splice, resultBegin, resultEnd] : m_entries) {
        const Span span = splice.span;
        Splice* last = !edit.splices.empty() && edit.splices.back().span.file == span.file
                           ? &edit.splices.back()
                           : nullptr;
        if (last && span.begin < last->span.end)
            continue;
        growth = last ? growth : 0;
        if (resultBegin)
            edit.result = {span.file, span.begin + growth + static_cast<std::uint32_t>(*resultBegin)};
        if (resultEnd)
            edit.result.end = span.begin + growth + static_cast<std::uint32_t>(*resultEnd);
        growth += static_cast<std::uint32_t>(splice.text.size()) - span.size();
        if (last && last->span.end == span.begin) {
            last->span.end = span.end;
            last->text += splice.text;
        } else {
            edit.splices.push_back(splice);
        }
    }
    return edit;
}

std::string malformation(Node node)
{
    if (!node)
        return tr("Nothing is selected.");
    return node.file().root().isBroken() ? tr("This file has a syntax error. Mend that in the text first.")
                                         : "";
}

} // namespace sandtable::language::xml
