#include "widgets/terrain/terrain_model.h"

#include "widgets/inspector/entity_panel.h"
#include "widgets/map/page_layer.h"
#include "widgets/theme/waits.h"

#include <QLocale>

#include <span>
#include <tuple>

namespace sandtable::ui {

using debug::PageState;

namespace {

constexpr std::size_t mostPageRows = 300;

/// Loading pages in order of arrival; others with those that are stood on, then the latest, first.
std::vector<const debug::PageView*> pagesIn(const debug::TerrainView& terrain, PageState state)
{
    std::vector<const debug::PageView*> pages;
    for (const debug::PageView& page : terrain.pages) {
        if (page.state == state)
            pages.push_back(&page);
    }
    const auto shown = static_cast<std::ptrdiff_t>(std::min(pages.size(), mostPageRows));
    std::ranges::partial_sort(pages, pages.begin() + shown, {}, [state](const debug::PageView* page) {
        const Tick order = state == PageState::Loading ? page->tick
                           : page->standing > 0        ? std::numeric_limits<Tick>::min()
                                                       : -page->tick;
        return std::tuple(order, page->page.column, page->page.row);
    });
    return pages;
}

} // namespace

std::vector<TerrainModel::Row> TerrainModel::rowsOf(const debug::TerrainView& terrain)
{
    std::vector<Row> rows;
    const auto addHeading = [&](Section section, std::size_t count) {
        rows.push_back({.key = {section}, .count = static_cast<int>(count)});
    };
    const auto addMore = [&](Section section, std::size_t count, std::size_t shown) {
        if (count > shown)
            rows.push_back({.key = {section, RowKind::More}, .count = static_cast<int>(count - shown)});
    };
    const auto addWaiters = [&](Section section, const std::vector<debug::PageWaiter>& waiters,
                                std::size_t count) {
        if (waiters.empty())
            return;
        addHeading(section, count);
        for (const debug::PageWaiter& waiter : waiters) {
            rows.push_back({.key = {section, RowKind::Item, waiter.entity, waiter.page, waiter.span},
                            .waiter = &waiter});
            if (waiter.cancelledOn)
                rows.push_back(
                    {.key = {section, RowKind::Cancellation, waiter.entity, waiter.page, waiter.cancelledBy},
                     .waiter = &waiter});
        }
        addMore(section, count, waiters.size());
    };
    const auto addPages = [&](Section section, PageState state) {
        const std::vector<const debug::PageView*> pages = pagesIn(terrain, state);
        if (pages.empty())
            return;
        addHeading(section, pages.size());
        for (const debug::PageView* page : std::span(pages).first(std::min(pages.size(), mostPageRows)))
            rows.push_back({.key = {section, RowKind::Item, page->requester, page->page}, .page = page});
        addMore(section, pages.size(), mostPageRows);
    };
    addWaiters(Section::Held, terrain.held, terrain.heldCount);
    addPages(Section::Loading, PageState::Loading);
    addWaiters(Section::Creations, terrain.creations, terrain.creationCount);
    addWaiters(Section::SetLocations, terrain.setLocations, terrain.setLocationCount);
    addPages(Section::Resident, PageState::Resident);
    addPages(Section::Evicted, PageState::Evicted);
    return rows;
}

void TerrainModel::refresh()
{
    const auto& frame = m_session.frame();
    std::vector<Row> rows = frame ? rowsOf(frame->terrain) : std::vector<Row>();
    publish(rows.size(), [&] {
        m_rows = std::move(rows);
        m_frame = frame;
    });
}

TerrainModel::Wording TerrainModel::wording(int row) const
{
    const Row& entry = m_rows[static_cast<std::size_t>(row)];
    switch (entry.key.kind) {
    case RowKind::Heading: return heading(entry);
    case RowKind::More: return {.detail = tr("and %Ln more", nullptr, entry.count)};
    case RowKind::Cancellation: {
        const QString tick = QString::number(*entry.waiter->cancelledOn);
        const QString place = placeInText(m_session, entry.key.span);
        return {.detail = place.isEmpty() ? tr("Replaced on tick %1").arg(tick)
                                          : tr("Replaced on tick %1 by the request at %2").arg(tick, place)};
    }
    case RowKind::Item: break;
    }
    return entry.page ? ofPage(*entry.page) : ofWaiter(*entry.waiter);
}

TerrainModel::Wording TerrainModel::heading(const Row& row)
{
    const auto titled = [&](const QString& title, const QString& rule) {
        return Wording{tr("%1 (%2)").arg(title, QLocale().toString(row.count)), rule};
    };
    switch (row.key.section) {
    case Section::Held: return titled(tr("Held"), tr("A mover stops at the edge of a missing page"));
    case Section::Loading: return titled(tr("Loading"), tr("Need outranks prediction"));
    case Section::Creations: return titled(tr("Creation queue"), tr("Checked each tick, in order"));
    case Section::SetLocations: return titled(tr("Set-location queue"), tr("At most one for each entity"));
    case Section::Resident: return titled(tr("Resident"), tr("A page that is stood on always stays"));
    case Section::Evicted: break;
    }
    return titled(tr("Evicted"), tr("The least recently used goes first"));
}

TerrainModel::Wording TerrainModel::ofPage(const debug::PageView& page) const
{
    Badge state = lookOf(page.state);
    if (page.state == PageState::Loading)
        state.word = tr("in %1").arg(looks::ticks(page.tick - m_frame->tick));
    else if (page.state == PageState::Evicted)
        state.word = tr("on tick %1").arg(page.tick);
    else if (page.standing > 0)
        state.word = tr("%Ln on it", nullptr, static_cast<int>(page.standing));
    else
        state = {.word = tr("used on tick %1").arg(page.tick), .colour = Colour::Faint};
    return {tr("Page %1").arg(pageName(page.page)), whoAsked(page), state};
}

TerrainModel::Wording TerrainModel::ofWaiter(const debug::PageWaiter& waiter) const
{

    const Badge state =
        waiter.cancelledOn
            ? Badge{QStringLiteral("cancelled"), tr("Cancelled"), Colour::Error}
            : Badge{QStringLiteral("hourglass"),
                    tr("page %1 in %2")
                        .arg(pageName(waiter.page), looks::ticks(waiter.arrives - m_frame->tick)),
                    Colour::Trigger};
    return {toQString(waiter.name), toQString(m_frame->scenario->sources.text(waiter.span)), state, true,
            waiter.cancelledOn.has_value()};
}

QString TerrainModel::whoAsked(const debug::PageView& page) const
{
    const debug::EntityMark* entity = m_frame->find(page.requester);
    const QString who = entity ? toQString(m_frame->name(*entity)) : tr("an entity");
    switch (page.reason) {
    case debug::PageReason::Start: return tr("Loaded before the start for %1").arg(who);
    case debug::PageReason::Creation: return tr("Needed for a creation by %1").arg(who);
    case debug::PageReason::SetLocation: return tr("Needed for a set-location of %1").arg(who);
    case debug::PageReason::HeldMover: return tr("Needed by %1, to move on").arg(who);
    case debug::PageReason::Query: return tr("Needed for a height query by %1").arg(who);
    case debug::PageReason::Predicted: break;
    }
    return tr("Predicted for %1 by the preloader").arg(who);
}

int TerrainModel::find(const Key& key) const
{
    const auto found = std::ranges::find(m_rows, key, &Row::key);
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

QString TerrainModel::text(int row) const
{
    const Wording words = wording(row);
    return joined({words.name, words.detail.simplified(), words.state.word});
}

} // namespace sandtable::ui
