#include "trials/coverage.h"

#include "language/lexer.h"

namespace sandtable::trials {

void Coverage::add(const Coverage& other)
{
    realTime += other.realTime;
    for (std::size_t index = 0; index < items.size(); ++index) {
        items[index].runs += other.items[index].runs;
        items[index].ticks += other.items[index].ticks;
        items[index].realTime += other.items[index].realTime;
    }
}

std::span<const CoverageItem> Coverage::at(language::Site site) const
{
    return std::ranges::equal_range(items, site, {}, &CoverageItem::site);
}

Tally Coverage::tally(Part part) const
{
    Tally tally;
    for (const CoverageItem& item : items) {
        tally.total += item.part == part;
        tally.covered += item.part == part && item.runs > 0;
    }
    return tally;
}

std::chrono::nanoseconds Coverage::realTimeElsewhere() const
{
    std::chrono::nanoseconds rest = realTime;
    for (const CoverageItem& item : items)
        rest -= item.realTime;
    return rest;
}

std::string summaryOf(language::Node form)
{
    constexpr std::uint32_t longest = 70;
    const language::SourceFile& file = form.file();
    language::Span start = form.span();
    start.end = std::min({start.end, file.lineAt(start.begin).end, start.begin + longest});
    const auto comment = std::ranges::lower_bound(file.comments(), start);
    if (comment != file.comments().end())
        start.end = std::min(start.end, comment->begin);
    while (!language::startsCharacter(file.text()[start.end]) || file.text()[start.end - 1] == ' ')
        --start.end;
    return std::string(file.text(start)) + (start == form.span() ? "" : " ...");
}

} // namespace sandtable::trials
