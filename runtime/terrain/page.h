#pragma once

#include "terrain/layout.h"

#include <cstdint>
#include <vector>

namespace sandtable::terrain {

using Tick = std::int64_t;

enum class PageState : std::uint8_t { Loading, Resident, Evicted };

/// Why a page was asked for. Every reason but Predicted is a need.
enum class Reason : std::uint8_t { Start, Creation, SetLocation, HeldMover, Query, Predicted };

/// Who asks for a page, and why. The pager only stores the requester.
struct Asker {
    static constexpr std::uint32_t nobody = 0xffffffff;

    std::uint32_t requester = nobody;
    Reason reason = Reason::Query;
};

/// Asks for a page if it is missing, and counts as a use of it otherwise.
struct Request {
    PageId page;
    Asker asker;
};

/// Filled by queries on one thread, and later given to Pager::request().
using Requests = std::vector<Request>;

/// What the pager knows of a page. Plain bytes, with no padding.
struct PageRecord {
    PageId id;
    Tick due = 0;     ///< The tick on which it arrives, or arrived.
    Tick lastUse = 0; ///< For an evicted page, the tick on which it went.
    std::uint32_t requester = Asker::nobody;
    std::uint32_t standing = 0; ///< How many entities stand on it.
    Reason reason = Reason::Query;
    PageState state = PageState::Loading;
    bool needed = false; ///< False while it has only been predicted.
    std::uint8_t unused[5] = {};

    friend bool operator==(const PageRecord&, const PageRecord&) = default;
};

} // namespace sandtable::terrain
