#include "terrain/page_index.h"

#include <utility>

namespace sandtable::terrain {

PageIndex::Slot& PageIndex::operator[](PageId page)
{
    if (find(page).isVacant() && ++m_size * 3 > m_slots.size()) {
        auto old = std::exchange(m_slots, std::vector<Slot>(m_slots.size() * 2));
        --m_shift;
        for (Slot& slot : old) {
            if (!slot.isVacant())
                m_slots[probe(slot.key)] = std::move(slot);
        }
    }
    Slot& slot = m_slots[probe(page.key())];
    slot.key = page.key();
    return slot;
}

void PageIndex::erase(PageId page)
{
    std::size_t hole = probe(page.key());
    m_slots[hole] = {};
    --m_size;
    // The rest of the run may have passed over the hole, so each of them is placed again.
    for (hole = after(hole); !m_slots[hole].isVacant(); hole = after(hole)) {
        Slot moved = std::exchange(m_slots[hole], {});
        m_slots[probe(moved.key)] = std::move(moved);
    }
}

} // namespace sandtable::terrain
