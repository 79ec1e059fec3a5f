#pragma once

#include "terrain/layout.h"

#include <memory>
#include <vector>

namespace sandtable::terrain {

/// The pager's way from a page to its record and heights: a hash table that is read without locks. It is
/// derived from the records, so a copy starts empty, and a stored world keeps no heights alive.
class PageIndex
{
public:
    struct Slot {
        static constexpr std::uint64_t vacant = ~std::uint64_t{0};

        std::uint64_t key = vacant;
        std::shared_ptr<const float[]> heights; ///< Null unless the page is resident.
        std::uint32_t record = 0;

        bool isVacant() const { return key == vacant; }
    };

    PageIndex() = default;
    PageIndex(const PageIndex&) {}
    PageIndex(PageIndex&&) = default;
    PageIndex& operator=(const PageIndex&) { return *this = PageIndex(); }
    PageIndex& operator=(PageIndex&&) = default;
    ~PageIndex() = default;

    std::size_t size() const { return m_size; }

    /// The page's slot, or a vacant one.
    const Slot& find(PageId page) const { return m_slots[probe(page.key())]; }

    /// The page's slot, which is added if need be.
    Slot& operator[](PageId page);

    /// Removes a page that is there.
    void erase(PageId page);

private:
    /// The two factors, from the plastic number, spread any rectangle of pages evenly.
    std::size_t home(std::uint64_t key) const
    {
        return ((key >> 32) * 0xc13fa9a902a6328fU + (key & 0xffffffffU) * 0x91e10da5c79e7b1dU) >> m_shift;
    }
    std::size_t after(std::size_t slot) const { return (slot + 1) & (m_slots.size() - 1); }

    std::size_t probe(std::uint64_t key) const
    {
        std::size_t slot = home(key);
        while (m_slots[slot].key != key && !m_slots[slot].isVacant())
            slot = after(slot);
        return slot;
    }

    std::vector<Slot> m_slots = std::vector<Slot>(2);
    int m_shift = 63;
    std::size_t m_size = 0;
};

} // namespace sandtable::terrain
