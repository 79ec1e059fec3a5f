#include "terrain/layout.h"

namespace sandtable::terrain {
namespace {

/// How many times `step` fits between a coordinate and the end of [low, high] that it heads for.
double stepsToLeave(double from, double step, double low, double high)
{
    return step == 0 ? Layout::endless : std::max(0.0, ((step > 0 ? high : low) - from) / step);
}

double stepsToLeave(Position from, Position step, Position low, Position high)
{
    return std::min(stepsToLeave(from.x, step.x, low.x, high.x), stepsToLeave(from.y, step.y, low.y, high.y));
}

} // namespace

Position Layout::clampToPage(Position at, PageId page) const
{
    if (isEndless())
        return at;
    const auto clampAxis = [this](double coordinate, std::int32_t index, double extent) {
        coordinate = std::min(std::clamp(coordinate, index * pageSize, (index + 1) * pageSize), extent);
        while (indexOf(coordinate, extent) > index)
            coordinate = std::nextafter(coordinate, 0.0);
        while (indexOf(coordinate, extent) < index && coordinate < extent)
            coordinate = std::nextafter(coordinate, extent);
        return coordinate;
    };
    return {clampAxis(at.x, page.column, width), clampAxis(at.y, page.row, height)};
}

double Layout::distanceToEdge(Position from, Position direction) const
{
    return isEndless() ? endless : stepsToLeave(from, direction, {}, {width, height});
}

PageId Layout::nextPage(PageId page, Position from, Position target) const
{
    const PageId last = pageOf(target);
    const Position origin = originOf(page);
    const Position step = target - from;
    // Only steps towards the last page are taken, so rounding cannot make a walk miss it.
    const bool sideways =
        page.row == last.row ||
        (page.column != last.column && stepsToLeave(from.x, step.x, origin.x, origin.x + pageSize) <=
                                           stepsToLeave(from.y, step.y, origin.y, origin.y + pageSize));
    if (sideways)
        page.column += last.column > page.column ? 1 : -1;
    else
        page.row += last.row > page.row ? 1 : -1;
    return page;
}

void Layout::pagesAhead(Position from, Position target, double metres, std::vector<PageId>& pages) const
{
    const double remaining = distance(from, target);
    if (remaining == 0 || metres <= 0)
        return;
    const Position direction = (target - from) / remaining;
    metres = std::min(metres, distanceToEdge(from, direction));
    if (metres < remaining)
        target = from + direction * metres;
    const PageId last = pageOf(target);
    for (PageId page = pageOf(from); page != last;) {
        page = nextPage(page, from, target);
        pages.push_back(page);
    }
}

} // namespace sandtable::terrain
