#include "terrain/pager.h"

#include "terrain/height_cache.h"

#include <tuple>
#include <type_traits>
#include <utility>

namespace sandtable::terrain {

static_assert(std::has_unique_object_representations_v<PageRecord>, "records are saved and hashed as bytes");

namespace {

/// After this many ticks unused, a prediction is taken to have been wrong.
constexpr Tick predictionLifetime = 600;

} // namespace

Pager::Pager(std::shared_ptr<const Terrain> terrain) : m_terrain(std::move(terrain)) {}

void Pager::attach()
{
    HeightCache& cache = m_terrain->cache();
    PageIndex index;
    for (std::uint32_t i = 0; i < m_pages.size(); ++i) {
        const PageRecord& record = m_pages[i];
        PageIndex::Slot& slot = index[record.id];
        slot.record = i;
        if (record.state == PageState::Resident)
            slot.heights = cache.get(record.id);
    }
    for (const PageId page : m_loading)
        cache.prefetch(page);
    m_index = std::move(index);
    m_stale.reset();
    m_inTick = false;
}

Height Pager::height(Position at, Asker asker, Requests& requests) const
{
    const Height answer = height(at);
    if (layout().isEndless() || answer.availability == Availability::OffTerrain)
        return answer;
    const PageId page = layout().pageOf(at);
    const PageRecord* record = find(page);
    const bool known = record && record->needed && (record->standing > 0 || record->lastUse == m_tick);
    const bool repeated = !requests.empty() && requests.back().page == page &&
                          requests.back().asker.reason != Reason::Predicted;
    if (!known && !repeated)
        requests.push_back({page, asker});
    return answer;
}

Position Pager::gradient(Position at) const
{
    if (layout().isEndless() || !height(at))
        return {};
    const PageId page = layout().pageOf(at);
    return m_terrain->gradientIn(heightsOf(page), page, at);
}

Reach Pager::reach(Position from, Position target) const
{
    const Layout& pages = layout();
    Reach reach{target};
    if (!pages.contains(target)) {
        const Position direction = (target - from) / distance(from, target);
        target = pages.clamp(from + direction * pages.distanceToEdge(from, direction));
        reach = {target, Availability::OffTerrain};
    }
    const PageId last = pages.pageOf(target);
    for (PageId page = pages.pageOf(from); page != last;) {
        const PageId next = pages.nextPage(page, from, target);
        if (!isResident(next)) {
            const Position step = target - from;
            const Position toEdge = pages.originOf(std::max(page, next)) - from;
            const double share = next.row == page.row ? toEdge.x / step.x : toEdge.y / step.y;
            return {pages.clampToPage(from + step * share, page), Availability::NotResident, next};
        }
        page = next;
    }
    return reach;
}

void Pager::checkBlocking(Blocking blocking) const
{
    if (m_inTick && blocking == Blocking::Asserted && m_terrain->settings().assertOnBlocking)
        throw BlockingCall("a blocking terrain call was made inside a tick");
}

Height Pager::blockingHeight(Position at, Blocking blocking) const
{
    checkBlocking(blocking);
    return m_terrain->blockingHeight(at);
}

void Pager::load(PageId page, Asker asker, Blocking blocking)
{
    checkBlocking(blocking);
    if (layout().isEndless())
        return;
    PageRecord* record = recordOf(page);
    if (!record)
        record = &add(page, asker);
    else if (record->state == PageState::Loading)
        std::erase(m_loading, page);
    use(*record, asker);
    if (record->state == PageState::Loading)
        arrive(*record);
}

void Pager::request(PageId page, Asker asker)
{
    if (layout().isEndless())
        return;
    if (PageRecord* record = recordOf(page)) {
        use(*record, asker);
    } else if (asker.reason != Reason::Predicted || hasRoomForPrediction()) {
        add(page, asker);
        m_loading.push_back(page);
        m_terrain->cache().prefetch(page);
    }
}

void Pager::request(std::span<const Request> requests)
{
    for (const Request& each : requests)
        request(each.page, each.asker);
}

void Pager::pin(PageId page)
{
    request(page, {});
    if (PageRecord* record = recordOf(page); record && record->standing++ == 0)
        ++m_counts.pinned;
}

void Pager::unpin(PageId page)
{
    if (layout().isEndless())
        return;
    PageRecord* record = recordOf(page);
    assert(record && record->standing > 0);
    record->lastUse = m_tick;
    if (--record->standing == 0)
        --m_counts.pinned;
}

Arrivals Pager::beginTick(Tick tick)
{
    m_tick = tick;
    m_inTick = true;
    m_stale.reset();
    Arrivals arrivals;
    for (const PageId page : m_loading) {
        PageRecord& record = *recordOf(page);
        if (record.due > tick)
            break;
        arrivals.waited = arrivals.waited || !m_terrain->cache().has(page);
        arrive(record);
        arrivals.pages.push_back(page);
    }
    m_loading.erase(m_loading.begin(), m_loading.begin() + std::ssize(arrivals.pages));
    if (residentCount() > m_terrain->settings().cachePages && m_pages.size() > m_counts.pinned) {
        trim();
        std::erase_if(arrivals.pages, [this](PageId page) { return !isResident(page); });
    }
    return arrivals;
}

const PageRecord* Pager::find(PageId page) const
{
    assert(isAttached());
    const PageIndex::Slot& slot = m_index.find(page);
    return slot.isVacant() ? nullptr : &m_pages[slot.record];
}

std::vector<PageRecord> Pager::records() const
{
    std::vector<PageRecord> all = m_pages;
    all.insert(all.end(), m_evicted.begin(), m_evicted.end());
    std::ranges::sort(all, {}, &PageRecord::id);
    return all;
}

PageRecord* Pager::recordOf(PageId page)
{
    return const_cast<PageRecord*>(find(page));
}

PageRecord& Pager::add(PageId page, Asker asker)
{
    std::erase_if(m_evicted, [page](const PageRecord& record) { return record.id == page; });
    m_index[page].record = static_cast<std::uint32_t>(m_pages.size());
    return m_pages.emplace_back(PageRecord{.id = page,
                                           .due = m_tick + std::max(1, m_terrain->settings().latency),
                                           .lastUse = m_tick,
                                           .requester = asker.requester,
                                           .reason = asker.reason,
                                           .needed = asker.reason != Reason::Predicted});
}

void Pager::use(PageRecord& record, Asker asker)
{
    const bool wasStale = claimOf(record) == Claim::Stale;
    if (wasStale && m_stale)
        --*m_stale;
    if (asker.reason == Reason::Predicted) {
        // A prediction keeps an old page for the mover, but must not pass for a need.
        if (wasStale)
            record.needed = false;
        if (!record.needed)
            record.lastUse = m_tick;
        return;
    }
    if (record.state == PageState::Loading && !record.needed) {
        record.requester = asker.requester;
        record.reason = asker.reason;
    }
    record.needed = true;
    record.lastUse = m_tick;
}

void Pager::arrive(PageRecord& record)
{
    m_index[record.id].heights = m_terrain->cache().get(record.id);
    record.state = PageState::Resident;
    record.due = record.lastUse = m_tick;
}

Pager::Claim Pager::claimOf(const PageRecord& record) const
{
    const Tick idle = m_tick - record.lastUse;
    if (record.state == PageState::Loading || record.standing > 0 || (record.needed && idle <= 1))
        return Claim::InUse;
    if (!record.needed)
        return idle <= predictionLifetime ? Claim::Predicted : Claim::Stale;
    // Whoever used it lately may be waiting for a second page, and will then want both.
    return idle <= 2 * (Tick{m_terrain->settings().latency} + 1) ? Claim::Recent : Claim::Stale;
}

bool Pager::hasRoomForPrediction()
{
    const std::size_t capacity = m_terrain->settings().cachePages;
    if (m_pages.size() < capacity)
        return true;
    if (!m_stale) {
        m_stale = static_cast<std::size_t>(std::ranges::count_if(
            m_pages, [this](const PageRecord& record) { return claimOf(record) == Claim::Stale; }));
    }
    return m_pages.size() - *m_stale < capacity;
}

void Pager::trim()
{
    std::vector<std::tuple<Claim, Tick, PageId>> candidates;
    for (const PageRecord& record : m_pages) {
        if (const Claim claim = claimOf(record); claim != Claim::InUse)
            candidates.emplace_back(claim, record.lastUse, record.id);
    }
    const std::size_t excess =
        std::min(residentCount() - m_terrain->settings().cachePages, candidates.size());
    std::ranges::partial_sort(candidates, candidates.begin() + static_cast<std::ptrdiff_t>(excess));
    for (const auto& candidate : std::span(candidates).first(excess))
        evict(std::get<PageId>(candidate));
}

void Pager::evict(PageId page)
{
    const std::uint32_t place = m_index.find(page).record;
    if (m_evicted.size() == evictedKept)
        m_evicted.erase(m_evicted.begin());
    PageRecord& gone = m_evicted.emplace_back(m_pages[place]);
    gone.state = PageState::Evicted;
    gone.lastUse = m_tick;
    ++m_counts.evictions;

    m_pages[place] = m_pages.back();
    m_index[m_pages[place].id].record = place;
    m_pages.pop_back();
    m_index.erase(page);
}

} // namespace sandtable::terrain
