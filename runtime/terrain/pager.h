#pragma once

#include "terrain/page.h"
#include "terrain/page_index.h"
#include "terrain/terrain.h"

#include <cassert>
#include <optional>
#include <stdexcept>

namespace sandtable::terrain {

/// Thrown by a blocking call inside a tick, when the settings assert on blocking.
class BlockingCall : public std::logic_error
{
public:
    using std::logic_error::logic_error;
};

/// Allowed overrides the assertion for one call.
enum class Blocking : std::uint8_t { Asserted, Allowed };

/// What began a tick.
struct Arrivals {
    std::vector<PageId> pages; ///< In the order of their requests.
    bool waited = false; ///< Real heights were late. This depends on the machine: keep it out of the world.
};

/// How far a straight step gets over resident pages.
struct Reach {
    Position position; ///< The target, or else the last position before the missing page or the edge.
    Availability availability = Availability::Available; ///< Or NotResident, or OffTerrain.
    PageId missing;                                      ///< Set if NotResident.
};

/// Which pages are loading, resident or lately evicted. It is part of the world, and what it does depends
/// only on the calls made to it, never on real time.
///
/// Any number of threads may call the const functions at once. The others need the pager to themselves, and
/// a repeatable order. Pages go only in beginTick(), so what is resident stays so for the whole tick. On an
/// endless terrain everything is resident, and nothing is recorded.
class Pager
{
public:
    explicit Pager(std::shared_ptr<const Terrain> terrain = std::make_shared<Terrain>());

    const Terrain& terrain() const { return *m_terrain; }
    const Layout& layout() const { return m_terrain->layout(); }

    /// A copy, or a pager that transfer() has filled, holds no heights: call this before using it. It blocks
    /// for resident pages that have left the height cache. A move needs no such call.
    void attach();

    /// Saves or restores the state. The terrain is not part of it.
    template <class Archive>
    void transfer(Archive& archive)
    {
        archive(m_tick, m_pages, m_loading, m_evicted, m_counts);
    }

    // Queries. None blocks, locks or changes the pager.

    bool isResident(PageId page) const { return layout().isEndless() || heightsOf(page) != nullptr; }

    /// For Terrain::heightIn() and the like. Null unless the page is resident and the terrain has an end.
    const float* heightsOf(PageId page) const
    {
        const float* heights = m_index.find(page).heights.get();
        assert(heights || isAttached());
        return heights;
    }

    /// Looks without asking for anything: for an entity's own page, and for debuggers.
    Height height(Position at) const
    {
        if (layout().isEndless())
            return {};
        if (!layout().contains(at))
            return {0, Availability::OffTerrain};
        const PageId page = layout().pageOf(at);
        const float* heights = heightsOf(page);
        return heights ? m_terrain->heightIn(heights, page, at) : Height{0, Availability::NotResident};
    }

    /// Also appends a request, if the page is missing or its use is news to the pager.
    Height height(Position at, Asker asker, Requests& requests) const;

    /// Metres of rise for a metre east and a metre north, where height() is available.
    Position gradient(Position at) const;

    /// Follows a step of any length from a position on the terrain. Where it stops short, the position is
    /// still in the last resident page.
    Reach reach(Position from, Position target) const;

    // Blocking calls, for before the start. Inside a tick they throw BlockingCall if the settings say so,
    // whether or not they would have waited. Pool threads use Terrain::blockingHeight().

    /// Changes nothing in the pager.
    Height blockingHeight(Position at, Blocking blocking = Blocking::Asserted) const;

    /// Makes a page resident now.
    void load(PageId page, Asker asker, Blocking blocking = Blocking::Asserted);

    // Changes.

    /// A missing page arrives `latency` ticks from now, and a needed one then stays for that tick and the
    /// next at least. Asking again never delays it. A prediction is dropped if the cache has no room for it.
    void request(PageId page, Asker asker);
    void request(std::span<const Request> requests);

    /// One more entity, or one fewer, stands on a page. Pinning a missing page requests it.
    void pin(PageId page);
    void unpin(PageId page);

    /// Pages that are due arrive, and the cache is trimmed. If their real heights are late, it waits.
    Arrivals beginTick(Tick tick);
    void endTick() { m_inTick = false; }

    // For the debugger and the hash.

    /// The record of a loading or resident page, or null. It lasts until the next change.
    const PageRecord* find(PageId page) const;

    /// The loading, resident and lately evicted pages, each once, ordered by id. Hash these.
    std::vector<PageRecord> records() const;

    std::size_t residentCount() const { return m_pages.size() - m_loading.size(); }
    std::size_t loadingCount() const { return m_loading.size(); }
    std::uint64_t evictionCount() const { return m_counts.evictions; }

    /// How many evicted pages are remembered.
    static constexpr std::size_t evictedKept = 64;

private:
    /// How strong a page's claim to stay is. The weakest go first.
    enum class Claim : std::uint8_t { Stale, Predicted, Recent, InUse };

    struct Counts {
        std::uint64_t evictions = 0;
        std::uint64_t pinned = 0; ///< Pages that are stood on.
    };

    bool isAttached() const { return m_index.size() == m_pages.size(); }

    PageRecord* recordOf(PageId page);
    PageRecord& add(PageId page, Asker asker);
    void use(PageRecord& record, Asker asker);
    void arrive(PageRecord& record);
    Claim claimOf(const PageRecord& record) const;
    bool hasRoomForPrediction();
    void trim();
    void evict(PageId page);
    void checkBlocking(Blocking blocking) const;

    std::shared_ptr<const Terrain> m_terrain;
    Tick m_tick = 0;
    std::vector<PageRecord> m_pages;   ///< Loading and resident.
    std::vector<PageId> m_loading;     ///< In order of arrival.
    std::vector<PageRecord> m_evicted; ///< Oldest first.
    Counts m_counts;

    PageIndex m_index;
    std::optional<std::size_t>
        m_stale; ///< How many pages have no claim. Counted when first needed in a tick.
    bool m_inTick = false;
};

} // namespace sandtable::terrain
